"""Ability scores: generating them, and raising them (SRD p21, p23)."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations_with_replacement

from innkeep_rules.rulesets.d20 import ABILITIES, Ability, modifier
from innkeep_rules.systems.creatures import CharacterClass
from innkeep_rules.vocabulary import StatBlock

from .building import Builder
from .state import Option

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
POINTS = 27
COSTS = {15: 9, 14: 7, 13: 5, 12: 4, 11: 3, 10: 2, 9: 1, 8: 0}

_METHODS = (
    Option(id="array", name="Standard array", about="15, 14, 13, 12, 10 and 8"),
    Option(id="points", name="Point buy", about=f"{POINTS} points, for scores from 8 to 15"),
    Option(id="rolled", name="Rolled", about="The best three of 4d6, six times"),
)


def scores_of(block: StatBlock) -> dict[Ability, int]:
    return dict(zip(ABILITIES, block.scores, strict=True))


def generate(builder: Builder) -> None:
    method = builder.ask_one("Ability scores", _METHODS)
    if method == "points":
        scores = _buy(builder)
    elif method == "rolled":
        scores = _assign(builder, [builder.roll(f"score {n}", "4d6dl1") for n in range(6)])
    else:
        scores = _assign(builder, list(STANDARD_ARRAY))
    builder.change(scores=tuple(scores[ability] for ability in ABILITIES))


def increase(builder: Builder, among: Collection[Ability], points: int, limit: int = 20) -> None:
    """Share out points, at most 2 to a score."""
    scores = scores_of(builder.block)
    ranked = [ability for ability in _by_need(builder.character_class) if ability in among]
    ways = {
        " ".join(way): shares
        for way in combinations_with_replacement(ranked, points)
        if (shares := Counter(way))
        and all(share <= min(2, limit - scores[ability]) for ability, share in shares.items())
    }
    options = [
        Option(
            id=key,
            name=", ".join(f"{ABILITIES[a].title()} +{n}" for a, n in shares.items()),
            about="To " + ", ".join(str(scores[a] + n) for a, n in shares.items()),
        )
        for key, shares in ways.items()
    ]
    if key := builder.ask_one("Score increase", options):
        raised = {ability: score + ways[key][ability] for ability, score in scores.items()}
        _follow_constitution(builder, raised["con"])
        builder.change(scores=tuple(raised.values()))


def toughen(builder: Builder, points: int) -> None:
    """The Hit Points for a feature that raises Constitution by a modifier of its own."""
    score = scores_of(builder.block)["con"]
    _follow_constitution(builder, max(score, min(score + points, 25)))


def _follow_constitution(builder: Builder, score: int) -> None:
    block = builder.block
    builder.gain_hp((modifier(score) - modifier(scores_of(block)["con"])) * block.level)


def _by_need(character_class: CharacterClass) -> list[Ability]:
    usual = dict(zip(ABILITIES, character_class.array, strict=True))
    return sorted(usual, key=usual.__getitem__, reverse=True)


def _assign(builder: Builder, numbers: list[int]) -> dict[Ability, int]:
    scores = {}
    numbers.sort(reverse=True)
    for ability in _by_need(builder.character_class):
        left = "Left: " + ", ".join(map(str, numbers))
        options = [Option(id=str(n), name=str(n), about=left) for n in dict.fromkeys(numbers)]
        scores[ability] = int(builder.ask_one(ABILITIES[ability].title(), options))
        numbers.remove(scores[ability])
    return scores


def _buy(builder: Builder) -> dict[Ability, int]:
    scores, left = {}, POINTS
    for ability, usual in zip(_by_need(builder.character_class), STANDARD_ARRAY, strict=True):
        options = [
            Option(id=str(score), name=str(score), about=f"Costs {cost} of the {left} points left")
            for score, cost in COSTS.items()
            if cost <= left
        ]
        best = [str(usual)] if COSTS[usual] else []  # The last score takes what is left over.
        scores[ability] = int(builder.ask_one(ABILITIES[ability].title(), options, best))
        left -= COSTS[scores[ability]]
    return scores
