"""Generates a new legal team for each poke-env battle.

To see two bots play, start a Showdown server on this machine with `--no-security`, then run this file.
"""

import asyncio
import random

from poke_env.player import RandomPlayer
from poke_env.teambuilder import Teambuilder

import dexsmith


class FreshTeams(Teambuilder):
    """Generates a team for each request from poke-env. The same seed gives the same teams."""

    def __init__(self, battle_format: str, seed: int | None = None) -> None:
        self.battle_format = battle_format
        self.random = random.Random(seed)

    def yield_team(self) -> str:
        """Return a legal team as packed text."""
        return dexsmith.generate_team(self.battle_format, seed=self.random.getrandbits(64)).pack()


async def main(battle_format: str = "gen9ou") -> None:
    """Run three battles between two bots."""
    first = RandomPlayer(battle_format=battle_format, team=FreshTeams(battle_format))
    second = RandomPlayer(battle_format=battle_format, team=FreshTeams(battle_format))
    await first.battle_against(second, n_battles=3)
    print(f"{first.username} won {first.n_won_battles} of {first.n_finished_battles}")


if __name__ == "__main__":
    asyncio.run(main())
