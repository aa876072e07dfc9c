//! Writes CSV cells.

/// A spreadsheet evaluates a cell that starts with one of these.
const FORMULA_PREFIXES: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Appends `text` as one CSV cell, with no delimiter. An apostrophe precedes text that would be evaluated as a formula.
#[inline]
pub fn push_text_cell(output: &mut String, text: &str) {
    let is_formula = text.trim_start_matches(' ').starts_with(FORMULA_PREFIXES);
    // Semicolons and tabs are quoted too, since some locales split cells there.
    let needs_quotes = text.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\n' | b'\r'));
    if needs_quotes {
        output.push('"');
    }
    if is_formula {
        output.push('\'');
    }
    if needs_quotes {
        output.push_str(&text.replace('"', "\"\""));
        output.push('"');
    } else {
        output.push_str(text);
    }
}

/// Removes the apostrophe that [`push_text_cell`] adds.
pub fn strip_formula_guard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| text.trim_start_matches(' ').starts_with(FORMULA_PREFIXES)).unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_cells_and_guards_formulas() {
        let cases = [("Mew", "Mew"), ("a,\"b\"", "\"a,\"\"b\"\"\""), ("=1+1", "'=1+1"), (" @A;=B", "\"' @A;=B\"")];
        for (text, expected) in cases {
            let mut output = String::new();
            push_text_cell(&mut output, text);
            assert_eq!(output, expected);
        }
        assert_eq!(["'=1", "'tis"].map(strip_formula_guard), ["=1", "'tis"]);
    }
}
