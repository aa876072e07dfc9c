//! Everything that is displayed at one point of a battle: the battle state, and the conditions and previews.

use dexsmith_dex::Dex;
use foldhash::HashMap;

use super::{
    conditions::{ConditionDuration, Conditions},
    labels::{get_effect_label, get_weather_label, truncate_name},
};
use crate::{
    limits::MAX_TEAM_SIZE,
    protocol::{Command, Line, MAX_SIDE_COUNT, PLAYER_IDS, PokemonIndex},
    replay::Replay,
    state::BattleState,
};

#[derive(Default)]
pub(super) struct SideDisplayState {
    pub battler_name: String,
    /// 0 if it is not known.
    team_size: usize,
    /// The species in the preview that have not been sent out.
    pub unsent_species: Vec<String>,
    /// In a multi battle, allies have the same conditions.
    pub conditions: Conditions,
    pub is_winner: bool,
    pub has_forfeited: bool,
    /// The conditions of each Pokémon on the field, by its index in the team.
    volatiles: HashMap<usize, Conditions>,
}

#[derive(Default)]
pub(super) struct DisplayState {
    pub battle: BattleState,
    pub sides: Vec<SideDisplayState>,
    pub field_conditions: Conditions,
    /// The `rule` lines of the header.
    pub rules: Vec<String>,
    is_draw: bool,
    /// The header has ended.
    pub has_started: bool,
    /// The number of `teampreview` lines so far.
    pub preview_count: usize,
}

impl DisplayState {
    pub fn new(replay: &Replay) -> Self {
        let sides = replay.battlers.iter().map(|battler| SideDisplayState {
            battler_name: truncate_name(&battler.stats.name).into(),
            team_size: battler.team_size,
            ..SideDisplayState::default()
        });
        Self {
            battle: BattleState::new(replay.game_type, sides.len()),
            sides: sides.take(MAX_SIDE_COUNT).collect(),
            ..Self::default()
        }
    }

    /// Returns the side of `p1`, `p1: Alder` or `p1a: Sparky`.
    pub fn parse_side(&self, field: &str) -> Option<usize> {
        let named_side = self.battle.parse_protocol_name(field).map(|name| name.side);
        named_side.or_else(|| self.battle.list_sides().find(|&side| PLAYER_IDS[side] == field))
    }

    /// Returns the first side of each team.
    pub fn list_teams(&self) -> impl Iterator<Item = usize> {
        self.battle.list_sides().filter(|&side| self.list_team_sides(side).min() == Some(side))
    }

    /// Returns `side` and, in a multi battle, its partner.
    pub fn list_team_sides(&self, side: usize) -> impl Iterator<Item = usize> + use<> {
        [side]
            .into_iter()
            .chain(self.battle.game_type.find_ally_side(side).filter(|&ally_side| ally_side < self.sides.len()))
    }

    /// Returns the result as a short phrase, once the battle has ended.
    pub fn format_result(&self) -> Option<String> {
        let winners = self.sides.iter().filter(|side| side.is_winner).map(|side| &side.battler_name);
        match winners.collect::<Vec<_>>()[..] {
            [winner] => Some(format!("{winner} wins")),
            [winner, partner] => Some(format!("{winner} and {partner} win")),
            _ => self.is_draw.then(|| "Draw".into()),
        }
    }

    /// Returns the number of fainted Pokémon at which `side` loses.
    pub fn get_team_size(&self, side: usize) -> usize {
        match self.sides[side].team_size {
            0 => self.battle.sides[side].team.len() + self.sides[side].unsent_species.len(),
            team_size => team_size,
        }
    }

    /// Returns the labels of a Pokémon's conditions, without its status and stat stages.
    pub fn list_pokemon_conditions(&self, index: PokemonIndex) -> impl Iterator<Item = String> {
        let tera_label = self.battle[index].tera_type.iter().map(|tera_type| format!("Tera {tera_type}"));
        tera_label
            .chain(self.sides[index.side].volatiles.get(&index.member).into_iter().flat_map(Conditions::list_labels))
    }

    /// Returns the labels of the weather and the other conditions of the field.
    pub fn list_field_conditions(&self) -> impl Iterator<Item = String> {
        self.get_weather_label().into_iter().chain(self.field_conditions.list_labels())
    }

    pub fn get_weather_label(&self) -> Option<String> {
        (!self.battle.weather.is_empty()).then(|| get_weather_label(&self.battle.weather).to_owned())
    }

    pub fn apply_line(&mut self, line: &Line<'_>, replay: &Replay, dex: &Dex) {
        let first_field = line.get_field(0);
        self.has_started |= matches!(line.command, Command::BattleStart | Command::Switch | Command::Turn);
        match (line.command, self.parse_side(first_field)) {
            (Command::Switch | Command::Drag | Command::Replace, Some(side)) => {
                return self.apply_switch(side, line, dex);
            }
            (Command::Gen, _) => self.battle.set_generation(first_field.parse().unwrap_or_default(), dex),
            (Command::Rule, _) if !self.has_started => self.rules.push(line.get_text_from(0).into()),
            (Command::TeamPreview, _) => self.preview_count += 1,
            (Command::ClearPoke, _) => {
                for side in &mut self.sides {
                    side.unsent_species.clear();
                }
            }
            (Command::Poke, Some(side)) if self.sides[side].unsent_species.len() < MAX_TEAM_SIZE => {
                self.sides[side].unsent_species.extend(line.get_field(1).split(',').next().map(String::from));
            }
            (Command::SideStart, Some(side)) => {
                let name = get_effect_label(line.get_field(1));
                for side in self.list_team_sides(side) {
                    self.sides[side].conditions.start_condition(name, name, ConditionDuration::Indefinite);
                }
            }
            (Command::SideEnd, Some(side)) => {
                for side in self.list_team_sides(side) {
                    self.sides[side].conditions.end_condition(get_effect_label(line.get_field(1)));
                }
            }
            (Command::SwapSideConditions, _) => {
                let mut conditions: Vec<_> =
                    self.sides.iter_mut().map(|side| std::mem::take(&mut side.conditions)).collect();
                for side in self.battle.list_sides() {
                    let source_side = self.battle.game_type.get_swap_source(side, self.sides.len());
                    self.sides[side].conditions =
                        conditions.get_mut(source_side).map(std::mem::take).unwrap_or_default();
                }
            }
            (Command::Win, _) => {
                let winner = replay.find_winning_side(line.get_text_from(0));
                for (side, side_state) in self.sides.iter_mut().enumerate() {
                    side_state.is_winner = winner.is_some_and(|winner| self.battle.are_allies(winner, side));
                }
            }
            (Command::Message, _) if let Some(name) = first_field.strip_suffix(" forfeited.") => {
                for (side_state, battler) in self.sides.iter_mut().zip(&replay.battlers) {
                    side_state.has_forfeited |= battler.stats.name == name;
                }
            }
            (Command::Tie, _) => self.is_draw = true,
            (Command::FieldStart, _) => {
                let name = get_effect_label(first_field);
                self.field_conditions.start_condition(name, name, ConditionDuration::Indefinite);
            }
            (Command::FieldEnd, _) => self.field_conditions.end_condition(get_effect_label(first_field)),
            (Command::Upkeep | Command::Turn, _) => self.end_turn(),
            _ => {
                if let Some(PokemonIndex { side, member }) = self.battle.find_by_protocol_name(first_field) {
                    self.sides[side].volatiles.entry(member).or_default().apply_line(line);
                }
            }
        }
        self.battle.apply_line(line, dex);
    }

    /// Ends the conditions that last for one turn. Old logs have no `upkeep` line that does so.
    pub fn end_turn(&mut self) {
        for conditions in self.sides.iter_mut().flat_map(|side| side.volatiles.values_mut()) {
            conditions.remove_by_duration(ConditionDuration::CurrentTurn);
        }
    }

    fn apply_switch(&mut self, side: usize, line: &Line<'_>, dex: &Dex) {
        let outgoing = self.battle.find_by_protocol_name(line.get_field(0));
        let is_baton_pass =
            line.command == Command::Switch && outgoing.is_some_and(|index| self.battle[index].is_passing_baton);
        let previous_team_length = self.battle.sides[side].team.len();
        self.battle.apply_line(line, dex);
        let Some(incoming) = self.battle.find_by_protocol_name(line.get_field(0)) else { return };
        let side_state = &mut self.sides[side];
        let mut conditions = outgoing.and_then(|index| side_state.volatiles.remove(&index.member)).unwrap_or_default();
        if is_baton_pass {
            conditions.retain_passed_by_baton();
        } else if line.command != Command::Replace {
            conditions = Conditions::default();
        }
        side_state.volatiles.insert(incoming.member, conditions);
        if incoming.member >= previous_team_length {
            side_state.remove_unsent_species(&self.battle[incoming].species);
        }
    }
}

impl SideDisplayState {
    /// Removes the preview entry for `species`, or otherwise one for another forme of it.
    fn remove_unsent_species(&mut self, species: &str) {
        let exact_index = self.unsent_species.iter().position(|entry| entry == species);
        let find_forme_index =
            || self.unsent_species.iter().position(|entry| entry.split('-').next() == species.split('-').next());
        if let Some(index) = exact_index.or_else(find_forme_index) {
            self.unsent_species.remove(index);
        }
    }
}
