//! Changes of HP.

use dexsmith_diagnostic::quote_text;

use super::compiler::Compiler;
use crate::{
    codes,
    diagnostics::{ScriptDiagnostics, ScriptResult, create_error},
    protocol::{Command, Field, Health, HpValue, PokemonIndex, PokemonReference, create_message},
    script::{EventKey, KeySet, Node, Object},
};

/// The keys that select the command of an HP message.
const HP_COMMAND_KEYS: KeySet = EventKey::create_set(&[EventKey::Damage, EventKey::Heal, EventKey::SetHp]);

/// An HP message without its subject.
pub(super) struct HpChange {
    pub command: Command,
    pub new_health: Health,
}

/// Converts text such as `151`, `45.21%` or `1/16` to points. An amount above zero is at least 1 point.
fn parse_points(text: &str, max_hp: u32) -> Option<u32> {
    let parse_integer = |digits: &str| digits.trim().parse::<u64>().ok().map(u128::from);
    let numerator;
    let points = if let Some(percentage) = text.strip_suffix('%').map(str::trim) {
        let (units, decimals) = percentage.split_once(['.', ',']).unwrap_or((percentage, ""));
        // Later digits cannot change the result by a point.
        let decimals = decimals.get(..14).unwrap_or(decimals);
        numerator = parse_integer(&[units, decimals].concat())?;
        let denominator = 100 * 10u128.pow(decimals.len() as u32);
        // Round to the nearest point, with a half rounding down.
        (2 * numerator * u128::from(max_hp) + denominator - 1) / (2 * denominator)
    } else {
        let fraction = text.split_once('/');
        numerator = parse_integer(fraction.map_or(text, |(numerator_text, _)| numerator_text))?;
        match fraction {
            Some((_, denominator_text)) => {
                (numerator * u128::from(max_hp)).checked_div(parse_integer(denominator_text)?)?
            }
            None => numerator,
        }
    };
    Some(points.max((numerator > 0).into()).try_into().unwrap_or(u32::MAX))
}

/// Returns the points in an amount, which is a number, a percentage or a fraction of `max_hp`.
#[inline]
pub(crate) fn parse_amount(node: &Node<'_>, max_hp: u32) -> ScriptResult<u32> {
    node.as_number().map(|number| number as u32).or_else(|| parse_points(node.as_text()?.trim(), max_hp)).ok_or_else(
        || {
            let hint = r#"write points, a percentage or a fraction, such as 151, "45.21%" or "1/16""#;
            create_error(
                codes::WRONG_VALUE,
                node.span,
                format!("{} is not an amount of HP", quote_text(node.as_str())),
                hint,
            )
        },
    )
}

/// Returns the change that the `amount` of the key `damage`, `heal` or `setHp` makes to `health`.
#[inline]
pub(super) fn compute_hp_change(key: EventKey, amount: &Node<'_>, health: Health) -> ScriptResult<HpChange> {
    let points = parse_amount(amount, health.max_hp)?;
    let (command, hp) = match key {
        EventKey::Damage => (Command::Damage, health.hp.saturating_sub(points)),
        EventKey::Heal => (Command::Heal, health.hp.saturating_add(points)),
        _ => (Command::SetHp, points),
    };
    Ok(HpChange { command, new_health: Health { hp: hp.min(health.max_hp), ..health } })
}

/// Returns the event's `damage`, `heal` or `setHp`, or an error if it has more than one.
pub(super) fn find_hp_amount<'e, 'n>(event: &'e Object<'n>) -> ScriptResult<Option<(EventKey, &'e Node<'n>)>> {
    let mut amounts = EventKey::select_properties(event, HP_COMMAND_KEYS);
    match (amounts.next(), amounts.next()) {
        (Some((first_key, _)), Some((second_key, node))) => {
            let message = format!("`{}` is not allowed with `{}`", second_key.get_name(), first_key.get_name());
            Err(create_error(codes::AMOUNTS_DISAGREE, node.span, message, "write two events"))
        }
        (amount, _) => Ok(amount),
    }
}

impl Compiler<'_> {
    /// Compiles an event's `damage`, `heal`, `hp`, `setHp` or `hpText`. `node` is the first of these.
    pub(super) fn compile_hp_change(
        &mut self,
        subject: PokemonReference<'_>,
        node: &Node<'_>,
        event: &Object<'_>,
        extras: Option<&Object<'_>>,
    ) -> ScriptResult<()> {
        let hp_text = event.get_text(EventKey::HpText);
        // With the command and the field both specified, the Pokémon does not have to be in the state.
        if let Some(hp_text) = hp_text
            && let Some(command) = EventKey::find_first(event, HP_COMMAND_KEYS).and_then(EventKey::get_command)
        {
            self.emit_with_extras(create_message!(command, subject, hp_text), extras);
            return Ok(());
        }
        if node.is_list() {
            return Err(create_error(
                codes::WRONG_VALUE,
                node.span,
                "only a move can have a list of hits",
                "write one amount",
            ));
        }
        let index = self.get_resolver().resolve_index(subject, node)?;
        let change = self.evaluate_hp_keys(index, node, event)?;
        let hp_field = hp_text.map_or(Field::Health(change.new_health), Field::Text);
        self.emit_with_extras(create_message!(change.command, subject, hp_field), extras);
        Ok(())
    }

    fn evaluate_hp_keys(
        &mut self,
        index: PokemonIndex,
        first_node: &Node<'_>,
        event: &Object<'_>,
    ) -> ScriptResult<HpChange> {
        let health = self.state[index].health;
        let amount = find_hp_amount(event)?;
        let stated_hp = event.get_node(EventKey::Hp);
        if let Some((key, amount)) = amount
            && !amount.is_true()
        {
            let mut change = compute_hp_change(key, amount, health)?;
            if let Some(stated_hp) = stated_hp {
                // Later events continue from the stated HP, so one disagreement gives one error.
                change.new_health.hp = self.check_stated_hp(index, change.new_health.hp, stated_hp)?;
            }
            return Ok(change);
        }
        let hp = match (stated_hp, event.get_text(EventKey::HpText)) {
            (Some(stated_hp), _) => parse_amount(stated_hp, health.max_hp)?.min(health.max_hp),
            (None, Some(hp_text)) => HpValue::from_text(hp_text)
                .map_or(0, |value| (value.numerator * f64::from(health.max_hp) / value.denominator) as u32),
            (None, None) => {
                let message = format!("`{}` has no amount", amount.map_or("hp", |(key, _)| key.get_name()));
                return Err(create_error(codes::WRONG_VALUE, first_node.span, message, "write an amount, or add `hp`"));
            }
        };
        let default_command = if hp > health.hp { Command::Heal } else { Command::Damage };
        let command = amount.and_then(|(key, _)| key.get_command()).unwrap_or(default_command);
        Ok(HpChange { command, new_health: Health { hp, ..health } })
    }

    /// Returns the HP in `stated_hp`, and reports an error if it differs from `computed_hp`.
    pub(super) fn check_stated_hp(
        &mut self,
        index: PokemonIndex,
        computed_hp: u32,
        stated_hp: &Node<'_>,
    ) -> ScriptResult<u32> {
        let pokemon = &self.state[index];
        let max_hp = pokemon.health.max_hp;
        let hp = parse_amount(stated_hp, max_hp)?.min(max_hp);
        if hp != computed_hp {
            let percentage = f64::from(computed_hp) * 100.0 / f64::from(max_hp);
            let message = format!(
                "this leaves {} with {computed_hp} of {max_hp} HP ({percentage:.2}%), but `hp` is {hp}",
                quote_text(&pokemon.name)
            );
            self.diagnostics.report_error(
                codes::AMOUNTS_DISAGREE,
                stated_hp.span,
                message,
                "correct one of the two, or remove one",
            );
        }
        Ok(hp)
    }
}
