from innkeep_bot.ui.card import MOST_PINGED, Card, mentions
from innkeep_bot.ui.features import PRIMARY, Feature, Gallery, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import place, tip
from innkeep_rules.kernel import Event, Intent, Outcome
from innkeep_rules.systems.inbox import (
    TO_THE_GMS,
    Alerted,
    InboxShown,
    NewsWaiting,
    Note,
    ReadInbox,
    Whispered,
    WhisperWaits,
)

feature = Feature()


@feature.control("inbox", private=True)
def read_inbox(_press: Press, box: str | None = None) -> Intent:
    return ReadInbox(box=box)


@feature.control("inbox-page", private=True, in_place=True)
def read_earlier(_press: Press, box: str, before: str, seen: str) -> Intent:
    return ReadInbox(box=box, before=int(before), seen=int(seen))


@feature.draws
def alerted(card: Card, event: Alerted) -> None:
    card.say(f"🔔 {_told(event.note)}")


@feature.draws
def whispered(card: Card, event: Whispered) -> None:
    card.echoed = True
    card.say(f"🤫 To {mentions(event.to, ', ') or 'the GMs'}: {escape(event.note.text)}")


@feature.draws
def whisper_waits(card: Card, event: WhisperWaits) -> None:
    card.content = f"A whisper waits for {mentions(event.to, ', ') or 'the GM'}."
    card.pings = list(event.to[:MOST_PINGED])
    card.offer(read_inbox.button("Read", style=PRIMARY))


@feature.finishes
def copy_to_the_log(card: Card, outcome: Outcome, _events: list[Event], _gallery: Gallery) -> None:
    """The log channel is the GMs', so this reads what the card's viewer may not see."""
    if outcome.entry:
        card.logged += [
            f"🔔 {_told(event.note)}{_place(event.scene)}"
            for chapter in outcome.chapters
            for event in chapter.events
            if type(event) is Alerted or (type(event) is Whispered and not event.to)
        ]


@feature.draws
def waiting(card: Card, event: NewsWaiting) -> None:
    label = "New whispers" if event.whispers else "New alerts"
    card.offer_alongside(read_inbox.button(label, style=PRIMARY))


@feature.draws
def inbox(card: Card, event: InboxShown) -> None:
    lines = [
        f"{'**New** · ' * (note.entry > event.seen)}<t:{note.at}:R> · {_told(note)}"
        for note in event.notes
    ]
    if event.whispers:
        card.show(
            "Whispers", [*lines, tip("Answer with `/whisper`.")] if lines else ["No whispers."]
        )
    else:
        card.show("Inbox", [f"Alerts{_place(event.box)}", *lines] if lines else ["No alerts."])
    earlier = read_earlier.button(f"{event.earlier} earlier", event.box, event.earlier, event.seen)
    card.offer(
        earlier if event.earlier else None,
        read_inbox.button("New in another channel") if event.news_elsewhere else None,
        read_inbox.button("Whispers", TO_THE_GMS) if event.other_whispers else None,
    )


def _told(note: Note) -> str:
    source = f"<@{note.sender}>" if note.sender else note.source and f"**{escape(note.source)}**"
    cause = " ".join(filter(None, (source, note.about and f"({escape(note.about)})")))
    return ": ".join(filter(None, (cause, escape(note.text))))


def _place(scene: str) -> str:
    return f" · {place(scene)}" if scene else ""
