//! The data of one game.

use std::fmt;

use dexsmith_pack::GameRow;

use crate::{Dex, GameId, Item, LearnSource, Learnset, LearnsetView, LineageEntry, MoveId, Row, Species, SpeciesId};

/// One game of a [`Dex`], such as generation 4 or Champions. It is displayed as Showdown's name for it: `gen4`.
#[derive(Clone, Debug)]
pub struct Game {
    source_dex: Dex,
    game_id: GameId,
    row: GameRow,
}

impl Dex {
    /// Returns the game `game_id`, if this dex has its data.
    pub fn get_game(&self, game_id: GameId) -> Option<Game> {
        self.get_tables().get_game(game_id).map(|&row| Game { source_dex: self.clone(), game_id, row })
    }
}

impl Game {
    /// Returns the dex that the game belongs to.
    #[inline]
    pub fn get_dex(&self) -> &Dex {
        &self.source_dex
    }

    /// Returns the game's ID.
    #[inline]
    pub fn get_id(&self) -> GameId {
        self.game_id
    }

    /// Returns the game's generation.
    #[inline]
    pub fn get_generation(&self) -> u8 {
        self.row.generation
    }

    /// Returns `true` if this game is `base_id`, or a variant of it in the same generation.
    pub fn is_based_on(&self, base_id: GameId) -> bool {
        let parent = self.row.parent.to_option().and_then(|parent_id| self.source_dex.get_game(parent_id));
        self.game_id == base_id
            || parent
                .is_some_and(|parent| parent.get_generation() == self.get_generation() && parent.is_based_on(base_id))
    }

    /// Returns the row of `id`. Entries from later games also have a row, which is marked as nonstandard.
    #[inline]
    pub fn get_row<R: Row>(&self, id: R::Id) -> Option<&R> {
        self.source_dex.get_tables().get_row(&self.row, id)
    }

    /// Returns the row of the species `id`.
    #[inline]
    pub fn get_species(&self, id: SpeciesId) -> Option<&Species> {
        self.get_row(id)
    }

    /// Returns the species that `species` evolves from.
    #[inline]
    pub fn get_prevo(&self, species: &Species) -> Option<&Species> {
        self.get_species(species.prevo.to_option()?)
    }

    /// Returns the forme that `species_id` Mega Evolves into when it holds `item`.
    #[inline]
    pub fn find_mega_forme(&self, species_id: SpeciesId, item: &Item) -> Option<&Species> {
        self.get_species(
            self.source_dex.get_list(item.mega_evolutions).iter().find(|pair| { pair.key } == species_id)?.value,
        )
    }

    /// Lists the rows of a table in Showdown's order.
    pub fn list_rows<R: Row>(&self) -> impl Iterator<Item = &R> {
        self.source_dex.get_tables().list_ordered_ids::<R>(&self.row).filter_map(|id| self.get_row(id))
    }

    /// Lists each learnset that the species `id` can use: its own, then those of its other formes and its prevos.
    #[inline]
    pub fn list_lineage(&self, id: SpeciesId) -> impl DoubleEndedIterator<Item = (LineageEntry, &Learnset)> {
        let tables = self.source_dex.get_tables();
        tables.get_lineage(&self.row, id).iter().filter_map(|&entry| Some((entry, tables.get_lineage_learnset(entry)?)))
    }

    /// Returns a view of `learnset` for checking several moves quickly.
    #[inline]
    pub fn get_learnset_view(&self, learnset: &Learnset) -> LearnsetView<'_> {
        self.source_dex.get_tables().get_learnset_view(learnset)
    }

    /// Returns the sources of the move `id` in `learnset`, from all generations.
    #[inline]
    pub fn get_learn_sources(&self, learnset: &Learnset, id: MoveId) -> &[LearnSource] {
        self.source_dex.get_tables().get_learn_sources(learnset, id)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.source_dex.get_name(self.game_id))
    }
}
