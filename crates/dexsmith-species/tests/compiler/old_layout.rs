use serde_json::json;

use crate::fixture::{CheckoutFixture, MOSSLING_PATH};

fn convert_to_old_layout(checkout: CheckoutFixture, directory: &str) -> CheckoutFixture {
    checkout.edit_json(&format!("res/pokemon/{directory}/data.json"), |species| {
        let pokedex_data = species["pokedex_data"].as_object_mut().unwrap();
        pokedex_data.retain(|key, _| !key.starts_with("height") && !key.starts_with("weight"));
        pokedex_data.extend([("height".into(), json!(7)), ("weight".into(), json!(69))]);
    })
}

#[test]
fn reports_old_checkout_once() {
    let mut checkout = ["none", "mossling", "oakhorn"].into_iter().fold(CheckoutFixture::new(), convert_to_old_layout);
    // Each removal makes the checkout resemble an older one.
    for removed_path in ["", "include/constants/footstep_house.h", "generated/species.txt"] {
        checkout.0.remove(removed_path);
        let project_reports =
            dexsmith_species::project::load_project_data(&checkout.0, &dexsmith_species::SequentialRunner).unwrap_err();
        for reports in [dexsmith_species::compile(&checkout.0).reports, project_reports] {
            let messages: String = reports.iter().map(ToString::to_string).collect();
            assert_eq!(messages.lines().count(), 1, "{messages}");
            assert!(messages.contains("error[old-layout]: this checkout has the old species layout"), "{messages}");
        }
    }
}

#[test]
fn converts_units_in_hint_for_single_old_file() {
    let messages = convert_to_old_layout(CheckoutFixture::new(), "mossling").describe_result();
    assert_eq!(messages.matches("error[").count(), 2, "{messages}");
    assert!(messages.contains(r#"write "height_meters": 0.7"#), "{messages}");
    assert!(messages.contains(r#"write "weight_kilograms": 6.9"#), "{messages}");

    let messages =
        CheckoutFixture::new().replace_text(MOSSLING_PATH, "\"height_inches\"", "\"height_inchs\"").describe_result();
    assert!(messages.contains("did you mean height_inches?") && !messages.contains("old-layout"), "{messages}");
}
