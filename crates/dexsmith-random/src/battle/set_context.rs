//! The properties of a set that its species and role determine.

use dexsmith_dex::{
    AbilityId, Dex, IdSet, ListRef, Move, MoveId, RoleId, Species, SpeciesId, Stat, TypeId, abilities, moves,
    random::SetList, species, types,
};

use super::move_mask::{MAX_POOL_SIZE, MoveIndexList, MoveMask};
use crate::{
    settings::Settings,
    species_properties::{has_type, list_types},
    type_chart::Matchups,
};

/// The abilities that convert Normal moves to another type.
const TYPE_CONVERTING_ABILITIES: [(AbilityId, TypeId); 4] = [
    (abilities::AERILATE, types::FLYING),
    (abilities::GALVANIZE, types::ELECTRIC),
    (abilities::PIXILATE, types::FAIRY),
    (abilities::REFRIGERATE, types::ICE),
];

/// One move of the move pool.
pub struct PoolMove<'a> {
    pub data: &'a Move,
    /// The move that conditions count it as. It differs from `data` only for Nature Power.
    pub effective_data: &'a Move,
    /// Its type when this species uses it.
    pub effective_type: TypeId,
}

/// Subsets of the move pool whose definition depends on the move selection algorithm.
#[derive(Clone, Copy, Default)]
pub struct MoveCategoryMasks {
    /// The attacks that count as coverage of their type.
    pub coverage: MoveMask,
    pub stab: MoveMask,
    pub priority: MoveMask,
}

pub struct SetContext<'a> {
    pub settings: &'a Settings,
    pub species: &'a Species,
    pub matchups: Matchups,
    pub is_doubles: bool,
    /// Whether the policy selects moves by role. Otherwise `role` is the default ID.
    pub has_roles: bool,
    pub role: RoleId,
    /// The abilities that the set can be assigned.
    pub candidate_abilities: &'a [AbilityId],
    /// The abilities that it can have in battle. They differ from `candidate_abilities` for a Mega Evolution.
    pub battle_abilities: &'a [AbilityId],
    /// The Tera type, or the types that the set should have attacks of.
    pub preferred_types: &'a [TypeId],
    /// The lists of moves and species that belong to this generator.
    pub generator_lists: &'a SetList,
    /// The lists by which selected moves are counted.
    pub counting_lists: &'a SetList,
    pub pool_moves: Vec<PoolMove<'a>>,
    /// The IDs of `pool_moves`, as an array for vectorized search and as a set.
    pub move_ids: [MoveId; MAX_POOL_SIZE],
    pub move_id_set: IdSet<MoveId>,
    pub category_masks: MoveCategoryMasks,
}

impl<'a> SetContext<'a> {
    pub fn load_move_pool(&mut self, move_ids: &[MoveId]) {
        let game = &self.settings.game;
        for data in move_ids.iter().filter_map(|&move_id| game.get_row::<Move>(move_id)).take(MAX_POOL_SIZE) {
            let effective_data = if data.id == moves::NATURE_POWER { self.find_nature_power_move() } else { None };
            let effective_data = effective_data.unwrap_or(data);
            self.move_ids[self.pool_moves.len()] = data.id;
            self.move_id_set.insert(data.id);
            let effective_type = self.get_effective_type(effective_data);
            self.pool_moves.push(PoolMove { data, effective_data, effective_type });
        }
    }

    /// Returns the move that Nature Power calls, if this generator accounts for it.
    fn find_nature_power_move(&self) -> Option<&'a Move> {
        let game = &self.settings.game;
        match game.get_generation() {
            5 => game.get_row(moves::EARTHQUAKE),
            6.. if self.has_roles => game.get_row(moves::TRI_ATTACK),
            _ => None,
        }
    }

    fn get_effective_type(&self, move_data: &Move) -> TypeId {
        let changed_type = match move_data.id {
            moves::TERA_BLAST => self.preferred_types.first().copied(),
            moves::JUDGMENT | moves::MULTI_ATTACK | moves::REVELATION_DANCE => list_types(self.species).next(),
            moves::RAGING_BULL | moves::IVY_CUDGEL if self.has_base_species(&[species::TAUROS, species::OGERPON]) => {
                list_types(self.species).last()
            }
            _ if self.has_roles && move_data.move_type == types::NORMAL => self.find_converted_normal_type(),
            _ => None,
        };
        changed_type.unwrap_or(move_data.move_type)
    }

    /// Returns the type that one of the battle abilities converts Normal moves to.
    pub fn find_converted_normal_type(&self) -> Option<TypeId> {
        let conversion =
            TYPE_CONVERTING_ABILITIES.iter().find(|(ability_id, _)| self.battle_abilities.contains(ability_id));
        conversion.map(|&(_, type_id)| type_id)
    }

    pub fn get_dex(&self) -> &'a Dex {
        self.settings.get_dex()
    }

    pub fn select_all(&self) -> MoveMask {
        MoveIndexList::from_pool_size(self.pool_moves.len()).mask
    }

    pub fn select_where(&self, predicate: impl Fn(&PoolMove<'_>) -> bool) -> MoveMask {
        MoveMask::from_bools(self.pool_moves.iter().map(predicate))
    }

    #[inline]
    fn select_id(&self, move_id: MoveId) -> MoveMask {
        if !self.move_id_set.contains(move_id) {
            return MoveMask::empty();
        }
        MoveMask::from_bools(self.move_ids.iter().map(|&pool_move_id| pool_move_id == move_id))
    }

    pub fn select_ids(&self, move_ids: &[MoveId]) -> MoveMask {
        move_ids.iter().map(|&move_id| self.select_id(move_id)).collect()
    }

    pub fn select_list(&self, list: ListRef<MoveId>) -> MoveMask {
        self.select_ids(self.get_dex().get_list(list))
    }

    /// Returns the indexes of the `move_ids` that are in the move pool, in the order of `move_ids`.
    pub fn list_move_indexes(&self, move_ids: &[MoveId]) -> MoveIndexList {
        move_ids.iter().filter_map(|&move_id| self.select_id(move_id).get_lowest_index()).collect()
    }

    pub fn select_type(&self, type_id: TypeId) -> MoveMask {
        self.select_where(|pool_move| pool_move.effective_type == type_id)
    }

    /// Selects the attacks that count as coverage of `type_id`.
    pub fn select_coverage(&self, type_id: TypeId) -> MoveMask {
        self.select_type(type_id) & self.category_masks.coverage
    }

    pub fn has_type(&self, type_id: TypeId) -> bool {
        has_type(self.species, type_id)
    }

    pub fn has_base_species(&self, species_ids: &[SpeciesId]) -> bool {
        species_ids.contains(&self.species.base_species)
    }

    pub fn get_base_stat(&self, stat: Stat) -> u16 {
        self.species.base_stats[stat]
    }

    /// Returns the sum of base HP, Defense and Special Defense.
    pub fn get_total_bulk(&self) -> u16 {
        self.get_physical_bulk().saturating_add(self.get_base_stat(Stat::SpD))
    }

    /// Returns the sum of base HP and Defense.
    pub fn get_physical_bulk(&self) -> u16 {
        self.get_base_stat(Stat::Hp).saturating_add(self.get_base_stat(Stat::Def))
    }

    /// Returns `true` if the species' main attack may be a priority move.
    pub fn is_priority_user(&self) -> bool {
        self.get_dex().get_list(self.generator_lists.priority_users).contains(&self.species.id)
    }
}
