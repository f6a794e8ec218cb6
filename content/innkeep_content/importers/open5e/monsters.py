"""A creature's rows, set out as a stat block for the stat-block reader."""

import re
from collections.abc import Iterator

from innkeep_content.importers.stat_blocks import SECTIONS, Passage
from innkeep_rules.vocabulary import title

from .headers import facts_of
from .prose import Paragraph, lines_in, paragraphs, plain
from .rows import Creature, CreatureAction, CreatureTrait

_HEADINGS = {
    "trait": "traits",
    "action": "actions",
    "bonus_action": "bonus actions",
    "reaction": "reactions",
    "legendary_action": "legendary actions",
    "lair_action": "lair actions",
}
_BRACKETED = re.compile(r"(.+?) ?\(([^()]*)\)")
_BREATH = re.compile(r"(?:- )?\*\*([\w ]+ Breath)\.\*\*(.*)")
_TERSE = re.compile(
    r"^((?:Melee|Ranged) \w+ Attack: \+\d+ to hit, )"
    r"(?:reach |range )?([\d/]+ ft\., one \w+), (?=\d)"
)
_NO_HIT = re.compile(r"(Attack Roll: [^:]{1,200}? (?:ft|feet)\.) (?!Hit:)(?=[\dA-Z])")


class Block:
    def __init__(
        self, row: Creature, traits: list[CreatureTrait], actions: list[CreatureAction]
    ) -> None:
        self._name = row.name
        ordered = sorted(actions, key=lambda action: action.order_in_statblock)
        self._parts = [
            (heading, part)
            for kind, heading in _HEADINGS.items()
            for part in (traits if kind == "trait" else ordered)
            if _kind(part) == kind
        ]
        self._facts = facts_of(
            row,
            attacks=any("Attack" in action.desc for action in actions),
            has_lair=any(re.search(r"(?i)\blair\b", f"{h} {part.name}") for h, part in self._parts),
        )

    def header(self) -> list[str]:
        return [self._name, *(f"{label} {text}".strip() for label, text in self._facts)]

    def passages(self) -> Iterator[Passage]:
        for heading, part in self._parts:
            # A lair's actions are the GM's to play, as a trait that is not understood is.
            section, lines = SECTIONS.get(heading, "trait"), lines_in(part.desc)
            breaths = [found for line in lines[1:] if (found := _BREATH.fullmatch(line))]
            is_a_choice = len(breaths) == len(lines) - 1 > 0
            text = plain(lines[0] if is_a_choice else part.desc)
            name, limit = _name_and_limit(part)
            yield Passage(section, name, limit, _in_full(text))
            for found in breaths if is_a_choice else ():
                yield Passage(section, found[1], "", plain(found[2]))

    def text(self) -> Iterator[Paragraph]:
        yield from ((f"{label}:" * bool(label), text) for label, text in self._facts)
        last = ""
        for heading, part in self._parts:
            if heading != last:
                yield (last := heading).title(), ""
            name, limit = _name_and_limit(part)
            yield from paragraphs(part.desc, f"{name} ({limit})." if limit else f"{name}.")


def _in_full(text: str) -> str:
    """Some books drop words from an attack, such as "reach" and "Hit:"."""
    far = "reach" if text.startswith("Melee") else "range"
    return _NO_HIT.sub(r"\1 Hit: ", _TERSE.sub(rf"\1{far} \2. Hit: ", text))


def _kind(part: CreatureTrait) -> str:
    """Some books repeat a legendary action among the others, with its cost in its name."""
    if not isinstance(part, CreatureAction):
        return "trait"
    return "legendary_action" if "(Costs " in part.name else part.action_type


def _name_and_limit(part: CreatureTrait) -> tuple[str, str]:
    name = plain(part.name).removesuffix(".")
    name, written = found.groups() if (found := _BRACKETED.fullmatch(name)) else (name, "")
    if not isinstance(part, CreatureAction):
        return name, written
    uses, cost = _uses(part), part.legendary_action_cost
    limits = (
        "" if re.search("(?i)recharge|/day", written) else uses,
        f"Costs {cost} Actions" * (cost > 1 and "cost" not in written.lower()),
        written,
        part.limited_to_form,
    )
    return name, "; ".join(dict.fromkeys(filter(None, limits)))


def _uses(action: CreatureAction) -> str:
    match action.uses_type, action.uses_param:
        case "per_day", times if times:
            return f"{times}/Day"
        case "recharge" | "recharge_on_roll", face if face:
            return f"Recharge {face}" + "-6" * (face < 6)
        case "recharge_after_rest", _:
            return "Recharges after a Short or Long Rest"
        case other, _:
            return title(other)
