"""The clauses that an outcome is made of, each with its ops."""

import re
from collections.abc import Callable
from typing import NamedTuple

from innkeep_rules.vocabulary import DAMAGE_TYPES

from .draft import COUNTS, Data

CONDITIONS = (
    "blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible",
    "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
)  # fmt: skip

CONDITION = f"(?:{'|'.join(CONDITIONS)})"
_HAS = rf"has the ({CONDITION}(?: and {CONDITION})?) conditions?"
_DICE = r"\d+d\d+(?: ?[+-] ?\d+)?"
DAMAGE = rf"(\d+)(?: \(({_DICE})\))? ({'|'.join(DAMAGE_TYPES)}) damage"
_UNTIL = r"(until the (?:start|end) of (?:its|the [\w -]+’s) next turn|for \d+ (?:minute|hour)s?)"
_REPEATS = (
    r"(?: and repeats the save at the end of each of its turns"
    r"|, and it repeats the save at the end of each of its turns"
    r"|\. at the end of each of its turns, the target repeats the save)"
    r", ending the effect on itself on a success(\. after 1 minute, it succeeds automatically)?"
)
_GRAPPLE = (
    r"has the grappled condition \(escape dc (\d+)\)"
    rf"(?: from (?:one of ({'|'.join(COUNTS)})|(both|all)) [\w ’]+)?"
    r"(, and it has the restrained condition until the grapple ends"
    r"|\. while grappled, the target has the restrained condition(?=\.))?"
)
_SLEEPS = (
    rf"has the unconscious condition {_UNTIL}\. this effect ends for the target if it takes "
    r"damage or a creature within 5 feet of it takes an action to wake it"
)
_FESTERS = (
    rf"has the poisoned condition {_UNTIL}\. (?:until this poison ends|while poisoned), "
    r"the target can’t regain hit points"
)
_WEBS = (
    r"(?:the creature )?is restrained by webbing\. as an action, the restrained \w+ can make a "
    r"dc (\d+) strength check, (?:bursting|escaping from) the webbing on a success"
)
_SHIFTS = (
    r"(?:is pu(?:sh|ll)ed|the [\w ]+ pu(?:she|ll)s the target) (?:up to )?(\d+) feet "
    r"(?:straight )?(away from|toward) (?:itself|the \w+)"
)


class Cause(NamedTuple):
    name: str
    """Of the power or trait."""
    save: Data
    """The save that was failed, if any."""


Clause = Callable[[re.Match[str], Cause], list[Data]]


def _duration(words: str) -> str:
    words = re.sub(r"of the (?!target)[\w -]+’s", "of your", words).replace("the target’s", "its")
    return words.removeprefix("for ").replace("until the", "until")


def damage(found: re.Match[str], _cause: Cause) -> list[Data]:
    dice = re.sub(r" ?([+-]) ?", r" \1 ", found[2]) if found[2] else int(found[1])
    return [{"damage": dice, "type": found[3]}]


def _with_advantage(found: re.Match[str], cause: Cause) -> list[Data]:
    return [op | {"when": "advantage"} for op in damage(found, cause)]


def _grapple(found: re.Match[str], _cause: Cause) -> list[Data]:
    dc, limbs, all_limbs, restrains = found.groups()
    hold = {"apply": "restraining-hold" if restrains else "grappling-hold", "amount": int(dc)}
    limit = {"most": COUNTS.get(limbs, 1)} if limbs or all_limbs else {}
    return [{"move": "approach", "when": "not near"}, hold | limit]


def _repeating(found: re.Match[str], cause: Cause) -> list[Data]:
    if not cause.save:
        return []
    conditions = found[1].split(" and ")
    again = {"on": ["turn_end", "rest"], "ops": {**cause.save, "success": {"remove": "this"}}}
    effect = {
        "name": cause.name,
        "per_source": True,
        "includes": conditions,
        "needs": f"self.{conditions[0]}",
    }
    limit = {"duration": "1 minute"} if found[2] else {}
    return [{"apply": effect | {"triggers": again}, **limit}]


def _conditions(found: re.Match[str], _cause: Cause) -> list[Data]:
    limit = {"duration": _duration(found[2])} if found[2] else {}
    return [{"apply": condition, **limit} for condition in found[1].split(" and ")]


def _sleeping(found: re.Match[str], _cause: Cause) -> list[Data]:
    effect = {"name": "Asleep", "includes": "unconscious", "counts_as": "wakeable"}
    woken = {"on": "damaged", "ops": {"remove": "this"}}
    return [{"apply": effect | {"triggers": woken}, "duration": _duration(found[1])}]


def _festering(found: re.Match[str], cause: Cause) -> list[Data]:
    effect = {"name": cause.name, "includes": "poisoned", "needs": "self.poisoned"}
    unhealed = {"stat": "healing", "grant": "blocked"}
    return [{"apply": effect | {"modifiers": unhealed}, "duration": _duration(found[1])}]


def _webbing(found: re.Match[str], _cause: Cause) -> list[Data]:
    pull = {"check": "str", "dc": int(found[1]), "success": {"remove": "this"}}
    freeing = {"break-free": {"target": "self", "ops": pull}}
    return [{"apply": {"name": "Webbed", "includes": "restrained", "powers": freeing}}]


def _hindrance(name: str, **modifier: object) -> Clause:
    """Its words end in a duration, and may have a `penalty`."""

    def ops(found: re.Match[str], _cause: Cause) -> list[Data]:
        penalty = found.groupdict().get("penalty")
        amount = {"bonus": -int(penalty)} if penalty else {}
        effect = {"name": name, "modifiers": modifier | amount}
        return [{"apply": effect, "duration": _duration(found.groups()[-1])}]

    return ops


def _shift(found: re.Match[str], _cause: Cause) -> list[Data]:
    return [{"move": "push" if "away" in found[2] else "pull", "feet": int(found[1])}]


CLAUSES: list[tuple[re.Pattern[str], Clause]] = [
    (re.compile(words), make)
    for words, make in (
        (rf"{DAMAGE} if the attack roll had advantage", _with_advantage),
        (rf"(?:takes (?:an extra )?)?{DAMAGE}", damage),
        (_GRAPPLE, _grapple),
        (_SLEEPS, _sleeping),
        (_FESTERS, _festering),
        (_WEBS, _webbing),
        (_HAS + _REPEATS, _repeating),
        (rf"{_HAS}(?: {_UNTIL})?", _conditions),
        (
            rf"speed decreases by (?P<penalty>\d+) feet {_UNTIL}",
            _hindrance("Hampered", stat="speed"),
        ),
        (rf"speed is halved {_UNTIL}", _hindrance("Speed Halved", stat="speed", scale=0.5)),
        (rf"speed is 0 {_UNTIL}", _hindrance("Rooted", stat="speed", cap=0)),
        (rf"takes a -(?P<penalty>\d+) penalty to ac {_UNTIL}", _hindrance("AC Lowered", stat="ac")),
        (
            rf"can’t take reactions {_UNTIL}",
            _hindrance("No Reactions", stat="reactions", grant="blocked"),
        ),
        (_SHIFTS, _shift),
    )
]
