//! Lists the edits to try when the validator suggests none that resolves a problem.

use dexsmith_dex::{Ability, Gender, Item, Move, Nature, Type};
use dexsmith_legality::{Problem, SetEdit};
use dexsmith_team::{AbilitySlot, Name, Set, SetField};

use super::state::TeamSearch;
use crate::proposal::{compute_level, rank_similar_moves};

/// The number of replacements to try for a set's only move, if the problem is about another field.
const MAX_UNRELATED_MOVE_COUNT: usize = 8;

/// Returns `true` if the input specified no ability for `set`.
pub fn has_blank_ability(set: &Set) -> bool {
    set.ability.is_none() || set.source.ability_slot == Some(AbilitySlot::Blank)
}

/// Lists the fields to edit for `problem`: its own field, then the others from least to most important.
pub fn list_fields(problem: &Problem, set: &Set) -> Vec<SetField> {
    use SetField::*;
    let mut fields = Vec::new();
    if has_blank_ability(set) {
        fields.push(Ability);
    }
    let move_fields = (0..set.moves.len().max(1)).rev().map(Move);
    let minor_fields = [Ball, Nickname, Gender, Shiny, Gigantamax, HiddenPower, TeraType, Ability, Item, Level, Ivs];
    for field in problem.field.into_iter().chain(minor_fields).chain(move_fields) {
        if !fields.contains(&field) {
            fields.push(field);
        }
    }
    fields
}

impl TeamSearch<'_> {
    /// Lists values for `field` of the set at `slot`, best first. The field of `problem` gets a longer list.
    ///
    /// A move or an item is only removed. It is replaced when the set has no problem left.
    pub(super) fn list_candidates(&mut self, slot: usize, field: SetField, problem: &Problem) -> Vec<SetEdit> {
        let context = self.context;
        let game = &context.game;
        let set = &self.team.sets[slot];
        let is_problem_field = problem.field == Some(field);
        let mut edits = match field {
            SetField::Move(index) if set.moves.len() > 1 => vec![SetEdit::RemoveMove(index)],
            SetField::Move(_) => {
                let max_count = if is_problem_field { usize::MAX } else { MAX_UNRELATED_MOVE_COUNT };
                self.list_only_move_candidates(slot, max_count)
            }
            SetField::Item if set.item.is_some() || !is_problem_field => vec![SetEdit::Item(None)],
            SetField::Item | SetField::Ability | SetField::Evs => match self.create_proposal(slot) {
                Some(proposal) => self.rank_values(&proposal, slot, field),
                None => Vec::new(),
            },
            SetField::Level => {
                let limits = &context.limits;
                let levels = [compute_level(limits, context.team_size), limits.max_level, limits.min_level];
                levels.map(SetEdit::Level).into()
            }
            SetField::Gender if is_problem_field => {
                [None, Some(Gender::Male), Some(Gender::Female)].map(SetEdit::Gender).into()
            }
            SetField::Shiny if is_problem_field => vec![SetEdit::Shiny(!set.shiny)],
            SetField::Nature => self.list_nature_candidates(slot),
            SetField::Species => Vec::new(),
            _ => vec![SetEdit::from_field(&Set::new(set.species.clone()), field)],
        };
        match field {
            _ if !is_problem_field => {}
            SetField::Item if self.team.sets[slot].item.is_none() => {
                edits.extend(game.list_rows::<Item>().map(|item| SetEdit::Item(Some(item.id.into()))));
            }
            SetField::Ability if !context.requires_species_ability => {
                let mut abilities: Vec<_> = game.list_rows::<Ability>().collect();
                abilities.sort_by_key(|ability| (ability.nonstandard.is_some(), -i16::from(ability.rating)));
                edits.extend(abilities.into_iter().map(|ability| SetEdit::Ability(Some(ability.id.into()))));
            }
            SetField::TeraType => {
                edits.extend(game.list_rows::<Type>().map(|type_data| SetEdit::TeraType(Some(type_data.id.into()))));
            }
            _ => {}
        }
        edits
    }

    /// A set must keep one move, so its only move is replaced instead of removed.
    fn list_only_move_candidates(&mut self, slot: usize, max_count: usize) -> Vec<SetEdit> {
        let Some(proposal) = self.create_proposal(slot) else { return Vec::new() };
        let game = &self.context.game;
        let set = &self.team.sets[slot];
        let old_move = set.moves.first().and_then(|name| game.get_row::<Move>(name.get_id()?));
        let similar_moves = rank_similar_moves(old_move, set, proposal.move_pool, game).take(max_count);
        if set.moves.is_empty() {
            let move_ids = proposal.rank_moves(set, &mut self.rng).into_iter().chain(similar_moves);
            return move_ids.map(|id| SetEdit::InsertMove(0, id.into())).collect();
        }
        similar_moves.map(|id| SetEdit::ReplaceMove(0, id.into())).collect()
    }

    /// Lists the natures that raise the same stat first.
    fn list_nature_candidates(&self, slot: usize) -> Vec<SetEdit> {
        let game = &self.context.game;
        let old_nature = self.team.sets[slot].nature.as_ref().and_then(Name::get_id);
        let old_stat = old_nature.and_then(|id| game.get_row::<Nature>(id)?.increased_stat.to_option());
        let mut natures: Vec<_> = game.list_rows::<Nature>().collect();
        natures.sort_by_key(|nature| nature.increased_stat.to_option() != old_stat);
        natures.into_iter().map(|nature| SetEdit::Nature(Some(nature.id.into()))).collect()
    }
}
