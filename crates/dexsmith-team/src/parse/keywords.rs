//! The labels and keys of a set's fields and stats, with their synonyms in other tools.

use dexsmith_dex::{ByStat, Stat};

use crate::{set::Set, set_field::SetField, text::keyword_table};

/// The list of moves. A parser appends each move, so it ignores the index.
pub const MOVES: SetField = SetField::Move(0);

keyword_table! {
    fn parse_unnumbered_field_name -> SetField {
        "Ability" | "ability" | "Trait" | "abilities" => SetField::Ability,
        "EVs" | "evs" | "EV" | "EV Spread" | "Effort Values" | "AVs" | "SPs" | "Stat Points" => SetField::Evs,
        "IVs" | "ivs" | "IV" | "IV Spread" | "Individual Values" => SetField::Ivs,
        "Tera Type" | "teraType" | "Tera" | "teratypes" | "Terastal" | "Terastal Type" => SetField::TeraType,
        "Level" | "level" | "Lv" | "Lvl" => SetField::Level,
        "Shiny" | "shiny" | "isShiny" => SetField::Shiny,
        "name" | "Nickname" | "Nick" => SetField::Nickname,
        "species" | "speciesName" => SetField::Species,
        "item" | "Held Item" | "Hold Item" | "Item Attached" | "Item Held" => SetField::Item,
        "moves" | "Move" | "Moveset" | "Attacks" | "badges" => MOVES,
        "nature" | "natures" | "Stat Alignment" => SetField::Nature,
        "gender" | "Sex" => SetField::Gender,
        "Happiness" | "happiness" | "Friendship" => SetField::Happiness,
        "Pokeball" | "pokeball" | "Ball" => SetField::Ball,
        "Hidden Power" | "hpType" | "Hidden Power Type" => SetField::HiddenPower,
        "Gigantamax" | "gigantamax" | "Gmax" | "Gigantamax Factor" => SetField::Gigantamax,
        "Dynamax Level" | "dynamaxLevel" => SetField::DynamaxLevel,
    }
}

/// Returns the field that a label in export text, or a key in JSON, names. Moves may be numbered, as in `Move 2`.
#[inline]
pub fn parse_field_name(label: &str) -> Option<SetField> {
    match label.as_bytes() {
        [.., b'1'..=b'9'] => parse_unnumbered_field_name(&label[..label.len() - 1]).filter(|&field| field == MOVES),
        _ => parse_unnumbered_field_name(label),
    }
}

keyword_table! {
    /// Returns the stat that `text` names. The caller handles `Spd`, which once meant Speed.
    pub fn parse_stat_name -> Stat {
        "HP" | "hp" | "H" | "Hit Points" => Stat::Hp,
        "Atk" | "atk" | "A" | "Att" | "Attack" => Stat::Atk,
        "Def" | "def" | "B" | "Defense" | "Defence" => Stat::Def,
        "SpA" | "spa" | "C" | "SAtk" | "SpAtk" | "SpAtt" | "Spc" | "Special" | "Sp. Attack" | "Special Attack" | "Special Atk" => Stat::SpA,
        "SpD" | "spd" | "D" | "SDef" | "SpDef" | "Sp. Defense" | "Sp. Defence" | "Special Defense" | "Special Defence" | "Special Def" => Stat::SpD,
        "Spe" | "spe" | "S" | "Speed" => Stat::Spe,
    }
}

/// A label whose value no battle uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnusedLabel {
    /// Free text, which may continue on the following lines.
    Comment,
    /// A property of a Pokémon, a trainer or a document.
    Property,
}

keyword_table! {
    /// Returns the kind of a label that is skipped whatever its value is.
    pub fn parse_unused_label -> UnusedLabel {
        "Note" | "Notes" | "Comment" | "Comments" | "Description" | "Strategy" | "Role" | "Roles" | "Set" | "Set Name"
        | "Title" | "Threats" | "Counters" | "Checks" | "Weaknesses" | "Teammates" => UnusedLabel::Comment,
        "OT" | "OT Gender" | "OT Friendship" | "Original Trainer" | "TID" | "SID" | "ID" | "Language" | "Met Level"
        | "Met Location" | "Met Date" | "Relearn Moves" | "Size" | "Scale" | "Height" | "Weight" | "Alpha" | "Mark"
        | "Ribbon" | "Ribbons" | "GVs" | "Tags" | "Type" | "Types" | "Class" | "Pic" | "Back Pic" | "Music" | "AI"
        | "Double Battle" | "Battle Type" | "Mugshot" | "Starting Status" | "Difficulty" | "Party Size" | "Trainer"
        | "Player" | "Author" | "Format" | "Tier" | "Source" => UnusedLabel::Property,
    }
}

/// Returns `true` for the code of a game's language, which official team lists print beside each species.
pub fn is_language_code(text: &str) -> bool {
    "EN ENG FR FRA FRE IT ITA DE DEU GER ES ESP JP JA JPN KO KOR SC TC CHS CHT".split(' ').any(|code| code == text)
}

/// Returns the default values of `field`, which is the EVs or the IVs, and the noun for one value.
#[inline]
pub fn get_stat_defaults(field: SetField) -> (ByStat<i32>, &'static str) {
    if field == SetField::Evs { (Set::DEFAULT_EVS, "EV") } else { (Set::DEFAULT_IVS, "IV") }
}

/// The fields that the input has specified for a set.
#[derive(Clone, Copy, Debug, Default)]
pub struct FieldMask(u32);

impl FieldMask {
    #[inline(always)]
    pub fn contains(self, field: SetField) -> bool {
        self.0 & get_field_bit(field) != 0
    }

    /// Adds `field`, and returns `true` if it was absent.
    #[inline(always)]
    pub fn insert(&mut self, field: SetField) -> bool {
        let was_absent = !self.contains(field);
        self.0 |= get_field_bit(field);
        was_absent
    }
}

#[inline(always)]
fn get_field_bit(field: SetField) -> u32 {
    1 << match field {
        SetField::Nickname => 0,
        SetField::Species => 1,
        SetField::Item => 2,
        SetField::Ability => 3,
        SetField::Move(_) => 4,
        SetField::Nature => 5,
        SetField::Evs => 6,
        SetField::Ivs => 7,
        SetField::Gender => 8,
        SetField::Shiny => 9,
        SetField::Level => 10,
        SetField::Happiness => 11,
        SetField::Ball => 12,
        SetField::HiddenPower => 13,
        SetField::Gigantamax => 14,
        SetField::DynamaxLevel => 15,
        SetField::TeraType => 16,
    }
}
