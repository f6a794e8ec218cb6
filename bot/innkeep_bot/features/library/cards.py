from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import tip
from innkeep_content import Changes
from innkeep_content.building import BuiltPack
from innkeep_rules.systems.library import Library, PacksChanged

feature = Feature()

MOST_NAMED = 40
"""More than this are counted on the card, and named in a file."""
LONGEST_FAULT = 400


@feature.draws
def packs_changed(card: Card, event: PacksChanged) -> None:
    what = f"The pack **{escape(event.pack)}**" if event.pack else "The last change of packs"
    card.say(f"📚 {what} is {event.change}.")
    _tell(card, Changes(event.adds, event.replaces, event.removes))


def preview(name: str, changes: Changes) -> Card:
    card = Card([f"**{escape(name)}** is sound. Nothing changes until you press Apply."])
    if not any(changes):
        card.say("It changes no entry.")
    _tell(card, changes)
    return card


def faults_card(heading: str, faults: Sequence[str]) -> Card:
    card = Card()
    card.show(heading, [f"- {escape(clip(fault, LONGEST_FAULT))}" for fault in faults])
    return card


def listing(library: Library, layers: Sequence[BuiltPack]) -> Card:
    lines = []
    for pack, layer in zip(library.packs, layers, strict=True):
        lines.append(f"**{escape(pack.name)}** · {', '.join(_counted(layer.counts()))}")
        lines += [f"- Left out: {escape(clip(fault, LONGEST_FAULT))}" for fault in layer.faults]
    card = Card()
    card.show("This server's packs", lines or ["None yet. Add one with `/content upload`."])
    return card


def _tell(card: Card, changes: Changes) -> None:
    listed = {verb: entries for verb, entries in changes._asdict().items() if entries}
    for verb, entries in listed.items():
        card.lines += ["", f"**{verb.title()} {len(entries):,}**"]
        domains = Counter(entry.partition(".")[0] for entry in entries)
        lines = _counted(domains) if len(entries) > MOST_NAMED else map(escape, entries)
        card.lines += [f"- {line}" for line in lines]
    if max(map(len, changes)) > MOST_NAMED:
        named = (f"{verb} {entry}" for verb in reversed(listed) for entry in listed[verb])
        card.files["changes.txt"] = "\n".join(named)
    if changes.removes:
        card.say(tip("Whoever already has one of these keeps it."))


def _counted(domains: Mapping[str, int]) -> Iterable[str]:
    return (f"{domain}: {count:,}" for domain, count in domains.items())
