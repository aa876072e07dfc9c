//! A move line: its event, and its effects in the order in which Showdown logs them.

use dexsmith_dex::{MoveEffectKind, abilities, move_flags, moves, traits};
use dexsmith_diagnostic::{DiagnosticCollector, quote_text};

use super::{
    lowerer::{Lowerer, SwitchCauses},
    move_targets::{AssignedTerms, TargetTerms},
    statement::{MoveLine, Statement, StatementKind},
    terms::{Term, TermKind, group_events},
    words::merge_value,
};
use crate::{
    codes,
    compile::parse_amount,
    diagnostics::ScriptDiagnostics,
    mechanics::{Effect, EffectStage, MoveUse},
    protocol::{Effectiveness, PokemonIndex},
    script::{EventKey, FIELD_KEYS, KeySet, Node, Object, allocate_list},
};

const AVOIDANCE_KEYS: KeySet =
    EventKey::create_set(&[EventKey::Miss, EventKey::Protected, EventKey::Immune, EventKey::Fail]);
/// The keys that describe a hit itself. A target's other keys become events of their own.
const HIT_KEYS: KeySet =
    AVOIDANCE_KEYS.union(EventKey::create_set(&[EventKey::Effective, EventKey::Crit, EventKey::Damage, EventKey::Hp]));

/// What a move does to one target.
struct TargetPlan<'a> {
    pokemon: Option<PokemonIndex>,
    name: Node<'a>,
    /// The target's properties in the move's event.
    properties: Object<'a>,
    /// The effects that follow the move's event, if the move does not hit.
    avoidance: Vec<Effect>,
    /// The line for a hit on its Substitute, and the damage to it if that is written.
    substitute_hit: Option<(Effect, u32)>,
    /// The hits that follow the move's event, because other effects come between them.
    separate_hits: Vec<(EventKey, Node<'a>)>,
    is_hit: bool,
    hp_before: u32,
}

impl<'a> Lowerer<'_, 'a> {
    pub fn lower_move(&mut self, line: MoveLine<'a>, diagnostics: &mut DiagnosticCollector) {
        self.switch_causes = SwitchCauses::default();
        let state = self.preview.get_state();
        let user = self.preview.find_pokemon(line.user.as_str()).filter(|&user| state.find_active_slot(user).is_some());
        let move_use = user.zip(self.preview.find_move(&line.name)).map(|(user, data)| MoveUse { data, user });
        let mut assigned = self.assign_terms(&line, move_use.as_ref(), diagnostics);
        if move_use.is_some_and(|move_use| self.starts_charging(&move_use, &line.terms)) {
            assigned.move_properties.push((EventKey::Charging, self.create_node(true)));
        }
        let event = Object::new(EventKey::get_schema(), self.arena)
            .with_value(EventKey::Who, line.user)
            .with_value(EventKey::Move, line.name);
        for &(key, node) in &assigned.move_properties {
            merge_value(event, key.into(), node, self.arena);
        }
        let has_effects = !event.has_key(EventKey::Fail) && !event.has_key(EventKey::Charging);
        let move_use = if has_effects { move_use } else { None };
        let mut plans: Vec<_> = assigned
            .targets
            .iter()
            .map(|target| self.plan_target(target, move_use.as_ref(), assigned.targets.len()))
            .collect();
        let written_count = self.queue_written_effects(&line, &assigned);
        match move_use {
            Some(move_use) => {
                self.check_outcomes(&line, &move_use, &assigned, &plans, diagnostics);
                self.lower_known_move(&move_use, event, &mut plans, written_count);
            }
            None => {
                self.add_move_event(event, &plans);
                self.add_written_effects(written_count);
                self.add_faints();
            }
        }
        self.fill_white_herbs();
        self.fill_berries();
    }

    /// Puts the line's effects that are not part of a hit at the front of the queue, and returns their number.
    fn queue_written_effects(&mut self, line: &MoveLine<'a>, assigned: &AssignedTerms<'a>) -> usize {
        let mut events = Vec::new();
        for target in &assigned.targets {
            let properties = target.terms.iter().filter_map(Term::as_property);
            let properties: Vec<_> = properties.filter(|&(key, _)| !HIT_KEYS.contains_index(key.into())).collect();
            events.extend(group_events(Some(target.name), &properties, self.arena));
        }
        events.extend(group_events(Some(line.user), &assigned.user_properties, self.arena));
        for &event in events.iter().rev() {
            self.queue.push_front(Statement { is_outcome: true, ..Statement::new(StatementKind::Event(event)) });
        }
        events.len()
    }

    /// Adds the line's effects that have not replaced a filled-in one. A flinch and the recoil come after the move.
    fn add_written_effects(&mut self, written_count: usize) {
        for statement_index in 0..written_count {
            let statement = &self.queue[statement_index];
            let is_recoil = statement
                .get_event()
                .is_some_and(|event| event.get_text(EventKey::From) == Some(EventKey::Recoil.get_name()));
            if !statement.has_key(EventKey::Cant) && !is_recoil {
                self.add_queued_event(statement_index);
            }
        }
    }

    fn plan_target(&self, target: &TargetTerms<'a>, move_use: Option<&MoveUse>, target_count: usize) -> TargetPlan<'a> {
        let predictor = self.preview.create_predictor();
        let mut properties = Object::new(EventKey::get_schema(), self.arena).clone();
        let hit_properties =
            target.terms.iter().filter_map(Term::as_property).filter(|&(key, _)| HIT_KEYS.contains_index(key.into()));
        let amounts: Vec<_> =
            hit_properties.clone().filter(|(key, _)| matches!(key, EventKey::Damage | EventKey::Hp)).collect();
        for (key, node) in hit_properties {
            properties.set_value(key, node);
        }
        let hp_before = target.pokemon.map_or(0, |index| predictor.state[index].health.hp);
        let damage_nodes: Vec<_> =
            amounts.iter().filter(|(key, _)| *key == EventKey::Damage).map(|&(_, node)| node).collect();
        let is_knockout = properties.get_number(EventKey::Hp) == Some(0);
        let is_multi_hit = move_use.is_some_and(|move_use| move_use.data.traits.contains(traits::MULTI_HIT));
        if damage_nodes.len() > 1 || (is_multi_hit && is_knockout && !damage_nodes.is_empty()) {
            // `ko` after several amounts is the last hit. It is ignored if the others leave no HP.
            let last_hit = is_knockout.then(|| self.create_node(i64::from(hp_before)));
            properties.set_value(
                EventKey::Damage,
                self.create_node(allocate_list(self.arena, damage_nodes.iter().copied().chain(last_hit))),
            );
        }
        let is_hit = !properties.has_any_key(AVOIDANCE_KEYS);
        let mut plan = TargetPlan {
            pokemon: target.pokemon,
            name: target.name,
            properties,
            avoidance: Vec::new(),
            substitute_hit: None,
            separate_hits: Vec::new(),
            is_hit,
            hp_before,
        };
        let Some((move_use, index)) = move_use.zip(target.pokemon) else { return plan };
        let max_hp = predictor.state[index].health.max_hp;
        let breaks_substitute = target.has_term(TermKind::SubstituteBreak);
        if target.terms.is_empty() || target.has_key(EventKey::Immune) && target.terms.len() == 1 {
            let avoidance = predictor.predict_avoidance(move_use, index);
            if !avoidance.is_empty() {
                plan.properties.remove_value(EventKey::Immune);
                plan.is_hit = false;
            }
            match &avoidance[..] {
                [effect]
                    if effect.subject == Some(index)
                        && AVOIDANCE_KEYS.contains_index(effect.key.into())
                        && (effect.source.is_none() || target_count > 1) =>
                {
                    plan.properties = effect.to_event(self.span, predictor.state, self.arena).clone();
                    plan.properties.remove_value(EventKey::Who);
                }
                _ => plan.avoidance = avoidance,
            }
        } else if breaks_substitute || target.has_term(TermKind::SubstituteHit) {
            let damage =
                damage_nodes.iter().filter_map(|node| parse_amount(node, max_hp).ok()).fold(0, u32::saturating_add);
            plan.properties.remove_value(EventKey::Damage);
            self.state_effectiveness(&mut plan.properties, predictor.find_effectiveness(move_use, index));
            plan.substitute_hit = Some((predictor.predict_substitute_hit(index, breaks_substitute), damage));
        } else if is_hit
            && !amounts.is_empty()
            && move_use.is_attack()
            && target_count == 1
            && !predictor.hits_substitute(move_use, index)
        {
            let first_amount = parse_amount(&amounts[0].1, max_hp).unwrap_or(0);
            let would_faint = if amounts[0].0 == EventKey::Hp {
                first_amount == 1
            } else {
                first_amount >= hp_before && !is_knockout
            };
            let is_interrupted = (would_faint && predictor.predict_survival(move_use.user, index).is_some())
                || !predictor.predict_screen_removal(move_use, index).is_empty()
                || (plan.properties.get_node(EventKey::Damage).is_some_and(Node::is_list)
                    && predictor.reacts_between_hits(move_use, index));
            if is_interrupted {
                plan.separate_hits = amounts;
            }
        }
        plan
    }

    /// Sets `effective` where the compiler sees no damage to derive it for.
    fn state_effectiveness(&self, properties: &mut Object<'a>, effectiveness: Option<Effectiveness>) {
        if let Some(effectiveness @ (Effectiveness::Super | Effectiveness::Resisted)) = effectiveness
            && !properties.has_key(EventKey::Effective)
        {
            properties.set_value(EventKey::Effective, self.create_node(effectiveness.get_keyword()));
        }
    }

    /// Warns of each target of an attack for which the line gives no outcome.
    fn check_outcomes(
        &self,
        line: &MoveLine<'_>,
        move_use: &MoveUse,
        assigned: &AssignedTerms<'_>,
        plans: &[TargetPlan<'_>],
        diagnostics: &mut DiagnosticCollector,
    ) {
        if !move_use.is_attack() || move_use.data.flags.contains(move_flags::FUTUREMOVE) {
            return;
        }
        for (target, plan) in assigned.targets.iter().zip(plans) {
            if plan.is_hit && target.terms.is_empty() && target.pokemon.is_some_and(|index| index != move_use.user) {
                let name = target.name.as_str();
                let message = format!("{} has no outcome for {}", quote_text(line.name.as_str()), quote_text(name));
                diagnostics.report_warning(
                    codes::MISSING_EVENT,
                    line.name.span,
                    message,
                    format!("add its damage, as in `{name} 25%`, or `miss`"),
                );
            }
        }
    }

    fn add_move_event(&mut self, event: &'a mut Object<'a>, plans: &[TargetPlan<'a>]) {
        if let [plan] = plans {
            let state = self.preview.get_state();
            let user = self.find_named_pokemon(event, EventKey::Who);
            let move_data = event.get_node(EventKey::Move).and_then(|name| self.preview.find_move(name));
            if plan.pokemon.is_none()
                || plan.pokemon != user.and_then(|user| state.find_default_target(move_data.as_ref(), user, self.dex))
            {
                event.set_value(EventKey::Target, plan.name);
            }
            if plan.separate_hits.is_empty() {
                for &(key, node) in plan.properties.get_properties() {
                    event.set_value(key, node);
                }
            }
        } else if !plans.is_empty() {
            let entries = plans.iter().filter(|plan| plan.avoidance.is_empty());
            let entries = entries.map(|plan| {
                self.create_node(self.arena.alloc(plan.properties.clone()).with_value(EventKey::Who, plan.name))
            });
            let entries = allocate_list(self.arena, entries);
            if entries.is_empty() {
                event.set_value(EventKey::Target, plans[0].name);
            } else {
                event.set_value(EventKey::Targets, self.create_node(entries));
            }
        }
        self.add_event(self.create_node(event));
    }

    fn lower_known_move(
        &mut self,
        move_use: &MoveUse,
        event: &'a mut Object<'a>,
        plans: &mut [TargetPlan<'a>],
        written_count: usize,
    ) {
        let user = move_use.user;
        let predictor = self.preview.create_predictor();
        if let [TargetPlan { pokemon: Some(target), .. }] = *plans
            && written_count == 0
            && !event.has_key(EventKey::From)
            && predictor.is_reflected(move_use, target)
        {
            return self.lower_reflected_move(move_use, event, target);
        }
        // A failure is part of the move's line, so it is predicted first.
        if let [plan @ TargetPlan { pokemon: Some(_), .. }] = plans {
            let target = plan.pokemon.unwrap_or(user);
            let predicts_effects = plan.is_hit && !move_use.is_attack();
            let effects = if predicts_effects {
                predictor.predict_move_effects(move_use, EffectStage::Primary, target)
            } else {
                plan.avoidance.clone()
            };
            // Without this tag, a Roost that fails would still remove the Flying type.
            if move_use.data.id == moves::ROOST && effects.first().is_some_and(|effect| effect.key == EventKey::Fail) {
                let tags = allocate_list(self.arena, [self.create_node("[still]")]);
                merge_value(event, EventKey::Tags.into(), self.create_node(tags), self.arena);
            }
            if effects == [move_use.create_failure()]
                && written_count == 0
                && !event.has_any_key(FIELD_KEYS)
                && !self.is_cancelled(&effects[0])
            {
                return self.add_event(self.create_node(event.with_value(EventKey::Fail, self.create_node(true))));
            }
        }
        let written_field_keys = event.get_keys();
        self.add_move_event(event, plans);
        if plans.is_empty() && self.preview.get_state().list_active_foes(user.side).next().is_none() {
            self.fill_effects(|predictor| predictor.predict_untargeted_move(move_use));
        }
        for plan in plans.iter_mut() {
            self.fill_effects(|_| std::mem::take(&mut plan.avoidance));
            if let Some((effect, damage)) = &plan.substitute_hit {
                self.add_effect(effect);
                self.fill_effects(
                    |predictor| if *damage > 0 { predictor.predict_recoil(move_use, *damage) } else { None },
                );
            } else if let Some(target) = plan.pokemon
                && !plan.separate_hits.is_empty()
            {
                self.add_separate_hits(move_use, target, plan);
            }
        }
        let hits: Vec<_> =
            plans.iter().filter(|plan| plan.is_hit).filter_map(|plan| Some((plan.pokemon?, plan))).collect();
        let mut total_damage = 0u32;
        for &(target, plan) in &hits {
            let hp_lost = plan.hp_before.saturating_sub(self.preview.get_state()[target].health.hp);
            // Draining from a Substitute rounds up, and every fraction before generation 5 is a half.
            let rounding = u32::from(self.preview.get_state().get_generation() <= 4);
            let damage = plan
                .substitute_hit
                .as_ref()
                .map_or(hp_lost, |&(_, damage)| damage.saturating_add(damage % 2 * rounding));
            total_damage = total_damage.saturating_add(hp_lost);
            if damage > 0 {
                self.fill_effects(|predictor| predictor.predict_move_drain(move_use, target, damage));
            }
        }
        let affected: Vec<_> =
            hits.iter().filter(|(_, plan)| plan.substitute_hit.is_none()).map(|&(target, _)| target).collect();
        let user_list = if hits.is_empty() { &[][..] } else { &[user] };
        let mut has_failed = false;
        for (stage, recipients) in [
            (EffectStage::Primary, &affected[..]),
            (EffectStage::User, user_list),
            (EffectStage::SecondaryOnTarget, &affected),
            (EffectStage::SecondaryOnUser, user_list),
        ] {
            if has_failed {
                break;
            }
            for &recipient in recipients {
                self.fill_effects(|predictor| {
                    let mut effects = predictor.predict_move_effects(move_use, stage, recipient);
                    // A written effect overrides a failure, and a written change of the field replaces the usual one.
                    let is_failure = |effect: &Effect| matches!(effect.key, EventKey::Fail | EventKey::Immune);
                    effects.retain(|effect| {
                        !(written_count > 0 && is_failure(effect))
                            && !(effect.subject.is_none() && written_field_keys.contains_index(effect.key.into()))
                    });
                    has_failed = !move_use.is_attack() && effects.iter().any(is_failure);
                    effects
                });
            }
        }
        self.add_written_effects(written_count);
        for &target in &affected {
            self.fill_effects(|predictor| predictor.predict_forced_switch_failure(move_use, target));
        }
        if move_use.is_attack() {
            for &(target, plan) in &hits {
                if plan.substitute_hit.is_some() {
                    self.fill_effects(|predictor| predictor.predict_balloon_loss(target));
                    continue;
                }
                let knocks_off_first = self.preview.get_state().get_generation() <= 4;
                if knocks_off_first {
                    self.fill_effects(|predictor| predictor.predict_knock_off(move_use, target));
                }
                if plan.separate_hits.len() <= 1 {
                    self.fill_effects(|predictor| predictor.predict_hit_reactions(move_use, target));
                }
                self.fill_effects(|predictor| predictor.predict_knock_off(move_use, target));
            }
        }
        self.finish_move(move_use, &hits.iter().map(|&(target, _)| target).collect::<Vec<_>>(), total_damage);
        let forces_switch = self
            .preview
            .create_predictor()
            .tracker
            .find_move_effect(move_use.data.id, MoveEffectKind::ForceSwitch)
            .is_some();
        self.switch_causes = SwitchCauses {
            pivot: (move_use.data.traits.contains(traits::SWITCHES_OUT) && !hits.is_empty()).then_some(user),
            pivot_move: Some(move_use.data.id),
            forced: if forces_switch {
                affected
                    .into_iter()
                    .find(|&target| !self.preview.create_predictor().has_volatile(target, moves::INGRAIN))
            } else {
                None
            },
        };
    }

    /// Fills in the faints and what follows them, after the move has hit `targets` for `total_damage`.
    fn finish_move(&mut self, move_use: &MoveUse, targets: &[PokemonIndex], total_damage: u32) {
        let has_hit = !targets.is_empty();
        if has_hit {
            self.fill_effects(|predictor| predictor.predict_spin(move_use));
        } else {
            self.fill_effects(|predictor| predictor.predict_crash(move_use));
        }
        self.fill_berries();
        let has_early_recoil = self.preview.get_state().get_generation() <= 3;
        if has_early_recoil && total_damage > 0 {
            self.fill_effects(|predictor| predictor.predict_recoil(move_use, total_damage));
        }
        self.fill_effects(|predictor| predictor.predict_self_destruction(move_use, has_hit));
        if self.add_faints().iter().any(|index| targets.contains(index)) {
            self.fill_effects(|predictor| predictor.predict_knockout_ability(move_use.user));
        }
        // The user of the last attack still loses HP, though the result is decided.
        self.ignores_result = true;
        if !has_early_recoil && total_damage > 0 {
            self.fill_effects(|predictor| predictor.predict_recoil(move_use, total_damage));
            self.fill_berries();
        }
        let delayed_effects = std::mem::take(&mut self.delayed_effects);
        self.fill_effects(|_| delayed_effects);
        if has_hit && move_use.is_attack() && !move_use.data.flags.contains(move_flags::FUTUREMOVE) {
            self.fill_effects(|predictor| predictor.predict_life_orb(move_use));
        }
        self.ignores_result = false;
        self.add_faints();
    }

    /// Adds each hit as events of its own, with the effects that precede its damage and that follow it.
    fn add_separate_hits(&mut self, move_use: &MoveUse, target: PokemonIndex, plan: &TargetPlan<'a>) {
        self.fill_effects(|predictor| predictor.predict_screen_removal(move_use, target));
        let is_multi_hit = plan.properties.get_node(EventKey::Damage).is_some_and(Node::is_list);
        let mut hit_count = 0;
        for &(key, amount) in plan.separate_hits.iter().take(if is_multi_hit { usize::MAX } else { 1 }) {
            let predictor = self.preview.create_predictor();
            let health = predictor.state[target].health;
            if health.hp == 0 || predictor.state[move_use.user].health.hp == 0 {
                break;
            }
            let points = parse_amount(&amount, health.max_hp).unwrap_or(0);
            let is_lethal = if key == EventKey::Hp { points == 1 } else { points >= health.hp };
            let survival = if is_lethal { predictor.predict_survival(move_use.user, target) } else { None };
            let mut properties = plan.properties.clone();
            self.state_effectiveness(&mut properties, predictor.find_effectiveness(move_use, target));
            let mut announcements =
                Vec::from_iter(properties.get_node(EventKey::Effective).map(|&node| (EventKey::Effective, node)));
            if hit_count == 0 {
                announcements.extend(properties.get_node(EventKey::Crit).map(|&node| (EventKey::Crit, node)));
            }
            for event in group_events(Some(plan.name), &announcements, self.arena) {
                self.add_event(event);
            }
            let survives = survival.as_ref().is_some_and(|effect| !self.is_cancelled(effect));
            if self.preview.get_state().get_generation() == 4 {
                self.delayed_effects.extend(survival);
            } else {
                self.fill_effects(|_| survival);
            }
            let change =
                if survives { (EventKey::Damage, self.create_node(i64::from(health.hp - 1))) } else { (key, amount) };
            for event in group_events(Some(plan.name), &[change], self.arena) {
                self.add_event(event);
            }
            hit_count += 1u32;
            if is_multi_hit {
                self.fill_effects(|predictor| predictor.predict_hit_reactions(move_use, target));
                self.fill_berries();
            }
        }
        if is_multi_hit {
            self.fill_effects(|_| [Effect::for_pokemon(target, EventKey::Hits, hit_count.min(999))]);
        }
    }

    /// Adds a move that has no effect, and the same move by the Pokémon whose Magic Bounce reflects it.
    fn lower_reflected_move(&mut self, move_use: &MoveUse, event: &'a mut Object<'a>, reflector: PokemonIndex) {
        let reflected_use = MoveUse { user: reflector, ..*move_use };
        let reflected_event =
            self.arena.alloc(event.clone()).with_value(EventKey::Who, self.create_name_node(reflector));
        reflected_event.set_value(EventKey::From, self.create_node(self.dex.get_name(abilities::MAGIC_BOUNCE)));
        self.add_event(self.create_node(event.with_value(EventKey::Target, self.create_name_node(reflector))));
        let target =
            TargetTerms { pokemon: Some(move_use.user), name: self.create_name_node(move_use.user), terms: Vec::new() };
        let plan = self.plan_target(&target, Some(&reflected_use), 1);
        self.lower_known_move(&reflected_use, reflected_event, &mut [plan], 0);
    }
}
