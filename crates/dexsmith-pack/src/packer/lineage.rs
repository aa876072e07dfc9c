//! Computes, for each species of a game, the species whose learnsets it can use.

use std::iter::successors;

use super::interner::Interner;
use crate::{
    GameRow, Id, Learnset, LineageEntry, ListRef, Row, Species, SpeciesId, Tables,
    decode::TableBuilder,
    error::{DecodeError, DecodeErrorKind, DecodeResult},
};

/// Far above any real chain of prevos or formes. Code that follows prevos relies on there being no cycle.
const MAX_CHAIN_LENGTH: usize = 64;

/// Returns the lineage of each species ID in `game`.
pub(super) fn build_lineages(interner: &mut Interner, game: &GameRow) -> DecodeResult<ListRef<ListRef<LineageEntry>>> {
    let tables = &interner.tables;
    let resolver = LineageResolver { tables, game, kyurem_id: tables.find_id("Kyurem") };
    let mut lineages = vec![Vec::new()];
    for id in tables.list_ids::<SpeciesId>() {
        let species = resolver.get_species(id);
        if successors(species, |species| resolver.get_prevo(species)).nth(MAX_CHAIN_LENGTH).is_some() {
            return Err(DecodeError::from(DecodeErrorKind::PrevoCycle).with_entry(tables.get_display_name(id)));
        }
        lineages.push(species.map(|species| resolver.build_lineage(species)).unwrap_or_default());
    }
    let lists = lineages.iter().map(|lineage| interner.intern_list(lineage)).collect::<DecodeResult<Vec<_>>>()?;
    interner.intern_list(&lists)
}

struct LineageResolver<'a> {
    tables: &'a Tables,
    game: &'a GameRow,
    kyurem_id: Option<SpeciesId>,
}

impl<'a> LineageResolver<'a> {
    fn get_species(&self, id: SpeciesId) -> Option<&'a Species> {
        self.tables.get_row(self.game, id)
    }

    fn get_prevo(&self, species: &Species) -> Option<&'a Species> {
        self.get_species(species.prevo.to_option()?)
    }

    fn has_move_list(&self, species: &Species) -> bool {
        self.tables.get_row::<Learnset>(self.game, species.id).is_some_and(|learnset| learnset.has_move_list.is_set())
    }

    /// Returns the forme whose learnset is used if `species` has none.
    fn find_fallback_forme(&self, species: &Species) -> Option<&'a Species> {
        self.get_species(species.changes_from.to_option().unwrap_or(species.base_species))
            .filter(|forme| forme.id != species.id)
    }

    /// Returns the prevo or forme that an individual Pokémon of `species` can have been before.
    ///
    /// Showdown compatibility: this gives the result of `learnsetParent`.
    fn find_previous_stage(&self, species: &Species) -> Option<&'a Species> {
        if species.forme.is_some() && !self.has_move_list(species) {
            self.find_fallback_forme(species)
        } else if let Some(prevo) = self.get_prevo(species) {
            // Generation 1 can trade with generation 2, which introduced baby Pokémon.
            let is_obtainable = prevo.generation <= self.game.generation.max(2);
            (is_obtainable && self.game.learns_from_prevos.is_set()).then_some(prevo)
        } else if Some(species.base_species) == self.kyurem_id {
            // Fusing Kyurem replaces its moves.
            None
        } else {
            self.get_species(species.changes_from.to_option()?)
        }
    }

    /// For a forme with no prevo, returns the first stage of its base species, whose egg moves it can share.
    fn find_base_first_stage(&self, species: &Species) -> Option<&'a Species> {
        if species.prevo.is_some() {
            return None;
        }
        let base_prevo = self.get_prevo(self.get_species(species.base_species)?);
        successors(base_prevo, |stage| self.get_prevo(stage)).take(MAX_CHAIN_LENGTH).last()
    }

    /// Showdown compatibility: this is the order in which `getFullLearnset` visits species.
    fn find_next_species(&self, species: &Species) -> Option<&'a Species> {
        if self.has_move_list(species) {
            return self.find_previous_stage(species).or_else(|| self.find_base_first_stage(species));
        }
        let fallback_forme = self.find_fallback_forme(species);
        if fallback_forme.is_some() || species.nonstandard.is_some() {
            return fallback_forme;
        }
        self.get_prevo(species).filter(|prevo| self.has_move_list(prevo))
    }

    fn build_lineage(&self, learner: &'a Species) -> Vec<LineageEntry> {
        let stages: Vec<_> =
            successors(Some(learner), |stage| self.find_previous_stage(stage)).take(MAX_CHAIN_LENGTH).collect();
        let learnset_indexes = self.tables.get_list(self.game.row_indexes[Learnset::TABLE_INDEX]);
        let mut lineage: Vec<LineageEntry> = Vec::new();
        for species in successors(Some(learner), |species| self.find_next_species(species)).take(MAX_CHAIN_LENGTH) {
            if self.has_move_list(species)
                && lineage.iter().all(|entry| entry.species != species.id)
                && let Some(&learnset_index) = learnset_indexes.get(species.id.to_index())
            {
                let is_prevo = species.base_species != learner.base_species;
                let is_own_stage = stages.iter().any(|stage| stage.id == species.id);
                lineage.push(LineageEntry {
                    species: species.id,
                    learnset_index,
                    is_prevo: is_prevo.into(),
                    has_only_egg_moves: (is_prevo && !is_own_stage).into(),
                });
            }
        }
        lineage
    }
}
