//! The schemas of every object in a script except events.

use std::ops::RangeInclusive;

use strum::VariantNames;

use super::{
    event::EventKey,
    keywords::{HeaderPart, HpDisplay, TurnMarker},
    schema::{ValueType, ValueType::*, define_schema},
};
use crate::{
    limits::MAX_HP,
    protocol::{GameType, MAX_SIDE_COUNT},
};

/// The version of the Replay Schema that this crate reads and writes.
pub(crate) const SCHEMA_VERSION: &str = "1.0.0";

/// The avatars on Showdown's sprite sheet.
pub(crate) const ICON_RANGE: RangeInclusive<i64> = 1..=294;

/// The values of a set that does not give them.
pub(crate) const DEFAULT_LEVEL: i64 = 100;
pub(crate) const DEFAULT_EV: i64 = 252;
pub(crate) const DEFAULT_IV: i64 = 31;

const ANY_INTEGER: ValueType = Integer(i64::MIN, i64::MAX);
const POKEMON: ValueType = AnyOf(&[Name, Object(SetKey::get_schema)]);
const TEAM: ValueType = AnyOf(&[List(&POKEMON), AnyText]);
const EVENTS: ValueType = List(&AnyOf(&[Keyword(TurnMarker::VARIANTS), Object(EventKey::get_schema)]));
const TURN: ValueType = AnyOf(&[EVENTS, Object(ExactTurnKey::get_schema)]);

define_schema! {
    /// The root object.
    ScriptKey = "Script", 5 required {
        /// The [battler](#battler) on the viewer's side.
        Battler1 "battler1": Object(BattlerKey::get_schema),
        /// The opposing battler.
        Battler2 "battler2": Object(BattlerKey::get_schema),
        /// The [referee](#referee).
        Referee "referee": Object(RefereeKey::get_schema),
        /// The [rules](#rules).
        Rules "rules": Object(RulesKey::get_schema),
        /// The [battle](#battle), or just its list of turns.
        Battle "battle": AnyOf(&[List(&TURN), Object(BattleKey::get_schema)]),
        /// The third battler of a free-for-all, or the partner of `battler1` in a multi battle.
        Battler3 "battler3": Object(BattlerKey::get_schema),
        /// The fourth battler of a free-for-all, or the partner of `battler2` in a multi battle.
        Battler4 "battler4": Object(BattlerKey::get_schema),
        /// Whether the teams are shown first, or [what to show](#preview). By default, whether `style` has the word Preview.
        Preview "preview": AnyOf(&[Bool, Object(PreviewKey::get_schema)]),
        /// The version of the schema: 1.0.0, or 1.0.0-a1 if omitted.
        Version "version": Name,
        /// The location of the JSON Schema, for editors.
        Schema "$schema": AnyText,
    }
}

impl ScriptKey {
    /// The key of each side's battler.
    pub const BATTLERS: [Self; MAX_SIDE_COUNT] = [Self::Battler1, Self::Battler2, Self::Battler3, Self::Battler4];
}

define_schema! {
    /// A battler.
    BattlerKey = "Battler", 4 required {
        /// Their name.
        Name "name": Name,
        /// The URL of their stats page.
        Stats "stats": Phrase,
        /// The number of their avatar on Showdown's sprite sheet, from 1 to 294.
        Icon "icon": ANY_INTEGER,
        /// A list of species or [sets](#set); or a string in any team format, where a set with no EVs has 252 in all six.
        Team "team": TEAM,
        /// The name of an avatar, used in place of `icon`.
        Avatar "avatar": Name,
        /// Their rating.
        Rating "rating": AnyOf(&[ANY_INTEGER, Name]),
    }
}

define_schema! {
    /// The referee.
    RefereeKey = "Referee", 2 required {
        /// Their name.
        Name "name": Name,
        /// The URL of this battle in their log.
        Log "log": Phrase,
    }
}

define_schema! {
    /// The rules post.
    RulesKey = "Rules", 3 required {
        /// How many Pokémon each side may lose, as in `2v2`, `3 vs 6` or `2v2v1v1`. With no number, the lengths of the teams.
        Size "size": Phrase,
        /// The mode, privacy and team format, such as `SM Public Open`.
        Style "style": Phrase,
        /// The generation whose type chart and base stats apply.
        Generation "generation": Integer(1, 9),
        /// [Clause keywords](#clauses). Only `inverse` changes what is derived.
        Clauses "clauses": List(&Name),
        /// Singles by default. `freeforall` has three or four battlers, and `multi` has four.
        GameType "gametype": Keyword(GameType::VARIANTS),
        /// The weather from the start.
        Weather "weather": Name,
        /// The arena, such as `Volcano`.
        Terrain "terrain": Name,
        /// How the log shows HP. HP is tracked in points either way.
        HpDisplay "hpDisplay": Keyword(HpDisplay::VARIANTS),
        /// The replay's title, in place of one such as `[Gen 7] URPG 2v2 SM Public Open`.
        Format "format": Phrase,
    }
}

define_schema! {
    /// A Pokémon. Any set in Showdown's JSON is one.
    SetKey = "Set", 1 required {
        /// Its species. In a preview, `Urshifu-*` hides the forme.
        Species "species": Name,
        /// Its nickname. A repeat within a team becomes `Name 2`.
        Name "name": Name,
        /// None by default.
        Gender "gender": Keyword(&["M", "F", "N", ""]),
        /// 100 by default.
        Level "level": Integer(1, 9999),
        /// Whether it is shiny.
        Shiny "shiny": Flag,
        /// What it holds. In a preview, `true` is enough.
        Item "item": AnyOf(&[Name, Flag]),
        /// Its ability, which can change the type of its moves.
        Ability "ability": Name,
        /// Any number of moves.
        Moves "moves": List(&Name),
        /// Its EVs: 252 in all six if omitted, and otherwise 0 in a stat that is omitted.
        Evs "evs": Object(StatKey::get_schema),
        /// Its IVs: 31 in a stat that is omitted.
        Ivs "ivs": Object(StatKey::get_schema),
        /// Its maximum HP, in place of the calculated one. An unknown species needs this.
        MaxHp "maxHp": Integer(1, MAX_HP),
        /// The type of its Hidden Power. By default, the type in `moves`, or the one that `ivs` gives.
        HpType "hpType": Name,
        /// Not used.
        Nature "nature": Name,
        /// Not used.
        Happiness "happiness": ANY_INTEGER,
        /// Not used.
        Pokeball "pokeball": Name,
        /// The type for `"tera": true`.
        TeraType "teraType": Name,
        /// Whether `"dynamax": true` is Gigantamax.
        Gigantamax "gigantamax": Flag,
        /// Its Dynamax level, from 0 (1.5 times the HP) to the default 10 (twice the HP).
        DynamaxLevel "dynamaxLevel": ANY_INTEGER,
    }
}

define_schema! {
    /// EVs or IVs. A replay uses HP, and the IVs for Hidden Power.
    StatKey = "Stats", 0 required {
        /// HP.
        Hp "hp": Integer(0, 65535),
        /// Attack.
        Atk "atk": ANY_INTEGER,
        /// Defense.
        Def "def": ANY_INTEGER,
        /// Special Attack.
        Spa "spa": ANY_INTEGER,
        /// Special Defense.
        Spd "spd": ANY_INTEGER,
        /// Speed.
        Spe "spe": ANY_INTEGER,
    }
}

define_schema! {
    /// The Pokémon to show in place of a team: a Box, or six of which four are brought.
    PreviewKey = "Preview", 0 required {
        /// For `battler1`; their team by default.
        Battler1 "battler1": TEAM,
        /// For `battler2`; their team by default.
        Battler2 "battler2": TEAM,
        /// For `battler3`; their team by default.
        Battler3 "battler3": TEAM,
        /// For `battler4`; their team by default.
        Battler4 "battler4": TEAM,
    }
}

impl PreviewKey {
    /// The key of each side's preview.
    pub const BATTLERS: [Self; MAX_SIDE_COUNT] = [Self::Battler1, Self::Battler2, Self::Battler3, Self::Battler4];
}

define_schema! {
    /// What happened. A turn is a list of [events](#event) and the markers `end of turn`, `upkeep` and `pause`.
    BattleKey = "Battle", 0 required {
        /// For imports: events and markers, such as `player1` and `preview`, in place of the derived header.
        Header "header": List(&AnyOf(&[Keyword(HeaderPart::VARIANTS), Object(EventKey::get_schema)])),
        /// The events before turn 1. By default each side sends out the first of its team.
        Start "start": TURN,
        /// The turns.
        Turns "turns": List(&TURN),
    }
}

define_schema! {
    /// For imports: a turn in which nothing is derived, and names are not normalized.
    ExactTurnKey = "ExactTurn", 1 required {
        /// Its events.
        Exact "exact": EVENTS,
    }
}
