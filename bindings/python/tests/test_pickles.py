import pickle
from pathlib import Path

from conftest import LEGAL_TEAM

import dexsmith
from dexsmith import Dex, Team, Validator


def test_round_trips_every_result_type():
    team = Team.parse("Gengar|||0|shadowball|Timid|4,,,,,|||||")
    values = [team, Validator("gen9ou").judge(team), Validator("gen9ou").judge("Mew\n- Spoer")]
    values += [dexsmith.learn("gen9ou", "Mew", "Spore"), Dex().move("Surf")]
    assert pickle.loads(pickle.dumps(values)) == values


def test_loads_pickle_from_first_release():
    values = pickle.loads((Path(__file__).parent / "fixtures/release-0.1.0.pickle").read_bytes())
    team = values["team"]
    assert (team.name, team.folder, team.format) == ("Ghosts", "Ladder", "gen6ou")
    assert (
        team.pack()
        == "Spook|Gengar|LifeOrb|CursedBody|ShadowBall|Timid|4,,,,,|F|,0,,,,|S|50|70,Fire,DiveBall,G,3,Steel"
    )
    assert repr(values["validator"]) == "Validator('gen9ou@@@-Pikachu', sheet=True)"
    assert values["validator"].validate(LEGAL_TEAM)[0].code == "banned-species"
    assert values["dex"].species("Clefable") == values["species"]
    assert values["dex"].move("Surf") == values["move"]
    assert values["format"] == Validator("gen9ou").format
    assert values["legal_verdict"].team[0].tera_type == "Normal"
    [problem] = values["illegal_verdict"].problems
    assert (problem.code, problem.slot, problem.line, problem.hint) == ("unknown-move", 0, 4, "did you mean Transform?")
    assert values["explanation"].conflict == ["Drill Peck", "Whirlwind"]
    assert values["error"].problems[0].code == "bad-number"
    assert "OT: Red" in str(values["warning"])
