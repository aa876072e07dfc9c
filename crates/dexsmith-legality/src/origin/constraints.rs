//! Everything that is known about a set's origin.

use dexsmith_dex::{Learnset, MoveId, Species, SpeciesId, species};
use dexsmith_team::SetField;

use super::{
    go::GoConstraints,
    origin_set::{MoveList, OriginSet},
    specific_origin::Origin,
    stages::EvolutionStages,
};
use crate::{context::ValidationContext, resolved_set::ResolvedSet};

/// Showdown's `setSources`.
#[derive(Clone)]
pub(crate) struct OriginConstraints {
    pub origins: OriginSet,
    /// `sourcesAfter`: the earliest generation that the Pokémon can come from.
    pub min_generation: u8,
    /// `isHidden`
    pub has_hidden_ability: bool,
    /// Breeding cannot pass on its ability.
    pub has_unbreedable_ability: bool,
    pub go: GoConstraints,
    /// `babyOnly`: a prevo that it must have been, to learn one of its moves.
    pub required_prevo: Option<SpeciesId>,
    /// `learnsetDomain`
    pub evolution_stages: Option<EvolutionStages>,
    /// `restrictiveMoves`: the moves that have narrowed `origins`.
    pub(super) restrictive_moves: MoveList,
    /// `sketchMove`: the one move that a single Sketch has copied.
    pub(super) sketched_move: Option<MoveId>,
    /// `hm`: the one of Defog and Whirlpool that is transferred from generation 4.
    pub(super) transferred_hm: Option<MoveId>,
}

impl OriginConstraints {
    /// Allows every origin that the format allows for `species`. Showdown's `allSources`.
    #[inline]
    pub fn new(context: &ValidationContext, species: &Species) -> Self {
        // No transfer exists from generation 2 to generation 3.
        let min_transfer_generation = if context.generation >= 3 { 3 } else { 1 };
        Self {
            origins: OriginSet::from_max_generation(context.max_source_generation),
            min_generation: context.limits.min_source_generation.max(min_transfer_generation).max(species.generation),
            has_hidden_ability: false,
            has_unbreedable_ability: false,
            go: GoConstraints::default(),
            required_prevo: None,
            evolution_stages: None,
            restrictive_moves: MoveList::new(),
            sketched_move: None,
            transferred_hm: None,
        }
    }

    /// Max Soup does not affect Melmetal, so one that can Gigantamax must be the Pokémon HOME event.
    #[inline]
    pub fn apply_melmetal_event(&mut self, context: &ValidationContext, set: &ResolvedSet<'_>) {
        if set.is_gigantamax
            && set.species.id == species::MELMETAL
            && context.game.get_row::<Learnset>(species::MELMETAL).is_some_and(|learnset| !learnset.events.is_empty())
        {
            self.origins.max_unrestricted_generation = 0;
            self.origins.specific_origins.push(Origin::from_event(8, 0, species::MELMETAL));
        }
    }

    /// Returns the field to report for a conflict among the moves: the last move that narrowed the origins.
    pub fn get_conflict_field(&self, set: &ResolvedSet<'_>) -> SetField {
        let move_slot = set.moves.iter().find(|move_slot| Some(&move_slot.data.id) == self.restrictive_moves.last());
        move_slot.map_or(SetField::Species, |move_slot| move_slot.get_field())
    }
}
