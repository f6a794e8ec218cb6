"""/gm check: one test asked of many, each of whom rolls when they are ready."""

from pydantic import Field

from innkeep_rules.kernel import (
    GM_COMMAND,
    TOPICS,
    Event,
    Frame,
    Intent,
    Policy,
    Refused,
    Suggest,
    Turn,
    choose,
)
from innkeep_rules.systems import checks, rolling, scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context

from .naming import system
from .tallying import Call, Result, Show, call_at, record, tally, waited_for


class AskForCheck(Intent):
    policy = GM_COMMAND

    test: str
    targets: tuple[str, ...] = Field(default=("party",), min_length=1)
    dc: int | None = None
    show: Show = "public"


class AnswerCall(Intent):
    call: str
    creature: str = ""
    """Without one, the next of the caller's that has yet to roll."""


class RollForTheRest(Intent):
    policy = Policy(gm_only=True)

    call: str


class CheckAsked(Event):
    call: str
    test: str
    show: Show
    creatures: tuple[Creature, ...]
    calling: tuple[int, ...]
    """The members who play them and are not away."""


class CalledTest(checks.Test):
    """Only a public one has the DC, since an offer of help tells the table that it is failing."""

    veiled = True

    call: str

    def conclude(self, turn: Turn, _success: bool) -> None:
        self.dc = turn.get(Call, self.call).dc
        total = self.roll.total if self.roll else None
        success = None if self.dc is None else self.succeeds(turn)
        record(turn, self.call, self.creature, Result(total, success))


class Tallying(Frame):
    call: str

    def start(self, turn: Turn) -> None:
        turn.emit(tally(turn, self.call))


@system.plugs(TOPICS, "check")
def askable(_turn: Turn, _intent: Suggest) -> list[str]:
    return list(_tests())


@system.handles
def ask_for_check(turn: Turn, intent: AskForCheck) -> None:
    test = choose(
        rolling.spelled_out(intent.test.casefold()), {n: n for n in _tests()}, "skill or save"
    )
    asked = scenes.gm_targets(turn, intent.targets)
    key = turn.new_id("k")
    results = dict.fromkeys(creature.id for creature in asked)
    turn.put(key, Call(test=test, dc=intent.dc, show=intent.show, results=results))
    calling = tuple(dict.fromkeys(filter(None, (scenes.player_of(turn, each) for each in asked))))
    turn.emit(
        CheckAsked(call=key, test=test, show=intent.show, creatures=tuple(asked), calling=calling)
    )
    turn.emit(tally(turn, key))


@system.handles
def answer_call(turn: Turn, intent: AnswerCall) -> None:
    call = call_at(turn, intent.call)
    roller = turn.get(Creature, intent.creature or _callers_next(turn, call))
    if not roller.id:
        raise Refused("That creature is no longer in the game, so its roll is not needed.")
    scenes.controls(turn, scenes.named_by_caller(turn, roller), borrowed=True)
    if roller.id not in waited_for(turn, call):
        raise Refused(f"{roller.name} has already rolled this.")
    _roll(turn, intent.call, roller.id)


@system.handles
def roll_for_the_rest(turn: Turn, intent: RollForTheRest) -> None:
    if not (waiting := waited_for(turn, call_at(turn, intent.call))):
        raise Refused("Everyone has rolled. GM's tally has the results.")
    turn.discreet = True
    for creature in waiting:
        _roll(turn, intent.call, creature)
    turn.queue(Tallying(call=intent.call))


def _callers_next(turn: Turn, call: Call) -> str:
    for each in waited_for(turn, call):
        if scenes.plays(turn, turn.get(Creature, each)):
            return each
    raise Refused("No character of yours has this roll to make. /roll makes any other.")


def _roll(turn: Turn, key: str, roller: str) -> None:
    call = turn.get(Call, key)
    context = Context(actor=roller, target=roller, tags=frozenset({call.show}))
    kind, dc = _tests()[call.test], call.dc if call.show == "public" else None
    turn.queue(CalledTest(context=context, creature=roller, kind=kind, dc=dc, call=key))


def _tests() -> dict[str, checks.Kind]:
    return {name: kind for name, kind in rolling.named_tests().items() if kind.subject != "death"}
