import json

import pytest
from conftest import LEGAL_TEAM, ROOT

import dexsmith

ENTRIES = ROOT / "examples/entries.csv"


def test_validates_entries_and_writes_reports(tmp_path):
    result = dexsmith.validate_entries("gen9ou", ENTRIES, report_dir=tmp_path, keep_fields="player")
    assert (result.team_count, result.failure_count) == (2, 1)
    assert json.loads(result.text.splitlines()[1])["fields"] == {"player": "Valley Owls"}
    assert "cannot learn Spore" in (tmp_path / "report-Valley-Owls.txt").read_text("utf-8")


def test_accepts_text_bytes_and_paths():
    expected = "name,teams,percent\nGarchomp,2,100.00\nPelipper,1,50.00\n"
    for source in [ENTRIES, [str(ENTRIES)], ENTRIES.read_text("utf-8"), ENTRIES.read_bytes()]:
        assert dexsmith.count_usage(source, "csv", by="species").text == expected
    assert dexsmith.export_sheets(ENTRIES, format="gen9ou").text.startswith("=== Harbour Gulls ===")
    assert dexsmith.pack_canonical(f"{LEGAL_TEAM}\n{LEGAL_TEAM}", unique=True).text == f"{LEGAL_TEAM}\n"


def test_reports_invalid_input_and_rejects_invalid_options():
    assert dexsmith.extract_teams("no log").problems[0].code == "not-a-replay"
    with pytest.raises(dexsmith.UsageError):
        dexsmith.tabulate_teams(ENTRIES, "xml")
    with pytest.raises(TypeError, match="keep_field"):
        dexsmith.tabulate_teams(ENTRIES, keep_field="player")
