"""Generates benchmark inputs of any size. dexsmith is not tuned to them."""

import json
import shutil
import subprocess
from pathlib import Path

EXAMPLES_DIRECTORY = Path(__file__).parent.parent / "examples"


def write_teams(binary: str, team_count: int, directory: Path) -> None:
    """Write `team_count` legal gen9ou teams in each team format, and as a backup with a format in each header."""
    packed_path = directory / "packed"
    generate_command = [binary, "generate-team", "gen9ou", "9,8,7,6", f"--count={team_count}"]
    subprocess.run([*generate_command, "-o", packed_path], check=True)
    for team_format in ("export", "json"):
        subprocess.run([binary, f"{team_format}-team", packed_path, "-o", directory / team_format], check=True)
    with packed_path.open(encoding="utf-8") as lines, (directory / "backup").open("w", encoding="utf-8") as backup:
        backup.writelines(f"gen9ou]Team {index}|{line}" for index, line in enumerate(lines))


def write_battle(binary: str, turn_count: int, directory: Path) -> None:
    """Write a script in which two Pokémon attack and heal for `turn_count` turns, and its log."""

    def create_battler(name: str, species: str) -> dict[str, object]:
        return {"name": name, "stats": "https://example.org", "icon": 1, "team": [{"species": species}]}

    species_names = ("Snorlax", "Slowbro")
    attack_events = [{"who": species, "move": "Tackle", "damage": 20} for species in species_names]
    heal_events = [{"who": species, "heal": 20, "from": "Leftovers"} for species in species_names]
    script = {
        "battler1": create_battler("Alder", species_names[0]),
        "battler2": create_battler("Birch", species_names[1]),
        "referee": {"name": "Cedar", "log": "https://example.org"},
        "rules": {"size": "1v1", "style": "SM Public Open", "generation": 7},
        "battle": [[*attack_events, "end of turn", *heal_events]] * turn_count,
    }
    (directory / "script").write_text(json.dumps(script, indent=1), "utf-8")
    subprocess.run([binary, "build-replay", "--to=log", directory / "script", "-o", directory / "log"], check=True)


def write_checkouts(_binary: str, species_count: int, directory: Path) -> None:
    """Write two copies of the example checkout with `species_count` added species, which differ in base HP."""
    added_names = [f"copy_{index}" for index in range(species_count)]
    constants = "".join(f"SPECIES_{name.upper()}\n" for name in added_names)
    for checkout_name, base_hp in (("old", 50), ("new", 60)):
        root = shutil.copytree(EXAMPLES_DIRECTORY / "platinum", directory / checkout_name)
        constants_path = root / "generated/species.txt"
        constants_path.write_text(constants_path.read_text().replace("SPECIES_EGG", constants + "SPECIES_EGG"))
        for name in added_names:
            data_path = shutil.copytree(root / "res/pokemon/mossling", root / "res/pokemon" / name) / "data.json"
            fields = json.loads(data_path.read_text("utf-8"))
            fields["base_stats"]["hp"] = base_hp
            fields["evolutions"] = []
            data_path.write_text(json.dumps(fields, indent=4), "utf-8")
    shutil.copy(EXAMPLES_DIRECTORY / "oakhorn.txt", directory / "team")
