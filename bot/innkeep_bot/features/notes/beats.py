"""The lines of a recap that grow as more of the story is heard."""

from collections import Counter
from dataclasses import dataclass, field

from innkeep_bot.features.bag.cards import named
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, listing, tallied, who
from innkeep_rules.systems import fights, inventory
from innkeep_rules.systems.creatures import Creature

MOST_NAMED = 6


@dataclass
class Rest:
    kind: str
    resters: list[str]

    def __str__(self) -> str:
        verb = "takes" if len(self.resters) == 1 else "take"
        return f"🏕️ {listing(self.resters)} {verb} a {self.kind.title()} Rest."


@dataclass
class Handout:
    goods: inventory.Goods
    takers: list[str]

    def __str__(self) -> str:
        count = len(self.takers)
        verb = "receives" if count == 1 else "each receive"
        takers = listing(self.takers) if count <= MOST_NAMED else f"{count} characters"
        return f"🎒 {takers} {verb} {escape(named(self.goods))}."


@dataclass
class Battle:
    foes: dict[str, str] = field(default_factory=dict)
    fates: dict[str, str] = field(default_factory=dict)
    end: fights.FightEnded | None = None

    def meet(self, creature: Creature, state: str = "") -> None:
        if creature.owner is None:
            self.foes[creature.id] = creature.name.rstrip("0123456789").strip()
        elif creature.is_character and state in ("down", "dead"):
            self.fates[who(creature)] = "dies" if state == "dead" else "goes down"

    def __str__(self) -> str:
        foes = tallied(Counter(self.foes.values()).items())
        outcome = "still on"
        if self.end:
            outcome = f"**{self.end.result}** after {counted(self.end.rounds, 'round')}"
        fates = (f" {name} {fate}." for name, fate in self.fates.items())
        return f"⚔️ A fight{f' with {listing(foes)}' if foes else ''}: {outcome}.{''.join(fates)}"
