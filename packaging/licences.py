"""Writes the licences of the font and of every crate in the program into a folder.

Usage: python3 packaging/licences.py FOLDER [TARGET]
"""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
FONT = ("notosans", "fonts/LICENSE_OFL.txt")
PREFACE = """The libraries in Fists of Fire

Each is used unchanged. Its source is the crate of that name and version, and is at the address
given. Where a crate offers a choice of licences and ships no text, the standard text applies.
"""


def cargo(*arguments):
    return subprocess.run(
        ["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def linked_crates(target):
    """The tree knows what this platform and these features use, and the metadata where it lies."""
    edges = ["--edges", "normal,no-proc-macro", *(["--target", target] if target else [])]
    tree = cargo("tree", *edges, "--prefix", "none", "--format", "{p}")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    return [it for it in known if it["source"] and (it["name"], f"v{it['version']}") in used]


def texts_of(crate):
    root = Path(crate["manifest_path"]).parent
    for entry in sorted(filter(lambda entry: LICENCE_FILE.match(entry.name), root.iterdir())):
        for file in sorted(entry.rglob("*")) if entry.is_dir() else [entry]:
            if file.is_file():
                yield file.read_text(encoding="utf-8", errors="replace").strip()


def main(folder, target=None):
    crates = linked_crates(target)
    index, users_of = [], defaultdict(list)
    for crate in crates:
        name = f"{crate['name']} {crate['version']}"
        if not crate["license"] and not crate["license_file"]:
            sys.exit(f"{name} states no licence")
        about = [crate["license"], ", ".join(crate["authors"]), crate["repository"]]
        index.append("\n    ".join([name, *filter(None, about)]))
        for text in texts_of(crate):
            users_of[text].append(name)

    texts = [f"{'=' * 79}\nOf {', '.join(users)}:\n\n{text}" for text, users in users_of.items()]
    (folder / "libraries.txt").write_text(
        "\n\n".join([PREFACE, "\n".join(index), *texts]) + "\n", encoding="utf-8"
    )
    font = next(crate for crate in crates if crate["name"] == FONT[0])
    shutil.copy(Path(font["manifest_path"]).parent / FONT[1], folder / "noto-sans.txt")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
