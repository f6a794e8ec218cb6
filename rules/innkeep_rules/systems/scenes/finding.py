"""From what a member typed, or a button carried, to creatures."""

import re
from collections.abc import Iterable

from innkeep_rules.kernel import REWORDINGS, Refused, Turn, choose, fold, steady
from innkeep_rules.systems import creatures, stats
from innkeep_rules.systems.creatures import Creature, Player, player_key

from .absence import plays
from .seating import Scene, Seat, is_here, seat, system

MOST_AT_ONCE = 200
"""Limit on fights: characters that `everyone` can stand for."""


def at_table(turn: Turn) -> list[Creature]:
    return [turn.get(Creature, creature) for creature in turn.get(Scene, turn.scene).seated]


def in_view(turn: Turn) -> list[Creature]:
    """Those at the table that the caller may know of."""
    return [turn.get(Creature, creature) for creature in _names_in_view(turn)]


def _names_in_view(turn: Turn) -> dict[str, str]:
    seated = turn.get(Scene, turn.scene).seated
    if not turn.caller.gm and (hidden := turn.unseen_among(seated)):
        return {creature: name for creature, name in seated.items() if creature not in hidden}
    return seated


def as_seen(turn: Turn, key: str) -> Creature:
    """For a name that no event's screening reaches. Another table's monsters are not in sight."""
    creature = turn.get(Creature, key)
    seen = creature.owner or (is_here(turn, key) and not turn.unseen_among([key]))
    return creature if seen else creature.veiled()


def named_by_caller(turn: Turn, creature: Creature) -> Creature:
    """Discord shows everyone the options of a command that is answered in public."""
    if turn.caller.gm and not creature.owner and turn.unseen_among([creature.id]):
        turn.discreet = True
    return creature


def without_the_unseen(turn: Turn, text: str) -> str:
    """A name that the caller typed stays, since changing it would confirm their guess."""
    seated = turn.get(Scene, turn.scene).seated
    for hidden in turn.unseen_among(seated):
        name = re.compile(rf"(?<!\w){re.escape(seated[hidden])}(?!\w)")
        if name.search(text) and not name.search(repr(turn.intent)):
            text = name.sub(Creature.blank.veiled().name, text)
    return text


@system.plugs(REWORDINGS, "unseen")
def refuse_discreetly(turn: Turn, refusal: str) -> str:
    return refusal if turn.caller.gm else without_the_unseen(turn, refusal)


def find(turn: Turn, typed: str, *, anywhere: bool = False) -> Creature:
    """A creature at this table or, with `anywhere`, any character on the server."""
    seated = _names_in_view(turn)
    if typed in seated or (
        anywhere and typed in turn.get(Player, player_key(turn.caller.user)).characters
    ):
        return named_by_caller(turn, turn.get(Creature, typed))
    sees_all = seated is turn.get(Scene, turn.scene).seated
    here = _ids_at(turn, turn.scene) if sees_all else _by_name(seated)
    if anywhere:
        here = _with_the_absent(turn, typed, here)
    return named_by_caller(turn, turn.get(Creature, choose(typed, here, "creature here")))


@steady
def _ids_at(turn: Turn, scene: str) -> dict[str, str]:
    return _by_name(turn.get(Scene, scene).seated)


def _by_name(seated: dict[str, str]) -> dict[str, str]:
    return {name: key for key, name in seated.items()}


def _with_the_absent(turn: Turn, typed: str, here: dict[str, str]) -> dict[str, str]:
    """Where someone here fits, a character elsewhere counts only under their exact name."""
    wanted = fold(typed)
    known_here = any(wanted in fold(name) for name in here)
    return here | {
        name: key
        for name, key in creatures.named_like(turn, typed).items()
        if name not in here and (not known_here or fold(name) == wanted)
    }


def targets(turn: Turn, names: Iterable[str], *, anywhere: bool = False) -> list[Creature]:
    """Creatures by name, in the order given. A word for a group leaves out the dead.

    `everyone` is those at this table or, for a GM who reaches `anywhere`, every character.
    """
    found = []
    for name in names:
        word = fold(name)
        if word == "everyone":
            group = _everyone(turn) if anywhere and turn.caller.gm else in_view(turn)
        elif word == "party":
            group = [each for each in in_view(turn) if each.is_character]
        elif word == "enemies":
            group = [each for each in in_view(turn) if each.owner is None]
        else:
            found.append(find(turn, name, anywhere=anywhere))
            continue
        living = [each for each in group if "dead" not in stats.profile(turn, each.id).tags]
        if not living:
            raise Refused(f"There is nobody here who counts as “{word}”. Give names instead.")
        found += [named_by_caller(turn, each) for each in living]
    return found


def _everyone(turn: Turn) -> list[Creature]:
    if len(characters := creatures.every_character(turn)) > MOST_AT_ONCE:
        raise Refused(f"“everyone” works for up to {MOST_AT_ONCE} characters. Use party, or names.")
    return [turn.get(Creature, characters[name]) for name in sorted(characters, key=fold)]


def gm_targets(turn: Turn, names: Iterable[str]) -> list[Creature]:
    """Each target once, from anywhere on the server. One who sits at no table is seated here."""
    found = list({each.id: each for each in targets(turn, names, anywhere=True)}.values())
    for creature in found:
        if not turn.get(Seat, creature.id).scene:
            seat(turn, creature.id)
    return found


def own_character(turn: Turn, typed: str = "", *, borrowed: bool = False) -> Creature:
    """The caller's active character, or the named creature if the caller may play it.

    `borrowed` admits one on loan, which may be played but not rebuilt or deleted.
    """
    player = turn.get(Player, player_key(turn.caller.user))
    if not typed and not player.active:
        raise Refused("You have no character yet. Make one with /play or /char pregen.")
    if not typed:
        return turn.get(Creature, player.active)
    return controls(turn, find(turn, typed, anywhere=True), borrowed=borrowed)


def controls(turn: Turn, creature: Creature, *, borrowed: bool = False) -> Creature:
    own = turn.caller.gm or creature.owner == turn.caller.user
    if not (own or (borrowed and plays(turn, creature))):
        raise Refused(f"{creature.name} is not yours to play. /play shows your own card.")
    return creature
