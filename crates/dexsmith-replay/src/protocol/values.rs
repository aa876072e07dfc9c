//! The values of protocol fields, and the keywords that scripts use for them.

use compact_str::CompactString;
use dexsmith_dex::normalize_name;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::command::Command;

/// The stats that have stages, as a log names them, in the order of [`dexsmith_dex::Boosts`].
pub(crate) const BOOST_IDS: [&str; 7] = ["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"];

/// A non-volatile status condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Status {
    Burn,
    Paralysis,
    Poison,
    Toxic,
    Sleep,
    Freeze,
}

impl Status {
    /// Parses a keyword or a code, in any letter case.
    #[inline]
    pub fn from_name(name: &str) -> Option<Self> {
        let get_name = if name.len() == 3 { Self::get_code } else { Self::get_keyword };
        Self::VARIANTS.iter().copied().find(|&status| get_name(status).eq_ignore_ascii_case(name))
    }

    /// Returns the name in a log, such as `brn`.
    pub fn get_code(self) -> &'static str {
        match self {
            Self::Burn => "brn",
            Self::Paralysis => "par",
            Self::Poison => "psn",
            Self::Toxic => "tox",
            Self::Sleep => "slp",
            Self::Freeze => "frz",
        }
    }

    /// Returns the name in a script, such as `burn`.
    pub fn get_keyword(self) -> &'static str {
        self.into()
    }
}

/// How effective a hit is. The variants' names are the values of a script's `effective` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Effectiveness {
    Super,
    Resisted,
    Neutral,
}

impl Effectiveness {
    pub fn get_keyword(self) -> &'static str {
        self.into()
    }

    /// A neutral hit has no message.
    pub fn get_command(self) -> Option<Command> {
        match self {
            Self::Super => Some(Command::SuperEffective),
            Self::Resisted => Some(Command::Resisted),
            Self::Neutral => None,
        }
    }
}

/// A weather that scripts have a keyword for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weather {
    pub keyword: &'static str,
    pub protocol_name: &'static str,
}

impl Weather {
    /// The weather's name when it ends.
    pub const NONE: &str = "none";

    /// Parses a keyword or a protocol name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        const NAMES: [(&str, &str); 6] = [
            ("rain", "RainDance"),
            ("sun", "SunnyDay"),
            ("sand", "Sandstorm"),
            ("hail", "Hail"),
            ("snow", "Snowscape"),
            (Weather::NONE, Weather::NONE),
        ];
        let mut weathers = NAMES.into_iter().map(|(keyword, protocol_name)| Self { keyword, protocol_name });
        weathers.find(|weather| {
            weather.keyword.eq_ignore_ascii_case(name) || weather.protocol_name.eq_ignore_ascii_case(name)
        })
    }

    /// Returns the protocol name for a keyword, and any other `name` unchanged.
    pub fn to_protocol_name(name: &str) -> &str {
        Self::from_name(name).map_or(name, |weather| weather.protocol_name)
    }
}

/// The cause of a message, in its `[from]` tag.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a> {
    pub kind: SourceKind,
    pub name: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum SourceKind {
    Ability,
    Item,
    Move,
    Other,
}

impl SourceKind {
    pub fn get_prefix(self) -> &'static str {
        match self {
            Self::Ability => "ability: ",
            Self::Item => "item: ",
            Self::Move => "move: ",
            Self::Other => "",
        }
    }
}

/// Returns the id of an effect, such as `trickroom` for `move: Trick Room`.
pub(crate) fn to_effect_id(effect: &str) -> CompactString {
    normalize_name(effect.split_once(':').map_or(effect, |(_, name)| name)).collect()
}

/// A Pokémon's HP in points, and its status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Health {
    pub hp: u32,
    /// 0 if the log has not shown the Pokémon's HP yet.
    pub max_hp: u32,
    pub status: Option<Status>,
}

/// An HP field, such as `183/334 par`, `37.55/100` or `0 fnt`. Its unit is not necessarily points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HpValue {
    pub numerator: f64,
    /// At least 1.
    pub denominator: f64,
    pub status: Option<Status>,
}

impl HpValue {
    /// A number without a denominator is a percentage.
    pub fn from_text(text: &str) -> Option<Self> {
        let (numerator, rest) = parse_leading_number(text)?;
        let (denominator, rest) = rest.strip_prefix('/').map_or(Some((100.0, rest)), parse_leading_number)?;
        let status =
            rest.bytes().position(|byte| byte == b' ').and_then(|offset| Status::from_name(&rest[offset + 1..]));
        (denominator >= 1.0).then_some(Self { numerator, denominator, status })
    }
}

impl From<Health> for HpValue {
    /// The field for 0 HP is `0 fnt`, which has no status.
    #[inline]
    fn from(health: Health) -> Self {
        let status = if health.hp == 0 { None } else { health.status };
        Self { numerator: health.hp.into(), denominator: health.max_hp.max(1).into(), status }
    }
}

/// Returns the decimal number at the start of `text`, and the text after it.
#[inline]
pub(crate) fn parse_leading_number(text: &str) -> Option<(f64, &str)> {
    // Parsing a float is slow, and nearly every number is a short integer.
    let mut integer = 0u32;
    let mut integer_length = 0;
    for digit in text.bytes().take(9).take_while(u8::is_ascii_digit) {
        integer = integer * 10 + u32::from(digit - b'0');
        integer_length += 1;
    }
    let extra_length = text[integer_length..].bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
    let (number_text, rest) = text.split_at(integer_length + extra_length);
    let number = if integer_length > 0 && extra_length == 0 { integer.into() } else { number_text.parse().ok()? };
    Some((number, rest))
}
