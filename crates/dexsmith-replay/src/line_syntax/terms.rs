//! The words after a line's subject and move: amounts, statuses, stat changes, targets and the keys of a JSON event.

use bumpalo::Bump;
use dexsmith_dex::{AbilityId, Dex, ItemId, MoveId, SpeciesId, TypeId};
use dexsmith_diagnostic::quote_text;

use super::{
    names::{NameIndex, match_dex_name},
    words::{LineReader, Word, merge_value},
};
use crate::{
    codes,
    diagnostics::ScriptDiagnostics,
    protocol::{BOOST_IDS, Status},
    script::{EventCategory, EventKey, HP_KEYS, Node, Object, StageKey, Value, ValueType},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TermKind {
    /// A property of an event. A `Boost` has one stat.
    Property(EventKey),
    /// The following terms apply to this target.
    Target,
    /// The following terms apply to the move's user.
    User,
    /// The hit lands on a Substitute, which stays or breaks.
    SubstituteHit,
    SubstituteBreak,
    /// `no NAME`, which cancels a filled-in effect.
    Cancellation,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Term<'a> {
    pub kind: TermKind,
    pub node: Node<'a>,
}

impl<'a> Term<'a> {
    pub fn as_property(&self) -> Option<(EventKey, Node<'a>)> {
        if let TermKind::Property(key) = self.kind { Some((key, self.node)) } else { None }
    }
}

/// Words that stand for a term and its value.
const SHORTHANDS: &[(&[&str], TermKind, Value<'static>)] = {
    use EventKey::*;
    use TermKind::Property;
    const TRUE: Value<'_> = Value::Bool(true);
    &[
        (&["ko"], Property(Hp), Value::Number(0)),
        (&["faints", "fainted"], Property(Faint), TRUE),
        (&["misses", "missed"], Property(Miss), TRUE),
        (&["fails", "failed"], Property(Fail), TRUE),
        (&["critical"], Property(Crit), TRUE),
        (&["charges"], Property(Charging), TRUE),
        (&["burned", "burnt"], Property(Status), Value::Text("burn")),
        (&["paralyzed", "paralysed", "paralyze", "para"], Property(Status), Value::Text("paralysis")),
        (&["poisoned"], Property(Status), Value::Text("poison")),
        (&["asleep", "sleeps"], Property(Status), Value::Text("sleep")),
        (&["frozen"], Property(Status), Value::Text("freeze")),
        (&["confused", "confusion", "confuse"], Property(Start), Value::Text("confusion")),
        (&["wakes", "thaws", "cured"], Property(Cure), TRUE),
        (&["flinch", "flinches", "flinched"], Property(Cant), Value::Text("flinch")),
        (&["recharges"], Property(Cant), Value::Text("recharge")),
        (&["gmax"], Property(Dynamax), Value::Text("Gmax")),
        (&["self"], TermKind::User, TRUE),
        (&["sub"], TermKind::SubstituteHit, TRUE),
        (&["breaks"], TermKind::SubstituteBreak, TRUE),
    ]
};
const KEY_SYNONYMS: [(&str, EventKey); 4] =
    [("eats", EventKey::Eat), ("heals", EventKey::Heal), ("wins", EventKey::Win), ("forfeits", EventKey::Forfeit)];
/// Words that are skipped.
pub(super) const FILLER_WORDS: [&str; 9] = ["uses", "used", "on", "at", "is", "and", "up", "boost", "-"];

pub(super) fn find_event_key(word: &str) -> Option<EventKey> {
    let names = EventKey::ALL.iter().map(|&key| (key.get_name(), key)).chain(KEY_SYNONYMS);
    names.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, key)| key)
}

fn find_shorthand(word: &str) -> Option<(TermKind, Value<'static>)> {
    let shorthand =
        SHORTHANDS.iter().find(|(words, ..)| words.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)));
    let status = || Some((TermKind::Property(EventKey::Status), Value::Text(Status::from_name(word)?.get_keyword())));
    shorthand.map(|&(_, kind, value)| (kind, value)).or_else(status)
}

fn find_stat(name: &str) -> Option<usize> {
    const LONG_NAMES: [&str; 7] = ["attack", "defense", "spatk", "spdef", "speed", "acc", "eva"];
    (0..BOOST_IDS.len())
        .find(|&stat| [BOOST_IDS[stat], LONG_NAMES[stat]].iter().any(|id| id.eq_ignore_ascii_case(name)))
}

/// Matches a stat change such as `spa-2`, `spa -2` or `+1 atk`. Returns the stat, the change and the number of words.
fn match_stage<'a>(words: &[Word<'a>]) -> Option<(usize, &'a str, usize)> {
    let is_change = |text: &str| text.starts_with(['+', '-']) && text.parse::<i8>().is_ok();
    let first = words.first()?.text;
    if let Some((name, change)) = first.find(['+', '-']).map(|offset| first.split_at(offset))
        && let Some(stat) = find_stat(name)
        && is_change(change)
    {
        return Some((stat, change, 1));
    }
    let second = words.get(1)?.text;
    let (name, change) = if is_change(first) { (second, first) } else { (first, second) };
    (is_change(change) || (words[0].is_key && change.parse::<i8>().is_ok())).then_some((find_stat(name)?, change, 2))
}

fn is_amount(word: &Word<'_>) -> bool {
    let digits = word.text.strip_prefix('-').unwrap_or(word.text);
    !word.is_quoted
        && digits.starts_with(|character: char| character.is_ascii_digit() || character == '.')
        && !digits.contains(|character: char| character.is_alphabetic() || character == ':')
}

/// Returns `true` if `words` start with a keyword, an amount or a stat change.
pub(super) fn starts_with_term(words: &[Word<'_>]) -> bool {
    words.first().is_some_and(|word| {
        let is_keyword =
            find_event_key(word.text).is_some() || find_shorthand(word.text).is_some() || word.is_keyword("no");
        !word.is_quoted && (is_keyword || word.is_key || is_amount(word) || match_stage(words).is_some())
    })
}

pub(super) struct TermParser<'r, 'a> {
    pub reader: &'r mut LineReader<'a>,
    pub names: &'r NameIndex<'a>,
    pub dex: &'a Dex,
}

impl<'a> TermParser<'_, 'a> {
    /// Parses all `words`. An unknown word is reported and skipped.
    pub fn parse_terms(&mut self, mut words: &[Word<'a>]) -> Vec<Term<'a>> {
        let mut terms = Vec::new();
        while !words.is_empty() {
            let (term, word_count) = self.parse_term(words);
            terms.extend(term);
            words = &words[word_count..];
        }
        terms
    }

    /// Returns the term at the start of `words`, if it is valid, and the number of its words.
    pub fn parse_term(&mut self, words: &[Word<'a>]) -> (Option<Term<'a>>, usize) {
        let first = words[0];
        let word = if first.is_quoted { "" } else { first.text.trim_end_matches(['.', '!']) };
        let create_term = |kind, node: Option<Node<'a>>| node.map(|node| Term { kind, node });
        let pokemon = self.names.match_pokemon(words, self.dex);
        let is_pokemon = pokemon.is_some_and(|(_, word_count)| word_count > 1 || !starts_with_term(words));
        if is_pokemon || first.is_quoted {
            let (node, word_count) = self.parse_pokemon(words);
            (create_term(TermKind::Target, node), word_count)
        } else if let Some((stat, change, word_count)) = match_stage(words) {
            let text = self.reader.join_words(&words[..word_count]);
            let stage = if change == "-0" {
                Value::Text(change)
            } else {
                Value::Number(change.parse::<i64>().unwrap_or(0).clamp(-99, 99))
            };
            let stages = Object::new(StageKey::get_schema(), self.reader.arena)
                .with_value(stat as u8, self.reader.create_node(stage, text));
            let key = if first.is_key { EventKey::SetBoost } else { EventKey::Boost };
            (create_term(TermKind::Property(key), Some(self.reader.create_node(stages, text))), word_count)
        } else if is_amount(&first) {
            let amount = self.parse_key_value(EventKey::Damage, word.strip_prefix('-').unwrap_or(word));
            (create_term(TermKind::Property(EventKey::Damage), amount), 1)
        } else if first.is_keyword("no") && words.len() > 1 {
            let word_count = self.measure_phrase(&words[1..]);
            (
                create_term(
                    TermKind::Cancellation,
                    self.reader.parse_name(self.reader.join_words(&words[1..=word_count])),
                ),
                word_count + 1,
            )
        } else if !first.is_key
            && let Some((kind, value)) = find_shorthand(word)
        {
            (create_term(kind, Some(self.reader.create_node(value, word))), 1)
        } else if FILLER_WORDS.iter().any(|filler| first.is_keyword(filler)) {
            (None, 1)
        } else if let Some(key) = find_event_key(word) {
            let (node, word_count) = self.parse_property(key, first, &words[1..]);
            (create_term(TermKind::Property(key), node), word_count + 1)
        } else {
            self.report_unknown_word(first.text);
            (None, self.measure_unknown_phrase(words))
        }
    }

    #[cold]
    fn report_unknown_word(&mut self, word: &str) {
        if self.reader.diagnostics.should_abort() {
            return;
        }
        let shorthands = SHORTHANDS.iter().map(|(words, ..)| words[0]);
        let statuses = <Status as strum::VariantArray>::VARIANTS.iter().map(|status| status.get_keyword());
        let keywords = EventKey::ALL.iter().map(|key| key.get_name()).chain(shorthands).chain(statuses);
        let hint = self.names.suggest_names(word, keywords);
        let hint = hint.unwrap_or_else(|| {
            "write a target, an amount, `ko`, `crit`, `miss`, a status or a change such as `spd-1`".into()
        });
        let message = format!("{} is not a target or an outcome", quote_text(word));
        self.reader.diagnostics.report_error(codes::BAD_KEY, self.reader.get_span(word), message, hint);
    }

    fn parse_key_value(&mut self, key: EventKey, text: &'a str) -> Option<Node<'a>> {
        self.reader.parse_value(&EventKey::get_schema().get_property(key.into()).value_type, key.get_name(), text)
    }

    /// Returns the Pokémon at the start of `words`. An unknown name is kept, so that the compiler reports it.
    pub fn parse_pokemon(&mut self, words: &[Word<'a>]) -> (Option<Node<'a>>, usize) {
        if let Some((name, word_count)) = self.names.match_pokemon(words, self.dex) {
            return (Some(self.reader.create_node(name, self.reader.join_words(&words[..word_count]))), word_count);
        }
        let starts_move = |index: usize| match_dex_name::<MoveId>(&words[index..], self.dex).is_some();
        let phrase_length = self.measure_unknown_phrase(words);
        let word_count = (1..phrase_length).find(|&index| starts_move(index)).unwrap_or(phrase_length);
        (self.reader.parse_name(self.reader.join_words(&words[..word_count])), word_count)
    }

    /// Returns the number of words up to the next comma, term or Pokémon. `words` must not be empty.
    pub fn measure_unknown_phrase(&self, words: &[Word<'a>]) -> usize {
        let ends_phrase = |index: usize| {
            let rest = &words[index..];
            words[0].is_quoted
                || rest[0].follows_comma
                || rest[0].is_quoted
                || starts_with_term(rest)
                || self.names.match_pokemon(rest, self.dex).is_some()
        };
        (1..words.len()).find(|&index| ends_phrase(index)).unwrap_or(words.len())
    }

    /// Returns the number of words in the name of a move, an item, an ability or anything else.
    fn measure_phrase(&self, words: &[Word<'a>]) -> usize {
        let lengths = [
            match_dex_name::<MoveId>(words, self.dex).map(|(_, word_count)| word_count),
            match_dex_name::<ItemId>(words, self.dex).map(|(_, word_count)| word_count),
            match_dex_name::<AbilityId>(words, self.dex).map(|(_, word_count)| word_count),
        ];
        lengths.into_iter().flatten().fold(self.measure_unknown_phrase(words), usize::max)
    }

    /// Parses the value of `key` at the start of `words`, and returns it with the number of its words.
    fn parse_property(&mut self, key: EventKey, key_word: Word<'a>, words: &[Word<'a>]) -> (Option<Node<'a>>, usize) {
        let value_type = &EventKey::get_schema().get_property(key.into()).value_type;
        let value_word = words.first().filter(|word| !word.follows_comma);
        let has_value = value_word.is_some_and(|word| match key {
            _ if key_word.is_key => true,
            _ if matches!(value_type, ValueType::Flag) => false,
            EventKey::Damage | EventKey::Heal | EventKey::SetHp => is_amount(word),
            EventKey::Cure => Status::from_name(word.text).is_some(),
            EventKey::Mega => ["x", "y", "z"].iter().any(|letter| word.is_keyword(letter)),
            EventKey::Tera => {
                self.dex.find_id::<TypeId>(word.text).is_some()
                    && match_dex_name::<MoveId>(words, self.dex).is_none_or(|(_, count)| count == 1)
            }
            EventKey::Dynamax => word.is_keyword("false") || word.is_keyword("gmax"),
            _ => true,
        });
        if !has_value {
            let accepts_flag = |value_type: &ValueType| matches!(value_type, ValueType::Flag | ValueType::Bool);
            if accepts_flag(value_type)
                || matches!(value_type, ValueType::AnyOf(types) if types.iter().any(accepts_flag))
            {
                return (Some(self.reader.create_node(true, key_word.text)), 0);
            }
            let message = format!("`{}` needs a value", key.get_name());
            self.reader.diagnostics.report_error(
                codes::WRONG_VALUE,
                self.reader.get_span(key_word.text),
                message,
                "write it after this word",
            );
            return (None, 0);
        }
        let word_count = match key {
            EventKey::Target if words[0].is_keyword("none") => 1,
            EventKey::Side | EventKey::Win | EventKey::Forfeit | EventKey::By
                if let Some((name, word_count)) = self.names.match_battler(words) =>
            {
                return (Some(self.reader.create_node(name, self.reader.join_words(&words[..word_count]))), word_count);
            }
            EventKey::Switch
            | EventKey::Who
            | EventKey::Target
            | EventKey::For
            | EventKey::As
            | EventKey::Of
            | EventKey::By => {
                return self.parse_pokemon(words);
            }
            _ if key.get_category() == EventCategory::Pokemon => return self.parse_pokemon(words),
            _ if words[0].is_quoted => 1,
            _ if matches!(
                value_type,
                ValueType::Phrase | ValueType::FreeText | ValueType::ProtocolLine | ValueType::AnyText
            ) =>
            {
                words.len()
            }
            EventKey::Becomes | EventKey::Forme | EventKey::Burst | EventKey::AnnounceMega => {
                match_dex_name::<SpeciesId>(words, self.dex)
                    .map_or_else(|| self.measure_unknown_phrase(words), |(_, word_count)| word_count)
            }
            EventKey::Type | EventKey::Status | EventKey::Weather => 1,
            _ if matches!(value_type, ValueType::Name) => self.measure_phrase(words),
            _ => 1,
        };
        (self.parse_key_value(key, self.reader.join_words(&words[..word_count])), word_count)
    }
}

/// Groups `properties` into events that each have one effect. A parameter such as `from` joins the latest effect.
pub(super) fn group_events<'a>(
    subject: Option<Node<'a>>,
    properties: &[(EventKey, Node<'a>)],
    arena: &'a Bump,
) -> Vec<Node<'a>> {
    let is_hp_key = |key: EventKey| HP_KEYS.contains_index(key.into());
    let mut events: Vec<(&'a mut Object<'a>, Node<'a>)> = Vec::new();
    let mut effect_key = None;
    for &(key, node) in properties {
        let is_effect = key.get_category() != EventCategory::Parameter || key == EventKey::Switch;
        let continues_event = match (effect_key, events.last()) {
            (_, None) => false,
            (Some(EventKey::Switch), _) => key != EventKey::Switch,
            (Some(previous_key), Some((event, _))) if is_effect => {
                is_hp_key(previous_key) && is_hp_key(key) && !event.has_key(key)
            }
            _ => true,
        };
        if !continues_event {
            events.push((Object::new(EventKey::get_schema(), arena), node));
        }
        let Some((event, _)) = events.last_mut() else { continue };
        if is_effect && (!continues_event || effect_key.is_none()) {
            effect_key = Some(key);
            match subject {
                Some(subject) if key.get_category().is_pokemon_effect() => event.set_value(EventKey::Who, subject),
                Some(subject) if key == EventKey::Switch => event.set_value(EventKey::For, subject),
                _ => {}
            }
        }
        merge_value(event, key.into(), node, arena);
    }
    events.into_iter().map(|(event, first_node)| Node { span: first_node.span, ..event.into() }).collect()
}
