//! The packed tables.

use std::{borrow::Cow, fmt};

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::{
    Flag, LearnSource, Learnset, LearnsetView, LineageEntry, ListRef, OptionalId, TextRef,
    column::{Column, ColumnVisitor},
    id::*,
    index::{self, Slot},
    language::Language,
    learnset::LearnSourceList,
    random::SetList,
    row::*,
    translation::Translations,
};

/// The three forms of a name.
#[derive(Clone, Copy, Debug, Default, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct NameForms {
    /// `Will-O-Wisp`
    pub display: TextRef,
    /// `WillOWisp`
    pub packed: TextRef,
    /// `willowisp`
    pub id: TextRef,
}

/// The row type of a table. Games share the rows that are equal in them.
pub trait Row: Copy + FromBytes + IntoBytes + Immutable + 'static {
    /// The type of ID that selects a row in a game.
    type Id: Id;
    /// The name of its data file, without `.json`.
    const FILE_STEM: &'static str;
    #[doc(hidden)]
    const TABLE_INDEX: usize;
    #[doc(hidden)]
    fn get_column(tables: &Tables) -> &[Self];
    #[doc(hidden)]
    fn get_column_mut(tables: &mut Tables) -> &mut Vec<Self>;
}

macro_rules! define_tables {
    ($($field:ident: $row:ident by $id:ty,)*) => {
        enum Table { $($row,)* Count }

        /// All the data of a set of games.
        #[derive(Clone, Default)]
        pub struct Tables {
            pub(crate) text: Cow<'static, str>,
            pub(crate) list_pool: Column<u16>,
            pub(crate) index: Column<Slot>,
            pub(crate) learn_source_lists: Column<LearnSourceList>,
            pub(crate) games: Column<GameRow>,
            pub(crate) set_lists: Column<SetList>,
            pub(crate) names: [Column<NameForms>; KIND_COUNT],
            pub(crate) translations: Translations,
            $(pub(crate) $field: Column<$row>,)*
        }

        impl Tables {
            pub(crate) fn visit_columns(&mut self, visitor: &mut impl ColumnVisitor) {
                visitor.visit_column(&mut self.games);
                for column in &mut self.names {
                    visitor.visit_column(column);
                }
                $(visitor.visit_column(&mut self.$field);)*
                self.translations.visit_columns(visitor);
                visitor.visit_column(&mut self.set_lists);
                visitor.visit_column(&mut self.index);
                visitor.visit_column(&mut self.learn_source_lists);
                visitor.visit_column(&mut self.list_pool);
            }
        }

        $(impl Row for $row {
            type Id = $id;
            const FILE_STEM: &'static str = stringify!($field);
            const TABLE_INDEX: usize = Table::$row as usize;

            #[inline]
            fn get_column(tables: &Tables) -> &[Self] {
                &tables.$field
            }

            fn get_column_mut(tables: &mut Tables) -> &mut Vec<Self> {
                tables.$field.to_mut()
            }
        })*
    };
}

define_tables! {
    species: Species by SpeciesId,
    moves: Move by MoveId,
    items: Item by ItemId,
    abilities: Ability by AbilityId,
    natures: Nature by NatureId,
    types: Type by TypeId,
    learnsets: Learnset by SpeciesId,
    rules: Rule by RuleId,
}

const TABLE_COUNT: usize = Table::Count as usize;

/// One game: which row of each table applies to each ID.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct GameRow {
    /// For each table, the row index of each ID, or 0 if the game does not have it.
    pub(crate) row_indexes: [ListRef<u16>; TABLE_COUNT],
    /// For each table, the indexes of its IDs in Showdown's order.
    pub(crate) ordered_ids: [ListRef<u16>; TABLE_COUNT],
    pub(crate) lineages: ListRef<ListRef<LineageEntry>>,
    /// The game that it inherits its data from.
    pub parent: OptionalId<GameId>,
    /// Its generation.
    pub generation: u8,
    /// Whether a Pokémon keeps the moves of its prevos.
    pub(crate) learns_from_prevos: Flag,
}

impl GameRow {
    /// A generation is stored in four bits, and as a bit of a `u16`.
    pub(crate) const MAX_GENERATION: u8 = 15;
}

impl Tables {
    /// Returns the string that `text` refers to.
    #[inline]
    pub fn get_text(&self, text: TextRef) -> &str {
        self.text.get(text.start.get() as usize..text.end.get() as usize).unwrap_or_default()
    }

    /// Returns all of the pack's text from the start of `text`, and the length of `text`.
    #[inline]
    pub fn get_text_suffix(&self, text: TextRef) -> (&[u8], usize) {
        let start = text.start.get() as usize;
        (self.text.as_bytes().get(start..).unwrap_or_default(), (text.end.get() as usize).wrapping_sub(start))
    }

    /// Returns the values that `list` refers to.
    #[inline]
    pub fn get_list<T: FromBytes + Immutable>(&self, list: ListRef<T>) -> &[T] {
        let cast_words = |words| <[T]>::ref_from_bytes_with_elems(<[u16]>::as_bytes(words), list.len()).ok();
        self.list_pool.get(list.get_pool_range()).and_then(cast_words).unwrap_or_default()
    }

    /// Returns the forms of the name of `id`.
    #[inline]
    pub fn get_name_forms<I: Id>(&self, id: I) -> NameForms {
        self.names[I::KIND].get(id.to_index()).copied().unwrap_or_default()
    }

    /// Returns the display name of `id`.
    #[inline]
    pub fn get_display_name<I: Id>(&self, id: I) -> &str {
        self.get_text(self.get_name_forms(id).display)
    }

    /// Returns the ID that has exactly `name` as one of its forms or as an alias.
    #[inline(always)]
    pub fn find_id<I: Id>(&self, name: &str) -> Option<I> {
        index::find_id_index(&self.index, &self.text, I::KIND, name).map(I::from_index)
    }

    /// Returns `true` if the pack has names in other languages.
    pub fn has_translations(&self) -> bool {
        !self.translations.is_empty()
    }

    /// Lists the names of `id` in `language`, starting with the one that is written.
    pub fn list_translated_names<I: Id>(&self, language: Language, id: I) -> impl Iterator<Item = &str> {
        self.translations.list_names(language, id)
    }

    /// Lists the IDs that have a name in `language` whose normalized form is `key`.
    pub fn list_translated_ids<I: Id>(&self, language: Language, key: &str) -> Vec<I> {
        self.translations.list_ids(language, key)
    }

    /// Lists every ID of type `I`.
    pub fn list_ids<I: Id>(&self) -> impl ExactSizeIterator<Item = I> + Clone + use<I> {
        (1..self.names[I::KIND].len()).map(|index| I::from_index(index as u16))
    }

    /// Returns the game `id`, if the pack has its data.
    pub fn get_game(&self, id: GameId) -> Option<&GameRow> {
        self.games.get(id.to_index()).filter(|game| game.generation > 0)
    }

    /// Returns the list of random sets `id`.
    #[inline]
    pub fn get_set_list(&self, id: SetListId) -> Option<&SetList> {
        self.set_lists.get(id.to_index())
    }

    /// Returns the row of `id` in `game`, if the game has it.
    #[inline]
    pub fn get_row<R: Row>(&self, game: &GameRow, id: R::Id) -> Option<&R> {
        let row_index = *self.list_pool.get(game.row_indexes[R::TABLE_INDEX].get_pool_index(id.to_index())?)?;
        let row = R::get_column(self).get(usize::from(row_index));
        if row_index == 0 { None } else { row }
    }

    /// Lists the IDs of `game` in Showdown's order, on which searches and random choices depend.
    pub fn list_ordered_ids<R: Row>(&self, game: &GameRow) -> impl Iterator<Item = R::Id> + use<'_, R> {
        self.get_list(game.ordered_ids[R::TABLE_INDEX]).iter().map(|&index| R::Id::from_index(index))
    }

    /// Returns each species whose learnset the species `id` can use in `game`, starting with its own.
    #[inline]
    pub fn get_lineage(&self, game: &GameRow, id: SpeciesId) -> &[LineageEntry] {
        self.get_list(game.lineages).get(id.to_index()).map_or(&[], |&lineage| self.get_list(lineage))
    }

    /// Returns the learnset of one entry of a lineage.
    #[inline]
    pub fn get_lineage_learnset(&self, entry: LineageEntry) -> Option<&Learnset> {
        self.learnsets.get(usize::from(entry.learnset_index))
    }

    /// Returns a view of `learnset` for looking up several moves.
    #[inline(always)]
    pub fn get_learnset_view(&self, learnset: &Learnset) -> LearnsetView<'_> {
        LearnsetView {
            blocks: self.get_list(learnset.moves.blocks),
            source_list_indexes: self.get_list(learnset.moves.source_list_indexes),
            source_lists: &self.learn_source_lists,
        }
    }

    /// Returns the sources of the move `id` in `learnset`, in Showdown's order.
    #[inline]
    pub fn get_learn_sources(&self, learnset: &Learnset, id: MoveId) -> &[LearnSource] {
        self.get_learnset_view(learnset).find_source_list(id).map_or(&[], |list| self.get_list(list.sources))
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Tables").finish_non_exhaustive()
    }
}
