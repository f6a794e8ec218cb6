"""/char pregen, /char create and /char levelup."""

from pydantic import Field

from innkeep_rules.kernel import READ, Intent, Refused, Turn, choose
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import characters, scenes
from innkeep_rules.systems.characters import PREGENS
from innkeep_rules.systems.creatures import CLASSES, Build, Creature, open_classes, player_key
from innkeep_rules.vocabulary import StatBlock

from . import drafting, experience, pace
from .levels import check_multiclassing
from .options import system
from .state import TOP_LEVEL, Draft, HitPoints


class MakeReady(Intent):
    """A character from a written sheet if there is one at that level, else from suggestions."""

    policy = characters.MakePregen.policy

    character_class: str
    name: str
    level: int = Field(default=1, ge=1, le=TOP_LEVEL)


class BeginCharacter(Intent):
    """With a draft under way, this changes its name or level and keeps its answers."""

    policy = READ

    name: str = ""
    level: int | None = Field(default=None, ge=1, le=TOP_LEVEL)


class LevelUp(Intent):
    """What is left out is as the draft under way has it."""

    policy = READ

    levels: int | None = Field(default=None, ge=1)
    character_class: str = ""
    hp: HitPoints | None = None
    actor: str = ""


class LevelUpAtOnce(LevelUp):
    policy = Intent.policy


def ready_names(turn: Turn) -> dict[str, str]:
    built = open_classes(turn.catalogue) if edition(turn.catalogue.ruleset).has_builder else {}
    return {**built, **turn.catalogue.names(PREGENS)}


@system.handles
def make_ready(turn: Turn, intent: MakeReady) -> None:
    names = open_classes(turn.catalogue) | ready_names(turn)
    key = choose(intent.character_class, names, "ready-made class")
    written = turn.catalogue[PREGENS].get(key)
    if written and intent.level in (1, written.level):
        characters.make(turn, intent.name, written)
    elif key in turn.catalogue[CLASSES]:
        draft = Draft(goal=intent.level, character_class=key)
        drafting.admit(turn, intent.name, drafting.build(turn, "", draft, to_the_end=True).builder)
    else:
        raise Refused("That one comes at its own level. Take it, and then use /char levelup.")


@system.handles
def begin_character(turn: Turn, intent: BeginCharacter) -> None:
    drafting.check_builder(turn)
    draft = turn.get(Draft, player_key(turn.caller.user))
    if not (intent.name or draft.name):
        raise Refused("Give your new character a name, as in: /char create name:Mira")
    name = characters.free_name(turn, intent.name or draft.name)
    drafting.show(turn, "", draft.but(name=name, goal=intent.level or draft.goal or 1))


@system.handles
def level_up(turn: Turn, intent: LevelUp) -> None:
    drafting.show(turn, *_planned(turn, intent))


@system.handles
def level_up_at_once(turn: Turn, intent: LevelUpAtOnce) -> None:
    creature, draft = _planned(turn, intent)
    if draft.hp == "manual":
        raise Refused("Manual Hit Points need your own roll. Leave out choose_for_me.")
    builder = drafting.build(turn, creature, draft, to_the_end=True).builder
    drafting.promote(turn, turn.get(Creature, creature), builder)


def _planned(turn: Turn, intent: LevelUp) -> tuple[str, Draft]:
    me = drafting.at_leisure(turn, scenes.own_character(turn, intent.actor), "level up")
    block, draft = turn.get(Build, me.id).block, turn.get(Draft, me.id)
    if me.owner is None or not block.classes:
        raise Refused(f"{me.name} has no class to gain a level in. Name a character with actor.")
    goal = block.level + intent.levels if intent.levels else max(draft.goal, block.level + 1)
    if goal > TOP_LEVEL:
        raise Refused(f"{me.name} is level {block.level}, and {TOP_LEVEL} is the highest.")
    key = _class_of(turn, block, intent.character_class or draft.character_class)
    experience.check_earned(turn, me, goal)
    hp = intent.hp or pace.usual_method(turn, draft.hp if draft.goal else None)
    pace.check_method(turn, hp)
    planned = draft.but(name=me.name, character_class=key, hp=hp)
    return me.id, planned.but(goal=goal, answers=draft.answers if planned == draft else ())


def _class_of(turn: Turn, block: StatBlock, typed: str) -> str:
    if not typed and len(block.classes) > 1:
        raise Refused(f"Say which class gains the level: {characters.calling(turn, block)}.")
    key = typed or next(iter(block.classes))
    rules = turn.catalogue[CLASSES].get(key)
    if not rules or (rules.hidden and key not in block.classes):
        key = choose(key, open_classes(turn.catalogue), "class")
    check_multiclassing(turn.catalogue, block, key)
    return key
