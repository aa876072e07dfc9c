//! The sentences of one action. Repeated consequences, such as those of a move that hits five times, are merged.

use std::fmt;

use dexsmith_diagnostic::format_list;

use super::labels::HpFraction;
use crate::protocol::{Effectiveness, Health, PokemonIndex};

/// The number of preceding sentences that a new one can merge with, which keeps the cost of a line constant.
const MERGE_WINDOW_LENGTH: usize = 24;

/// What the lines before a hit's damage say about it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HitQuality {
    pub effectiveness: Option<Effectiveness>,
    pub critical_count: usize,
}

impl HitQuality {
    fn merge_quality(&mut self, other: Self) {
        self.effectiveness = other.effectiveness.or(self.effectiveness);
        self.critical_count += other.critical_count;
    }

    fn get_effectiveness_label(self) -> Option<&'static str> {
        match self.effectiveness? {
            Effectiveness::Super => Some("super effective"),
            Effectiveness::Resisted => Some("resisted"),
            Effectiveness::Neutral => None,
        }
    }
}

#[derive(Debug)]
pub(super) struct HpChange {
    pub pokemon: PokemonIndex,
    pub subject: String,
    /// `None` for the direct effect of a move.
    pub source: Option<String>,
    pub old_health: Health,
    pub new_health: Health,
    pub hit_count: usize,
    pub quality: HitQuality,
}

impl HpChange {
    fn get_fractions(&self) -> [HpFraction; 2] {
        [self.old_health, self.new_health].map(HpFraction::from_health)
    }

    fn is_gain(&self) -> bool {
        let [old_hp, new_hp] = self.get_fractions();
        new_hp > old_hp
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        self.pokemon == next.pokemon
            && self.source == next.source
            && self.new_health.hp == next.old_health.hp
            && self.is_gain() == next.is_gain()
    }

    /// Returns text such as ` (5 hits, resisted, 1 critical)`, or an empty string.
    fn format_notes(&self) -> String {
        let unit = if self.source.is_some() || self.is_gain() { "times" } else { "hits" };
        let mut notes = Vec::from_iter((self.hit_count > 1).then(|| format!("{} {unit}", self.hit_count)));
        notes.extend(self.quality.get_effectiveness_label().map(String::from));
        match self.quality.critical_count {
            0 => {}
            _ if self.hit_count == 1 => notes.push("critical hit".into()),
            critical_count => notes.push(format!("{critical_count} critical")),
        }
        if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) }
    }
}

impl fmt::Display for HpChange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { subject, old_health, new_health, .. } = self;
        let [old_hp, new_hp] = self.get_fractions();
        // The difference of two rounded fractions can be off by one unit, so points are used if they are comparable.
        let change = if old_health.max_hp == new_health.max_hp {
            HpFraction::new(old_health.hp.abs_diff(new_health.hp), new_health.max_hp)
        } else {
            HpFraction(old_hp.0.abs_diff(new_hp.0))
        };
        let preposition = if self.is_gain() { "from" } else { "to" };
        let source = self.source.as_ref().map(|source| format!(" {preposition} {source}")).unwrap_or_default();
        let notes = self.format_notes();
        if old_hp == new_hp {
            write!(formatter, "{subject} stays at {new_hp}{notes}.")
        } else if self.is_gain() {
            write!(formatter, "{subject} regains {change}{source}{notes}, up to {new_hp}.")
        } else if new_hp == HpFraction::ZERO {
            write!(formatter, "{subject} loses its last {change}{source}{notes}.")
        } else {
            write!(formatter, "{subject} loses {change}{source}{notes}, down to {new_hp}.")
        }
    }
}

#[derive(Debug)]
pub(super) struct StageChange {
    pub subject: String,
    pub source: Option<String>,
    pub stats: Vec<String>,
    /// Negative for a drop.
    pub amount: i64,
}

impl fmt::Display for StageChange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.stats.len() == 1 { "goes" } else { "go" };
        let direction = if self.amount > 0 { "up" } else { "down" };
        let amount = self.amount.unsigned_abs();
        let unit = if amount == 1 { "stage" } else { "stages" };
        let source = self.source.as_ref().map(|source| format!(" ({source})")).unwrap_or_default();
        write!(
            formatter,
            "{}'s {} {verb} {direction} {amount} {unit}{source}.",
            self.subject,
            format_list(&self.stats, "and")
        )
    }
}

#[derive(Debug)]
pub(super) enum Sentence {
    Text {
        text: String,
        repeat_count: usize,
    },
    /// This becomes part of the next damage to `pokemon`, if there is any.
    Hit {
        pokemon: Option<PokemonIndex>,
        subject: String,
        quality: HitQuality,
    },
    Hp(HpChange),
    Stages(StageChange),
    HitCount(usize),
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self::Text { text, repeat_count: 1 }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { text, repeat_count: 1 } => formatter.write_str(text),
            Self::Text { text, repeat_count } => {
                write!(formatter, "{} ({repeat_count} times).", text.trim_end_matches('.'))
            }
            Self::Hit { subject, quality, .. } => {
                let labels = quality
                    .get_effectiveness_label()
                    .into_iter()
                    .chain((quality.critical_count > 0).then_some("critical"));
                write!(formatter, "The hit on {subject} is {}.", format_list(labels, "and"))
            }
            Self::Hp(change) => change.fmt(formatter),
            Self::Stages(change) => change.fmt(formatter),
            Self::HitCount(1) => formatter.write_str("That makes 1 hit."),
            Self::HitCount(hit_count) => write!(formatter, "That makes {hit_count} hits."),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Paragraph {
    /// The sentences that are no longer in the merge window.
    finished_text: String,
    sentences: Vec<Sentence>,
}

impl Paragraph {
    pub fn add_sentence(&mut self, mut sentence: Sentence) {
        if let Sentence::Hp(change) = &mut sentence
            && change.source.is_none()
            && let Some(index) = self.sentences.iter().position(
                |earlier| matches!(earlier, Sentence::Hit { pokemon, .. } if *pokemon == Some(change.pokemon)),
            )
            && let Sentence::Hit { quality, .. } = self.sentences.remove(index)
        {
            change.quality = quality;
        }
        if self.merge_sentence(&sentence) {
            return;
        }
        self.sentences.push(sentence);
        if self.sentences.len() > MERGE_WINDOW_LENGTH {
            self.finished_text += &format!("{} ", self.sentences.remove(0));
        }
    }

    pub fn into_text(self) -> String {
        self.finished_text + &self.sentences.iter().map(Sentence::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Returns `true` if an earlier sentence now includes `sentence`.
    fn merge_sentence(&mut self, sentence: &Sentence) -> bool {
        for (distance, earlier) in self.sentences.iter_mut().rev().enumerate() {
            match (earlier, sentence) {
                (Sentence::Text { text, repeat_count }, Sentence::Text { text: new_text, .. }) => {
                    // Merging across another text would change the order of events.
                    if text != new_text {
                        return false;
                    }
                    *repeat_count += 1;
                }
                (
                    Sentence::Hit { subject, quality, .. },
                    Sentence::Hit { subject: new_subject, quality: new_quality, .. },
                ) if subject == new_subject => quality.merge_quality(*new_quality),
                (Sentence::Hp(change), Sentence::Hp(next)) if change.pokemon == next.pokemon => {
                    if !change.is_continued_by(next) {
                        return false;
                    }
                    change.new_health = next.new_health;
                    change.hit_count += 1;
                    change.quality.merge_quality(next.quality);
                }
                (Sentence::Hp(change), &Sentence::HitCount(hit_count))
                    if hit_count > 1 && change.hit_count == hit_count => {}
                (Sentence::Stages(change), Sentence::Stages(next))
                    if change.subject == next.subject && change.source == next.source =>
                {
                    if change.stats == next.stats && change.amount.signum() == next.amount.signum() {
                        change.amount += next.amount;
                    } else if distance == 0
                        && change.amount == next.amount
                        && !next.stats.iter().any(|stat| change.stats.contains(stat))
                    {
                        change.stats.extend_from_slice(&next.stats);
                    } else {
                        continue;
                    }
                }
                _ => continue,
            }
            return true;
        }
        false
    }
}
