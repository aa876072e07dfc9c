use dexsmith_dex::{Move, Type, types};
use serde_json::json;

use crate::fixture::CheckoutFixture;

#[test]
fn maps_constants_to_showdown_names() {
    let moves = ["MOVE_FAINT_ATTACK", "MOVE_SMELLING_SALT", "MOVE_HI_JUMP_KICK", "MOVE_VICE_GRIP", "MOVE_U_TURN"];
    let applied_hack = CheckoutFixture::new()
        .add_constants("moves", &moves)
        .add_species(&["mr_mime", "nidoran_f"])
        .set_level_up_moves("mr_mime", &moves)
        .apply_hack();
    assert_eq!(
        applied_hack
            .list_problem_codes("gen4ou", "Mr. Mime/- Feint Attack/- Smelling Salts/- High Jump Kick/- Vise Grip"),
        ""
    );
    assert_eq!(applied_hack.get_species("Nidoran-F").number, 29);
    applied_hack.assert_warning_contains("not in Showdown: Mossling, Oakhorn, Oakhorn-Marsh (");
    applied_hack.assert_warning_contains("not in Showdown: Nudge, Moss Toss, Doze, Root Ram, Sap Sip (");
}

#[test]
fn adds_only_listed_entries_from_later_generations() {
    let fixture = CheckoutFixture::new()
        .add_species(&["sylveon"])
        .add_constants("moves", &["MOVE_MOONBLAST"])
        .set_level_up_moves("sylveon", &["MOVE_MOONBLAST"]);
    let fixture = fixture.add_constants("abilities", &["ABILITY_PIXILATE"]).set_species_field(
        "sylveon",
        "/abilities/1",
        json!("ABILITY_PIXILATE"),
    );
    let fixture = fixture.add_constants("pokemon_types", &["TYPE_FAIRY", "TYPE_STEEL"]).set_species_field(
        "sylveon",
        "/types/1",
        json!("TYPE_FAIRY"),
    );
    let applied_hack = fixture.add_constants("items", &["ITEM_EVIOLITE"]).apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4zu", "Sylveon @ Eviolite/Ability: Pixilate/- Moonblast"), "");
    assert_eq!(
        applied_hack.list_problem_codes("gen4ou", "Sylveon @ Air Balloon/- Hyper Voice/- Scald"),
        ["not-in-game"; 3].join(" ")
    );
    assert!(applied_hack.get_species("Sylveon").types[1].contains(types::FAIRY));
    assert!(applied_hack.game.get_row::<Type>(types::STEEL).unwrap().resists.contains(types::FAIRY));
    assert!(
        !applied_hack.warnings.contains("Sylveon") && !applied_hack.warnings.contains("Pixilate"),
        "{}",
        applied_hack.warnings
    );
}

#[test]
fn adds_new_item_only_if_it_has_a_battle_effect() {
    let fixture = CheckoutFixture::new().add_constants("items", &["ITEM_MOSS_CHARM", "ITEM_OLD_COIN"]);
    let fixture = fixture.write_file("res/items/data/moss_charm.json", r#"{"holdEffect": "HOLD_EFFECT_REGROW"}"#);
    let fixture = fixture.write_file("res/items/data/old_coin.json", r#"{"holdEffect": "HOLD_EFFECT_MONEY_UP"}"#);
    let applied_hack = fixture.apply_hack();
    let codes = ["Moss Charm", "Old Coin"]
        .map(|item| applied_hack.list_problem_codes("gen4ou", &format!("Oakhorn @ {item}/- Nudge")));
    assert_eq!(codes, ["", "unknown-item"]);
    assert_eq!(fixture.export_table("items.json")["mosscharm"]["name"], "Moss Charm");
    assert!(fixture.get_export_warnings().contains("new held items have no effect: Moss Charm ("));
}

#[test]
fn matches_regional_form_declared_as_form_or_species() {
    let applied_hack = CheckoutFixture::new()
        .add_species(&["vulpix", "alolan_raichu", "mega_charizard_x"])
        .add_form("vulpix", "alola")
        .apply_hack();
    for name in ["Vulpix-Alola", "Raichu-Alola", "Charizard-Mega-X"] {
        assert_eq!(applied_hack.get_species(name).generation, 4, "{name}");
    }
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Vulpix-Alola/- Root Ram"), "");
}

#[test]
fn adds_suffix_to_conflicting_name() {
    let moves = ["MOVE_EQ", "MOVE_MOSSTOSS", "MOVE_HIDDEN_POWER_FIRE", "MOVE_CONSTRUCTOR", "MOVE_7", "MOVE_"];
    let applied_hack = CheckoutFixture::new()
        .add_species(&["chomp"])
        .add_constants("moves", &moves)
        .set_level_up_moves("chomp", &moves)
        .apply_hack();
    applied_hack.assert_warning_contains("Chomp Hack (without the suffix, Showdown reads it as Garchomp)");
    assert_eq!(applied_hack.get_species("Garchomp").base_stats.0[0], 108);
    let set = "Chomp Hack/- Eq Hack/- Mosstoss Hack/- Constructor Hack/- Move 7";
    assert_eq!(applied_hack.list_problem_codes("gen4ou", set), "");
}

#[test]
fn merges_constants_with_equal_values() {
    let fixture =
        CheckoutFixture::new().replace_text("generated/moves.txt", "MAX_MOVES", "MOVE_NAP = MOVE_DOZE\nMAX_MOVES");
    let applied_hack = fixture.set_level_up_moves("oakhorn", &["MOVE_NAP"]).apply_hack();
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Oakhorn/- Doze/- Nap"), "unknown-move");
}

#[test]
fn supports_new_type_and_species_without_ability() {
    let fixture = CheckoutFixture::new().add_constants("pokemon_types", &["TYPE_DARK_MATTER", "TYPE_MYSTERY"]);
    let fixture = fixture.set_species_field("oakhorn", "/types", json!(["TYPE_DARK_MATTER", "TYPE_MYSTERY"]));
    let fixture = fixture.set_field("res/moves/nudge/data.json", "/type", json!("TYPE_DARK_MATTER"));
    let applied_hack = fixture.set_species_field("oakhorn", "/abilities/0", json!("ABILITY_NONE")).apply_hack();
    assert_eq!(
        applied_hack.get_species("Oakhorn").types.map(|id| applied_hack.get_name(id.to_option())),
        ["Darkmatter", "???"]
    );
    let nudge: &Move = applied_hack.game.get_row(applied_hack.game.get_dex().find_id("Nudge").unwrap()).unwrap();
    assert_eq!((applied_hack.get_name(Some(nudge.move_type)), nudge.base_power), ("Darkmatter", 35));
    assert_eq!(applied_hack.list_problem_codes("gen4ou", "Oakhorn/Ability: No Effect/- Nudge"), "");
    applied_hack.assert_warning_contains("types that are not in Showdown: Darkmatter (");
}

#[test]
fn rejects_too_many_egg_groups() {
    let fixture = (0..20).fold(CheckoutFixture::new(), |fixture, number| {
        let directory = format!("copy{number}");
        let group = format!("EGG_GROUP_NEW_{number}");
        fixture.add_species(&[&directory]).add_constants("egg_groups", &[&group]).set_species_field(
            &directory,
            "/egg_groups/0",
            json!(group),
        )
    });
    let messages = crate::fixture::format_diagnostics(&fixture.read_hack().lay_over().unwrap_err());
    assert!(messages.contains("error[hack-too-large]") && messages.contains("egg group"), "{messages}");
}
