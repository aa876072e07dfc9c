"""No function discards a parser warning or part of a set."""

import pytest
from conftest import LEGAL_TEAM

import dexsmith
from dexsmith import DexsmithWarning, Team, Validator

ALTERNATIVES = "Garchomp\nAbility: Rough Skin\nEVs: 252 Atk\n- Earthquake / Recover"
MALE_FORME = "Basculegion (F)\nAbility: Adaptability\nEVs: 252 Atk\n- Wave Crash"
CONVERSIONS = [Team.parse, Team.parse_all, lambda text: dexsmith.convert_teams([text], "packed")]


@pytest.mark.parametrize("convert", CONVERSIONS)
@pytest.mark.parametrize(
    ("text", "code"),
    [(ALTERNATIVES, "first-choice"), ("Mew\n- Surff", "unknown-name"), (MALE_FORME, "male-forme")],
)
def test_conversion_emits_parser_warning(convert, text, code):
    with pytest.warns(DexsmithWarning) as warnings:
        convert(text)
    assert [(warning.message.problem.code, warning.filename) for warning in warnings] == [(code, __file__)]


@pytest.mark.filterwarnings("ignore::dexsmith.DexsmithWarning")
def test_validates_every_alternative():
    validator = Validator("gen9ou")
    results = [validator.validate(ALTERNATIVES), validator.judge(ALTERNATIVES).problems]
    for problems in results + validator.validate_many([ALTERNATIVES]):
        assert [problem.code for problem in problems] == ["cannot-learn"]
    assert "gen9ou" not in dexsmith.legal_formats(ALTERNATIVES)
    assert validator.validate(ALTERNATIVES.replace("Recover", "Outrage")) == []


def test_validation_emits_parser_warning():
    validator = Validator("gen9ubers")
    for validate in [validator.validate, lambda text: validator.validate_many([text]), dexsmith.legal_formats]:
        with pytest.warns(DexsmithWarning, match="Basculegion-F"):
            validate(MALE_FORME)
    assert [warning.code for warning in validator.judge(MALE_FORME).warnings] == ["male-forme"]


@pytest.mark.parametrize("convert", CONVERSIONS)
def test_unrecognized_line_in_set_is_error(convert):
    text = "Mew\nAbility: Synchronize\nEVs: 4 HP\n- Surf\nSprinkle Beam"
    assert Validator("gen9ou").validate(text)
    with pytest.raises(dexsmith.InputError):
        convert(text)


def test_batch_warnings_have_team_index_and_limit():
    with pytest.warns(DexsmithWarning) as warnings:
        dexsmith.convert_teams([LEGAL_TEAM] + [ALTERNATIVES] * 1200, "packed")
    assert str(warnings[0].message).startswith("team 1: line 4: ")
    assert [warning.message.team_index for warning in warnings] == [*range(1, 1001), None]
    assert warnings[-1].message.problem.code == "too-many-messages"
    assert "200" in str(warnings[-1].message)
