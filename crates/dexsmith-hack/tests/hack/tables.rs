//! Species as tables.

use dexsmith_hack::{ImportFile, export_species_tables, import_species_tables};
use dexsmith_species::SequentialRunner;

use crate::fixture::{CheckoutFixture, MOSSLING_PATH};

fn import_table(fixture: &CheckoutFixture, text: &str) -> Result<(CheckoutFixture, String), String> {
    let table = ImportFile { path: "a.csv", bytes: text.as_bytes() };
    fixture.apply_import(import_species_tables(&fixture.0, &[table], &SequentialRunner))
}

#[test]
fn round_trip_changes_nothing_and_guards_formulas() {
    let fixture = CheckoutFixture::new().replace_text(MOSSLING_PATH, "\"MOSSLING\"", "\"=1+1\"");
    let tables = export_species_tables(&fixture.0, &SequentialRunner).unwrap();
    assert!(tables["species.csv"].contains(",'=1+1,"));
    for (name, text) in &tables {
        let (header, rows) = text.split_once('\n').unwrap();
        let reversed_text = [header].into_iter().chain(rows.lines().rev()).collect::<Vec<_>>().join("\r\n");
        for text in [text, &reversed_text] {
            let (imported, messages) = import_table(&fixture, text).unwrap();
            assert!(imported.0 == fixture.0 && messages.is_empty(), "{name}: {messages}");
        }
    }
}

#[test]
fn rewrites_only_the_edited_value() {
    let fixture = CheckoutFixture::new();
    for (table, old_text, new_text) in [
        ("Base_Stats.Attack;species\n41,0;Mossling", "\"attack\": 40", "\"attack\": 41"),
        ("species\ttypes.1\nSPECIES_MOSSLING\tground", "\"TYPE_GRASS\"]", "\"TYPE_GROUND\"]"),
        ("species;pokedex_data.weight_pounds\nmossling;1.015,0", "14.3", "1015.0"),
        ("species,catch_rate\nmossling,1.2E+02", "190", "120"),
        ("species,flip_sprite\nmossling,WAHR", "\"flip_sprite\": false", "\"flip_sprite\": true"),
        ("species,machine\nmossling,tm 3\nmossling,TM2", "\"TM01\"", "\"TM02\""),
        ("species,egg_move\nmossling,", "[\"MOVE_DOZE\"]", "[]"),
        (
            "species,method,parameter,target\nmossling,use item,Acorn,Oakhorn",
            "LEVEL\", 24",
            "USE_ITEM\", \"ITEM_ACORN\"",
        ),
        (
            "move,level,species\nMoss Toss,9,mossling\nNudge,1,mossling\nDoze,5,mossling",
            "[9,",
            "[5, \"MOVE_DOZE\"], [9,",
        ),
    ] {
        let expected_text = fixture.get_text(MOSSLING_PATH).replacen(old_text, new_text, 1);
        assert_eq!(import_table(&fixture, table).unwrap().0.get_text(MOSSLING_PATH), expected_text, "{table}");
    }
}

#[test]
fn names_row_and_column_of_invalid_cell() {
    for (table, expected_message) in [
        (
            "species,catch_rate\noakhorn,1\nmossling,256",
            "a.csv:3:10: error[bad-cell]: row 3, column B (`catch_rate`): `256`",
        ),
        ("species,types.0\nmossling,Gras", "did you mean TYPE_GRASS?"),
        ("species,catch_rate\nmossling,", "the cell is empty"),
        ("species,catch_rate\nmossling,1\nMossling,2", "row 2 has the same species"),
        ("species;pokedex_data.weight_pounds\nmossling;1,234", "is ambiguous"),
        ("species,pokedex_data.weight_pounds\nmossling,1,5", "more cells than the header"),
        ("species,base_stats.atack\nmossling,1", "did you mean base_stats.attack?"),
        ("species,offspring\nOakhorn-Marsh,mossling", "has no single value"),
        ("species,move\nmossling,Doze", "the column `level` is missing"),
        ("name,attack\nmossling,1", "no header row"),
    ] {
        let messages = import_table(&CheckoutFixture::new(), table).err().unwrap();
        assert!(messages.contains(expected_message), "{messages}");
    }
}
