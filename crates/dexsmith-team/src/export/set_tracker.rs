//! Tracks which set the lines of export text belong to.

use std::mem::take;

use dexsmith_dex::{AbilityId, Dex, MoveId, NatureId, moves};
use dexsmith_diagnostic::{Diagnostic, Span};

use super::{
    field_assignment::{ConflictPolicy, assign_move_list, assign_value, has_implicit_value, reassign_value},
    line_kind::LineKind,
    species_line::SpeciesLine,
    suspect_sets::check_suspect_sets,
};
use crate::{
    codes,
    parse::{
        context::Context,
        keywords::{FieldMask, MOVES, get_stat_defaults},
        stat_line::{NatureSigns, parse_canonical_stats},
        value::{NameStyle, parse_small_integer},
    },
    set_field::SetField,
    unsupported_input::UnsupportedInput,
};

/// The position of the current line, relative to the previous line of a set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paragraph {
    /// An empty line has occurred since, or there is no set.
    #[default]
    Separate,
    /// The line is in the paragraph of the open set.
    Set,
    /// The line is in a paragraph of comments.
    Comment,
}

#[derive(Default)]
pub struct SetTracker {
    pub paragraph: Paragraph,
    /// Whether a header or a set has occurred.
    pub has_team: bool,
    pub is_at_set_limit: bool,
    pub is_set_open: bool,
    /// Whether a heading such as `Threats` has occurred since the start of the latest set.
    pub is_in_threat_list: bool,
    /// Whether an empty line preceded the set's latest field, as it does each line of a double-spaced paste.
    pub is_double_spaced: bool,
    /// The fields that the open set's lines have specified, apart from its first line.
    pub specified_fields: FieldMask,
    /// The first line that has a label in another language.
    pub foreign_label_span: Option<Span>,
    /// An EVs line whose signs do not determine a nature.
    incomplete_signs_span: Option<Span>,
    /// Whether some set has no moves or an unknown name.
    has_suspect_set: bool,
}

impl SetTracker {
    #[inline(always)]
    pub fn has_moves(&self) -> bool {
        self.is_set_open && self.specified_fields.contains(MOVES)
    }

    /// Returns `true` if a set is open and has no moves yet.
    pub fn is_before_moves(&self) -> bool {
        self.is_set_open && !self.has_moves()
    }

    /// Returns `true` if any line of the open set has specified `field`.
    pub fn has_value(&self, context: &mut Context<'_>, field: SetField) -> bool {
        self.specified_fields.contains(field) || has_implicit_value(context.get_set(), field)
    }

    /// Assigns `line` to the open set if it is a field exactly as programs write it. Returns `false` otherwise.
    #[inline(always)]
    pub fn try_assign_canonical_field(&mut self, context: &mut Context<'_>, line: &str) -> bool {
        let dex = context.dex;
        if let Some(name) = line.strip_prefix("- ") {
            let Some(id) = dex.find_exact_id(name).or_else(|| find_bracketed_hidden_power(name, dex)) else {
                return false;
            };
            context.append_move(id.into(), context.get_span(name));
            self.specified_fields.insert(MOVES);
        } else if let Some(name) = line.strip_prefix("Ability: ") {
            let Some(id) = dex.find_exact_id::<AbilityId>(name) else { return false };
            if !self.specified_fields.insert(SetField::Ability) {
                return false;
            }
            let span = context.get_span(name);
            let set = context.get_set();
            set.ability = Some(id.into());
            set.source.ability = span;
        } else if let Some(name) = line.strip_suffix(" Nature") {
            let Some(id) = dex.find_exact_id::<NatureId>(name) else { return false };
            let span = context.get_span(name);
            let set = context.get_set();
            if set.nature.is_some() {
                return false;
            }
            set.nature = Some(id.into());
            set.source.nature = span;
            self.specified_fields.insert(SetField::Nature);
        } else if let Some(terms) = line.strip_prefix("EVs: ") {
            return self.try_assign_canonical_stats(context, SetField::Evs, terms);
        } else if let Some(terms) = line.strip_prefix("IVs: ") {
            return self.try_assign_canonical_stats(context, SetField::Ivs, terms);
        } else {
            return self.try_assign_one_word_field(context, line);
        }
        self.is_double_spaced = false;
        true
    }

    #[inline(always)]
    fn try_assign_canonical_stats(&mut self, context: &mut Context<'_>, field: SetField, terms: &str) -> bool {
        let Some(values) = parse_canonical_stats(terms, get_stat_defaults(field).0) else { return false };
        let is_first = self.specified_fields.insert(field);
        if is_first {
            context.assign_stats(field, values, terms);
            self.is_double_spaced = false;
        }
        is_first
    }

    fn try_assign_one_word_field(&mut self, context: &mut Context<'_>, line: &str) -> bool {
        const LABELS: [(&str, SetField); 7] = [
            ("Tera Type: ", SetField::TeraType),
            ("Level: ", SetField::Level),
            ("Shiny: ", SetField::Shiny),
            ("Happiness: ", SetField::Happiness),
            ("Gigantamax: ", SetField::Gigantamax),
            ("Hidden Power: ", SetField::HiddenPower),
            ("Dynamax Level: ", SetField::DynamaxLevel),
        ];
        let Some((value, field)) =
            LABELS.into_iter().find_map(|(label, field)| Some((line.strip_prefix(label)?, field)))
        else {
            return false;
        };
        let is_one_word = parse_small_integer(value).is_some() || value.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_assignable = is_one_word && self.specified_fields.insert(field);
        if is_assignable {
            context.assign_field(field, value, NameStyle::Spaced);
            self.is_double_spaced = false;
        }
        is_assignable
    }

    /// Assigns the fields of `kind`, which is the classification of `line`, to the open set.
    pub fn assign_line(&mut self, context: &mut Context<'_>, line: &str, kind: LineKind<'_>) {
        let is_detached = self.paragraph != Paragraph::Set && self.has_moves();
        self.is_double_spaced = self.paragraph != Paragraph::Set && (self.is_double_spaced || !self.has_moves());
        self.paragraph = Paragraph::Set;
        let mut assign = |field, value| self.assign_field(context, line, field, value, is_detached);
        match kind {
            LineKind::Field(field, value) => assign(field, value),
            LineKind::AbilityAndItem(ability, item) => {
                assign(SetField::Ability, ability);
                assign(SetField::Item, item);
            }
            LineKind::MoveList(list) if !list.is_empty() => {
                self.specified_fields.insert(MOVES);
                assign_move_list(context, list);
            }
            _ => {}
        }
    }

    fn assign_field(&mut self, context: &mut Context<'_>, line: &str, field: SetField, value: &str, is_detached: bool) {
        if value.is_empty() && field != MOVES {
            return;
        }
        let is_first = self.specified_fields.insert(field);
        if field == MOVES || (is_first && !has_implicit_value(context.get_set(), field)) {
            if assign_value(context, field, value) == NatureSigns::Incomplete {
                self.incomplete_signs_span = Some(context.get_span(line));
            }
        } else {
            let policy =
                if is_first && !is_detached { ConflictPolicy::ReplaceFirstLine } else { ConflictPolicy::Reject };
            reassign_value(context, line, field, value, policy);
        }
    }

    /// Starts a set with the fields of its first line.
    #[inline]
    pub fn start_set(&mut self, context: &mut Context<'_>, species_line: &SpeciesLine<'_>) {
        self.open_empty_set(context, species_line.text);
        species_line.assign_fields(context);
    }

    #[inline]
    pub fn open_empty_set(&mut self, context: &mut Context<'_>, line: &str) {
        self.end_set(context);
        if !std::mem::replace(&mut self.has_team, true) {
            context.team_span = context.get_span(line);
        }
        self.is_at_set_limit = !context.try_add_set(context.get_span(line));
        self.is_set_open = true;
        self.is_in_threat_list = false;
        self.specified_fields = FieldMask::default();
        self.paragraph = Paragraph::Set;
    }

    #[inline]
    fn end_set(&mut self, context: &mut Context<'_>) {
        if !take(&mut self.is_set_open) {
            return;
        }
        let set = context.get_set();
        // Showdown compatibility: `Teams.import` gives a set with Frustration happiness 0.
        if !self.specified_fields.contains(SetField::Happiness) && set.has_move(moves::FRUSTRATION) {
            set.happiness = 0;
        }
        self.has_suspect_set |=
            set.species.get_id().is_none() || set.moves.first().is_none_or(|name| name.get_id().is_none());
        if let Some(span) = self.incomplete_signs_span.take()
            && set.nature.is_none()
        {
            let error = Diagnostic::error(
                codes::BAD_STAT,
                span,
                "the `+` and `-` signs on this line do not determine a nature",
            );
            context.report_diagnostic(
                error.with_hint("mark one stat with `+` and another with `-`, or add a nature line"),
            );
        }
        context.end_set();
    }

    /// Ends the team's last set, and runs the checks that need all of its sets.
    #[inline]
    pub fn end_sets(&mut self, context: &mut Context<'_>) {
        self.end_set(context);
        self.is_in_threat_list = false;
        if let Some(span) = self.foreign_label_span.take() {
            context.replace_diagnostics(UnsupportedInput::OtherLanguage.to_diagnostic(span));
        } else if take(&mut self.has_suspect_set) {
            check_suspect_sets(context);
        }
    }
}

/// Finds `Hidden Power [Ice]`, which is not in the index of exact names.
fn find_bracketed_hidden_power(name: &str, dex: &Dex) -> Option<MoveId> {
    let type_name = name.strip_circumfix("Hidden Power [", "]")?;
    if type_name.bytes().all(|byte| byte.is_ascii_alphabetic()) { dex.find_id(name) } else { None }
}
