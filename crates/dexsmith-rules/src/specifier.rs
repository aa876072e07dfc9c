//! Identifies a format and its custom rules, before they are resolved.

use dexsmith_dex::{Dex, RuleId};

use crate::{
    definition::{FormatDefinition, ResolvedDefinition},
    format_error::{FormatError, MAX_RULE_COUNT},
    rule_error::RuleError,
    rule_lookup::find_format_id,
};

const CUSTOM_RULES_SEPARATOR: &str = "@@@";

/// A format and its unparsed custom rules.
#[derive(Clone, Debug)]
pub struct FormatSpecifier {
    pub(crate) id: RuleId,
    pub(crate) custom_rules: Vec<String>,
    /// Replaces the name, the game and the rule list of the format `id`.
    pub(crate) definition: Option<Box<ResolvedDefinition>>,
}

impl From<RuleId> for FormatSpecifier {
    fn from(id: RuleId) -> Self {
        Self { id, custom_rules: Vec::new(), definition: None }
    }
}

impl FormatSpecifier {
    /// Parses `FORMAT` or `FORMAT@@@RULE,RULE`, where `FORMAT` is an ID, a name or an alias.
    pub fn parse(text: &str, dex: &Dex) -> Result<Self, FormatError> {
        let (name, rule_list) = text.split_once(CUSTOM_RULES_SEPARATOR).unwrap_or((text, ""));
        let mut specifier = Self::from(find_format_id(name, dex)?);
        // Showdown silently drops the text after a second separator.
        if rule_list.contains(CUSTOM_RULES_SEPARATOR) {
            let error = RuleError::from_reason("`@@@` occurs twice").with_hint("separate rules with commas");
            return Err(specifier.convert_error(error, dex));
        }
        if rule_list.split(',').nth(MAX_RULE_COUNT).is_some() {
            return Err(FormatError::TooManyRules);
        }
        if !rule_list.trim().is_empty() {
            let sanitize_rule = |rule: &str| rule.replace(['\r', '\n', '|'], "").trim().to_owned();
            specifier.custom_rules = rule_list.split(',').map(sanitize_rule).collect();
        }
        Ok(specifier)
    }

    /// Creates the specifier for a format that lists its own rules.
    pub fn from_definition(definition: &FormatDefinition, dex: &Dex) -> Result<Self, FormatError> {
        let resolved = definition.resolve_names(dex)?;
        let custom_rules = definition.custom_rules.clone();
        Ok(Self { id: resolved.format.id, custom_rules, definition: Some(Box::new(resolved)) })
    }

    pub(crate) fn get_name<'a>(&'a self, dex: &'a Dex) -> &'a str {
        self.definition.as_ref().map_or(dex.get_name(self.id), |definition| &definition.name)
    }

    pub(crate) fn format_full_name(&self, dex: &Dex) -> String {
        match &self.custom_rules[..] {
            [] => self.get_name(dex).into(),
            rules => [self.get_name(dex), CUSTOM_RULES_SEPARATOR, &rules.join(",")].concat(),
        }
    }

    /// Returns the rules that the user supplied: all the lines of a definition, or else the custom rules.
    pub(crate) fn get_input_rules(&self) -> &[String] {
        self.definition.as_ref().map_or(&self.custom_rules, |definition| &definition.lines)
    }

    /// Adds the format's name, and the text of the rule that caused `error`.
    pub(crate) fn convert_error(&self, error: RuleError, dex: &Dex) -> FormatError {
        let name = self.get_name(dex).into();
        match error {
            RuleError::Unsupported(needs) => FormatError::Unsupported { name, needs },
            RuleError::Invalid(details) => {
                let rule = details.input_index.and_then(|index| self.get_input_rules().get(index)).cloned();
                FormatError::BadRule { name, rule, reason: details.reason, hint: details.hint }
            }
        }
    }
}
