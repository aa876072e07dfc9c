//! The battle-related fields of an item's file.

use std::cell::LazyCell;

use crate::{
    constants::{Constant, Constants, lists},
    decode::{FileDecoder, IgnoreUnknownKeys},
    json_object,
    source::SourceReader,
    species::checkout::Checkout,
};

/// Checkouts with no `res/items/data` list the machines' moves in this file.
const MACHINE_TABLE_PATH: &str = "src/item.c";

/// A TM or an HM.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Machine {
    /// Its name, such as `TM01`.
    pub name: String,
    /// The number of its move, if the checkout specifies one.
    pub move_number: Option<u16>,
}

json_object! {
    /// A machine's item file.
    MachineItem for IgnoreUnknownKeys {
        /// The move that it teaches.
        taught_move as "teachesMove": Constant<lists::Moves>,
    }
}

json_object! {
    /// Any item's file.
    HoldableItem for IgnoreUnknownKeys {
        /// Its effect when held, such as HOLD_EFFECT_NONE.
        hold_effect as "holdEffect": Option<String>,
    }
}

fn build_item_path(item_name: &str) -> String {
    format!("res/items/data/{}.json", item_name.to_ascii_lowercase())
}

/// Returns the `holdEffect` of the item `item_constant`, or `None` if it has no file or no such field.
pub fn read_hold_effect(item_constant: &str, constants: &Constants, reader: &mut SourceReader<'_>) -> Option<String> {
    let path = build_item_path(item_constant.strip_prefix("ITEM_")?);
    FileDecoder::new(constants, IgnoreUnknownKeys)
        .decode_optional_file::<HoldableItem>(&path, reader)?
        .value
        .hold_effect
}

pub(super) fn read_machines(checkout: &Checkout, reader: &mut SourceReader<'_>) -> Vec<Machine> {
    let decoder = FileDecoder::new(&checkout.constants, IgnoreUnknownKeys);
    let mut table_reader = reader.create_child();
    let table_code = LazyCell::new(|| {
        let source = table_reader.read_c_source(MACHINE_TABLE_PATH);
        source.map(|source| source.code.replace(char::is_whitespace, "")).unwrap_or_default()
    });
    let mut machines = Vec::new();
    for name in checkout.limits.list_machine_names() {
        let move_number = match decoder.decode_optional_file::<MachineItem>(&build_item_path(&name), reader) {
            Some(decoded) => Some(decoded.value.taught_move.value),
            None => find_move_in_table(&table_code, &name, &checkout.constants),
        };
        machines.push(Machine { name, move_number });
    }
    drop(table_code);
    reader.merge_child(table_reader);
    machines
}

/// Finds `[TMHM_ID(TM01)]=MOVE_NAME` in `table_code`, which has no whitespace.
fn find_move_in_table(table_code: &str, machine_name: &str, constants: &Constants) -> Option<u16> {
    let (_, following_code) = table_code.split_once(&format!("[TMHM_ID({machine_name})]="))?;
    let move_constant = following_code.split([',', '}']).next()?;
    constants.list_values(&lists::MOVES).find(|&(name, _)| name == move_constant).map(|(_, number)| number)
}
