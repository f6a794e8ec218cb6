"""Reading a box at a time, newest first. Each member keeps their own place."""

from typing import Self

from innkeep_rules.kernel import NOT_A_GM, READ, Event, Intent, Record, Refused, Turn, Viewer
from innkeep_rules.systems.characters import HomeShown
from innkeep_rules.systems.creatures import player_key

from .keeping import INBOX, ON_A_PAGE, TO_THE_GMS, Box, Boxes, Note, Page, box_key, page_key, system


class Bookmarks(Record):
    """The entry of the newest note that a member has been shown, by box."""

    server_wide = True

    seen: dict[str, int] = {}


class ReadInbox(Intent):
    policy = READ

    box: str | None = None
    """Without one: a box with news, whispers first and then this scene's."""
    before: int | None = None
    """How many of the box's notes are older than the last card's."""
    seen: int | None = None
    """The bookmark as it was at the first card."""


class _ForTheReader(Event):
    journalled = False

    reader: int

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.user == self.reader else None


class InboxShown(_ForTheReader):
    box: str
    whispers: bool
    """Otherwise the box is a scene's, and holds alerts."""
    notes: tuple[Note, ...]
    seen: int
    earlier: int
    news_elsewhere: bool
    other_whispers: bool
    """Whether a GM who is reading alerts has whispers to look back at."""


class NewsWaiting(_ForTheReader):
    whispers: bool


@system.handles
def read_inbox(turn: Turn, intent: ReadInbox) -> None:
    news, reader = _boxes_with_news(turn), player_key(turn.caller.user)
    name = _most_pressing(turn, news) if intent.box is None else intent.box
    if name != reader and not turn.caller.gm:
        raise Refused(NOT_A_GM)
    box, marks = turn.get(Box, box_key(name)), turn.get(Bookmarks, reader).seen
    end = box.count if intent.before is None else min(intent.before, box.count)
    places = range(max(0, end - ON_A_PAGE), end)
    notes = [turn.get(Page, page_key(name, n // ON_A_PAGE)).notes[n % ON_A_PAGE] for n in places]
    if name in news and end == box.count:
        turn.put(reader, Bookmarks(seen=marks | {name: box.latest}))
    turn.emit(
        InboxShown(
            reader=turn.caller.user,
            box=name,
            whispers=_holds_whispers(turn, name),
            notes=tuple(notes[::-1]),
            seen=marks.get(name, 0) if intent.seen is None else intent.seen,
            earlier=places.start,
            news_elsewhere=any(other != name for other in news),
            other_whispers=name != TO_THE_GMS and bool(_latest(turn).get(TO_THE_GMS)),
        )
    )


def mention_news(turn: Turn) -> None:
    """For private cards. A button on a public one would tell the table."""
    if news := _boxes_with_news(turn):
        whispers = any(_holds_whispers(turn, box) for box in news)
        turn.emit(NewsWaiting(reader=turn.caller.user, whispers=whispers))


@system.hears
def mention_news_at_home(turn: Turn, _event: HomeShown) -> None:
    mention_news(turn)


def _holds_whispers(turn: Turn, box: str) -> bool:
    return box in (TO_THE_GMS, player_key(turn.caller.user))


def _latest(turn: Turn) -> dict[str, int]:
    """For each box that the caller may read."""
    gms = (TO_THE_GMS, *turn.get(Boxes, INBOX).scenes) if turn.caller.gm else ()
    boxes = (player_key(turn.caller.user), *gms)
    return {box: turn.get(Box, box_key(box)).latest for box in boxes}


def _boxes_with_news(turn: Turn) -> list[str]:
    seen = turn.get(Bookmarks, player_key(turn.caller.user)).seen
    return [box for box, entry in _latest(turn).items() if entry > seen.get(box, 0)]


def _most_pressing(turn: Turn, news: list[str]) -> str:
    latest = _latest(turn)
    if news:
        return max(news, key=lambda b: (_holds_whispers(turn, b), b == turn.scene, latest[b]))
    filled = [box for box, entry in latest.items() if entry]
    empty = turn.scene if turn.caller.gm else player_key(turn.caller.user)
    return max(filled, key=lambda box: (box == turn.scene, latest[box]), default=empty)
