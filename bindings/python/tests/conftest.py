import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
LEGAL_TEAM = "Pikachu||LightBall|Static|Thunderbolt|Timid|,,,252,,|||||,,,,,Ice"
ILLEGAL_TEAM = "Eevee|||RunAway|Tackle||4,,,,,|||||]Pikachu|||Static|Earthquke||4,,,,,|||||"


@pytest.fixture(autouse=True)
def clear_data_variable(monkeypatch):
    monkeypatch.delenv("DEXSMITH_DATA", raising=False)


@pytest.fixture
def data_directory(tmp_path):
    return shutil.copytree(ROOT / "crates/dexsmith/tests/format-1", tmp_path / "data")
