//! Effects on one Pokémon.

use dexsmith_dex::{AbilityId, ItemId, MoveId, TypeId};
use dexsmith_diagnostic::quote_text;

use super::compiler::Compiler;
use crate::{
    codes,
    diagnostics::{ScriptDiagnostics, ScriptResult, create_error},
    protocol::{BOOST_IDS, Command, Effectiveness, PokemonReference, ProtocolMessage, Status, create_message},
    script::{EventCategory, EventKey, Node, Object},
    state::{MAX_STAGE, compute_unclamped_stage},
};

impl<'a> Compiler<'a> {
    /// Compiles the property `key` of `event`, whose value is `node`. The message takes its extras from `extras`.
    pub(super) fn compile_effect(
        &mut self,
        subject: PokemonReference<'_>,
        key: EventKey,
        node: &Node<'_>,
        event: &Object<'_>,
        extras: Option<&Object<'_>>,
    ) -> ScriptResult<()> {
        let message = match key {
            _ if key.get_category() == EventCategory::Hp => {
                return self.compile_hp_change(subject, node, event, extras);
            }
            EventKey::Boost | EventKey::SetBoost => return self.compile_boosts(subject, key, node, extras),
            EventKey::Becomes => return self.compile_species_change(subject, node, event, extras),
            EventKey::Mega => return self.compile_mega_evolution(subject, node, event, extras),
            EventKey::Reveal => return self.compile_illusion_end(subject, node, event, extras),
            EventKey::Dynamax => return self.compile_dynamax(subject, node, extras),
            EventKey::Effective => match node.as_keyword().and_then(Effectiveness::get_command) {
                Some(command) => create_message!(command, subject),
                None => return Ok(()),
            },
            EventKey::Protected => create_message!(Command::Activate, subject, "move: Protect"),
            EventKey::Eat => {
                create_message!(Command::EndItem, subject, self.normalize_name::<ItemId>(node, "item"), "[eat]")
            }
            EventKey::Cant => create_message!(
                Command::Cant,
                subject,
                Status::from_name(node.as_str()).map_or(node.as_str(), |status| status.get_code())
            ),
            EventKey::Status => create_message!(Command::Status, subject, parse_status(node)?.get_code()),
            EventKey::Cure => self.create_cure_message(subject, node)?,
            _ => self.create_generic_message(subject, key, node)?,
        };
        self.emit_with_extras(message, extras);
        Ok(())
    }

    /// Creates the message that the key's row in the table describes.
    fn create_generic_message<'m>(
        &mut self,
        subject: PokemonReference<'m>,
        key: EventKey,
        node: &Node<'m>,
    ) -> ScriptResult<ProtocolMessage<'m>>
    where
        'a: 'm,
    {
        let mut message = create_message!(key.get_command().unwrap_or_default(), subject);
        match key.get_category() {
            EventCategory::NoArgument => {}
            EventCategory::Pokemon => message.push_field(self.get_resolver().resolve_active_pokemon(node)?),
            EventCategory::Move => message.push_field(self.normalize_name::<MoveId>(node, "move")),
            EventCategory::Item => message.push_field(self.normalize_name::<ItemId>(node, "item")),
            EventCategory::Ability => message.push_field(self.normalize_name::<AbilityId>(node, "ability")),
            EventCategory::Species => message.push_field(self.normalize_species_name(node)),
            EventCategory::Type if node.is_true() => {
                message.push_field(self.dex.get_name(self.get_set_tera_type(subject, node)?))
            }
            EventCategory::Type => message.push_field(self.normalize_name::<TypeId>(node, "type")),
            EventCategory::Number => {
                let number = node.as_number().unwrap_or_default();
                let slot_count = self.setup.game_type.get_slot_count();
                if key == EventKey::Shift
                    && number >= slot_count as i64
                    && matches!(subject, PokemonReference::Index(_))
                {
                    let message =
                        format!("position {number} does not exist when each side has {slot_count} on the field");
                    return Err(create_error(
                        codes::MISSING_TARGET,
                        node.span,
                        message,
                        "positions start at 0; see `gametype`",
                    ));
                }
                message.push_field(number);
            }
            _ => message.push_field(node.as_str()),
        }
        Ok(message)
    }

    fn get_set_tera_type(&self, subject: PokemonReference<'_>, node: &Node<'_>) -> ScriptResult<TypeId> {
        let index = self.get_resolver().resolve_index(subject, node)?;
        self.setup.find_member(index).and_then(|member| member.tera_type).ok_or_else(|| {
            let message = format!("the Tera type of {} is not known", quote_text(&self.state[index].name));
            create_error(codes::MISSING_PROPERTY, node.span, message, "name the type, or give its set a `teraType`")
        })
    }

    fn create_cure_message<'m>(
        &mut self,
        subject: PokemonReference<'m>,
        node: &Node<'_>,
    ) -> ScriptResult<ProtocolMessage<'m>> {
        if node.is_true() {
            let pokemon = &self.state[self.get_resolver().resolve_index(subject, node)?];
            let Some(status) = pokemon.health.status else {
                return Err(create_error(
                    codes::CANNOT_ACT,
                    node.span,
                    format!("{} has no status to cure", quote_text(&pokemon.name)),
                    "remove this",
                ));
            };
            return Ok(create_message!(Command::CureStatus, subject, status.get_code(), "[msg]"));
        }
        let cured_status = parse_status(node)?;
        let is_poison = |status| matches!(status, Status::Poison | Status::Toxic);
        if let Some(status) = self.state.find_pokemon(subject).and_then(|index| self.state[index].health.status)
            && status != cured_status
            && !(is_poison(status) && is_poison(cured_status))
        {
            let message = format!("its status is {}, not {}", status.get_keyword(), cured_status.get_keyword());
            self.diagnostics.report_warning(codes::DOUBTFUL_EVENT, node.span, message, "write `\"cure\": true`");
        }
        Ok(create_message!(Command::CureStatus, subject, cured_status.get_code()))
    }

    fn compile_boosts(
        &mut self,
        subject: PokemonReference<'_>,
        key: EventKey,
        stages: &Node<'_>,
        extras: Option<&Object<'_>>,
    ) -> ScriptResult<()> {
        for (stat, node) in stages.as_object().into_iter().flat_map(Object::get_properties) {
            let stat = usize::from(*stat);
            let change = parse_stage_change(node)?;
            // `"-0"` is a drop.
            let (command, mut amount) = match key {
                EventKey::SetBoost => (Command::SetBoost, change),
                _ if change < 0 || node.as_str().trim().starts_with('-') => (Command::Unboost, -change),
                _ => (Command::Boost, change),
            };
            let old_stage = self.state.find_pokemon(subject).map_or(0, |index| self.state[index].stages[stat]);
            let new_stage = compute_unclamped_stage(command, old_stage, amount);
            let excess = new_stage.abs() - MAX_STAGE;
            if excess > 0 {
                let message = format!("this changes `{}` from {old_stage:+} to {new_stage:+}", BOOST_IDS[stat]);
                self.diagnostics.report_warning(
                    codes::STAGE_TOO_FAR,
                    node.span,
                    message,
                    format!("a stage stops at ±{MAX_STAGE}, so write only the remaining change"),
                );
                if !self.is_literal() {
                    amount -= excess * amount.signum();
                }
            }
            self.emit_with_extras(create_message!(command, subject, BOOST_IDS[stat], amount), extras);
        }
        Ok(())
    }
}

fn parse_stage_change(node: &Node<'_>) -> ScriptResult<i64> {
    node.as_number().or_else(|| node.as_str().trim().parse::<i8>().ok().map(i64::from)).ok_or_else(|| {
        create_error(
            codes::WRONG_VALUE,
            node.span,
            format!("{} is not a number of stages", quote_text(node.as_str())),
            "write an integer such as 2 or -1",
        )
    })
}

fn parse_status(node: &Node<'_>) -> ScriptResult<Status> {
    Status::from_name(node.as_str().trim()).ok_or_else(|| {
        let hint = "write burn, paralysis, poison, toxic, sleep or freeze; use `start` for confusion and other volatile conditions";
        create_error(codes::WRONG_VALUE, node.span, format!("{} is not a status", quote_text(node.as_str())), hint)
    })
}
