import pytest
from conftest import ILLEGAL_TEAM, LEGAL_TEAM

import dexsmith
from dexsmith import Dex, Problem, Team, Validator


@pytest.mark.filterwarnings("ignore:.*is not a known move")
def test_problem_has_position_only_for_text():
    validator = Validator("gen9ou")
    message = "there is no move called `Earthquke`"
    hint = "did you mean Earthquake?"
    assert validator.validate(Team.parse(LEGAL_TEAM)) == []
    column = ILLEGAL_TEAM.index("Earthquke") + 1
    source_range = {"line": 1, "column": column, "end_line": 1, "end_column": column + len("Earthquke")}
    expected = Problem("unknown-move", message, 1, hint, field="move", index=0, **source_range)
    assert validator.validate(ILLEGAL_TEAM) == [expected]
    [problem] = validator.validate(Team.parse(ILLEGAL_TEAM))
    assert str(problem) == f"{message} ({hint})"
    assert repr(problem) == f"Problem(code='unknown-move', slot=1, message='{message}')"


def test_verdict_has_normalized_team():
    team = Team.parse("=== Sun ===\nCharizard-Mega-Y @ Charizardite Y\nAbility: Drought\nEVs: 252 SpA\n- Fire Blast")
    verdict = Validator("gen6ou").judge(team)
    assert verdict
    assert (verdict.team.name, verdict.team[0].ability, team[0].ability) == ("Sun", "Blaze", "Drought")
    assert not Validator("gen9ou").judge(team)
    assert Validator("gen9ou").judge("Ditto\nEVs: 4 HP\n- Transform").warnings[0].code == "ability-assumed"


@pytest.mark.parametrize("slot", ["", "0"])
def test_resolves_ability_slot_in_generation_9(slot):
    text = f"Gengar|||{slot}|shadowball|Timid|4,,,,,|||||"
    for team in [text, Team.parse(text)]:
        assert [problem.code for problem in Validator("gen6ou").validate(team)] == ["wrong-ability"]
        assert Validator("gen9ou").validate(team) == []


@pytest.mark.filterwarnings("ignore:.*is not a known move")
def test_batch_matches_single_calls():
    validator = Validator("gen9ou")
    teams = [LEGAL_TEAM, ILLEGAL_TEAM, "Mew||x", "", Team.parse(ILLEGAL_TEAM)]
    assert validator.validate_many(teams * 500, jobs=3) == [validator.validate(team) for team in teams] * 500
    assert [bool(problems) for problems in validator.validate_many(teams)] == [False, True, True, True, True]


def test_auto_uses_format_of_team_object():
    teams = [Team(Team.parse(LEGAL_TEAM).sets, "Pika", format=format) for format in ["gen9ou", "gen9lc", ""]]
    results = Validator("auto").validate_many(teams)
    assert (results[0], bool(results[1]), results[2][0].code) == ([], True, "no-format")
    assert dexsmith.convert_teams(teams[:1], "packed", backup=True) == [f"gen9ou]Pika|{LEGAL_TEAM}"]


def test_applies_sheet_option_and_custom_rules():
    sheet = "Ditto\nAbility: Limber\n- Transform"
    assert Validator("gen9ou").validate(sheet) and not Validator("gen9ou", sheet=True).validate(sheet)
    assert Validator("gen9ou@@@-Pikachu").validate(LEGAL_TEAM)[0].code == "banned-species"


def test_lists_formats_and_explains_moves():
    assert Validator("ou").format in dexsmith.list_formats()
    assert {"gen9ou", "gen9lc"} & set(dexsmith.legal_formats(LEGAL_TEAM)) == {"gen9ou"}
    assert dexsmith.learn("gen4ou", "Breloom", "Spore").ways == {"Spore": "level 45, as Shroomish"}
    explanation = dexsmith.learn("gen3ou", "Skarmory", ["Drill Peck", "Spikes", "Whirlwind"])
    assert (bool(explanation), explanation.conflict, explanation.problems[0].code) == (
        False,
        ["Drill Peck", "Whirlwind"],
        "no-father",
    )


def test_dex_uses_game_and_bans_of_format():
    assert (Dex().species("clefable").types, Dex("gen4ou").species("clefable").types) == (["Fairy"], ["Normal"])
    assert Dex("gen4ou").move("surf").base_power == 95
    assert Dex("gen4randombattle").move("surf").base_power == 95
    with pytest.raises(dexsmith.FormatError):
        Dex().allowed_species()
    ou = Dex("gen9ou")
    assert {"Garchomp", "Mewtwo", "Pidgey"} & set(ou.allowed_species()) == {"Garchomp"}
    assert {"Surf", "Baton Pass"} & set(ou.allowed_moves()) == {"Surf"}
    assert ou.allowed_moves("Ditto") == ["Transform"]
    assert [ou.allowed_moves(name) for name in ["Pidgey", "Syclant", "Charizard-Mega-X"]] == [[], [], []]
    assert Dex("gen1ou").allowed_moves("Garchomp") == []
    assert "Gust" in Dex("gen9nationaldex").allowed_moves("Pidgey")
    with pytest.raises(LookupError, match="did you mean Garchomp"):
        ou.species("Garchmop")
