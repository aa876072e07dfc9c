//! Repair, completion and suggested fixes.

#![cfg(test)]

use dexsmith_dex::{Dex, moves, species};
use dexsmith_legality::{Applicability, SetEdit, Validator};
use dexsmith_repair::{ChangeReason, NoLegalTeam, Repair, RepairOptions, Repairer};
use dexsmith_team::{SetField, Team};

fn create_repairer(format_name: &str) -> Repairer {
    Repairer::new(Validator::new(format_name, &Dex::builtin()).unwrap())
}

fn parse_team(text: &str) -> Team {
    Team::parse(text, &Dex::builtin()).unwrap()
}

/// Repairs `team`, and asserts that the result is legal as packed text and needs no further repair.
fn repair_checked(repairer: &Repairer, team: &Team, complete: bool) -> Result<Repair, NoLegalTeam> {
    let dex = Dex::builtin();
    let repair = repairer.repair_team(team, RepairOptions { complete, seed: 0 })?;
    let packed_team = repair.team.pack(&dex);
    let second_repair = repairer.repair_team(&Team::unpack(&packed_team, &dex).unwrap(), RepairOptions::default())?;
    assert_eq!(second_repair.changes, [], "{repairer:?}: {packed_team}");
    assert!(repairer.get_validator().validate(&repair.team).is_legal(), "{repairer:?}: {packed_team}");
    Ok(repair)
}

/// Returns each change as `SLOT FIELD: VALUE`.
fn list_changes(format_name: &str, text: &str) -> Vec<String> {
    let repair = repair_checked(&create_repairer(format_name), &parse_team(text), false).unwrap();
    let format_value = |value: Option<&SetEdit>| value.and_then(|edit| edit.format_value(&Dex::builtin()));
    let changes = repair.changes.iter();
    changes
        .map(|change| {
            format!("{} {}: {}", change.slot, change.field, format_value(change.new_value.as_ref()).unwrap_or_default())
        })
        .collect()
}

#[test]
fn applies_the_intended_edit() {
    for (format_name, packed_team, expected_changes) in [
        ("gen9ou", "Garchomp||Leftovers|RoughSkin|Earthquake||4,,,,,|||||", &[][..]),
        (
            "gen9ou",
            "Garchmop||Leftoverz|RoughSkin|Earthquake||4,,,,,|||||",
            &["0 species: Garchomp", "0 item: Leftovers"],
        ),
        ("gen9ou", "Garchomp|||Levitate|Earthquake||4,,,,,|||||", &["0 ability: Rough Skin"]),
        ("gen9ou", "Garchomp|||RoughSkin|Earthquake||252,252,252,,,|||||", &["0 EVs: 172 HP / 168 Atk / 168 Def"]),
        ("gen9ou", "Garchomp|||RoughSkin|Earthquake||4,252,,,,252||||50|", &["0 level: 100"]),
        ("gen9ou", "Garchomp|||RoughSkin|Fissure,Protect||4,,,,,|||||", &["0 moves: Earthquake"]),
        ("gen9ou", "Garchomp|||RoughSkin|Spore,Earthquake,Protect,Outrage,Spikes||4,,,,,|||||", &["0 moves: "]),
        ("gen9ubers", "Giratina-Origin|||Levitate|Hex||4,,,,,|||||", &["0 item: Griseous Core"]),
        ("gen4ou", "Entei|||Pressure|ExtremeSpeed|Jolly|4,,,,,|||||", &["0 nature: Adamant", "0 shininess: Yes"]),
        ("gen9lc", "Mienshao|||Regenerator|FakeOut||4,,,,,|||||", &["0 species: Mienfoo"]),
        (
            "gen9championsou@@@!! Min Team Size = 1",
            "Garchomp|||RoughSkin|Earthquake|Jolly|4,252,,,,252||,,,0,,|||",
            &["0 EVs: 1 HP / 32 Atk / 32 Spe", "0 IVs: 31 HP / 31 Atk / 31 Def / 31 SpA / 31 SpD / 31 Spe"],
        ),
        (
            "gen9ou",
            "Garchomp||Leftoverz|RoughSkin|Earthquake|Jolly|2,32,,,,32|||||",
            &["0 item: Leftovers", "0 EVs: 4 HP / 252 Atk / 252 Spe"],
        ),
    ] {
        assert_eq!(list_changes(format_name, packed_team), expected_changes, "{packed_team}");
    }
}

#[test]
fn removes_mega_stone_before_replacing_species() {
    let changes = list_changes("gen6ou", "Gengar||Gengarite|Levitate|ShadowBall||4,,,,,|||||");
    assert!(matches!(&changes[..], [change] if change.starts_with("0 item: ")), "{changes:?}");
}

#[test]
fn replaces_only_the_set_that_lacks_the_shared_type() {
    let team = "Pikachu|||Static|Protect||4,,,,,|||||]Vaporeon|||WaterAbsorb|Protect||4,,,,,|||||]\
        Milotic|||MarvelScale|Protect||4,,,,,|||||]Golduck|||Damp|Protect||4,,,,,|||||";
    let changes = list_changes("gen9monotype", team);
    assert!(
        changes[0].starts_with("0 species: ") && changes.iter().all(|change| change.starts_with('0')),
        "{changes:?}"
    );
}

#[test]
fn repairs_and_completes_a_team_in_every_format() {
    let dex = Dex::builtin();
    let team = parse_team(
        "Mewtwo||Leftovers|Pressure|Psystrike,Spore||252,252,252,,,|||||]Pikachu||Leftovers||Thunderbolt|||||||]\
        Pikachu|||Levitate|Surf,Surf||4,,,,,|||S|3|]Xyzzy||Xyzzy|Xyzzy|Xyzzy|Xyzzy||||||",
    );
    for format in dex.list_formats().filter(|format| format.generator.is_none()) {
        let repairer = Repairer::new(Validator::from_id(format.id, &dex).unwrap());
        let repair = repair_checked(&repairer, &team, true).unwrap_or_else(|error| panic!("{repairer:?}: {error}"));
        let limits = repairer.get_validator().get_rules().get_limits();
        assert_eq!(repair.team.sets.len(), limits.max_team_size.min(6), "{repairer:?}");
    }
}

#[test]
fn adds_required_species_without_removing_a_member() {
    let changes = list_changes("gen9ou@@@Force Select = Pikachu", "Garchomp|||RoughSkin|Earthquake||4,,,,,|||||");
    assert_eq!(changes, ["1 species: Pikachu"]);
}

#[test]
fn resolves_problems_of_the_whole_team() {
    for (format_name, packed_team) in [
        ("gen9crossevolution", "Hawlucha|||Limber|MeanLook||4,,,,,|||||"),
        ("gen2nc2000", "Pikachu||||Thunderbolt||||||55|]Eevee||||Tackle||||||55|"),
        (
            "gen9ou@@@Max Total Level = 150",
            "Pikachu|||Static|Protect||4,,,,,|||||]Eevee|||RunAway|Protect||4,,,,,|||||",
        ),
    ] {
        let team = parse_team(packed_team);
        let repair = repair_checked(&create_repairer(format_name), &team, false).unwrap();
        assert!(team.sets.iter().zip(&repair.team.sets).all(|(old, new)| old.species == new.species), "{format_name}");
    }
}

#[test]
fn reports_why_no_team_is_legal() {
    let team = parse_team("Garchomp|||RoughSkin|Earthquake||4,,,,,|||||");
    for (format_name, expected_reason) in [
        ("gen9ou@@@-All Pokemon", "its rules allow no species"),
        ("gen9ou@@@-All Pokemon,+Mew,Min Team Size = 2", "needs at least 2"),
        ("gen9randombattle", "generates its teams"),
    ] {
        let error = repair_checked(&create_repairer(format_name), &team, false).unwrap_err();
        assert!(error.reason.contains(expected_reason), "{error}");
    }
}

#[test]
fn completion_keeps_given_values() {
    let repairer = create_repairer("gen9ou");
    let team = parse_team("Garchomp @ Rocky Helmet\nImpish Nature\n- Dragon Tail");
    let repair = repair_checked(&repairer, &team, true).unwrap();
    let set = &repair.team.sets[0];
    assert_eq!(
        (&set.species, &set.item, &set.nature),
        (&species::GARCHOMP.into(), &team.sets[0].item, &team.sets[0].nature)
    );
    assert_eq!((&set.moves[0], set.moves.len()), (&moves::DRAGON_TAIL.into(), 4));
    assert_eq!(set.evs.0.iter().sum::<i32>(), 508);
    assert_eq!(repair.changes.last().map(|change| (change.slot, &change.reason)), Some((5, &ChangeReason::Incomplete)));
    assert_eq!(repair, repair_checked(&create_repairer("gen9ou"), &team, true).unwrap());
}

#[test]
fn suggests_one_fix_for_each_problem() {
    let repairer = create_repairer("gen9ubers");
    let team = parse_team("Giratina-Origin|||Levitate|Hex,Spore||4,,,,,|||||]Pidgey|||KeenEye|Gust||4,,,,,|||||");
    let problems = repairer.get_validator().validate(&team).problems;
    let fixes = repairer.suggest_fixes(&team, &problems);
    let summaries: Vec<_> =
        fixes.iter().map(|fix| fix.as_ref().map(|fix| (fix.edit.get_field(), fix.applicability))).collect();
    let expected =
        [Some((SetField::Item, Applicability::Safe)), Some((SetField::Move(1), Applicability::Heuristic)), None];
    assert_eq!(summaries, expected);
}

#[test]
fn generates_support_moves_in_doubles() {
    let repairer = create_repairer("gen9doublesou");
    let sets: Vec<_> = (0..100).flat_map(|seed| repairer.generate_team(seed).unwrap().sets).collect();
    let count_sets = |move_id| sets.iter().filter(|set| set.has_move(move_id)).count();
    assert!(count_sets(moves::FAKE_OUT) > count_sets(moves::DOUBLE_EDGE));
    assert!(count_sets(moves::PROTECT) * 2 > sets.len());
}
