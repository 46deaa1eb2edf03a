#!/usr/bin/env python3
"""Bring the Qt Linguist files up to date with the sources, or check that they are.

English needs only its plurals, which are derived from the "(s)" in the sources.
"""
import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
LANGUAGES = ("de", "es", "zh_CN")
PLACEHOLDER = re.compile(r"%L?(\d+|n)")


def lupdate(catalogues: list[Path], *options: str) -> None:
    program = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    subprocess.run(
        [program, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext",
         "-I", ".", *options, "app", "ui", "models", "-ts", *map(str, catalogues)],
        cwd=HERE.parent, check=True)


def write_english(path: Path) -> None:
    path.unlink(missing_ok=True)
    lupdate([path], "-pluralonly", "-target-language", "en")
    tree = ET.parse(path)
    for message in tree.iter("message"):
        source = message.findtext("source", "")
        forms = (re.sub(r"\(e?s\)", "", source), re.sub(r"\((e?s)\)", r"\1", source))
        for translation in message.iter("translation"):
            translation.attrib.pop("type", None)
        for element, form in zip(message.iter("numerusform"), forms):
            element.text = form
    tree.write(path, encoding="utf-8", xml_declaration=True)


def update(folder: Path) -> None:
    write_english(folder / "carrel_en.ts")
    lupdate([folder / f"carrel_{language}.ts" for language in LANGUAGES])


def faults(path: Path) -> Iterator[str]:
    for message in ET.parse(path).iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            texts = [form.text or "" for form in translation] or [translation.text or ""]
            if translation.get("type") or not all(texts):
                yield f"{path.name}: not translated: {source!r}"
            elif any(set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(source)) for text in texts):
                yield f"{path.name}: other placeholders than in: {source!r}"
            elif any(("&" in text) != ("&" in source) for text in texts):
                yield f"{path.name}: a menu letter too many or too few: {source!r}"


def check() -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        for path in HERE.glob("*.ts"):
            shutil.copy(path, scratch)
        update(Path(scratch))
        found = [fault for path in sorted(Path(scratch).glob("*.ts")) for fault in faults(path)]
        if Path(scratch, "carrel_en.ts").read_bytes() != (HERE / "carrel_en.ts").read_bytes():
            found.append("carrel_en.ts is out of date")
        return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail on an untranslated string")
    if not parser.parse_args().check:
        update(HERE)
    elif found := check():
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
