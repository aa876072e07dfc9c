//! The diagnostic codes for compiling a battle script and importing a replay.

pub use dexsmith_team::codes::UNKNOWN_NAME;

/// A warning: the species cannot learn the move in any generation. Team validation has the same code.
pub const CANNOT_LEARN: &dexsmith_diagnostic::Code =
    &dexsmith_diagnostic::Code { name: "cannot-learn", description: "The species cannot learn the move." };

dexsmith_diagnostic::codes! {
    /// A script or log exceeds a size limit, is not text, or is not JSON; or the input is another kind of file.
    UNREADABLE_BATTLE = "unreadable-battle";
    /// The input is not one Showdown replay.
    NOT_A_REPLAY = "not-a-replay";
    /// A required property is missing.
    MISSING_PROPERTY = "missing-property";
    /// A value has the wrong type, or is out of range.
    WRONG_VALUE = "wrong-value";
    /// A key is unknown, repeated, or has no meaning in this kind of event. A warning if the key is read as the one that it misspells, or if no replay depends on it.
    BAD_KEY = "bad-key";
    /// There are more battlers than the game type allows, or a list of referees.
    TOO_MANY_PEOPLE = "too-many-people";
    /// The script is for a newer version of the schema.
    NEWER_VERSION = "newer-version";
    /// A text has a line break, a name has `|` or is too long, or chat starts with `/`. A warning for `|` in a message, or for a control character that is removed from a name.
    BAD_TEXT = "bad-text";
    /// A name matches no Pokémon or battler in this battle.
    NO_MATCH = "no-match";
    /// A name matches more than one Pokémon or battler.
    SEVERAL_MATCH = "several-match";
    /// A Pokémon acts, or is acted on, while fainted or benched; or cannot do what is written.
    CANNOT_ACT = "cannot-act";
    /// A move needs a target, or a switch a slot.
    MISSING_TARGET = "missing-target";
    /// `damage` or `heal` does not lead to the `hp` in the same event.
    AMOUNTS_DISAGREE = "amounts-disagree";
    /// A warning: `stats` or `log` is not a URI.
    NOT_A_URI = "not-a-uri";
    /// A warning: an icon is outside 1 to 294.
    UNKNOWN_ICON = "unknown-icon";
    /// A warning: a move damages a Pokémon whose type is immune to it.
    IMMUNE_TYPE = "immune-type";
    /// A warning: the script does not give the ability, item or type that decides a move's effectiveness, so none is derived.
    UNKNOWN_EFFECTIVENESS = "unknown-effectiveness";
    /// A warning: an event is compiled as written, but is probably an error. The hint gives the likely intent.
    DOUBTFUL_EVENT = "doubtful-event";
    /// A warning: an event or a team breaks a clause that the rules list.
    CLAUSE_VIOLATION = "clause-violation";
    /// A warning: a hazard, residual damage, the end of a condition or an attack's outcome is not written. The hint gives what to add.
    MISSING_EVENT = "missing-event";
    /// A warning: a stat change would exceed ±6 stages, so it stops there.
    STAGE_TOO_FAR = "stage-too-far";
    /// A warning: a fainted Pokémon is never replaced.
    NEVER_REPLACED = "never-replaced";
    /// A warning: the battle continues after its result.
    AFTER_THE_RESULT = "after-the-result";
}
