"""`attack` and `fireball`: deciding, drawing and serialising one action in a fight of ten."""

from collections.abc import Callable
from statistics import median
from time import process_time

import d20
import orjson

from innkeep_bot.chance import fair_die
from innkeep_bot.features import FEATURES
from innkeep_bot.ui.features import Gallery
from innkeep_content import built_in_rules
from innkeep_rules.kernel import EVERYONE, Caller, Intent, Missing, Request, State, decide
from innkeep_rules.systems import characters, effects, fights, powers, turns, vitals
from innkeep_rules.systems.creatures import Creature

from .party import EFFECTS, OGRES, PARTY
from .timing import seconds_per_call

ROUNDS = 15
ACTIONS_IN_A_ROUND = 60

_GM, _SCENE = Caller(user=1, manages_server=True), "s1"


class Fight:
    """A game in memory that moves on with each action, so that no cache is warmer than in play."""

    def __init__(self) -> None:
        self._rules, self._gallery = built_in_rules(), Gallery(FEATURES)
        self._state = State(self._rules.registry.records)
        self.play(fights.AddMonsters(monster="Ogre", count=OGRES))
        for name, numbers in PARTY.items():
            self.play(characters.MakeQuick(name=name, classes=f"{name} 5", hp=45, **numbers))
            self.play(fights.JoinFight())
        for name, modifiers in EFFECTS.items():
            self.play(
                effects.GiveEffect(targets=["party", "enemies"], effect=name, modifiers=modifiers)
            )
        self.play(fights.NextTurn())

    def play(self, intent: Intent) -> float:
        """The CPU seconds that it took."""
        while True:
            start = process_time()
            try:
                outcome = decide(
                    self._state, Request(intent, _GM, _SCENE), self._rules, fair_die, 0
                )
            except Missing as missing:
                self._state.load([missing.key], [])
                continue
            card = self._gallery.draw(outcome, EVERYONE)
            orjson.dumps(card.message().body)
            outcome.apply(self._state)
            return process_time() - start

    @property
    def current(self) -> Creature:
        return self._state.get(Creature, self._state.get(turns.Round, _SCENE).current)

    def heal(self) -> None:
        self.play(vitals.GiveHealing(targets=["party", "enemies"], amount="99"))


def attack() -> float:
    """Each character in turn attacks an ogre with their best attack."""
    fight = Fight()

    def next_attack() -> float:
        fight.play(fights.NextTurn())
        while fight.current.owner is None:
            fight.play(fights.NextTurn())
        seconds = fight.play(powers.Act(targets=[f"Ogre {fair_die(OGRES)}"]))
        fight.heal()
        return seconds

    return _in_rolls(next_attack)


def fireball() -> float:
    fight, ogres = Fight(), [f"Ogre {number + 1}" for number in range(OGRES)]

    def next_fireball() -> float:
        fight.play(fights.NextTurn())
        while fight.current.name != "Wizard":
            fight.play(fights.NextTurn())
        seconds = fight.play(powers.Act(kind="spell", power="Fireball", targets=ogres))
        fight.heal()
        return seconds

    return _in_rolls(next_fireball)


def _in_rolls(action: Callable[[], float]) -> float:
    def one_round() -> float:
        ours = sum(action() for _ in range(ACTIONS_IN_A_ROUND)) / ACTIONS_IN_A_ROUND
        return ours / seconds_per_call(lambda: str(d20.roll("1d20+5")), 2000)

    one_round()
    return median(one_round() for _ in range(ROUNDS))
