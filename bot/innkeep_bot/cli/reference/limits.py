"""The page of sizes, counts, rates and retention."""

from collections import defaultdict

from .figures import figures
from .markdown import document, link, table

_OPENING = """\
The sizes, counts and times that Innkeep holds to. The limits of one option or field are with
[its command](commands/README.md) or [its table](content/README.md), and what you can change is
under [settings](settings.md)."""


def page() -> str:
    subjects = defaultdict(list)
    for each in figures("Limit on"):
        subjects[each.subject.capitalize()].append((each.meaning, each.value))
    ordered = dict(sorted(subjects.items()))
    index = " · ".join(link(subject, subject) for subject in ordered)
    blocks = (f"## {name}\n\n{table(('What', 'Limit'), rows)}" for name, rows in ordered.items())
    return document("Limits", _OPENING, index, *blocks)
