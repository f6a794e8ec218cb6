"""What follows `Hit:` or `Failure:`, as ops. Reading stops at the first unknown sentence."""

import re
from collections.abc import Callable

from innkeep_rules.vocabulary import DAMAGE_TYPES, SIZES

from .draft import Data

CONDITIONS = (
    "blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible",
    "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
)  # fmt: skip

SIZE = rf"({'|'.join(SIZES)}) or smaller"
_ONE = f"(?:{'|'.join(CONDITIONS)})"
_HAS = rf"has the ({_ONE}(?: and {_ONE})?) conditions?"
_DICE = r"\d+d\d+(?: ?[+-] ?\d+)?"
_DAMAGE = rf"(\d+)(?: \(({_DICE})\))? ({'|'.join(DAMAGE_TYPES)}) damage"
_UNTIL = r"(until the (?:start|end) of (?:its|the [\w -]+’s) next turn|for \d+ (?:minute|hour)s?)"
_REPEATS = (
    r"(?: and repeats the save at the end of each of its turns"
    r"|, and it repeats the save at the end of each of its turns"
    r"|\. at the end of each of its turns, the target repeats the save)"
    r", ending the effect on itself on a success(\. after 1 minute, it succeeds automatically)?"
)
_GRAPPLE = (
    r"has the grappled condition \(escape dc (\d+)\)(?: from [\w ’]+)?"
    r"(, and it has the restrained condition until the grapple ends"
    r"|\. while grappled, the target has the restrained condition(?=\.))?"
)
_GUARD = re.compile(
    rf"if (?:the )?target is (?:a )?(?:{SIZE}(?: creature)?|creature)"
    r"( and the [\w ]+ moved \d+\+ feet straight toward it immediately before the hit)?, "
)
_JOIN = re.compile(r"(?:,? (?:and|plus) |, )?(?:the target’s |the target |its |it )?")

Clause = Callable[[re.Match[str], Data], list[Data]]
"""The ops for some words, given the save that they follow."""


def read_outcome(text: str, save: Data | None = None) -> tuple[list[Data], str]:
    """The ops, and the text that is left."""
    lowered = text.lower()
    ops: list[Data] = []
    at = 0
    # Opening damage is kept even if the rest of its sentence is unknown, unless that replaces it.
    while blow := re.compile(rf"(?:,? plus )?{_DAMAGE}(?!,? if)").match(lowered, at):
        ops += _damage(blow, {})
        at = blow.end()
    while at < len(text) and (sentence := _sentence(lowered, at, save or {})):
        ops += sentence[0]
        at = sentence[1]
    return ops, text[at:].strip(" ,.—") and text[at:].strip(" ,—")


def size_limit(size: str) -> str:
    return f"target_size <= {list(map(str, SIZES)).index(size.lower())}"


def _sentence(text: str, at: int, save: Data) -> tuple[list[Data], int] | None:
    conditions = []
    if guard := _GUARD.match(text, at):
        conditions = [size_limit(guard[1])] if guard[1] else []
        conditions += ["self.run-up"] * bool(guard[2])
        at = guard.end()
    ops: list[Data] = []
    while text[at : at + 1] not in ("", "."):
        start = joined.end() if (joined := _JOIN.match(text, at)) else at
        known = ((hit, make) for words, make in _CLAUSES if (hit := words.match(text, start)))
        if not (clause := next(known, None)) or not (made := clause[1](clause[0], save)):
            return None
        ops += made
        at = clause[0].end()
    for op in ops:
        if when := " and ".join(conditions + ([op["when"]] if "when" in op else [])):
            op["when"] = when
    return ops, at + len(". ")


def _duration(words: str) -> str:
    words = re.sub(r"of the (?!target)[\w -]+’s", "of your", words).replace("the target’s", "its")
    return words.removeprefix("for ").replace("until the", "until")


def _damage(found: re.Match[str], _save: Data) -> list[Data]:
    dice = re.sub(r" ?([+-]) ?", r" \1 ", found[2]) if found[2] else int(found[1])
    return [{"damage": dice, "type": found[3]}]


def _with_advantage(found: re.Match[str], save: Data) -> list[Data]:
    return [op | {"when": "advantage"} for op in _damage(found, save)]


def _grapple(found: re.Match[str], _save: Data) -> list[Data]:
    hold = "restraining-hold" if found[2] else "grappling-hold"
    return [{"move": "approach", "when": "not near"}, {"apply": hold, "amount": int(found[1])}]


def _repeating(found: re.Match[str], save: Data) -> list[Data]:
    if not save:
        return []
    conditions = found[1].split(" and ")
    again = {"on": ["turn_end", "rest"], "ops": {**save, "success": {"remove": "this"}}}
    effect = {"per_source": True, "includes": conditions, "needs": f"self.{conditions[0]}"}
    limit = {"duration": "1 minute"} if found[2] else {}
    return [{"apply": effect | {"triggers": again}, **limit}]


def _conditions(found: re.Match[str], _save: Data) -> list[Data]:
    limit = {"duration": _duration(found[2])} if found[2] else {}
    return [{"apply": condition, **limit} for condition in found[1].split(" and ")]


def _hindrance(name: str, **modifier: object) -> Clause:
    """Its words capture an amount, which may be empty, and a duration."""

    def ops(found: re.Match[str], _save: Data) -> list[Data]:
        amount = {"bonus": -int(found[1])} if found[1] else {}
        effect = {"name": name, "modifiers": modifier | amount}
        return [{"apply": effect, "duration": _duration(found[2])}]

    return ops


def _push(found: re.Match[str], _save: Data) -> list[Data]:
    return [{"move": "push", "feet": int(found[1] or found[2])}]


_CLAUSES: list[tuple[re.Pattern[str], Clause]] = [
    (re.compile(words), make)
    for words, make in (
        (rf"{_DAMAGE} if the attack roll had advantage", _with_advantage),
        (rf"(?:takes (?:an extra )?)?{_DAMAGE}", _damage),
        (_GRAPPLE, _grapple),
        (_HAS + _REPEATS, _repeating),
        (rf"{_HAS}(?: {_UNTIL})?", _conditions),
        (rf"speed decreases by (\d+) feet {_UNTIL}", _hindrance("Hampered", stat="speed")),
        (rf"speed is halved() {_UNTIL}", _hindrance("Speed Halved", stat="speed", scale=0.5)),
        (rf"speed is 0() {_UNTIL}", _hindrance("Rooted", stat="speed", cap=0)),
        (rf"takes a -(\d+) penalty to ac {_UNTIL}", _hindrance("AC Lowered", stat="ac")),
        (
            rf"can’t take reactions() {_UNTIL}",
            _hindrance("No Reactions", stat="reactions", grant="blocked"),
        ),
        (
            (
                r"(?:is pushed (?:up to )?(\d+)|the [\w ]+ pushes the target up to (\d+))"
                r" feet straight away from (?:itself|the \w+)"
            ),
            _push,
        ),
    )
]
