//! Data that compiles, but that the game omits or cannot use.

use crate::{
    build_result::edit_mossling,
    fixture::{CheckoutFixture, MOSSLING_PATH},
};

#[track_caller]
fn assert_single_warning(fixture: &CheckoutFixture, expected_text: &str) {
    let description = fixture.describe_result();
    assert!(description.contains(expected_text) && description.ends_with("succeeded"), "{description}");
    assert_eq!(description.lines().count(), 2, "{description}");
}

#[test]
fn warns_of_each_unplayable_value() {
    for (old_text, new_text, expected_text) in [
        ("MOVE_MOSS_TOSS", "MOVE_NONE", "MOVE_NONE marks an empty move slot"),
        ("MOVE_SAP_SIP", "MOVE_NONE", "MOVE_NONE marks an empty move slot"),
        ("MOVE_DOZE", "MOVE_NONE", "MOVE_NONE marks an empty move slot"),
        ("[1, \"MOVE_NUDGE", "[3, \"MOVE_NUDGE", "created below level 3 has no move"),
        ("\"ABILITY_DAMP_COAT\", \"ABILITY_NONE\"", "\"ABILITY_NONE\", \"ABILITY_DAMP_COAT\"", "half of this species"),
        ("SPECIES_OAKHORN", "SPECIES_MOSSLING", "evolves into itself"),
        ("SPECIES_OAKHORN", "SPECIES_NONE", "SPECIES_NONE is nothing"),
        ("SPECIES_OAKHORN", "SPECIES_BAD_EGG", "is an egg"),
        ("\"speed\": 25", "\"speed\": 0", "base Speed of 0"),
    ] {
        assert_single_warning(&edit_mossling(old_text, new_text), expected_text);
    }
}

#[test]
fn warns_of_unlisted_directories_that_have_data() {
    for directory in ["fernling", "oakhorn/forms/dune"] {
        let fixture = CheckoutFixture::new()
            .write_file("res/pokemon/mossling/forms/shiny/front.png", "")
            .copy_file(MOSSLING_PATH, &format!("res/pokemon/{directory}/data.json"));
        assert_single_warning(&fixture, &format!("{directory}/data.json:1:1: warning[unlisted-directory]"));
    }
}
