//! The fast paths must accept exactly what a general parser accepts.

use dexsmith_json::{ParseError, Peek, Tokenizer, strip_jsonc_extensions};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::{Map, Value};

fn read_value(tokenizer: &mut Tokenizer<'_>) -> Result<Value, ParseError> {
    let mut list = Vec::new();
    let mut object = Map::new();
    match tokenizer.peek_value()? {
        Peek::Array => tokenizer
            .for_each_element(|tokenizer, _| read_value(tokenizer).map(|value| list.push(value)))
            .map(|()| list.into()),
        Peek::Object => tokenizer
            .for_each_entry(|tokenizer, key| read_value(tokenizer).map(|value| drop(object.insert(key.into(), value))))
            .map(|()| object.into()),
        Peek::String => {
            let mut copy = *tokenizer;
            let mut appended = String::from("before");
            let string = tokenizer.read_string();
            let result = copy.append_string(&mut appended).map(|()| appended);
            assert_eq!(
                (result, copy.unread_text),
                (string.clone().map(|text| format!("before{text}")), tokenizer.unread_text)
            );
            Ok(string?.into())
        }
        _ => serde_json::from_str(tokenizer.read_literal()?).map_err(|_| ParseError::Aborted),
    }
}

fn parse_document(text: &str) -> Option<Value> {
    let mut tokenizer = Tokenizer::new(text);
    read_value(&mut tokenizer).and_then(|value| tokenizer.expect_end().map(|()| value)).ok()
}

proptest! {
    #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn agrees_with_serde_after_one_edit(offset in 0..200usize, deleted_length in 0..3usize, insert in r#"[\[\]{},:" \n\t\\0-9a-e.-]{0,2}"#) {
        let document = "{\"a\": [1, 20, 300, -4, 5.5],\n        \"b\\n\":{\"c\":false,\"d\":0}, \"a long key of more than thirty-two bytes\": [[], {}, \"x\\u00e9\", \"a text of over 32 bytes,\\nin two lines\", null], \"e\": 7\n}";
        let offset = offset % document.len();
        let text = [&document[..offset], &insert, &document[(offset + deleted_length).min(document.len())..]].concat();
        prop_assert_eq!(parse_document(&text), serde_json::from_str::<Value>(&text).ok(), "{}", text);
    }
}

#[test]
fn strips_only_comments_and_trailing_commas() {
    let parse_jsonc = |text| parse_document(&strip_jsonc_extensions(text).0);
    assert_eq!(
        parse_jsonc("// é\n{\"a\": [1, /* , */ ], \"b\": \"//\", }"),
        Some(serde_json::json!({"a": [1], "b": "//"}))
    );
    for text in ["[,]", "[1,,]", "[1 2]", "{'a': 1}", "[0x10]", "{a: 1}", "[1] /* open"] {
        assert_eq!(parse_jsonc(text), None, "{text}");
    }
}

#[test]
fn names_lookalike_characters_by_code_point() {
    for (text, expected) in [
        ("{“a”: 1}", "curly quotation mark U+201C"),
        ("[\"a\", ‘b’]", "curly quotation mark U+2018"),
        ("{\"a\": \"b”,\n\"c\": 1}", "curly quotation mark U+201D"),
        ("{\"a\":\u{a0}1}", "invisible character U+00A0"),
        ("[1,\u{200b} 2]", "invisible character U+200B"),
        ("[1\u{a0}", "invisible character U+00A0"),
        ("[1，2]", "character U+FF0C"),
    ] {
        let message = Tokenizer::new(text).skip_value().unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}
