//! The diagnostic codes for a formats file.

dexsmith_diagnostic::codes! {
    /// The file is not valid TOML.
    SYNTAX = "formats-syntax";
    /// A key is unknown, missing or duplicated, or its value has the wrong type.
    KEY = "formats-key";
    /// A format's name is already in use, or cannot be used on a command line or in a team's header.
    NAME = "formats-name";
    /// The base format, the game or the game type is unknown, or base formats form a cycle.
    BASE = "formats-base";
    /// A rule, ban or unban is unknown or malformed, or conflicts with another.
    RULE = "formats-rule";
    /// A species in `only` is unknown, or is not in the format's game.
    SPECIES = "formats-species";
    /// The file is over 1 MiB or has over 1,000 formats, or a format has over 5,000 rules or over 14 nested bases.
    LIMIT = "formats-limit";
}
