//! Writes export text in another language.

use std::fmt::{Display, Write};

use dexsmith_dex::{ByStat, Dex, Gender, Id, Language, MoveId, TypeId, moves};

use super::write::write_sets;
use crate::{
    name::Name,
    set::Set,
    set_field::SetField,
    text::sanitize_text,
    translation::{NameLookup, NatureStyle, Vocabulary, get_vocabulary},
};

/// Appends the export text of `sets` in `language`. A name with no translation, or an ambiguous one, stays in English.
pub fn write_translated_sets(sets: &[Set], language: Language, dex: &Dex, output: &mut String) {
    let Some(vocabulary) = get_vocabulary(language) else { return write_sets(sets, dex, output) };
    // With no ability line, nothing but the names tells a reader which language the team is in.
    let avoids_homonyms = sets.iter().all(|set| set.ability.is_none());
    let mut writer = Writer { lookup: NameLookup { dex, language }, vocabulary, avoids_homonyms, output };
    for set in sets {
        writer.write_set(set);
        writer.output.push('\n');
    }
}

struct Writer<'a> {
    lookup: NameLookup<'a>,
    vocabulary: &'static Vocabulary,
    avoids_homonyms: bool,
    output: &'a mut String,
}

impl Writer<'_> {
    fn write_set(&mut self, set: &Set) {
        let yes = self.vocabulary.list_values().next().map_or("", |(keyword, _)| keyword.get_written_form());
        self.write_species_line(set);
        self.write_name(SetField::Ability, set.ability.as_ref());
        self.write_field(SetField::Level, (set.level != Set::DEFAULT_LEVEL).then_some(set.level));
        self.write_field(SetField::Shiny, set.shiny.then_some(yes));
        let has_happiness = set.happiness != Set::DEFAULT_HAPPINESS || set.has_move(moves::FRUSTRATION);
        self.write_field(SetField::Happiness, has_happiness.then_some(set.happiness));
        self.write_name(SetField::Ball, set.ball.as_ref());
        self.write_name(SetField::HiddenPower, set.hidden_power.as_ref());
        let has_dynamax_level = set.dynamax_level != Set::DEFAULT_DYNAMAX_LEVEL;
        self.write_field(SetField::DynamaxLevel, has_dynamax_level.then_some(set.dynamax_level));
        self.write_field(SetField::Gigantamax, set.gigantamax.then_some(yes));
        self.write_name(SetField::TeraType, set.tera_type.as_ref());
        self.write_stats(SetField::Evs, set.evs, Set::DEFAULT_EVS);
        self.write_nature(set);
        self.write_stats(SetField::Ivs, set.ivs, Set::DEFAULT_IVS);
        for name in &set.moves {
            self.write_line(format_args!("- {}", self.format_move(name)));
        }
    }

    fn write_line(&mut self, line: impl Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.output, "{line}  ");
    }

    fn format_name<I: Id>(&self, name: &Name<I>) -> String {
        match name {
            Name::Known(id) => self.lookup.get_written_name(*id, self.avoids_homonyms).into(),
            Name::Unknown(text) => sanitize_text(text).into(),
        }
    }

    fn format_move(&self, name: &Name<MoveId>) -> String {
        let dex = self.lookup.dex;
        match name.get_text(dex).strip_prefix("Hidden Power ").and_then(|name| dex.find_exact_id::<TypeId>(name)) {
            Some(type_id) => {
                format!("{} [{}]", self.format_name(&moves::HIDDEN_POWER.into()), self.format_name(&type_id.into()))
            }
            None => self.format_name(name),
        }
    }

    fn write_species_line(&mut self, set: &Set) {
        let mut line = self.format_name(&set.species);
        if !set.nickname.is_empty() && set.nickname != set.species.get_text(self.lookup.dex) {
            line = format!("{} ({line})", sanitize_text(&set.nickname));
        }
        if let Some(gender @ (Gender::Male | Gender::Female)) = set.gender {
            line += &format!(" ({gender})");
        }
        if let Some(item) = &set.item {
            line += &format!(" @ {}", self.format_name(item));
        }
        self.write_line(line);
    }

    fn write_field(&mut self, field: SetField, value: Option<impl Display>) {
        if let Some(value) = value {
            let vocabulary = self.vocabulary;
            self.write_line(format_args!("{}{}{value}", vocabulary.get_label(field), vocabulary.label_separator));
        }
    }

    fn write_name<I: Id>(&mut self, field: SetField, name: Option<&Name<I>>) {
        self.write_field(field, name.map(|name| self.format_name(name)));
    }

    fn write_nature(&mut self, set: &Set) {
        let Some(nature) = &set.nature else { return };
        let name = self.format_name(nature);
        let label = self.vocabulary.get_label(SetField::Nature);
        let is_one_word = name.chars().all(char::is_alphabetic) && set.species.get_id().is_some();
        match self.vocabulary.nature_style {
            NatureStyle::Prefix if is_one_word => self.write_line(format_args!("{label} {name}")),
            NatureStyle::Suffix if is_one_word => self.write_line(format_args!("{name} {label}")),
            _ => self.write_field(SetField::Nature, Some(name)),
        }
    }

    fn write_stats(&mut self, field: SetField, values: ByStat<i32>, default_values: ByStat<i32>) {
        let keywords = self.vocabulary.get_stats();
        let changed_values = values.iter().filter(|&(stat, value)| value != default_values[stat]);
        let terms: Vec<_> =
            changed_values.map(|(stat, value)| format!("{value} {}", keywords[stat].get_written_form())).collect();
        self.write_field(field, (!terms.is_empty()).then(|| terms.join(" / ")));
    }
}
