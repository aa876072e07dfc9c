//! Recognition of a double or triple battle whose rules have no `gametype`.

use dexsmith_diagnostic::{Diagnostic, Severity, Span};

use crate::{
    codes,
    script::{EventKey, GameType, Node, Object, RulesKey},
};

/// Returns the game type that the style or the size names, as in `SM Doubles`.
pub(super) fn find_named_game_type(rules: &Object<'_>) -> Option<GameType> {
    let texts = [RulesKey::Style, RulesKey::Size].into_iter().filter_map(|key| rules.get_text(key));
    let mut words = texts.flat_map(|text| text.split(|character: char| !character.is_alphabetic()));
    words.find_map(|word| {
        let is_word = |stem: &str| word.strip_suffix(['s', 'S']).unwrap_or(word).eq_ignore_ascii_case(stem);
        [("double", GameType::Doubles), ("triple", GameType::Triples)]
            .into_iter()
            .find(|(stem, _)| is_word(stem))
            .map(|(_, game_type)| game_type)
    })
}

/// Returns `true` if a turn has more moves, or the start more leads, or a move more targets than singles allows.
pub(super) fn has_several_slots(start: Option<&Node<'_>>, turns: &[Node<'_>]) -> bool {
    let count_events = |turn: &Node<'_>, key: EventKey| {
        turn.as_list().iter().filter_map(Node::as_object).filter(|event| event.has_key(key)).count()
    };
    start.is_some_and(|start| count_events(start, EventKey::Switch) > 2)
        || turns.iter().any(|turn| count_events(turn, EventKey::Move) > 2 || count_events(turn, EventKey::Targets) > 0)
}

pub(super) fn create_game_type_diagnostic(game_type: GameType, severity: Severity, span: Span) -> Diagnostic {
    let name = <&str>::from(game_type);
    let message = format!("this appears to be {name}, but `rules` has no `gametype`, so it is read as singles");
    Diagnostic { severity, ..Diagnostic::error(codes::MISSING_PROPERTY, span, message) }
        .with_hint(format!(r#"add `"gametype": "{name}"`"#))
}
