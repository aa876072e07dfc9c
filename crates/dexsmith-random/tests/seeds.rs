//! Parsing and derivation of seeds.

#![cfg(test)]

use dexsmith_random::Seed;

#[test]
fn parses_all_three_notations() {
    let parse_seed = |text: &str| text.parse::<Seed>().unwrap();
    for text in ["1,2,3,65535", " 1, 2, 3, 65535 ", "[1,2,3,65535]", "\"1,2,3,65535\"", "GEN5,000100020003FFFF"] {
        assert_eq!(parse_seed(text), Seed::from([1, 2, 3, 65535]), "{text}");
    }
    assert_eq!(parse_seed("sodium,abc").to_string(), "sodium,abc00000000000000000000000000000");
    let full_key = format!("sodium,{}", "0f".repeat(32));
    assert_eq!(parse_seed(&full_key).to_string(), full_key);
}

#[test]
fn trims_or_reports_invisible_characters() {
    for text in ["\u{feff}1,2,3,4", "\u{feff}\"1,2,3,4\"\u{200b}", "\u{a0}1,2,3,4\u{200e}"] {
        assert_eq!(text.parse(), Ok(Seed::from([1, 2, 3, 4])), "{text:?}");
    }
    for (text, code_point) in
        [("1,2,3,4\u{feff}5", "FEFF"), ("\u{feff}", "FEFF"), ("1,\u{a0}2,3,4", "00A0"), ("1，2，3，4", "FF0C")]
    {
        let message = text.parse::<Seed>().unwrap_err().to_string();
        assert!(message.ends_with(&format!("it has the character U+{code_point}")), "{message}");
    }
}

#[test]
fn rejects_malformed_seeds() {
    let overlong_key = format!("sodium,{}", "0".repeat(65));
    for text in [
        "",
        "1",
        "1,2,3",
        "1,2,3,4,5",
        "1,2,3,65536",
        "1,2,3,-4",
        "1,,3,4",
        "gen5,12",
        "sodium,",
        "sodium,xy",
        "é",
        &overlong_key,
    ] {
        assert!(text.parse::<Seed>().unwrap_err().to_string().contains("is not a seed"), "{text}");
    }
}

/// Users store a seed and an index to regenerate a team, so this derivation must never change.
#[test]
fn derives_documented_seed_sequence() {
    let zero = Seed::from([0; 4]);
    assert_eq!(
        [0, 1, 2].map(|index| zero.derive_seed(index)),
        [zero, Seed::Gen5(0xe220_a839_7b1d_cdaf), Seed::Gen5(0x6e78_9e6a_a1b9_65f4)]
    );
    let key = Seed::Sodium([0; 32]);
    assert_eq!(key.derive_seed(0), key);
    assert_eq!(
        key.derive_seed(1).to_string(),
        "sodium,3db41d3aa0d329285de6f225e6e24bd59c9a17006943d5c9b680e3873bdc683a"
    );
}
