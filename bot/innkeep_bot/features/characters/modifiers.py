"""What a modifier does, in words that need no knowledge of formulas."""

import re
from collections.abc import Sequence

from innkeep_bot.ui.words import signed
from innkeep_rules.dice import parse
from innkeep_rules.vocabulary import SKILLS, Modifier, title
from innkeep_rules.vocabulary.conditions import Atom, clauses

MOST_ATOMS = 3

_STATS = {
    "ac": "AC", "max_hp": "maximum HP", "d20": "D20 Tests", "attack": "attacks", "save": "saves",
    "check": "checks", "attacked": "attacks against it", "attacks": "attacks per action",
    "damage_roll": "damage", "damage_die": "damage dice",
    "attacked_with_advantage": "Advantage against it",
}  # fmt: skip
_SITUATIONS = {
    "near": "within 5 ft", "source": "against its source", "this": "with it", "melee": "in melee",
    "str": "using Strength", "dex": "using Dexterity", "ranged": "at range", "bow": "with a bow",
    "weapon": "with a weapon", "spell": "with a spell", "chosen": "of the chosen kind",
    "flanked": "with an ally next to the target", "opportunity": "on an Opportunity Attack",
    "dash": "to Dash", "disengage": "to Disengage", "hide": "to Hide", "utilize": "to Utilize",
    "eldritch-blast": "with Eldritch Blast", "proficient": "proficient",
    "slotted": "with a spell slot",
    "against-charmed": "against Charmed", "against-frightened": "against Frightened",
    "against-poisoned": "against Poisoned",
}  # fmt: skip
_STATES = frozenset({
    "armored", "blinded", "bloodied", "charmed", "frightened", "grappled", "hurt", "incapacitated",
    "invisible", "poisoned", "prone", "restrained", "unconscious",
})  # fmt: skip
_SUBJECTS = {"self": "", "target": "the target is ", "source": "its source is "}
_PLAIN_DICE = re.compile(r"[-+ 0-9d]+")


def described(modifiers: Sequence[Modifier]) -> list[str]:
    return list(dict.fromkeys(_does(each) for each in modifiers if not _outdone(each, modifiers)))


def _outdone(modifier: Modifier, others: Sequence[Modifier]) -> bool:
    """Of several bases for one stat, the highest counts."""
    rivals = [o.base for o in others if o.base and o.stat == modifier.stat and not o.when]
    return bool(modifier.base) and any(
        (parse(base).constant or 0) > (parse(modifier.base or "0").constant or 0) for base in rivals
    )


def _does(modifier: Modifier) -> str:
    stats = ", ".join(_STATS.get(stat, stat.replace("_", " ")) for stat in modifier.stat)
    if set(modifier.stat) == SKILLS.keys():
        stats = "skills"
    sometimes = f" {_in_words(modifier.when)}" if modifier.when else ""
    if modifier.grant:
        return f"{stats}: {modifier.grant}{sometimes}"
    if modifier.bonus:
        return f"{stats} {_bonus(modifier.bonus)}{sometimes}"
    if modifier.scale is not None:
        return f"{stats} ×{modifier.scale:g}{sometimes}"
    word = "at least " if modifier.floor else "at most " if modifier.cap else ""
    value = parse(modifier.base or modifier.floor or modifier.cap or "0").constant
    return f"{stats} {word}{value}{sometimes}"


def _bonus(formula: str) -> str:
    if (value := parse(formula).constant) is not None:
        return signed(value)
    if not _PLAIN_DICE.fullmatch(formula):
        return "changed by a roll"
    return formula if formula.startswith("-") else f"+{formula}"


def _in_words(condition: str) -> str:
    phrases = [[_phrase(atom) for atom in clause] for clause in clauses(condition)]
    if sum(map(len, phrases)) > MOST_ATOMS or not all(map(all, phrases)):
        return "in some cases"
    return " or ".join(" and ".join(clause) for clause in phrases)


def _phrase(atom: Atom) -> str:
    """Empty where there are no plain words for it."""
    if atom.about in _SUBJECTS and atom.text in _STATES:
        return f"while {_SUBJECTS[atom.about]}{'not ' * (not atom.wanted)}{title(atom.text)}"
    if atom.about == "situation" and atom.text in _SITUATIONS:
        return "when not " * (not atom.wanted) + _SITUATIONS[atom.text]
    return ""
