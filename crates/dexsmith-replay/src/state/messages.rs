//! The effect of each protocol message on the battle state.

use dexsmith_dex::{Boosts, Dex};

use super::{
    BattleState, Side,
    conditions::{FieldConditions, Hazards, Volatiles},
    pokemon::{AbilityCandidates, HeldItem, MAX_STAGE, compute_unclamped_stage},
};
use crate::protocol::{
    BOOST_IDS, Command, Line, MAX_SLOT_COUNT, PokemonIndex, ProtocolMessage, Status, Weather, to_effect_id,
};

impl BattleState {
    #[inline]
    pub fn apply_line(&mut self, line: &Line<'_>, dex: &Dex) {
        if !matches!(line.command, Command::Empty | Command::Unknown | Command::Timestamp) {
            self.apply_message(&ProtocolMessage::from_line(line), dex);
        }
    }

    /// Updates the state. A malformed message changes nothing.
    pub fn apply_message(&mut self, message: &ProtocolMessage<'_>, dex: &Dex) {
        match message.command {
            Command::Switch | Command::Drag | Command::Replace => self.apply_switch(message, dex),
            Command::Turn => self.begin_turn(),
            Command::Win | Command::Tie => self.has_ended = true,
            Command::Weather if message.get_text(0) == Weather::NONE => self.weather.clear(),
            Command::Weather => self.weather = message.get_text(0).into(),
            Command::FieldStart | Command::FieldActivate => {
                self.field.start_condition(FieldConditions::from_effect(message.get_text(0)))
            }
            Command::FieldEnd => self.field.remove(FieldConditions::from_effect(message.get_text(0))),
            Command::SideStart | Command::SideEnd => {
                if let Some(side) = message.get_side(0) {
                    let hazard = Hazards::from_effect(message.get_text(1));
                    for side in [side].into_iter().chain(self.game_type.find_ally_side(side)) {
                        self.sides[side].hazards.set(hazard, message.command == Command::SideStart);
                    }
                }
            }
            Command::SwapSideConditions => {
                let hazards = self.sides.each_ref().map(|side| side.hazards);
                for side in self.list_sides() {
                    self.sides[side].hazards = hazards[self.game_type.get_swap_source(side, self.side_count)];
                }
            }
            Command::ClearAllBoost => {
                for pokemon in self.sides.iter_mut().flat_map(|side| &mut side.team) {
                    pokemon.stages = Boosts::default();
                }
            }
            _ => {
                if let Some(subject) = self.find_in_field(message, 0) {
                    self.apply_to_pokemon(subject, message, dex);
                }
            }
        }
    }

    /// Ends the conditions that last for one turn.
    pub fn begin_turn(&mut self) {
        self.field.remove(FieldConditions::ION_DELUGE);
        for Side { team, slots, .. } in &mut self.sides {
            for &member in slots.iter().flatten() {
                team[member].volatiles.remove(Volatiles::SINGLE_TURN);
            }
        }
    }

    fn apply_to_pokemon(&mut self, subject: PokemonIndex, message: &ProtocolMessage<'_>, dex: &Dex) {
        let value = message.get_text(1);
        let pokemon = &mut self[subject];
        match message.command {
            Command::Move => self.apply_move(subject, message),
            Command::Damage | Command::Heal | Command::SetHp => self.apply_hp_change(subject, message),
            Command::Faint => self.apply_faint(subject),
            Command::Status => pokemon.health.status = Status::from_name(value),
            Command::CureStatus => pokemon.health.status = None,
            Command::CureTeam => {
                for pokemon in &mut self.sides[subject.side].team {
                    pokemon.health.status = None;
                }
            }
            Command::Boost | Command::Unboost | Command::SetBoost => {
                if let Some(stat) = BOOST_IDS.iter().position(|&id| id == value)
                    && let Some(amount) = message.get_number(2)
                {
                    let stage = compute_unclamped_stage(message.command, pokemon.stages[stat], amount);
                    pokemon.stages[stat] = stage.clamp(-MAX_STAGE, MAX_STAGE) as i8;
                }
            }
            Command::ClearBoost => pokemon.stages = Boosts::default(),
            Command::ClearNegativeBoost => pokemon.stages = pokemon.stages.map(|stage| stage.max(0)),
            Command::ClearPositiveBoost => pokemon.stages = pokemon.stages.map(|stage| stage.min(0)),
            Command::InvertBoost => pokemon.stages = pokemon.stages.map(|stage| -stage),
            Command::CopyBoost | Command::SwapBoost => self.apply_boost_transfer(subject, message),
            Command::DetailsChange => pokemon.change_species(value, dex),
            Command::FormeChange => {
                pokemon.temporary_forme = Some(value.into());
                pokemon.type_override = None;
            }
            Command::Transform => self.apply_transform(subject, message, dex),
            Command::Terastallize => pokemon.tera_type = Some(value.into()),
            Command::Ability => self.apply_ability(subject, message, dex),
            Command::EndAbility => pokemon.ability_override = Some(AbilityCandidates::new()),
            Command::Activate => self.apply_ability_exchange(subject, message, dex),
            Command::Item => pokemon.item = dex.find_id(value).map_or(HeldItem::Removed, HeldItem::Known),
            Command::EndItem => pokemon.item = HeldItem::Removed,
            Command::Start | Command::End if value.starts_with("type") => self.apply_type_change(subject, message, dex),
            Command::Start | Command::SingleTurn => pokemon.volatiles |= Volatiles::from_effect(value),
            Command::End => pokemon.volatiles -= Volatiles::from_effect(value),
            Command::Waiting => {
                let pledges = pokemon.volatiles & Volatiles::PLEDGES;
                if let Some(ally) = self.find_in_field(message, 1) {
                    self[ally].volatiles |= pledges;
                }
            }
            Command::Swap => {
                if let Some(old_slot) = self.find_slot(subject)
                    && let Some(new_slot) = message.get_number(1).and_then(|slot| usize::try_from(slot).ok())
                    && new_slot < MAX_SLOT_COUNT
                {
                    self.sides[subject.side].slots.swap(old_slot, new_slot);
                }
            }
            _ => {}
        }
    }

    /// Finds the Pokémon that the field at `field_index` names.
    #[inline]
    pub fn find_in_field(&self, message: &ProtocolMessage<'_>, field_index: usize) -> Option<PokemonIndex> {
        self.find_pokemon(message.get_pokemon(field_index)?)
    }

    fn apply_move(&mut self, user: PokemonIndex, message: &ProtocolMessage<'_>) {
        let pokemon = &mut self[user];
        pokemon.is_passing_baton = false;
        match message.get_text(1) {
            "Baton Pass" => pokemon.is_passing_baton = true,
            "Roost" if !message.has_tag("[still]") => pokemon.volatiles |= Volatiles::ROOST,
            // The source of a combined Pledge is the ally's Pledge.
            move_name if move_name.ends_with(" Pledge") => {
                for pledge in [move_name].into_iter().chain(message.find_source()) {
                    pokemon.volatiles |= Volatiles::from_pledge_id(&to_effect_id(pledge));
                }
            }
            _ => {}
        }
    }

    fn apply_hp_change(&mut self, subject: PokemonIndex, message: &ProtocolMessage<'_>) {
        let pokemon = &mut self[subject];
        pokemon.apply_hp(message.get_hp(1));
        if message.command == Command::Heal && pokemon.has_fainted && pokemon.health.hp > 0 {
            pokemon.has_fainted = false;
            let side = &mut self.sides[subject.side];
            side.fainted_count = side.fainted_count.saturating_sub(1);
        }
        // Old logs have both halves of Pain Split on one line.
        if let Some(second_subject) = self.find_in_field(message, 2) {
            self[second_subject].apply_hp(message.get_hp(3));
        }
    }

    fn apply_faint(&mut self, subject: PokemonIndex) {
        self.sides[subject.side].fainted_count += usize::from(!self[subject].has_fainted);
        let pokemon = &mut self[subject];
        pokemon.reset_volatile_state();
        pokemon.has_fainted = true;
        pokemon.health.hp = 0;
        pokemon.health.status = None;
        pokemon.tera_type = None;
    }

    /// Applies `-copyboost` or `-swapboost`. The third field can list the stats.
    fn apply_boost_transfer(&mut self, subject: PokemonIndex, message: &ProtocolMessage<'_>) {
        let Some(other) = self.find_in_field(message, 1) else { return };
        let stat_list = message.get_text(2);
        let includes_all_stats = stat_list.is_empty() || stat_list.starts_with('[');
        for (stat, boost_id) in BOOST_IDS.into_iter().enumerate() {
            if includes_all_stats || stat_list.contains(boost_id) {
                let previous_stage = self[subject].stages[stat];
                self[subject].stages[stat] = self[other].stages[stat];
                if message.command == Command::SwapBoost {
                    self[other].stages[stat] = previous_stage;
                }
            }
        }
    }

    fn apply_transform(&mut self, subject: PokemonIndex, message: &ProtocolMessage<'_>, dex: &Dex) {
        let Some(target) = self.find_in_field(message, 1) else { return };
        self[subject].ability_override = Some(self.list_unsuppressed_abilities(target, dex));
        self[subject].type_override = Some(self.list_types_without_tera(target, dex));
        self[subject].temporary_forme = Some(self[target].get_displayed_species().into());
        self[subject].stages = self[target].stages;
    }
}
