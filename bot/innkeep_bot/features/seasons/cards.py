"""The calendar in words."""

from innkeep_bot.features.world import look
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Feature
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import length, who
from innkeep_rules.systems import seasons

feature = Feature()

_SKIES = {"clear": "☀️", "cloudy": "☁️", "rain": "🌧️", "storm": "⛈️", "snow": "🌨️"}


def dateline(today: seasons.Today, energy: int | None = None) -> str:
    parts = [
        f"{_SKIES[today.weather]} {today.weather.title()}",
        f"{today.season.title()} {today.date}",
        "{:02}:{:02}".format(*divmod(today.minute, 60)),
        today.festival and f"🎉 {escape(today.festival)}",
    ]
    line = " · ".join(filter(None, parts))
    return line if energy is None else f"{line}\n⚡ Energy {energy}"


@feature.draws
def calendar(card: Card, event: seasons.CalendarShown) -> None:
    lines = [dateline(event.today)]
    if event.frozen_for:
        lines.append(f"The calendar stands still for {length(event.frozen_for)} more.")
    elif not event.running:
        lines.append("The calendar waits while nobody is exploring.")
    card.show(f"The world, in year {event.today.year}", lines)
    card.offer(look.button("Explore", "", style=PRIMARY))


@feature.draws
def settings(card: Card, event: seasons.CalendarSet) -> None:
    sleep = f"once in {length(event.sleep_every)}" if event.sleep_every else "at any time"
    lines = [
        f"Ten minutes pass in {length(event.tick_seconds)}.",
        f"Sleep can end a day {sleep}.",
        f"The weather's seed is {'not drawn yet' if event.seed is None else event.seed}.",
    ]
    card.show("Settings", lines)


@feature.draws
def lay_down(card: Card, event: seasons.LayDown) -> None:
    waiting = f" The night waits for {event.awake} more." if event.awake else ""
    card.say(f"🛏️ {who(event.creature)} goes to bed.{waiting}")


@feature.draws
def dawned(card: Card, event: seasons.Dawned) -> None:
    card.say(f"🌅 **A new day**\n{dateline(event.today)}")
