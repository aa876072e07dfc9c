//! Writes packed text.

use dexsmith_dex::{ByStat, Dex, Id};

use crate::{metadata::TeamMetadata, name::Name, set::Set, text::pack_unknown_name, text_buffer::TextBuffer};

/// The form of the names in packed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NameForm {
    /// `LifeOrb`, as Showdown writes it.
    Capitalized,
    /// `lifeorb`, as Showdown's `sim/TEAMS.md` describes.
    Id,
}

/// Appends the packed text of `sets`, with no line break.
pub fn write_sets(sets: &[Set], names: NameForm, dex: &Dex, output: &mut String) {
    TextBuffer::append_to(dex, output, |buffer| {
        for (slot, set) in sets.iter().enumerate() {
            buffer.push_if("]", slot > 0);
            Writer { names, buffer }.write_set(set);
        }
    });
}

/// Appends what a packed backup puts before a team: `gen9ou]Folder/Name|`.
pub fn write_heading(metadata: &TeamMetadata, output: &mut String) {
    if !metadata.format.is_empty() {
        output.push_str(&TeamMetadata::to_format_id(&metadata.format));
        output.push(']');
    }
    metadata.append_path(output);
    output.push('|');
}

struct Writer<'a, 'b> {
    names: NameForm,
    buffer: &'a mut TextBuffer<'b>,
}

impl Writer<'_, '_> {
    #[inline(always)]
    fn write_set(&mut self, set: &Set) {
        if set.nickname.is_empty() || set.nickname == set.species.get_text(self.buffer.dex) {
            self.buffer.push_name(&set.species);
            self.buffer.push("|");
        } else {
            self.buffer.push_sanitized(&set.nickname);
            self.write_name("|", Some(&set.species));
        }
        self.write_name("|", set.item.as_ref());
        self.write_name("|", set.ability.as_ref());
        self.write_name("|", set.moves.first());
        for name in set.moves.iter().skip(1) {
            self.write_name(",", Some(name));
        }
        self.write_capitalized_name("|", set.nature.as_ref());
        self.write_stats(&set.evs, 0);
        self.buffer.push("|");
        if let Some(gender) = set.gender {
            self.buffer.push(gender.get_letter());
        }
        self.write_stats(&set.ivs, 31);
        self.buffer.push("|");
        self.buffer.push_if("S", set.shiny);
        self.write_number("|", set.level, Set::DEFAULT_LEVEL);
        self.write_number("|", set.happiness, Set::DEFAULT_HAPPINESS);
        let has_rare_field = set.hidden_power.is_some() || set.ball.is_some() || set.gigantamax;
        if set.tera_type.is_some() || has_rare_field || set.dynamax_level != Set::DEFAULT_DYNAMAX_LEVEL {
            self.write_capitalized_name(",", set.hidden_power.as_ref());
            self.write_name(",", set.ball.as_ref());
            self.buffer.push(",");
            self.buffer.push_if("G", set.gigantamax);
            self.write_number(",", set.dynamax_level, Set::DEFAULT_DYNAMAX_LEVEL);
            self.write_capitalized_name(",", set.tera_type.as_ref());
        }
    }

    #[inline(always)]
    fn write_name<I: Id>(&mut self, prefix: &'static str, name: Option<&Name<I>>) {
        self.write_name_in_style(self.names, prefix, name);
    }

    /// Natures and types are capitalized in both forms.
    #[inline(always)]
    fn write_capitalized_name<I: Id>(&mut self, prefix: &'static str, name: Option<&Name<I>>) {
        self.write_name_in_style(NameForm::Capitalized, prefix, name);
    }

    #[inline(always)]
    fn write_name_in_style<I: Id>(&mut self, names: NameForm, prefix: &'static str, name: Option<&Name<I>>) {
        let dex = self.buffer.dex;
        self.buffer.push(prefix);
        match (name, names) {
            (None, _) => {}
            (Some(&Name::Known(id)), NameForm::Capitalized) => {
                self.buffer.push_padded_name(dex.get_padded_packed_name(id))
            }
            (Some(&Name::Known(id)), NameForm::Id) => self.buffer.push_padded_name(dex.get_padded_id_name(id)),
            (Some(Name::Unknown(text)), _) => push_unknown(self.buffer.flush_output(), names, text),
        }
    }

    #[inline(always)]
    fn write_stats(&mut self, values: &ByStat<i32>, default_value: i32) {
        if *values == ByStat::from_value(default_value) {
            return self.buffer.push("|");
        }
        self.write_number("|", values.0[0], default_value);
        for &value in &values.0[1..] {
            self.write_number(",", value, default_value);
        }
    }

    #[inline(always)]
    fn write_number(&mut self, prefix: &'static str, value: i32, default_value: i32) {
        self.buffer.push(prefix);
        self.buffer.push_number_if(value, value != default_value);
    }
}

/// Writes `?` for a name with no letters, since an empty field would mean no value.
#[cold]
fn push_unknown(output: &mut String, names: NameForm, text: &str) {
    let letters = pack_unknown_name(text);
    match names {
        _ if letters.is_empty() => output.push('?'),
        NameForm::Capitalized => output.push_str(&letters),
        NameForm::Id => output.push_str(&letters.to_ascii_lowercase()),
    }
}
