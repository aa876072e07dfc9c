//! Narration of one line of a log.

mod actions;
mod chat;
mod effects;
mod field;
mod health;

use compact_str::CompactString;

use super::{
    display_state::DisplayState,
    labels::{get_effect_label, to_printable, truncate_name},
    paragraph::Sentence,
};
use crate::{
    protocol::{Command, Line, ProtocolName},
    state::Pokemon,
};

/// The part of the state before a line that its narration needs.
pub(super) struct PreviousState {
    /// The Pokémon that the line's first field named.
    subject: Option<Pokemon>,
    weather: CompactString,
    has_started: bool,
}

impl PreviousState {
    pub fn new(line: &Line<'_>, display: &DisplayState) -> Self {
        let subject =
            display.battle.find_by_protocol_name(line.get_field(0)).map(|index| display.battle[index].clone());
        Self { subject, weather: display.battle.weather.clone(), has_started: display.has_started }
    }
}

/// Returns the sentence for a `line` that has just been applied to `display`.
pub(super) fn narrate_line(line: &Line<'_>, previous: &PreviousState, display: &DisplayState) -> Option<Sentence> {
    // Showdown counts the hits after the faint. The sentence about the damage already has the count.
    if line.command == Command::HitCount && previous.subject.as_ref().is_some_and(|pokemon| pokemon.has_fainted) {
        return None;
    }
    let mut narrator = LineNarrator { line, previous, display, subject: String::new() };
    narrator.subject = narrator.format_name(line.get_field(0)).unwrap_or_else(|| "A Pokémon".into());
    if let Some(sentence) = narrator.create_mergeable_sentence() {
        return Some(sentence);
    }
    let sentence = narrator
        .narrate_action()
        .or_else(|| narrator.narrate_health())
        .or_else(|| narrator.narrate_effect())
        .or_else(|| narrator.narrate_field());
    let text = to_printable(match sentence {
        Some(sentence) if sentence.is_empty() => return None,
        Some(sentence) => sentence + ".",
        None => narrator.narrate_room()?,
    });
    (!text.trim().is_empty()).then(|| text.into())
}

/// Each `narrate_` method handles one group of commands. It returns a sentence without the full stop, or `None` for
/// a command of another group.
struct LineNarrator<'a, 'log> {
    line: &'a Line<'log>,
    previous: &'a PreviousState,
    display: &'a DisplayState,
    /// The name of the Pokémon in the first field.
    subject: String,
}

impl LineNarrator<'_, '_> {
    fn find_subject(&self) -> Option<&Pokemon> {
        self.display.battle.find_by_protocol_name(self.line.get_field(0)).map(|index| &self.display.battle[index])
    }

    /// Returns the name of the Pokémon in `field`, with its battler's name if another battler has one with the same name out.
    fn format_name(&self, field: &str) -> Option<String> {
        let ProtocolName { side, name, .. } = self.display.battle.parse_protocol_name(field)?;
        let battle = &self.display.battle;
        let name = battle.find_by_protocol_name(field).map_or(name, |index| &battle[index].name);
        let other_sides = battle.list_sides().filter(|&other_side| other_side != side);
        let is_ambiguous = other_sides
            .flat_map(|other_side| battle.list_slot_occupants(other_side))
            .any(|index| battle[index].name == name);
        let name = truncate_name(name);
        Some(if is_ambiguous { format!("{}'s {name}", self.display.sides[side].battler_name) } else { name.into() })
    }

    /// Returns the name of the Pokémon in the second field.
    fn format_target(&self) -> String {
        self.format_name(self.line.get_field(1)).unwrap_or_else(|| "its target".into())
    }

    /// Returns the name of the battler whose side the first field names.
    fn get_battler_name(&self) -> &str {
        self.display
            .parse_side(self.line.get_field(0))
            .map_or("A battler", |side| &self.display.sides[side].battler_name)
    }

    /// Returns the field at `index` as an effect's label, or an empty string if it is a tag.
    fn get_label(&self, index: usize) -> &str {
        let field = self.line.get_field(index);
        if field.starts_with('[') { "" } else { get_effect_label(field) }
    }

    fn has_tag(&self, tag: &str) -> bool {
        self.line.find_tag(tag).is_some()
    }

    /// Returns the name of the Pokémon in `[of]`, unless it is the subject.
    fn format_owner(&self) -> Option<String> {
        self.format_name(self.line.find_tag("[of]").filter(|&owner| owner != self.line.get_field(0))?)
    }

    /// Returns `[from]` and `[of]` as text such as `Rocky's Sand Stream`.
    fn format_source(&self) -> Option<String> {
        let source = self.line.find_tag("[from]").map(get_effect_label).filter(|source| !source.is_empty())?;
        Some(self.format_owner().map_or_else(|| source.into(), |owner| format!("{owner}'s {source}")))
    }

    /// Appends the line's source in parentheses, if it has one.
    fn append_source(&self, sentence: String) -> String {
        match self.format_source() {
            Some(source) if !sentence.is_empty() => format!("{sentence} ({source})"),
            _ => sentence,
        }
    }
}
