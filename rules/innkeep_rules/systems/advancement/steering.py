"""The buttons and menus of a draft's card."""

from typing import Literal

from innkeep_rules.kernel import READ, Event, Intent, Refused, Turn
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import Creature, player_key

from .drafting import admit, at_leisure, build, key_of, promote, show
from .options import system
from .state import Draft


class Choose(Intent):
    """Answer the open question, wholly or in part. `creature` is empty for a new character."""

    policy = READ

    creature: str = ""
    cue: int
    ids: tuple[str, ...]


class Steer(Intent):
    policy = READ

    creature: str = ""
    cue: int
    to: Literal["suggestion", "end", "back", "cancel", "page"]
    page: int = 0


class Finish(Intent):
    creature: str = ""
    cue: int


class DraftDropped(Event):
    journalled = False


@system.handles
def choose(turn: Turn, intent: Choose) -> None:
    draft = _open_draft(turn, intent.creature)
    if draft.cue == intent.cue:
        draft = _answered(turn, intent.creature, draft, intent.ids)
    show(turn, intent.creature, draft)


@system.handles
def steer(turn: Turn, intent: Steer) -> None:
    draft = _open_draft(turn, intent.creature)
    to = intent.to if draft.cue == intent.cue else "page"
    if to == "cancel":
        turn.put(key_of(turn, intent.creature), Draft(cue=draft.cue + 1, rolls=draft.rolls))
        turn.emit(DraftDropped())
        return
    if to == "back":
        draft = draft.but(answers=draft.answers[:-1])
    elif to == "suggestion":
        draft = _answered(turn, intent.creature, draft, None)
    show(turn, intent.creature, draft, to_the_end=to == "end", page=intent.page)


@system.handles
def finish(turn: Turn, intent: Finish) -> None:
    draft = _open_draft(turn, intent.creature)
    creature = intent.creature and at_leisure(turn, turn.get(Creature, intent.creature), "level up")
    builder, question = build(turn, intent.creature, draft)
    if question or draft.cue != intent.cue:
        command = "/char levelup" if intent.creature else "/char create"
        raise Refused(f"The choices have changed since this card. {command} shows them.")
    if creature:
        promote(turn, creature, builder)
    else:
        admit(turn, draft.name, builder)
        turn.put(player_key(turn.caller.user), Draft(cue=draft.cue + 1))


def _open_draft(turn: Turn, creature: str) -> Draft:
    draft = turn.get(Draft, key_of(turn, creature))
    if not draft.goal:
        raise Refused(
            "Those choices are finished or dropped. /char create or /char levelup begins anew."
        )
    if creature:
        scenes.controls(turn, turn.get(Creature, creature))
    return draft


def _answered(turn: Turn, creature: str, draft: Draft, ids: tuple[str, ...] | None) -> Draft:
    """With no ids, the suggestion is taken."""
    builder, question = build(turn, creature, draft)
    if not question:
        return draft
    if ids is None:
        ids = tuple(option.id for option in question.suggested)
    offered = {option.id for option in question.options}
    if not offered.issuperset(ids) or len(ids) > len(question.suggested):
        raise Refused(f"Choose up to {len(question.suggested)} of what the card offers.")
    answer = dict.fromkeys((*(option.id for option in question.chosen), *ids))
    return draft.but(answers=(*builder.answers, tuple(answer)))
