"""Prints the licences of the crates that go into a build. Usage: licences.py TARGET [PACKAGE]"""

import json
import subprocess
import sys
from pathlib import Path

NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def main(target: str, package: str = "queens-cli") -> None:
    tree = cargo("tree", "-p", package, "-e", "normal", "--prefix", "none", "--target", target)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    index: list[str] = []
    users: dict[str, list[str]] = {}
    for crate in metadata["packages"]:
        if crate["source"] is None or (crate["name"], "v" + crate["version"]) not in linked:
            continue
        name = f"{crate['name']} {crate['version']}"
        index.append(f"{name}: {crate['license']}\n")
        for path in sorted(Path(crate["manifest_path"]).parent.iterdir()):
            if path.is_file() and path.name.upper().startswith(NAMES):
                users.setdefault(path.read_text("utf-8", "replace").strip(), []).append(name)
    texts = [f"\n==== {', '.join(names)} ====\n\n{text}\n" for text, names in users.items()]
    title = "queens is built with Rust's standard library (MIT OR Apache-2.0) and these crates.\n\n"
    sys.stdout.buffer.write("".join([title, *index, *texts]).encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
