//! Maps a checkout's constants to Showdown's names.

use std::collections::BTreeMap;

use dexsmith_dex::{Ability, Game, Id, Item, Move, Row, Species, Type, abilities, normalize_name};
use dexsmith_species::constants::{ConstantList, Constants};
use foldhash::HashSet;

use crate::retail::RENAMED_IDS;

/// Longer than any real name, and shorter than the dex's own limit.
const MAX_NAME_LENGTH: usize = 60;

/// A constant of the hack, and the name that teams use for it.
#[derive(Clone, Debug)]
pub(crate) struct MappedName<I> {
    pub constant: String,
    pub name: String,
    /// The matching Showdown entry, from any generation.
    pub showdown_id: Option<I>,
    /// The Showdown entry that already has the constant's natural name, so that `name` needed a suffix.
    pub conflicting_id: Option<I>,
}

impl<I> MappedName<I> {
    /// Creates an unmatched name. [`map_names`] matches it.
    pub fn new(constant: String, name: String) -> Self {
        Self { constant, name, showdown_id: None, conflicting_id: None }
    }

    pub fn to_id_text(&self) -> String {
        to_id_text(&self.name)
    }
}

pub(crate) fn to_id_text(name: &str) -> String {
    normalize_name(name).collect()
}

/// Converts `constant`, without `prefix`, to capitalized words: `SPECIES_MR_MIME` becomes `Mr Mime`.
pub(crate) fn to_title_case(constant: &str, prefix: &str) -> String {
    let capitalize_word = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters.flat_map(char::to_lowercase)).collect()
    };
    let words = constant.strip_prefix(prefix).unwrap_or(constant).split(['_', ' ']).filter(|word| !word.is_empty());
    words.map(capitalize_word).collect::<Vec<String>>().join(" ")
}

/// A row type that constants are matched against.
pub(crate) trait MatchableRow: Row {
    /// Returns `true` if a constant may map to this row.
    fn is_matchable(&self) -> bool {
        true
    }

    /// Returns the entry that Showdown has under another name than `id_text`. Informal aliases are not followed.
    fn find_renamed_entry(id_text: &str, game: &Game) -> Option<Self::Id> {
        let (_, new_id_text) = RENAMED_IDS.iter().find(|(old_id_text, _)| *old_id_text == id_text)?;
        game.get_dex().find_exact_id(new_id_text)
    }

    /// Adjusts a new name so that Showdown preserves it.
    fn sanitize_name(name: String) -> String {
        name
    }
}

impl MatchableRow for Species {
    fn is_matchable(&self) -> bool {
        !self.is_cosmetic.is_set() && !self.gigantamax_base.is_some()
    }

    /// Matches an alias that contains both the species and the forme, such as `alolanraichu`.
    fn find_renamed_entry(id_text: &str, game: &Game) -> Option<Self::Id> {
        let dex = game.get_dex();
        let species = game.get_species(dex.find_id(id_text)?)?;
        let forme_name = dex.get_name(species.forme.to_option()?).split('-').next()?;
        (id_text.contains(dex.get_id_name(species.base_species)) && id_text.contains(&to_id_text(forme_name)))
            .then_some(species.id)
    }

    /// Showdown compatibility: `TeamValidator` strips a final `-Gmax` from a species' name.
    fn sanitize_name(name: String) -> String {
        if name.ends_with("-Gmax") { name + " Hack" } else { name }
    }
}

impl MatchableRow for Move {
    fn is_matchable(&self) -> bool {
        self.base_move == self.id
    }
}

impl MatchableRow for Ability {
    fn is_matchable(&self) -> bool {
        self.id != abilities::NO_ABILITY
    }
}

impl MatchableRow for Item {}

impl MatchableRow for Type {
    fn find_renamed_entry(id_text: &str, game: &Game) -> Option<Self::Id> {
        if id_text == "mystery" { game.get_dex().find_exact_id("???") } else { None }
    }

    /// Showdown compatibility: `DexTypes.getByID` derives a type's name from its ID.
    fn sanitize_name(name: String) -> String {
        to_title_case(&to_id_text(&name), "")
    }
}

/// Matches each of `names` to a Showdown entry, or else gives it a name that no other entry has.
pub(crate) fn map_names<R: MatchableRow>(game: &Game, names: &mut [MappedName<R::Id>]) {
    let dex = game.get_dex();
    let find_exact_match = |id_text: &str| {
        dex.find_exact_id(id_text)
            .filter(|&id| dex.get_id_name(id) == id_text && game.get_row::<R>(id).is_some_and(R::is_matchable))
    };
    let find_renamed_match = |id_text: &str| {
        R::find_renamed_entry(id_text, game).filter(|&id| game.get_row::<R>(id).is_none_or(R::is_matchable))
    };
    let mut matched_ids = HashSet::default();
    // Exact matches take precedence over renamed ones, wherever they are in the list.
    for find_match in [&find_exact_match as &dyn Fn(&str) -> Option<R::Id>, &find_renamed_match] {
        for mapped_name in names.iter_mut().filter(|mapped_name| mapped_name.showdown_id.is_none()) {
            if let Some(id) = find_match(&mapped_name.to_id_text())
                && matched_ids.insert(id)
            {
                mapped_name.showdown_id = Some(id);
                mapped_name.name = dex.get_name(id).into();
            }
        }
    }
    // Showdown compatibility: every `getByID` treats `constructor` as nonexistent.
    let mut used_id_texts = HashSet::from_iter(["constructor".to_owned()]);
    for (index, mapped_name) in
        names.iter_mut().enumerate().filter(|(_, mapped_name)| mapped_name.showdown_id.is_none())
    {
        mapped_name.name.truncate(MAX_NAME_LENGTH);
        let natural_name = match mapped_name.name.trim_end() {
            name if name.contains(char::is_alphabetic) => name.to_owned(),
            digits => format!("{} {digits}", to_title_case(R::Id::NOUN, "")).trim_end().into(),
        };
        mapped_name.conflicting_id = dex.find_exact_id(&to_id_text(&natural_name));
        let numbered_names = (index..).map(|number| format!("{natural_name} Hack {number}"));
        for candidate in [natural_name.clone(), format!("{natural_name} Hack")]
            .into_iter()
            .chain(numbered_names)
            .map(R::sanitize_name)
        {
            let id_text = to_id_text(&candidate);
            if dex.find_exact_id::<R::Id>(&id_text).is_none() && used_id_texts.insert(id_text) {
                mapped_name.name = candidate;
                break;
            }
        }
    }
}

/// The meaning of the value 0 in a constant list.
#[derive(Clone, Copy)]
pub(crate) enum ZeroConstant {
    /// It is an ordinary member.
    Member,
    /// It means "none", and is omitted.
    Omitted,
    /// It means "none", and is added under this name.
    Named(&'static str),
}

/// The mapped members of one constant list, by their value in the game.
#[derive(Clone, Debug)]
pub(crate) struct NameTable<I>(BTreeMap<u16, MappedName<I>>);

impl<I: Id> NameTable<I> {
    /// Maps the members of `list`. Of several constants with one value, the first is used.
    pub fn from_constants<R: MatchableRow<Id = I>>(
        game: &Game,
        constants: &Constants,
        list: &ConstantList,
        prefix: &str,
        zero_constant: ZeroConstant,
    ) -> Self {
        let mut seen_numbers = HashSet::default();
        let mut numbers = Vec::new();
        let mut names = Vec::new();
        for (constant, number) in constants.list_values(list) {
            let name = match (number, zero_constant) {
                (0, ZeroConstant::Omitted) => continue,
                (0, ZeroConstant::Named(name)) => name.into(),
                _ => to_title_case(constant, prefix),
            };
            if seen_numbers.insert(number) {
                numbers.push(number);
                names.push(MappedName::new(constant.into(), name));
            }
        }
        map_names::<R>(game, &mut names);
        Self(numbers.into_iter().zip(names).collect())
    }

    pub fn find_entry(&self, number: u16) -> Option<&MappedName<I>> {
        self.0.get(&number)
    }

    pub fn find_name(&self, number: u16) -> Option<&str> {
        self.find_entry(number).map(|mapped_name| mapped_name.name.as_str())
    }

    pub fn find_number(&self, showdown_id: I) -> Option<u16> {
        self.iter().find(|(_, mapped_name)| mapped_name.showdown_id == Some(showdown_id)).map(|(number, _)| number)
    }

    pub fn iter(&self) -> impl Iterator<Item = (u16, &MappedName<I>)> {
        self.0.iter().map(|(&number, mapped_name)| (number, mapped_name))
    }

    pub fn list_entries(&self) -> impl Iterator<Item = &MappedName<I>> {
        self.0.values()
    }

    /// Lists the entries that Showdown does not have in any generation.
    pub fn list_new_entries(&self) -> impl Iterator<Item = &MappedName<I>> {
        self.list_entries().filter(|mapped_name| mapped_name.showdown_id.is_none())
    }
}
