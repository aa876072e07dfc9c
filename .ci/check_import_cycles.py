"""Fails if sibling Rust modules import each other, directly or through other siblings.

usage: python3 .ci/check_import_cycles.py

Reads `crate::` and `super::` paths and follows `pub use` re-exports. Test modules are ignored.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

ModulePath = tuple[str, ...]
ImportGraph = dict[ModulePath, set[ModulePath]]

CRATES_DIRECTORY = Path(__file__).resolve().parent.parent / "crates"
MAX_REEXPORT_DEPTH = 10


def read_source(path: Path) -> str:
    """Return the source at `path` without its comments and its trailing test module."""
    text = re.split(r"#\[cfg\(test\)\]\s*mod \w+ \{", path.read_text(encoding="utf-8"))[0]
    return re.sub(r"//.*", "", text)


def read_modules(source_directory: Path) -> dict[ModulePath, str]:
    """Return the source of each library module under `source_directory`."""
    sources = {}
    for path in source_directory.rglob("*.rs"):
        parts = path.relative_to(source_directory).with_suffix("").parts
        if parts[-1] not in ("main", "tests"):
            sources[parts[:-1] if parts[-1] in ("mod", "lib") else parts] = read_source(path)
    return sources


def expand_use_tree(tree: str) -> list[ModulePath]:
    """Expand `a::{b, c::d}` to the paths `a::b` and `a::c::d`."""
    tree = re.sub(r"\s+", "", re.sub(r"\bas\s+\w+", "", tree))
    while group := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        expansion = ",".join(group[1] + item for item in group[2].split(",") if item)
        tree = tree[: group.start()] + expansion + tree[group.end() :]
    return [tuple(item.split("::")) for item in tree.split(",") if item]


def to_absolute_path(module: ModulePath, path: ModulePath) -> ModulePath:
    """Return `path`, written in `module`, relative to the crate root."""
    if path[0] == "crate":
        return path[1:]
    while path and path[0] in ("self", "super"):
        if path[0] == "super":
            module = module[:-1]
        path = path[1:]
    return module + path


def list_imported_paths(module: ModulePath, text: str) -> list[ModulePath]:
    """Return the absolute form of each `crate::` and `super::` path in `text`."""
    use_trees = re.findall(r"\buse ((?:crate|super)::[^;]+);", text)
    inline_paths = re.findall(r"(?<!use )\b(?:crate|super)(?:::\w+)+", text)
    return [to_absolute_path(module, path) for tree in use_trees + inline_paths for path in expand_use_tree(tree)]


def build_sibling_graph(sources: dict[ModulePath, str]) -> ImportGraph:
    """Map each module to the sibling modules that it or its descendants import."""
    reexports = {
        module + path[-1:]: to_absolute_path(module, path)
        for module, text in sources.items()
        for tree in re.findall(r"\bpub(?:\(\w+\))? use ([^;]+);", text)
        for path in expand_use_tree(tree)
    }

    def find_defining_module(path: ModulePath) -> ModulePath:
        for _ in range(MAX_REEXPORT_DEPTH):
            length = max(length for length in range(len(path) + 1) if path[:length] in sources)
            if path[: length + 1] not in reexports:
                break
            path = reexports[path[: length + 1]]
        return path[:length]

    graph: ImportGraph = defaultdict(set)
    for module, text in sources.items():
        for target in map(find_defining_module, list_imported_paths(module, text)):
            for depth, (module_name, target_name) in enumerate(zip(module, target, strict=False), 1):
                if module_name != target_name:
                    graph[module[:depth]].add(target[:depth])
                    break
    return graph


def find_reachable_modules(graph: ImportGraph, start: ModulePath) -> set[ModulePath]:
    """Return the modules that `start` imports transitively."""
    reachable: set[ModulePath] = set()
    pending = [start]
    while pending:
        discovered = graph.get(pending.pop(), set()) - reachable
        reachable |= discovered
        pending += discovered
    return reachable


def find_cycles(graph: ImportGraph) -> list[tuple[ModulePath, ...]]:
    """Return each group of modules that all import each other transitively."""
    reachable = {module: find_reachable_modules(graph, module) for module in graph}
    cycles = {
        tuple(sorted(target for target in targets if module in reachable.get(target, ())))
        for module, targets in reachable.items()
    }
    return sorted(cycles - {()})


def main() -> int:
    """Print each cycle, and return exit status 1 if there is one."""
    cycle_count = 0
    for library_root in sorted(CRATES_DIRECTORY.glob("*/src/lib.rs")):
        for cycle in find_cycles(build_sibling_graph(read_modules(library_root.parent))):
            cycle_count += 1
            print(f"{library_root.parts[-3]}: {', '.join('::'.join(module) for module in cycle)}")
    print(f"{cycle_count} import cycles")
    return int(cycle_count > 0)


if __name__ == "__main__":
    sys.exit(main())
