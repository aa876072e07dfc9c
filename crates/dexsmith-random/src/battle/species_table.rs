//! The species and roles of one set list, with a lazily compiled plan for each role.

use std::{ops::Range, sync::OnceLock};

use dexsmith_dex::{
    AbilityId, Id, Species, SpeciesId, TypeId, abilities,
    random::{Role, SetList, SpeciesEntry},
    roles, types,
};
use dexsmith_team::Set;

use super::{
    move_mask::MAX_POOL_SIZE,
    policy::Policy,
    set_context::{MoveCategoryMasks, SetContext},
    set_plan::SetPlan,
    species_candidate::{FIRE_WEAKNESS_ABILITIES, IncompatibilityMasks, SpeciesCandidate},
    species_pool::{SpeciesPool, SpeciesSampler},
    state_flags::Flags,
};
use crate::{
    rng::Rng,
    settings::Settings,
    species_properties::{list_abilities, list_released_abilities},
};

/// The team state in which a role can be selected.
#[derive(Clone, Copy, Default)]
struct RoleConstraints {
    conflicting_flags: Flags,
    required_flags: Flags,
}

/// One role of a species. A species without roles has one default entry.
struct RoleEntry {
    constraints: RoleConstraints,
    first_plan_index: u32,
    /// The number of preferred types to sample from, each with its own plan. With 0, there is one plan.
    sampled_type_count: u16,
}

pub struct SpeciesTable {
    policy: &'static Policy,
    set_list: SetList,
    generator_lists: SetList,
    counting_lists: SetList,
    pub candidates: Vec<SpeciesCandidate>,
    roles: Vec<RoleEntry>,
    plans: Vec<OnceLock<Option<Box<SetPlan>>>>,
    /// Indexed by the ID of the team's type. Index 0 is for a team that is not monotype.
    pools_by_team_type: Vec<OnceLock<SpeciesPool>>,
}

impl SpeciesTable {
    /// Returns `None` if a list is missing or empty, or a move pool is larger than [`MAX_POOL_SIZE`].
    pub fn new(policy: &'static Policy, settings: &Settings) -> Option<Self> {
        let dex = settings.get_dex();
        let set_list = *dex.get_set_list(policy.set_list)?;
        let entries = dex.get_list(set_list.entries);
        let mut table = Self {
            policy,
            set_list,
            generator_lists: *dex.get_set_list(policy.generator_lists)?,
            counting_lists: *dex.get_set_list(policy.counting_lists)?,
            candidates: Vec::with_capacity(entries.len()),
            roles: Vec::new(),
            plans: Vec::new(),
            pools_by_team_type: (0..=dex.list_ids::<TypeId>().len()).map(|_| OnceLock::new()).collect(),
        };
        let mut plan_count = 0;
        for (entry_index, entry) in entries.iter().enumerate() {
            let species = settings.game.get_species(entry.species)?;
            let roles = dex.get_list(entry.roles);
            let mut move_pools = roles.iter().map(|role| role.moves).chain([entry.moves]);
            if move_pools.any(|move_pool| dex.get_list(move_pool).len() > MAX_POOL_SIZE) {
                return None;
            }
            let first_role_index = u16::try_from(table.roles.len()).ok()?;
            for role in roles.iter().map(Some).chain(roles.is_empty().then_some(None)) {
                let sampled_type_count = match role {
                    Some(role) if policy.samples_preferred_type => dex.get_list(role.types).len() as u16,
                    _ => 0,
                };
                let constraints = role.map(|role| get_role_constraints(role, roles, settings)).unwrap_or_default();
                table.roles.push(RoleEntry { constraints, first_plan_index: plan_count, sampled_type_count });
                plan_count += u32::from(sampled_type_count.max(1));
            }
            let role_range = first_role_index..u16::try_from(table.roles.len()).ok()?;
            table.candidates.push(table.create_candidate(species, entry, entry_index as u16, role_range, settings));
        }
        table.plans.resize_with(plan_count as usize, OnceLock::new);
        if policy.balance.excludes_incompatible_species {
            table.assign_incompatibilities(settings);
        }
        (!entries.is_empty()).then_some(table)
    }

    fn create_candidate(
        &self,
        species: &Species,
        entry: &SpeciesEntry,
        entry_index: u16,
        role_range: Range<u16>,
        settings: &Settings,
    ) -> SpeciesCandidate {
        let dex = settings.get_dex();
        let type_chart = &settings.type_chart;
        let matchups = type_chart.get_species_matchups(species);
        let ice_mask = type_chart.get_mask(types::ICE);
        let is_water_type = matchups.types.intersects(type_chart.get_mask(types::WATER));
        let mut conflicting_flags = Flags::empty();
        conflicting_flags.set(Flags::TERASTALLIZATION, self.policy.balance.needs_terastallization(species));
        conflicting_flags
            .set(Flags::DYNAMAX, matches!(dex.get_list(entry.roles), [role] if role.id == roles::DYNAMAX_USER));
        SpeciesCandidate {
            species_id: species.id,
            base_species_id: species.base_species,
            matchups,
            ability_fire_weakness: type_chart.get_mask(types::FIRE) - matchups.weaknesses - matchups.resistances,
            can_have_fire_weakness_ability: FIRE_WEAKNESS_ABILITIES
                .iter()
                .any(|&ability_id| species.has_ability(ability_id)),
            is_weak_to_freeze_dry: matchups.weaknesses.intersects(ice_mask)
                || (is_water_type && !matchups.double_resistances.intersects(ice_mask)),
            is_mega: species.is_mega.is_set(),
            never_leads: dex.get_list(self.generator_lists.no_lead_species).contains(&species.base_species),
            conflicting_flags,
            incompatibilities: IncompatibilityMasks::default(),
            level: settings.adjusted_level.unwrap_or(entry.level.into()),
            formes: entry.formes,
            entry_index,
            role_range,
        }
    }

    fn assign_incompatibilities(&mut self, settings: &Settings) {
        let dex = settings.get_dex();
        let mut masks_by_species = vec![IncompatibilityMasks::default(); dex.list_ids::<SpeciesId>().len() + 1];
        for (pair_index, &[left_group, right_group]) in
            dex.get_list(self.set_list.incompatible_species).iter().enumerate()
        {
            let pair_bit = 1 << (pair_index % 32);
            for species_id in dex.get_list(left_group) {
                masks_by_species[species_id.to_index()].left_groups |= pair_bit;
            }
            for species_id in dex.get_list(right_group) {
                masks_by_species[species_id.to_index()].right_groups |= pair_bit;
            }
        }
        for candidate in &mut self.candidates {
            candidate.incompatibilities = masks_by_species[candidate.species_id.to_index()];
        }
    }

    /// Creates a sampler of the species that have `team_type`, or of all species.
    pub fn create_sampler(&self, team_type: Option<TypeId>, settings: &Settings) -> SpeciesSampler<'_> {
        let pool = self.pools_by_team_type[team_type.map_or(0, Id::to_index)]
            .get_or_init(|| SpeciesPool::new(&self.candidates, team_type, &settings.game));
        SpeciesSampler::new(&self.candidates, pool)
    }

    /// Appends a set for `candidate` and returns the flags that it adds to the team. Returns `None`, and appends
    /// nothing, if `flags` exclude all of its roles.
    pub fn add_set(
        &self,
        candidate: &SpeciesCandidate,
        flags: Flags,
        settings: &Settings,
        rng: &mut Rng,
        sets: &mut Vec<Set>,
    ) -> Option<Flags> {
        let forme_id = rng.choose_alternative(candidate.formes, settings.get_dex())?;
        let roles = self.roles.get(candidate.role_range.start.into()..candidate.role_range.end.into())?;
        let list_allowed_roles = || roles.iter().enumerate().filter(|(_, role)| role.constraints.are_satisfied(flags));
        let position = if self.policy.has_roles() { rng.sample_index(list_allowed_roles().count()) } else { 0 };
        let (role_index, role) = list_allowed_roles().nth(position)?;
        let type_index = (role.sampled_type_count > 0).then(|| rng.sample_index(role.sampled_type_count.into()));
        let plan = self.plans.get(role.first_plan_index as usize + type_index.unwrap_or(0))?;
        let plan = plan.get_or_init(|| self.compile_plan(candidate, role_index, type_index, settings)).as_ref()?;
        let set = settings.add_set(sets, forme_id, candidate.base_species_id);
        set.level = candidate.level;
        Some(plan.populate_set(settings, flags, rng, set))
    }

    #[cold]
    fn compile_plan(
        &self,
        candidate: &SpeciesCandidate,
        role_index: usize,
        type_index: Option<usize>,
        settings: &Settings,
    ) -> Option<Box<SetPlan>> {
        let dex = settings.get_dex();
        let species = settings.game.get_species(candidate.species_id)?;
        let entry = dex.get_list(self.set_list.entries).get(usize::from(candidate.entry_index))?;
        let role = dex.get_list(entry.roles).get(role_index);
        let species_abilities = if role.is_some() { list_abilities(species) } else { list_released_abilities(species) };
        let candidate_abilities = match role {
            Some(role) => dex.get_list(role.abilities),
            None if self.policy.has_abilities => &species_abilities,
            None => &[],
        };
        let changes_ability_in_battle =
            role.is_some() && species.battle_only.is_some() && !species.required_ability.is_some();
        let role_types = role.map_or(&[][..], |role| dex.get_list(role.types));
        let mut context = SetContext {
            settings,
            species,
            matchups: candidate.matchups,
            is_doubles: self.policy.is_doubles,
            has_roles: self.policy.has_roles(),
            role: role.map(|role| role.id).unwrap_or_default(),
            candidate_abilities,
            battle_abilities: if changes_ability_in_battle { &species_abilities } else { candidate_abilities },
            preferred_types: type_index.map_or(Some(role_types), |index| role_types.get(index..=index))?,
            generator_lists: &self.generator_lists,
            counting_lists: &self.counting_lists,
            pool_moves: Vec::with_capacity(MAX_POOL_SIZE),
            move_ids: Default::default(),
            move_id_set: Default::default(),
            category_masks: MoveCategoryMasks::default(),
        };
        context.load_move_pool(dex.get_list(role.map_or(entry.moves, |role| role.moves)));
        context.category_masks = self.policy.move_selection.compute_category_masks(&context);
        Some(Box::new(SetPlan::new(self.policy, &context)))
    }
}

impl RoleConstraints {
    #[inline]
    fn are_satisfied(self, flags: Flags) -> bool {
        !flags.intersects(self.conflicting_flags) && flags.contains(self.required_flags)
    }
}

fn get_role_constraints(role: &Role, species_roles: &[Role], settings: &Settings) -> RoleConstraints {
    let exclude_flags = |conflicting_flags| RoleConstraints { conflicting_flags, required_flags: Flags::empty() };
    let require_flags = |required_flags| RoleConstraints { conflicting_flags: Flags::empty(), required_flags };
    let is_paradox_ability =
        |ability_id: &AbilityId| [abilities::PROTOSYNTHESIS, abilities::QUARK_DRIVE].contains(ability_id);
    match role.id {
        // No team has every flag.
        roles::TERA_BLAST_USER if settings.is_tera_banned => require_flags(Flags::all()),
        roles::TERA_BLAST_USER => exclude_flags(Flags::TERASTALLIZATION),
        roles::DYNAMAX_USER => exclude_flags(Flags::DYNAMAX),
        roles::Z_MOVE_USER => exclude_flags(Flags::Z_MOVE),
        roles::IMPRISONER => exclude_flags(Flags::SECOND_IMPRISON),
        // The Z-Move role replaces the setup roles until the team has a Z-Move user.
        roles::SETUP_SWEEPER | roles::BULKY_SETUP
            if species_roles.iter().any(|other| other.id == roles::Z_MOVE_USER) =>
        {
            require_flags(Flags::Z_MOVE)
        }
        // A lead would consume its Booster Energy on the first turn.
        roles::FAST_BULKY_SETUP if settings.get_dex().get_list(role.abilities).iter().any(is_paradox_ability) => {
            exclude_flags(Flags::LEAD)
        }
        _ => RoleConstraints::default(),
    }
}
