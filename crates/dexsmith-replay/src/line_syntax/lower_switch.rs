//! Leads, switches and replacements, with the effects of leaving and entering the field.

use super::{lowerer::Lowerer, statement::StatementKind};
use crate::{
    mechanics::Position,
    protocol::PokemonIndex,
    script::{EventKey, Node, Object},
};

impl<'a> Lowerer<'_, 'a> {
    /// Sends out the leads that the statements name, and the first of each team in every other slot.
    pub fn lower_leads(&mut self) {
        let mut switches = Vec::new();
        while let Some(statement) = self.queue.pop_front_if(|statement| statement.has_key(EventKey::Switch)) {
            if let StatementKind::Event(switch) = statement.kind {
                switches.push(switch);
            }
        }
        let later_switches = self.queue.iter().filter_map(|statement| statement.get_event());
        let later_sides: Vec<_> =
            later_switches.filter_map(|event| Some(self.preview.find_switch(event)?.1.side)).collect();
        for side in self.preview.get_state().list_sides() {
            let is_on_side = |lowerer: &Self, switch: &Node<'_>| {
                switch
                    .as_object()
                    .and_then(|event| lowerer.preview.find_switch(event))
                    .is_some_and(|(_, position)| position.side == side)
            };
            while let Some(switch_index) = switches.iter().position(|switch| is_on_side(self, switch)) {
                self.add_event(switches.remove(switch_index));
            }
            for member in 0..self.preview.get_state().sides[side].team.len() {
                let state = self.preview.get_state();
                let index = PokemonIndex { side, member };
                let is_full = state.list_active_pokemon(side).count() >= self.preview.count_leads(side);
                if !is_full && !later_sides.contains(&side) && state.find_slot(index).is_none() {
                    let name = self.create_name_node(index);
                    self.add_event(self.create_node(
                        Object::new(EventKey::get_schema(), self.arena).with_value(EventKey::Switch, name),
                    ));
                }
            }
        }
        // The compiler reports the switches that name no single Pokémon.
        for switch in switches {
            self.add_event(switch);
        }
        self.fill_entry_effects(&self.preview.list_by_speed());
    }

    /// Returns `true` if `event` is a switch into the slot of a fainted Pokémon.
    pub fn is_replacement(&self, event: &Object<'_>) -> bool {
        self.preview
            .find_switch(event)
            .is_some_and(|(_, Position { side, slot })| self.preview.get_state().needs_replacement(side, slot))
    }

    /// Lowers a switch. Replacements that directly follow one enter the field together with it.
    pub fn lower_switch(&mut self, node: Node<'a>, event: &'a Object<'a>) {
        let is_replacement = self.is_replacement(event);
        let mut entrants = Vec::from_iter(self.add_switch(node, event));
        while is_replacement
            && let Some(next_event) = self.queue.front().and_then(|statement| statement.get_event())
            && self.is_replacement(next_event)
            && let Some(StatementKind::Event(next_node)) = self.queue.pop_front().map(|statement| statement.kind)
        {
            entrants.extend(self.add_switch(next_node, next_event));
        }
        let mut order = self.preview.list_by_speed();
        order.retain(|index| entrants.contains(index));
        self.fill_entry_effects(&order);
    }

    /// Adds a switch after the outgoing Pokémon's effects, and returns the incoming Pokémon.
    fn add_switch(&mut self, node: Node<'a>, event: &Object<'a>) -> Option<PokemonIndex> {
        let mut event = event.clone();
        // After U-turn or Roar, a double battle needs no `for`.
        if self.preview.find_switch(&event).is_none() && !event.has_key(EventKey::For) {
            let mut candidates =
                self.switch_causes.pivot.into_iter().chain(self.switch_causes.forced).map(|outgoing| {
                    let mut candidate = event.clone();
                    candidate.set_value(EventKey::For, self.create_name_node(outgoing));
                    candidate
                });
            event = candidates.find(|candidate| self.preview.find_switch(candidate).is_some()).unwrap_or(event);
        }
        let switch = self.preview.find_switch(&event);
        if let Some(outgoing) = switch.and_then(|(_, position)| position.find_occupant(self.preview.get_state())) {
            if self.switch_causes.pivot.take_if(|pivot| *pivot == outgoing).is_some()
                && let Some(pivot_move) = self.switch_causes.pivot_move
                && !event.has_key(EventKey::From)
            {
                event.set_value(EventKey::From, self.create_node(self.dex.get_name(pivot_move)));
            }
            if self.switch_causes.forced.take_if(|forced| *forced == outgoing).is_some() {
                event.set_value(EventKey::Forced, self.create_node(true));
            }
            self.fill_effects(|predictor| predictor.predict_exit_ability(outgoing));
        }
        self.add_event(Node { span: node.span, ..self.arena.alloc(event).into() });
        switch.map(|(incoming, _)| incoming)
    }

    fn fill_entry_effects(&mut self, entrants: &[PokemonIndex]) {
        for &index in entrants {
            let predictor = self.preview.create_predictor();
            let conditions = predictor.tracker.get_side_conditions(index.side, predictor.state).to_vec();
            for condition in conditions {
                self.fill_effects(|predictor| predictor.predict_hazard(index, condition.id));
                self.add_faints();
            }
            self.fill_effects(|predictor| predictor.predict_entry_ability(index));
            self.fill_effects(|predictor| predictor.predict_entry_item(index));
        }
        let predictor = self.preview.create_predictor();
        let is_replacement =
            entrants.iter().any(|&index| predictor.find_record(index).is_some_and(|record| record.is_replacement));
        if predictor.get_generation() >= 4 || !is_replacement {
            self.fill_white_herbs();
        }
        self.fill_berries();
    }
}
