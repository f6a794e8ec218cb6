"""A draft from its first question to the finished character or level."""

from typing import NamedTuple

from innkeep_rules.kernel import Event, Refused, Turn, mind_the_time
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import characters, turns, vitals
from innkeep_rules.systems.creatures import CLASSES, Build, Creature, player_key
from innkeep_rules.systems.stats import Reshaped
from innkeep_rules.vocabulary import StatBlock

from . import experience, levels, lists, origins, pace
from .building import Builder, Unanswered
from .state import Career, Draft, Question

Log = tuple[tuple[str, str], ...]


class DraftShown(Event):
    journalled = False

    creature: str
    name: str
    cue: int
    log: Log
    question: Question | None
    """None once all that is left is to finish."""
    can_go_back: bool
    page: int = 0


class LevelGained(Event):
    creature: Creature
    calling: str
    log: Log


class Progress(NamedTuple):
    builder: Builder
    question: Question | None


def key_of(turn: Turn, creature: str) -> str:
    return creature or player_key(turn.caller.user)


def career_of(turn: Turn, creature: str) -> Career:
    block = turn.get(Build, creature).block
    return lists.with_spells_sorted(turn.catalogue, block, turn.get(Career, creature))


def check_builder(turn: Turn) -> None:
    if not edition(turn.catalogue.ruleset).has_builder:
        raise Refused(
            f"Innkeep does not build characters for {turn.catalogue.ruleset.title}. "
            "Take a cleric, fighter, rogue or wizard of any level from /char pregen, "
            "bring yours with /char import, or type its numbers with /char quick."
        )


def build(turn: Turn, creature: str, draft: Draft, *, to_the_end: bool = False) -> Progress:
    """Follow a draft as far as its answers go or, with `to_the_end`, on through suggestions."""
    if draft.character_class and draft.character_class not in turn.catalogue[CLASSES]:
        raise Refused("That class is no longer in this server's content. Choose another.")
    block = turn.get(Build, creature).block if creature else _unbuilt(turn, draft)
    career = turn.get(Career, creature) if creature else Career()
    career = lists.with_spells_sorted(turn.catalogue, block, career)
    builder = Builder(turn.catalogue, turn.dice, draft, block, career)
    builder.takes_suggestions = to_the_end
    try:
        if not block.classes:
            origins.begin(builder)
        while builder.block.level < draft.goal:
            mind_the_time()
            levels.gain_level(builder)
    except Unanswered as stop:
        return Progress(builder, stop.question)
    return Progress(builder, None)


def show(
    turn: Turn, creature: str, draft: Draft, *, to_the_end: bool = False, page: int = 0
) -> None:
    """Keep a draft, and put its next question."""
    key = key_of(turn, creature)
    builder, question = build(turn, creature, draft, to_the_end=to_the_end)
    begun = [tuple(each.id for each in question.chosen)] if question and question.chosen else []
    draft = draft.but(answers=(*builder.answers, *begun), rolls=builder.rolls)
    if draft != turn.get(Draft, key):
        turn.put(key, draft := draft.but(cue=draft.cue + 1))
    turn.emit(
        DraftShown(
            creature=creature,
            name=draft.name,
            cue=draft.cue,
            log=tuple(builder.log),
            question=question,
            can_go_back=bool(draft.answers),
            page=page,
        )
    )


def admit(turn: Turn, name: str, builder: Builder) -> None:
    characters.make(turn, name, builder.block, builder.career)


def promote(turn: Turn, creature: Creature, builder: Builder) -> None:
    """Pools count what is spent, so they need no change. Hit Points rise with their maximum."""
    experience.check_earned(turn, creature, builder.block.level)
    pace.check_method(turn, builder.draft.hp)
    before = vitals.max_hp(turn, creature.id)
    rebuild(turn, creature.id, builder.block, builder.career)
    turn.put(creature.id, Draft(cue=builder.draft.cue + 1))
    calling = characters.calling(turn, builder.block)
    turn.emit(LevelGained(creature=creature, calling=calling, log=tuple(builder.log)))
    vitals.regain(turn, creature.id, vitals.max_hp(turn, creature.id) - before, cause="Level up")


def rebuild(turn: Turn, creature: str, block: StatBlock, career: Career) -> None:
    turn.put(creature, turn.get(Build, creature).but(block=block))
    turn.put(creature, career)
    turn.notify(Reshaped(creature=creature))


def at_leisure(turn: Turn, creature: Creature, deed: str) -> Creature:
    if turns.in_fight(turn, creature.id):
        raise Refused(f"{creature.name} cannot {deed} in a fight. Try again when it is over.")
    if vitals.is_out(turn, creature.id):
        raise Refused(f"{creature.name} must be alive and awake to {deed}. Heal them first.")
    return creature


def _unbuilt(turn: Turn, draft: Draft) -> StatBlock:
    """Where the rules have no builder, a written sheet stands in for the first level."""
    written = turn.catalogue[characters.PREGENS].get(draft.character_class)
    if written and not edition(turn.catalogue.ruleset).has_builder:
        return written
    check_builder(turn)
    return StatBlock(hp=1)
