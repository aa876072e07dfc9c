//! The codes of the diagnostics that parsing a team can report.

dexsmith_diagnostic::codes! {
    /// The input contains no team in any format.
    EMPTY_INPUT = "empty-input";
    /// The input is another kind of data: a link, an archive, a rich text document, a table, a replay with no open team
    /// sheets, or a team in a language whose names are not in the game data.
    UNSUPPORTED_INPUT = "unsupported-input";
    /// The input is not plain text in UTF-8, or in UTF-16 with a byte order mark. It is a warning if the text contains
    /// U+FFFD, which replaces a character that an earlier program could not decode.
    BAD_ENCODING = "bad-encoding";
    /// The input exceeds a size limit.
    OVER_LIMIT = "over-limit";
    /// A level, happiness, EV or IV is not an integer.
    BAD_NUMBER = "bad-number";
    /// An `EVs:` or `IVs:` line names an unknown stat, or has a number with no stat.
    BAD_STAT = "bad-stat";
    /// A field has an invalid value, such as a gender other than M, F or N.
    BAD_VALUE = "bad-value";
    /// A set specifies a field or a stat twice with different values. It is a warning if an item, nickname or species
    /// line replaces the value on the set's first line.
    GIVEN_TWICE = "given-twice";
    /// A set has no species.
    MISSING_SPECIES = "missing-species";
    /// A line or a JSON key could be part of a set, but has no unambiguous meaning, as in `Jolly Natrue`.
    UNRECOGNIZED_TEXT = "unrecognized-text";
    /// A packed set does not have twelve fields.
    BAD_PACKED_SET = "bad-packed-set";
    /// A packed set names an ability slot that its species does not have.
    NO_SUCH_SLOT = "no-such-slot";
    /// The text starts as JSON, but is truncated, malformed, or contains no team.
    BAD_JSON = "bad-json";
    /// The input contains several teams where one is expected, as on one line with `--lines`.
    SEVERAL_TEAMS = "several-teams";
    /// With the format `auto`, a team's metadata names no format, or one that is unknown or not supported.
    NO_FORMAT = "no-format";
    /// A warning: a title, a comment or a field that no battle uses was skipped.
    SKIPPED = "skipped";
    /// A warning: a line was read as a set or as part of one, but may be a title, a comment or part of another set.
    DOUBTFUL_LINE = "doubtful-line";
    /// A warning: a field lists alternatives, as in `Scald / Surf`. Validation checks all of them, and the output has
    /// the first.
    FIRST_CHOICE = "first-choice";
    /// A warning: a name is not in the game data. A conversion writes it unchanged. In a battle script, an evident
    /// misspelling is corrected.
    UNKNOWN_NAME = "unknown-name";
    /// A warning: a female set names the male forme, as in `Basculegion (F)`. Showdown reads it as the male forme.
    MALE_FORME = "male-forme";
    /// A warning: a team has so many diagnostics that the rest are not shown.
    TOO_MANY_MESSAGES = "too-many-messages";
}
