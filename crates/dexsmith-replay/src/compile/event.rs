//! Dispatch on the kind of an event, and validation of its keys.

use std::fmt::Display;

use super::compiler::Compiler;
use crate::{
    codes,
    diagnostics::{ScriptDiagnostics, ScriptResult, create_error},
    protocol::{Command, create_message},
    script::{EventCategory, EventKey, HP_KEYS, KeySet, Node, Object, PARAMETER_KEYS},
};

/// Returns an event's effects in order. Only the first of its HP keys is included, because they form one effect.
#[inline]
pub(super) fn list_effects<'e, 'n>(event: &'e Object<'n>) -> impl Iterator<Item = (EventKey, &'e Node<'n>)> {
    let mut later_hp_keys = event.get_keys() & HP_KEYS;
    later_hp_keys.pop_first();
    EventKey::select_properties(event, !(PARAMETER_KEYS | later_hp_keys))
}

/// Returns the value of `key`, or an error at `context`.
#[inline]
pub(super) fn get_required_node<'e, 'n>(
    event: &'e Object<'n>,
    key: EventKey,
    context: &Node<'_>,
) -> ScriptResult<&'e Node<'n>> {
    event.get_node(key).ok_or_else(|| {
        create_error(
            codes::MISSING_PROPERTY,
            context.span,
            format!("`{}` is missing", key.get_name()),
            "add it with a name",
        )
    })
}

/// Returns `true` if the effect can apply to a benched or fainted Pokémon, as with Heal Bell or Revival Blessing.
fn can_affect_bench(key: EventKey) -> bool {
    use EventKey::{Ability, Activate, Becomes, Cure, End, Forme, Heal, Item, LoseAbility, LoseItem};
    matches!(key, Heal | Cure | End | Activate | Ability | Item | LoseItem | LoseAbility | Forme | Becomes)
}

impl Compiler<'_> {
    /// Compiles an event as in an `exact` turn, without changing the state.
    pub fn compile_dry_run(mut self, event: &Node<'_>) {
        self.is_exact = true;
        self.is_dry_run = true;
        self.compile_event(event);
    }

    pub(super) fn compile_event(&mut self, node: &Node<'_>) {
        let Some(event) = node.as_object() else { return };
        if let Some(checker) = &mut self.checker {
            checker.begin_event(node.span, event.has_key(EventKey::Move));
        }
        // The valid part of an invalid event is compiled without diagnostics, so that later events have their context.
        let was_muted = self.diagnostics.is_muted();
        self.diagnostics.set_muted(was_muted || node.has_errors);
        let result = if let Some(name) = event.get_node(EventKey::Switch) {
            self.compile_switch(event, name)
        } else if let Some(name) = event.get_node(EventKey::Move) {
            self.compile_move(event, name)
        } else {
            self.compile_single_effect(event, node)
        };
        self.diagnostics.report_failure(result);
        self.diagnostics.set_muted(was_muted);
    }

    /// Reports the keys of `event` that are not in `allowed_keys`. `EXTRA_KEYS` and `note` are always allowed.
    #[inline]
    pub(super) fn check_keys(&mut self, event: &Object<'_>, context: impl Display, allowed_keys: KeySet) {
        for (key, node) in EventKey::select_properties(event, !(allowed_keys | EventKey::get_keys_from(EventKey::Args)))
        {
            let message = format!("`{}` is not allowed with {context}", key.get_name());
            self.diagnostics.report_error(
                codes::BAD_KEY,
                node.span,
                message,
                "move it to a separate event, or remove it",
            );
        }
    }

    fn compile_single_effect(&mut self, event: &Object<'_>, event_node: &Node<'_>) -> ScriptResult<()> {
        let Some((key, node)) = list_effects(event).next() else {
            if event.get_keys() == EventKey::Note.to_set() {
                return Ok(());
            }
            return Err(create_error(
                codes::MISSING_PROPERTY,
                event_node.span,
                "the event has no effect",
                "add `move`, `switch` or an effect",
            ));
        };
        let category = key.get_category();
        let category_parameters = match category {
            EventCategory::Hp => HP_KEYS | EventKey::Who.to_set(),
            EventCategory::Side => EventKey::Side.to_set(),
            _ if category.is_pokemon_effect() => EventKey::Who.to_set(),
            _ => KeySet::empty(),
        };
        let key_parameters = match key {
            EventKey::Miss | EventKey::Chat => EventKey::By.to_set(),
            EventKey::Becomes | EventKey::Mega | EventKey::Reveal => EventKey::Details.to_set(),
            _ => KeySet::empty(),
        };
        self.check_keys(
            event,
            format_args!("`{}` outside a move", key.get_name()),
            key.to_set() | category_parameters | key_parameters,
        );
        match category {
            EventCategory::Side | EventCategory::Field => self.compile_field_effect(key, node, event, None),
            EventCategory::Result => self.compile_result(key, node),
            EventCategory::Room => self.compile_room_event(key, node, event),
            _ if key == EventKey::Miss => self.compile_single_miss(event, event_node),
            _ => {
                let name = get_required_node(event, EventKey::Who, event_node)?;
                let resolver = self.get_resolver();
                let subject = if can_affect_bench(key) {
                    resolver.resolve_pokemon(name)?
                } else {
                    resolver.resolve_active_pokemon(name)?
                };
                self.compile_effect(subject, key, node, event, Some(event))
            }
        }
    }

    fn compile_single_miss(&mut self, event: &Object<'_>, event_node: &Node<'_>) -> ScriptResult<()> {
        let resolver = self.get_resolver();
        let attacker = resolver.resolve_pokemon(get_required_node(event, EventKey::By, event_node)?)?;
        let mut message = create_message!(Command::Miss, attacker);
        if let Some(target) = event.get_node(EventKey::Who) {
            message.push_field(resolver.resolve_pokemon(target)?);
        }
        self.emit_with_extras(message, Some(event));
        Ok(())
    }
}
