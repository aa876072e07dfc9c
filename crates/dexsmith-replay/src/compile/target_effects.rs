//! The effects of a move on its targets.

use std::borrow::Cow;

use dexsmith_dex::{Move, TypeId};
use dexsmith_diagnostic::quote_text;
use smallvec::SmallVec;

use super::{
    compiler::Compiler,
    hp::{compute_hp_change, find_hp_amount, parse_amount},
};
use crate::{
    codes,
    diagnostics::{ScriptDiagnostics, ScriptResult, create_error},
    matchup::{Hit, Matchup},
    protocol::{Command, Effectiveness, PokemonIndex, PokemonReference, create_message},
    script::{EventKey, HP_KEYS, KeySet, Node, Object, POKEMON_KEYS},
};

/// The keys that prevent a move from hitting a target.
const AVOIDANCE_KEYS: KeySet = EventKey::create_set(&[EventKey::Miss, EventKey::Protected, EventKey::Immune]);
/// The effects that follow the HP message.
const SECONDARY_KEYS: KeySet =
    POKEMON_KEYS.intersection(EventKey::get_keys_from(EventKey::Eat)).difference(AVOIDANCE_KEYS);

/// A move whose effectiveness is derived.
pub(super) struct Attack<'a> {
    pub name: &'a Node<'a>,
    pub move_data: Option<&'a Move>,
    pub stated_type: Option<TypeId>,
    pub user: Option<PokemonIndex>,
}

pub(super) struct TargetEffects<'a> {
    pub pokemon: PokemonReference<'a>,
    /// The move's event, or the target's entry in `targets`.
    pub effects: Cow<'a, Object<'a>>,
    pub is_spread_target: bool,
}

impl<'a> TargetEffects<'a> {
    /// The extras of a move's event belong to the `move` message, so only an entry in `targets` has any.
    fn get_extras(&self) -> Option<&Object<'a>> {
        self.is_spread_target.then_some(&self.effects)
    }
}

pub(super) fn is_successful_hit(effects: &Object<'_>) -> bool {
    !effects.has_any_key(AVOIDANCE_KEYS)
}

impl Compiler<'_> {
    /// Compiles the effects of `event` that are in `keys`. An error in one does not skip the others.
    #[inline]
    pub(super) fn compile_effects(
        &mut self,
        subject: PokemonReference<'_>,
        event: &Object<'_>,
        keys: KeySet,
        extras: Option<&Object<'_>>,
    ) {
        for (key, node) in EventKey::select_properties(event, keys) {
            let result = self.compile_effect(subject, key, node, event, extras);
            self.diagnostics.report_failure(result);
        }
    }

    /// Showdown compatibility: as in `trySpreadMoveHit`, each step is completed for every target before the next.
    pub(super) fn compile_target_effects(
        &mut self,
        user: PokemonReference<'_>,
        targets: &[TargetEffects<'_>],
        attack: Option<&Attack<'_>>,
    ) {
        for target in targets {
            self.check_effects_after_failure(&target.effects);
            if target.effects.has_key(EventKey::Miss) {
                self.emit_with_extras(create_message!(Command::Miss, user, target.pokemon), target.get_extras());
            }
            self.compile_effects(
                target.pokemon,
                &target.effects,
                AVOIDANCE_KEYS - EventKey::Miss.to_set(),
                target.get_extras(),
            );
        }
        let effectiveness_by_target: SmallVec<_, 3> =
            targets.iter().map(|target| self.get_effectiveness(target, attack)).collect();
        for (target, &effectiveness) in targets.iter().zip(&effectiveness_by_target) {
            self.emit_effectiveness(target.pokemon, effectiveness);
        }
        for target in targets {
            self.compile_effects(target.pokemon, &target.effects, EventKey::Crit.to_set(), None);
        }
        for (target, &effectiveness) in targets.iter().zip(&effectiveness_by_target) {
            let result = match EventKey::select_properties(&target.effects, HP_KEYS).next() {
                Some((_, hits)) if hits.is_list() => self.compile_hits(target, hits, effectiveness),
                Some((_, node)) => self.compile_hp_change(target.pokemon, node, &target.effects, target.get_extras()),
                None => Ok(()),
            };
            self.diagnostics.report_failure(result);
        }
        for target in targets {
            // The `fail` of a move's event applies to the user.
            let keys = if target.is_spread_target { SECONDARY_KEYS } else { SECONDARY_KEYS - EventKey::Fail.to_set() };
            self.compile_effects(target.pokemon, &target.effects, keys, target.get_extras());
        }
    }

    /// Warns of each effect on a target that the move does not reach.
    fn check_effects_after_failure(&mut self, effects: &Object<'_>) {
        const FAILURE_KEYS: KeySet =
            EventKey::create_set(&[EventKey::Charging, EventKey::Miss, EventKey::Immune, EventKey::Fail]);
        let Some(failure_key) = EventKey::find_first(effects, FAILURE_KEYS) else { return };
        for (key, node) in EventKey::select_properties(effects, POKEMON_KEYS - failure_key.to_set()) {
            let message = format!("`{}` applies to the target despite `{}`", key.get_name(), failure_key.get_name());
            self.diagnostics.report_warning(
                codes::DOUBTFUL_EVENT,
                node.span,
                message,
                "if it applies to the user, put it in `self`",
            );
        }
    }

    fn emit_effectiveness(&mut self, target: PokemonReference<'_>, effectiveness: Option<Effectiveness>) {
        if let Some(command) = effectiveness.and_then(Effectiveness::get_command) {
            self.emit_message(&create_message!(command, target));
        }
    }

    fn get_effectiveness(&mut self, target: &TargetEffects<'_>, attack: Option<&Attack<'_>>) -> Option<Effectiveness> {
        if let Some(stated_effectiveness) = target.effects.get_keyword(EventKey::Effective) {
            return Some(stated_effectiveness);
        }
        let attack = attack?;
        let index = self.state.find_pokemon(target.pokemon)?;
        if !self.is_damaging_hit(index, &target.effects) {
            return None;
        }
        let is_absorbed = target.effects.get_number(EventKey::Damage) == Some(0)
            || target.effects.get_number(EventKey::Hp) == Some(self.state[index].health.hp.into());
        let hit = Hit {
            move_data: attack.move_data,
            stated_type: attack.stated_type,
            user: attack.user,
            target: index,
            is_absorbed,
        };
        match self.setup.create_matchup_context(self.state, self.dex).derive_matchup(&hit) {
            Matchup::Known(effectiveness) => return Some(effectiveness),
            Matchup::Immune(move_type) => {
                let message = format!(
                    "{} is immune to {} moves",
                    quote_text(&self.state[index].name),
                    self.dex.get_name(move_type)
                );
                self.diagnostics.report_warning(
                    codes::IMMUNE_TYPE,
                    attack.name.span,
                    message,
                    "write `immune` instead, or `effective` if the move hits",
                );
            }
            _ if self.setup.is_imported => {}
            Matchup::UnknownAbility => self.report_unknown_effectiveness(
                attack,
                "its user's ability",
                "give the set an `ability`, or the move a `type`",
            ),
            Matchup::UnknownType => self.report_unknown_effectiveness(attack, "its type", "give the move a `type`"),
        }
        None
    }

    #[cold]
    fn report_unknown_effectiveness(&mut self, attack: &Attack<'_>, missing_input: &str, hint: &str) {
        let message = format!(
            "the effectiveness of {} depends on {missing_input}, which is not known",
            quote_text(attack.name.as_str())
        );
        self.diagnostics.report_warning(codes::UNKNOWN_EFFECTIVENESS, attack.name.span, message, hint);
    }

    /// Returns `true` if `effects` give a `-damage` message. Warns if `hp` alone makes an attack heal its target.
    fn is_damaging_hit(&mut self, target: PokemonIndex, effects: &Object<'_>) -> bool {
        if effects.has_key(EventKey::Damage) || effects.has_key(EventKey::Heal) {
            return effects.has_key(EventKey::Damage);
        }
        let Some(hp_node) = effects.get_node(EventKey::Hp) else { return false };
        let pokemon = &self.state[target];
        let Ok(hp) = parse_amount(hp_node, pokemon.health.max_hp) else { return false };
        let is_healed = hp.min(pokemon.health.max_hp) > pokemon.health.hp;
        if is_healed {
            let message =
                format!("this attack heals {}, which had {} HP", quote_text(&pokemon.name), pokemon.health.hp);
            self.diagnostics.report_warning(
                codes::DOUBTFUL_EVENT,
                hp_node.span,
                message,
                "if that is intended, add `\"heal\": true`",
            );
        }
        !is_healed
    }

    /// Compiles a list of hits. The hits after the target reaches 0 HP are ignored.
    fn compile_hits(
        &mut self,
        target: &TargetEffects<'_>,
        hits: &Node<'_>,
        effectiveness: Option<Effectiveness>,
    ) -> ScriptResult<()> {
        let index = self.get_resolver().resolve_index(target.pokemon, hits)?;
        if hits.as_list().is_empty() {
            return Err(create_error(codes::WRONG_VALUE, hits.span, "the list of hits is empty", "add an amount"));
        }
        find_hp_amount(&target.effects)?;
        let mut hit_count = 0;
        for amount in hits.as_list() {
            if self.state[index].health.hp == 0 {
                break;
            }
            if hit_count > 0 {
                self.emit_effectiveness(target.pokemon, effectiveness);
            }
            let change = compute_hp_change(EventKey::Damage, amount, self.state[index].health)?;
            self.emit_with_extras(
                create_message!(change.command, target.pokemon, change.new_health),
                target.get_extras(),
            );
            hit_count += 1;
            if self.should_abort(hits.span) {
                return Ok(());
            }
        }
        if !target.effects.has_key(EventKey::Hits) {
            self.emit_message(&create_message!(Command::HitCount, target.pokemon, hit_count));
        }
        if let Some(stated_hp) = target.effects.get_node(EventKey::Hp) {
            self.check_stated_hp(index, self.state[index].health.hp, stated_hp)?;
        }
        Ok(())
    }
}
