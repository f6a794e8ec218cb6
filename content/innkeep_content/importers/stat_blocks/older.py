"""The wording of 2014 stat blocks, turned into that of 2024."""

import re
from collections.abc import Callable, Iterator

from .clauses import CONDITION
from .passages import Passage

_DAMAGE = r"\d+ \([^)]+\) \w+ damage"
_MUST = (
    r" must (?:make|make on|succeed on) a DC (?P<dc>\d+) (?P<ability>\w+) saving throw"
    r"(?: against \w+)?"
)
_SAVE = r"\g<ability> Saving Throw: DC \g<dc>"
_SUBJECTED = "it is subjected to the following effect. "
_SOMEONE = r"(?:[Tt]he|[Aa]) (?:\w+ )?(?:target|creature)"
_FAILS = rf"¶(?: or|\. On a failed save, {_SOMEONE})"
_HAS = r"The target has the \1 condition"
_TWO_HANDS = re.compile(
    rf"{_DAMAGE}, or ({_DAMAGE}) if used with two hands(?: to make a melee attack)?,?"
)
_EACH = re.compile(
    r"\b(\w+) (?:with its|to) (\w+(?: (?!and\b|or\b)\w+)?(?: or \w+(?: [A-Z]\w+)?)?)"
)
_DRAINED = r"hit point maximum is reduced by an amount equal to the (?:necrotic )?damage taken"
_DECREASES = "hit point maximum decreases by an amount equal to the damage taken"
_UNTIL_RESTED = (
    r"\. Th\w+ reduction lasts until the \w+ finishes a long rest\. The target dies if this effect "
    r"reduces its hit point maximum to 0"
)


def _attacks(found: re.Match[str]) -> str:
    ways = (
        " and ".join(f"{count} {name} attack" for count, name in _EACH.findall(way))
        for way in re.split(r" or (?=\w+ with its)", found[1])
    )
    return f"makes {' or makes '.join(ways)}."


_Rewordings = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

_ATTACKS: _Rewordings = (
    (r"(?:Weapon|Spell) Attack:", "Attack Roll:"),
    (r"reach 0 ft", "reach 5 ft"),  # A swarm's. Nothing here walks into another's space to attack.
    (r"(ft\.),? one (?:target|creature)\. Hit:", r"\1 Hit:"),
    (r"to hit, ([^:]+ ft\.), (one [^.]+)\. Hit:", r"to hit (against \2), \1 Hit:"),
    (r"\b(within|up to|that is|long and) (\d+) ft\.(?= [a-z])", r"\1 \2 feet"),
    (r"is grappled \(escape", "has the Grappled condition (escape"),
    (
        rf"\. Until this grapple ends, {_SOMEONE} is restrained(?:, and the|\.)",
        lambda found: (
            ", and it has the Restrained condition until the grapple ends."
            + " Meanwhile the" * found[0].endswith("the")
        ),
    ),
)
_SAVERS: _Rewordings = (
    (
        rf"The target{_MUST} or its {_DRAINED}{_UNTIL_RESTED}",
        rf"The target’s {_DECREASES}, short of a DC \g<dc> \g<ability> save",
    ),
    (
        rf"{_DRAINED}(, and the \w+ regains hit points equal to that amount){_UNTIL_RESTED}",
        rf"{_DECREASES}\1",
    ),
    (
        rf"If the target is a creature other than an undead, it{_MUST}",
        rf"If the target is a non-Undead creature, {_SUBJECTED}{_SAVE}¶",
    ),
    (
        rf"(Hit: [^:]*?)(?:(?:, and t|\. T)he target|\. If the target is a creature, it){_MUST}",
        rf"\1. If the target is a creature, {_SUBJECTED}{_SAVE}¶",
    ),
    (r"a line (?:of \w+ )?that is (\d+) feet long and", r"a \1-foot line that is"),
    (r"(\d+)-foot line that is (\d+) feet wide", r"\1-foot-long, \2-foot-wide line"),
    (
        (
            r"^The [\w ]+? (?:exhales|spits) (?:[\w ]+ in )?(an? \d+-foot[\w, -]* (?:cone|line))"
            r"(?: of [\w ]+)?\. "
            rf"Each creature in that \w+{_MUST}"
        ),
        rf"{_SAVE}, each creature in \1¶",
    ),
    (r"of the [\w ]{1,60}’s choice that is (within [\w ]+?) and aware of it", r"of its choice \1"),
    (
        rf"^(?:The \w+ beats its wings\. )?Each creature ([^.]+?){_MUST}",
        rf"{_SAVE}, each creature \1¶",
    ),
    (rf"^One creature grappled ([^.]+?){_MUST}", rf"{_SAVE}, one creature Grappled \1¶"),
)
"""Each leaves a ¶ where the outcome of the save begins."""

_OUTCOMES: _Rewordings = (
    (
        rf"¶, taking ({_DAMAGE}) on a failed save, or half as much damage on a successful one\.",
        r". Failure: \1. Success: Half damage.",
    ),
    (rf"{_FAILS} takes? ({_DAMAGE})", r". Failure: \1"),
    (rf"{_FAILS} (?:be|become|is) (?:knocked )?({CONDITION})", rf". Failure: {_HAS}"),
    (
        rf"(Failure: {_DAMAGE}) and (?:be|is) (?:knocked )?({CONDITION})",
        r"\1. The target has the \2 condition",
    ),
    (rf"{_FAILS} (?:be|is) (?=pushed|pulled)", ". Failure: The target is "),
    (rf"{_FAILS} fall (unconscious)", rf". Failure: {_HAS}"),
    (r"¶\.?", ". Failure:"),
    (
        r"for a creature if the creature takes damage or someone uses an action",
        "for the target if it takes damage or a creature within 5 feet of it takes an action",
    ),
    (
        (
            rf" for 1 minute\. {_SOMEONE} can repeat the saving throw (at the end of each of its "
            r"turns, ending the effect on itself on a success\.)"
        ),
        r" and repeats the save \1 After 1 minute, it succeeds automatically.",
    ),
    (
        r"If a \w+’s saving throw is successful or the effect ends for it, the \w+ (is [^.]+\.)",
        r"Success: The target \1 Failure or Success: It is immune too once the effect ends.",
    ),
)
_ROUTINES: _Rewordings = (
    (r"(?:makes|can make) \w+ (?:melee )?attacks: ([\w ,]+)\.", _attacks),
    (r"attacks, either with its (\w+) or its (\w+)", r"\1 or \2 attacks"),
    (r"attacks or (?=(?:two|three) \w+ attacks)", "attacks or makes "),
    (r"\. Alternatively, it can use ([\w ]+ twice)", r" or uses \1"),
    (r"uses its (?=[\w ]+ twice)", "uses "),
    (r"makes (\w+) attacks? with its ([\w ]+)\.", r"makes \1 \2 attacks."),
    (r"can use its ([\w ]{1,60}?)(?:\. It then| and) makes", r"uses \1 and makes"),
    (r"can take (\d+) legendary actions", r"Legendary Action Uses: \1"),
    (r"magically teleports, along with any equipment it is wearing or carrying,", "teleports"),
)


def reworded(passage: Passage) -> Iterator[Passage]:
    """A weapon that does more in two hands becomes two attacks."""
    text = passage.text
    for older, newer in (*_ATTACKS, *_SAVERS, *_OUTCOMES, *_ROUTINES):
        text = re.sub(older, newer, text)
    yield passage._replace(text=_TWO_HANDS.sub(lambda found: found[0].partition(",")[0], text))
    if _TWO_HANDS.search(text):
        melee = re.sub(r" or range [\d/]+ ft\.", "", _TWO_HANDS.sub(r"\1", text))
        yield passage._replace(name=f"{passage.name} (two hands)", text=melee)
