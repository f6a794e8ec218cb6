from discord import Interaction

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Feature, Gallery, Press
from innkeep_bot.ui.options import Cog, command
from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Event, Intent, Outcome
from innkeep_rules.systems.inbox import Alerted, AlertsWaiting, InboxShown, Note, ReadInbox
from innkeep_rules.systems.scenes import channel_of

feature = Feature()


@feature.cog
class Inbox(Cog):
    @command()
    async def inbox(self, interaction: Interaction) -> None:
        """GM: read the alerts that triggers have sent."""
        await self.desk.play(interaction, ReadInbox(), private=True)


@feature.control("inbox", private=True)
def read_inbox(_press: Press) -> Intent:
    return ReadInbox()


@feature.control("inbox-page", private=True, in_place=True)
def read_earlier(_press: Press, scene: str, before: str, seen: str) -> Intent:
    return ReadInbox(scene=scene, before=int(before), seen=int(seen))


@feature.draws
def alerted(card: Card, event: Alerted) -> None:
    card.say(f"🔔 {_told(event.note)}")


@feature.finishes
def copy_to_the_log(card: Card, outcome: Outcome, _events: list[Event], _gallery: Gallery) -> None:
    """The log channel is the GMs', so this reads what the card's viewer may not see."""
    if outcome.entry:
        card.logged += [
            f"🔔 {_told(event.note)}{_place(event.scene)}"
            for chapter in outcome.chapters
            for event in chapter.events
            if type(event) is Alerted
        ]


@feature.draws
def waiting(card: Card, _event: AlertsWaiting) -> None:
    card.offer(read_inbox.button("New alerts", style=PRIMARY))


@feature.draws
def inbox(card: Card, event: InboxShown) -> None:
    lines = [
        f"{'**New** · ' * (note.entry > event.seen)}<t:{note.at}:R> · {_told(note)}"
        for note in event.notes
    ]
    card.show("Inbox", [f"Alerts{_place(event.scene)}", *lines] if lines else ["No alerts."])
    earlier = read_earlier.button(
        f"{event.earlier} earlier", event.scene, event.earlier, event.seen
    )
    card.offer(
        earlier if event.earlier else None,
        read_inbox.button("New in another channel") if event.news_elsewhere else None,
    )


def _told(note: Note) -> str:
    source = f"**{escape(note.source)}**" * bool(note.source)
    cause = " ".join(filter(None, (source, note.about and f"({escape(note.about)})")))
    return ": ".join(filter(None, (cause, escape(note.text))))


def _place(scene: str) -> str:
    return f" · <#{channel_of(scene)}>" if scene else ""
