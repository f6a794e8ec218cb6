from collections import Counter
from collections.abc import Iterator, Sequence

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature
from innkeep_bot.ui.text import clip, escape
from innkeep_content import Changes, Layer
from innkeep_rules.systems.library import Library, PacksChanged

feature = Feature()

MOST_NAMED = 40
"""More additions are only counted, so that they do not crowd out what is replaced."""
LONGEST_FAULT = 400


@feature.draws
def packs_changed(card: Card, event: PacksChanged) -> None:
    what = f"The pack **{escape(event.pack)}**" if event.pack else "The last change of packs"
    card.say(f"📚 {what} is {event.change}.")
    card.lines += _listed(Changes(*map(list, (event.adds, event.replaces, event.removes))))


def preview(name: str, changes: Changes) -> Card:
    card = Card([f"**{escape(name)}** is sound. Nothing changes until you press Apply."])
    card.lines += list(_listed(changes)) or ["It changes no entry."]
    return card


def faults_card(heading: str, faults: Sequence[str]) -> Card:
    card = Card()
    card.show(heading, [f"- {escape(clip(fault, LONGEST_FAULT))}" for fault in faults])
    return card


def listing(library: Library, layers: Sequence[Layer]) -> Card:
    lines = []
    for pack, layer in zip(library.packs, layers, strict=True):
        counts = [f"{domain}: {count}" for domain, count in layer.counts().items()]
        lines.append(f"**{escape(pack.name)}** · {', '.join(counts)}")
        lines += [f"- Left out: {escape(clip(fault, LONGEST_FAULT))}" for fault in layer.faults]
    card = Card()
    card.show("This server's packs", lines or ["None yet. Add one with /content upload."])
    return card


def _listed(changes: Changes) -> Iterator[str]:
    for verb, entries in changes._asdict().items():
        if entries:
            yield f"**{verb.title()} {len(entries):,}**"
            if verb == "adds" and len(entries) > MOST_NAMED:
                counts = Counter(entry.partition(".")[0] for entry in entries)
                yield from (f"- {domain}: {count:,}" for domain, count in counts.items())
            else:
                yield from (f"- {escape(entry)}" for entry in entries)
    if changes.removes:
        yield "Whoever already has one of these keeps it."
