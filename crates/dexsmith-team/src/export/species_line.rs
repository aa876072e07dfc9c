//! The first line of a set: `Nickname (Species) (F) @ Item`.

use dexsmith_dex::{Dex, ItemId, SpeciesId};
use dexsmith_diagnostic::{Diagnostic, quote_text};

use crate::{
    codes,
    parse::{
        context::Context,
        forme_words::has_forme_word,
        keywords::parse_field_name,
        markup::strip_tags,
        name_lookup::{find_name, find_similar_name},
        value::NameStyle,
    },
    set_field::SetField,
    text::{is_space, split_words, trim_spaces},
};

#[derive(Clone, Copy, Debug)]
pub struct SpeciesLine<'a> {
    pub text: &'a str,
    pub species_text: &'a str,
    pub species: Option<SpeciesId>,
    nickname: &'a str,
    gender: &'a str,
    item: Option<&'a str>,
    /// The item, if it has been looked up.
    item_id: Option<ItemId>,
}

/// How strictly a species' name is matched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NameMatching {
    Exact,
    Lenient,
}

impl<'a> SpeciesLine<'a> {
    /// Parses `text` if it names its species and item exactly, and its nickname cannot be a label or markup.
    #[inline]
    pub fn parse_canonical(text: &'a str, dex: &Dex) -> Option<Self> {
        let mut line = Self::split_item(text, dex, NameMatching::Exact);
        if let Some(item) = line.item {
            line.item_id = Some(dex.find_exact_id(item)?);
        }
        let is_simple_nickname = line.nickname.is_empty()
            || (line.nickname.starts_with(char::is_alphanumeric) && !line.nickname.contains([':', '：']));
        (line.species.is_some() && is_simple_nickname).then_some(line)
    }

    /// Parses any `text` as a species line. The species may be unknown.
    pub fn parse_lenient(text: &'a str, dex: &Dex) -> Self {
        Self::split_item(trim_spaces(text), dex, NameMatching::Lenient)
    }

    /// A nickname may contain any character, so the line is split from its end.
    #[inline(always)]
    fn split_item(text: &'a str, dex: &Dex, matching: NameMatching) -> Self {
        let Some(at_offset) = memchr::memrchr(b'@', text.as_bytes()) else {
            return Self::split_names(text, text, None, dex, matching);
        };
        let before_at = &text[..at_offset];
        let after_at = &text[at_offset + 1..];
        let item = Some(trim_spaces(after_at.trim_ascii_start()));
        let with_item = Self::split_names(text, trim_spaces(before_at.trim_ascii_end()), item, dex, matching);
        // `Mew @ home (Abra)` is an Abra.
        let ends_in_species = split_parenthesized(split_gender(after_at).0)
            .is_some_and(|(_, name)| dex.find_exact_id::<SpeciesId>(name).is_some());
        if with_item.species.is_some() && !ends_in_species {
            return with_item;
        }
        // The `@` may be part of a nickname, as in `Home @ Six (Garchomp)`, or of an address in a comment.
        let without_item = Self::split_names(text, text, None, dex, matching);
        let is_spaced = before_at.ends_with(is_space) && after_at.starts_with(is_space);
        let has_known_item = || dex.find_id::<ItemId>(after_at).is_some();
        if without_item.species.is_none() && (is_spaced || has_known_item()) { with_item } else { without_item }
    }

    #[inline(always)]
    fn split_names(text: &'a str, names: &'a str, item: Option<&'a str>, dex: &Dex, matching: NameMatching) -> Self {
        let (names_without_gender, gender) = split_gender(names);
        let (nickname, species_text) = split_parenthesized(names_without_gender).unwrap_or(("", names_without_gender));
        let mut line = Self {
            text,
            species_text,
            species: dex.find_exact_id(species_text),
            nickname,
            gender,
            item,
            item_id: None,
        };
        if gender.len() > 1 && matching == NameMatching::Exact {
            line.species = None;
        } else if matching == NameMatching::Lenient {
            line.find_species_leniently(names, names_without_gender, dex);
        }
        line
    }

    fn find_species_leniently(&mut self, names: &'a str, names_without_gender: &'a str, dex: &Dex) {
        let find_species = |name: &str| {
            // Without its punctuation, `**Garchomp (M)**` would be an alias of Garchomp-Mega.
            let has_gender_marker = ["(M)", "(m)", "（M）", "[M]"].iter().any(|marker| name.contains(marker));
            if has_gender_marker { None } else { find_name::<SpeciesId>(&strip_tags(name), dex) }
        };
        self.species = self.species.or_else(|| find_species(self.species_text));
        // `Basculegion (Female)` and `Rotom (Wash)` name formes.
        let forme_text = if self.gender.eq_ignore_ascii_case("female") && !self.has_nickname() {
            names
        } else if self.species.is_none() && self.has_nickname() {
            names_without_gender
        } else {
            return;
        };
        if let Some(forme) = find_species(forme_text) {
            self.nickname = "";
            self.species_text = forme_text;
            self.species = Some(forme);
        }
    }

    /// Reinterprets `Species (Nickname)` or `Species (Item)`, unless that could be a misspelled species or forme.
    #[cold]
    pub fn swap_reversed_names(&self, dex: &Dex) -> Option<Self> {
        if self.species.is_some() {
            return None;
        }
        let (species_text, inner_gender) = split_gender(self.nickname);
        let species = find_name::<SpeciesId>(species_text, dex)?;
        let nickname = self.species_text;
        let first_word = nickname.split(|character: char| !character.is_alphabetic()).next().unwrap_or(nickname);
        let is_ambiguous = has_forme_word(nickname)
            || parse_field_name(first_word).is_some_and(|field| field != SetField::Nickname)
            || find_similar_name::<SpeciesId>(nickname, dex).is_some()
            || find_similar_name::<SpeciesId>(&format!("{species_text} {nickname}"), dex).is_some();
        let gender = if inner_gender.is_empty() { self.gender } else { inner_gender };
        let mut line = Self { species_text, species: Some(species), nickname, gender, ..*self };
        if !self.has_item() && dex.find_exact_id::<ItemId>(nickname).is_some() {
            line.item = Some(nickname);
            line.nickname = "";
        }
        (!is_ambiguous).then_some(line)
    }

    /// Splits a speaker or a role from a line such as `Bob: Mew @ Leftovers`, if a known species follows the colon.
    #[cold]
    pub fn split_prefix(&self, dex: &Dex) -> Option<(&'a str, Self)> {
        if self.species.is_some() {
            return None;
        }
        let (prefix, rest) = self.text.rsplit_once(": ")?;
        let line = Self::parse_lenient(rest, dex);
        let could_be_forme = has_forme_word(prefix) || find_name::<SpeciesId>(prefix, dex).is_some();
        (line.species.is_some() && !could_be_forme).then_some((prefix, line))
    }

    #[inline]
    pub fn has_nickname(&self) -> bool {
        !self.nickname.is_empty()
    }

    pub fn has_item(&self) -> bool {
        self.item.is_some()
    }

    /// Returns `true` for text such as `Team by Bob @ Worlds`: too many words for a species, and no known item.
    pub fn is_free_text(&self, dex: &Dex) -> bool {
        split_words(self.species_text).count() > 2
            && self.item.is_none_or(|item| find_name::<ItemId>(item, dex).is_none())
    }

    /// Assigns the line's fields to the current set.
    #[inline]
    pub fn assign_fields(&self, context: &mut Context<'_>) {
        context.assign_field(SetField::Nickname, self.nickname, NameStyle::Spaced);
        if let Some(id) = self.species {
            let span = context.get_span(self.species_text);
            let set = context.get_set();
            set.species = id.into();
            set.source.species = span;
        } else {
            context.assign_field(SetField::Species, self.species_text, NameStyle::Spaced);
        }
        context.assign_field(SetField::Gender, self.gender, NameStyle::Spaced);
        let item_text = self.item.unwrap_or_default();
        if let Some(id) = self.item_id {
            let span = context.get_span(item_text);
            let set = context.get_set();
            set.item = Some(id.into());
            set.source.item = span;
        } else {
            context.assign_field(SetField::Item, item_text, NameStyle::Spaced);
        }
    }

    /// Creates the warning for a line that [`Self::swap_reversed_names`] returned.
    pub fn create_swap_warning(&self, context: &Context<'_>) -> Diagnostic {
        if let Some(item) = self.item
            && !self.has_nickname()
        {
            let message = format!("{} is not a species, and was read as the item", quote_text(item));
            return Diagnostic::warning(codes::DOUBTFUL_LINE, context.get_span(item), message)
                .with_hint("the standard form is `Species @ Item`");
        }
        let message = format!("{} is not a species, and was read as the nickname", quote_text(self.nickname));
        Diagnostic::warning(codes::DOUBTFUL_LINE, context.get_span(self.nickname), message)
            .with_hint("the standard order is `Nickname (Species)`")
    }
}

/// Splits `before (inside)` into its two parts.
#[inline(always)]
fn split_parenthesized(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((trim_spaces(before), trim_spaces(inside)))
}

/// Splits a trailing gender in parentheses from `text`. The gender is empty if there is none.
#[inline(always)]
fn split_gender(text: &str) -> (&str, &str) {
    let is_gender =
        |word: &str| ["M", "F", "N", "Male", "Female", "♂", "♀"].iter().any(|gender| word.eq_ignore_ascii_case(gender));
    split_parenthesized(text).filter(|(rest, inside)| !rest.is_empty() && is_gender(inside)).unwrap_or((text, ""))
}
