from functools import partial

from innkeep_bot.painting import Scene, chart, in_full
from innkeep_bot.ui.card import Card, Picture
from innkeep_bot.ui.features import Feature
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import tip
from innkeep_rules.systems.maps import MapShown

feature = Feature()


@feature.draws
def map_shown(card: Card, event: MapShown) -> None:
    card.picture = Picture(
        view=event.view, centre=event.centre, whole=event.whole, described=event.full
    )
    if event.full:
        card.afterwards = partial(_describe, card, event)


def _describe(card: Card, event: MapShown) -> None:
    scene = Scene(event.view, event.centre, whole=event.whole)
    rows, key = chart(scene)
    legend = " · ".join(
        f"`{sign}` {meaning}".replace(" ", "\N{NO-BREAK SPACE}") for sign, meaning in key.items()
    )
    card.show("Close up", ["```", *rows, "```", legend])
    lines = []
    for heading, section in in_full(scene).items():
        lines += [f"**{heading}**", *map(escape, section)]
    if scene.window not in (scene.explored, scene.extent):
        part = f"This is {scene.window.name} of {scene.extent.name}."
        lines.append(tip(f"{part} Use `at` to look elsewhere, or `whole` for all of it."))
    title = escape(scene.name or "Map") + " · GM's view" * scene.for_gm
    card.show(title, lines or ["Nobody is on the map."])
