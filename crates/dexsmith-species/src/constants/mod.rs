//! A checkout's constant lists. A caller loads only the lists that its files use.

pub mod lists;

mod descriptor;
mod table;

use std::marker::PhantomData;

use dexsmith_diagnostic::{Diagnostic, FileDiagnostics};

pub use self::descriptor::{ConstantKind, ConstantList};
pub(crate) use self::table::ConstantDefinition;
use self::table::ConstantTable;
use crate::source::SourceReader;

/// The constant lists that have been loaded. A list that is not loaded behaves as an empty one.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    tables: Vec<ConstantTable>,
}

impl Constants {
    /// Loads each of `lists` that is not loaded yet. A missing or invalid file is reported to `reader`.
    pub fn load_lists(&mut self, lists: &[&'static ConstantList], reader: &mut SourceReader<'_>) {
        for &list in lists {
            if !self.has_list(list)
                && let Some(text) = reader.read_required_text(list.path)
            {
                self.tables.push(ConstantTable::from_text(list, text, reader));
            }
        }
    }

    /// Loads `list` if its file exists.
    pub fn load_optional_list(&mut self, list: &'static ConstantList, reader: &mut SourceReader<'_>) {
        if !self.has_list(list)
            && let Some(text) = reader.read_optional_text(list.path)
        {
            self.tables.push(ConstantTable::from_text(list, text, reader));
        }
    }

    /// Returns `true` if `list` is loaded.
    pub fn has_list(&self, list: &ConstantList) -> bool {
        self.find_table(list).is_some()
    }

    /// Lists the names in `list`, without its count sentinel.
    pub fn list_names(&self, list: &ConstantList) -> impl Iterator<Item = &str> + use<'_> {
        self.list_members(list).map(|member| member.name.as_str())
    }

    /// Lists each name in `list` with its value, if the value fits in 16 bits.
    pub fn list_values(&self, list: &ConstantList) -> impl Iterator<Item = (&str, u16)> + use<'_> {
        self.list_members(list).filter_map(|member| Some((member.name.as_str(), member.value.try_into().ok()?)))
    }

    /// Returns the value of `name` in `list`.
    pub fn find_value(&self, list: &ConstantList, name: &str) -> Option<i64> {
        self.find_definition(list, name).map(|(_, definition)| definition.value)
    }

    /// Attaches `diagnostic` to the line of `list` that defines `name`, or to the start of the file.
    pub fn attach_diagnostic(&self, list: &ConstantList, name: &str, diagnostic: Diagnostic) -> FileDiagnostics {
        let span = self.find_definition(list, name).map(|(_, definition)| definition.span).unwrap_or_default();
        let text = self.get_text(list).into();
        FileDiagnostics { path: list.path.into(), text, diagnostics: vec![Diagnostic { span, ..diagnostic }] }
    }

    /// Returns the index and the definition of `name`.
    #[inline]
    pub(crate) fn find_definition(&self, list: &ConstantList, name: &str) -> Option<(usize, &ConstantDefinition)> {
        self.find_table(list)?.find_definition(name)
    }

    /// Returns the first loaded list that defines `name`.
    pub fn find_defining_list(&self, name: &str) -> Option<&'static ConstantList> {
        self.tables.iter().find(|table| table.find_definition(name).is_some()).map(|table| table.list)
    }

    pub(crate) fn list_members(&self, list: &ConstantList) -> impl Iterator<Item = &ConstantDefinition> + use<'_> {
        self.find_table(list).into_iter().flat_map(ConstantTable::list_members)
    }

    pub(crate) fn get_text(&self, list: &ConstantList) -> &str {
        self.find_table(list).map_or("", |table| &table.text)
    }

    /// Returns a hint with the members of `list` that are closest to `unknown_name`.
    pub fn suggest_names(&self, list: &ConstantList, unknown_name: &str) -> Option<String> {
        self.find_table(list)?.suggest_names(unknown_name)
    }

    #[inline]
    fn find_table(&self, list: &ConstantList) -> Option<&ConstantTable> {
        self.tables.iter().find(|table| table.list == list)
    }
}

/// A member of the list that `K` selects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Constant<K> {
    /// Its value in the game.
    pub value: u16,
    /// Its index in the list. Several names can have one value.
    index: u32,
    kind: PhantomData<K>,
}

impl<K: ConstantKind> Constant<K> {
    pub(crate) fn new(value: u16, index: usize) -> Self {
        Self { value, index: index as u32, kind: PhantomData }
    }

    /// Returns its name, such as `MOVE_SURF`, in the `constants` that it was decoded with.
    pub fn get_name(self, constants: &Constants) -> &str {
        let definition = constants.find_table(K::LIST).and_then(|table| table.definitions.get(self.index as usize));
        definition.map_or("", |definition| &definition.name)
    }

    /// Returns its value, for a list whose `bit_count` is at most 8.
    pub(crate) fn to_byte(self) -> u8 {
        self.value as u8
    }
}
