//! The lines of a turn: moves, switches, other events, markers and cancellations.

use dexsmith_dex::{AbilityId, Dex, MoveId};

use super::{
    names::{NameIndex, match_dex_name},
    terms::{FILLER_WORDS, Term, TermKind, TermParser, find_event_key, group_events, starts_with_term},
    words::{LineReader, Word, split_label, trim_text},
};
use crate::{
    codes,
    diagnostics::ScriptDiagnostics,
    script::{EventCategory, EventKey, Node, Object, TurnMarker, ValueType},
};

#[derive(Clone, Debug)]
pub(super) struct MoveLine<'a> {
    pub user: Node<'a>,
    pub name: Node<'a>,
    pub terms: Vec<Term<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cancellation<'a> {
    /// The only Pokémon whose effect is cancelled.
    pub subject: Option<Node<'a>>,
    pub name: Node<'a>,
}

#[derive(Clone, Debug)]
pub(super) enum StatementKind<'a> {
    Move(MoveLine<'a>),
    /// A switch, or an event with one effect.
    Event(Node<'a>),
    Marker(TurnMarker),
    Cancellation(Cancellation<'a>),
}

#[derive(Clone, Debug)]
pub(super) struct Statement<'a> {
    pub kind: StatementKind<'a>,
    /// It has replaced or cancelled a filled-in effect.
    pub is_used: bool,
    /// It is an outcome on a move's line.
    pub is_outcome: bool,
}

impl<'a> Statement<'a> {
    pub fn new(kind: StatementKind<'a>) -> Self {
        Self { kind, is_used: false, is_outcome: false }
    }

    pub fn get_event(&self) -> Option<&'a Object<'a>> {
        if let StatementKind::Event(node) = &self.kind { node.as_object() } else { None }
    }

    pub fn has_key(&self, key: EventKey) -> bool {
        self.get_event().is_some_and(|event| event.has_key(key))
    }

    /// Returns `true` for a move, or for a Pokémon's inability to move.
    pub fn is_action(&self) -> bool {
        matches!(self.kind, StatementKind::Move(_)) || self.has_key(EventKey::Cant)
    }
}

/// Returns the number in a line such as `Turn 3`, which may be empty, or `None` for any other line.
pub(super) fn find_turn_number(line: &str) -> Option<&str> {
    let (keyword, rest) = line.split_at_checked("turn".len())?;
    let rest = rest.split(['#', '/']).next().unwrap_or(rest);
    let number = trim_text(trim_text(rest).trim_end_matches([':', '.']));
    (keyword.eq_ignore_ascii_case("turn") && number.bytes().all(|byte| byte.is_ascii_digit())).then_some(number)
}

pub(super) struct StatementParser<'r, 'a> {
    pub reader: &'r mut LineReader<'a>,
    pub names: &'r NameIndex<'a>,
    pub dex: &'a Dex,
}

impl<'a> StatementParser<'_, 'a> {
    pub fn parse_lines(&mut self, lines: &[&'a str]) -> Vec<Statement<'a>> {
        let mut kinds = Vec::new();
        for line in lines {
            if !self.reader.diagnostics.should_abort() {
                kinds.extend(self.parse_line(line));
            }
        }
        kinds.into_iter().map(Statement::new).collect()
    }

    fn create_term_parser(&mut self) -> TermParser<'_, 'a> {
        TermParser { reader: self.reader, names: self.names, dex: self.dex }
    }

    fn parse_line(&mut self, line: &'a str) -> Vec<StatementKind<'a>> {
        if let Ok(marker) = line.trim_end_matches(':').to_ascii_lowercase().parse() {
            return vec![StatementKind::Marker(marker)];
        }
        if let Some(properties) = self.parse_text_line(line) {
            return group_events(None, &properties, self.reader.arena).into_iter().map(StatementKind::Event).collect();
        }
        let switch_text = line.strip_prefix('>');
        let words = self.reader.split_words(switch_text.unwrap_or(line));
        if words.is_empty() {
            if switch_text.is_some() {
                self.reader.diagnostics.report_error(
                    codes::MISSING_PROPERTY,
                    self.reader.get_span(line),
                    "the switch names no Pokémon",
                    "write `> NAME`",
                );
            }
            return Vec::new();
        }
        let is_pokemon = self.names.match_pokemon(&words, self.dex).is_some();
        if switch_text.is_none()
            && let Some(result) = self.parse_result(&words)
        {
            return self.create_events(None, &[result]);
        }
        if switch_text.is_none() && !is_pokemon && starts_with_term(&words) {
            let terms = self.create_term_parser().parse_terms(&words);
            return self.create_events(None, &terms);
        }
        let (subject, word_count) = self.create_term_parser().parse_pokemon(&words);
        let Some(subject) = subject else { return Vec::new() };
        if switch_text.is_none() {
            return self.parse_predicate(subject, &words[word_count..]);
        }
        let mut terms = vec![Term { kind: TermKind::Property(EventKey::Switch), node: subject }];
        terms.extend(self.create_term_parser().parse_terms(&words[word_count..]));
        self.create_events(None, &terms)
    }

    /// Parses a line such as `Message: TEXT`, or chat such as `Birch: TEXT`.
    fn parse_text_line(&mut self, line: &'a str) -> Option<Vec<(EventKey, Node<'a>)>> {
        let (label, text) = split_label(line)?;
        let has_space = line.split_once(':').is_some_and(|(_, rest)| rest.starts_with(char::is_whitespace));
        let get_value_type = |key: EventKey| &EventKey::get_schema().get_property(key.into()).value_type;
        let text_key = find_event_key(label).filter(|&key| {
            matches!(
                get_value_type(key),
                ValueType::Phrase | ValueType::FreeText | ValueType::ProtocolLine | ValueType::AnyText
            )
        });
        let author = if text_key.is_none() && has_space { self.names.find_battler(label) } else { None };
        let is_referee = label.eq_ignore_ascii_case(self.names.referee_name) || label.eq_ignore_ascii_case("referee");
        let key = text_key.or((author.is_some() || is_referee).then_some(EventKey::Chat))?;
        let Some(value) = self.reader.parse_value(get_value_type(key), key.get_name(), text) else {
            return Some(Vec::new());
        };
        let author_property = author.map(|name| (EventKey::By, self.reader.create_node(name, label)));
        Some([(key, value)].into_iter().chain(author_property).collect())
    }

    /// Parses `Birch wins` or `Birch forfeits`.
    fn parse_result(&mut self, words: &[Word<'a>]) -> Option<Term<'a>> {
        let (verb, name_words) = words.split_last()?;
        let key = find_event_key(verb.text.trim_end_matches(['.', '!']))
            .filter(|key| key.get_category() == EventCategory::Result)?;
        let text = self.reader.join_words(name_words);
        if name_words.is_empty()
            || key == EventKey::Tie
            || (starts_with_term(words) && self.names.find_battler(text).is_none())
        {
            return None;
        }
        let node = match self.names.find_battler(text) {
            Some(name) => self.reader.create_node(name, text),
            None => self.reader.parse_name(text)?,
        };
        Some(Term { kind: TermKind::Property(key), node })
    }

    /// Returns the number of words in the move at the start of `words`. A keyword wins over a move's abbreviation.
    fn measure_move(&self, words: &[Word<'a>]) -> Option<usize> {
        let (id, word_count) = match_dex_name::<MoveId>(words, self.dex)?;
        let is_abbreviation = word_count == 1 && !words[0].is_keyword(self.dex.get_id_name(id));
        let is_ability = match_dex_name::<AbilityId>(words, self.dex).is_some_and(|(_, ability_word_count)| {
            ability_word_count > word_count || (ability_word_count == word_count && is_abbreviation)
        });
        (!is_ability && !(is_abbreviation && starts_with_term(words))).then_some(word_count)
    }

    /// Parses what follows the Pokémon at the start of a line.
    fn parse_predicate(&mut self, subject: Node<'a>, mut words: &[Word<'a>]) -> Vec<StatementKind<'a>> {
        if words.is_empty() {
            let hint = "write its move after it, or `>` before it for a switch";
            self.reader.diagnostics.report_error(
                codes::MISSING_PROPERTY,
                subject.span,
                "the line has no move or effect",
                hint,
            );
        }
        // Terms before a move, such as `mega` and `wakes`, apply to its user.
        let mut leading_terms = Vec::new();
        while !words.is_empty() {
            let move_length = self.measure_move(words);
            // `mega Drain Punch` is not Mega Drain.
            let is_prefix =
                starts_with_term(words) && move_length > Some(1) && self.measure_move(&words[1..]) >= move_length;
            let ability = match_dex_name::<AbilityId>(words, self.dex);
            let is_term = starts_with_term(words) || FILLER_WORDS.iter().any(|filler| words[0].is_keyword(filler));
            let word_count = match (move_length, ability) {
                (Some(word_count), _) if !is_prefix => {
                    return self.parse_move(subject, leading_terms, words, word_count);
                }
                (_, Some((id, word_count))) if word_count > 1 || !is_term => {
                    let node =
                        self.reader.create_node(self.dex.get_name(id), self.reader.join_words(&words[..word_count]));
                    leading_terms.push(Term { kind: TermKind::Property(EventKey::Ability), node });
                    word_count
                }
                _ if is_term || leading_terms.iter().any(|term| !is_move_prefix(term)) => {
                    let (term, word_count) = self.create_term_parser().parse_term(words);
                    leading_terms.extend(term);
                    word_count
                }
                _ => {
                    let word_count = self.create_term_parser().measure_unknown_phrase(words);
                    return self.parse_move(subject, leading_terms, words, word_count);
                }
            };
            words = &words[word_count..];
        }
        self.create_events(Some(subject), &leading_terms)
    }

    fn parse_move(
        &mut self,
        user: Node<'a>,
        leading_terms: Vec<Term<'a>>,
        words: &[Word<'a>],
        name_length: usize,
    ) -> Vec<StatementKind<'a>> {
        let Some(name) = self.reader.parse_name(self.reader.join_words(&words[..name_length])) else {
            return Vec::new();
        };
        let mut terms = leading_terms;
        let mut user_terms: Vec<_> =
            terms.extract_if(.., |term| term.kind != TermKind::Property(EventKey::Z)).collect();
        terms.extend(self.create_term_parser().parse_terms(&words[name_length..]));
        user_terms.extend(terms.extract_if(.., |term| {
            matches!(term.kind, TermKind::Property(EventKey::Mega | EventKey::Tera | EventKey::ZPower))
                || (term.kind == TermKind::Property(EventKey::Dynamax) && term.node.as_bool() != Some(false))
        }));
        let cancellations: Vec<_> = terms.extract_if(.., |term| term.kind == TermKind::Cancellation).collect();
        let mut kinds = self.create_events(Some(user), &user_terms);
        kinds.push(StatementKind::Move(MoveLine { user, name, terms }));
        kinds.extend(self.create_events(None, &cancellations));
        kinds
    }

    /// Converts terms outside a move to events. A Pokémon among them is the subject of the terms after it.
    fn create_events(&mut self, mut subject: Option<Node<'a>>, terms: &[Term<'a>]) -> Vec<StatementKind<'a>> {
        let mut kinds = Vec::new();
        let mut cancellations = Vec::new();
        for clause in terms.chunk_by(|_, term| term.kind != TermKind::Target) {
            let mut properties = Vec::new();
            for &Term { kind, node } in clause {
                let create_text = |text| Node { span: node.span, ..Node::from(text) };
                match kind {
                    TermKind::Target => subject = Some(node),
                    TermKind::Property(key) => properties.push((key, node)),
                    TermKind::SubstituteHit => properties.push((EventKey::Activate, create_text("move: Substitute"))),
                    TermKind::SubstituteBreak => properties.push((EventKey::End, create_text("Substitute"))),
                    TermKind::Cancellation => {
                        cancellations.push(StatementKind::Cancellation(Cancellation { subject, name: node }))
                    }
                    TermKind::User => {}
                }
            }
            kinds.extend(group_events(subject, &properties, self.reader.arena).into_iter().map(StatementKind::Event));
        }
        kinds.extend(cancellations);
        kinds
    }
}

/// Returns `true` for a term that a move usually follows.
fn is_move_prefix(term: &Term<'_>) -> bool {
    matches!(
        term.kind,
        TermKind::Property(EventKey::Mega | EventKey::Tera | EventKey::Dynamax | EventKey::Z | EventKey::Cure)
    )
}
