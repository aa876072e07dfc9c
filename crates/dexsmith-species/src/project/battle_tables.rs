//! The data tables in the battle engine's C source: the type chart, and the lists of sound and punching moves.

use dexsmith_diagnostic::{Diagnostic, quote_text};

use crate::{
    codes,
    constants::{ConstantList, Constants, lists},
    source::{CSource, SourceReader},
};

/// The C file that defines the tables.
pub const BATTLE_SOURCE_PATH: &str = "src/battle/battle_lib.c";
const BATTLE_HEADER_PATH: &str = "include/constants/battle.h";

/// The attacking type of the row after which Foresight and Scrappy stop reading the type chart.
const FORESIGHT_SENTINEL: i64 = 0xFE;
/// The attacking type of the row that ends the type chart.
const END_SENTINEL: i64 = 0xFF;

/// Used when the checkout has no `include/constants/battle.h`.
const RETAIL_MULTIPLIERS: [(&str, i64); 3] =
    [("TYPE_MULTI_IMMUNE", 0), ("TYPE_MULTI_NOT_VERY_EFF", 5), ("TYPE_MULTI_SUPER_EFF", 20)];

/// The tables of [`BATTLE_SOURCE_PATH`]. A field is `None` if the file does not define its table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BattleTables {
    /// The rows of `sTypeMatchupMultipliers`.
    pub type_chart: Option<Vec<TypeMatchup>>,
    /// The move numbers in `sSoundMoves`.
    pub sound_moves: Option<Vec<u16>>,
    /// The move numbers in `sPunchingMoves`.
    pub punching_moves: Option<Vec<u16>>,
}

/// A row of the type chart. The game applies every row that matches, so repeated rows multiply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeMatchup {
    /// The number of the move's type.
    pub attacking_type: u16,
    /// The number of the target's type.
    pub defending_type: u16,
    /// The damage multiplier in tenths.
    pub multiplier_tenths: u8,
    /// Whether Foresight and Scrappy disable the row.
    pub is_disabled_by_foresight: bool,
}

/// Returns `None` if the checkout has no [`BATTLE_SOURCE_PATH`].
pub(super) fn read_battle_tables(constants: &Constants, reader: &mut SourceReader<'_>) -> Option<BattleTables> {
    let source = reader.read_c_source(BATTLE_SOURCE_PATH)?;
    let header =
        reader.read_c_source(BATTLE_HEADER_PATH).unwrap_or_else(|| CSource::new(BATTLE_HEADER_PATH, String::new()));
    let parser = TableParser { constants, source: &source, header: &header };
    let mut report_error = |error| reader.add_diagnostic(source.path, &source.text, error);
    Some(BattleTables {
        type_chart: parser.parse_type_chart().map_err(&mut report_error).unwrap_or_default(),
        sound_moves: parser.parse_move_list("sSoundMoves").map_err(&mut report_error).unwrap_or_default(),
        punching_moves: parser.parse_move_list("sPunchingMoves").map_err(&mut report_error).unwrap_or_default(),
    })
}

struct TableParser<'a> {
    constants: &'a Constants,
    source: &'a CSource,
    header: &'a CSource,
}

impl TableParser<'_> {
    fn parse_type_chart(&self) -> Result<Option<Vec<TypeMatchup>>, Diagnostic> {
        let Some(rows) = self.find_array_elements("sTypeMatchupMultipliers")? else { return Ok(None) };
        let mut matchups = Vec::new();
        let mut is_disabled_by_foresight = false;
        for row in rows {
            let cells = row.strip_circumfix('{', '}').map(split_elements).unwrap_or_default();
            let [attacking_cell, defending_cell, multiplier_cell] = cells[..] else {
                let error = self.create_error(row, "is not a row of the type chart");
                return Err(error.with_hint("write each row as { ATTACKING_TYPE, DEFENDING_TYPE, MULTIPLIER }"));
            };
            let attacking_type = self.evaluate_cell::<u16>(attacking_cell, &lists::TYPES)?;
            match i64::from(attacking_type) {
                END_SENTINEL => break,
                FORESIGHT_SENTINEL => is_disabled_by_foresight = true,
                _ => matchups.push(TypeMatchup {
                    attacking_type,
                    defending_type: self.evaluate_cell(defending_cell, &lists::TYPES)?,
                    multiplier_tenths: self.evaluate_cell(multiplier_cell, &lists::TYPES)?,
                    is_disabled_by_foresight,
                }),
            }
        }
        Ok(Some(matchups))
    }

    fn parse_move_list(&self, array_name: &str) -> Result<Option<Vec<u16>>, Diagnostic> {
        let Some(elements) = self.find_array_elements(array_name)? else { return Ok(None) };
        elements.into_iter().map(|element| self.evaluate_cell(element, &lists::MOVES).map(Some)).collect()
    }

    /// Returns the elements in the initializer of the array `array_name`.
    fn find_array_elements(&self, array_name: &str) -> Result<Option<Vec<&str>>, Diagnostic> {
        let code = self.source.code.as_str();
        let initializer = memchr::memmem::find_iter(code.as_bytes(), array_name).find_map(|offset| {
            let mut rest = code[offset + array_name.len()..].trim_start();
            while let Some(dimension) = rest.strip_prefix('[') {
                rest = dimension.split_once(']')?.1.trim_start();
            }
            rest.strip_prefix('=')?.trim_start().strip_prefix('{')
        });
        let Some(initializer) = initializer else { return Ok(None) };
        let statement = initializer.split_once(';').map_or(initializer, |(statement, _)| statement);
        if let Some(directive) = statement.lines().map(str::trim).find(|line| line.starts_with('#')) {
            let error = self.create_error(directive, &format!("inside {array_name} is not evaluated"));
            return Err(error.with_hint("remove the preprocessor directives, and keep the rows that apply"));
        }
        let body = statement.trim_end().strip_suffix('}').unwrap_or(statement);
        Ok(Some(split_elements(body)))
    }

    /// Evaluates an expression over the constants of `list` and the macros of the two C files.
    fn evaluate_cell<T: TryFrom<i64>>(&self, cell: &str, list: &ConstantList) -> Result<T, Diagnostic> {
        let constants = self.constants;
        let find_constant = |name: &str| {
            let retail_multiplier = RETAIL_MULTIPLIERS.iter().find(|(macro_name, _)| *macro_name == name);
            let list_value = constants.find_value(list, name);
            list_value.or(retail_multiplier.map(|&(_, value)| value))
        };
        let value =
            self.source.evaluate_expression(cell, &|name| self.header.evaluate_expression(name, &find_constant));
        match value {
            Some(value) => {
                T::try_from(value).map_err(|_| self.create_error(cell, &format!("is {value}, which is out of range")))
            }
            None => {
                let default_hint =
                    || format!("use a constant from {}, or a macro from {BATTLE_HEADER_PATH}", list.path);
                let hint = constants.suggest_names(list, cell).unwrap_or_else(default_hint);
                Err(self.create_error(cell, "cannot be evaluated").with_hint(hint))
            }
        }
    }

    fn create_error(&self, code_part: &str, reason: &str) -> Diagnostic {
        let span = self.source.get_span(code_part);
        Diagnostic::error(codes::BAD_CONSTANT_LIST, span, format!("{} {reason}", quote_text(code_part)))
    }
}

/// Splits the body of an initializer at the commas that are outside braces.
fn split_elements(body: &str) -> Vec<&str> {
    let mut depth = 0;
    let elements = body.split(|character| {
        match character {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    });
    elements.map(str::trim).filter(|element| !element.is_empty()).collect()
}
