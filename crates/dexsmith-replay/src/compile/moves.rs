//! A move event: its message, its targets, and its effects on the user and the field.

use std::borrow::Cow;

use compact_str::CompactString;
use dexsmith_dex::{Move, MoveId, TypeId};
use dexsmith_diagnostic::quote_text;
use smallvec::SmallVec;

use super::{
    compiler::Compiler,
    event::{get_required_node, list_effects},
    field::MoveContext,
    hp::compute_hp_change,
    target_effects::{Attack, TargetEffects, is_successful_hit},
};
use crate::{
    codes,
    diagnostics::{ScriptDiagnostics, ScriptResult, create_error},
    protocol::{
        Command, Field, MAX_SLOT_COUNT, PokemonIndex, PokemonReference, ProtocolName, Source, SourceKind,
        append_position, create_message,
    },
    script::{EventKey, FIELD_KEYS, HP_KEYS, KeySet, Node, Object, PARAMETER_KEYS, POKEMON_KEYS, Value},
};

const SWITCH_ONLY_KEYS: KeySet =
    EventKey::create_set(&[EventKey::Switch, EventKey::For, EventKey::Slot, EventKey::Forced, EventKey::As]);
const MOVE_KEYS: KeySet =
    PARAMETER_KEYS.difference(SWITCH_ONLY_KEYS).difference(EventKey::By.to_set()).union(POKEMON_KEYS).union(FIELD_KEYS);
/// Effects that apply to the user before its move, and after it.
const PRE_MOVE_USER_KEYS: KeySet =
    EventKey::create_set(&[EventKey::Mega, EventKey::Tera, EventKey::Dynamax, EventKey::ZPower]);
const POST_MOVE_USER_KEYS: KeySet = EventKey::create_set(&[EventKey::Recharge, EventKey::Transform]);
/// Effects that follow those on the targets.
const TRAILING_KEYS: KeySet =
    FIELD_KEYS.union(EventKey::create_set(&[EventKey::Drain, EventKey::UserEffects, EventKey::Recoil]));
/// With these, the move has no animation and its message names no target.
const STILL_KEYS: KeySet = EventKey::create_set(&[EventKey::Fail, EventKey::Charging]);
const MAX_TARGET_COUNT: usize = 2 * MAX_SLOT_COUNT;

type Targets<'e> = SmallVec<TargetEffects<'e>, 1>;

impl Compiler<'_> {
    /// Compiles a move. The effects that only make sense for its user apply to the user, before or after the move.
    pub(super) fn compile_move(&mut self, event: &Object<'_>, name: &Node<'_>) -> ScriptResult<()> {
        let mut user_keys = event.get_keys() & (PRE_MOVE_USER_KEYS | POST_MOVE_USER_KEYS);
        if user_keys.is_empty() || self.is_literal() {
            return self.compile_move_use(event, name);
        }
        // A move can end its target's Dynamax.
        if event.get_node(EventKey::Dynamax).and_then(Node::as_bool) == Some(false) {
            user_keys -= EventKey::Dynamax.to_set();
        }
        let user = self.get_resolver().resolve_active_pokemon(get_required_node(event, EventKey::Who, name)?)?;
        let mut move_event = event.clone();
        for (key, _) in EventKey::select_properties(event, user_keys) {
            move_event.remove_value(key);
        }
        // `z` writes the same message.
        if event.has_key(EventKey::Z) {
            user_keys -= EventKey::ZPower.to_set();
        }
        self.compile_effects(user, event, user_keys & PRE_MOVE_USER_KEYS, None);
        self.compile_move_use(&move_event, name)?;
        self.compile_effects(user, event, user_keys & POST_MOVE_USER_KEYS, None);
        Ok(())
    }

    fn compile_move_use(&mut self, event: &Object<'_>, name: &Node<'_>) -> ScriptResult<()> {
        self.check_keys(event, "a move", MOVE_KEYS);
        let move_data = self.find_id::<MoveId>(name, "move").and_then(|id| self.state.get_move(id, self.dex));
        let move_data = move_data.as_ref();
        let move_name = match move_data {
            Some(move_data) if !self.is_exact => self.dex.get_name(move_data.base_move),
            _ => name.as_str(),
        };
        let user = self.get_resolver().resolve_active_pokemon(get_required_node(event, EventKey::Who, name)?)?;
        let user_index = self.state.find_pokemon(user);
        let targets = self.resolve_targets(event, name, move_data, user_index)?;
        self.emit_move_messages(event, user, move_name, &targets);

        let stated_type = event.get_node(EventKey::Type).and_then(|node| self.find_id::<TypeId>(node, "type"));
        let derives_effectiveness = !self.is_exact
            && self.setup.create_matchup_context(self.state, self.dex).uses_type_chart(move_data, stated_type);
        let attack = derives_effectiveness.then_some(Attack { name, move_data, stated_type, user: user_index });
        self.compile_target_effects(user, &targets, attack.as_ref());

        let main_target = targets.iter().find(|target| is_successful_hit(&target.effects)).or(targets.first());
        let context = MoveContext { move_data, user, target: main_target.map(|target| target.pokemon) };
        for (key, node) in EventKey::select_properties(event, TRAILING_KEYS) {
            let result = match key {
                EventKey::Drain | EventKey::Recoil => self.compile_drain_or_recoil(key, node, context),
                EventKey::UserEffects => {
                    self.compile_user_effects(user, node);
                    Ok(())
                }
                _ => self.compile_field_effect(key, node, event, Some(context)),
            };
            self.diagnostics.report_failure(result);
        }
        Ok(())
    }

    /// Emits the `move` message, and the adjacent messages about the user.
    fn emit_move_messages(
        &mut self,
        event: &Object<'_>,
        user: PokemonReference<'_>,
        move_name: &str,
        targets: &[TargetEffects<'_>],
    ) {
        if event.has_key(EventKey::Z) {
            self.emit_message(&create_message!(Command::ZPower, user));
        }
        let is_still = event.has_any_key(STILL_KEYS);
        let first_target = if is_still { None } else { targets.first() };
        let spread_tag =
            first_target.is_some_and(|target| target.is_spread_target).then(|| self.format_spread_tag(targets));
        let target_field = first_target.map_or(Field::Text(""), |target| target.pokemon.into());
        let mut message = create_message!(Command::Move, user, move_name, target_field);
        self.append_extras(&mut message, event);
        if event.has_key(EventKey::Miss) {
            message.push_field("[miss]");
        }
        if is_still {
            message.push_field("[still]");
        }
        if let Some(spread_tag) = &spread_tag {
            message.push_field(spread_tag.as_str());
        }
        self.emit_message(&message);
        if event.has_key(EventKey::Charging) {
            self.emit_message(&create_message!(Command::Prepare, user, move_name));
        }
        if event.has_key(EventKey::Miss) && targets.is_empty() {
            self.emit_message(&create_message!(Command::Miss, user));
        }
        if event.has_key(EventKey::Fail) {
            self.emit_message(&create_message!(Command::Fail, user));
        }
    }

    /// Returns a tag such as `[spread] p2a,p2b`, which lists the targets that are hit.
    fn format_spread_tag(&self, targets: &[TargetEffects<'_>]) -> CompactString {
        let mut tag = CompactString::const_new("[spread]");
        for (hit_index, target) in targets.iter().filter(|target| is_successful_hit(&target.effects)).enumerate() {
            let slot = match target.pokemon {
                PokemonReference::Index(index) => self.state.find_active_slot(index),
                PokemonReference::Verbatim(text) => ProtocolName::from_text(text).and_then(|name| name.slot),
            };
            tag.push(if hit_index == 0 { ' ' } else { ',' });
            append_position(&mut tag, target.pokemon.get_side(), slot);
        }
        tag
    }

    fn resolve_targets<'e>(
        &mut self,
        event: &'e Object<'e>,
        name: &Node<'_>,
        move_data: Option<&Move>,
        user: Option<PokemonIndex>,
    ) -> ScriptResult<Targets<'e>> {
        let target = match event.get_node(EventKey::Target) {
            Some(node) if event.has_key(EventKey::Targets) => {
                return Err(create_error(
                    codes::BAD_KEY,
                    node.span,
                    "`target` is not allowed with `targets`",
                    "remove one of the two",
                ));
            }
            Some(Node { value: Value::Null, .. }) => None,
            Some(node) => Some(self.get_resolver().resolve_active_pokemon(node)?),
            None if !event.get_list(EventKey::Targets).is_empty() => return self.resolve_spread_targets(event),
            None => user
                .and_then(|user| self.state.find_default_target(move_data, user, self.dex))
                .map(PokemonReference::Index),
        };
        let mut targets = Targets::new();
        if let Some(pokemon) = target {
            targets.push(TargetEffects { pokemon, effects: Cow::Borrowed(event), is_spread_target: false });
            return Ok(targets);
        }
        let hint = if !event.has_any_key(STILL_KEYS | EventKey::Target.to_set()) {
            "add `target` or `targets`, or `\"target\": null` for none"
        } else if event.has_any_key(POKEMON_KEYS - EventKey::Fail.to_set() - EventKey::Miss.to_set()) {
            "name the Pokémon that its effects apply to, or put them in `self`"
        } else {
            return Ok(targets);
        };
        Err(create_error(
            codes::MISSING_TARGET,
            name.span,
            format!("{} needs a target", quote_text(name.as_str())),
            hint,
        ))
    }

    /// Resolves `targets`. Each target that is hit inherits the move's effects that it does not override.
    fn resolve_spread_targets<'e>(&mut self, event: &'e Object<'e>) -> ScriptResult<Targets<'e>> {
        let target_nodes = event.get_list(EventKey::Targets);
        if let Some(extra_node) = target_nodes.get(MAX_TARGET_COUNT) {
            let message = format!("the move has {} targets, and the limit is {MAX_TARGET_COUNT}", target_nodes.len());
            return Err(create_error(codes::WRONG_VALUE, extra_node.span, message, "list each Pokémon once"));
        }
        let mut targets = Targets::new();
        for node in target_nodes {
            let Some(target_event) = node.as_object() else { continue };
            self.check_keys(
                target_event,
                "a target",
                POKEMON_KEYS | EventKey::Who.to_set() | EventKey::Details.to_set(),
            );
            let result = get_required_node(target_event, EventKey::Who, node)
                .and_then(|name| self.get_resolver().resolve_active_pokemon(name));
            let Some(pokemon) = self.diagnostics.report_failure(result) else { continue };
            if targets.iter().any(|target| target.pokemon == pokemon) {
                return Err(create_error(
                    codes::SEVERAL_MATCH,
                    node.span,
                    "this target is listed twice",
                    "remove one of the two",
                ));
            }
            let mut effects = Cow::Borrowed(target_event);
            if is_successful_hit(target_event) {
                let mut inherited_keys = POKEMON_KEYS - target_event.get_keys() - EventKey::Fail.to_set();
                if target_event.has_any_key(HP_KEYS) {
                    inherited_keys -= HP_KEYS;
                }
                for (key, node) in EventKey::select_properties(event, inherited_keys) {
                    effects.to_mut().set_value(key, *node);
                }
            }
            targets.push(TargetEffects { pokemon, effects, is_spread_target: true });
        }
        Ok(targets)
    }

    fn compile_drain_or_recoil(
        &mut self,
        key: EventKey,
        amount: &Node<'_>,
        context: MoveContext<'_>,
    ) -> ScriptResult<()> {
        let health = self.state[self.get_resolver().resolve_index(context.user, amount)?].health;
        let (hp_key, source_name) =
            if key == EventKey::Drain { (EventKey::Heal, "drain") } else { (EventKey::Damage, "Recoil") };
        let change = compute_hp_change(hp_key, amount, health)?;
        let source = Source { kind: SourceKind::Other, name: source_name };
        let mut message = create_message!(change.command, context.user, change.new_health, source);
        if key == EventKey::Drain
            && let Some(target) = context.target
        {
            message.push_field(Field::Owner(target));
        }
        self.emit_message(&message);
        Ok(())
    }

    /// Compiles the value of `self`.
    fn compile_user_effects(&mut self, user: PokemonReference<'_>, node: &Node<'_>) {
        let Some(effects) = node.as_object() else { return };
        let effect_keys = POKEMON_KEYS - EventKey::Miss.to_set();
        self.check_keys(effects, "`self`", effect_keys | EventKey::Details.to_set());
        let distinct_keys: KeySet = list_effects(effects).map(|(key, _)| key.to_set()).collect();
        self.compile_effects(user, effects, distinct_keys & effect_keys, Some(effects));
    }
}
