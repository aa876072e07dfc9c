//! The diagnostic codes for a hack, other than those for errors in its files.

dexsmith_diagnostic::codes! {
    /// A warning: Showdown has no match for a constant. A species, move, ability, item or type is added under its own
    /// name; a range, flag, effect or type multiplier is not applied as written.
    UNMATCHED_NAME = "unmatched-name";
    /// A warning: the checkout does not specify a machine's move, a move's data or the type chart, so retail's is used.
    RETAIL_ASSUMED = "retail-assumed";
    /// A warning: an evolution is ignored, because Showdown allows one pre-evolution and no cycle.
    DROPPED_EVOLUTION = "dropped-evolution";
    /// A warning: a species has egg moves but never hatches, or hatches but has no egg group in which to find a father.
    ODD_BREEDING = "odd-breeding";
    /// A warning: the exported mod does not reproduce some behaviour of the hack, such as a new ability's effect.
    NOT_EXPORTED = "not-exported";
    /// A battle is not in generation 4, so a hack does not apply. It is a warning when several formats are validated.
    HACK_NOT_APPLIED = "hack-not-applied";
    /// A table cannot be decoded, has no header with the column `species`, or has a misspelled or repeated column.
    BAD_TABLE = "bad-table";
    /// A cell of a table is not a valid value for its column.
    BAD_CELL = "bad-cell";
    /// A warning: a column of a table is not a field, and is ignored.
    UNKNOWN_COLUMN = "unknown-column";
    /// An archive is damaged, or does not match the checkout's constants.
    BAD_ARCHIVE = "bad-archive";
    /// A warning: unpacking could not reproduce part of an archive, or copied a new species' text from another species.
    INEXACT_UNPACK = "inexact-unpack";
    /// A warning: an evolution's condition cannot be met, or an earlier evolution always applies first.
    IMPOSSIBLE_EVOLUTION = "impossible-evolution";
    /// A warning: no encounter, gift, trade, egg or evolution provides a species.
    UNOBTAINABLE_SPECIES = "unobtainable-species";
    /// A warning: a trainer's party has an impossible move, level, form or size.
    IMPOSSIBLE_PARTY = "impossible-party";
    /// An imported team names no trainer, or has a value that a trainer's file cannot store.
    BAD_PARTY = "bad-party";
    /// A warning: the game derives another nature, ability, gender or move than an imported set has.
    DERIVED_FIELD = "derived-field";
    /// A hack exceeds a capacity of the game data, such as the number of egg groups.
    HACK_TOO_LARGE = "hack-too-large";
}
