//! The moves that a species learns.

use dexsmith_diagnostic::{Span, quote_text};
use serde_json::json;

use crate::{
    codes,
    constants::{Constant, lists},
    decode::{DecodeJson, DecodeResult, Decoder, JsonSchema, ObjectState, Spanned, build_tuple_schema},
    json_object,
    species::{
        context::{Sections, SpeciesContext, build_bounded_schema},
        entries::EntryKind,
        limits::Limits,
        quirks::Quirk,
    },
};

/// A level-up move is stored as a 7-bit level and a 9-bit move. Both maximums together are the list's terminator.
const MAX_STORED_LEVEL: u8 = 127;
const MAX_STORED_MOVE: u16 = 511;
/// The size of the Move Reminder's buffer, which no macro controls.
const MAX_REMINDER_MOVE_COUNT: usize = 21;

json_object! {
    /// The moves that it learns.
    Learnset for SpeciesContext<'_>, validated by check_moves {
        /// Its level-up moves, each as [level, move], lowest level first.
        by_level: LevelUpMoves,
        /// The machines that teach it, such as "TM01" and "HM04".
        by_tm: MachineSet,
        /// The tutors' moves that it learns; eggs and the placeholder omit this.
        by_tutor: Vec<Spanned<Constant<lists::Moves>>> = Sections::TUTOR_MOVES,
        /// The moves that it can hatch with; forms cannot have their own.
        egg_moves: Option<Vec<Spanned<Constant<lists::Moves>>>>,
    }
}

impl Learnset {
    fn check_moves(&mut self, decoder: &mut Decoder<'_, SpeciesContext<'_>>, _: &ObjectState) {
        self.check_tutor_moves(decoder);
        let egg_moves = self.egg_moves.as_deref().unwrap_or_default();
        for listed_move in self.by_tutor.iter().chain(egg_moves) {
            check_empty_move(listed_move, decoder);
        }
        let max_count = decoder.context.checkout.limits.max_egg_move_count;
        if decoder.context.entry.kind == EntryKind::Form {
            if let Some(first_move) = egg_moves.iter().find(|egg_move| egg_move.get_valid_value().is_some()) {
                let hint = "move them to the species' data.json".to_owned();
                decoder.add_error(codes::FORM_EGG_MOVES, first_move.span, "a form cannot have its own egg moves", hint);
            }
            self.egg_moves = None;
        } else if let Some(excess_move) = egg_moves.get(max_count)
            && excess_move.get_valid_value().is_some()
        {
            let message =
                format!("the game reads only {max_count} egg moves, so this one and later ones are never inherited");
            decoder.warn_of_game_limit(excess_move.span, message, "remove some, or raise MAX_EGG_MOVES");
        }
    }

    fn check_tutor_moves(&self, decoder: &mut Decoder<'_, SpeciesContext<'_>>) {
        let Some(tutors) = &decoder.context.checkout.tutors else { return };
        for tutor_move in &self.by_tutor {
            if let Some(move_constant) = tutor_move.get_valid_value()
                && move_constant.value != 0
                && tutors.iter().all(|tutor| tutor.taught_move.value != move_constant.value)
            {
                let message =
                    format!("no tutor teaches {}, so it is omitted", move_constant.get_name(decoder.constants));
                decoder.add_warning(
                    codes::UNTAUGHT_MOVE,
                    tutor_move.span,
                    message,
                    "add it to the tutor list, or remove it here",
                );
            }
        }
    }
}

#[inline]
fn check_empty_move(listed_move: &Spanned<Constant<lists::Moves>>, decoder: &mut Decoder<'_, SpeciesContext<'_>>) {
    if listed_move.get_valid_value().is_some_and(|constant| constant.value == 0) {
        let message = "MOVE_NONE marks an empty move slot, so this entry teaches no move";
        decoder.warn_of_game_limit(listed_move.span, message, "name a move, or remove the entry");
    }
}

/// One level-up move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LevelUpMove {
    /// The level.
    pub level: u8,
    /// The move.
    pub learned_move: Constant<lists::Moves>,
}

impl DecodeJson<SpeciesContext<'_>> for LevelUpMove {
    #[inline]
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let mut level = 0;
        let mut spanned_move = Spanned::<Constant<lists::Moves>>::default();
        decoder.read_tuple(2, "[level, move]", |decoder, index| {
            match index {
                0 => level = decoder.read_integer(0..=MAX_STORED_LEVEL.into())?.unwrap_or_default() as u8,
                _ => spanned_move = Spanned::decode_json(decoder)?,
            }
            Ok(())
        })?;
        check_empty_move(&spanned_move, decoder);
        let Spanned { value: learned_move, span } = spanned_move;
        if learned_move.value > MAX_STORED_MOVE {
            let name = learned_move.get_name(decoder.constants);
            let message = format!(
                "{name} has the value {}, and the maximum for a level-up move is {MAX_STORED_MOVE}",
                learned_move.value
            );
            decoder.add_error(codes::DOES_NOT_FIT, span, message, format!("move it earlier in {}", lists::MOVES.path));
        } else if learned_move.value == MAX_STORED_MOVE && level == MAX_STORED_LEVEL {
            let message = format!(
                "{} at level {level} encodes as the list's terminator",
                learned_move.get_name(decoder.constants)
            );
            decoder.add_error(codes::DOES_NOT_FIT, span, message, "use another level".to_owned());
        }
        Ok(Self { level, learned_move })
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        let level = json!({"type": "integer", "minimum": 0, "maximum": MAX_STORED_LEVEL});
        build_tuple_schema(&[level, Constant::<lists::Moves>::build_schema(context)])
    }
}

/// A species' level-up moves, in file order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct LevelUpMoves(pub Vec<LevelUpMove>);

impl DecodeJson<SpeciesContext<'_>> for LevelUpMoves {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let Limits { max_level_up_move_count, max_level, .. } = decoder.context.checkout.limits;
        let mut moves = Vec::with_capacity(MAX_REMINDER_MOVE_COUNT);
        let mut previous_level = 0;
        let create_hint = || "the maximum is MAX_LEARNSET_ENTRIES in include/struct_defs/species.h".into();
        let array = decoder.read_bounded_array(max_level_up_move_count, create_hint, |decoder, index| {
            let spanned_move = Spanned::<LevelUpMove>::decode_json(decoder)?;
            moves.push(spanned_move.value);
            let Some(&LevelUpMove { level, .. }) = spanned_move.get_valid_value() else { return Ok(()) };
            let span = spanned_move.span;
            if usize::from(level) > max_level {
                let message = format!("level {level} exceeds the maximum of {max_level}, so this move is never learned");
                decoder.warn_of_game_limit(span, message, "lower the level");
                return Ok(());
            }
            if level < previous_level && decoder.context.entry.quirk != Some(Quirk::LevelOutOfOrder { level, previous_level }) {
                let message = format!(
                    "level {level} follows level {previous_level}, so a Pokémon created below level {previous_level} does not know this move"
                );
                decoder.warn_of_game_limit(span, message, "sort the moves by level");
            }
            previous_level = level;
            if index == MAX_REMINDER_MOVE_COUNT {
                let message = format!("more than {MAX_REMINDER_MOVE_COUNT} level-up moves overflow the Move Reminder's buffer");
                decoder.warn_of_game_limit(span, message, "also enlarge the buffer in src/move_reminder_data.c");
            }
            Ok(())
        })?;
        if let Some((span, 0)) = array {
            decoder.warn_of_game_limit(
                span,
                "with no level-up moves, a wild Pokémon can only use Struggle",
                "add a move at level 1",
            );
        } else if let Some((span, _)) = array
            && let Some(first_level @ 2..) = moves.iter().map(|level_up_move| level_up_move.level).min()
        {
            let message = format!("no move is at level 1, so a Pokémon created below level {first_level} has no move");
            decoder.warn_of_game_limit(span, message, "add a move at level 1");
        }
        Ok(Self(moves))
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        build_bounded_schema::<LevelUpMove>(context, |limits| limits.max_level_up_move_count)
    }
}

/// A bit set of machines. The indices are the TMs in order, then the HMs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MachineSet(pub u128);

impl MachineSet {
    /// Returns `true` if the set has the machine at `machine_index`.
    pub fn contains(self, machine_index: usize) -> bool {
        machine_index < u128::BITS as usize && self.0 >> machine_index & 1 != 0
    }
}

impl DecodeJson<SpeciesContext<'_>> for MachineSet {
    fn decode_json(decoder: &mut Decoder<'_, SpeciesContext<'_>>) -> DecodeResult<Self> {
        let limits = &decoder.context.checkout.limits;
        let mut bits = 0;
        decoder.read_array(|decoder, _| {
            let Some((name, span)) = decoder.read_string("a machine such as \"TM01\"")? else { return Ok(()) };
            match parse_machine_index(&name, limits) {
                Some(index) if index < u128::BITS as usize => bits |= 1 << index,
                index => report_invalid_machine(decoder, &name, span, index),
            }
            Ok(())
        })?;
        Ok(Self(bits))
    }

    fn build_schema(context: Option<&SpeciesContext<'_>>) -> JsonSchema {
        let examples: Vec<_> =
            context.iter().flat_map(|context| context.checkout.limits.list_machine_names()).collect();
        json!({"type": "array", "items": {"type": "string", "pattern": "^[TH]M[0-9]+$", "examples": examples}})
    }
}

#[inline]
fn parse_machine_index(name: &str, limits: &Limits) -> Option<usize> {
    let (prefix, digits) = name.split_at_checked(2)?;
    let number = match *digits.as_bytes() {
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => usize::from((tens - b'0') * 10 + units - b'0'),
        [b'+', ..] => return None,
        _ => digits.parse().ok()?,
    };
    match prefix {
        "TM" if (1..=limits.tm_count).contains(&number) => Some(number - 1),
        "HM" if (1..=limits.hm_count).contains(&number) => Some(limits.tm_count + number - 1),
        _ => None,
    }
}

/// `machine_index` is `None` for an unknown machine, and otherwise too large for a [`MachineSet`].
#[cold]
fn report_invalid_machine(
    decoder: &mut Decoder<'_, SpeciesContext<'_>>,
    name: &str,
    span: Span,
    machine_index: Option<usize>,
) {
    if let Some(index) = machine_index {
        let hint = format!("the game stores at most {} TMs and HMs in total", u128::BITS);
        decoder.add_error(
            codes::DOES_NOT_FIT,
            span,
            format!("{} is machine number {}", quote_text(name), index + 1),
            hint,
        );
    } else {
        let Limits { tm_count, hm_count, .. } = decoder.context.checkout.limits;
        let hint = format!("the machines are TM01 to TM{tm_count:02} and HM01 to HM{hm_count:02}");
        decoder.add_error(codes::UNKNOWN_MACHINE, span, format!("unknown machine {}", quote_text(name)), hint);
    }
}
