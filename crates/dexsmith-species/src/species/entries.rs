//! The entries of the species archives: the placeholder, the species, the eggs, then the forms.

use compact_str::{CompactString, format_compact};
use dexsmith_diagnostic::{Diagnostic, Span};

use super::{
    paths::{DATA_FILE_NAME, SPRITE_FILE_NAME, build_entry_path},
    quirks::{Quirk, find_quirk},
    registries::{FormKind, RegisteredForm},
};
use crate::{
    codes,
    constants::{Constants, lists},
};

/// An archive's member count has 16 bits, and `height.narc` has four members for each species.
const MAX_SPECIES_COUNT: usize = u16::MAX as usize / 4;
const EGG_ENTRY_COUNT: usize = 2;

/// The kind of an entry, which determines its required fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EntryKind {
    /// Entry 0, `SPECIES_NONE`.
    Placeholder,
    /// A species in the National Dex.
    Species,
    /// The egg or the bad egg.
    Egg,
    /// A form with its own data.
    Form,
}

impl EntryKind {
    /// Returns `true` for a species or a form.
    pub fn can_battle(self) -> bool {
        matches!(self, Self::Species | Self::Form)
    }
}

/// One directory of species data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its kind.
    pub kind: EntryKind,
    /// Its directory under `res/pokemon`, such as `mr_mime` or `rotom/forms/heat`.
    pub directory: CompactString,
    /// The suffix of its C identifiers, such as `MR_MIME` or `ROTOM_HEAT`.
    pub symbol: CompactString,
    /// Its location in the species list or the form registry.
    pub(crate) span: Span,
    pub(crate) quirk: Option<Quirk>,
}

impl Entry {
    /// Returns the path of its `data.json`.
    pub fn get_data_path(&self) -> String {
        build_entry_path(&self.directory, DATA_FILE_NAME)
    }

    /// Returns the path of its `sprite_data.json`, which eggs and forms do not have.
    pub fn get_sprite_path(&self) -> String {
        build_entry_path(&self.directory, SPRITE_FILE_NAME)
    }

    /// Returns the C constant that indexes its icon.
    pub(super) fn format_icon_constant(&self) -> String {
        match (self.kind, self.symbol.as_str()) {
            (EntryKind::Egg, "BAD_EGG") => "ICON_MANAPHY_EGG".into(),
            (EntryKind::Egg | EntryKind::Form, symbol) => format!("ICON_{symbol}"),
            (_, symbol) => format!("SPECIES_{symbol}"),
        }
    }
}

/// Returns an entry for each member of the species list. An error's span refers to that list.
pub(super) fn build_species_entries(constants: &Constants) -> Result<Vec<Entry>, Diagnostic> {
    let members: Vec<_> = constants.list_members(&lists::SPECIES).collect();
    let create_error = |span, message: &str| Diagnostic::error(codes::BAD_CONSTANT_LIST, span, message);
    let last_span = members.last().map(|member| member.span).unwrap_or_default();
    let names: Vec<_> = members.iter().map(|member| member.name.as_str()).collect();
    if !matches!(names[..], ["SPECIES_NONE", .., "SPECIES_EGG", "SPECIES_BAD_EGG"]) {
        return Err(create_error(
            last_span,
            "the list must start with SPECIES_NONE and end with SPECIES_EGG and SPECIES_BAD_EGG",
        ));
    }
    let first_egg_index = members.len() - EGG_ENTRY_COUNT;
    if first_egg_index > MAX_SPECIES_COUNT {
        return Err(create_error(
            last_span,
            &format!("species count {first_egg_index} exceeds the maximum of {MAX_SPECIES_COUNT}"),
        ));
    }
    let mut entries = Vec::with_capacity(members.len());
    for (index, member) in members.into_iter().enumerate() {
        let symbol = match member.name.strip_prefix("SPECIES_") {
            Some(symbol) if member.value == index as i64 => CompactString::new(symbol),
            _ => {
                return Err(create_error(
                    member.span,
                    "a species must have the prefix SPECIES_ and its index as its value",
                ));
            }
        };
        let kind = match index {
            0 => EntryKind::Placeholder,
            _ if index >= first_egg_index => EntryKind::Egg,
            _ => EntryKind::Species,
        };
        let directory = symbol.to_ascii_lowercase();
        entries.push(Entry { kind, quirk: find_quirk(&directory), directory, symbol, span: member.span });
    }
    Ok(entries)
}

pub(super) fn build_form_entries(forms: &[RegisteredForm]) -> impl Iterator<Item = Entry> {
    forms.iter().filter(|form| form.kind == FormKind::Data).map(|form| Entry {
        kind: EntryKind::Form,
        directory: format_compact!("{}/forms/{}", form.species_directory, form.name),
        symbol: form.format_symbol().into(),
        span: form.span,
        quirk: None,
    })
}

/// Lists the members of `enum FormIconIndex` that follow the two eggs.
pub(super) fn list_form_icon_constants(forms: &[RegisteredForm]) -> Vec<String> {
    let mut icon_constants = Vec::new();
    for symbol in forms.iter().filter(|form| form.kind != FormKind::Sprite).map(RegisteredForm::format_symbol) {
        // Unown A has an icon of its own, although the registry does not list it.
        if symbol == "UNOWN_B" && !icon_constants.iter().any(|constant| constant == "ICON_UNOWN_A") {
            icon_constants.push("ICON_UNOWN_A".into());
        }
        icon_constants.push(format!("ICON_{symbol}"));
    }
    icon_constants
}
