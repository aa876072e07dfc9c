//! The sets that random teams are drawn from, and the lists of names that their generators use.

use serde_json::Value;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::{
    ByStat, FixedIvs, Flag, Gender, ListRef, OptionalEnum, OptionalId, TextRef,
    decode::{DecodeField, TableBuilder, define_row},
    error::DecodeResult,
    id::*,
};

/// A fixed value, or a list to sample from. Sampling from a list of one value still advances the RNG.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C, packed)]
pub struct Alternatives<T> {
    /// The values; empty if the field is not specified.
    pub values: ListRef<T>,
    pub(crate) sampling_flag: u16,
}

impl<T> Alternatives<T> {
    /// Returns `true` if choosing a value advances the RNG.
    #[inline]
    pub fn is_sampled(self) -> bool {
        self.sampling_flag != 0
    }
}

impl<F: DecodeField + IntoBytes + Immutable> DecodeField for Alternatives<F> {
    fn decode_field(value: &Value, builder: &mut impl TableBuilder) -> DecodeResult<Self> {
        if value.is_array() {
            return Ok(Self { values: builder.decode_value(value)?, sampling_flag: 1 });
        }
        let fixed_value: F = builder.decode_value(value)?;
        Ok(Self { values: builder.intern_list(&[fixed_value])?, sampling_flag: 0 })
    }
}

define_row! {
    /// A list of sets, a generator's lists of names, or both.
    SetList {
        /// Its species, or for Draft Factory its teams, in Showdown's order.
        pub entries: ListRef<SpeciesEntry>,
        /// The fingerprint of Showdown's logic, excluding the lists below.
        pub logic_fingerprint: TextRef = "logic",
        /// Moves that heal the user.
        pub recovery_moves: ListRef<MoveId> = "recovery",
        /// Attacks that Contrary turns into setup.
        pub contrary_moves: ListRef<MoveId> = "contrary",
        /// Moves that raise the user's stats.
        pub setup_moves: ListRef<MoveId> = "setup",
        /// Setup moves that raise Attack.
        pub physical_setup_moves: ListRef<MoveId> = "physicalSetup",
        /// Setup moves that raise Special Attack.
        pub special_setup_moves: ListRef<MoveId> = "specialSetup",
        /// Setup moves that raise both attacking stats.
        pub mixed_setup_moves: ListRef<MoveId> = "mixedSetup",
        /// Setup moves that raise only Speed.
        pub speed_setup_moves: ListRef<MoveId> = "speedSetup",
        /// Moves that change the turn order.
        pub speed_control_moves: ListRef<MoveId> = "speedControl",
        /// Entry hazards.
        pub hazard_moves: ListRef<MoveId> = "hazards",
        /// Protect and its variants.
        pub protect_moves: ListRef<MoveId> = "protection",
        /// Moves that switch the user out.
        pub pivot_moves: ListRef<MoveId> = "pivots",
        /// Attacks that hit every opponent.
        pub spread_moves: ListRef<MoveId> = "spread",
        /// Moves that burn, paralyse, poison or put to sleep.
        pub status_inflicting_moves: ListRef<MoveId> = "inflictStatus",
        /// Attacks that do not count as a set's STAB move.
        pub no_stab_moves: ListRef<MoveId> = "noStab",
        /// Pairs of moves of which a set has both or neither.
        pub move_pairs: ListRef<[MoveId; 2]> = "partners",
        /// Pairs of lists: a set with a move from one list gets no move from the other.
        pub incompatible_moves: ListRef<[ListRef<MoveId>; 2]> = "clashes",
        /// Additional incompatible moves in doubles.
        pub doubles_incompatible_moves: ListRef<[ListRef<MoveId>; 2]> = "doublesClashes",
        /// Pairs of lists: a team with a species from one list gets no species from the other.
        pub incompatible_species: ListRef<[ListRef<SpeciesId>; 2]> = "rivals",
        /// Species whose STAB move may be a priority move.
        pub priority_users: ListRef<SpeciesId> = "priorityUsers",
        /// Species that are never a team's lead.
        pub no_lead_species: ListRef<SpeciesId> = "neverLead",
        /// Tera Blast users that get Leftovers instead of Life Orb.
        pub defensive_tera_blast_users: ListRef<SpeciesId> = "defensiveTeraBlast",
    }
}

define_row! {
    /// The entry of one species in a set list.
    SpeciesEntry {
        /// The species.
        pub species: SpeciesId,
        /// The formes that it may appear in.
        pub formes: Alternatives<SpeciesId> = "formes",
        /// The roles that it can have.
        pub roles: ListRef<Role> = "roles",
        /// Its set templates.
        pub sets: ListRef<SetTemplate> = "sets",
        /// Its moves, where it has no roles.
        pub moves: ListRef<MoveId> = "moves",
        /// In generation 1, moves that half its sets have together.
        pub combo_moves: ListRef<MoveId> = "combo",
        /// In generation 1, moves of which it gets one.
        pub exclusive_moves: ListRef<MoveId> = "exclusive",
        /// In generation 1, moves that it gets if it has a free move slot.
        pub essential_moves: ListRef<MoveId> = "essential",
        /// Its level.
        pub level: u16 = "level",
        /// Its sampling weight.
        pub weight: u16 = "weight",
        /// All its sets Mega Evolve.
        pub is_mega_only: Flag = "megaOnly",
        /// It can be sampled, but is never added to a team.
        pub is_excluded: Flag = "withheld",
    }
}

define_row! {
    /// A role of a species, with its candidate moves, abilities and types.
    Role {
        /// The role's name.
        pub id: RoleId = "role",
        /// Its movepool.
        pub moves: ListRef<MoveId> = "moves",
        /// Its abilities.
        pub abilities: ListRef<AbilityId> = "abilities",
        /// Its Tera types, or before generation 9 the types that it should attack with.
        pub types: ListRef<TypeId> = "types",
    }
}

define_row! {
    /// A predefined set, whose fields can have alternatives.
    SetTemplate {
        /// Its forme, where the set names one.
        pub species: OptionalId<SpeciesId> = "species",
        /// Its nickname.
        pub nickname: TextRef = "nickname",
        /// Its item.
        pub item: Alternatives<OptionalId<ItemId>> = "item",
        /// Its ability.
        pub ability: Alternatives<AbilityId> = "ability",
        /// Each move slot.
        pub moves: ListRef<Alternatives<MoveId>> = "moves",
        /// Its nature.
        pub nature: Alternatives<NatureId> = "nature",
        /// Its Tera type.
        pub tera_type: Alternatives<TypeId> = "teraType",
        /// Its sampling weight among the species' sets.
        pub weight: u16 = "weight",
        /// Its EVs.
        pub evs: ByStat<u8> = "evs",
        /// The IVs that it specifies.
        pub ivs: FixedIvs = "ivs",
        /// Its gender, if it specifies one.
        pub gender: OptionalEnum<Gender> = "gender",
        /// Its level, or 0.
        pub level: u8 = "level",
        /// 255 minus its happiness.
        pub happiness_deficit: u8 = "unhappiness",
        /// It is always shiny.
        pub is_shiny: Flag = "shiny",
        /// It can Gigantamax.
        pub can_gigantamax: Flag = "gigantamax",
        /// It needs the team's one Terastallization.
        pub requires_tera: Flag = "wantsTera",
    }
}
