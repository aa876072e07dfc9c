//! Serialization of protocol messages.

use core::fmt::NumBuffer;
use std::ops::Range;

use crate::{
    limits::LogSize,
    protocol::{
        Command, Field, Health, IncomingPokemon, Line, PokemonIndex, PokemonReference, ProtocolMessage, append_position,
    },
    replay::Replay,
    script::HpDisplay,
    state::BattleState,
};

#[derive(Debug)]
pub(crate) struct ProtocolWriter {
    /// The log, with HP in points.
    log: String,
    hp_display: HpDisplay,
    /// With [`HpDisplay::Percent`], the range of each HP fraction in `log` and the percentage that replaces it.
    percentages: Vec<(Range<usize>, u8)>,
    line_count: usize,
    turn_count: usize,
}

impl ProtocolWriter {
    pub fn new(hp_display: HpDisplay, capacity: usize) -> Self {
        Self { log: String::with_capacity(capacity), hp_display, percentages: Vec::new(), line_count: 0, turn_count: 0 }
    }

    pub fn clear(&mut self) {
        self.log.clear();
        self.percentages.clear();
        self.line_count = 0;
        self.turn_count = 0;
    }

    /// Returns the log so far, with HP in points.
    pub fn as_str(&self) -> &str {
        &self.log
    }

    #[inline]
    pub(super) fn get_size(&self) -> LogSize {
        LogSize { byte_count: self.log.len(), line_count: self.line_count, turn_count: self.turn_count }
    }

    /// Returns `metadata` with the log.
    pub(super) fn into_replay(self, metadata: Replay) -> Replay {
        if self.percentages.is_empty() {
            return Replay { log: self.log, ..metadata };
        }
        let mut log = String::with_capacity(self.log.len());
        let mut copied_end = 0;
        for (range, percentage) in self.percentages {
            log.extend([&self.log[copied_end..range.start], percentage.format_into(&mut NumBuffer::new()), "/100"]);
            copied_end = range.end;
        }
        log.push_str(&self.log[copied_end..]);
        Replay { log, exact_hp_log: Some(self.log), ..metadata }
    }

    pub(super) fn write_line(&mut self, line: &Line<'_>) {
        self.log.push_str(line.text);
        self.finish_line(line.command);
    }

    /// Writes a message without fields.
    #[inline]
    pub(super) fn write_command(&mut self, command: Command) {
        self.begin_line(command);
        self.finish_line(command);
    }

    /// Writes `message`, with the names that its Pokémon have in `state`.
    pub(super) fn write_message(&mut self, message: &ProtocolMessage<'_>, state: &BattleState) {
        self.begin_line(message.command);
        for field in &message.fields {
            self.log.push('|');
            match *field {
                Field::Text(text) => self.log.push_str(text),
                Field::Number(number) => self.append_number(number),
                Field::Pokemon(reference) => self.append_pokemon(reference, state),
                Field::IncomingPokemon(IncomingPokemon { pokemon, slot, disguise }) => {
                    let member = disguise.map_or(pokemon.member, usize::from);
                    self.append_protocol_name(
                        pokemon.side,
                        Some(slot.into()),
                        &state[PokemonIndex { member, ..pokemon }].name,
                    );
                }
                Field::Side { side, battler_name } => self.append_protocol_name(side, None, battler_name),
                Field::Health(health) => self.append_health(health),
                Field::Source(source) => self.log.extend(["[from] ", source.kind.get_prefix(), source.name]),
                Field::Owner(reference) => {
                    self.log.push_str("[of] ");
                    self.append_pokemon(reference, state);
                }
            }
        }
        self.finish_line(message.command);
    }

    #[inline]
    fn begin_line(&mut self, command: Command) {
        self.log.push('|');
        self.log.push_str(command.get_name());
    }

    #[inline]
    fn finish_line(&mut self, command: Command) {
        self.log.push('\n');
        self.line_count += 1;
        self.turn_count += usize::from(command == Command::Turn);
    }

    #[inline]
    fn append_number(&mut self, number: i64) {
        self.log.push_str(number.format_into(&mut NumBuffer::new()));
    }

    #[inline]
    fn append_pokemon(&mut self, reference: PokemonReference<'_>, state: &BattleState) {
        match reference {
            PokemonReference::Verbatim(text) => self.log.push_str(text),
            PokemonReference::Index(index) => {
                let member = state[index].disguise.unwrap_or(index.member);
                self.append_protocol_name(
                    index.side,
                    state.find_active_slot(index),
                    &state[PokemonIndex { member, ..index }].name,
                );
            }
        }
    }

    #[inline]
    fn append_protocol_name(&mut self, side: usize, slot: Option<usize>, name: &str) {
        append_position(&mut self.log, side, slot);
        self.log.push_str(": ");
        self.log.push_str(name);
    }

    fn append_health(&mut self, Health { hp, max_hp, status }: Health) {
        if hp == 0 {
            self.log.push_str("0 fnt");
            return;
        }
        let start = self.log.len();
        self.append_number(hp.into());
        self.log.push('/');
        self.append_number(max_hp.into());
        if self.hp_display == HpDisplay::Percent {
            // Showdown compatibility: `Pokemon.getHealth` rounds up, and shows 100 only at full HP.
            let maximum = if hp < max_hp { 99 } else { 100 };
            let percentage = (u64::from(hp) * 100).div_ceil(max_hp.max(1).into()).min(maximum);
            self.percentages.push((start..self.log.len(), percentage as u8));
        }
        if let Some(status) = status {
            self.log.extend([" ", status.get_code()]);
        }
    }
}
