//! The hooks through which a family of files customizes decoding.

use dexsmith_diagnostic::Code;

/// A field of a [`json_object!`](crate::json_object) type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldDescriptor {
    /// Its JSON key.
    pub key: &'static str,
    /// Its doc comment.
    pub description: &'static str,
    /// Whether its key may be absent.
    pub is_optional: bool,
    /// Whether it has a [`FieldCondition`].
    pub is_conditional: bool,
}

/// A context's own error for an unknown key.
#[derive(Clone, Debug)]
pub struct KeyExplanation {
    /// The error's code.
    pub code: &'static Code,
    /// The error's message.
    pub message: String,
    /// The error's hint.
    pub hint: String,
    /// The index of the field that the key replaces, which is then not reported as missing.
    pub intended_field_index: Option<usize>,
}

/// State and policy shared by the values of one file.
pub trait DecodeContext: Copy {
    /// If `true`, an unknown key is reported only if it resembles a missing field.
    const IGNORES_UNKNOWN_KEYS: bool = false;

    /// Returns `false` to suppress `game-limit` warnings.
    fn should_warn_of_game_limits(&self) -> bool {
        true
    }

    /// Returns a specific error for `key`, which is not in `fields`. `value_text` is its value as JSON.
    fn explain_unknown_key(
        &self,
        _key: &str,
        _value_text: &str,
        _fields: &[FieldDescriptor],
    ) -> Option<KeyExplanation> {
        None
    }
}

/// Decides whether a field is decoded in a context. A disabled field is skipped, whatever its value.
pub trait FieldCondition<C> {
    /// Returns `true` if the field is decoded in `context`.
    fn is_satisfied(&self, context: &C) -> bool;
}

/// The context for a file whose type declares every key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Strict;

impl DecodeContext for Strict {}

/// The context for a file whose type declares only some keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct IgnoreUnknownKeys;

impl DecodeContext for IgnoreUnknownKeys {
    const IGNORES_UNKNOWN_KEYS: bool = true;
}
