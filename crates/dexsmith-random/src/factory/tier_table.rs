//! The species and sets of one tier, with the properties that team constraints need precomputed.

use std::sync::OnceLock;

use bitflags::bitflags;
use dexsmith_dex::{
    Dex, Id, MoveId, Species,
    random::{Alternatives, SetTemplate, SpeciesEntry},
};

use super::config::{MoveRules, TierConfig};
use crate::{settings::Settings, type_chart::Matchups};

/// Tier names in ascending order. A ban list has the rank of the tier above it.
const TIER_RANKS: [&[&str]; 6] =
    [&["PU"], &["PUBL", "NU"], &["NUBL", "RU"], &["RUBL", "UU"], &["UUBL", "OU"], &["Uber"]];

bitflags! {
    /// A set of the move groups in [`MoveRules`], with one bit for each group.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct MoveGroupMask: u16 {
        const LIMITED = 0x00ff;
        const REQUIRED = 0xff00;
    }
}

/// Maps each move to its groups.
pub struct MoveGroupTable {
    groups_by_move: Vec<MoveGroupMask>,
}

impl MoveGroupTable {
    pub fn new(rules: &MoveRules, dex: &Dex) -> Self {
        let mut groups_by_move = vec![MoveGroupMask::empty(); dex.list_ids::<MoveId>().len() + 1];
        let first_required_bit = MoveGroupMask::REQUIRED.bits().trailing_zeros();
        for (bit, group) in (0..).zip(rules.limited_groups).chain((first_required_bit..).zip(rules.required_groups)) {
            for move_id in *group {
                groups_by_move[move_id.to_index()] |= MoveGroupMask::from_bits_retain(1 << bit);
            }
        }
        Self { groups_by_move }
    }

    #[inline]
    pub fn get_groups(&self, move_id: MoveId) -> MoveGroupMask {
        self.groups_by_move.get(move_id.to_index()).copied().unwrap_or_default()
    }
}

pub struct TierTable {
    pub candidates: Vec<SpeciesCandidate>,
    /// The reciprocal of each candidate's weight.
    pub inverse_weights: Vec<f64>,
}

pub struct SpeciesCandidate {
    pub entry: SpeciesEntry,
    pub species: Species,
    pub matchups: Matchups,
    pub is_above_tier_limit: bool,
    set_candidates: OnceLock<Box<[SetCandidate]>>,
}

pub struct SetCandidate {
    pub template: SetTemplate,
    pub move_slots: Box<[MoveSlot]>,
}

/// The alternatives for one move of a set.
pub struct MoveSlot {
    pub alternatives: Box<[MoveCandidate]>,
    /// Whether selecting an alternative advances the RNG.
    pub is_sampled: bool,
    /// The union of the alternatives' groups.
    pub groups: MoveGroupMask,
}

#[derive(Clone, Copy)]
pub struct MoveCandidate {
    pub id: MoveId,
    pub groups: MoveGroupMask,
}

impl TierTable {
    pub fn new(tier: &TierConfig, settings: &Settings) -> Self {
        let dex = settings.get_dex();
        let find_rank = |tier_name| TIER_RANKS.iter().position(|names| names.contains(&tier_name));
        let max_rank = tier.max_species_tier.and_then(find_rank);
        let create_candidate = |&entry: &SpeciesEntry| {
            let species = *settings.game.get_species(entry.species)?;
            let is_above_tier_limit = max_rank.is_some()
                && species.tier.to_option().and_then(|tier_id| find_rank(dex.get_name(tier_id))) > max_rank;
            let matchups = settings.type_chart.get_species_matchups(&species);
            Some(SpeciesCandidate { entry, species, matchups, is_above_tier_limit, set_candidates: OnceLock::new() })
        };
        let entries = dex.get_set_list(tier.set_list).map_or(&[][..], |set_list| dex.get_list(set_list.entries));
        let candidates: Vec<_> = entries.iter().filter_map(create_candidate).collect();
        let inverse_weights = candidates.iter().map(|candidate| 1.0 / f64::from(candidate.entry.weight)).collect();
        Self { candidates, inverse_weights }
    }
}

impl SpeciesCandidate {
    #[inline]
    pub fn get_set_candidates(&self, move_groups: &MoveGroupTable, dex: &Dex) -> &[SetCandidate] {
        let create_slot = |slot: &Alternatives<MoveId>| {
            let create_move = |&id: &MoveId| MoveCandidate { id, groups: move_groups.get_groups(id) };
            let alternatives: Box<[_]> = dex.get_list(slot.values).iter().map(create_move).collect();
            let groups = alternatives.iter().map(|alternative| alternative.groups).collect();
            MoveSlot { alternatives, is_sampled: slot.is_sampled(), groups }
        };
        let create_set = |&template: &SetTemplate| SetCandidate {
            template,
            move_slots: dex.get_list(template.moves).iter().map(create_slot).collect(),
        };
        self.set_candidates.get_or_init(|| dex.get_list(self.entry.sets).iter().map(create_set).collect())
    }
}
