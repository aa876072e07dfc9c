import pickle
import shutil

import pytest
from conftest import LEGAL_TEAM, ROOT

import dexsmith
from dexsmith import Dex, Validator

HACK = ROOT / "examples/platinum"


def test_selects_data_by_argument_or_environment(data_directory, monkeypatch):
    with pytest.warns(dexsmith.DexsmithWarning, match="validator"):
        assert dexsmith.learn("gen9pond", "Psyduck", "Ripple", data=data_directory)
    with pytest.raises(dexsmith.FormatError):
        Validator("gen9pond")
    monkeypatch.setenv("DEXSMITH_DATA", str(data_directory))
    assert [(format.id, bool(format.refusal)) for format in dexsmith.list_formats()] == [
        ("gen9pond", False),
        ("gen9sea", True),
    ]
    assert Dex().origin == "Pokémon Showdown 0.0.1 at 0123abcd"
    monkeypatch.setenv("DEXSMITH_DATA", str(data_directory / "gen9"))
    with pytest.raises(dexsmith.DataError, match="is not a data "):
        Validator("gen9pond")


@pytest.mark.filterwarnings("ignore::dexsmith.DexsmithWarning")
def test_pickle_keeps_absolute_data_paths(data_directory, monkeypatch):
    built_in = pickle.dumps(Validator("gen9ou"))
    monkeypatch.chdir(data_directory.parent)
    monkeypatch.setenv("DEXSMITH_DATA", "data")
    pond = pickle.dumps((Validator("gen9pond"), Dex("gen9pond")))
    assert pickle.loads(built_in).validate(LEGAL_TEAM) == []
    monkeypatch.chdir(ROOT)
    monkeypatch.delenv("DEXSMITH_DATA")
    validator, dex = pickle.loads(pond)
    assert repr(validator) == f"Validator('gen9pond', data={str(data_directory)!r})"
    assert dex.species("Psyduck").prevo == "Puddlet"


def test_reloads_changed_formats_file(tmp_path):
    def validate_with_ban(ban):
        formats = tmp_path / "league.toml"
        formats.write_text(f'[[format]]\nname = "Cup"\nbase = "gen9ou"\nbans = ["{ban}"]\n')
        return pickle.loads(pickle.dumps(Validator("Cup", formats=formats))).validate(LEGAL_TEAM)

    assert not validate_with_ban("Mew") and validate_with_ban("Pikachu")
    with pytest.raises(dexsmith.Error, match="Pikachu"):
        validate_with_ban("Pikachoo")


@pytest.mark.filterwarnings("ignore::dexsmith.DexsmithWarning")
def test_hack_replaces_only_generation_4():
    team = dexsmith.Team.parse("Oakhorn\nAbility: Damp Coat\nEVs: 1 HP\n- Moss Toss", hack=HACK)
    assert Validator("gen4ou").validate(team)
    assert pickle.loads(pickle.dumps(Validator("gen4ou", hack=HACK))).validate(team) == []
    with pytest.raises(dexsmith.FormatError):
        Validator("gen9ou", hack=HACK)
    battler = {"stats": "https://example.org", "icon": 1}
    script = {
        "battler1": battler | {"name": "Red", "team": ["Oakhorn"]},
        "battler2": battler | {"name": "Blue", "team": ["Mossling"]},
        "referee": {"name": "Oak", "log": "https://example.org"},
        "rules": {"size": "1v1", "style": "DPPt Public Open", "generation": 4},
        "battle": [[{"who": "Oakhorn", "move": "Moss Toss", "hp": 0}]],
    }
    assert "|move|p1a: Oakhorn|Moss Toss|" in dexsmith.build_replay(script, "log", hack=HACK)


def test_import_data_rejects_directory_without_showdown(tmp_path):
    with pytest.raises(dexsmith.DataError):
        dexsmith.import_data(tmp_path, tmp_path / "data")


def test_round_trips_replay():
    def list_move_lines(log):
        return [line for line in log.splitlines() if line.startswith("|move|")]

    script = (ROOT / "examples/battles/sandstorm.json").read_text("utf-8")
    log = dexsmith.build_replay(script, "log")
    assert list_move_lines(dexsmith.build_replay(dexsmith.import_replay(log), "log")) == list_move_lines(log) != []
    assert dexsmith.build_replay(script).lower().startswith("<!doctype html>")
    with pytest.raises(dexsmith.InputError, match="turn 99"):
        dexsmith.build_replay(script, turn=99)


def test_builds_species_and_reports_invalid_file(tmp_path):
    checkout = shutil.copytree(HACK, tmp_path / "checkout")
    outputs = dexsmith.build_species(checkout, tmp_path / "build")
    assert len(outputs) == 40
    assert {file.name: file.read_bytes() for file in (tmp_path / "build").iterdir()} == outputs
    file = checkout / "res/pokemon/mossling/data.json"
    file.write_text("{")
    with pytest.raises(dexsmith.InputError) as raised:
        dexsmith.build_species(checkout)
    assert raised.value.problems[0].file == str(file)
