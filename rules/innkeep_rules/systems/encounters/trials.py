"""Playing a fight to its end, again and again, on a copy of its table."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from innkeep_rules.dice import Dice
from innkeep_rules.kernel import Caller, Intent, Refused, Request, Row, Rules, State, Turn
from innkeep_rules.kernel.state import Loaded, Slices
from innkeep_rules.systems import fights, powers, scenes, stats, tactics, turns, vitals
from innkeep_rules.systems.creatures import Creature

from .loading import stage
from .rating import Setup
from .state import Encounter

MOST_ROUNDS = 30
"""Limit on encounters: rounds in a trial. A fight that is still on then is no win."""

_GM = Caller(user=0, manages_server=True)


class Trial(NamedTuple):
    result: Literal["victory", "defeat", "unfinished"]
    rounds: int
    dropped: bool
    """Whether a character was brought to 0 HP."""
    deaths: int


def trials(setup: Setup, rules: Rules, dice: Dice) -> Iterator[Trial]:
    """Without end. One that the engine refuses to go on with is unfinished."""
    state = State(rules.registry.records, setup.sequence, setup.time)
    state.load({row.key for row in setup.rows}, setup.rows)
    table = _Copy(setup, rules, dice, state)
    table.step(_stop_asking)
    while True:
        yield _Copy(setup, rules, dice, table.state).play()


class _AllLoaded(Loaded):
    """What was not copied plays no part in a fight, and reads as never written."""

    def __missing__(self, key: str) -> Slices:
        return self.setdefault(key, Slices())


class _Unstored(State):
    def __init__(self, original: State) -> None:
        super().__init__(original.kinds, original.sequence, original.time)
        self.records = _AllLoaded(original.records)

    def row(self, kind: str, key: str) -> Row:
        return Row(key, kind)


class _Copy:
    """A table on which nothing is journalled or shown, and nobody is waited for."""

    def __init__(self, setup: Setup, rules: Rules, dice: Dice, original: State) -> None:
        self._setup, self._rules, self._dice = setup, rules, dice
        self._request = Request(Intent(), _GM, setup.scene)
        self._round = 0
        self._last_drop: int | None = None
        """The round in which a character last went to 0 HP."""
        self.state = _Unstored(original)

    def play(self) -> Trial:
        turn = self.step(self._set_the_table)
        self._round = turn.get(turns.Round, turn.scene).number
        first = max(1, self._round)
        with suppress(Refused):
            while not fights.result_of(turn) and self._round < first + MOST_ROUNDS:
                turn = self.step(_play_a_turn)
        deaths = sum(vitals.is_dead(turn, each) for each in self._setup.party)
        result, dropped = fights.result_of(turn), self._last_drop is not None or deaths > 0
        # A lost fight is over when the last one falls, and not when their death saves are.
        last = (result == "defeat" and self._last_drop) or self._round
        return Trial(
            result or "unfinished", min(MOST_ROUNDS, max(1, last - first + 1)), dropped, deaths
        )

    def step(self, act: Callable[[Turn], None]) -> Turn:
        turn = Turn(self.state, self._rules, self._request, self._dice, self._setup.wall)
        turn.attended = False
        act(turn)
        turn.run()
        self.state.records.update(turn.changed)
        self.state.sequence = turn.sequence
        for event in turn.chapters[0].events:
            if isinstance(event, fights.RoundBegan):
                self._round = event.number
            elif isinstance(event, vitals.Damaged) and event.creature.is_character:
                self._last_drop = self._last_drop if event.health.hp else self._round
        return turn

    def _set_the_table(self, turn: Turn) -> None:
        if self._setup.encounter:
            _clear_the_floor(turn)
            stage(turn, turn.get(Encounter, self._setup.encounter))
        elif (prompt := turn.get(powers.Prompt, turn.scene)).frames:
            turn.registry.handlers[powers.Answer](turn, powers.Answer(cue=prompt.cue))
        for character in self._setup.party:
            if not turns.in_fight(turn, character):
                fights.enlist(turn, turn.get(Creature, character), surprised=False)
        turn.put(turn.scene, turn.get(fights.Fight, turn.scene).but(run_by="bot"))


def _stop_asking(turn: Turn) -> None:
    """A reaction that would be asked about is taken whenever it could matter."""
    for creature in turn.get(scenes.Scene, turn.scene).seated:
        grants = stats.profile(turn, creature).powers.values()
        orders = {grant.id: grant.power.order for grant in grants if grant.power.on}
        orders |= turn.get(powers.Orders, creature).by_power
        orders |= {power: "decisive" for power, order in orders.items() if order == "ask"}
        turn.put(creature, powers.Orders(by_power=orders))


def _clear_the_floor(turn: Turn) -> None:
    """Any fight that is on is dropped. If it were ended, an adventure would go on from there."""
    for fighter in turn.get(fights.Fight, turn.scene).order:
        fights.discharge(turn, fighter.id)
    for kind in (fights.Fight, turns.Round, turns.Side, powers.Prompt):
        turn.put(turn.scene, kind.blank)


def _play_a_turn(turn: Turn) -> None:
    if current := turn.get(turns.Round, turn.scene).current:
        tactics.play(turn, current, spending=True)
    turn.queue(fights.Passing())
