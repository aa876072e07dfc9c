"""Evolves a team that covers many types and has high base stats. Usage: python genetic_teams.py [FORMAT]"""

import copy
import functools
import random
import sys

from dexsmith import Dex, Repairer, Team, generate_team

POPULATION_SIZE = 30
PARENT_COUNT = 10


class TeamEvolver:
    """A genetic algorithm. Crossover and mutation ignore the rules, and repair makes each child legal."""

    def __init__(self, battle_format: str, seed: int) -> None:
        self.rng = random.Random(seed)
        self.repairer = Repairer(battle_format)
        dex = Dex(battle_format)
        self.get_species = functools.cache(dex.species)
        self.get_move = functools.cache(dex.move)
        self.population = [generate_team(battle_format, self.rng.getrandbits(64)) for _ in range(POPULATION_SIZE)]

    def compute_fitness(self, team: Team) -> float:
        """Score a team. A real builder would play battles here."""
        moves = [self.get_move(name) for member in team for name in member.moves]
        attack_types = {move.type for move in moves if move.base_power >= 70}
        base_stat_total = sum(sum(self.get_species(member.species).base_stats.values()) for member in team)
        return len(attack_types) + base_stat_total / 100

    def create_child(self, first_parent: Team, second_parent: Team) -> Team:
        """Cross two teams, then replace one move, or drop one member for completion to replace."""
        sets = [copy.deepcopy(self.rng.choice(pair)) for pair in zip(first_parent, second_parent, strict=False)]
        child = Team(sets)
        slot = self.rng.randrange(len(child))
        if len(child) > 1 and self.rng.random() < 0.5:
            del child.sets[slot]
        else:
            index = self.rng.randrange(len(child[slot].moves))
            if moves := self.repairer.list_options(child, slot, "move", index=index).allowed:
                child[slot].moves[index] = self.rng.choice(moves)
        return self.repairer.fix_team(child, complete=True, seed=self.rng.getrandbits(64)).team or first_parent

    def evolve_team(self, generation_count: int) -> Team:
        """Return the fittest team after `generation_count` generations."""
        for _ in range(generation_count):
            parents = sorted(self.population, key=self.compute_fitness)[-PARENT_COUNT:]
            children = [self.create_child(*self.rng.sample(parents, 2)) for _ in range(POPULATION_SIZE - PARENT_COUNT)]
            self.population = parents + children
        return max(self.population, key=self.compute_fitness)


if __name__ == "__main__":
    print(TeamEvolver(sys.argv[1] if len(sys.argv) > 1 else "gen9ou", seed=1).evolve_team(100).export())
