//! The context for converting lines to events, and the shortest script names for the Pokémon and sides in a line.

use bumpalo::Bump;
use dexsmith_dex::{Dex, Move, MoveId};

use crate::{
    compile::{BattleSetup, NamePreference, NameResolver},
    protocol::{Line, PokemonIndex, ProtocolName, Status},
    script::{EventKey, Object, ScriptKey},
    state::BattleState,
};

/// An object that can still be changed.
pub(super) type PartialObject<'a> = &'a mut Object<'a>;

/// Builds events that probably compile to the lines of a log. The importer verifies them.
pub(super) struct EventBuilder<'a, 'state> {
    pub dex: &'a Dex,
    pub setup: &'a BattleSetup,
    pub state: &'state mut BattleState,
    pub arena: &'a Bump,
}

/// Parses an integer that is written in canonical form, so that the compiler reproduces it.
pub(super) fn parse_canonical_integer(text: &str) -> Option<i64> {
    let is_canonical = matches!(text.as_bytes(), [b'1'..=b'9', ..] | [b'0'] | [b'-', b'1'..=b'9', ..]);
    if is_canonical { text.parse().ok() } else { None }
}

impl<'a> EventBuilder<'a, '_> {
    #[inline]
    pub fn apply_line(&mut self, line: &Line<'_>) {
        self.state.apply_line(line, self.dex);
    }

    #[inline(always)]
    pub fn create_event(&self) -> PartialObject<'a> {
        Object::new(EventKey::get_schema(), self.arena)
    }

    pub fn create_raw_event(&self, line: &Line<'a>) -> PartialObject<'a> {
        self.create_event().with_value(EventKey::Raw, line.text)
    }

    #[inline]
    pub fn get_resolver(&self) -> NameResolver<'_> {
        NameResolver::new(self.setup, self.state, self.dex)
    }

    pub fn find_move(&self, name: &str) -> Option<Move> {
        self.state.get_move(self.dex.find_id::<MoveId>(name)?, self.dex)
    }

    pub fn find_side_by_battler_name(&self, name: &str) -> Option<usize> {
        self.state.list_sides().find(|&side| self.setup.get_battler_name(side) == name)
    }

    /// Returns the battler's name if it identifies `side`, and otherwise a key such as `battler1`.
    pub fn find_side_name(&self, side: usize) -> Option<&'a str> {
        let candidates = [
            self.setup.get_battler_name(side),
            ScriptKey::get_schema().get_property(ScriptKey::BATTLERS[side].into()).key,
        ];
        candidates
            .into_iter()
            .find(|name| self.get_resolver().find_side(name) == Some(side) && ProtocolName::from_text(name).is_none())
    }

    /// Returns the script's name for a side field such as `p2: Birch`.
    pub fn get_short_side_name(&self, field: &'a str) -> Option<&'a str> {
        let ProtocolName { side, slot, name } = self.state.parse_protocol_name(field)?;
        let is_canonical = slot.is_none() && self.setup.get_battler_name(side) == name;
        Some(if is_canonical { self.find_side_name(side).unwrap_or(field) } else { field })
    }

    /// Returns the active Pokémon that the compiler would write as exactly `field`, and its nickname.
    #[inline]
    pub fn find_active_pokemon(&self, field: &'a str) -> Option<(PokemonIndex, &'a str)> {
        let ProtocolName { side, slot, name } = ProtocolName::from_text(field)?;
        let index = self.state.get_slot_occupant(side, slot?)?;
        (self.state[index].name == name && self.state.find_active_slot(index) == slot).then_some((index, name))
    }

    /// Returns the script's name for a Pokémon field. This is `field` itself if no shorter name is equivalent.
    #[inline]
    pub fn get_short_pokemon_name(&self, field: &'a str) -> Option<&'a str> {
        match self.find_active_pokemon(field) {
            Some((index, nickname)) if self.get_resolver().find_unique_active(nickname) == Some(index) => {
                Some(nickname)
            }
            Some((index, nickname)) => {
                self.find_unambiguous_name(index, nickname, NamePreference::Active).or(Some(field))
            }
            None => self.state.parse_protocol_name(field).map(|_| field),
        }
    }

    /// Returns `nickname`, with the side's number as a prefix if that is needed to identify the Pokémon.
    pub fn find_unambiguous_name(
        &self,
        index: PokemonIndex,
        nickname: &'a str,
        preference: NamePreference,
    ) -> Option<&'a str> {
        let is_unambiguous = |name: &str| {
            ProtocolName::from_text(name).is_none()
                && self.get_resolver().list_matches(name, None, preference)[..] == [index]
        };
        if is_unambiguous(nickname) {
            return Some(nickname);
        }
        let qualified_name = bumpalo::format!(in self.arena, "{}:{}", index.side + 1, nickname).into_bump_str();
        is_unambiguous(qualified_name).then_some(qualified_name)
    }

    /// Returns the points in an HP field, if the compiler would write exactly that field for a Pokémon with `status`.
    pub fn parse_exact_hp(&self, index: PokemonIndex, field: &str, status: Option<Status>) -> Option<i64> {
        let max_hp = i64::from(self.state[index].health.max_hp);
        let Some(slash_offset) = field.bytes().position(|byte| byte == b'/') else {
            return (field == "0 fnt").then_some(0);
        };
        let after_slash = &field[slash_offset + 1..];
        let max_hp_text = match status {
            Some(status) => after_slash.strip_suffix(status.get_code())?.strip_suffix(' ')?,
            None => after_slash,
        };
        let hp = parse_canonical_integer(&field[..slash_offset])?;
        (parse_canonical_integer(max_hp_text) == Some(max_hp) && (1..=max_hp).contains(&hp)).then_some(hp)
    }
}
