//! A policy compiled for one species and role, and the generation of a set from it.

use dexsmith_dex::{
    Gender, Item, MoveId, OptionalId, RoleId, SpeciesId, TypeId, abilities, moves, roles, species, traits,
};
use dexsmith_team::Set;

use super::{
    ability::AbilityPlan,
    by_redraw::RedrawMovePlan,
    by_role::RoleMovePlan,
    condition::ConditionCompiler,
    item::ItemPlan,
    move_mask::{MAX_POOL_SIZE, MoveIndexList, MoveMask},
    policy::{AppearancePolicy, MoveSelection, Policy, team::TEAM_FLAG_RULES},
    predicate::Predicate,
    set_builder::SetBuilder,
    set_context::SetContext,
    stat_spread::SpreadPlan,
    state_flags::Flags,
};
use crate::{rng::Rng, settings::Settings};

/// The happiness of a newly caught Pokémon in Let's Go.
const LETS_GO_HAPPINESS: i32 = 70;

enum MovePlan {
    ByRole(RoleMovePlan),
    ByRedraw(Box<RedrawMovePlan>),
}

pub struct SetPlan {
    move_ids: [MoveId; MAX_POOL_SIZE],
    initial_pool: MoveIndexList,
    role: OptionalId<RoleId>,
    species_id: SpeciesId,
    move_plan: MovePlan,
    ability_plan: AbilityPlan,
    item_plan: ItemPlan,
    spread_plan: SpreadPlan,
    /// The flags that a completed set adds to its team.
    flag_rules: Box<[(Predicate, Flags)]>,
    appearance: AppearancePolicy,
    fixed_gender: Option<Gender>,
    tera_type: Option<TypeId>,
    is_gigantamax: bool,
    uses_z_conversion: bool,
    can_hold_z_crystal_or_mega_stone: bool,
}

impl SetPlan {
    pub fn new(policy: &'static Policy, context: &SetContext<'_>) -> Self {
        let species = context.species;
        let compiler = ConditionCompiler {
            context,
            stab_rules: policy.stab_rules,
            possible_abilities: &[],
            current_move: MoveMask::empty(),
        };
        let move_plan = match &policy.move_selection {
            MoveSelection::ByRole(move_policy) => MovePlan::ByRole(RoleMovePlan::new(move_policy, &compiler)),
            MoveSelection::ByRedraw(move_policy) => {
                MovePlan::ByRedraw(Box::new(RedrawMovePlan::new(move_policy, &compiler)))
            }
        };
        let ability_plan = AbilityPlan::new(&policy.abilities, &compiler);
        let compiler = ConditionCompiler { possible_abilities: &ability_plan.list_possible_abilities(), ..compiler };

        let flag_rules = compiler.compile_rules(TEAM_FLAG_RULES).map(|(predicate, &flags)| (predicate, flags));
        let tera_flag_rule =
            policy.balance.needs_terastallization(species).then(|| (true.into(), Flags::TERASTALLIZATION));
        let is_forced_male =
            policy.appearance == AppearancePolicy::RandomWithMaleGreninja && species.base_species == species::GRENINJA;
        let tera_type = context.settings.forced_tera_type.or(context.preferred_types.first().copied());
        let is_z_move_user = context.role == roles::Z_MOVE_USER;
        Self {
            move_ids: context.move_ids,
            initial_pool: MoveIndexList::from_pool_size(context.pool_moves.len()),
            role: if context.has_roles { context.role.into() } else { OptionalId::default() },
            species_id: species.id,
            move_plan,
            item_plan: ItemPlan::new(policy.item_rules, policy.has_black_sludge, &compiler),
            spread_plan: SpreadPlan::new(&policy.spread, &compiler),
            flag_rules: flag_rules.chain(tera_flag_rule).collect(),
            ability_plan,
            appearance: policy.appearance,
            fixed_gender: if is_forced_male { Some(Gender::Male) } else { species.gender.to_option() },
            tera_type: if policy.has_tera_types { tera_type } else { None },
            is_gigantamax: species.gigantamax_base.is_some(),
            uses_z_conversion: is_z_move_user && species.id == species::PORYGON_Z,
            can_hold_z_crystal_or_mega_stone: is_z_move_user || !species.required_items.is_empty(),
        }
    }

    /// Completes `set`, which has its species and level, and returns the flags that it adds to the team.
    pub fn populate_set(&self, settings: &Settings, flags: Flags, rng: &mut Rng, set: &mut Set) -> Flags {
        let builder = &mut SetBuilder {
            settings,
            rng,
            move_ids: &self.move_ids,
            pool: self.initial_pool,
            selected_moves: MoveIndexList::default(),
            flags,
            ability: abilities::NO_ABILITY,
            item: None,
        };
        match &self.move_plan {
            MovePlan::ByRole(plan) => plan.select_moves(builder),
            MovePlan::ByRedraw(plan) => plan.select_moves(builder),
        }
        builder.ability = self.ability_plan.select_ability(builder);
        builder.item = self.item_plan.select_item(builder);
        self.spread_plan.apply_spread(builder, set);
        set.ability = Some(builder.ability.into());
        set.item = builder.item.map(Into::into);
        set.tera_type = self.tera_type.map(Into::into);
        set.gigantamax = self.is_gigantamax;
        set.source.role = self.role;
        set.source.role_species = self.species_id.into();
        self.write_moves(builder, set);
        self.apply_appearance(builder.rng, set);
        self.compute_member_flags(builder)
    }

    #[inline]
    fn write_moves(&self, builder: &mut SetBuilder<'_>, set: &mut Set) {
        let mut buffer = [MoveId::default(); MAX_POOL_SIZE];
        let move_ids = &mut buffer[..builder.selected_moves.len()];
        for (move_id, move_index) in move_ids.iter_mut().zip(builder.selected_moves.iter()) {
            *move_id = self.move_ids[move_index];
        }
        if self.appearance != AppearancePolicy::LetsGo {
            builder.rng.shuffle_elements(move_ids);
        }
        // Z-Conversion changes the user's type to that of its first move.
        if self.uses_z_conversion {
            let find_position = |target_id| move_ids.iter().position(|&move_id| move_id == target_id);
            if let Some(position) = find_position(moves::SHADOW_BALL).or(find_position(moves::THUNDERBOLT)) {
                move_ids.swap(position, move_ids.len() - 1);
                move_ids.rotate_right(1);
            }
        }
        for &move_id in &*move_ids {
            set.moves.push(move_id.into());
        }
    }

    #[inline]
    fn apply_appearance(&self, rng: &mut Rng, set: &mut Set) {
        set.gender = match self.appearance {
            AppearancePolicy::UnspecifiedGender => self.fixed_gender,
            AppearancePolicy::DeterminedByDvs => self.fixed_gender.or(Some(Gender::Male)),
            _ => Some(rng.sample_gender(self.fixed_gender)),
        };
        if self.appearance != AppearancePolicy::DeterminedByDvs {
            set.shiny = rng.sample_shininess();
        }
        if self.appearance == AppearancePolicy::LetsGo {
            set.happiness = LETS_GO_HAPPINESS;
        }
    }

    #[inline]
    fn compute_member_flags(&self, builder: &mut SetBuilder<'_>) -> Flags {
        let mut member_flags = Flags::empty();
        for (predicate, flags) in &self.flag_rules {
            if predicate.is_satisfied(builder) {
                member_flags |= *flags;
            }
        }
        if self.can_hold_z_crystal_or_mega_stone
            && let Some(item) = builder.item.and_then(|item_id| builder.settings.game.get_row::<Item>(item_id))
        {
            if item.traits.contains(traits::Z_CRYSTAL) {
                member_flags |= Flags::Z_MOVE;
            } else if !item.mega_evolutions.is_empty() {
                member_flags |= Flags::MEGA;
            }
        }
        member_flags
    }
}
