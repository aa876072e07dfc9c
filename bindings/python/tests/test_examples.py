import asyncio
import doctest
import re
import runpy

import pytest
from conftest import ROOT
from poke_env.battle import Pokemon
from poke_env.player import RandomPlayer

import dexsmith


@pytest.mark.filterwarnings("ignore::dexsmith.DexsmithWarning")
@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_documentation_examples(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = "\n".join(
        re.findall(r"^```pycon\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)
    )
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, page, page, 0))
    assert results.attempted > 0 and results.failed == 0


def test_module_docstring_example():
    assert doctest.testmod(dexsmith) == (0, 2)


def test_license_files_match_project():
    for copy, original in [("LICENSE", "LICENSE"), ("NOTICE", "crates/dexsmith-dex/data/NOTICE")]:
        assert (ROOT / "bindings/python" / copy).read_bytes() == (ROOT / original).read_bytes()


@pytest.mark.parametrize("battle_format", ["gen9ou", "gen9vgc2024regg", "gen4ou", "gen1ou"])
def test_poke_env_sends_new_legal_team_for_each_battle(battle_format):
    builder = runpy.run_path(ROOT / "examples/poke_env_teams.py")["FreshTeams"](battle_format, seed=1)
    player = RandomPlayer(battle_format=battle_format, team=builder, start_listening=False)
    sent_messages = []

    async def record_message(message, *_):
        sent_messages.append(message)

    async def send_challenge():
        player.ps_client.logged_in.set()
        await player.ps_client.challenge("Blue", battle_format, player.next_team)

    player.ps_client.send_message = record_message
    for _ in range(20):
        asyncio.run(send_challenge())
    teams = [message.removeprefix("/utm ") for message in sent_messages if message.startswith("/utm ")]
    assert len(set(teams)) == 20
    assert dexsmith.Validator(battle_format).validate_many(teams) == [[]] * 20
    for team in teams:
        members = [Pokemon(gen=int(battle_format[3]), teambuilder=member) for member in builder.parse_packed_team(team)]
        assert [len(member.moves) for member in members] == [len(member.moves) for member in dexsmith.Team.parse(team)]
