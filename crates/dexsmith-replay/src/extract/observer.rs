//! Converts protocol lines to observations.

use dexsmith_dex::{Dex, MoveId, abilities, items, moves};
use smallvec::SmallVec;

use super::observation::{Appearance, Observation};
use crate::{
    protocol::{Command, GameType, Line, MAX_SIDE_COUNT, MAX_SLOT_COUNT, PLAYER_IDS, ProtocolName},
    state::BattleState,
};

/// An `[of]` tag on these abilities' messages names another Pokémon than the one with the ability.
const SUBJECT_ABILITIES: [&str; 11] = [
    "Trace",
    "Receiver",
    "Power of Alchemy",
    "Pickpocket",
    "Magician",
    "Magic Bounce",
    "Dancer",
    "Water Absorb",
    "Volt Absorb",
    "Dry Skin",
    "Earth Eater",
];
const ABILITY_EXCHANGES: [&str; 4] = ["Skill Swap", "Mummy", "Lingering Aroma", "Wandering Spirit"];

pub struct Observer<'a> {
    pub dex: &'a Dex,
    pub state: BattleState,
    pub format_name: &'a str,
    pub team_sizes: [Option<usize>; MAX_SIDE_COUNT],
    /// The side and the details of each Pokémon in Team Preview.
    pub preview: Vec<(usize, &'a str)>,
    pub appearances: Vec<Appearance<'a>>,
    /// Each observation with the index of its appearance, in the order of the log.
    pub observations: Vec<(usize, Observation)>,
    slot_appearances: [[Option<usize>; MAX_SLOT_COUNT]; MAX_SIDE_COUNT],
    /// The two Pokémon of a Trick whose messages are being read.
    trick_participants: Option<[usize; 2]>,
    /// The Pokémon that the current move has damaged. An Illusion among them ends before the next action.
    damaged_appearances: SmallVec<usize, 4>,
    is_z_move_next: bool,
}

impl<'a> Observer<'a> {
    pub fn new(dex: &'a Dex) -> Self {
        Self {
            dex,
            state: BattleState::new(GameType::FreeForAll, MAX_SIDE_COUNT),
            format_name: "",
            team_sizes: Default::default(),
            preview: Vec::new(),
            appearances: Vec::new(),
            observations: Vec::new(),
            slot_appearances: Default::default(),
            trick_participants: None,
            damaged_appearances: SmallVec::new(),
            is_z_move_next: false,
        }
    }

    pub fn observe_line(&mut self, line: &Line<'a>) {
        let find_side = || PLAYER_IDS.iter().position(|&id| id == line.get_field(0));
        match line.command {
            Command::Tier => self.format_name = line.get_field(0),
            Command::Gen => self.state.set_generation(line.get_field(0).parse().unwrap_or(9), self.dex),
            Command::TeamSize => {
                if let Some(side) = find_side() {
                    // Later lines count only the Pokémon that were picked.
                    self.team_sizes[side] = self.team_sizes[side].or(line.get_field(1).parse().ok());
                }
            }
            Command::ClearPoke => self.preview.clear(),
            Command::Poke => self.preview.extend(find_side().map(|side| (side, line.get_field(1)))),
            Command::Switch | Command::Drag | Command::Replace => self.observe_switch(line),
            Command::Swap => self.observe_swap(line),
            Command::Move | Command::Cant | Command::DetailsChange => self.observe_event(line),
            Command::Faint => self.state.apply_line(line, self.dex),
            Command::Turn => self.end_action(),
            _ if line.is_consequence() => self.observe_event(line),
            _ => {}
        }
    }

    fn end_action(&mut self) {
        for index in self.damaged_appearances.drain(..) {
            self.appearances[index].is_verified = true;
        }
        for index in self.trick_participants.take().into_iter().flatten() {
            self.observations.push((index, Observation::ItemReceived));
        }
    }

    fn observe_switch(&mut self, line: &Line<'a>) {
        self.state.apply_line(line, self.dex);
        let Some(ProtocolName { side, slot: Some(slot), name: nickname }) =
            self.state.parse_protocol_name(line.get_field(0))
        else {
            return;
        };
        let Some(pokemon) = self.state.get_slot_occupant(side, slot) else { return };
        let details = line.get_field(1);
        if line.command == Command::Replace
            && let Some(index) = self.slot_appearances[side][slot]
        {
            self.appearances[index] =
                Appearance { pokemon, nickname, details, is_verified: true, ..self.appearances[index] };
            return self.record_observation(Some(index), Some(Observation::Ability(abilities::ILLUSION)));
        }
        self.end_action();
        self.slot_appearances[side][slot] = Some(self.appearances.len());
        self.appearances.push(Appearance {
            pokemon,
            nickname,
            details,
            is_verified: false,
            is_transformed: false,
            has_borrowed_ability: false,
        });
    }

    fn observe_swap(&mut self, line: &Line<'a>) {
        self.state.apply_line(line, self.dex);
        if let Some(ProtocolName { side, slot: Some(slot), .. }) = self.state.parse_protocol_name(line.get_field(0))
            && let Ok(new_slot @ 0..MAX_SLOT_COUNT) = line.get_field(1).parse()
        {
            self.slot_appearances[side].swap(slot, new_slot);
        }
    }

    fn find_appearance(&self, protocol_name: &str) -> Option<usize> {
        let ProtocolName { side, slot, name } = self.state.parse_protocol_name(protocol_name)?;
        match slot {
            Some(slot) => self.slot_appearances[side][slot],
            None => {
                let pokemon = self.state.find_by_nickname(side, name)?;
                self.appearances.iter().rposition(|appearance| appearance.pokemon == pokemon)
            }
        }
    }

    fn record_observation(&mut self, appearance_index: Option<usize>, observation: Option<Observation>) {
        let (Some(index), Some(observation)) = (appearance_index, observation) else { return };
        let appearance = &self.appearances[index];
        let is_borrowed = match observation {
            Observation::Move(_) => appearance.is_transformed,
            Observation::Ability(_) => appearance.is_transformed || appearance.has_borrowed_ability,
            _ => false,
        };
        if !is_borrowed {
            self.observations.push((index, observation));
        }
    }

    fn record_ability(&mut self, holder: Option<usize>, name: &str) {
        self.record_observation(holder, self.dex.find_id(name).map(Observation::Ability));
    }

    fn record_item(&mut self, holder: Option<usize>, name: &str) {
        // Sticky Barb moves to another Pokémon with no message.
        let observation = self.dex.find_id(name).map(|id| match id {
            items::STICKY_BARB => Observation::ItemReceived,
            id => Observation::Item(id),
        });
        self.record_observation(holder, observation);
    }

    /// Pluck and Fling apply a Berry's or a Herb's effect to another Pokémon. Its holder gets an `-enditem` message.
    fn record_item_effect(&mut self, holder: Option<usize>, name: &str) {
        if !name.contains("Berry") && !name.ends_with("Herb") {
            self.record_item(holder, name);
        }
    }

    fn mark_borrowed_ability(&mut self, appearance_index: Option<usize>) {
        if let Some(index) = appearance_index {
            self.appearances[index].has_borrowed_ability = true;
        }
    }

    fn observe_event(&mut self, line: &Line<'a>) {
        let subject = self.find_appearance(line.get_field(0));
        let source = line.find_tag("[from]").unwrap_or_default();
        let owner = line.find_tag("[of]").and_then(|name| self.find_appearance(name));
        let value = line.get_field(1);
        let is_trick_message = source.ends_with("Trick") || source.ends_with("Switcheroo");
        if line.command == Command::Move || self.trick_participants.is_some() && !is_trick_message {
            self.end_action();
        }
        if let Some(name) = source.strip_prefix("ability: ") {
            let holder = if SUBJECT_ABILITIES.contains(&name) { subject } else { owner.or(subject) };
            // Pickpocket's `-enditem` names only its victim.
            if line.command != Command::EndItem {
                self.record_ability(holder, name);
            }
        } else if let Some(name) = source.strip_prefix("item: ") {
            self.record_item_effect(if line.command == Command::Damage { owner.or(subject) } else { subject }, name);
        }
        match line.command {
            Command::Move => self.observe_move(subject, value, source),
            Command::ZPower => self.is_z_move_next = true,
            Command::Damage if source.is_empty() => self.damaged_appearances.extend(subject),
            Command::DetailsChange => self.record_observation(subject, Some(Observation::FormeChanged)),
            Command::Terastallize => {
                self.record_observation(subject, self.dex.find_id(value).map(Observation::TeraType))
            }
            Command::Transform => {
                if let Some(index) = subject {
                    self.appearances[index].is_transformed = true;
                }
            }
            Command::Ability if source.is_empty() => self.record_ability(subject, value),
            Command::Ability => {
                if source == "ability: Trace" || source == "move: Role Play" {
                    self.record_ability(owner, value);
                }
                self.mark_borrowed_ability(subject);
            }
            Command::Item => self.observe_item(subject, owner, value, source),
            Command::EndItem => self.record_item(subject, value),
            Command::Mega => self.record_item(subject, line.get_field(2)),
            Command::Primal => self.record_item(subject, value),
            Command::Block => self.observe_effect(line, owner.or(subject), None),
            Command::Activate | Command::Start | Command::Cant => self.observe_effect(line, subject, owner),
            _ => {}
        }
    }

    fn observe_move(&mut self, user: Option<usize>, name: &str, source: &str) {
        let is_z_move = std::mem::take(&mut self.is_z_move_next);
        let Some(id) = self.dex.find_id::<MoveId>(name) else { return };
        if is_z_move || id == moves::STRUGGLE || name.starts_with("Max ") || name.starts_with("G-Max ") {
            return;
        }
        let observation = match source.strip_prefix("move:").unwrap_or(source).trim_start() {
            "" | "Sleep Talk" => Observation::Move(id),
            // The first turn of a move that lasts several has been recorded.
            "lockedmove" => return,
            source_move if source_move == name && id == moves::PURSUIT => Observation::Move(id),
            source_move if source_move == name => return,
            _ => Observation::BorrowedMove(id),
        };
        self.record_observation(user, Some(observation));
    }

    fn observe_item(&mut self, subject: Option<usize>, owner: Option<usize>, name: &str, source: &str) {
        if source.is_empty() || source == "ability: Frisk" {
            // In generations 4 and 5, Frisk does not say whose item it found.
            return self.record_item(if subject == owner { None } else { subject }, name);
        }
        match self.trick_participants {
            Some([first, second]) => self.record_item(Some(if subject == Some(first) { second } else { first }), name),
            None => {
                self.record_item(if subject == owner { None } else { owner }, name);
                self.record_observation(subject, Some(Observation::ItemReceived));
            }
        }
    }

    /// Reads a message whose second field is an effect, such as `ability: Mummy`.
    fn observe_effect(&mut self, line: &Line<'a>, subject: Option<usize>, owner: Option<usize>) {
        let argument = line.get_field(2);
        let (kind, name) = line.get_field(1).split_once(": ").unwrap_or(("", line.get_field(1)));
        match kind {
            "ability" => self.record_ability(subject, name),
            "item" => self.record_item_effect(subject, name),
            _ => {}
        }
        if line.command == Command::Cant {
            return;
        }
        match name {
            "Trick" | "Switcheroo" => self.trick_participants = subject.zip(owner).map(Into::into),
            "Mimic" | "Sketch" => {
                self.record_observation(subject, self.dex.find_id(argument).map(Observation::BorrowedMove))
            }
            "Poltergeist" => self.record_item(subject, argument),
            // The Berry that it eats again may have been another Pokémon's.
            "Cud Chew" => self.record_observation(subject, Some(Observation::ItemReceived)),
            "Symbiosis" => {
                self.record_item(subject, argument);
                self.record_observation(owner, Some(Observation::ItemReceived));
            }
            _ if ABILITY_EXCHANGES.contains(&name) => {
                for appearance_index in [subject, owner, self.find_appearance(argument)] {
                    self.mark_borrowed_ability(appearance_index);
                }
            }
            _ => {}
        }
    }
}
