//! Let's Go Random Battle, which limits only types and type combinations.

use dexsmith_team::Set;
use smallvec::SmallVec;

use super::{
    policy::lets_go::LETS_GO, species_candidate::SpeciesCandidate, species_table::SpeciesTable, state_flags::Flags,
};
use crate::{
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm, check_team_size},
    rng::Rng,
    settings::Settings,
    type_chart::{TypeCounter, TypeMask},
};

const MAX_PER_TYPE: usize = 2;

pub struct LetsGoBattle {
    species_table: SpeciesTable,
    candidate_indexes: Vec<u16>,
}

impl LetsGoBattle {
    pub fn new(settings: &Settings) -> Option<Self> {
        let species_table = SpeciesTable::new(&LETS_GO, settings)?;
        let allowed_types =
            settings.forced_type.map_or(TypeMask::all(), |type_id| settings.type_chart.get_mask(type_id));
        let candidate_indexes = (0..)
            .zip(&species_table.candidates)
            .filter(|(_, candidate)| candidate.matchups.types.intersects(allowed_types))
            .map(|(index, _)| index)
            .collect();
        Some(Self { species_table, candidate_indexes })
    }
}

impl TeamAlgorithm for LetsGoBattle {
    fn generate_team(
        &self,
        settings: &Settings,
        _history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let mut pool = self.candidate_indexes.clone();
        let mut type_counts = TypeCounter::new(MAX_PER_TYPE);
        let mut team_flags = Flags::empty();
        let mut members = SmallVec::<&SpeciesCandidate, 8>::new();
        while sets.len() < settings.team_size
            && let Some(index) = rng.remove_random_element(&mut pool)
        {
            let candidate = &self.species_table.candidates[usize::from(index)];
            let types = candidate.matchups.types;
            if members.iter().any(|member| member.base_species_id == candidate.base_species_id) {
                continue;
            }
            // `should_reject_by_type` advances `rng`, so it must run before the type combination check.
            if type_counts.should_reject_by_type(types, rng) {
                continue;
            }
            if settings.forced_type.is_none() && members.iter().any(|member| member.matchups.types == types) {
                continue;
            }
            let member_flags = self.species_table.add_set(candidate, team_flags, settings, rng, sets);
            team_flags.add_member_flags(member_flags.unwrap_or_default());
            type_counts.add_types(types);
            members.push(candidate);
        }
        check_team_size(sets, 1)
    }
}
