//! Compilation of a script to a log.
//!
//! The [`Compiler`] converts events to protocol messages. The [`NameResolver`] finds the Pokémon that an event names,
//! the [`ProtocolWriter`] serializes each message, and the [`BattleState`](crate::state::BattleState) applies it.

mod compiler;
mod effect;
mod event;
mod field;
mod forme;
mod game_type;
mod header;
mod hp;
mod moves;
mod name_normalization;
mod name_resolver;
mod preview;
mod protocol_writer;
mod setup;
mod switch;
mod target_effects;
mod team;
mod team_text;
mod turn;

use bumpalo::Bump;
use dexsmith_dex::Dex;
use dexsmith_diagnostic::{Diagnosed, Diagnostic, DiagnosticCollector, Severity};

use self::game_type::{create_game_type_diagnostic, find_named_game_type, has_several_slots};
pub(crate) use self::{
    compiler::Compiler,
    hp::parse_amount,
    name_normalization::resolve_source,
    name_resolver::{NamePreference, NameResolver},
    preview::Preview,
    protocol_writer::ProtocolWriter,
    setup::{BattleResult, BattleSetup},
    team::get_default_nickname,
    turn::{TurnKind, is_room_event},
};
use crate::{
    checks::Syntax,
    codes,
    input_kind::InputKind,
    lenient_json::{find_object_range, to_strict_json},
    replay::Replay,
    script::{BattleKey, GameType, Node, Object, RulesKey, ScriptKey, create_arena, read_script},
};

/// Compiles a JSON script, which may have comments and trailing commas. Diagnostics are sorted by position.
pub(crate) fn compile_json_script(text: &str, dex: &Dex) -> Diagnosed<Replay> {
    let result = compile_json(text, dex).or_else(|_| compile_json(&to_strict_json(text, find_object_range(text)), dex));
    match result {
        Ok(JsonResult::Script(replay)) => replay,
        Ok(JsonResult::NotScript(diagnostics)) => {
            find_input_kind_error(text).map_or(Diagnosed { value: None, diagnostics }, Diagnosed::from)
        }
        Err(syntax_error) => find_input_kind_error(text).unwrap_or(syntax_error).into(),
    }
}

/// The result for input that is valid JSON.
enum JsonResult {
    Script(Diagnosed<Replay>),
    /// The JSON has no valid key of a script.
    NotScript(Vec<Diagnostic>),
}

fn compile_json(json: &str, dex: &Dex) -> Result<JsonResult, Diagnostic> {
    let arena = create_arena();
    let script = read_script(json, &arena)?;
    Ok(match script.root {
        Some(root) if !root.get_keys().is_empty() => {
            JsonResult::Script(compile_json_root(root, script.diagnostics, &arena, dex))
        }
        _ => JsonResult::NotScript(script.diagnostics.into_vec()),
    })
}

/// Returns an error if `text` is recognizably not a script.
fn find_input_kind_error(text: &str) -> Option<Diagnostic> {
    let kind = InputKind::from_text(text).filter(|&kind| kind != InputKind::Script)?;
    Some(kind.create_error(codes::UNREADABLE_BATTLE, "a battle script"))
}

/// Returns the start and the turns of a script.
fn get_battle_sections<'a>(root: &'a Object<'a>) -> (Option<&'a Node<'a>>, &'a [Node<'a>]) {
    let battle = root.get_node(ScriptKey::Battle);
    let get_section = |key| battle?.as_object()?.get_node(key);
    (get_section(BattleKey::Start), get_section(BattleKey::Turns).or(battle).map_or(&[], Node::as_list))
}

/// Compiles a JSON script. If it only lacks its `gametype`, one diagnostic replaces the errors that this causes.
fn compile_json_root<'a>(
    root: &'a Object<'a>,
    diagnostics: DiagnosticCollector,
    arena: &'a Bump,
    dex: &Dex,
) -> Diagnosed<Replay> {
    let mut result = compile_root(root, diagnostics.clone(), Syntax::Json, dex);
    let Some(rules_node) = root.get_node(ScriptKey::Rules) else { return result };
    let Some(rules) = rules_node.as_object().filter(|rules| !rules.has_key(RulesKey::GameType)) else { return result };
    let named_game_type = find_named_game_type(rules);
    if result.value.is_some() {
        if let Some(game_type) = named_game_type {
            result.diagnostics.insert(0, create_game_type_diagnostic(game_type, Severity::Warning, rules_node.span));
        }
        return result;
    }
    let (start, turns) = get_battle_sections(root);
    let Some(game_type) = named_game_type.or_else(|| has_several_slots(start, turns).then_some(GameType::Doubles))
    else {
        return result;
    };
    let corrected_rules = arena.alloc(rules.clone()).with_value(RulesKey::GameType, <&str>::from(game_type));
    let corrected_root = arena.alloc(root.clone()).with_value(ScriptKey::Rules, corrected_rules);
    let mut remaining_errors = compile_root(corrected_root, diagnostics, Syntax::Json, dex).diagnostics;
    let is_error = |diagnostic: &Diagnostic| diagnostic.severity == Severity::Error;
    remaining_errors.retain(is_error);
    if remaining_errors.len() < result.diagnostics.iter().filter(|diagnostic| is_error(diagnostic)).count() {
        result.diagnostics = remaining_errors;
        result.diagnostics.push(create_game_type_diagnostic(game_type, Severity::Error, rules_node.span));
        result.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    }
    result
}

/// Compiles a script's values. `diagnostics` has the results of reading them.
pub(crate) fn compile_root<'a>(
    root: &'a Object<'a>,
    mut diagnostics: DiagnosticCollector,
    syntax: Syntax,
    dex: &Dex,
) -> Diagnosed<Replay> {
    let battle = root.get_node(ScriptKey::Battle);
    let header = battle.and_then(|battle| battle.as_object()?.get_node(BattleKey::Header));
    let (start, turns) = get_battle_sections(root);

    let (setup, mut state) = BattleSetup::from_script(root, &mut diagnostics, dex);
    let battle_length = battle.map_or(0, |battle| (battle.span.end - battle.span.start) as usize);
    let mut writer = ProtocolWriter::new(setup.hp_display, battle_length + 1024);
    // Without every team, every name would be an error.
    if setup.has_all_teams {
        let mut checker = setup.create_checker(syntax, &state);
        checker.check_teams(setup.create_matchup_context(&state, dex), &mut diagnostics);
        let compiler = Compiler::new(&setup, &mut state, &mut writer, &mut diagnostics, dex);
        compiler.with_checker(&mut checker).compile_battle(header, start, turns);
        checker.check_end(setup.create_matchup_context(&state, dex), &mut diagnostics);
    }

    let value = (!diagnostics.has_errors()).then(|| writer.into_replay(setup.into_replay(&state)));
    let mut diagnostics = diagnostics.into_vec();
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    for diagnostic in &mut diagnostics {
        add_turn_prefix(diagnostic, start, turns);
    }
    Diagnosed { value, diagnostics }
}

fn add_turn_prefix(diagnostic: &mut Diagnostic, start: Option<&Node<'_>>, turns: &[Node<'_>]) {
    let offset = diagnostic.span.start;
    let contains_offset = |node: &Node<'_>| (node.span.start..node.span.end).contains(&offset);
    let turn_index = turns.partition_point(|turn| turn.span.end <= offset);
    if turns.get(turn_index).is_some_and(contains_offset) {
        diagnostic.message = format!("in turn {}, {}", turn_index + 1, diagnostic.message);
    } else if start.is_some_and(contains_offset) {
        diagnostic.message = format!("at the start, {}", diagnostic.message);
    }
}
