from innkeep_bot.ui.card import Card, Picture
from innkeep_bot.ui.features import PRIMARY, RED, Feature, Gallery, Press, option
from innkeep_bot.ui.paging import in_menus
from innkeep_bot.ui.text import escape
from innkeep_rules.grid import MapView, Terrain, name_of, read_square
from innkeep_rules.kernel import Event, Intent, Outcome
from innkeep_rules.systems import atlas

feature = Feature()

TERRAINS = {
    Terrain.OPEN: "open ground",
    Terrain.ROUGH: "difficult terrain",
    Terrain.WATER: "water",
    Terrain.LOW: "low cover",
    Terrain.HIGH: "high cover",
    Terrain.GAP: "gap",
    Terrain.SOLID: "solid",
}
_DONE: dict[atlas.WallChange, str] = {
    "add": "added",
    "remove": "removed",
    "open": "opened",
    "shut": "shut",
    "lock": "locked",
    "unlock": "unlocked",
    "secret": "made secret",
    "reveal": "revealed",
}
_FOG: dict[atlas.FogChange, str] = {
    "on": "Fog covers whatever the party has not seen.",
    "off": "The fog lifts.",
    "reveal": "More of the map is revealed.",
    "hide": "The fog closes in.",
}


@feature.control("map-use", once=True)
def use(_press: Press, key: str, fog: str = "") -> Intent:
    return atlas.UseMap(key=key, fog=bool(fog))


@feature.control("map-view", private=True)
def view(press: Press, _page: str) -> Intent:
    return atlas.PreviewMap(key=press.values[0])


@feature.control("map-remove", private=True, in_place=True)
def remove(_press: Press, key: str) -> Intent:
    return atlas.RemoveMap(key=key)


@feature.draws
def listed(card: Card, event: atlas.MapsListed) -> None:
    lines = [f"**{escape(each.name)}** · {each.width} × {each.height}" for each in event.maps]
    none = "None yet. `/atlas upload` brings one in, and `/atlas blank` lays a grid to draw on."
    card.show(f"Saved maps ({len(lines)} of {atlas.MOST_MAPS})", lines or [none])
    options = [option(each.name, each.key) for each in event.maps]
    for part in in_menus(options, "Look at one"):
        card.offer(view.menu(*part))


@feature.draws
def previewed(card: Card, event: atlas.MapPreviewed) -> None:
    board = event.board
    facts = [f"{board.width} × {board.height} squares"]
    counts = {
        "Solid squares": sum(row.count(Terrain.SOLID) for row in board.rows),
        "Lengths of wall": len(board.walls),
        "Doors": len(board.doors),
    }
    facts += [f"{what}: {number:,}" for what, number in counts.items() if number]
    facts += [f"The party comes in at {name_of(board.start)}"] if board.start else []
    card.show(escape(board.name), [*facts, *(f"- {escape(remark)}" for remark in event.remarks)])
    card.picture = Picture(view=MapView(board=board, for_gm=True), whole=True)
    card.offer(
        use.button("Use here", event.key, style=PRIMARY), use.button("Use with fog", event.key, 1)
    )


@feature.draws
def saved(card: Card, event: atlas.MapSaved) -> None:
    card.say(f"🗺️ Saved as **{escape(event.name)}**.")


@feature.draws
def removal_asked(card: Card, event: atlas.RemovalAsked) -> None:
    card.say(f"Remove **{escape(event.listing.name)}** from the atlas? This cannot be undone.")
    card.say("A channel that is using it keeps its copy.")
    card.offer(remove.button("Remove", event.listing.key, style=RED))


@feature.draws
def removed(card: Card, event: atlas.MapRemoved) -> None:
    card.say(f"🗺️ **{escape(event.name)}** is removed from the atlas.")


@feature.draws
def laid(card: Card, event: atlas.MapLaid) -> None:
    name = f"**{escape(event.name)}**" if event.name else "A blank map"
    card.say(f"🗺️ {name} is on the table: {event.width} × {event.height} squares.")


@feature.draws
def cleared(card: Card, _event: atlas.MapCleared) -> None:
    card.say("🗺️ The map is put away. Play goes on without one.")


@feature.draws
def placed(card: Card, event: atlas.Placed) -> None:
    card.echoed |= not event.unseen
    aside = ", unseen by the party" * bool(event.unseen)
    card.say(f"📍 **{escape(event.creature.name)}** is placed at {event.square}{aside}.")


@feature.draws
def fog_changed(card: Card, event: atlas.FogChanged) -> None:
    card.echoed = True
    card.say(f"🌫️ {_FOG[event.change]}")


@feature.draws
def edited(card: Card, event: atlas.MapEdited) -> None:
    where = escape(event.squares.upper())
    if isinstance(event.change, Terrain):
        card.say(f"🖌️ {where}: {TERRAINS[event.change]}.")
    elif event.part == "start":
        card.say(f"📍 The party comes in at {where}.")
    else:
        side = {None: "at", "all": "around"}.get(event.side, f"{event.side} of")
        card.say(f"🧱 {event.part.capitalize()} {_DONE[event.change]} {side} {where}.")


@feature.draws
def swung(card: Card, event: atlas.DoorSwung) -> None:
    card.echoed = True
    card.say(f"🚪 A door {'opens' if event.open else 'shuts'}.")


@feature.finishes
def look_at_the_change(card: Card, _outcome: Outcome, events: list[Event], _: Gallery) -> None:
    """A large map's picture shows only a part. These events are screened, so it tells nothing."""
    if not card.picture:
        return
    for event in events:
        if isinstance(event, atlas.MapEdited):
            card.picture = card.picture.but(centre=event.middle)
        elif isinstance(event, atlas.Placed):
            card.picture = card.picture.but(centre=read_square(event.square))
