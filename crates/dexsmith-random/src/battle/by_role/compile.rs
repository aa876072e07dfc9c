//! Compiles a policy's move tables for one move pool.

use dexsmith_dex::MoveId;

use super::{
    plan::{CompiledRemoval, CompiledStep, MoveEffects, MovePair, RoleMovePlan},
    rules::{MoveConflict, MoveGroup, MoveRemoval, MoveStep, RoleMovePolicy},
};
use crate::{
    battle::{
        condition::{ConditionCompiler, Rule},
        move_filters::{select_damaging, select_hidden_power, select_main_attacks},
        move_mask::MoveMask,
        predicate::{AcceptedCounts, Predicate},
        set_context::SetContext,
    },
    species_properties::list_types,
};

impl RoleMovePlan {
    pub fn new(policy: &RoleMovePolicy, compiler: &ConditionCompiler<'_>) -> Self {
        let context = compiler.context;
        let mut steps = Vec::new();
        let mut adds_entire_pool = false;
        for (predicate, step) in policy.steps.iter().flat_map(|rules| compiler.compile_rules(rules)) {
            adds_entire_pool |= matches!(step, MoveStep::ExhaustPool);
            compile_step(step, predicate, compiler, &mut steps);
        }
        let pairs = list_move_pairs(context);
        Self {
            removals: compile_removals(policy.removals, compiler),
            steps: steps.into(),
            effects_by_move: compile_move_effects(policy, &pairs, compiler),
            pairs,
            hidden_power_moves: select_hidden_power(context),
            damaging_moves: select_damaging(context),
            appends_remainder_in_order: policy.appends_remainder_in_order,
            adds_entire_pool,
        }
    }
}

fn compile_removals(rules: &[Rule<MoveRemoval>], compiler: &ConditionCompiler<'_>) -> Box<[CompiledRemoval]> {
    let compile_removal = |(predicate, removal): (Predicate, &MoveRemoval)| {
        let (MoveRemoval::Remove(move_ids) | MoveRemoval::RemoveAndContinue(move_ids)) = removal;
        let moves = compiler.context.list_move_indexes(move_ids);
        CompiledRemoval { predicate, moves, can_stop: matches!(removal, MoveRemoval::Remove(_)) }
    };
    let mut removals: Vec<_> = compiler.compile_rules(rules).map(compile_removal).collect();
    // A removal without moves can still skip later removals, so only trailing ones are redundant.
    while removals.pop_if(|removal| removal.moves.is_empty()).is_some() {}
    removals.into()
}

/// Returns the pairs that have both moves in the move pool.
fn list_move_pairs(context: &SetContext<'_>) -> Box<[MovePair]> {
    let pairs = context
        .get_dex()
        .get_list(context.generator_lists.move_pairs)
        .iter()
        .map(|pair| context.list_move_indexes(pair));
    pairs.filter(|pair| pair.len() == 2).map(|pair| [pair.get_element(0), pair.get_element(1)]).collect()
}

fn compile_move_effects(
    policy: &RoleMovePolicy,
    pairs: &[MovePair],
    compiler: &ConditionCompiler<'_>,
) -> Box<[MoveEffects]> {
    let context = compiler.context;
    let dex = context.get_dex();
    let attacks = select_main_attacks(context);
    let mut effects_by_move: Box<[_]> = context
        .pool_moves
        .iter()
        .map(|pool_move| attacks - context.select_type(pool_move.effective_data.move_type))
        .map(|coverage_moves| MoveEffects { coverage_moves, ..MoveEffects::default() })
        .collect();
    for &[first, second] in pairs {
        effects_by_move[first].partners.push(second);
        effects_by_move[second].partners.push(first);
    }
    for (_, conflict) in policy.conflicts.iter().flat_map(|rules| compiler.compile_rules(rules)) {
        let conflict_list = match conflict {
            MoveConflict::StandardConflicts => context.generator_lists.incompatible_moves,
            MoveConflict::DoublesConflicts => context.generator_lists.doubles_incompatible_moves,
            MoveConflict::Between(left, right) => {
                add_conflict(left.get_move_ids(context), right.get_move_ids(context), context, &mut effects_by_move);
                continue;
            }
        };
        for &[left, right] in dex.get_list(conflict_list) {
            add_conflict(dex.get_list(left), dex.get_list(right), context, &mut effects_by_move);
        }
    }
    effects_by_move
}

fn add_conflict(
    left_ids: &[MoveId],
    right_ids: &[MoveId],
    context: &SetContext<'_>,
    effects_by_move: &mut [MoveEffects],
) {
    // Most conflicts do not apply to a given pool, and the shorter list shows that sooner.
    let (shorter, longer) =
        if left_ids.len() < right_ids.len() { (left_ids, right_ids) } else { (right_ids, left_ids) };
    if context.select_ids(shorter).is_empty() || context.select_ids(longer).is_empty() {
        return;
    }
    let left = context.list_move_indexes(left_ids);
    let right = context.list_move_indexes(right_ids);
    for (selected_group, removed_group) in [(right, left), (left, right)] {
        for move_index in selected_group.iter() {
            effects_by_move[move_index].conflicts.extend(removed_group.iter());
        }
    }
}

impl MoveGroup {
    fn get_move_ids<'a>(&self, context: &SetContext<'a>) -> &'a [MoveId] {
        match *self {
            Self::MoveIds(move_ids) => move_ids,
            Self::MoveList(get_list) => context.get_dex().get_list(get_list(context.generator_lists)),
        }
    }
}

/// Appends the compiled form of `step` to `steps`, unless it can never add a move.
fn compile_step(
    step: &MoveStep,
    predicate: Predicate,
    compiler: &ConditionCompiler<'_>,
    steps: &mut Vec<(Predicate, CompiledStep)>,
) {
    let context = compiler.context;
    let mut add_step = |predicate: Predicate, step: CompiledStep| {
        let relevant_moves = match step {
            CompiledStep::InListOrder(moves) => moves.mask,
            CompiledStep::InPoolOrder(moves) | CompiledStep::Random { moves, .. } => moves,
            CompiledStep::Coverage => select_damaging(context),
        };
        if !relevant_moves.is_empty() && !predicate.is_constant(false) {
            steps.push((predicate, step));
        }
    };
    // Only free-for-all has a list of spread moves. It prefers single-target attacks, and adds their partners.
    let create_attack_step = |type_id, repeats| CompiledStep::Random {
        moves: select_main_attacks(context) & context.select_type(type_id),
        fallback_moves: context.select_list(context.generator_lists.spread_moves),
        repeats,
        adds_partner: !context.generator_lists.spread_moves.is_empty(),
    };
    match *step {
        MoveStep::AddMoves(move_ids) => {
            add_step(predicate, CompiledStep::InListOrder(context.list_move_indexes(move_ids)))
        }
        MoveStep::AddRequiredMove => {
            let moves = context.list_move_indexes(context.species.required_move.to_option().as_slice());
            add_step(predicate, CompiledStep::InListOrder(moves));
        }
        MoveStep::AddAllMatching(filter) => add_step(predicate, CompiledStep::InPoolOrder(filter(context))),
        MoveStep::AddOneMatching(filter) | MoveStep::AddOneWithPartner(filter) => {
            let adds_partner = matches!(step, MoveStep::AddOneWithPartner(_));
            let moves = filter(context);
            add_step(
                predicate,
                CompiledStep::Random { moves, fallback_moves: MoveMask::empty(), repeats: false, adds_partner },
            );
        }
        MoveStep::AddStabMoves => {
            for type_id in list_types(context.species) {
                let needs_attack = Predicate::from_all([predicate.clone(), compiler.compile_stab_rule(type_id)]);
                add_step(needs_attack, create_attack_step(type_id, true));
            }
        }
        MoveStep::AddPreferredTypeMoves => {
            for &type_id in context.preferred_types {
                let has_no_attack = Predicate::from_move_count(context.select_coverage(type_id), AcceptedCounts::ZERO);
                add_step(Predicate::from_all([predicate.clone(), has_no_attack]), create_attack_step(type_id, false));
            }
        }
        MoveStep::AddCoverageMove => add_step(predicate, CompiledStep::Coverage),
        MoveStep::ExhaustPool => {}
    }
}
