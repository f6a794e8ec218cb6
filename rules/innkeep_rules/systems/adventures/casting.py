"""Spending a fight's XP budget on its foes."""

from collections.abc import Sequence
from dataclasses import dataclass

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import fights
from innkeep_rules.systems.creatures import MONSTERS, Creature
from innkeep_rules.vocabulary import StatBlock

from .schema import Battle, Foes

SHORT_HANDED = {1: 0.6, 2: 0.7, 3: 0.85}
"""The share of its budget that a small party meets, since one fall costs it so much more."""


@dataclass
class Part:
    """One foe, who can be played by any of some monsters."""

    foes: Foes
    understudies: list[StatBlock]
    """The one who has the part, and then the stronger ones."""

    @property
    def block(self) -> StatBlock:
        return self.understudies[0]


def budget_for(turn: Turn, fight: Battle, party: Sequence[Creature]) -> int:
    budgets = fights.budgets_for(turn, (each.id for each in party))
    return int(budgets[fight.budget] * SHORT_HANDED.get(len(party), 1))


def cast(turn: Turn, fight: Battle, party: Sequence[Creature]) -> list[Part]:
    """One foe for each character, then stronger ones, then more. The first comes at any price."""
    waiting = _parts(turn, fight)
    parts, left = waiting[:1], budget_for(turn, fight, party)
    left -= sum(part.block.xp for part in parts)
    del waiting[:1]

    def hire(most: int) -> None:
        nonlocal left
        for part in list(waiting):
            if len(parts) < most and part.block.xp <= left:
                waiting.remove(part)
                parts.append(part)
                left -= part.block.xp

    def promote() -> bool:
        nonlocal left
        before = left
        for part in parts:
            if part.understudies[1:] and (rise := part.understudies[1].xp - part.block.xp) <= left:
                del part.understudies[0]
                left -= rise
        return left < before

    hire(len(party))
    while promote():
        pass
    hire(len(party) + len(party) // 2)
    while promote():
        pass
    return parts


def _parts(turn: Turn, fight: Battle) -> list[Part]:
    """One of each group, then a second of each, and so on."""
    parts = []
    for number in range(max(foes.most for foes in fight.foes)):
        for foes in fight.foes:
            blocks = filter(None, map(turn.catalogue[MONSTERS].get, foes.monster))
            if number < foes.most and (ladder := sorted(blocks, key=lambda block: block.xp)):
                parts.append(Part(foes, ladder))
    return parts
