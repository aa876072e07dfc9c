//! Warnings about how a hack was interpreted. All occurrences of one kind are combined into one diagnostic.

use std::collections::BTreeMap;

use dexsmith_diagnostic::{Code, Diagnostic, FileDiagnostics, Span};
use dexsmith_species::constants::{ConstantList, Constants, lists};

use crate::{codes, names::MappedName};

/// The maximum number of occurrences that one diagnostic names.
const MAX_LISTED_COUNT: usize = 25;

pub(crate) struct WarningTemplate {
    code: &'static Code,
    /// The list that the diagnostic's span refers to.
    list: &'static ConstantList,
    pub heading: &'static str,
    pub hint: &'static str,
}

macro_rules! warning_kinds {
    ($($kind:ident: $code:ident, $list:ident, $heading:literal, $hint:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum WarningKind { $($kind),* }

        impl WarningKind {
            pub fn get_template(self) -> WarningTemplate {
                match self {
                    $(Self::$kind => WarningTemplate { code: codes::$code, list: &lists::$list, heading: $heading, hint: $hint },)*
                }
            }
        }
    };
}

const NEW_NAME_HINT: &str = "use these names in teams";
const MOVE_FILE_HINT: &str = "a move's file is res/moves/NAME/data.json";
const MACHINE_FILE_HINT: &str = "TM01's file is res/items/data/tm01.json";
const IGNORED_EVOLUTION_HINT: &str = "no move is inherited through them";
const MISSING_EFFECT_HINT: &str =
    "such a move keeps Showdown's effect, or has none if it is new; write the effect in the mod's moves.ts";

warning_kinds! {
    NewSpecies: UNMATCHED_NAME, SPECIES, "species that are not in Showdown", NEW_NAME_HINT;
    NewMoves: UNMATCHED_NAME, MOVES, "moves that are not in Showdown", NEW_NAME_HINT;
    NewAbilities: UNMATCHED_NAME, ABILITIES, "abilities that are not in Showdown", NEW_NAME_HINT;
    NewItems: UNMATCHED_NAME, ITEMS, "held items that are not in Showdown", NEW_NAME_HINT;
    NewTypes: UNMATCHED_NAME, TYPES, "types that are not in Showdown",
        "their matchups are those in src/battle/battle_lib.c, or else neutral";
    UnknownMoveConstants: UNMATCHED_NAME, MOVES, "unknown ranges and flags are ignored",
        "check their spelling; such a move has its effect's default range";
    UnmatchedEffects: UNMATCHED_NAME, MOVES, "effects that no retail move has are ignored", MISSING_EFFECT_HINT;
    UnsupportedMultipliers: UNMATCHED_NAME, TYPES, "matchups that Showdown cannot represent",
        "a multiplier above 1 becomes 2, one between 0 and 1 becomes 0.5, and ??? is always neutral";
    MissingTypeChart: RETAIL_ASSUMED, TYPES, "Showdown's type chart is used, because this file has no sTypeMatchupMultipliers",
        "keep the table's name and file";
    KnownMovesWithoutFile: RETAIL_ASSUMED, MOVES, "moves with no file use Showdown's data", MOVE_FILE_HINT;
    NewMovesWithoutFile: RETAIL_ASSUMED, MOVES, "new moves with no file are Normal status moves", MOVE_FILE_HINT;
    MachinesWithRetailMove: RETAIL_ASSUMED, ITEMS, "machines with no file teach their retail move", MACHINE_FILE_HINT;
    MachinesWithoutMove: RETAIL_ASSUMED, ITEMS, "machines with no file and no retail move in this hack teach nothing",
        MACHINE_FILE_HINT;
    EvolutionCycles: DROPPED_EVOLUTION, SPECIES, "evolutions that would form a cycle are ignored", IGNORED_EVOLUTION_HINT;
    SecondPrevos: DROPPED_EVOLUTION, SPECIES, "evolutions into a species that already has a pre-evolution are ignored",
        IGNORED_EVOLUTION_HINT;
    LongEvolutionChains: DROPPED_EVOLUTION, SPECIES, "evolutions past the maximum chain length are ignored",
        IGNORED_EVOLUTION_HINT;
    UnusableEggMoves: ODD_BREEDING, SPECIES, "egg moves are ignored for species that never hatch",
        "a species hatches if it is the `offspring` of one that can breed";
    InheritedEggGroups: ODD_BREEDING, SPECIES, "species that hatch but cannot breed use their mother's egg groups",
        "Showdown searches for a father in the species' own egg groups";
    MovesWithoutEffect: NOT_EXPORTED, MOVES, "new moves with no `effect` field have no effect", "write the effects in moves.ts";
    NonTransferableEffects: NOT_EXPORTED, MOVES, "moves with an effect that Showdown supports only on its retail move",
        MISSING_EFFECT_HINT;
    ConflictingCategories: NOT_EXPORTED, MOVES, "moves whose class conflicts with their effect",
        "the effect determines whether a move deals damage in the game, and the class does in Showdown";
    IgnoredPowers: NOT_EXPORTED, MOVES, "moves whose damage Showdown's effect computes without the new power",
        "change that in moves.ts";
    UnsupportedRanges: NOT_EXPORTED, MOVES, "moves whose effect does not support their range",
        "they use the effect's range; change that in moves.ts";
    AbilitiesWithoutEffect: NOT_EXPORTED, ABILITIES, "new abilities have no effect", "write the effects in abilities.ts";
    LaterAbilities: NOT_EXPORTED, ABILITIES, "abilities from later generations have Showdown's effects",
        "the hack's C code for them is not read";
    ItemsWithoutEffect: NOT_EXPORTED, ITEMS, "new held items have no effect", "write the effects in items.ts";
    TypeChartExceptions: NOT_EXPORTED, TYPES, "moves and abilities that disable only retail's type chart rows",
        "change that in moves.ts and abilities.ts";
    TypesWithoutMatchups: NOT_EXPORTED, TYPES, "new types have no matchups",
        "the checkout has no type chart in src/battle/battle_lib.c";
    RenamedSpecies: NOT_EXPORTED, SPECIES, "species are named after their constants, not their in-game names",
        "rename a constant to rename its species";
    RenamedMoves: NOT_EXPORTED, MOVES, "moves are named after their constants, not their in-game names",
        "rename a constant to rename its move";
}

#[derive(Clone, Debug)]
struct WarningGroup {
    /// The constant of the first occurrence, which the diagnostic's span refers to.
    first_constant: String,
    descriptions: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct WarningCollector(BTreeMap<WarningKind, WarningGroup>);

impl WarningCollector {
    pub fn add_warning(&mut self, kind: WarningKind, constant: &str, description: impl Into<String>) {
        let group = self
            .0
            .entry(kind)
            .or_insert_with(|| WarningGroup { first_constant: constant.into(), descriptions: Vec::new() });
        group.descriptions.push(description.into());
    }

    /// Adds an occurrence that is described by its name alone.
    pub fn add_name<I>(&mut self, kind: WarningKind, mapped_name: &MappedName<I>) {
        self.add_warning(kind, &mapped_name.constant, &mapped_name.name);
    }

    /// Replaces a long list with `all N` if `kind` applies to all `total_count` candidates.
    pub fn summarize_if_complete(&mut self, kind: WarningKind, total_count: usize) {
        if let Some(group) = self.0.get_mut(&kind)
            && group.descriptions.len() == total_count
            && total_count > MAX_LISTED_COUNT
        {
            group.descriptions = vec![format!("all {total_count}")];
        }
    }

    /// Lists each kind that occurred, with all its descriptions.
    pub fn list_groups(&self) -> impl Iterator<Item = (WarningKind, &[String])> {
        self.0.iter().map(|(&kind, group)| (kind, group.descriptions.as_slice()))
    }

    pub fn to_diagnostics(&self, constants: &Constants) -> Vec<FileDiagnostics> {
        let mut diagnostics = Vec::new();
        for (kind, WarningGroup { first_constant, descriptions }) in &self.0 {
            let WarningTemplate { code, list, heading, hint } = kind.get_template();
            let (listed, omitted) = descriptions.split_at(descriptions.len().min(MAX_LISTED_COUNT));
            let suffix = if omitted.is_empty() { String::new() } else { format!(" and {} more", omitted.len()) };
            let warning =
                Diagnostic::warning(code, Span::default(), format!("{heading}: {}{suffix}", listed.join(", ")));
            diagnostics.push(constants.attach_diagnostic(list, first_constant, warning.with_hint(hint)));
        }
        diagnostics
    }
}
