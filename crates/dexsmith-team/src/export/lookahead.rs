//! Summarizes the lines that follow an ambiguous line.

use dexsmith_dex::{AbilityId, Dex, SpeciesId};

use super::{
    line::Lines,
    line_kind::{LineKind, classify_line, is_known_ability, normalize_line, split_label},
    species_line::SpeciesLine,
    unlabelled_line::{is_known_value, parse_unlabelled_value},
};
use crate::{parse::keywords::MOVES, set_field::SetField};

/// More than a double-spaced set has. The limit keeps parsing linear.
const MAX_LOOKAHEAD_LINES: usize = 40;
/// Longer lines are not examined, for the same reason.
const MAX_LINE_BYTES: usize = 256;

/// The first following line that has a standard form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NextLine {
    /// A field, or a known move.
    Field(SetField),
    /// A list item that is not a known move.
    UnknownListItem,
    Species(SpeciesId),
    /// Free text, a header or the end of the input.
    #[default]
    Other,
}

/// What lies between a line and the start of the next set.
#[derive(Default)]
pub struct Lookahead {
    pub next_line: NextLine,
    /// Whether an empty line precedes `next_line`.
    pub has_separator: bool,
    /// Whether a value with no label precedes `next_line`.
    pub has_unlabelled_value: bool,
    /// Whether `next_line` is a species line with an item.
    pub has_item: bool,
    /// Whether a `Species:` line names the set that these lines belong to.
    pub has_species_field: bool,
    move_count: usize,
    other_field_count: usize,
}

impl Lookahead {
    #[cold]
    pub fn new(following_lines: &Lines<'_>, dex: &Dex) -> Self {
        let mut lookahead = Self::default();
        let mut next_line = None;
        let mut follows_separator = false;
        for raw_line in
            following_lines.clone().take(MAX_LOOKAHEAD_LINES).take_while(|line| line.len() <= MAX_LINE_BYTES)
        {
            let line = normalize_line(raw_line, dex);
            let kind = classify_line(&line, dex);
            let species_line = SpeciesLine::parse_lenient(&line, dex);
            let is_species_line =
                species_line.has_item() || species_line.has_nickname() || matches!(kind, LineKind::Other);
            if let Some(species) = species_line.species
                && is_species_line
                && !is_known_ability(kind, dex)
            {
                lookahead.has_item = next_line.is_none() && species_line.has_item();
                next_line.get_or_insert(NextLine::Species(species));
                break;
            }
            let field = match kind {
                LineKind::Separator => {
                    follows_separator = true;
                    lookahead.has_separator |= next_line.is_none();
                    continue;
                }
                LineKind::Field(SetField::Species, _) => {
                    lookahead.has_species_field = !follows_separator;
                    break;
                }
                LineKind::Field(SetField::Nickname, _) if follows_separator => break,
                LineKind::Field(SetField::Move(_), name) if !is_known_value(MOVES, name, dex) => {
                    next_line.get_or_insert(NextLine::UnknownListItem);
                    continue;
                }
                LineKind::Field(field, _) => field,
                LineKind::MoveList(_) => MOVES,
                LineKind::ForeignField => SetField::Ability,
                LineKind::AbilityAndItem(name, _)
                    if name.is_empty() || dex.find_id::<AbilityId>(name).is_some() || !follows_separator =>
                {
                    SetField::Ability
                }
                LineKind::Unused(_) => continue,
                LineKind::Other
                    if split_label(&line).is_some_and(|(_, value)| !value.is_empty()) && !line.contains('@') =>
                {
                    continue;
                }
                LineKind::Other if parse_unlabelled_value(&line, dex).is_some() => {
                    lookahead.has_unlabelled_value |= next_line.is_none();
                    continue;
                }
                _ => break,
            };
            next_line.get_or_insert(NextLine::Field(field));
            lookahead.count_field(field);
        }
        lookahead.next_line = next_line.unwrap_or_default();
        lookahead
    }

    /// Includes `field` in the counts that [`Self::has_complete_set`] uses.
    pub fn count_field(&mut self, field: SetField) {
        match field {
            SetField::Move(_) => self.move_count += 1,
            SetField::Nickname => {}
            _ => self.other_field_count += 1,
        }
    }

    /// Returns `true` if the lines have a move and another field: a complete set except for its species.
    pub fn has_complete_set(&self) -> bool {
        self.move_count > 0 && self.other_field_count > 0
    }
}
