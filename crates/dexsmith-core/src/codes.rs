//! The codes of diagnostics about a whole command or its game data.

dexsmith_diagnostic::codes! {
    /// The command cannot run, or cannot read one of its inputs.
    CANNOT_RUN = "cannot-run";
    /// A row of a table or a line of JSON lines is malformed, so its team cannot be read.
    BAD_RECORD = "bad-record";
    /// A warning: the data comes from a Showdown whose validator differs from the one that dexsmith reproduces, and
    /// this release has not compared the two.
    VALIDATOR_CHANGED = "validator-changed";
    /// A warning: the data comes from a Showdown whose generator for this format differs from the one that dexsmith
    /// reproduces, and this release has not compared the two.
    GENERATOR_CHANGED = "generator-changed";
    /// `fix-team` found no legal team, because the format's rules allow none.
    NO_LEGAL_TEAM = "no-legal-team";
    /// The reason for a change: `fix-team --complete` filled in a field or added a member.
    INCOMPLETE_TEAM = "incomplete-team";
    /// The reason for a change: `fix-team` converted Champions stat points to EVs.
    STAT_POINTS = "stat-points";
    /// A warning: the packed tables cannot be saved in the data directory, so they are rebuilt at each start.
    PACK_NOT_SAVED = "pack-not-saved";
}
