//! Recognizes input that is not team text, so that it gets one error that names the cause.

use dexsmith_dex::{Dex, ItemId, MoveId, SpeciesId};
use dexsmith_diagnostic::{Diagnostic, Span};

use crate::{
    codes,
    parse::line_format::has_species_suffix,
    text::{to_keyword_id, trim_spaces},
};

/// The number of bytes at the start of an input that detection examines.
const MAX_SAMPLE_BYTES: usize = 4096;
const CELL_SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsupportedInput {
    Gzip,
    Zip,
    Pdf,
    Image,
    RichText,
    Table,
    Link,
    ReplayWithoutSheets,
    OtherLanguage,
}

impl UnsupportedInput {
    /// Recognizes a file type by the signature at the start of `bytes`.
    #[inline]
    pub fn from_signature(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            [b'P', b'K', 3, 4, ..] => Some(Self::Zip),
            [b'%', b'P', b'D', b'F', b'-', ..] => Some(Self::Pdf),
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => Some(Self::Image),
            [b'{', b'\\', b'r', b't', b'f', ..] => Some(Self::RichText),
            _ => None,
        }
    }

    /// Recognizes a replay's narration, or a table with no header row, in `text` that has no usable set.
    #[cold]
    pub fn from_text(text: &str, dex: &Dex) -> Option<Self> {
        let sample = &text[..text.floor_char_boundary(MAX_SAMPLE_BYTES)];
        if sample.contains("Battle started between ") || (sample.contains("Go! ") && sample.contains(" sent out ")) {
            return Some(Self::ReplayWithoutSheets);
        }
        sample.lines().any(|line| is_set_row(line, dex)).then_some(Self::Table)
    }

    #[cold]
    pub fn to_diagnostic(self, span: Span) -> Diagnostic {
        const SAVE_AS_TEXT: &str = "copy its text into a plain text file";
        let (description, hint) = match self {
            Self::Gzip => ("a gzip archive", "decompress it first"),
            Self::Zip => ("a ZIP archive, or a Word or Excel document", SAVE_AS_TEXT),
            Self::Pdf => ("a PDF document", SAVE_AS_TEXT),
            Self::Image => ("an image", "only text can be read"),
            Self::RichText => ("an RTF (rich text) document", "save it again as plain text"),
            Self::Table => (
                "a CSV or TSV table",
                "the commands for many teams read a table that has a whole team in one cell of each row",
            ),
            Self::Link => ("a link, which is not downloaded", "open the link, and save the page or its text"),
            Self::ReplayWithoutSheets => ("a battle replay with no open team sheets", "`import-replay` reads replays"),
            Self::OtherLanguage => {
                ("a team in a language other than English", "`dexsmith update-data` gets the names in eight languages")
            }
        };
        Diagnostic::error(codes::UNSUPPORTED_INPUT, span, format!("the input is {description}")).with_hint(hint)
    }
}

/// Returns the error for a file whose signature shows that it is not plain text, such as a gzip archive.
pub fn check_file_signature(bytes: &[u8]) -> Option<Diagnostic> {
    UnsupportedInput::from_signature(bytes).map(|kind| kind.to_diagnostic(Span::default()))
}

/// Returns `true` if `bytes` starts like a spreadsheet's export.
#[inline]
pub fn is_table(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(MAX_SAMPLE_BYTES)];
    // A table has a cell separator or a quotation mark before the first character of team syntax.
    let prefix = &sample[..memchr::memchr3(b'|', b'@', b'{', sample).unwrap_or(sample.len())];
    prefix.iter().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"'))
        && has_table_rows(&String::from_utf8_lossy(sample))
}

#[cold]
fn has_table_rows(text: &str) -> bool {
    // A title may precede the header row.
    const MAX_HEADER_INDEX: usize = 2;
    let is_empty_row = |line: &&str| trim_spaces(line.trim_matches(CELL_SEPARATORS)).is_empty();
    let lines: Vec<_> = text.split(['\n', '\r']).filter(|line| !is_empty_row(line)).map(trim_spaces).collect();
    // A row can start with a player's name, such as `[Clan] Alder`, that resembles JSON or markup.
    if let [header, row, ..] = lines[..]
        && header.starts_with(char::is_alphabetic)
        && CELL_SEPARATORS.iter().any(|separator| row.contains(&format!("{separator}\"")))
        && !header.contains(['{', '['])
        && has_open_quote(row)
        && is_header_of_row(header, row)
    {
        return true;
    }
    if lines
        .iter()
        .take(MAX_HEADER_INDEX + 1)
        .any(|line| line.starts_with(['[', '{', '<']) || line.ends_with(['[', '{']))
    {
        return false;
    }
    let has_adjacent_quoted_cells = lines.array_windows().any(|[line, next_line]| {
        line.ends_with('"') && next_line.starts_with('"') && has_open_quote(line) && has_open_quote(next_line)
    });
    has_adjacent_quoted_cells
        || lines.iter().take(MAX_HEADER_INDEX + 1).any(|line| starts_multiline_cell(line))
        || lines.array_windows().take(MAX_HEADER_INDEX + 1).any(|[header, row]| is_header_of_row(header, row))
}

/// Returns `true` if one cell of `line` is a species, and at least two others are items or moves.
fn is_set_row(line: &str, dex: &Dex) -> bool {
    let mut cells = line.split(CELL_SEPARATORS);
    let is_item_or_move = |cell: &&str| dex.find_id::<ItemId>(cell).is_some() || dex.find_id::<MoveId>(cell).is_some();
    cells.any(|cell| dex.find_id::<SpeciesId>(cell).is_some()) && cells.filter(is_item_or_move).count() >= 2
}

fn has_open_quote(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

fn starts_multiline_cell(line: &str) -> bool {
    let has_quoted_cell = line.rsplit_once('"').is_some_and(|(prefix, _)| prefix.ends_with(CELL_SEPARATORS));
    has_quoted_cell && has_open_quote(line) && !line.contains('|') && !has_species_suffix(line)
}

fn is_header_of_row(header: &str, row: &str) -> bool {
    let Some(separator) = header.chars().find(|character| CELL_SEPARATORS.contains(character)) else { return false };
    let column_ids: Vec<_> = header.split(separator).map(to_keyword_id).collect();
    let has_species_column = column_ids.iter().any(|id| matches!(id.as_str(), "species" | "pokemon"));
    let has_team_column = column_ids.iter().any(|id| id.contains("team") || id.contains("paste"));
    let first_cell_length = row.find(separator).unwrap_or(usize::MAX);
    let has_cells = (row.starts_with('"') && row.contains(separator))
        || first_cell_length < row.find(['|', '@', ':']).unwrap_or(row.len())
        || (row.starts_with(|character: char| character.is_ascii_digit()) && row.contains(separator));
    let has_team_cell = row.contains(['"', '|', '@']) || row.contains("://");
    !header.contains(['|', '@']) && has_cells && (has_species_column || (has_team_column && has_team_cell))
}

/// Returns `true` if `line` contains a web address.
pub fn contains_link(line: &str) -> bool {
    line.contains("://") || line.contains("pokepast.es/") || line.contains("www.")
}
