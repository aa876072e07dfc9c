//! The line syntax: a battle with one action on each line, which is lowered to the values of a JSON script.
//!
//! The header and each turn's statements are parsed first. The [`Lowerer`] then compiles each event as it adds it, so
//! that the effects which it fills in follow the battle state. Every value has the span of the text that it comes from.

mod header;
mod lower_move;
mod lower_switch;
mod lower_turn;
mod lowerer;
mod move_targets;
mod names;
mod rules;
mod statement;
mod terms;
mod words;

use bumpalo::Bump;
use dexsmith_dex::Dex;
use dexsmith_diagnostic::{DiagnosticCollector, Span};

use self::{
    header::{is_header_line, parse_header},
    lowerer::Lowerer,
    names::NameIndex,
    statement::{StatementParser, find_turn_number},
    words::{LineReader, list_lines},
};
use crate::{
    checks::Syntax,
    codes,
    compile::{BattleSetup, Compiler, ProtocolWriter, TurnKind},
    diagnostics::ScriptDiagnostics,
    limits::{MAX_DIAGNOSTIC_COUNT, MAX_LINE_COUNT},
    script::{BattleKey, HpDisplay, Node, Object, ScriptKey, Value, allocate_list},
};

pub(crate) struct LoweredScript<'a> {
    /// `None` if the header is invalid.
    pub root: Option<&'a Object<'a>>,
    pub diagnostics: DiagnosticCollector,
}

/// Returns `true` if `text` has a line such as `Battler: Alder` before any line that starts JSON.
pub(crate) fn is_line_syntax(text: &str) -> bool {
    list_lines(text).take_while(|line| !line.trim_start().starts_with(['{', '|', '<'])).any(is_header_line)
}

/// Converts a battle in the line syntax to a script.
pub(crate) fn lower_script<'a>(text: &'a str, arena: &'a Bump, dex: &'a Dex) -> LoweredScript<'a> {
    let mut reader = LineReader::new(text, arena, DiagnosticCollector::new(MAX_DIAGNOSTIC_COUNT));
    let lines: Vec<_> = list_lines(text).take(MAX_LINE_COUNT + 1).collect();
    if let Some(extra_line) = lines.get(MAX_LINE_COUNT) {
        let message = format!("the script exceeds the limit of {MAX_LINE_COUNT} lines");
        let span = reader.get_span(extra_line);
        reader.diagnostics.report_error(codes::UNREADABLE_BATTLE, span, message, "split it into several battles");
        return LoweredScript { root: None, diagnostics: reader.diagnostics };
    }
    let root = parse_header(&lines, &mut reader, dex).map(|(root, body)| {
        let battle = lower_battle(root, body, &mut reader, dex);
        &*root.with_value(ScriptKey::Battle, battle)
    });
    LoweredScript { root, diagnostics: reader.diagnostics }
}

fn lower_battle<'a>(root: &Object<'a>, body: &[&'a str], reader: &mut LineReader<'a>, dex: &'a Dex) -> Node<'a> {
    let arena = reader.arena;
    let battle = Object::new(BattleKey::get_schema(), arena);
    // The final compilation reports these diagnostics.
    let mut muted_diagnostics = DiagnosticCollector::default();
    muted_diagnostics.set_muted(true);
    let (setup, mut state) = BattleSetup::from_script(root, &mut muted_diagnostics, dex);
    if !setup.has_all_teams {
        return battle.into();
    }
    let names = NameIndex::new(&setup, &state, arena);
    let mut checker = setup.create_checker(Syntax::Lines, &state);
    let mut writer = ProtocolWriter::new(HpDisplay::Exact, 0);
    let compiler = Compiler::new(&setup, &mut state, &mut writer, &mut muted_diagnostics, dex);
    let mut lowerer = Lowerer::new(compiler.into_preview(&mut checker), arena, dex);

    // Each chunk but possibly the first starts with a line such as `Turn 3`.
    let mut chunks = body.chunk_by(|_, line| find_turn_number(line).is_none()).peekable();
    let start_lines = chunks.next_if(|chunk| find_turn_number(chunk[0]).is_none()).unwrap_or_default();
    let mut lower_chunk = |lines: &[&'a str], kind: TurnKind, reader: &mut LineReader<'a>| {
        let first_span = lines.first().map(|line| reader.get_span(line)).unwrap_or_default();
        let span = Span { end: lines.last().map_or(0, |line| reader.get_span(line).end), ..first_span };
        let event_lines = &lines[usize::from(kind == TurnKind::Numbered)..];
        let statements = StatementParser { reader, names: &names, dex }.parse_lines(event_lines);
        let events = lowerer.lower_turn(statements, kind, first_span, &mut reader.diagnostics);
        Node { value: Value::List(events), span, has_errors: false }
    };
    battle.set_value(BattleKey::Start, lower_chunk(start_lines, TurnKind::Start, reader));
    let mut turns = Vec::new();
    let mut expected_number = 1;
    for lines in chunks {
        let number =
            find_turn_number(lines[0]).and_then(|number| number.parse::<u32>().ok()).unwrap_or(expected_number);
        if number != expected_number {
            let message = format!("turn {number} follows turn {}", expected_number - 1);
            let hint = format!("it is shown as turn {}; correct the number, or add the missing turn", turns.len() + 1);
            reader.diagnostics.report_warning(codes::DOUBTFUL_EVENT, reader.get_span(lines[0]), message, hint);
        }
        expected_number = number.saturating_add(1);
        turns.push(lower_chunk(lines, TurnKind::Numbered, reader));
    }
    battle.with_value(BattleKey::Turns, allocate_list(arena, turns)).into()
}
