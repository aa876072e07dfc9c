"""Runs the case on standard input through the Python package, and prints its output and messages as JSON."""

import json
import sys
import warnings
from dataclasses import asdict
from typing import Any

import dexsmith

TEAM_FORMATS: dict[str, Any] = {"pack-team": "packed", "json-team": "json", "export-team": "export"}


def serialize_problem(problem: dexsmith.Problem) -> dict[str, Any]:
    """Return the JSON object that the command line writes for `problem`."""
    keys = ["code", "slot", "field", "index", "message", "hint", "file", "line", "column", "severity"]
    return {key: getattr(problem, key) for key in keys} | {"endLine": problem.end_line, "endColumn": problem.end_column}


def run_command(command: str, arguments: list[Any], text: str, options: dict[str, Any]) -> object:
    """Call the function that corresponds to `command`."""
    match command:
        case "validate-team":
            batch_options = {key: options.pop(key) for key in ["lines", "jobs"] if key in options}
            return dexsmith.Validator(arguments[0], **options).validate_text(text, **batch_options)
        case "fix-team":
            repairer = dexsmith.Repairer(arguments[0], hack=options.pop("hack", None))
            return [asdict(change) for change in repairer.fix_team(text, **options).changes]
        case "list-options":
            return asdict(dexsmith.Repairer(arguments[0]).list_options(text, rejected=True, **options))
        case "pack-team" | "json-team" | "export-team":
            return dexsmith.convert_text(text, TEAM_FORMATS[command], **options)
        case "tabulate-teams" | "count-usage" | "extract-teams":
            return getattr(dexsmith, command.replace("-", "_"))(text, **options).text
        case "generate-team":
            return "".join(f"{team}\n" for team in dexsmith.generate_teams(arguments[0], seed=arguments[1], **options))
        case "list-formats" if "rules" in options:
            return [rule.text for rule in dexsmith.list_rules(options.pop("rules"), **options)]
        case "list-formats" if options.pop("team", None):
            return dexsmith.legal_formats(text, **options)
        case "list-formats":
            return [format.id for format in dexsmith.list_formats(**options)]
        case "learn":
            return asdict(dexsmith.learn(arguments[0], arguments[1], arguments[2:], **options))
        case "build-replay":
            return dexsmith.build_replay(text, **options)
        case "import-replay":
            return dexsmith.import_replay(text, **options)
        case "build-species":
            dexsmith.build_species(arguments[0], options["output"])
            return ""
        case "diff-species":
            return dexsmith.diff_species(*arguments, **options)
        case "export-mod":
            dexsmith.export_mod(arguments[0], options["out-dir"], options["format"])
            return ""
        case "export-species" | "document-hack":
            getattr(dexsmith, command.replace("-", "_"))(arguments[0], options.pop("out-dir"), **options)
            return ""
        case "import-species" | "unpack-species" | "import-trainers":
            return "".join(f"{path}\n" for path in getattr(dexsmith, command.replace("-", "_"))(*arguments, **options))
        case "check-hack":
            return dexsmith.check_hack(*arguments, **options)
        case "export-trainers":
            return dexsmith.export_trainers(arguments[0], arguments[1:], **options)
        case "schema":
            return dexsmith.generate_schema(*arguments, **options)
    raise ValueError(f"unknown command {command}")


def main() -> None:
    """Run one case."""
    case = json.load(sys.stdin)
    output = None
    errors: list[object] = []
    with warnings.catch_warnings(record=True) as records:
        warnings.simplefilter("always")
        try:
            output = run_command(case["command"], case["arguments"], case["input"], case["options"])
        except dexsmith.Error as error:
            errors += error.problems or [{"message": str(error)}]
    problems = [record.message.problem for record in records if isinstance(record.message, dexsmith.DexsmithWarning)]
    print(json.dumps({"output": output, "messages": [*problems, *errors]}, default=serialize_problem))


if __name__ == "__main__":
    main()
