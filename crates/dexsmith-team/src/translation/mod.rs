//! Export text in other languages. It is rewritten as English export text, so that one parser reads every language.

mod detection;
mod line_syntax;
mod names;
mod pokesol;
mod rewrite;
mod species_names;
mod vocabulary;

pub(crate) use detection::{DetectedLanguage, detect_language};
pub(crate) use line_syntax::is_translated_label;
pub(crate) use names::NameLookup;
pub(crate) use rewrite::rewrite_in_english;
pub(crate) use vocabulary::{NatureStyle, Vocabulary, get_vocabulary};
