//! The names of a translated team as they were typed, for messages about it.

use dexsmith_diagnostic::{Diagnostic, Span};

/// The names of a team that was read in another language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedNames {
    /// Each English name, with the text that it was translated from.
    pub(crate) names: Vec<(String, String)>,
    /// The hint for each unknown name that is similar to a name in the team's language.
    pub(crate) hints: Vec<(Span, String)>,
}

impl TypedNames {
    /// Replaces each of the team's English names in the message with the name that was typed. The hint for an unknown
    /// name suggests a name in the team's language.
    #[cold]
    pub fn localize_diagnostic(&self, diagnostic: &mut Diagnostic) {
        if let Some((_, hint)) = self.hints.iter().find(|(span, _)| span.start == diagnostic.span.start) {
            diagnostic.hint = Some(hint.clone());
        }
        let mut message = String::new();
        let mut rest = diagnostic.message.as_str();
        while let Some(character) = rest.chars().next() {
            let preceding_text = &diagnostic.message[..diagnostic.message.len() - rest.len()];
            let matches = self.names.iter().filter(|(english_name, _)| {
                rest.strip_prefix(english_name.as_str()).is_some_and(|suffix| is_whole_name(preceding_text, suffix))
            });
            let (length, replacement) = match matches.max_by_key(|(english_name, _)| english_name.len()) {
                Some((english_name, typed_name)) => (english_name.len(), typed_name.as_str()),
                None => (character.len_utf8(), &rest[..character.len_utf8()]),
            };
            message.push_str(replacement);
            rest = &rest[length..];
        }
        diagnostic.message = message;
    }
}

/// Returns `false` if the text around a name makes it part of a longer one, as in `Charizard-Mega-X` or `Fire Blast`.
fn is_whole_name(prefix: &str, suffix: &str) -> bool {
    let is_name_character = |character: char| character.is_alphanumeric() || character == '-';
    let previous_word = prefix.strip_suffix(' ').and_then(|words| words.rsplit(' ').next()).unwrap_or_default();
    let follows_name = previous_word.starts_with(char::is_uppercase) && previous_word.chars().all(char::is_alphabetic);
    let precedes_name = suffix.strip_prefix(' ').is_some_and(|word| word.starts_with(char::is_uppercase));
    !prefix.ends_with(is_name_character) && !suffix.starts_with(is_name_character) && !follows_name && !precedes_name
}
