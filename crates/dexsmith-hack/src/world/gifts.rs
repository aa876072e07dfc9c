//! Finds the species that scripts, C tables and in-game trades provide.

use dexsmith_species::{
    TaskRunner,
    constants::{Constant, Constants, lists},
    decode::{FileDecoder, IgnoreUnknownKeys},
    json_object,
    source::SourceReader,
};

use super::encounters::{MAP_DIRECTORY, format_location_name};

const SCRIPT_DIRECTORY: &str = "res/field/scripts";
const TRADE_DIRECTORY: &str = "res/npc_trades";

/// Each source's description, its C file, the text before each species there, and retail's species.
const C_SOURCES: [(&str, &str, &str, &str); 3] = [
    ("Starter", "src/choose_starter/choose_starter_app.c", "#define STARTER_OPTION", "TURTWIG CHIMCHAR PIPLUP"),
    ("Roaming", "src/roaming_pokemon.c", "species = ", "MESPRIT CRESSELIA MOLTRES ZAPDOS ARTICUNO"),
    ("Fossil", "src/scrcmd_fossil.c", "ITEM_", "AERODACTYL OMANYTE KABUTO LILEEP ANORITH SHIELDON CRANIDOS"),
];
/// Used for a checkout with no scripts.
const RETAIL_SCRIPTED_SPECIES: &str = "UXIE AZELF REGIROCK REGICE REGISTEEL REGIGIGAS HEATRAN GIRATINA DIALGA PALKIA \
    PORYGON EEVEE TOGEPI RIOLU ROTOM SPIRITOMB DRIFLOON SHAYMIN DARKRAI ARCEUS";

json_object! {
    /// An in-game trade.
    Trade for IgnoreUnknownKeys {
        /// The species that the player receives.
        species: Constant<lists::Species>,
        /// The species that the player gives.
        requested_species as "requestedSpecies": Constant<lists::Species>,
    }
}

/// A way to obtain a species other than a wild encounter.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gift {
    pub species_number: u16,
    pub description: String,
    /// The species that a trade requires.
    pub requested_number: Option<u16>,
}

pub(super) fn read_gifts(
    constants: &Constants,
    reader: &mut SourceReader<'_>,
    executor: &impl TaskRunner,
) -> Vec<Gift> {
    let mut scripts = Vec::new();
    for name in reader.list_directory(SCRIPT_DIRECTORY) {
        if let Some(map_name) = name.strip_circumfix("scripts_", ".s") {
            scripts.push((map_name.to_owned(), format!("{SCRIPT_DIRECTORY}/{name}")));
        }
    }
    for name in reader.list_directory(MAP_DIRECTORY).into_iter().filter(|name| !name.contains('.')) {
        scripts.push((name.clone(), format!("{MAP_DIRECTORY}/{name}/scripts.s")));
    }
    let script_gifts = reader.read_items(&scripts, executor, |(map_name, path), reader| {
        reader.process_file(path, |text, _| parse_script(text, map_name, constants)).unwrap_or_default()
    });
    let mut gifts = script_gifts.concat();
    let list_retail_gifts = |symbols: &str, description: &str| -> Vec<_> {
        symbols
            .split(' ')
            .filter_map(|symbol| create_gift(&format!("SPECIES_{symbol}"), description, constants))
            .collect()
    };
    if scripts.is_empty() {
        gifts.extend(list_retail_gifts(RETAIL_SCRIPTED_SPECIES, "Gift or fixed encounter"));
    }
    for (description, path, marker, retail_symbols) in C_SOURCES {
        let text = reader.read_optional_text(path).unwrap_or_default();
        let code_lines = text.lines().filter_map(|line| Some(strip_comment(line).split_once(marker)?.1));
        let source_gifts: Vec<_> = code_lines.flat_map(|code| find_gifts(code, description, constants)).collect();
        gifts.extend(if source_gifts.is_empty() {
            list_retail_gifts(retail_symbols, description)
        } else {
            source_gifts
        });
    }
    let decoder = FileDecoder::new(constants, IgnoreUnknownKeys);
    for name in reader.list_directory(TRADE_DIRECTORY).iter().filter(|name| name.ends_with(".json")) {
        let trade: Trade = decoder.decode_required_file(&format!("{TRADE_DIRECTORY}/{name}"), reader).value;
        let requested_number = Some(trade.requested_species.value);
        gifts.push(Gift { species_number: trade.species.value, description: "In-game trade".into(), requested_number });
    }
    gifts.sort();
    gifts.dedup();
    gifts
}

fn strip_comment(line: &str) -> &str {
    line.split_once("//").map_or(line, |(code, _)| code).trim()
}

fn parse_script(text: &str, map_name: &str, constants: &Constants) -> Vec<Gift> {
    let gives_variable = ["GivePokemon VAR_", "GiveEgg VAR_", "Battle VAR_"].iter().any(|code| text.contains(code));
    let mut gifts = Vec::new();
    for line in text.lines().filter(|line| line.contains("SPECIES_")).map(strip_comment) {
        let kind = match line.split_whitespace().next().unwrap_or_default() {
            command if command.starts_with("Give") => "Gift",
            command if command.starts_with("SetVar") && gives_variable => "Gift or fixed encounter",
            command if command.starts_with("Start") => "Fixed encounter",
            _ => continue,
        };
        gifts.extend(find_gifts(line, &format!("{kind}: {}", format_location_name(map_name)), constants));
    }
    gifts
}

fn find_gifts(code: &str, description: &str, constants: &Constants) -> Vec<Gift> {
    let words = code.split(|character: char| !character.is_ascii_alphanumeric() && character != '_');
    words.filter_map(|word| create_gift(word, description, constants)).collect()
}

fn create_gift(constant: &str, description: &str, constants: &Constants) -> Option<Gift> {
    let species_number = constants.find_value(&lists::SPECIES, constant)?.try_into().ok()?;
    (species_number != 0).then(|| Gift { species_number, description: description.into(), requested_number: None })
}
