//! Merges the lines that follow a move into the move's event.

use super::event_builder::EventBuilder;
use crate::{
    matchup::{Hit, Matchup},
    protocol::{Command, Effectiveness, Line},
    script::{EventCategory, EventKey, KeySet, Object},
};

/// Effects that are not merged as a target's effect: the compiler writes them earlier, or they start the next action.
const UNMERGED_KEYS: KeySet = {
    use EventKey::{Fail, Immune, Miss, Protected, Recharge, Tera, Transform, ZPower};
    EventKey::create_set(&[Miss, Protected, Immune, Fail, ZPower, Tera, Recharge, Transform])
};

/// The fields of a `move` line.
#[derive(Clone, Copy)]
struct MoveFields<'a> {
    user: &'a str,
    move_name: &'a str,
    target: &'a str,
}

fn remove_last_tag(event: &mut Object<'_>) {
    if let Some([other_tags @ .., _]) = event.remove_value(EventKey::Tags).map(|tags| tags.as_list())
        && !other_tags.is_empty()
    {
        event.set_value(EventKey::Tags, other_tags);
    }
}

/// Returns the key for a move that does not hit, if `next_line` shows that.
fn find_failure_key(move_line: &Line<'_>, fields: MoveFields<'_>, next_line: &Line<'_>) -> Option<EventKey> {
    let MoveFields { user, move_name, target } = fields;
    let last_field = move_line.fields.last().copied();
    let is_still = last_field == Some("[still]") && target.is_empty();
    let has_fields = |expected_fields: &[&str]| next_line.fields[..] == *expected_fields;
    match next_line.command {
        Command::Miss if last_field == Some("[miss]") && has_fields(&[user, target]) => Some(EventKey::Miss),
        Command::Fail if is_still && has_fields(&[user]) => Some(EventKey::Fail),
        Command::Prepare if is_still && has_fields(&[user, move_name]) => Some(EventKey::Charging),
        Command::Immune if has_fields(&[target]) => Some(EventKey::Immune),
        Command::Activate if has_fields(&[target, "move: Protect"]) => Some(EventKey::Protected),
        _ => None,
    }
}

impl<'a> EventBuilder<'a, '_> {
    /// Merges as many of `next_lines` as the compiler would write in that order, and applies them to the state.
    /// Returns the remaining lines.
    pub fn merge_move_lines<'l>(
        &mut self,
        event: &mut Object<'a>,
        move_line: &Line<'a>,
        mut next_lines: &'l [Line<'a>],
    ) -> &'l [Line<'a>] {
        let fields = MoveFields {
            user: move_line.get_field(0),
            move_name: move_line.get_field(1),
            target: move_line.get_field(2),
        };
        if let [next_line, rest @ ..] = next_lines
            && let Some(key) = find_failure_key(move_line, fields, next_line)
        {
            // The key derives the tag and, for `[still]`, the empty target.
            if matches!(key, EventKey::Miss | EventKey::Fail | EventKey::Charging) {
                remove_last_tag(event);
            }
            if matches!(key, EventKey::Fail | EventKey::Charging) {
                event.remove_value(EventKey::Target);
            }
            event.set_value(key, true);
            return rest;
        }
        let mut last_key = EventKey::Protected;
        while let [line, rest @ ..] = next_lines
            && let Some(key) = self.merge_line(event, line, fields, last_key)
        {
            if line.command == Command::Damage && key.get_category() == EventCategory::Hp {
                let stated_effectiveness = event.remove_value(EventKey::Effective).and_then(|node| node.as_keyword());
                let actual_effectiveness = stated_effectiveness.unwrap_or(Effectiveness::Neutral);
                if self.derive_effectiveness(event, fields) != Some(actual_effectiveness) {
                    event.set_value(EventKey::Effective, actual_effectiveness.get_keyword());
                }
            }
            self.apply_line(line);
            last_key = key;
            next_lines = rest;
        }
        next_lines
    }

    /// Returns what the compiler would derive, or `None` if it would warn of an immunity.
    fn derive_effectiveness(&self, event: &Object<'_>, fields: MoveFields<'_>) -> Option<Effectiveness> {
        let context = self.setup.create_matchup_context(self.state, self.dex);
        let move_data = self.find_move(fields.move_name);
        let target = match self.state.find_by_protocol_name(fields.target) {
            Some(target) if context.uses_type_chart(move_data.as_ref(), None) => target,
            _ => return Some(Effectiveness::Neutral),
        };
        let user = self.state.find_by_protocol_name(fields.user);
        let is_absorbed = event.get_number(EventKey::Hp) == Some(self.state[target].health.hp.into());
        match context.derive_matchup(&Hit {
            move_data: move_data.as_ref(),
            stated_type: None,
            user,
            target,
            is_absorbed,
        }) {
            Matchup::Known(effectiveness) => Some(effectiveness),
            Matchup::Immune(_) => None,
            Matchup::UnknownAbility | Matchup::UnknownType => Some(Effectiveness::Neutral),
        }
    }

    /// Merges `line` if the compiler would write it after `last_key`. Returns the key that determines its position.
    fn merge_line(
        &self,
        event: &mut Object<'a>,
        line: &Line<'a>,
        fields: MoveFields<'_>,
        last_key: EventKey,
    ) -> Option<EventKey> {
        if !line.is_consequence() {
            return None;
        }
        match (line.command, line.fields.get(2..).unwrap_or_default()) {
            (Command::Damage, ["[from] Recoil"]) => {
                self.merge_drain_or_recoil(event, line, fields, EventKey::Recoil, last_key)
            }
            (Command::Heal, ["[from] drain", owner]) if owner.strip_prefix("[of] ") == Some(fields.target) => {
                self.merge_drain_or_recoil(event, line, fields, EventKey::Drain, last_key)
            }
            _ => self.merge_effect(event, line, fields, last_key),
        }
    }

    fn merge_drain_or_recoil(
        &self,
        event: &mut Object<'a>,
        line: &Line<'a>,
        fields: MoveFields<'_>,
        key: EventKey,
        last_key: EventKey,
    ) -> Option<EventKey> {
        if line.get_field(0) != fields.user || key <= last_key {
            return None;
        }
        let user = self.state.find_by_protocol_name(fields.user)?;
        let health = self.state[user].health;
        let hp_gain = self.parse_exact_hp(user, line.get_field(1), health.status)? - i64::from(health.hp);
        let amount = if key == EventKey::Drain { hp_gain } else { -hp_gain };
        if amount < 0 {
            return None;
        }
        event.set_value(key, amount);
        Some(key)
    }

    /// Merges an effect on the target, or a stat change of the user.
    fn merge_effect(
        &self,
        event: &mut Object<'a>,
        line: &Line<'a>,
        fields: MoveFields<'_>,
        last_key: EventKey,
    ) -> Option<EventKey> {
        let subject = line.get_field(0);
        let is_on_target = subject == fields.target;
        let is_user_boost =
            !is_on_target && subject == fields.user && matches!(line.command, Command::Boost | Command::Unboost);
        if !(is_on_target || is_user_boost) || line.fields.iter().any(|field| field.starts_with('[')) {
            return None;
        }
        let effect = self.convert_line(line)?;
        effect.remove_value(EventKey::Who);
        let key = EventKey::ALL[usize::from(effect.get_properties().last()?.0)];
        if UNMERGED_KEYS.contains(key.to_set())
            || !key.get_category().is_pokemon_effect()
            || (is_user_boost && key != EventKey::Boost)
        {
            return None;
        }
        let position_key = match key.get_category() {
            _ if is_user_boost => EventKey::UserEffects,
            // All HP keys have one position.
            EventCategory::Hp => EventKey::HpText,
            _ => key,
        };
        if position_key == last_key && key == EventKey::Boost {
            let previous_effects = if is_user_boost { event.get_object(EventKey::UserEffects)? } else { &*event };
            effect.set_value(key, self.combine_stages(previous_effects.get_object(key)?, effect.get_object(key)?)?);
        } else if position_key <= last_key {
            return None;
        }
        if is_user_boost {
            event.set_value(EventKey::UserEffects, effect);
        } else {
            for &(key, node) in effect.get_properties() {
                event.set_value(key, node);
            }
        }
        Some(position_key)
    }

    /// Returns both sets of stat changes, unless the compiler would write them in another order.
    fn combine_stages(&self, previous_stages: &Object<'a>, new_stages: &Object<'a>) -> Option<&'a mut Object<'a>> {
        let &(last_stat, _) = previous_stages.get_properties().last()?;
        let &(new_stat, amount) = new_stages.get_properties().first()?;
        (last_stat < new_stat).then(|| self.arena.alloc(previous_stages.clone()).with_value(new_stat, amount))
    }
}
