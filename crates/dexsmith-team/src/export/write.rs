//! Writes export text, as Showdown's server does.

use dexsmith_dex::{ByStat, Dex, Gender, Id, moves};

use crate::{metadata::TeamMetadata, name::Name, set::Set, text_buffer::TextBuffer};

/// Two spaces make Markdown keep the line break.
const LINE_END: &str = "  \n";

/// Appends the export text of `sets`, with an empty line after each.
pub fn write_sets(sets: &[Set], dex: &Dex, output: &mut String) {
    TextBuffer::append_to(
        dex,
        output,
        #[inline(always)]
        |buffer| {
            for set in sets {
                Writer { buffer }.write_set(set);
                buffer.push("\n");
            }
        },
    );
}

/// Appends the header that a backup puts above a team, and an empty line.
pub fn write_header(metadata: &TeamMetadata, output: &mut String) {
    output.push_str("=== ");
    if !metadata.format.is_empty() {
        output.extend(["[", &TeamMetadata::to_format_id(&metadata.format), "] "]);
    }
    metadata.append_path(output);
    output.push_str(" ===\n\n");
}

struct Writer<'a, 'b> {
    buffer: &'a mut TextBuffer<'b>,
}

impl Writer<'_, '_> {
    #[inline(always)]
    fn write_set(&mut self, set: &Set) {
        self.write_species_line(set);
        self.write_name("Ability: ", set.ability.as_ref(), LINE_END);
        self.write_number_line("Level: ", set.level, set.level != Set::DEFAULT_LEVEL);
        self.buffer.push_if("Shiny: Yes  \n", set.shiny);
        // The parser gives a set with Frustration and no happiness line happiness 0.
        self.write_number_line(
            "Happiness: ",
            set.happiness,
            set.happiness != Set::DEFAULT_HAPPINESS || set.has_move(moves::FRUSTRATION),
        );
        self.write_name("Pokeball: ", set.ball.as_ref(), LINE_END);
        self.write_name("Hidden Power: ", set.hidden_power.as_ref(), LINE_END);
        self.write_number_line("Dynamax Level: ", set.dynamax_level, set.dynamax_level != Set::DEFAULT_DYNAMAX_LEVEL);
        self.buffer.push_if("Gigantamax: Yes  \n", set.gigantamax);
        self.write_name("Tera Type: ", set.tera_type.as_ref(), LINE_END);
        self.write_stat_line("EVs: ", &set.evs, 0);
        match &set.nature {
            // The parser reads only one word before `Nature` as a nature.
            Some(Name::Unknown(text)) if !text.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                self.write_name("Nature: ", set.nature.as_ref(), LINE_END);
            }
            nature => self.write_name("", nature.as_ref(), " Nature  \n"),
        }
        self.write_stat_line("IVs: ", &set.ivs, 31);
        for name in &set.moves {
            match name.get_text(self.buffer.dex).strip_prefix("Hidden Power ") {
                Some(rest) if !rest.starts_with('[') => {
                    self.buffer.push("- Hidden Power [");
                    self.buffer.push_sanitized(rest);
                    self.buffer.push("]  \n");
                }
                _ => self.write_name("- ", Some(name), LINE_END),
            }
        }
    }

    #[inline(always)]
    fn write_species_line(&mut self, set: &Set) {
        if set.nickname.is_empty() || set.nickname == set.species.get_text(self.buffer.dex) {
            self.buffer.push_name(&set.species);
        } else {
            self.buffer.push_sanitized(&set.nickname);
            self.write_name(" (", Some(&set.species), ")");
        }
        self.buffer.push_if(" (M)", set.gender == Some(Gender::Male));
        self.buffer.push_if(" (F)", set.gender == Some(Gender::Female));
        self.write_name(" @ ", set.item.as_ref(), "");
        self.buffer.push(LINE_END);
    }

    #[inline(always)]
    fn write_name<I: Id>(&mut self, prefix: &'static str, name: Option<&Name<I>>, suffix: &'static str) {
        if let Some(name) = name {
            self.buffer.push(prefix);
            self.buffer.push_name(name);
            self.buffer.push(suffix);
        }
    }

    #[inline(always)]
    fn write_number_line(&mut self, label: &'static str, value: i32, should_write: bool) {
        if should_write {
            self.buffer.push(label);
            self.buffer.push_number(value);
            self.buffer.push(LINE_END);
        }
    }

    #[inline(always)]
    fn write_stat_line(&mut self, label: &'static str, values: &ByStat<i32>, default_value: i32) {
        if *values == ByStat::from_value(default_value) {
            return;
        }
        self.buffer.push(label);
        let mut has_previous_term = false;
        for (stat, value) in values.iter() {
            let should_write = value != default_value;
            self.buffer.push_if(" / ", should_write & has_previous_term);
            self.buffer.push_number_if(value, should_write);
            self.buffer.push_if(" ", should_write);
            self.buffer.push_if(stat.get_name(), should_write);
            has_previous_term |= should_write;
        }
        self.buffer.push(LINE_END);
    }
}
