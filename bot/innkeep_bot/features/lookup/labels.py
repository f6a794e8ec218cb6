"""How much of a topic Innkeep plays, and what it leaves to the table."""

from collections import Counter, defaultdict

from innkeep_bot.ui.text import clip, escape
from innkeep_rules.kernel import fold
from innkeep_rules.systems.advancement import Grade

from .linking import Topic

MOST_NOTES = 1000

_MEANINGS = {
    "automated": "Innkeep plays all of it.",
    "assisted": "Innkeep plays part of it, and the table the rest.",
    "narrated": "The table plays it out.",
}


def automation(topic: Topic, grades: list[Grade]) -> list[str]:
    if not grades:
        is_playable = topic.article.kind in ("spell", "monster", "item", "feature", "feat")
        return ["**Text only.** It has no entry of its own in Innkeep."] if is_playable else []
    labels = Counter(each.label for each in grades)
    lines = [
        f"**{label.title()}{f' ({count})' * (len(labels) > 1)}.** {_MEANINGS[label]}"
        for label, count in labels.items()
    ]
    names = [entry.name for entry in topic.entries] or [topic.article.name]
    if list(map(fold, names)) != [fold(topic.article.name)]:
        lines.append(clip(escape(f"In play: {', '.join(names)}"), 300))
    parts: dict[str, dict[str, None]] = defaultdict(dict)
    for name, note in (pair for each in grades for pair in each.notes):
        parts[note] |= {} if name in names else {name: None}
    notes = [
        f"- {escape(', '.join(named) + ': ' * bool(named) + note)}" for note, named in parts.items()
    ]
    return [*lines, clip("\n".join(notes), MOST_NOTES), ""] if notes else lines
