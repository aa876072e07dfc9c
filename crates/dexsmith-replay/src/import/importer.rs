//! Writes a log's header and turns as a script, and verifies each part by compiling it.

use core::fmt::NumBuffer;

use bumpalo::Bump;
use dexsmith_dex::Dex;
use dexsmith_diagnostic::DiagnosticCollector;
use strum::VariantArray;

use super::{event_builder::EventBuilder, participants::create_script_without_battle};
use crate::{
    compile::{BattleSetup, Compiler, ProtocolWriter, TurnKind},
    protocol::{Command, Line},
    script::{BattleKey, ExactTurnKey, HeaderPart, HpDisplay, Node, ObjectWriter, ScriptKey, TurnMarker, ValueWriter},
    state::BattleState,
};

/// Enough for the short form of a long turn.
const ARENA_BYTES: usize = 16 << 10;
/// A longer turn is written as `exact`, because its short form takes about 500 bytes for each line.
const MAX_SHORT_TURN_LINE_COUNT: usize = 10_000;

pub(super) fn write_script(lines: &[&str], dex: &Dex, output: &mut String) {
    let arena = Bump::with_capacity(ARENA_BYTES);
    let start_index = lines.iter().position(|&line| line == "|start");
    let header_lines = &lines[..start_index.unwrap_or(lines.len())];
    let root = create_script_without_battle(lines, header_lines, dex, &arena);
    let mut diagnostics = DiagnosticCollector::new(0);
    diagnostics.set_muted(true);
    let (mut setup, state) = BattleSetup::from_script(root, &mut diagnostics, dex);
    setup.is_imported = true;
    let mut importer = Importer {
        dex,
        setup: &setup,
        lines,
        has_upkeep_lines: lines.iter().any(|line| Command::Upkeep.matches_line(line)),
        turn_lines: Vec::new(),
        arena: Bump::with_capacity(ARENA_BYTES),
        verifier: Verifier { writer: ProtocolWriter::new(HpDisplay::Exact, 0), diagnostics },
        verifier_state: state.clone(),
        is_verifier_state_stale: true,
        checkpoint_state: state.clone(),
        checkpoint_line_index: 0,
        state,
    };

    let mut properties = root.get_properties().to_vec();
    properties.sort_by_key(|&(key, _)| !ScriptKey::BATTLERS.map(u8::from).contains(&key));
    let battle_index = properties.iter().position(|&(key, _)| key >= ScriptKey::Preview.into());
    let (before_battle, after_battle) = properties.split_at(battle_index.unwrap_or(properties.len()));
    ValueWriter::new(output).write_object(ScriptKey::get_schema(), |script| {
        script.write_properties(before_battle);
        script.begin_property(ScriptKey::Battle).write_object(BattleKey::get_schema(), |battle| {
            importer.write_header(header_lines, battle.begin_property(BattleKey::Header));
            if let Some(start_index) = start_index {
                importer.write_turns(start_index, battle);
            }
        });
        script.write_properties(after_battle);
    });
}

/// The output of a trial compilation.
struct Verifier {
    writer: ProtocolWriter,
    diagnostics: DiagnosticCollector,
}

impl Verifier {
    /// Discards the previous output and returns a compiler for the next trial.
    #[inline]
    fn create_compiler<'a>(
        &'a mut self,
        setup: &'a BattleSetup,
        state: &'a mut BattleState,
        dex: &'a Dex,
    ) -> Compiler<'a> {
        self.writer.clear();
        self.diagnostics.clear();
        Compiler::new(setup, state, &mut self.writer, &mut self.diagnostics, dex)
    }

    /// Returns `true` if the latest trial produced exactly `expected_lines`, without errors.
    fn has_output(&self, expected_lines: &[&str]) -> bool {
        !self.diagnostics.has_errors()
            && count_prefix_lines(self.writer.as_str(), expected_lines) == Some(expected_lines.len())
    }
}

struct Importer<'a> {
    dex: &'a Dex,
    setup: &'a BattleSetup,
    lines: &'a [&'a str],
    /// Logs from before about 2017 have none. The short form always derives one, unless the turn ends the battle.
    has_upkeep_lines: bool,
    /// The state after the lines that have been converted.
    state: BattleState,
    /// The parsed lines of the current turn.
    turn_lines: Vec<Line<'a>>,
    /// Holds the events of the current turn.
    arena: Bump,
    verifier: Verifier,
    /// The state after the short turns that have been compiled.
    verifier_state: BattleState,
    is_verifier_state_stale: bool,
    /// The state before the line at `checkpoint_line_index`. Replaying from it after a rejected turn is cheaper than
    /// copying the state before every turn.
    checkpoint_state: BattleState,
    checkpoint_line_index: usize,
}

impl<'a> Importer<'a> {
    /// Writes a keyword for each run of lines that a header part derives, and an event for every other line.
    fn write_header(&mut self, mut lines: &[&str], writer: ValueWriter<'_>) {
        let mut derived_parts = Vec::new();
        for &part in HeaderPart::VARIANTS {
            self.verifier.create_compiler(self.setup, &mut self.state, self.dex).emit_header_part(part);
            if !self.verifier.writer.as_str().is_empty() {
                derived_parts.push((part, self.verifier.writer.as_str().to_owned()));
            }
        }
        writer.write_list(|items| {
            while let Some((line, rest)) = lines.split_first() {
                match derived_parts.iter().find_map(|(part, text)| Some((*part, count_prefix_lines(text, lines)?))) {
                    Some((part, line_count)) => {
                        items.begin_element().write_node(&<&str>::from(part).into());
                        lines = &lines[line_count..];
                    }
                    None => {
                        self.write_exact_event(line, items.begin_element());
                        lines = rest;
                    }
                }
            }
        });
    }

    /// Writes `start`, which follows the line at `start_index`, and `turns`.
    fn write_turns(&mut self, start_index: usize, battle: &mut ObjectWriter<'_>) {
        let mut end_index = self.write_turn(0, start_index + 1, battle.begin_property(BattleKey::Start));
        battle.begin_property(BattleKey::Turns).write_list(|turns| {
            let mut turn_number = 1;
            while end_index < self.lines.len() {
                end_index = self.write_turn(turn_number, end_index + 1, turns.begin_element());
                turn_number += 1;
            }
        });
    }

    /// Writes the turn whose first line is at `first_index`, and returns the index after its last. Turn 0 is `start`.
    fn write_turn(&mut self, turn_number: usize, first_index: usize, writer: ValueWriter<'_>) -> usize {
        let remaining_lines = &self.lines[first_index..];
        let mut buffer = NumBuffer::new();
        let next_number = (turn_number + 1).format_into(&mut buffer);
        let next_turn_offset = remaining_lines.iter().position(|line| line.strip_prefix("|turn|") == Some(next_number));
        let lines = &remaining_lines[..next_turn_offset.unwrap_or(remaining_lines.len())];
        let end_index = first_index + lines.len();
        let kind = if turn_number == 0 { TurnKind::Start } else { TurnKind::Numbered };
        if kind == TurnKind::Numbered {
            self.state.begin_turn();
            self.verifier_state.begin_turn();
        }
        if (kind == TurnKind::Start || self.has_upkeep_lines || next_turn_offset.is_none())
            && lines.len() <= MAX_SHORT_TURN_LINE_COUNT
        {
            if let Some(turn) = self.build_short_turn(lines, kind) {
                writer.write_node(&turn);
                return end_index;
            }
            self.restore_state(first_index);
        }
        self.write_exact_turn(lines, writer);
        end_index
    }

    /// Returns the turn's short form if that compiles to `lines`. Applies `lines` to the state in either case.
    fn build_short_turn(&mut self, lines: &[&'a str], kind: TurnKind) -> Option<Node<'_>> {
        if std::mem::take(&mut self.is_verifier_state_stale) {
            self.verifier_state.clone_from(&self.state);
        }
        self.arena.reset();
        self.turn_lines.clear();
        for line in lines {
            self.turn_lines.push_mut(Line::default()).parse_text(line);
        }
        let mut builder = EventBuilder { dex: self.dex, setup: self.setup, state: &mut self.state, arena: &self.arena };
        let turn = builder.build_turn(&self.turn_lines, kind).into();
        self.verifier.create_compiler(self.setup, &mut self.verifier_state, self.dex).compile_turn(&turn, kind);
        self.verifier.has_output(lines).then_some(turn)
    }

    /// Resets the state to what it was before the line at `line_index`.
    fn restore_state(&mut self, line_index: usize) {
        for line in &self.lines[self.checkpoint_line_index..line_index] {
            self.checkpoint_state.apply_line(&Line::new(line), self.dex);
        }
        self.checkpoint_line_index = line_index;
        self.state.clone_from(&self.checkpoint_state);
    }

    fn write_exact_turn(&mut self, lines: &[&str], writer: ValueWriter<'_>) {
        self.is_verifier_state_stale = true;
        writer.write_object(ExactTurnKey::get_schema(), |turn| {
            turn.begin_property(ExactTurnKey::Exact).write_list(|items| {
                for &line in lines {
                    match line {
                        "|" => items.begin_element().write_node(&TurnMarker::Pause.into()),
                        "|upkeep" => items.begin_element().write_node(&TurnMarker::Upkeep.into()),
                        _ => self.write_exact_event(line, items.begin_element()),
                    }
                }
            });
        });
    }

    /// Writes the event that compiles to exactly the line `text`, or a `raw` event if there is none.
    fn write_exact_event(&mut self, text: &str, writer: ValueWriter<'_>) {
        self.arena.reset();
        let line = Line::new(text);
        let mut builder = EventBuilder { dex: self.dex, setup: self.setup, state: &mut self.state, arena: &self.arena };
        let event = builder.convert_line(&line).map(Node::from).filter(|event| {
            self.verifier.create_compiler(self.setup, builder.state, self.dex).compile_dry_run(event);
            self.verifier.has_output(&[text])
        });
        writer.write_node(&event.unwrap_or_else(|| builder.create_raw_event(&line).into()));
        builder.apply_line(&line);
    }
}

/// Returns the number of lines in `text`, if `lines` start with them.
fn count_prefix_lines(text: &str, lines: &[&str]) -> Option<usize> {
    let mut rest = text;
    let mut line_count = 0;
    while !rest.is_empty() {
        rest = rest.strip_prefix(lines.get(line_count)?)?.strip_prefix('\n')?;
        line_count += 1;
    }
    Some(line_count)
}
