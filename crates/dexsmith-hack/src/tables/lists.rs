//! The tables that have a row for each element of a species' list.

use dexsmith_diagnostic::quote_text;
use dexsmith_species::{
    Checkout,
    constants::{ConstantList, lists},
    data::ParameterKind,
};
use serde_json::{Value, json};

use super::cell::{CellParser, CellType, format_cell};

const MAX_STORED_LEVEL: i64 = 127;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ListTable {
    LevelUpMoves,
    Machines,
    TutorMoves,
    EggMoves,
    Evolutions,
}

/// An index into [`ListTable::get_column_names`], and the reason that its cell is invalid.
pub(super) type CellError = (usize, String);

impl ListTable {
    pub const ALL: [Self; 5] = [Self::LevelUpMoves, Self::Machines, Self::TutorMoves, Self::EggMoves, Self::Evolutions];

    pub fn get_file_name(self) -> &'static str {
        ["level_up_moves.csv", "machines.csv", "tutor_moves.csv", "egg_moves.csv", "evolutions.csv"][self as usize]
    }

    pub fn get_pointer(self) -> &'static str {
        ["/learnset/by_level", "/learnset/by_tm", "/learnset/by_tutor", "/learnset/egg_moves", "/evolutions"]
            [self as usize]
    }

    /// Returns the columns that follow `species`.
    pub fn get_column_names(self) -> &'static [&'static str] {
        match self {
            Self::LevelUpMoves => &["level", "move"],
            Self::Machines => &["machine"],
            Self::TutorMoves => &["tutor_move"],
            Self::EggMoves => &["egg_move"],
            Self::Evolutions => &["method", "parameter", "target"],
        }
    }

    pub fn get_max_length(self, checkout: &Checkout) -> usize {
        match self {
            Self::LevelUpMoves => checkout.get_max_level_up_move_count(),
            Self::Evolutions => checkout.get_max_evolution_count(),
            _ => usize::MAX,
        }
    }

    pub fn format_cells(self, element: &Value) -> Vec<String> {
        match element.as_array().map(Vec::as_slice) {
            Some([method, target]) if self == Self::Evolutions => {
                [method, &Value::Null, target].map(format_cell).into()
            }
            Some(values) => values.iter().map(format_cell).collect(),
            None => vec![format_cell(element)],
        }
    }

    /// `cells` has an element for each of [`Self::get_column_names`].
    pub fn parse_cells(
        self,
        cells: &[&str],
        parser: &CellParser,
        machine_names: &[String],
        checkout: &Checkout,
    ) -> Result<Value, CellError> {
        let parse_cell =
            |index: usize, cell_type| parser.parse_cell(cells[index], &cell_type).map_err(|reason| (index, reason));
        let parse_constant =
            |index, list: &ConstantList| parse_cell(index, CellType::Constant(list.schema_name.into()));
        match self {
            Self::LevelUpMoves => {
                Ok(json!([parse_cell(0, CellType::Integer(0..=MAX_STORED_LEVEL))?, parse_constant(1, &lists::MOVES)?]))
            }
            Self::TutorMoves | Self::EggMoves => parse_constant(0, &lists::MOVES),
            Self::Machines => match normalize_machine_name(cells[0]) {
                Some(name) if machine_names.contains(&name) => Ok(name.into()),
                _ => Err((0, format!("unknown machine {}", quote_text(cells[0])))),
            },
            Self::Evolutions => {
                let method = parse_constant(0, &lists::EVOLUTION_METHODS)?;
                let target = parse_constant(2, &lists::SPECIES)?;
                let kind = ParameterKind::from_method_name(&format_cell(&method)).unwrap_or(ParameterKind::Any);
                let parameter = match (kind, kind.get_list()) {
                    (_, Some(list)) => parse_constant(1, list)?,
                    (ParameterKind::None | ParameterKind::Any, _) if cells[1].is_empty() => {
                        return Ok(json!([method, target]));
                    }
                    (ParameterKind::None, _) => {
                        return Err((1, format!("{} takes no parameter", format_cell(&method))));
                    }
                    (ParameterKind::Any, _) if checkout.get_constants().find_defining_list(cells[1]).is_some() => {
                        cells[1].into()
                    }
                    _ => parse_cell(1, CellType::Integer(0..=u16::MAX.into()))?,
                };
                Ok(json!([method, parameter, target]))
            }
        }
    }
}

/// Converts a name such as `tm 6` to `TM06`.
pub(crate) fn normalize_machine_name(text: &str) -> Option<String> {
    let (prefix, digits) = text.split_at_checked(2)?;
    Some(format!("{}{:02}", prefix.to_ascii_uppercase(), digits.trim().parse::<u16>().ok()?))
}

/// Returns `new_elements` in the order of `old_elements`, because a spreadsheet's rows can be sorted by any column.
/// An element that is not in the old list takes the index of a removed one, or is appended.
pub(super) fn merge_elements(old_elements: &[Value], new_elements: Vec<Value>) -> Vec<Value> {
    let normalize_element = |element: &Value| {
        element.as_str().and_then(normalize_machine_name).map_or_else(|| element.clone(), Value::from)
    };
    let mut unmatched_elements = new_elements;
    let mut slots = Vec::new();
    for old_element in old_elements {
        let normalized_element = normalize_element(old_element);
        let index = unmatched_elements.iter().position(|element| *element == normalized_element);
        slots.push(index.map(|index| {
            unmatched_elements.remove(index);
            old_element.clone()
        }));
    }
    let mut unmatched_elements = unmatched_elements.into_iter();
    let mut elements: Vec<_> =
        slots.into_iter().filter_map(|slot| slot.or_else(|| unmatched_elements.next())).collect();
    elements.extend(unmatched_elements);
    // Only a level-up move starts with a number. Retail has an unsorted list, which an unrelated edit must not sort.
    let get_level = |element: &Value| element[0].as_u64();
    let count_descents =
        |list: &[Value]| list.windows(2).filter(|pair| get_level(&pair[0]) > get_level(&pair[1])).count();
    if count_descents(&elements) > count_descents(old_elements) {
        elements.sort_by_key(get_level);
    }
    elements
}
