//! A move's properties under a hack: those in its file, with Showdown's for what the file omits.

use dexsmith_dex::{Dex, Game, Move, MoveFlagId, MoveId, TypeId, categories, move_flags, moves};
use dexsmith_species::project::{BattleTables, MoveClass, MoveData};
use foldhash::HashSet;

use crate::{
    names::{MappedName, NameTable},
    retail,
    retail_effects::{NON_TRANSFERABLE_EFFECTS, find_moves_with_effect},
};

/// Each range, with the Showdown targets that it can represent. The first is the default.
const TARGETS_BY_RANGE: [(&str, &[&str]); 12] = [
    ("RANGE_SINGLE_TARGET", &["normal", "any", "adjacentFoe"]),
    ("RANGE_ADJACENT_OPPONENTS", &["allAdjacentFoes"]),
    ("RANGE_ALL_ADJACENT", &["allAdjacent"]),
    ("RANGE_RANDOM_OPPONENT", &["randomNormal"]),
    ("RANGE_SINGLE_TARGET_SPECIAL", &["normal", "scripted", "self"]),
    ("RANGE_SINGLE_TARGET_ME_FIRST", &["adjacentFoe"]),
    ("RANGE_USER", &["self"]),
    ("RANGE_USER_SIDE", &["allySide", "allyTeam", "allies"]),
    ("RANGE_USER_OR_ALLY", &["adjacentAllyOrSelf"]),
    ("RANGE_ALLY", &["adjacentAlly"]),
    ("RANGE_OPPONENT_SIDE", &["foeSide"]),
    ("RANGE_FIELD", &["all"]),
];

/// An effect on another Pokémon works with any of these targets. Other effects need the target they were written for.
const POKEMON_TARGETS: [&str; 8] = [
    "normal",
    "any",
    "adjacentFoe",
    "allAdjacentFoes",
    "allAdjacent",
    "randomNormal",
    "adjacentAlly",
    "adjacentAllyOrSelf",
];

/// The flags of a move's file that Showdown also has as flags.
const MAPPED_FLAGS: [(&str, MoveFlagId); 5] = [
    ("MOVE_FLAG_MAKES_CONTACT", move_flags::CONTACT),
    ("MOVE_FLAG_CAN_PROTECT", move_flags::PROTECT),
    ("MOVE_FLAG_CAN_MAGIC_COAT", move_flags::REFLECTABLE),
    ("MOVE_FLAG_CAN_SNATCH", move_flags::SNATCH),
    ("MOVE_FLAG_CAN_MIRROR_MOVE", move_flags::MIRROR),
];
pub(crate) const KINGS_ROCK_FLAG: &str = "MOVE_FLAG_TRIGGERS_KINGS_ROCK";
/// These affect only a move's animation.
const ANIMATION_FLAGS: [&str; 2] = ["MOVE_FLAG_HIDES_HP_GAUGES", "MOVE_FLAG_HIDES_SHADOWS"];

/// Showdown flags that the game derives from a move's effect.
const EFFECT_FLAGS: [MoveFlagId; 7] = [
    move_flags::BYPASSSUB,
    move_flags::CHARGE,
    move_flags::DEFROST,
    move_flags::FUTUREMOVE,
    move_flags::MINIMIZE,
    move_flags::NOSLEEPTALK,
    move_flags::RECHARGE,
];

/// Moves that call other moves. A move with one of their effects needs `RECURSION_FLAGS`, or it could call itself.
const CALLING_MOVES: [MoveId; 6] =
    [moves::ASSIST, moves::COPYCAT, moves::ME_FIRST, moves::METRONOME, moves::MIRROR_MOVE, moves::SLEEP_TALK];
const RECURSION_FLAGS: [MoveFlagId; 4] =
    [move_flags::FAILCOPYCAT, move_flags::FAILMEFIRST, move_flags::NOASSIST, move_flags::NOSLEEPTALK];

/// Where Showdown's implementation of a move's effect comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EffectSource {
    /// The file has the move's retail effect.
    Unchanged,
    /// The file has the effect of this retail move.
    RetailMove(MoveId),
    /// The file has an effect that Showdown implements only for its retail move.
    NonTransferable,
    /// The file has an effect that no retail move has.
    Unmatched,
    /// There is no file, or it has no `effect`.
    Unspecified,
}

impl EffectSource {
    fn from_move_file(move_id: Option<MoveId>, move_file: Option<&MoveData>) -> Self {
        let Some(effect) = move_file.and_then(|move_file| move_file.effect.as_ref()) else { return Self::Unspecified };
        match find_moves_with_effect(&effect.constant) {
            None => Self::Unmatched,
            Some(retail_moves) if move_id.is_some_and(|id| retail_moves.contains(&id)) => Self::Unchanged,
            Some(retail_moves) if NON_TRANSFERABLE_EFFECTS.contains(&retail_moves[0]) => Self::NonTransferable,
            Some(retail_moves) => Self::RetailMove(retail_moves[0]),
        }
    }
}

/// The fields of a move that a Showdown mod sets as data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveProperties {
    pub move_type: String,
    pub category: String,
    /// 0 if the effect computes the damage.
    pub power: u16,
    /// 0 if the move never misses.
    pub accuracy: u8,
    pub pp: u8,
    pub priority: i8,
    pub target: String,
    pub flags: HashSet<MoveFlagId>,
}

impl MoveProperties {
    /// The properties of `move_row` in retail Platinum.
    pub fn from_showdown(dex: &Dex, move_row: &Move) -> Self {
        let (overridden_move, retail_priority) = retail::PRIORITY_OVERRIDE;
        Self {
            move_type: dex.get_name(move_row.move_type).into(),
            category: dex.get_name(move_row.category).into(),
            power: move_row.base_power,
            accuracy: move_row.accuracy,
            pp: move_row.pp,
            priority: if move_row.id == overridden_move { retail_priority } else { move_row.priority },
            target: dex.get_name(move_row.target).into(),
            flags: dex.list_ids().filter(|&flag| move_row.flags.contains(flag)).collect(),
        }
    }

    pub fn list_flag_names<'a>(&self, dex: &'a Dex) -> Vec<&'a str> {
        let mut names: Vec<_> = self.flags.iter().map(|&flag| dex.get_name(flag)).collect();
        names.sort_unstable();
        names
    }

    pub fn is_status_move(&self) -> bool {
        self.category == "Status"
    }

    fn set_flag(&mut self, flag: MoveFlagId, is_set: bool) {
        if is_set {
            self.flags.insert(flag);
        } else {
            self.flags.remove(&flag);
        }
    }
}

impl Default for MoveProperties {
    fn default() -> Self {
        Self {
            move_type: "Normal".into(),
            category: "Status".into(),
            power: 0,
            accuracy: 0,
            pp: 10,
            priority: 0,
            target: "normal".into(),
            flags: HashSet::from_iter([move_flags::METRONOME]),
        }
    }
}

/// One of a hack's moves, resolved against Showdown's generation 4.
#[derive(Clone, Debug)]
pub(crate) struct ResolvedMove<'a> {
    pub number: u16,
    pub name: &'a MappedName<MoveId>,
    /// Showdown's move of the same name.
    pub showdown_row: Option<&'a Move>,
    pub move_file: Option<&'a MoveData>,
    pub effect_source: EffectSource,
    /// The Showdown move whose effect this move has.
    pub effect_row: Option<&'a Move>,
    pub properties: MoveProperties,
    /// Whether the file's range is incompatible with the effect, so that `properties.target` does not represent it.
    pub has_unsupported_range: bool,
}

impl<'a> ResolvedMove<'a> {
    pub fn new(
        game: &'a Game,
        number: u16,
        name: &'a MappedName<MoveId>,
        move_file: Option<&'a MoveData>,
        type_names: &NameTable<TypeId>,
    ) -> Self {
        let move_id = name.showdown_id;
        let showdown_row = move_id.and_then(|id| game.get_row::<Move>(id));
        let effect_source = EffectSource::from_move_file(move_id, move_file);
        let effect_row = match effect_source {
            EffectSource::RetailMove(source_id) => game.get_row(source_id),
            _ => showdown_row,
        };
        let properties = showdown_row.map(|row| MoveProperties::from_showdown(game.get_dex(), row)).unwrap_or_default();
        let mut resolved_move = Self {
            number,
            name,
            showdown_row,
            move_file,
            effect_source,
            effect_row,
            properties,
            has_unsupported_range: false,
        };
        if let Some(move_file) = move_file {
            resolved_move.apply_numbers(move_file, type_names);
            resolved_move.apply_range(game.get_dex(), move_file);
            resolved_move.apply_flags(move_file);
        }
        resolved_move
    }

    /// Sets the flags that the game stores as lists of moves in its C source.
    pub fn apply_move_lists(&mut self, tables: &BattleTables) {
        if let Some(punching_moves) = &tables.punching_moves {
            self.properties.set_flag(move_flags::PUNCH, punching_moves.contains(&self.number));
        }
        // These two effects check Soundproof themselves, so retail's list omits their moves.
        let checks_soundproof = self.effect_row.is_some_and(|row| row.id == moves::PERISH_SONG)
            || self.showdown_row.is_some_and(|row| row.id == moves::HEAL_BELL);
        if let Some(sound_moves) = &tables.sound_moves {
            self.properties.set_flag(move_flags::SOUND, checks_soundproof || sound_moves.contains(&self.number));
        }
    }

    /// Returns `true` if it is not in Showdown's generation 4, or has another effect or other properties there.
    pub fn is_changed(&self, dex: &Dex) -> bool {
        matches!(self.effect_source, EffectSource::RetailMove(_))
            || self.showdown_row.is_none_or(|row| {
                row.nonstandard.is_some() || self.properties != MoveProperties::from_showdown(dex, row)
            })
    }

    /// Accuracy Trap Clause counts a secondary accuracy drop only if its chance is 100%.
    pub fn does_always_lower_accuracy(&self) -> bool {
        match self.move_file.and_then(|move_file| move_file.effect.as_ref()) {
            Some(effect) if effect.constant == "BATTLE_EFFECT_LOWER_ACCURACY_HIT" => effect.chance >= 100,
            _ => self.effect_row.is_some_and(|row| row.lowers_accuracy.is_set()),
        }
    }

    /// Returns the percentage for the secondary effect, or `None` if Showdown's own applies.
    pub fn get_effect_chance(&self) -> Option<u8> {
        let chance = self.move_file?.effect.as_ref()?.chance.min(100);
        match self.effect_source {
            // Chatter's chance depends on a recording, and is 0 in its file.
            EffectSource::Unchanged if self.effect_row?.id == moves::CHATTER => None,
            EffectSource::Unchanged | EffectSource::RetailMove(_) => Some(chance),
            _ => (chance > 0).then_some(chance),
        }
    }

    /// Returns `true` if the game's effect script deals damage and the category is Status, or the reverse.
    pub fn has_conflicting_category(&self) -> bool {
        let is_retail_effect = matches!(self.effect_source, EffectSource::Unchanged | EffectSource::RetailMove(_));
        is_retail_effect
            && self
                .effect_row
                .is_some_and(|row| (row.category == categories::STATUS) != self.properties.is_status_move())
    }

    fn apply_numbers(&mut self, move_file: &MoveData, type_names: &NameTable<TypeId>) {
        let properties = &mut self.properties;
        properties.move_type = type_names.find_name(move_file.move_type.value).unwrap_or_default().into();
        properties.category = match move_file.class {
            MoveClass::Physical => "Physical",
            MoveClass::Special => "Special",
            MoveClass::Status => "Status",
        }
        .into();
        // For a computed power, the game stores 1 and Showdown stores 0.
        let has_computed_power = move_file.power == 1 && self.effect_row.is_some_and(|row| row.base_power == 0);
        properties.power = if has_computed_power { 0 } else { move_file.power.into() };
        properties.accuracy = move_file.accuracy;
        properties.pp = move_file.pp;
        properties.priority = move_file.priority.unwrap_or(properties.priority);
    }

    fn apply_range(&mut self, dex: &Dex, move_file: &MoveData) {
        let range_targets = find_range_targets(move_file);
        let Some(effect_row) = self.effect_row else {
            self.properties.target = range_targets.map_or("normal", |targets| targets[0]).into();
            return;
        };
        let effect_target = dex.get_name(effect_row.target);
        let is_retargetable = POKEMON_TARGETS.contains(&effect_target);
        if !is_retargetable || !POKEMON_TARGETS.contains(&self.properties.target.as_str()) {
            self.properties.target = effect_target.into();
        }
        let Some(range_targets) = range_targets else { return };
        if retail::RANGE_OVERRIDES.contains(&(effect_row.id, range_targets[0])) {
            self.properties.target = effect_target.into();
        } else if range_targets.contains(&self.properties.target.as_str()) {
            // Showdown's target already represents the range.
        } else if is_retargetable && POKEMON_TARGETS.contains(&range_targets[0]) {
            self.properties.target = range_targets[0].into();
        } else {
            self.has_unsupported_range = true;
        }
    }

    fn apply_flags(&mut self, move_file: &MoveData) {
        let effect_move = self.effect_row.map(|row| row.id);
        if move_file.flags.is_some() {
            for (constant, flag) in MAPPED_FLAGS {
                let is_set = list_flag_constants(move_file).any(|flag_constant| flag_constant == constant);
                let is_overridden = flag == move_flags::PROTECT
                    && effect_move.is_some_and(|id| retail::PROTECT_FLAG_OVERRIDES.contains(&(id, is_set)));
                self.properties.set_flag(flag, is_set != is_overridden);
            }
        }
        if let (EffectSource::RetailMove(source_id), Some(source_row)) = (self.effect_source, self.effect_row) {
            for flag in EFFECT_FLAGS {
                self.properties.set_flag(flag, source_row.flags.contains(flag));
            }
            if CALLING_MOVES.contains(&source_id) {
                self.properties.flags.extend(RECURSION_FLAGS);
                self.properties.flags.remove(&move_flags::METRONOME);
            }
        }
    }
}

pub(crate) fn list_flag_constants(move_file: &MoveData) -> impl Iterator<Item = &str> {
    move_file.flags.iter().flatten().map(|flag| flag.as_str())
}

/// Lists the range and the flags in `move_file` that retail does not define.
pub(crate) fn list_unknown_constants(move_file: &MoveData) -> impl Iterator<Item = &str> {
    let unknown_range = match &move_file.range {
        Some(range) if find_range_targets(move_file).is_none() => Some(range.as_str()),
        _ => None,
    };
    let is_unknown_flag = |constant: &&str| {
        *constant != KINGS_ROCK_FLAG
            && !ANIMATION_FLAGS.contains(constant)
            && MAPPED_FLAGS.iter().all(|(mapped_constant, _)| mapped_constant != constant)
    };
    unknown_range.into_iter().chain(list_flag_constants(move_file).filter(is_unknown_flag))
}

fn find_range_targets(move_file: &MoveData) -> Option<&'static [&'static str]> {
    let range = move_file.range.as_ref()?.as_str();
    TARGETS_BY_RANGE.iter().find(|(constant, _)| *constant == range).map(|&(_, targets)| targets)
}
