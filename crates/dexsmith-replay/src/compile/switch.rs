//! Leads, switches and replacements.

use dexsmith_diagnostic::quote_text;

use super::{compiler::Compiler, hp::parse_amount, name_resolver::NamePreference};
use crate::{
    codes,
    diagnostics::{ScriptResult, create_error},
    protocol::{
        Command, Field, IncomingPokemon, MAX_SLOT_COUNT, PokemonIndex, PokemonReference, ProtocolName, SLOT_LETTERS,
        create_message,
    },
    script::{EventKey, GameType, KeySet, Node, Object},
};

const SWITCH_KEYS: KeySet = {
    use EventKey::{As, Cure, Details, For, Forced, Hp, HpText, Slot, Switch};
    EventKey::create_set(&[Switch, For, Slot, Forced, As, Hp, HpText, Cure, Details])
};

impl Compiler<'_> {
    /// Sends out the first Pokémon of each team.
    pub(super) fn emit_default_leads(&mut self) {
        let setup = self.setup;
        for (side, team) in self.state.list_sides().zip(&setup.teams) {
            let lead_count = setup.replay.battlers[side].team_size.min(team.len());
            for (member, slot) in (0..lead_count).zip(setup.game_type.get_slots(side)) {
                let index = PokemonIndex { side, member };
                let pokemon = &self.state[index];
                let details = pokemon.format_details(&pokemon.species, pokemon.tera_type.as_deref());
                let incoming = IncomingPokemon { pokemon: index, slot: slot as u8, disguise: None };
                self.emit_message(&create_message!(Command::Switch, incoming, details.as_str(), pokemon.health));
            }
        }
    }

    /// Returns `true` if `event` is a switch into the slot of a fainted Pokémon.
    pub(super) fn is_replacement(&self, event: &Object<'_>) -> bool {
        let Some(name) = event.get_node(EventKey::Switch) else { return false };
        let has_vacancy = self
            .state
            .list_sides()
            .any(|side| (0..MAX_SLOT_COUNT).any(|slot| self.state.needs_replacement(side, slot)));
        has_vacancy
            && self
                .resolve_switch(event, name)
                .is_ok_and(|(incoming, slot)| self.state.needs_replacement(incoming.get_side(), slot))
    }

    pub(super) fn compile_switch(&mut self, event: &Object<'_>, name: &Node<'_>) -> ScriptResult<()> {
        self.check_keys(event, "a switch", SWITCH_KEYS);
        let command = if event.has_key(EventKey::Forced) { Command::Drag } else { Command::Switch };
        let (incoming, slot) = self.resolve_switch(event, name)?;
        let stated_details = event.get_text(EventKey::Details);
        let hp_text = event.get_text(EventKey::HpText);
        let index = match (incoming, stated_details, hp_text) {
            (PokemonReference::Index(index), ..) => index,
            (PokemonReference::Verbatim(text), Some(details), Some(hp_text)) => {
                self.emit_with_extras(create_message!(command, text, details, hp_text), Some(event));
                return Ok(());
            }
            (PokemonReference::Verbatim(text), ..) => {
                let index =
                    ProtocolName::from_text(text).and_then(|name| self.state.find_by_nickname(name.side, name.name));
                index.ok_or_else(|| {
                    create_error(
                        codes::NO_MATCH,
                        name.span,
                        format!("{} is in no team", quote_text(text)),
                        "add it, or give `details` and `hpText`",
                    )
                })?
            }
        };
        let displayed_index =
            event.get_node(EventKey::As).map_or(Ok(index), |node| self.resolve_disguise(node, index.side))?;
        let disguise = (displayed_index != index).then_some(displayed_index.member as u16);
        let subject = match incoming {
            PokemonReference::Verbatim(text) if disguise.is_none() => Field::Text(text),
            _ => Field::IncomingPokemon(IncomingPokemon { pokemon: index, slot: slot as u8, disguise }),
        };
        let displayed_pokemon = &self.state[displayed_index];
        let details =
            displayed_pokemon.format_details(&displayed_pokemon.species, self.state[index].tera_type.as_deref());
        let mut health = self.state[index].health;
        if let Some(hp_node) = event.get_node(EventKey::Hp) {
            health.hp = parse_amount(hp_node, health.max_hp)?.min(health.max_hp);
        }
        if event.has_key(EventKey::Cure) {
            health.status = None;
        }
        let hp_field = hp_text.map_or(Field::Health(health), Field::Text);
        self.emit_with_extras(
            create_message!(command, subject, stated_details.unwrap_or(&details), hp_field),
            Some(event),
        );
        Ok(())
    }

    fn resolve_disguise(&self, node: &Node<'_>, side: usize) -> ScriptResult<PokemonIndex> {
        let resolver = self.get_resolver();
        let reference = resolver.resolve_with_preference(node, Some(side), NamePreference::AbleToSwitchIn)?;
        let index = resolver.resolve_index(reference, node)?;
        if index.side != side {
            let message = format!("{} is not a teammate", quote_text(node.as_str()));
            return Err(create_error(
                codes::NO_MATCH,
                node.span,
                message,
                "Illusion imitates a Pokémon of the same team",
            ));
        }
        Ok(index)
    }

    /// Returns the incoming Pokémon and its slot.
    pub(super) fn resolve_switch<'n>(
        &self,
        event: &Object<'_>,
        name: &Node<'n>,
    ) -> ScriptResult<(PokemonReference<'n>, usize)> {
        let resolver = self.get_resolver();
        // The outgoing Pokémon identifies the side if both teams have the name.
        let outgoing_matches =
            event.get_text(EventKey::For).map(|outgoing| resolver.list_matches(outgoing, None, NamePreference::Active));
        let preferred_side =
            if let Some([outgoing]) = outgoing_matches.as_deref() { Some(outgoing.side) } else { None };
        let incoming = resolver.resolve_with_preference(name, preferred_side, NamePreference::AbleToSwitchIn)?;
        let (problem, hint) = match incoming {
            PokemonReference::Index(index) if self.state[index].has_fainted => {
                ("has fainted", "send another Pokémon, or `heal` it first")
            }
            PokemonReference::Index(index) if self.state.find_slot(index).is_some() => {
                ("is already on the field", "name the incoming Pokémon")
            }
            _ => return Ok((incoming, self.resolve_slot(event, name, incoming.get_side())?)),
        };
        Err(create_error(codes::CANNOT_ACT, name.span, format!("{} {problem}", quote_text(name.as_str())), hint))
    }

    fn resolve_slot(&self, event: &Object<'_>, name: &Node<'_>, side: usize) -> ScriptResult<usize> {
        if let Some(slot) = self.state.parse_protocol_name(name.as_str()).and_then(|name| name.slot) {
            return Ok(slot);
        }
        if let Some(outgoing_node) = event.get_node(EventKey::For) {
            return self.resolve_outgoing_slot(event, outgoing_node, side);
        }
        let slot = match event.get_text(EventKey::Slot) {
            Some(letter) => self.setup.game_type.get_slots(side).find(|&slot| SLOT_LETTERS[slot] == letter),
            None => self.state.find_default_slot(side),
        };
        slot.ok_or_else(|| {
            let hint = match self.setup.game_type {
                GameType::Singles => "singles has only slot a; see `gametype`",
                GameType::FreeForAll | GameType::Multi => "each battler has one slot, so remove `slot`",
                GameType::Doubles => "add `for`, or a `slot` of a or b",
                GameType::Triples => "add `for`, or a `slot` of a, b or c",
            };
            create_error(codes::MISSING_TARGET, name.span, format!("{} needs a slot", quote_text(name.as_str())), hint)
        })
    }

    /// Returns the slot of the Pokémon in `for`, which must agree with `slot`.
    fn resolve_outgoing_slot(&self, event: &Object<'_>, outgoing_node: &Node<'_>, side: usize) -> ScriptResult<usize> {
        let outgoing =
            self.get_resolver().resolve_with_preference(outgoing_node, Some(side), NamePreference::Active)?;
        let index = self.state.find_pokemon(outgoing).filter(|index| index.side == side);
        let Some(slot) = index.and_then(|index| self.state.find_slot(index)) else {
            let message = format!("{} is not in a slot of this side", quote_text(outgoing_node.as_str()));
            return Err(create_error(
                codes::MISSING_TARGET,
                outgoing_node.span,
                message,
                "name a Pokémon that is on the field",
            ));
        };
        if let Some(slot_node) = event.get_node(EventKey::Slot)
            && slot_node.as_str() != SLOT_LETTERS[slot]
        {
            let message = format!("{} is in slot {}", quote_text(outgoing_node.as_str()), SLOT_LETTERS[slot]);
            return Err(create_error(codes::MISSING_TARGET, slot_node.span, message, "remove `for` or `slot`"));
        }
        Ok(slot)
    }
}
