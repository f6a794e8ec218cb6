"""/char edit: changes by hand, made in the stat block that later levels build on."""

import re
from collections.abc import Iterator

from pydantic import Field

from innkeep_rules.kernel import Event, Intent, Policy, Refused, Turn, choose, fold, take_time
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems import scenes, turns, vitals
from innkeep_rules.systems.characters.making import rename
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.stats import Reshaped

from . import figures, listed
from .building import MOST_HP
from .figures import HIGHEST_SCORE
from .options import system
from .scores import scores_of

_SCORE = re.compile(r"([a-z]+)[ :=]*([0-9]{1,3})")
_SIX_SCORES = re.compile(r"[0-9]{1,3}(?:[ ,/]+[0-9]{1,3}){5}")


class EditCharacter(Intent):
    policy = Policy(while_paused=True)

    reason: str
    name: str = ""
    scores: str = ""
    max_hp: int | None = Field(default=None, ge=1, le=MOST_HP)
    numbers: str = ""
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    actor: str = ""

    def uses_authority(self) -> bool:
        return True


class CharacterEdited(Event):
    creature: Creature
    by: int
    reason: str
    changes: tuple[tuple[str, str, str], ...]
    """What changed, from what and to what."""
    added: tuple[str, ...]
    removed: tuple[str, ...]


@system.handles
def edit_character(turn: Turn, intent: EditCharacter) -> None:
    me = scenes.own_character(turn, intent.actor)
    if not me.is_character:
        raise Refused(f"{me.name} is not a player's character. /gm set changes a monster.")
    if turns.in_fight(turn, me.id) and not turn.caller.gm:
        raise Refused(f"{me.name} is in a fight, so only a GM can edit them. Wait, or ask one.")
    if not intent.reason.strip():
        raise Refused("Give a reason for the edit.")
    before, most = dict(_facts(turn, me)), vitals.max_hp(turn, me.id)
    if intent.name:
        me = rename(turn, me, intent.name)
    removed = [listed.remove(turn, me, name) for name in intent.remove]
    added = [listed.add(turn, me, name) for name in intent.add]
    if intent.scores:
        _set_scores(turn, me.id, intent.scores)
    if intent.max_hp:
        figures.correct(turn, me.id, f"{figures.MAX_HP} {intent.max_hp}")
    changes = [(what, before[what], now) for what, now in _facts(turn, me) if now != before[what]]
    if intent.numbers:
        take_time()
        shown = figures.readings(turn, me.id)
        figures.correct(turn, me.id, intent.numbers)
        changes += figures.changes(shown, figures.readings(turn, me.id))
    turn.notify(Reshaped(creature=me.id))
    if not (changes or added or removed):
        raise Refused(
            "That changes nothing. Give a new name, scores, max_hp, numbers, add or remove."
        )
    turn.emit(
        CharacterEdited(
            creature=me,
            by=turn.caller.user,
            reason=intent.reason,
            changes=tuple(changes),
            added=tuple(added),
            removed=tuple(removed),
        )
    )
    if (rise := vitals.max_hp(turn, me.id) - most) > 0 and not vitals.is_out(turn, me.id):
        vitals.regain(turn, me.id, rise, cause="Edit")


def _facts(turn: Turn, me: Creature) -> Iterator[tuple[str, str]]:
    yield "Name", me.name
    for ability, score in scores_of(turn.get(Build, me.id).block).items():
        yield ABILITIES[ability].title(), str(score)
    yield "Maximum HP", str(vitals.max_hp(turn, me.id))


def _set_scores(turn: Turn, creature: str, typed: str) -> None:
    old = scores_of(turn.get(Build, creature).block)
    new, text = dict(old), fold(typed.replace("-", "?"))
    if _SIX_SCORES.fullmatch(text):
        new = dict(zip(ABILITIES, map(int, re.findall("[0-9]+", text)), strict=True))
    elif _SCORE.sub("", text).strip(" ,"):
        raise Refused("Give scores as in “str 18, con 14”, or all six as in “16 14 13 10 12 8”.")
    abilities = {full: short for short, full in ABILITIES.items()}
    new |= {choose(name, abilities, "ability"): int(n) for name, n in _SCORE.findall(text)}
    if not all(1 <= score <= HIGHEST_SCORE for score in new.values()):
        raise Refused(f"A score runs from 1 to {HIGHEST_SCORE}.")
    for ability, score in new.items():
        figures.shift_score(turn, creature, ability, score - old[ability])
