"""docs/api.md is true."""

import inspect
import re
from pkgutil import resolve_name

from sportsgame import engine
from tests.harness.arena import ROOT

PAGE = (ROOT / "docs/api.md").read_text()


def documented():
    """Each name in a table's first column, with its heading's path, and its parameters if shown."""
    for path, section in re.findall(r"^### `(.+?)`\n(.*?)(?=^##|\Z)", PAGE, re.M | re.S):
        for cell in re.findall(r"^\| (`.*?) \|", section, re.M):
            for name, shown in re.findall(r"`([\w.]+)(\(.*?\))?`", cell):
                yield f"{path}.{name}", shown


def signature(function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    bare = (str(p.replace(annotation=p.empty)).removesuffix("=<factory>") for p in parameters)
    return f"({', '.join(bare)})".replace("'", '"')


def test_every_name_is_there_with_the_signature_shown(evennia_started):
    names = dict(documented())
    assert len(names) > 150
    found = {name: resolve_name(name) for name in names}
    assert {name: signature(found[name]) if names[name] else "" for name in names} == names


def test_every_export_of_the_engine_is_named():
    assert [name for name in engine.__all__ if not re.search(rf"`{name}\b", PAGE)] == []


def test_every_link_between_the_docs_leads_somewhere():
    broken = []
    for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").glob("*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else []
            anchors = {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}
            if not target.exists() or (anchor and anchor not in anchors):
                broken.append((page.name, path, anchor))
    assert broken == []
