//! The loop that samples species and adds their sets to a team.

use dexsmith_dex::{SpeciesId, TypeId, abilities};
use dexsmith_team::Set;

use super::{
    balance::TeamState,
    policy::{IllusionCheck, LeadOrder, Policy},
    species_candidate::SpeciesCandidate,
    species_pool::MegaFilter,
    species_table::SpeciesTable,
    state_flags::Flags,
};
use crate::{
    algorithm::{BattleHistory, PoolExhausted, TeamAlgorithm, check_team_size},
    rng::Rng,
    settings::Settings,
};

pub struct RandomBattle {
    policy: &'static Policy,
    species_table: SpeciesTable,
    /// The Create-A-Pokémon species, if the policy includes them.
    cap_table: Option<SpeciesTable>,
}

/// Whether a pass over the species pool applies the balance limits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Balanced,
    Unbalanced,
}

impl RandomBattle {
    pub fn new(policy: &'static Policy, settings: &Settings) -> Option<Self> {
        let cap_table = match policy.cap_policy {
            Some(cap_policy) => Some(SpeciesTable::new(cap_policy, settings)?),
            None => None,
        };
        Some(Self { policy, species_table: SpeciesTable::new(policy, settings)?, cap_table })
    }

    /// Samples species without replacement until `team` is full or the pool is empty.
    #[inline]
    fn run_pass(&self, pass: Pass, team_type: Option<TypeId>, team: &mut TeamBuilder<'_>, rng: &mut Rng) {
        let settings = team.settings;
        let mut main_sampler = self.species_table.create_sampler(team_type, settings);
        let mut cap_source = self.cap_table.as_ref().map(|table| (table, table.create_sampler(team_type, settings)));
        while !main_sampler.is_empty() && !team.is_full() {
            // The second member is always a Create-A-Pokémon species.
            let (table, sampler) = if let Some((cap_table, cap_sampler)) = &mut cap_source
                && (team.sets.len() == 1 || rng.sample_bool(1, 5))
                && !cap_sampler.is_empty()
            {
                (*cap_table, cap_sampler)
            } else {
                (&self.species_table, &mut main_sampler)
            };
            if let Some(candidate) = sampler.sample_species(team.get_mega_filter(), rng)
                && team.state.can_add_species(candidate)
                && !team.excluded_species.contains(&candidate.species_id)
                && (pass == Pass::Unbalanced || team.state.satisfies_balance_limits(candidate))
            {
                team.try_add_member(candidate, table, rng);
            }
        }
    }
}

impl TeamAlgorithm for RandomBattle {
    fn generate_team(
        &self,
        settings: &Settings,
        history: &mut BattleHistory,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Result<(), PoolExhausted> {
        let policy = self.policy;
        let team_type = settings.sample_team_type(rng);
        let missing_lead_count = match policy.lead_order {
            LeadOrder::LeadsFirst if settings.has_leads => 1 + usize::from(policy.is_doubles && settings.is_doubles),
            _ => 0,
        };
        let state = TeamState::new(&policy.balance, settings);
        let mut team = TeamBuilder {
            policy,
            settings,
            state,
            missing_lead_count,
            excluded_species: &history.excluded_species,
            sets,
        };
        let passes: &[Pass] =
            if policy.has_unbalanced_pass { &[Pass::Balanced, Pass::Unbalanced] } else { &[Pass::Balanced] };
        for &pass in passes {
            if !team.is_full() {
                self.run_pass(pass, team_type, &mut team, rng);
            }
        }
        if matches!(policy.lead_order, LeadOrder::LeadLast | LeadOrder::AlwaysLeadLast) {
            sets.reverse();
        }
        if policy.allows_incomplete_monotype && settings.is_monotype {
            return Ok(());
        }
        check_team_size(sets, settings.get_required_team_size())
    }
}

/// A partially generated team.
struct TeamBuilder<'a> {
    policy: &'a Policy,
    settings: &'a Settings,
    state: TeamState<'a>,
    missing_lead_count: usize,
    excluded_species: &'a [SpeciesId],
    sets: &'a mut Vec<Set>,
}

impl TeamBuilder<'_> {
    fn is_full(&self) -> bool {
        self.sets.len() >= self.settings.team_size
    }

    fn get_mega_filter(&self) -> MegaFilter {
        if !self.policy.has_megas {
            MegaFilter::Unfiltered
        } else if self.state.flags.contains(Flags::MEGA) {
            MegaFilter::ExcludeMegas
        } else {
            MegaFilter::PreferMegas
        }
    }

    #[inline]
    fn try_add_member(&mut self, candidate: &SpeciesCandidate, table: &SpeciesTable, rng: &mut Rng) {
        let settings = self.settings;
        let member_count = self.sets.len();
        let needs_lead = self.missing_lead_count > 0;
        let has_only_lead_slots = needs_lead && member_count + self.missing_lead_count == settings.team_size;
        if (has_only_lead_slots && candidate.never_leads) || self.is_illusion_species_last(candidate.base_species_id) {
            return;
        }
        let fills_lead_slot = needs_lead && !candidate.never_leads;
        let is_last_member = member_count + 1 == settings.team_size;
        let is_lead = match self.policy.lead_order {
            LeadOrder::LeadLast => is_last_member && settings.has_leads,
            LeadOrder::AlwaysLeadLast => is_last_member,
            LeadOrder::LeadsFirst | LeadOrder::NoLead => fills_lead_slot,
        };
        let mut flags = self.state.flags;
        flags.set(Flags::LEAD, is_lead);
        let Some(member_flags) = table.add_set(candidate, flags, settings, rng, self.sets) else { return };
        if self.is_set_rejected(member_flags) {
            self.sets.truncate(member_count);
            return;
        }
        self.state.add_member(candidate, member_flags);
        if fills_lead_slot {
            self.missing_lead_count -= 1;
            self.sets.rotate_right(1);
        }
    }

    /// Returns `true` if `base_species_id` has Illusion and would be in the last slot, where Illusion has no effect.
    fn is_illusion_species_last(&self, base_species_id: SpeciesId) -> bool {
        if self.policy.illusion_check != IllusionCheck::ByBaseSpecies(base_species_id) {
            return false;
        }
        if self.policy.lead_order == LeadOrder::AlwaysLeadLast {
            self.sets.is_empty()
        } else {
            self.sets.len() + 1 >= self.settings.team_size
        }
    }

    /// Returns `true` if the set just added has Illusion in the last slot, or is a second Z-Move user.
    fn is_set_rejected(&self, member_flags: Flags) -> bool {
        let is_illusion_user_last = self.policy.illusion_check == IllusionCheck::ByAbility
            && matches!(&self.sets[..], [only_set] if only_set.ability == Some(abilities::ILLUSION.into()));
        is_illusion_user_last || (member_flags & self.state.flags).contains(Flags::Z_MOVE)
    }
}
