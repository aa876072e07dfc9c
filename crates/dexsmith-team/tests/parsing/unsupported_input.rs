//! Input of another kind gets one error that names the cause.

use dexsmith_dex::Dex;
use dexsmith_team::Team;

#[test]
fn names_the_kind_of_input() {
    let set = "Mew @ Leftovers\nAbility: Synchronize\n- Surf";
    let log = "|player|p1|Alder|\n|gen|9\n|\n|start\n|switch|p1a: Mew|Mew|100/100\n|turn|1\n";
    for (text, expected) in [
        ("https://example.org/0123456789abcdef\n".into(), "link"),
        ("My team\npokepast.es/0123\n".into(), "link"),
        ("=== [gen9ou] A ===\nhttps://example.org/a".into(), "link"),
        ("PK\u{3}\u{4}|a|b\n|c|d\n".into(), "ZIP"),
        ("%PDF-1.7\n1 0 obj".into(), "PDF"),
        (format!("{{\\rtf1\\ansi\n{set}\\\n}}"), "RTF"),
        (format!("Timestamp,Name,Team\n2027/01/02 10:00,Alder,\"{set}\"\n2027/01/02 11:00,Birch,\"{set}\"\n"), "CSV"),
        (format!("Entries\n\nName;Your team\nAlder;\"{set}\"\n"), "CSV"),
        (format!("Alder\t\"{set}\"\n"), "CSV"),
        (format!("\"{set}\"\n\"{set}\"\n"), "CSV"),
        ("name,team\nAlder,Mew||||Surf|||||||\nBirch,Mew||||Surf|||||||\n".into(), "CSV"),
        ("species,item,move1\nMew,Leftovers,Surf\n".into(), "CSV"),
        (log.into(), "replay"),
        (format!(r#"{{"id":"a","players":["Alder"],"log":{log:?}}}"#), "replay"),
        (format!("<!DOCTYPE html>\n<script type=\"text/plain\" class=\"battle-log-data\">{log}</script>"), "replay"),
        ("Pikachu @ Ballon\nTalent : Statik\nEVs : 252 Atq / 252 Vit\nNature : Jovial\n- Tonnerre".into(), "language"),
        ("ガブリアス @ こだわりスカーフ\n特性: さめはだ\n- じしん".into(), "language"),
        (
            "Carchacrok @ Restes\nAbility: Peau Dure\n- Séisme\n- Danse Lames\n- Colère\n- Lame de Roc".into(),
            "language",
        ),
        (r#"{"name":"Alder","age":3}"#.into(), "contains no set"),
        ("<html><body><p>Not found</p></body></html>".into(), "contains no team"),
    ] {
        let text: String = text;
        let parsed = Team::parse_all(&text, &Dex::builtin());
        let messages: Vec<_> = parsed.diagnostics.iter().map(|diagnostic| &diagnostic.message).collect();
        assert!(
            parsed.teams.is_empty() && messages.len() == 1 && messages[0].contains(expected),
            "{text:?}: {messages:?}"
        );
    }
}

#[test]
fn summarizes_a_document_with_no_team() {
    let parsed = Team::parse_all(&"this is a line of an essay, and no team\n".repeat(50), &Dex::builtin());
    assert_eq!(
        parsed.diagnostics.iter().map(|diagnostic| diagnostic.code.name).collect::<Vec<_>>(),
        ["skipped", "empty-input"]
    );
}
