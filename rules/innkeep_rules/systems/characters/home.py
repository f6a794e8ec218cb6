"""/play: whatever a member can sensibly do from where they are."""

from collections.abc import Callable, Iterator

from innkeep_rules.kernel import READ, Catalogue, Domain, Event, Intent, Socket, Turn
from innkeep_rules.systems import fights, powers, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import MONSTERS, Build, Player, player_key
from innkeep_rules.systems.fights import Fight, Glance
from innkeep_rules.systems.turns import Round
from innkeep_rules.vocabulary import Entry, Id, unknown

from .making import PREGENS, calling, system

SPARRING_XP_PER_LEVEL = 50
"""The low encounter budget of a level 1 character."""

ENGROSSED = Socket[str, Callable[[Turn], bool]]()
"""Whether something here leaves players no rests or fights of their own choosing."""


class Opponent(Entry):
    """A monster that /play offers a fight with. Among equals, the first written comes first."""

    monster: Id
    """The monster's id."""


def _faults(opponent: Opponent, catalogue: Catalogue) -> Iterator[str]:
    return unknown("monster", "monster", [opponent.monster], catalogue[MONSTERS])


OPPONENTS = system.reads(Domain("opponents", Opponent, _faults))


class ShowHome(Intent):
    policy = READ


class HomeShown(Event):
    journalled = False

    character: Glance | None = None
    calling: str = ""
    pregens: tuple[str, ...] = ()
    """Offered to a member who has no living character, but not to a GM with a fight to run."""
    opponents: tuple[tuple[str, int], ...] = ()
    """Monsters and their XP, fairest first, where a fight can be started."""
    has_spells: bool = False
    engrossed: bool = False
    dying: bool = False
    can_join: bool = False
    fighting_in: str = ""
    """The scene of its fight, if it is in one."""
    fighting_here: bool = False


@system.handles
def show_home(turn: Turn, _intent: ShowHome) -> None:
    me, fight = turn.get(Player, player_key(turn.caller.user)).active, turn.get(Fight, turn.scene)
    begun = bool(turn.get(Round, turn.scene).current)  # Before that, the order offers to join.
    pregens = tuple(turn.catalogue.names(PREGENS)) if not me or vitals.is_dead(turn, me) else ()
    engrossed = any(is_so(turn) for is_so in turn.registry[ENGROSSED].values())
    if not me:
        directing = turn.caller.gm and fights.is_under_way(turn)
        turn.emit(HomeShown(pregens=() if directing else pregens))
    else:
        block, fighting = turn.get(Build, me).block, turns.in_fight(turn, me)
        idle = not (fighting or engrossed or fight.run_by or vitals.is_out(turn, me))
        turn.emit(
            HomeShown(
                character=fights.glance(turn, me).but(health=vitals.health_now(turn, me)),
                calling=calling(turn, block),
                pregens=pregens,
                opponents=tuple(_opponents(turn, block.level) if idle else ()),
                has_spells=stats.profile(turn, me).casts_spells,
                engrossed=engrossed,
                dying=vitals.is_dying(turn, me) and not fighting,
                can_join=begun and not (fighting or engrossed or pregens),
                fighting_in=turn.get(scenes.Seat, me).scene if fighting else "",
                fighting_here=fighting and turn.get(scenes.Seat, me).scene == turn.scene,
            )
        )
    if powers.reopen(turn) or not fight.run_by:
        return
    fights.show_order(turn, fights.ShowOrder())
    if begun:
        fights.offer_turn(turn)


def _opponents(turn: Turn, level: int) -> list[tuple[str, int]]:
    blocks = [turn.catalogue[MONSTERS][each.monster] for each in turn.catalogue[OPPONENTS].values()]
    blocks.sort(key=lambda block: abs(block.xp - SPARRING_XP_PER_LEVEL * level))
    return [(block.name, block.xp) for block in blocks]
