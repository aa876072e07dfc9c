//! Reads and writes files other than species' through the public layers, with no species data present.

#![cfg(test)]

use std::collections::BTreeMap;

use dexsmith_species::{
    SequentialRunner, constant_lists,
    constants::{Constant, Constants, lists},
    decode::{
        DecodeContext, DecodeJson, Decoder, FieldCondition, FileDecoder, IgnoreUnknownKeys, Nullable, ObjectState,
        Spanned,
    },
    encode::{NarcWriter, TextBankWriter, write_u16_values},
    json_object,
    source::SourceReader,
};
use serde_json::json;

constant_lists! {
    TRAINER_CLASSES, TrainerClasses: "generated/trainer_classes.txt", "trainer class", 8 bits, count_sentinel "MAX_TRAINER_CLASSES";
}

#[derive(Clone, Copy)]
struct TrainerContext {
    max_level: u8,
    has_custom_moves: bool,
}

impl DecodeContext for TrainerContext {}

struct HasCustomMoves;

impl FieldCondition<TrainerContext> for HasCustomMoves {
    fn is_satisfied(&self, context: &TrainerContext) -> bool {
        context.has_custom_moves
    }
}

json_object! {
    /// A trainer.
    Trainer for TrainerContext {
        /// The name.
        name: String,
        /// The class.
        class: Constant<TrainerClasses>,
        /// The party.
        party: Vec<PartyMember>,
    }
}

json_object! {
    /// A trainer's Pokémon.
    PartyMember for TrainerContext, validated by check_level {
        /// The species.
        species: Constant<lists::Species>,
        /// The level.
        level: Spanned<u8>,
        /// The held item.
        item: Nullable<Constant<lists::Items>>,
        /// The moves.
        moves: Vec<Constant<lists::Moves>> = HasCustomMoves,
    }
}

impl PartyMember {
    fn check_level(&self, decoder: &mut Decoder<'_, TrainerContext>, _: &ObjectState) {
        if self.level.value > decoder.context.max_level {
            decoder.warn_of_game_limit(self.level.span, "level is too high", "lower it");
        }
    }
}

json_object! {
    /// A map's encounters.
    EncounterTable for IgnoreUnknownKeys {
        /// The encounter rate.
        land_rate: u8,
        /// The slots.
        land_encounters: [EncounterSlot; 3],
    }
}

json_object! {
    /// A wild Pokémon.
    EncounterSlot for IgnoreUnknownKeys {
        /// The level.
        level: u8,
        /// The species.
        species: Constant<lists::Species>,
    }
}

const TRAINER_JSON: &str = r#"{"name": "Alder", "class": "TRAINER_CLASS_HIKER", "party": [
{"species": "SPECIES_OAKHORN", "level": 30, "item": "ITEM_ACORN", "moves": ["MOVE_DOZE"]},
{"level": 12, "species": "SPECIES_MOSSLING", "item": null, "moves": []}]}"#;

fn create_files(path: &str, text: &str) -> BTreeMap<String, String> {
    let files = [
        ("generated/species.txt", "SPECIES_NONE\nSPECIES_MOSSLING\nSPECIES_OAKHORN"),
        ("generated/items.txt", "ITEM_NONE\nITEM_ACORN"),
        ("generated/moves.txt", "MOVE_NONE\nMOVE_DOZE = 7"),
        ("generated/trainer_classes.txt", "TRAINER_CLASS_LASS\nTRAINER_CLASS_HIKER\nMAX_TRAINER_CLASSES"),
        (path, text),
    ];
    files.into_iter().map(|(path, text)| (path.into(), text.into())).collect()
}

/// Returns the trainer and its diagnostics, one on each line.
fn decode_trainer(text: &str, has_custom_moves: bool) -> (Trainer, String) {
    let files = create_files("alder.json", text);
    let mut reader = SourceReader::new(&files);
    let mut constants = Constants::default();
    constants.load_lists(&[&TRAINER_CLASSES, &lists::SPECIES, &lists::ITEMS, &lists::MOVES], &mut reader);
    let decoder = FileDecoder::new(&constants, TrainerContext { max_level: 100, has_custom_moves });
    let trainer = decoder.decode_required_file("alder.json", &mut reader).value;
    (trainer, reader.diagnostics.iter().map(ToString::to_string).collect())
}

#[test]
fn decodes_trainer_with_own_list_and_context() {
    let (trainer, messages) = decode_trainer(TRAINER_JSON, true);
    assert_eq!((trainer.name.as_str(), trainer.class.value, messages.as_str()), ("Alder", 1, ""));
    let party = trainer
        .party
        .iter()
        .map(|member| (member.species.value, member.level.value, member.item.0.map(|item| item.value)));
    assert_eq!(party.collect::<Vec<_>>(), [(2, 30, Some(1)), (1, 12, None)]);
    assert_eq!(trainer.party[0].moves[0].value, 7);

    let (trainer, messages) = decode_trainer(&TRAINER_JSON.replace("MOVE_DOZE", "MOVE_UNKNOWN"), false);
    assert_eq!((trainer.party[0].moves.len(), messages.as_str()), (0, ""));
}

#[test]
fn reports_every_error_in_trainer() {
    let text = TRAINER_JSON.replace("HIKER", "HIKRE").replace("30", "101").replace("\"item\": null", "\"itme\": null");
    assert_eq!(
        decode_trainer(&text, true).1.lines().collect::<Vec<_>>(),
        [
            "alder.json:1:28: error[unknown-constant]: unknown trainer class `TRAINER_CLASS_HIKRE` (did you mean TRAINER_CLASS_HIKER?)",
            "alder.json:2:41: warning[game-limit]: level is too high (lower it)",
            "alder.json:3:47: error[misspelt-key]: unknown key `itme` (did you mean item?)",
        ]
    );
}

#[test]
fn builds_trainer_schema() {
    assert_eq!(PartyMember::build_schema(None)["required"], json!(["species", "level", "item"]));
}

#[test]
fn decodes_encounters_with_only_the_species_list() {
    let slots = [(2, "MOSSLING"), (3, "MOSSLING"), (9, "OAKHORN")]
        .map(|(level, name)| json!({"level": level, "species": format!("SPECIES_{name}")}));
    let files =
        create_files("route.json", &json!({"land_rate": 30, "land_encounters": slots, "surf_rate": 0}).to_string());
    let mut reader = SourceReader::new(&files);
    let mut constants = Constants::default();
    constants.load_lists(&[&lists::SPECIES], &mut reader);
    let decoder = FileDecoder::new(&constants, IgnoreUnknownKeys);
    let tables: Vec<EncounterTable> = reader.read_items(&["route.json"], &SequentialRunner, |path, reader| {
        decoder.decode_required_file(path, reader).value
    });
    assert_eq!(reader.diagnostics, []);
    assert_eq!(reader.input_paths, ["generated/species.txt", "route.json"]);
    assert_eq!(tables[0].land_encounters[2].species.get_name(&constants), "SPECIES_OAKHORN");

    let archive = NarcWriter::encode_items(&tables, |table, output| {
        output.push(table.land_rate);
        write_u16_values(
            output,
            table.land_encounters.iter().map(|slot| u16::from(slot.level) << 8 | slot.species.value),
        );
    });
    assert!(archive.starts_with(b"NARC") && archive.ends_with(&[30, 1, 2, 1, 3, 2, 9, 0xff]));
}

#[test]
fn encodes_text_bank_as_valid_json() {
    let parse_bank = |bank: TextBankWriter| serde_json::from_slice::<serde_json::Value>(&bank.into_bytes()).unwrap();
    let mut bank = TextBankWriter::new("trainer", 7, 1);
    assert_eq!(parse_bank(bank.clone()), json!({"key": 7, "messages": []}));
    bank.add_message("alder", |message| message.append_lines("\"Hi\"\nthere"));
    assert_eq!(parse_bank(bank)["messages"], json!([{"id": "trainer_alder", "en_US": "\"Hi\"\\nthere"}]));
}
