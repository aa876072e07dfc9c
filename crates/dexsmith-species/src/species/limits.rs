//! The array sizes and other limits that the game is compiled with.

use dexsmith_diagnostic::Diagnostic;

use crate::{
    codes,
    constants::{Constants, lists},
    source::{CSource, SourceReader},
};

/// Bounds memory use, because a limit can size a buffer for every species.
const MAX_LIMIT_VALUE: i64 = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub max_evolution_count: usize,
    pub max_level_up_move_count: usize,
    pub max_frame_count: usize,
    pub tm_count: usize,
    pub hm_count: usize,
    pub max_egg_move_count: usize,
    pub max_name_length: usize,
    pub max_level: usize,
}

impl Limits {
    /// Returns `None` after reporting every required macro that has no valid value.
    pub fn read_headers(constants: &Constants, reader: &mut SourceReader<'_>) -> Option<Self> {
        let species_limits = read_required_limits(
            "include/struct_defs/species.h",
            ["MAX_EVOLUTIONS", "MAX_LEARNSET_ENTRIES"],
            constants,
            reader,
        );
        let sprite_limits = read_required_limits(
            "include/struct_defs/sprite_animation_frame.h",
            ["MAX_ANIMATION_FRAMES"],
            constants,
            reader,
        );
        let item_limits = read_required_limits("include/constants/items.h", ["NUM_TMS", "NUM_HMS"], constants, reader);
        let [max_evolution_count, max_level_up_move_count] = species_limits?;
        let [max_frame_count] = sprite_limits?;
        let [tm_count, hm_count] = item_limits?;
        // The remaining limits do not affect the outputs, so they default to retail's.
        let mut read_optional_limit = |path, macro_name| {
            let header = CSource::new(path, reader.read_optional_text(path)?);
            evaluate_limit(&header, macro_name, constants).ok()
        };
        Some(Self {
            max_evolution_count,
            max_level_up_move_count,
            max_frame_count,
            tm_count,
            hm_count,
            max_egg_move_count: read_optional_limit("include/constants/daycare.h", "MAX_EGG_MOVES").unwrap_or(16),
            max_name_length: read_optional_limit("include/constants/string.h", "MON_NAME_LEN").unwrap_or(10),
            max_level: read_optional_limit("include/constants/pokemon.h", "MAX_POKEMON_LEVEL").unwrap_or(100),
        })
    }

    /// Lists the names of the TMs, then of the HMs.
    pub fn list_machine_names(&self) -> impl Iterator<Item = String> {
        let list_names = |prefix: &'static str, count| (1..=count).map(move |number| format!("{prefix}{number:02}"));
        list_names("TM", self.tm_count).chain(list_names("HM", self.hm_count))
    }
}

fn read_required_limits<const COUNT: usize>(
    path: &'static str,
    macro_names: [&str; COUNT],
    constants: &Constants,
    reader: &mut SourceReader<'_>,
) -> Option<[usize; COUNT]> {
    let header = CSource::new(path, reader.read_required_text(path)?);
    let mut values = Vec::new();
    for macro_name in macro_names {
        match evaluate_limit(&header, macro_name, constants) {
            Ok(value) => values.push(value),
            Err(error) => reader.add_diagnostic(path, &header.text, error),
        }
    }
    values.try_into().ok()
}

fn evaluate_limit(header: &CSource, macro_name: &str, constants: &Constants) -> Result<usize, Diagnostic> {
    let value = header.evaluate_expression(macro_name, &|name| constants.find_value(&lists::ITEMS, name));
    if let Some(value @ 0..=MAX_LIMIT_VALUE) = value {
        return Ok(value as usize);
    }
    let definition_span = header.list_macro_names().rfind(|&name| name == macro_name).map(|name| header.get_span(name));
    let create_error =
        |message: String| Diagnostic::error(codes::BAD_CONSTANT_LIST, definition_span.unwrap_or_default(), message);
    Err(match (definition_span, value) {
        (None, _) => create_error(format!("{macro_name} is not defined in this file"))
            .with_hint(format!("add a line such as #define {macro_name} 10")),
        (_, Some(value)) => create_error(format!("{macro_name} is {value}"))
            .with_hint(format!("it must be from 0 to {MAX_LIMIT_VALUE}")),
        (_, None) => create_error(format!("the value of {macro_name} cannot be evaluated"))
            .with_hint("define it once, using integers, items, this file's macros and arithmetic"),
    })
}
