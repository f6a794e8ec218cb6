from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from innkeep_bot.custody.packing import Label
from innkeep_bot.custody.surveying import Loss, Survey
from innkeep_bot.store.backups import Backup
from innkeep_bot.ui.card import Card, Component
from innkeep_bot.ui.features import Feature, option
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import counted, listing, tip
from innkeep_rules.systems.custody import CalledAgain, DeedDone

feature = Feature()

MOST_NAMED = 10
DEEDS = {
    "backup": "Downloaded a backup",
    "export": "Downloaded an export",
    "erasure": "Erased a member",
}
_WHY = {
    "scheduled": "Taken by the schedule",
    "manual": "Taken on request",
    "restore": "Taken just before a restore",
    "migration": "Taken before an update",
    "edit": "Taken before the host changed something",
}


@feature.draws
def done(card: Card, event: DeedDone) -> None:
    card.say(f"🗄️ {DEEDS[event.deed]}.")


@feature.draws
def called_again(card: Card, event: CalledAgain) -> None:
    card.ping(event.members, "the table is waiting for you.")
    card.say("Innkeep was cut off, so its last reply may be missing. `/play` shows your card.")


def as_option(backup: Backup) -> Component:
    when = f"{datetime.fromtimestamp(backup.at, UTC):%a %d %b %Y, %H:%M} UTC"
    return option(when, backup.name, _WHY.get(backup.why, ""))


def awaiting(label: Label, missing: Sequence[int]) -> Card:
    wanted = f"part{'s' * (len(missing) > 1)} {listing([str(each) for each in missing])}"
    send = f"Send {wanted} with `/admin restore file:`, in any order and within the hour."
    return Card([f"Part {label.part} of {label.parts} is here, and nothing changes yet.", send])


def preview(held: Survey, loss: Loss | None, erased: int, *, has_save: bool) -> Card:
    counts = {"fight": held.fights, "note": held.notes, "map": held.maps, "pack": held.packs}
    lines = [f"Last played <t:{held.played}:f>" if held.latest[0] else "Never played"]
    lines.append(_characters([name for name, _ in held.characters]))
    if others := [counted(number, noun) for noun, number in counts.items() if number]:
        lines.append(" · ".join(others))
    card = Card()
    card.show("This backup holds", lines + _erased(erased, "is", "are"))
    if loss:
        card.show("Restoring it loses", _losses(held, loss))
    else:
        why = "Its save cannot be read, and is set aside." if has_save else "There is none."
        card.show("The present game", [why, tip("Afterwards, check the GM role in `/setup`.")])
    return card


def add_moves(
    card: Card, tables: Sequence[int], names: Mapping[int, str], places: Mapping[int, int]
) -> None:
    def called(table: int) -> str:
        return f"#{escape(clip(names[table], 100))}" if table in names else "an unnamed channel"

    moved = [each for each in tables if places.get(each, each) != each]
    lines = [f"The table in {called(each)} moves to <#{places[each]}>." for each in moved]
    if len(lines) > MOST_NAMED:
        lines[MOST_NAMED:] = [f"{len(lines) - MOST_NAMED} more move."]
    if closed := [called(each) for each in tables if each not in places]:
        lines.append(
            f"There is no channel here for {_some(closed)}. A fight there is called off, and a"
            " stash is out of reach. To keep one, make a channel of that name and upload again."
        )
    if lines:
        card.show("Channels", lines)


def restored(erased: int) -> Card:
    done = "✅ Restored. Buttons on older messages no longer work, and `/play` gives a new card."
    return Card([done, *_erased(erased, "was", "were")])


def _losses(held: Survey, loss: Loss) -> list[str]:
    actions = counted(loss.actions, "action")
    lines = [f"{actions} since then" if loss.is_same_game else f"The present game, of {actions}"]
    kept = set(held.characters)
    if gone := [each[0] for each in loss.present.characters if each not in kept]:
        lines.append(_characters(gone))
    safe = "The game is backed up first, so you can take this back."
    return [*lines, tip(f"{safe} The GM role and the log channel stay as they are.")]


def _characters(names: Sequence[str]) -> str:
    named = _some([escape(clip(name, 40)) for name in names])
    return counted(len(names), "character") + f": {named}" * bool(names)


def _erased(count: int, one: str, several: str) -> list[str]:
    verb = one if count == 1 else several
    return [f"{counted(count, 'member')} erased since then {verb} left out of it."] * bool(count)


def _some(words: Sequence[str]) -> str:
    more = [f"{len(words) - MOST_NAMED} more"] * (len(words) > MOST_NAMED)
    return listing([*words[:MOST_NAMED], *more]) if words else ""
