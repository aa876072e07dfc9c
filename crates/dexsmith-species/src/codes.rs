//! The diagnostic codes for a checkout's files.

dexsmith_diagnostic::codes! {
    /// A constant list, a header, the form registry, the tutor list or the regional Pokédex cannot be read.
    CANNOT_READ = "cannot-read";
    /// A species or form is listed, but one of its files does not exist.
    MISSING_FILE = "missing-file";
    /// A warning: a species or form directory is in no list, so it is not compiled.
    UNLISTED_DIRECTORY = "unlisted-directory";
    /// The species files have the layout from before April 2026.
    OLD_LAYOUT = "old-layout";
    /// A file is not UTF-8, is larger than 1 MiB, or nests more than 64 levels deep.
    BAD_FILE = "bad-file";
    /// A file is empty or is not valid JSON.
    NOT_JSON = "not-json";
    /// A warning: a comment or a trailing comma was accepted, but the game's other tools reject it.
    LOOSE_JSON = "loose-json";
    /// A line of a constant list, a macro in a header or a row of a C table is missing or cannot be evaluated.
    BAD_CONSTANT_LIST = "bad-constant-list";
    /// The `SPECIES` environment variable differs from `generated/species.txt`.
    SPECIES_MISMATCH = "species-mismatch";
    /// A required field is missing.
    MISSING_FIELD = "missing-field";
    /// An unknown key resembles a field, or is a field of another object, so its value would be lost.
    MISSPELLED_KEY = "misspelt-key";
    /// A warning: a key is unknown, and its value is ignored.
    UNKNOWN_KEY = "unknown-key";
    /// A key occurs twice in an object.
    DUPLICATE_KEY = "duplicate-key";
    /// A value has the wrong type, such as a string in place of a number.
    WRONG_TYPE = "wrong-type";
    /// An array has more elements than the game can store, or fewer than it requires.
    WRONG_LENGTH = "wrong-length";
    /// A number, or a constant's value, is out of range for its field.
    DOES_NOT_FIT = "does-not-fit";
    /// A name is not in the field's constant list, or is the list's count sentinel.
    UNKNOWN_CONSTANT = "unknown-constant";
    /// An element of `by_tm` is not one of the game's TMs and HMs.
    UNKNOWN_MACHINE = "unknown-machine";
    /// A form's name is not valid in a C identifier, or its kind is unknown.
    BAD_FORM = "bad-form";
    /// A form has egg moves, which the game looks up by species only.
    FORM_EGG_MOVES = "form-egg-moves";
    /// A warning: a height or a weight is specified in both units, and the metric value is used.
    BOTH_UNITS = "both-units";
    /// A warning: no tutor teaches a move in `by_tutor`, so it is omitted.
    UNTAUGHT_MOVE = "untaught-move";
    /// A warning: the value is stored, but exceeds a limit in the game's code. The message gives the consequence.
    GAME_LIMIT = "game-limit";
}
