//! Comments and trailing commas, which people write and JSON does not allow.

use std::ops::Range;

use jsonc_parser::{Scanner, ScannerOptions, tokens::Token};

/// A syntax extension of JSONC, with its byte range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsoncExtension {
    /// A `//` or `/* */` comment.
    Comment(Range<usize>),
    /// A comma before a closing bracket.
    TrailingComma(Range<usize>),
}

/// Replaces the comments and trailing commas of `text` with spaces, which preserves every offset, and lists them.
/// Syntax errors are left for the tokenizer to report.
///
/// ```
/// let (strict, extensions) = dexsmith_json::strip_jsonc_extensions("[1, /* two */ ]");
/// assert_eq!((strict.as_str(), extensions.len()), ("[1            ]", 2));
/// ```
pub fn strip_jsonc_extensions(text: &str) -> (String, Vec<JsoncExtension>) {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut extensions = Vec::new();
    let mut comma = None;
    let mut follows_value = false;
    while let Ok(Some(token)) = scanner.scan() {
        let range = scanner.token_start()..scanner.token_end();
        match token {
            Token::CommentLine(_) | Token::CommentBlock(_) => {
                extensions.push(JsoncExtension::Comment(range));
                continue;
            }
            Token::CloseBrace | Token::CloseBracket => extensions.extend(comma.map(JsoncExtension::TrailingComma)),
            _ => {}
        }
        comma = (token == Token::Comma && follows_value).then_some(range);
        follows_value = !matches!(token, Token::Comma | Token::Colon | Token::OpenBrace | Token::OpenBracket);
    }
    let mut bytes = text.as_bytes().to_vec();
    for JsoncExtension::Comment(range) | JsoncExtension::TrailingComma(range) in &extensions {
        bytes.get_mut(range.clone()).unwrap_or_default().fill(b' ');
    }
    (String::from_utf8_lossy(&bytes).into_owned(), extensions)
}
