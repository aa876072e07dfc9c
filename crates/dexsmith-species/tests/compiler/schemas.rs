use dexsmith_species::{Checkout, SchemaKind, build_schema};
use serde_json::{Value, json};

use crate::fixture::CheckoutFixture;

fn parse_schema(kind: SchemaKind, checkout: Option<&Checkout>) -> Value {
    serde_json::from_str(&build_schema(kind, checkout)).unwrap()
}

#[test]
fn includes_constants_and_limits_of_checkout() {
    let checkout = Checkout::open(&CheckoutFixture::new().0).unwrap();
    let (generic_schema, species) =
        (parse_schema(SchemaKind::Species, None), parse_schema(SchemaKind::Species, Some(&checkout)));
    assert_eq!(generic_schema["definitions"]["Types"]["type"], "string");
    assert_eq!(
        species["definitions"]["Types"]["enum"],
        json!(["TYPE_NORMAL", "TYPE_GRASS", "TYPE_GROUND", "TYPE_WATER"])
    );
    assert_eq!(species["properties"]["evolutions"]["maxItems"], 7);
    let sprite = parse_schema(SchemaKind::Sprite, Some(&checkout));
    assert_eq!(sprite["properties"]["back"]["properties"]["frames"]["maxItems"], 10);
}

#[test]
fn describes_every_key_of_example() {
    fn assert_described(value: &Value, schema: &Value) {
        for (key, value) in value.as_object().into_iter().flatten() {
            assert!(schema["properties"][key]["description"].as_str().is_some_and(|text| !text.is_empty()), "{key}");
            assert_described(value, &schema["properties"][key]);
        }
        for element in value.as_array().into_iter().flatten() {
            assert_described(element, &schema["items"]);
        }
    }
    for (path, bytes) in CheckoutFixture::new()
        .0
        .iter()
        .filter(|(path, _)| path.starts_with("res/pokemon") && path.ends_with("data.json"))
    {
        let kind = if path.ends_with("sprite_data.json") { SchemaKind::Sprite } else { SchemaKind::Species };
        assert_described(&serde_json::from_slice(bytes).unwrap(), &parse_schema(kind, None));
    }
}
