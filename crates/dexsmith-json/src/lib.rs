//! A JSON tokenizer that builds no tree. Each token is a slice of the text, so its source range is always known.
//!
//! ```
//! use dexsmith_json::Tokenizer;
//!
//! let mut tokenizer = Tokenizer::new(r#"{"level": 5, "moves": ["Surf"]}"#);
//! let mut fields = Vec::new();
//! tokenizer.for_each_entry(|tokenizer, key| Ok::<_, dexsmith_json::ParseError>(fields.push((key, tokenizer.skip_value()?))))?;
//! assert_eq!(fields, [("level".into(), "5"), ("moves".into(), r#"["Surf"]"#)]);
//! # Ok::<(), dexsmith_json::ParseError>(())
//! ```
//!
//! The readers of the other text formats share its scanners for digits and delimiters.

mod delimiter_scanner;
mod digits;
mod error;
mod jsonc;
mod tokenizer;

pub use delimiter_scanner::DelimiterScanner;
pub use digits::parse_leading_digits;
pub use error::{MAX_DEPTH, ParseError};
pub use jiter::Peek;
pub use jsonc::{JsoncExtension, strip_jsonc_extensions};
pub use tokenizer::Tokenizer;
