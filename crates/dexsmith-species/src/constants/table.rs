//! The parsed contents of one constant list.

use compact_str::CompactString;
use dexsmith_diagnostic::{Diagnostic, Span, count_lines, find_closest_matches, format_suggestion, quote_text};
use foldhash::HashMap;

use super::descriptor::ConstantList;
use crate::{
    codes,
    source::{CSource, SourceReader, evaluate_expression, is_c_identifier},
};

#[derive(Clone, Debug)]
pub(crate) struct ConstantDefinition {
    pub name: CompactString,
    pub value: i64,
    /// A constant after the count sentinel is outside the game's arrays.
    pub is_after_sentinel: bool,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(super) struct ConstantTable {
    pub list: &'static ConstantList,
    pub text: String,
    pub definitions: Vec<ConstantDefinition>,
    indices_by_name: HashMap<CompactString, usize>,
}

impl ConstantTable {
    pub fn from_text(list: &'static ConstantList, text: String, reader: &mut SourceReader<'_>) -> Self {
        let mut table =
            Self { list, text: String::new(), definitions: Vec::new(), indices_by_name: HashMap::default() };
        if let Some(prefix) = list.macro_prefix {
            for name in CSource::new(list.path, text).list_macro_names().filter(|name| name.starts_with(prefix)) {
                table.add_definition(name, 0, Span::default());
            }
        } else {
            table.parse_lines(&text, reader);
            table.text = text;
        }
        table
    }

    /// Returns the index and the definition of `name`.
    #[inline]
    pub fn find_definition(&self, name: &str) -> Option<(usize, &ConstantDefinition)> {
        self.indices_by_name.get(name).map(|&index| (index, &self.definitions[index]))
    }

    /// Lists the definitions, without the count sentinel.
    pub fn list_members(&self) -> impl Iterator<Item = &ConstantDefinition> {
        self.definitions.iter().filter(|definition| !self.is_sentinel(definition))
    }

    /// Returns a hint with the members that are closest to `unknown_name`.
    pub fn suggest_names(&self, unknown_name: &str) -> Option<String> {
        let normalize_name =
            |name: &str| name.replace(|character: char| !character.is_ascii_alphanumeric(), "").to_ascii_uppercase();
        let candidates: Vec<_> =
            self.list_members().map(|member| (normalize_name(&member.name), member.name.as_str())).collect();
        // The common prefix is ignored: it would make all names similar, and the user may have omitted it.
        let (_, first_name) = candidates.first()?;
        let mut prefixes = first_name.rmatch_indices('_').map(|(offset, _)| &first_name[..offset]);
        let common_prefix = prefixes.find(|prefix| candidates.iter().all(|(_, name)| name.starts_with(prefix)));
        let common_prefix = normalize_name(common_prefix.unwrap_or_default());
        let strip_common_prefix = |name| str::strip_prefix(name, &common_prefix).unwrap_or(name);
        let normalized_input = normalize_name(unknown_name);
        let stripped_candidates =
            candidates.iter().map(|(normalized_name, name)| (strip_common_prefix(normalized_name), name));
        format_suggestion(find_closest_matches(strip_common_prefix(&normalized_input), stripped_candidates))
    }

    /// Each line is `NAME = value`, or `NAME` for the previous value plus one.
    fn parse_lines(&mut self, text: &str, reader: &mut SourceReader<'_>) {
        let line_count = count_lines(text.as_bytes());
        self.definitions.reserve(line_count);
        self.indices_by_name.reserve(line_count);
        let lines = text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or_default().trim());
        for line in lines.filter(|line| !line.is_empty()) {
            let mut resolve_name = |name: &str| self.find_definition(name).map(|(_, definition)| definition.value);
            let (name, value) = match line.split_once('=') {
                Some((name, expression)) => (name.trim_end(), evaluate_expression(expression, &mut resolve_name)),
                None => (line, self.definitions.last().map_or(Some(0), |previous| previous.value.checked_add(1))),
            };
            let span = Span::from_substring(text, line).unwrap_or_default();
            let message = match value {
                _ if !is_c_identifier(name) => format!("{} is not a C identifier", quote_text(name)),
                _ if resolve_name(name).is_some() => format!("{name} is defined twice"),
                None => format!("the value of {name} cannot be evaluated"),
                Some(value) => {
                    self.add_definition(name, value, span);
                    continue;
                }
            };
            let error = Diagnostic::error(codes::BAD_CONSTANT_LIST, span, message);
            reader.add_diagnostic(self.list.path, text, error.with_hint("each line is a new NAME, or NAME = value"));
        }
    }

    fn is_sentinel(&self, definition: &ConstantDefinition) -> bool {
        self.list.count_sentinel == Some(definition.name.as_str())
    }

    fn add_definition(&mut self, name: &str, value: i64, span: Span) {
        let is_after_sentinel =
            self.definitions.last().is_some_and(|previous| previous.is_after_sentinel || self.is_sentinel(previous));
        self.indices_by_name.insert(name.into(), self.definitions.len());
        self.definitions.push(ConstantDefinition { name: name.into(), value, is_after_sentinel, span });
    }
}
