"""A sheet's list of everything that affects a creature."""

from collections.abc import Iterator

from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import time_left
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.characters.sheet import AtWork, Sheet
from innkeep_rules.systems.stats import Rank
from innkeep_rules.vocabulary import Modifier

from .modifiers import described

_LASTING = (Rank.EQUIPMENT, Rank.FEATURE)


def at_work(of: Sheet) -> list[str]:
    """What will pass comes first, and what is only a name comes last."""
    ordered = sorted(of.at_work, key=lambda line: line.rank in _LASTING)
    lines = [f"- {_told(of, line)}" for line in ordered if not _is_only_a_name(line)]
    if named := [line.name for line in ordered if _is_only_a_name(line)]:
        lines.append(f"- **{'Also' if lines else 'Features'}**: {escape(', '.join(named))}")
    return lines


def _is_only_a_name(line: AtWork) -> bool:
    plain = line.kind == "other" and not (line.seconds or line.until)
    return line.rank in _LASTING and plain and not (line.modifiers or line.note)


def _told(of: Sheet, line: AtWork) -> str:
    name = escape(line.name) + (f" {line.level}" if line.level else "")
    kind = line.kind if line.kind != "other" else "spell" * (line.rank == Rank.SPELL)
    lasts = time_left(line.seconds, line.until, line.anchor, real=line.real)
    about = ", ".join(filter(None, (kind, lasts)))
    does = ". ".join(filter(None, ("; ".join(described(list(_as_applied(of, line)))), line.note)))
    return f"**{name}**{f' ({about})' * bool(about)}{f': {escape(does)}' * bool(does)}"


def _as_applied(of: Sheet, line: AtWork) -> Iterator[Modifier]:
    """A bonus to a score may depend on that score, so it is read from the score's working."""
    workings = {ABILITIES[each.ability]: each.score.changes for each in of.abilities}
    for modifier in line.modifiers:
        changes = workings.get(modifier.stat[0], ()) if modifier.bonus else ()
        applied = (str(n) for source, how, n in changes if (source, how) == (line.name, "bonus"))
        yield modifier.but(bonus=next(applied, modifier.bonus))
