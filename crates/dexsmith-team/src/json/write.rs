//! Writes JSON, as Showdown's `sim/TEAMS.md` describes it.

use dexsmith_dex::{ByStat, Dex, Id};
use dexsmith_diagnostic::push_json_string;

use crate::{name::Name, set::Set, team::Team, text_buffer::TextBuffer};

/// The whitespace style of JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JsonStyle {
    /// On one line, with no spaces.
    Compact,
    /// One field on each line.
    Pretty,
}

/// Appends the JSON of `sets`, with no line break after it.
pub fn write_sets(sets: &[Set], style: JsonStyle, dex: &Dex, output: &mut String) {
    match style {
        JsonStyle::Compact => TextBuffer::append_to(dex, output, |buffer| Writer::<false> { buffer }.write_sets(sets)),
        JsonStyle::Pretty => TextBuffer::append_to(dex, output, |buffer| Writer::<true> { buffer }.write_sets(sets)),
    }
}

/// Appends a team as a backup lists it: `{name, format, folder, data}`.
pub fn write_with_metadata(team: &Team, style: JsonStyle, dex: &Dex, output: &mut String) {
    let space = if style == JsonStyle::Pretty { " " } else { "" };
    output.push('{');
    for (key, text) in
        [("name", &team.metadata.name), ("format", &team.metadata.format), ("folder", &team.metadata.folder)]
    {
        output.extend(["\"", key, "\":", space]);
        push_json_string(output, text);
        output.extend([",", space]);
    }
    output.extend(["\"data\":", space]);
    write_sets(&team.sets, style, dex, output);
    output.push('}');
}

struct Writer<'a, 'b, const PRETTY: bool> {
    buffer: &'a mut TextBuffer<'b>,
}

/// The constant text before a value: `key!(set "item")` in a set, `key!(stat "atk")` in its EVs.
macro_rules! key {
    (set $key:literal) => {
        if PRETTY { concat!(",\n    \"", $key, "\": ") } else { concat!(",\"", $key, "\":") }
    };
    (stat $key:literal) => {
        if PRETTY { concat!(", \"", $key, "\": ") } else { concat!(",\"", $key, "\":") }
    };
}

impl<const PRETTY: bool> Writer<'_, '_, PRETTY> {
    #[inline(always)]
    fn write_punctuation(&mut self, line: &'static str, pretty: &'static str) {
        self.buffer.push(if PRETTY { pretty } else { line });
    }

    #[inline(always)]
    fn write_sets(&mut self, sets: &[Set]) {
        self.buffer.push("[");
        for (slot, set) in sets.iter().enumerate() {
            if slot > 0 {
                self.buffer.push(",");
            }
            self.write_set(set);
        }
        if sets.is_empty() { self.buffer.push("]") } else { self.write_punctuation("]", "\n]") }
    }

    #[inline(always)]
    fn write_set(&mut self, set: &Set) {
        self.write_punctuation("{\"name\":", "\n  {\n    \"name\": ");
        if set.nickname.is_empty() {
            self.buffer.push("\"\"")
        } else {
            push_json_string(self.buffer.flush_output(), &set.nickname)
        }
        self.write_name(key!(set "species"), Some(&set.species));
        self.write_keyword(key!(set "gender"), set.gender.map_or("", |gender| gender.get_letter()));
        self.write_name(key!(set "item"), set.item.as_ref());
        self.write_name(key!(set "ability"), set.ability.as_ref());
        self.write_stats(key!(set "evs"), &set.evs, &Set::DEFAULT_EVS);
        self.write_name(key!(set "nature"), set.nature.as_ref());
        self.write_stats(key!(set "ivs"), &set.ivs, &Set::DEFAULT_IVS);
        self.buffer.push(key!(set "moves"));
        self.buffer.push("[");
        for (move_index, name) in set.moves.iter().enumerate() {
            if move_index > 0 {
                self.write_punctuation(",", ", ");
            }
            self.write_name("", Some(name));
        }
        self.buffer.push("]");
        self.write_optional_number(key!(set "level"), set.level, Set::DEFAULT_LEVEL);
        self.write_flag(key!(set "shiny"), set.shiny);
        self.write_optional_number(key!(set "happiness"), set.happiness, Set::DEFAULT_HAPPINESS);
        self.write_optional_name(key!(set "pokeball"), set.ball.as_ref());
        self.write_optional_name(key!(set "hpType"), set.hidden_power.as_ref());
        self.write_flag(key!(set "gigantamax"), set.gigantamax);
        self.write_optional_number(key!(set "dynamaxLevel"), set.dynamax_level, Set::DEFAULT_DYNAMAX_LEVEL);
        self.write_optional_name(key!(set "teraType"), set.tera_type.as_ref());
        self.write_punctuation("}", "\n  }");
    }

    #[inline(always)]
    fn write_keyword(&mut self, key: &'static str, word: &'static str) {
        self.buffer.push(key);
        self.buffer.push("\"");
        if !word.is_empty() {
            self.buffer.push(word);
        }
        self.buffer.push("\"");
    }

    #[inline(always)]
    fn write_name<I: Id>(&mut self, key: &'static str, name: Option<&Name<I>>) {
        match name {
            None => self.write_keyword(key, ""),
            // The dex's names need no escapes.
            Some(known @ Name::Known(_)) => {
                self.buffer.push(key);
                self.buffer.push("\"");
                self.buffer.push_name(known);
                self.buffer.push("\"");
            }
            Some(Name::Unknown(text)) => {
                self.buffer.push(key);
                push_json_string(self.buffer.flush_output(), text);
            }
        }
    }

    #[inline(always)]
    fn write_optional_name<I: Id>(&mut self, key: &'static str, name: Option<&Name<I>>) {
        if name.is_some() {
            self.write_name(key, name);
        }
    }

    #[inline(always)]
    fn write_number(&mut self, key: &'static str, value: i32) {
        self.buffer.push(key);
        self.buffer.push_number(value);
    }

    #[inline(always)]
    fn write_optional_number(&mut self, key: &'static str, value: i32, default_value: i32) {
        if value != default_value {
            self.write_number(key, value);
        }
    }

    #[inline(always)]
    fn write_flag(&mut self, key: &'static str, value: bool) {
        if value {
            self.buffer.push(key);
            self.buffer.push("true");
        }
    }

    #[inline(always)]
    fn write_stats(&mut self, key: &'static str, values: &ByStat<i32>, default_value: &ByStat<i32>) {
        if values == default_value {
            return;
        }
        let [hp, atk, def, spa, spd, spe] = values.0;
        self.buffer.push(key);
        self.write_number(if PRETTY { "{\"hp\": " } else { "{\"hp\":" }, hp);
        self.write_number(key!(stat "atk"), atk);
        self.write_number(key!(stat "def"), def);
        self.write_number(key!(stat "spa"), spa);
        self.write_number(key!(stat "spd"), spd);
        self.write_number(key!(stat "spe"), spe);
        self.buffer.push("}");
    }
}
