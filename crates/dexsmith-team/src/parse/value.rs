//! Parses the text of each field, for every format.

use dexsmith_dex::{AbilityId, ByStat, Gender, Id, MoveId, NatureId, Species, SpeciesId, TypeId};
use dexsmith_diagnostic::{Diagnostic, Span, quote_text};

use super::{
    context::{Context, NO_SPECIES},
    markup::{strip_markup, strip_tags},
    name_lookup::{find_name, is_placeholder},
};
use crate::{
    codes,
    name::Name,
    set::{AbilitySlot, Set},
    set_field::{Alternative, AlternativeValue, SetField},
    text::{keyword_table, pack_unknown_name, sanitize_text, split_words, trim_spaces},
};

keyword_table! {
    fn parse_gender_keyword -> Option<Gender> {
        "M" | "Male" => Some(Gender::Male),
        "F" | "Female" => Some(Gender::Female),
        "N" | "Genderless" => Some(Gender::Genderless),
        "Random" | "None" | "Any" => None,
    }
}

keyword_table! {
    fn parse_boolean_keyword -> bool {
        "Yes" | "S" | "G" | "Y" | "true" | "1" | "Star" | "Square" => true,
        "No" | "N" | "false" | "0" => false,
    }
}

/// How a format writes names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameStyle {
    /// `Life Orb`
    Spaced,
    /// `LifeOrb`
    Packed,
}

impl Context<'_> {
    /// Parses `text` into `field` of the current set; a move is appended. Each format parses EVs and IVs itself.
    #[inline(always)]
    pub fn assign_field(&mut self, field: SetField, text: &str, style: NameStyle) {
        if text.is_empty() {
            return;
        }
        let span = self.get_span(text);
        macro_rules! assign_with_span {
            ($member:ident = $value:expr) => {{
                let value = $value;
                let set = self.get_set();
                set.$member = value;
                set.source.$member = span;
            }};
        }
        match field {
            SetField::Nickname => assign_with_span!(nickname = sanitize_text(text).into()),
            SetField::Species => assign_with_span!(species = self.parse_name(field, text, style).unwrap_or(NO_SPECIES)),
            SetField::Item => assign_with_span!(item = self.parse_name(field, text, style)),
            SetField::Ability => assign_with_span!(ability = self.parse_ability(text, style)),
            SetField::Move(_) => {
                if let Some(name) = self.parse_name(field, text, style) {
                    self.append_move(name, span);
                }
            }
            // Showdown compatibility: old versions of `Teams.pack` wrote a missing nature as `undefined`.
            SetField::Nature if text == "undefined" => {}
            SetField::Nature => assign_with_span!(nature = self.parse_name(field, text, style)),
            SetField::Gender => assign_with_span!(gender = self.parse_gender(text)),
            SetField::Shiny => assign_with_span!(shiny = self.parse_boolean(field, text)),
            SetField::Level => assign_with_span!(level = self.parse_level(text)),
            SetField::Happiness => {
                assign_with_span!(happiness = self.parse_integer(text, "happiness").unwrap_or(Set::DEFAULT_HAPPINESS));
            }
            SetField::Ball => assign_with_span!(ball = self.parse_name(field, text, style)),
            SetField::HiddenPower => assign_with_span!(hidden_power = self.parse_name(field, text, NameStyle::Spaced)),
            SetField::Gigantamax => assign_with_span!(gigantamax = self.parse_boolean(field, text)),
            SetField::DynamaxLevel => {
                assign_with_span!(
                    dynamax_level = self.parse_integer(text, "Dynamax level").unwrap_or(Set::DEFAULT_DYNAMAX_LEVEL)
                );
            }
            SetField::TeraType => assign_with_span!(tera_type = self.parse_name(field, text, NameStyle::Spaced)),
            SetField::Evs | SetField::Ivs => {}
        }
    }

    #[inline(always)]
    pub fn append_move(&mut self, name: Name<MoveId>, span: Span) {
        let set = self.get_set();
        set.moves.push(name);
        set.source.moves.push(span);
    }

    /// Assigns `values`, which were parsed from `text`, to `field`, which is the EVs or the IVs.
    #[inline(always)]
    pub fn assign_stats(&mut self, field: SetField, values: ByStat<i32>, text: &str) {
        let span = self.get_span(text);
        let set = self.get_set();
        if field == SetField::Evs {
            set.evs = values;
            set.source.evs = span;
        } else {
            set.ivs = values;
            set.source.ivs = span;
        }
    }

    /// Records `text` as an alternative value of `field`. For a move, `field` has the index of the move.
    #[cold]
    pub fn add_alternative(&mut self, field: SetField, text: &str) {
        let style = NameStyle::Spaced;
        let value = match field {
            SetField::Item => self.parse_single_name(text, style).map(AlternativeValue::Item),
            SetField::Ability => self.parse_single_name(text, style).map(AlternativeValue::Ability),
            SetField::Move(move_index) => {
                self.parse_single_name(text, style).map(|name| AlternativeValue::Move(move_index, name))
            }
            SetField::Nature => self.parse_single_name(text, style).map(AlternativeValue::Nature),
            SetField::HiddenPower => self.parse_single_name(text, style).map(AlternativeValue::HiddenPower),
            SetField::TeraType => self.parse_single_name(text, style).map(AlternativeValue::TeraType),
            SetField::Level => Some(AlternativeValue::Level(self.parse_level(text))),
            _ => return self.reject_value(codes::BAD_VALUE, text, "value", &format!("is a second {field}")),
        };
        let span = self.get_span(text);
        self.get_set().source.alternatives.extend(value.map(|value| Alternative { value, span }));
    }

    /// Warns that `list_text` lists alternatives, of which the output has only the first.
    #[cold]
    pub fn warn_first_alternative(&mut self, list_text: &str) {
        let message = format!("{} lists alternatives; only the first is written", quote_text(list_text));
        self.report_diagnostic(Diagnostic::warning(codes::FIRST_CHOICE, self.get_span(list_text), message));
    }

    /// Resolves the fields that depend on the species, after all fields of a set have been parsed.
    #[inline]
    pub fn end_set(&mut self) {
        let dex = self.dex;
        let set = self.get_set();
        let species = set.species.get_id().and_then(|id| dex.get_current_row::<Species>(id));
        let is_female_of_male_species =
            |species: &Species| species.gender.to_option() == Some(Gender::Male) && set.gender == Some(Gender::Female);
        if set.species == NO_SPECIES || species.is_none_or(is_female_of_male_species) {
            self.resolve_ambiguous_species();
        }
        let set = self.get_set();
        if !set.nickname.is_empty() && set.nickname == set.species.get_text(dex) {
            set.nickname.clear();
        }
        let Some(slot) = set.source.ability_slot else { return };
        let species = set.species.get_id().and_then(|id| dex.get_current_row::<Species>(id));
        set.ability = species.and_then(|species| slot.get_ability(species)).map(Name::Known);
        if set.ability.is_none() && slot != AbilitySlot::Blank {
            let message = format!("{} has no ability in slot {}", quote_text(set.species.get_text(dex)), slot.as_str());
            let error = Diagnostic::error(codes::NO_SUCH_SLOT, set.source.ability, message);
            self.report_diagnostic(error.with_hint("write the ability's name instead"));
        }
    }

    /// Handles a species that is missing, or whose meaning depends on the set's gender.
    #[cold]
    fn resolve_ambiguous_species(&mut self) {
        let dex = self.dex;
        let set = self.get_set();
        if set.species == NO_SPECIES {
            // `Name: Garchomp` is the species of a set that has no other.
            let Some(id) = find_name::<SpeciesId>(&set.nickname, dex).filter(|&id| Name::Known(id) != NO_SPECIES)
            else {
                let error = Diagnostic::error(codes::MISSING_SPECIES, set.source.species, "this set has no species");
                return self.report_diagnostic(error);
            };
            set.species = id.into();
            set.source.species = set.source.nickname;
            set.nickname.clear();
        }
        let Some(gender) = set.gender else { return };
        let forme_name = format!("{}-{}", set.species.get_text(dex), gender.get_letter());
        let Some(forme) =
            dex.find_id::<SpeciesId>(&forme_name).filter(|&id| dex.get_name(id).eq_ignore_ascii_case(&forme_name))
        else {
            return;
        };
        if set.species.get_id().is_none() {
            set.species = forme.into();
            return;
        }
        // Showdown compatibility: `TeamValidator.validateSet` overwrites the gender with that of the named forme.
        let message = format!("{} is the male forme, even with the gender F", set.species.get_text(dex));
        let warning = Diagnostic::warning(codes::MALE_FORME, set.source.species, message);
        self.report_diagnostic(warning.with_hint(format!("write {forme_name} for the female forme")));
    }

    /// Parses a name and any alternatives after it. Returns `None` for blank text or a placeholder.
    #[inline(always)]
    fn parse_name<I: Id>(&mut self, field: SetField, text: &str, style: NameStyle) -> Option<Name<I>> {
        self.dex.find_exact_id(text).map(Name::Known).or_else(|| self.parse_noncanonical_name(field, text, style))
    }

    #[inline(never)]
    fn parse_noncanonical_name<I: Id>(&mut self, field: SetField, text: &str, style: NameStyle) -> Option<Name<I>> {
        let dex = self.dex;
        let untagged_text = strip_tags(text);
        let text_span = self.get_span(text);
        let outer_span = std::mem::replace(&mut self.fallback_span, text_span);
        let choices = split_alternatives::<I>(&untagged_text);
        let has_alternatives = field != SetField::Species
            && choices.len() > 1
            && choices.iter().any(|choice| find_name::<I>(choice, dex).is_some());
        let first_choice = if has_alternatives { choices[0] } else { &untagged_text };
        let name = self.parse_single_name::<I>(first_choice, style);
        if has_alternatives {
            self.warn_first_alternative(&untagged_text);
            let is_hidden_power = name.as_ref().is_some_and(|name| name.get_text(dex).starts_with("Hidden Power "));
            let field = if let SetField::Move(_) = field { SetField::Move(self.get_set().moves.len()) } else { field };
            for choice in &choices[1..] {
                match dex.find_id::<TypeId>(choice) {
                    Some(type_id) if is_hidden_power && dex.find_id::<I>(choice).is_none() => {
                        self.add_alternative(field, &format!("Hidden Power {}", dex.get_name(type_id)));
                    }
                    _ => self.add_alternative(field, choice),
                }
            }
        }
        self.fallback_span = outer_span;
        name
    }

    fn parse_single_name<I: Id>(&self, text: &str, style: NameStyle) -> Option<Name<I>> {
        let text = trim_spaces(text);
        if let Some(id) = find_name(text, self.dex) {
            return Some(Name::Known(id));
        }
        let spaced_text = if style == NameStyle::Packed { insert_word_spaces(text) } else { text.into() };
        let name = split_words(&sanitize_text(&spaced_text)).collect::<Vec<_>>().join(" ");
        (!name.is_empty() && !is_placeholder::<I>(text)).then(|| Name::Unknown(Box::new(name.into())))
    }

    #[inline(always)]
    fn parse_ability(&mut self, text: &str, style: NameStyle) -> Option<Name<AbilityId>> {
        let mut slot = AbilitySlot::from_letter(text);
        let name = if slot.is_some() || text == "-" { None } else { self.parse_name(SetField::Ability, text, style) };
        if let Some(Name::Unknown(unknown_name)) = &name {
            // Packing turns `(H)` into `H`, so both must mean the same.
            slot = AbilitySlot::from_letter(&pack_unknown_name(unknown_name));
        }
        self.get_set().source.ability_slot = slot;
        if slot.is_some() { None } else { name }
    }

    /// Showdown compatibility: `TeamValidator.validateSet` treats level 0 as unspecified.
    #[inline(always)]
    fn parse_level(&mut self, text: &str) -> i32 {
        self.parse_integer(text, "level").filter(|&level| level != 0).unwrap_or(Set::DEFAULT_LEVEL)
    }

    /// Parses an integer. Reports any other non-blank text as an error, with `noun` as the name of the value.
    #[inline(always)]
    pub fn parse_integer(&mut self, text: &str, noun: &str) -> Option<i32> {
        parse_small_integer(text).or_else(|| self.parse_noncanonical_integer(text, noun))
    }

    #[cold]
    fn parse_noncanonical_integer(&mut self, text: &str, noun: &str) -> Option<i32> {
        let number = trim_spaces(&strip_markup(text)).parse::<f64>().ok().filter(|number| number.fract() == 0.0);
        match number {
            Some(number) if number.abs() <= f64::from(i32::MAX) => return Some(number as i32),
            Some(_) => self.reject_value(codes::BAD_NUMBER, text, noun, "is too large"),
            None if trim_spaces(text).is_empty() => {}
            None => self.reject_value(codes::BAD_NUMBER, text, noun, "is not an integer"),
        }
        None
    }

    fn parse_gender(&mut self, text: &str) -> Option<Gender> {
        let gender = match trim_spaces(text) {
            "" => Some(None),
            "♂" => Some(Some(Gender::Male)),
            "♀" => Some(Some(Gender::Female)),
            keyword => parse_gender_keyword(keyword).or_else(|| parse_gender_keyword(&strip_tags(keyword))),
        };
        gender.unwrap_or_else(|| {
            self.reject_value(codes::BAD_VALUE, text, "gender", "is not M, F or N");
            None
        })
    }

    fn parse_boolean(&mut self, field: SetField, text: &str) -> bool {
        parse_boolean_keyword(text).or_else(|| parse_boolean_keyword(&strip_tags(text))).unwrap_or_else(|| {
            if !trim_spaces(text).is_empty() {
                self.reject_value(codes::BAD_VALUE, text, &field.to_string(), "is not Yes or No");
            }
            false
        })
    }
}

/// Splits `A / B` and `A or B`.
fn split_alternatives<I: Id>(text: &str) -> Vec<&str> {
    let choices = text.split('/').flat_map(|choice| choice.split(" or ")).map(trim_spaces);
    // `Timid (+Spe/-Atk)` is one nature.
    let is_stat_change = |choice: &str| I::KIND == NatureId::KIND && choice.starts_with(['+', '-', '−']);
    choices.filter(|choice| !choice.is_empty() && !is_stat_change(choice)).collect()
}

/// Parses one to three digits.
#[inline(always)]
pub fn parse_small_integer(text: &str) -> Option<i32> {
    if !(1..=3).contains(&text.len()) {
        return None;
    }
    text.bytes().try_fold(0, |number, byte| byte.is_ascii_digit().then(|| 10 * number + i32::from(byte - b'0')))
}

/// Inserts a space before each capital letter and around each number of an unknown packed name.
fn insert_word_spaces(packed_name: &str) -> String {
    let mut spaced_name = String::new();
    let mut is_in_number = false;
    for character in packed_name.chars() {
        if character.is_ascii_uppercase() || character.is_ascii_digit() != is_in_number {
            spaced_name.push(' ');
        }
        is_in_number = character.is_ascii_digit();
        spaced_name.push(character);
    }
    spaced_name
}
