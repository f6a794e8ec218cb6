"""Every number on a sheet by name, and how to make it show another."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from innkeep_rules.kernel import Refused, Turn, choose
from innkeep_rules.rulesets.d20 import ABILITIES, Ability, modifier
from innkeep_rules.systems import checks, magic, pools, stats
from innkeep_rules.systems.characters.attack_lines import attack_line
from innkeep_rules.systems.characters.sheet import spell_dc
from innkeep_rules.systems.creatures import Build
from innkeep_rules.vocabulary import SKILLS, Effect, Modifier, Pool, title

from .building import MOST_HP
from .scores import scores_of

HIGHEST_SCORE = 30
MOST_CORRECTIONS = 20
MAX_HP = "Maximum HP"
ADJUSTMENTS = "adjustments"

_UNADJUSTED = Effect(name="Adjustments", kind="feature")
_TRIES = 5
"""A feature with a cap, such as Primal Champion, can take up part of each step."""
_CORRECTION = re.compile(r"(.{1,80}?)[ :=]*([-+]?[0-9]{1,4})")
_ADDED = re.compile(r"(?:^|([-+]) )([0-9]+)$")
_SHORT = {"HP": MAX_HP, "Max HP": MAX_HP, "Armor Class": "AC"} | {
    short.title() + save: full.title() + save
    for short, full in ABILITIES.items()
    for save in ("", " save")
}


class Figure(NamedTuple):
    read: Callable[[], int]
    shift: Callable[[int], None]
    allowed: range = range(-99, 100)


def figures(turn: Turn, me: str) -> dict[str, Figure]:
    return dict(_figures(turn, me))


def readings(turn: Turn, me: str) -> dict[str, int]:
    return {name: figure.read() for name, figure in _figures(turn, me)}


def changes(before: Mapping[str, int], after: Mapping[str, int]) -> list[tuple[str, str, str]]:
    """Each number that moved, from what and to what."""
    moved = (name for name in after if before.get(name, after[name]) != after[name])
    return [(name, str(before[name]), str(after[name])) for name in moved]


def settle(turn: Turn, me: str, figure: Figure, wanted: int) -> bool:
    """Make it show `wanted`. If something holds it elsewhere, nothing changes."""
    block = turn.get(Build, me).block
    for _ in range(_TRIES):
        if gap := wanted - figure.read():
            figure.shift(gap)
    if figure.read() == wanted:
        return True
    _change(turn, me, **vars(block))
    return False


def correct(turn: Turn, me: str, typed: str) -> None:
    """Follow words such as `AC 17, Wis save +5`, in their order."""
    parts = [part.strip() for part in re.split("[,;\n]", typed.replace("−", "-")) if part.strip()]
    if len(parts) > MOST_CORRECTIONS:
        raise Refused(f"Give at most {MOST_CORRECTIONS} numbers at a time.")
    for part in parts:
        if not (match := _CORRECTION.fullmatch(part)):
            raise Refused(f"“{part[:80]}” is not a name and a number. Try: AC 17, Wis save +5.")
        known = figures(turn, me)
        name = choose(match[1], {each: each for each in known} | _SHORT, "number")
        figure, wanted = known[name], int(match[2])
        if wanted not in figure.allowed:
            raise Refused(f"{name} runs from {figure.allowed[0]} to {figure.allowed[-1]}.")
        if not settle(turn, me, figure, wanted):
            raise Refused(f"Features and effects keep {name} from being {wanted}. See /sheet.")


def shift_score(turn: Turn, me: str, ability: Ability, by: int) -> None:
    """Hit Points follow Constitution."""
    block = turn.get(Build, me).block
    old = scores_of(block)
    new = old | {ability: max(1, min(HIGHEST_SCORE, old[ability] + by))}
    _change(turn, me, scores=tuple(new.values()))
    _shift_hp(turn, me, (modifier(new["con"]) - modifier(old["con"])) * block.level)


def _figures(turn: Turn, me: str) -> Iterator[tuple[str, Figure]]:
    def stat(name: str) -> Callable[[], int]:
        return lambda: stats.read(turn, me, (name,)).value

    def bonus(kind: checks.Kind, name: str) -> Figure:
        return Figure(partial(checks.bonus_of, turn, me, kind), partial(adjust, name, None))

    adjust = partial(_adjust, turn, me)
    for short, full in ABILITIES.items():
        shift = partial(shift_score, turn, me, short)
        yield full.title(), Figure(stat(full), shift, range(1, HIGHEST_SCORE + 1))
    yield MAX_HP, Figure(stat("max_hp"), partial(_shift_hp, turn, me), range(1, MOST_HP + 1))
    yield "AC", Figure(stat("ac"), partial(adjust, "ac", None), range(1, 100))
    yield "Speed", Figure(stat("speed"), partial(adjust, "speed", None), range(501))
    yield "Initiative", bonus(checks.Kind("check", "dex", "initiative"), "initiative")
    for short, full in ABILITIES.items():
        yield f"{full.title()} save", bonus(checks.Kind("save", short), f"{short}_save")
    for skill in SKILLS:
        yield title(skill), bonus(checks.Kind.check(skill), skill)
    if spell_dc(turn, me):
        dc = Figure(lambda: spell_dc(turn, me) or 0, partial(adjust, "dc", None), range(1, 41))
        yield "Spell DC", dc
        for level in range(1, 10):
            slots, shift = partial(_slots, turn, me, level), partial(_shift_slots, turn, me, level)
            yield f"Level {level} slots", Figure(slots, shift, range(10))
    yield from _attacks(turn, me)
    for key, (pool, origin) in stats.profile(turn, me).pools.items():
        if not (origin.item or pool.slot or key.startswith("hit-d")):
            name = pool.name or origin.name
            uses = partial(pools.maximum, turn, me, key)
            shift = partial(_shift_uses, turn, me, key, pool.but(name=name))
            yield f"{name} uses", Figure(uses, shift, range(1, 1000))


def _attacks(turn: Turn, me: str) -> Iterator[tuple[str, Figure]]:
    def to_hit(grant: stats.Grant) -> int:
        line = attack_line(turn, me, grant)
        return line.bonus if line else 0

    def added(grant: stats.Grant) -> int:
        line = attack_line(turn, me, grant)
        tail = line and line.damage and _ADDED.search(line.damage[0][0])
        return int(f"{tail[1] or ''}{tail[2]}") if tail else 0

    for grant in stats.profile(turn, me).powers.values():
        if line := attack_line(turn, me, grant):
            # A magic weapon also answers to the id of the plain one.
            plain = grant.id in grant.power.tags
            when = f"{grant.id} and not enchanted" if plain else grant.id
            for name, read, stat in (("", to_hit, "attack"), (" damage", added, "damage")):
                shift = partial(_adjust, turn, me, stat, when)
                yield line.name + name, Figure(partial(read, grant), shift)


def _adjust(turn: Turn, me: str, stat: str, when: str | None, by: int) -> None:
    """A bonus, and not a finished number, so that gear and effects still move it."""
    earlier = _adjustments(turn, me).modifiers
    kept = [each for each in earlier if (each.stat, each.when) != ((stat,), when)]
    if total := by + sum(int(each.bonus or 0) for each in earlier if each not in kept):
        kept.append(Modifier(stat=stat, bonus=total, when=when))
    _amend(turn, me, modifiers=tuple(kept))


def _shift_hp(turn: Turn, me: str, by: int) -> None:
    _change(turn, me, hp=max(1, min(MOST_HP, turn.get(Build, me).block.hp + by)))


def _slots(turn: Turn, me: str, level: int) -> int:
    return sum(magic.slots_of(turn.catalogue, turn.get(Build, me).block)[level - 1 : level])


def _shift_slots(turn: Turn, me: str, level: int, by: int) -> None:
    slots = [_slots(turn, me, each) for each in range(1, 10)]
    slots[level - 1] += by
    _change(turn, me, slots=tuple(slots))


def _shift_uses(turn: Turn, me: str, key: str, pool: Pool, by: int) -> None:
    """The last pool of an id is the one that counts, and a block's traits follow its features."""
    changed = pool.but(max=str(pools.maximum(turn, me, key) + by))
    _amend(turn, me, pools=_adjustments(turn, me).pools | {key: changed})


def _adjustments(turn: Turn, me: str) -> Effect:
    return turn.get(Build, me).block.traits.get(ADJUSTMENTS, _UNADJUSTED)


def _amend(turn: Turn, me: str, **fields: object) -> None:
    traits = turn.get(Build, me).block.traits | {ADJUSTMENTS: _adjustments(turn, me).but(**fields)}
    _change(turn, me, traits={key: each for key, each in traits.items() if each != _UNADJUSTED})


def _change(turn: Turn, me: str, **fields: object) -> None:
    """The caller tells of the new shape once, so that a step on the way costs no Hit Points."""
    build = turn.get(Build, me)
    turn.put(me, build.but(block=build.block.but(**fields)))
