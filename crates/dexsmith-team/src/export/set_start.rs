//! Decides whether a noncanonical line is the first line of a set.

use dexsmith_dex::{Dex, Species, SpeciesId};

use super::{
    free_text::is_sprite_code,
    line::Line,
    line_kind::{LineKind, is_known_ability},
    lookahead::{Lookahead, NextLine},
    set_tracker::{Paragraph, SetTracker},
    species_line::SpeciesLine,
    unlabelled_line::{FuzzyMatcher, has_name_syntax},
};
use crate::{parse::keywords::MOVES, set_field::SetField, text::split_words};

/// Returns `true` if the line starts a set, whatever follows it. A nickname can look like any `kind` of line, so the
/// text after the nickname decides.
pub fn is_species_line(species_line: &SpeciesLine<'_>, kind: LineKind<'_>, tracker: &SetTracker, dex: &Dex) -> bool {
    let is_known_species = species_line.species.is_some();
    if !species_line.has_nickname() {
        let is_header_or_comment = matches!(kind, LineKind::Unused(_) | LineKind::Header(_));
        return is_known_species && species_line.has_item() && !is_header_or_comment;
    }
    if is_known_ability(kind, dex) {
        return false;
    }
    if is_known_species {
        return true;
    }
    let needs_more_lines = tracker.is_before_moves() && !tracker.specified_fields.contains(SetField::Ability);
    let expects_set = tracker.paragraph == Paragraph::Separate && !needs_more_lines;
    // A stat or nature line may end in parentheses, but no other field does.
    match kind {
        LineKind::Field(SetField::Evs | SetField::Ivs | SetField::Nature, _) => expects_set && species_line.has_item(),
        LineKind::Field(..) | LineKind::AbilityAndItem(..) => expects_set,
        _ => false,
    }
}

/// Returns `true` if `line`, which names `species` and no item, is a heading and not a set.
pub fn is_species_heading(
    line: Line<'_>,
    species: SpeciesId,
    lookahead: &Lookahead,
    tracker: &SetTracker,
    dex: &Dex,
) -> bool {
    if lookahead.has_unlabelled_value || matches!(lookahead.next_line, NextLine::Field(_)) {
        return false;
    }
    // Showdown reads a bare name in its own paragraph as a set, and a list of species may repeat one.
    let is_above_full_line = lookahead.has_item && !lookahead.has_separator;
    let introduces_set = (line.is_decorated || is_above_full_line) && precedes_set_of(species, lookahead, dex);
    introduces_set || tracker.is_in_threat_list || is_sprite_code(line.text)
}

/// Returns `true` if the next line starts a set of any forme of `species`.
pub fn precedes_set_of(species: SpeciesId, lookahead: &Lookahead, dex: &Dex) -> bool {
    let get_base = |id| dex.get_current_row::<Species>(id).map(|species| species.base_species);
    matches!(lookahead.next_line, NextLine::Species(next_species) if get_base(next_species) == get_base(species))
}

/// Returns `true` if `species_line`, which names no known species, has set syntax or a misspelled species.
pub fn resembles_species_line(
    species_line: &SpeciesLine<'_>,
    lookahead: &Lookahead,
    tracker: &SetTracker,
    matcher: &mut FuzzyMatcher,
    dex: &Dex,
) -> bool {
    let precedes_field = matches!(lookahead.next_line, NextLine::Field(_));
    if species_line.has_item() && (precedes_field || !species_line.is_free_text(dex)) {
        return true;
    }
    if tracker.is_in_threat_list && !precedes_field {
        return false;
    }
    let is_in_set = tracker.paragraph == Paragraph::Set;
    if !is_in_set && species_line.has_nickname() && species_line.swap_reversed_names(dex).is_some() {
        return true;
    }
    !(is_in_set && tracker.is_before_moves()) && matcher.is_misspelled_species(species_line.species_text, dex)
}

/// Returns `true` if the lines after `line`, which names no known species, are a set that has no other first line.
pub fn precedes_new_set(
    line: Line<'_>,
    species_line: &SpeciesLine<'_>,
    lookahead: &Lookahead,
    tracker: &SetTracker,
) -> bool {
    const MAX_SPECIES_WORD_COUNT: usize = 5;
    if split_words(species_line.species_text).nth(MAX_SPECIES_WORD_COUNT).is_some() {
        return false;
    }
    let is_before_moves = tracker.is_before_moves();
    let is_heading = line.text.ends_with(':');
    let has_label = is_heading || (line.text.contains(": ") && !species_line.has_nickname());
    match lookahead.next_line {
        NextLine::Field(_) if has_label => is_heading && !is_before_moves && lookahead.has_complete_set(),
        NextLine::Field(field) if tracker.paragraph == Paragraph::Set => {
            let repeats_fields = tracker.specified_fields.contains(field) || lookahead.has_complete_set();
            tracker.has_moves() && field != MOVES && repeats_fields
        }
        NextLine::Field(field) if is_before_moves => {
            let introduces_moves = line.is_decorated && field == MOVES;
            !lookahead.has_separator && !introduces_moves
        }
        NextLine::Field(field) => field != SetField::Nickname && !lookahead.has_species_field,
        NextLine::UnknownListItem => {
            let starts_list = tracker.paragraph == Paragraph::Separate && !lookahead.has_separator;
            let is_name = species_line.has_nickname() || (has_name_syntax(line.text) && !is_before_moves);
            starts_list && is_name && !has_label
        }
        NextLine::Species(_) | NextLine::Other => false,
    }
}
