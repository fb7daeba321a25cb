"""Puts the browser's game together: index.html, worker.js, and a folder named for all that is in it.

Usage: python3 packaging/web.py BINDINGS FOLDER, where BINDINGS holds what wasm-bindgen wrote.
"""

import gzip
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
ASSETS, WEB = ROOT / "assets", ROOT / "web"
TEMPLATES = ["index.html", "curtain.js", "worker.js"]
# In bytes, gzipped, and without the sounds.
LARGEST = 12_000_000


def sounds():
    """In the order of their download: the title's music, and then the small before the large."""
    files = {f"sounds/{it.name}": it.read_bytes() for it in sorted((ASSETS / "sounds").iterdir())}
    return dict(sorted(files.items(), key=lambda it: ("title" not in it[0], len(it[1]))))


def page_texts():
    def of(language):
        text = "\n".join(it.read_text(encoding="utf-8") for it in sorted(language.glob("*.ftl")))
        return dict(re.findall(r"^page-([\w-]+) = (.+)$", text, re.MULTILINE))

    return {language.name: of(language) for language in sorted((ASSETS / "locales").iterdir())}


def filled(template, **values):
    return re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], template)


def as_script(value):
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def main(bindings, out):
    program = gzip.compress((bindings / "game_bg.wasm").read_bytes(), mtime=0)
    first = {
        "game.bin": program,
        "game.js": (bindings / "game.js").read_bytes(),
        "logo.svg": (ASSETS / "interface/logo.svg").read_bytes(),
        "icon.svg": (ASSETS / "interface/window-icon.svg").read_bytes(),
        **{it.name: it.read_bytes() for it in sorted(WEB.glob("*.js")) if it.name not in TEMPLATES},
    }
    later = sounds()
    files = first | later
    page, curtain, worker = ((WEB / it).read_text(encoding="utf-8") for it in TEMPLATES)
    name = hashlib.sha256(b"".join([*files.values(), (page + curtain + worker).encode()])).hexdigest()[:12]

    for_page = {"programSize": len(program), "sounds": list(later), "texts": page_texts()}
    top = {
        "index.html": filled(page, release=name, curtain=curtain, manifest=as_script(for_page)).encode(),
        "worker.js": filled(worker, manifest=as_script({"name": name, "files": list(files)})).encode(),
    }
    shutil.rmtree(out, ignore_errors=True)
    for path, contents in (top | {f"{name}/{path}": it for path, it in files.items()}).items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(contents)

    size = sum(len(gzip.compress(it)) for it in (first | top).values())
    of_sounds = sum(map(len, later.values()))
    print(f"Release {name}: {size / 1e6:.1f} MB gzipped, and {of_sounds / 1e6:.1f} MB of sound.", file=sys.stderr)
    if size > LARGEST:
        sys.exit(f"That is more than {LARGEST / 1e6:.0f} MB.")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
