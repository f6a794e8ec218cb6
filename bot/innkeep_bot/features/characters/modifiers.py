"""What a modifier does, in words that need no knowledge of formulas."""

import re
from collections.abc import Sequence

from innkeep_bot.ui.words import listing, signed
from innkeep_rules.dice import parse
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.vocabulary import SKILLS, Modifier, title
from innkeep_rules.vocabulary.conditions import Atom, clauses

MOST_ATOMS = 3

_STATS = {
    "ac": "AC", "max_hp": "maximum HP", "d20": "D20 Tests", "attack": "attacks", "save": "saves",
    "check": "checks", "attacked": "attacks against it", "attacks": "attacks per action",
    "damage_roll": "damage", "damage_die": "damage dice",
    "attacked_with_advantage": "Advantage against it", "initiative": "Initiative",
    "approach": "coming closer", "provoking": "Opportunity Attacks against it",
    "glancing": "half damage on a miss or a save", "bonus_action": "a Bonus Action",
    "action_and_bonus": "taking both an action and a Bonus Action", "death_save": "death saves",
    "offhand_modifier": "its modifier on a second weapon's damage", "healing_given": "its healing",
}  # fmt: skip
_GRANTS = {
    "advantage": "Advantage on {}", "disadvantage": "Disadvantage on {}", "fail": "fails {}",
    "resistance": "Resistance to {}", "vulnerability": "Vulnerability to {}",
    "immunity": "Immunity to {}", "blocked": "blocks {}", "allowed": "allows {}",
    "critical": "Critical Hits from {}", "evasion": "Evasion on {}", "maximum": "maximum {}",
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
_IN_FEET = ("speed", "darkvision", "blindsight", "truesight")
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
    stats = "skills" if set(modifier.stat) == SKILLS.keys() else listing(_named(modifier.stat))
    sometimes = f" {_in_words(modifier.when)}" if modifier.when else ""
    if modifier.grant:
        return _GRANTS[modifier.grant].format(stats) + sometimes
    if modifier.bonus:
        return f"{stats} {_bonus(modifier.bonus)}{sometimes}"
    if modifier.scale is not None:
        return f"{stats} ×{modifier.scale:g}{sometimes}"
    word = "at least " if modifier.floor else "at most " if modifier.cap else ""
    value = parse(modifier.base or modifier.floor or modifier.cap or "0").constant
    if "natural_20" in modifier.stat:
        return f"Critical Hits on a {value} or more{sometimes}"
    return f"{stats} {word}{value}{' ft' * (modifier.stat[0] in _IN_FEET)}{sometimes}"


def _named(stats: Sequence[str]) -> list[str]:
    names = []
    for stat in stats:
        ability, _, test = stat.partition("_")
        if ability in ABILITIES and test:
            names.append(f"{ability.title()} {test}s")
        else:
            names.append(
                title(stat) if stat in SKILLS else _STATS.get(stat, stat.replace("_", " "))
            )
    return names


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
