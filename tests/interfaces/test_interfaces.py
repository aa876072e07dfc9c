"""The command line, Node and Python give the same output, messages and files for each case in cases.json.

DEXSMITH is the path of the binary. Each case runs in a new process, since a process reports a data warning only once.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

DIRECTORY = Path(__file__).parent
PROJECT_ROOT = DIRECTORY.parents[1]
CASES = json.loads((DIRECTORY / "cases.json").read_text("utf-8"))


def run_process(command, text):
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", cwd=PROJECT_ROOT)


def run_command_line(case):
    command = [os.environ["DEXSMITH"], case["command"], *case["arguments"], "--message-format", "json"]
    for key, value in case["options"].items():
        command += [f"--{key}"] if value is True else [f"--{key}", str(value)]
    if case["command"] in ("validate-team", "learn", "fix-team", "list-options"):
        command.append("--json")
    if case["command"] == "build-species":
        command += ["--depfile", f"{case['options']['output']}.d"]
    result = run_process(command, case["input"])
    output = result.stdout
    if case.get("fails"):
        assert result.returncode != 0
        output = None
    elif case["command"] == "fix-team":
        output = json.loads(output)["changes"]
    elif case["command"] in ("learn", "list-options"):
        output = json.loads(output)
    elif case["command"] == "list-formats":
        output = [line.split("\t")[0] for line in output.splitlines()]
    return {"output": output, "messages": [json.loads(line) for line in result.stderr.splitlines()]}


def run_package(command, case):
    result = run_process(command, json.dumps(case))
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def normalize_message(message):
    """Remove the name of standard input, and make a path relative. An error with no position has only its text."""
    if message.get("code", "cannot-run") == "cannot-run":
        return {"message": message["message"]}
    path = (
        None if message["file"] in (None, "<stdin>") else os.path.relpath(PROJECT_ROOT / message["file"], PROJECT_ROOT)
    )
    return message | {"file": path}


def normalize_result(result, output_directory):
    output = result["output"]
    if isinstance(output, str):
        output = re.sub(r',"file":"<stdin>"(?=}|,"row")', "", output).replace('"<stdin>"', "null")
        output = output.replace(",<stdin>,", ",,")
    messages = sorted(json.dumps(normalize_message(message), sort_keys=True) for message in result["messages"])
    files = {path.name: path.read_bytes() for path in output_directory.glob("*")}
    shutil.rmtree(output_directory, ignore_errors=True)
    return {"output": output, "messages": messages, "files": files}


@pytest.mark.parametrize("case", CASES, ids=[f"{index}-{case['command']}" for index, case in enumerate(CASES)])
def test_interfaces_agree(case, tmp_path):
    output_directory = tmp_path / "output"
    case = case | {
        "arguments": case.get("arguments", []),
        "options": {
            key: str(output_directory) if value == "{directory}" else value
            for key, value in case.get("options", {}).items()
        },
        "input": (PROJECT_ROOT / case["inputFile"]).read_text("utf-8")
        if "inputFile" in case
        else case.get("input", ""),
    }
    expected = normalize_result(run_command_line(case), output_directory)
    if case.get("fails"):
        assert expected["messages"]
    else:
        assert expected["output"] or expected["files"]
    for command in (["node", DIRECTORY / "run-case.mjs"], [sys.executable, DIRECTORY / "run_case.py"]):
        assert normalize_result(run_package(command, case), output_directory) == expected, command
