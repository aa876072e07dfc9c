//! Describes an evolution for players.

use dexsmith_species::{constants::lists, data::Evolution};

use crate::{hack::Hack, names::to_title_case};

/// Each retail method without `EVO_`, and its description. `{}` is replaced with the parameter.
const METHOD_TEMPLATES: [(&str, &str); 26] = [
    ("LEVEL_HAPPINESS", "with high friendship"),
    ("LEVEL_HAPPINESS_DAY", "with high friendship, by day"),
    ("LEVEL_HAPPINESS_NIGHT", "with high friendship, at night"),
    ("LEVEL", "at level {}"),
    ("TRADE", "by trade"),
    ("TRADE_WITH_HELD_ITEM", "by trade, holding {}"),
    ("USE_ITEM", "with {}"),
    ("USE_ITEM_MALE", "with {}, if male"),
    ("USE_ITEM_FEMALE", "with {}, if female"),
    ("LEVEL_ATK_GT_DEF", "at level {}, with Attack above Defense"),
    ("LEVEL_ATK_EQ_DEF", "at level {}, with Attack equal to Defense"),
    ("LEVEL_ATK_LT_DEF", "at level {}, with Attack below Defense"),
    ("LEVEL_PID_LOW", "at level {}, with a low personality value"),
    ("LEVEL_PID_HIGH", "at level {}, with a high personality value"),
    ("LEVEL_NINJASK", "at level {}, leaving a shell"),
    ("LEVEL_SHEDINJA", "at level {}, as the shell that is left"),
    ("LEVEL_BEAUTY", "with a beauty of {}"),
    ("LEVEL_WITH_HELD_ITEM_DAY", "holding {}, by day"),
    ("LEVEL_WITH_HELD_ITEM_NIGHT", "holding {}, at night"),
    ("LEVEL_KNOW_MOVE", "knowing {}"),
    ("LEVEL_SPECIES_IN_PARTY", "with {} in the party"),
    ("LEVEL_MALE", "at level {}, if male"),
    ("LEVEL_FEMALE", "at level {}, if female"),
    ("LEVEL_MAGNETIC_FIELD", "in a magnetic field"),
    ("LEVEL_MOSS_ROCK", "near the Moss Rock"),
    ("LEVEL_ICE_ROCK", "near the Ice Rock"),
];

pub(crate) fn describe_evolution(hack: &Hack, evolution: &Evolution) -> String {
    let method_name = evolution.method.get_name(hack.get_constants());
    let parameter = describe_parameter(hack, evolution).unwrap_or_else(|| "nothing".into());
    if let Some((_, template)) =
        METHOD_TEMPLATES.iter().find(|(name, _)| method_name.strip_prefix("EVO_") == Some(name))
    {
        return template.replace("{}", &parameter);
    }
    let method = to_title_case(method_name, "EVO_").to_lowercase();
    let has_parameter = evolution.parameter_list.is_some() || evolution.parameter != 0;
    if has_parameter { format!("by {method}: {parameter}") } else { format!("by {method}") }
}

fn describe_parameter(hack: &Hack, evolution: &Evolution) -> Option<String> {
    let number = evolution.parameter;
    match evolution.parameter_list {
        None => Some(number.to_string()),
        Some(list) if *list == lists::ITEMS => hack.describe_item(number),
        Some(list) if *list == lists::MOVES => hack.moves.find_name(number).map(String::from),
        Some(list) if *list == lists::SPECIES => Some(hack.describe_species(number).into()),
        Some(list) => hack
            .get_constants()
            .list_values(list)
            .find(|&(_, value)| value == number)
            .map(|(name, _)| to_title_case(name, "")),
    }
}
