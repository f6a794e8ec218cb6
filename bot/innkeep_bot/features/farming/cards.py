"""The Farm page."""

from collections.abc import Iterator

from innkeep_bot.features.areas import picture_of
from innkeep_bot.features.bag.cards import counted_name, named
from innkeep_bot.features.seasons import dateline
from innkeep_bot.features.world import back, look
from innkeep_bot.ui.card import Card, Component
from innkeep_bot.ui.features import PRIMARY, Feature, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, who
from innkeep_rules.grid import name_of
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import farming, world

feature = Feature()

_NEAREST = "nearest"
_WORKED = {
    "till": "tills {square}",
    "plant": "plants {goods} in {square}",
    "water": "waters {square}",
    "harvest": "harvests {goods} from {square}",
}
_TENDED = {
    "feed": "feeds {goods} to {animal}",
    "water": "waters {animal}",
    "collect": "collects {goods} from {animal}",
}


@feature.control("plot", private=True, in_place=True)
def work(press: Press, job: str, plot: str) -> Intent:
    return farming.WorkPlot(job=job, seed="".join(press.values), page="farm", about=plot)


@feature.control("which-plot", private=True, in_place=True)
def choose_plot(press: Press) -> Intent:
    return world.Explore(page="farm", about=press.values[0].removeprefix(_NEAREST))


@feature.control("tend", private=True, in_place=True)
def tend(press: Press) -> Intent:
    chore, _, animal = press.values[0].partition(":")
    return farming.Tend(animal=animal, chore=chore, page="farm")


@feature.draws
def offered(card: Card, _event: farming.FarmOffered) -> None:
    card.offer_alongside(look.button("Farm", "farm"))


@feature.draws
def page(card: Card, event: farming.FarmShown) -> None:
    lines = [*map(_planting, event.plantings), *map(_animal, event.animals)]
    if event.jobs.get("plant") and not event.packets:
        lines.append("*You have no seeds. A shop sells them.*")
    card.show("Farm", [*lines, dateline(event.today, event.energy)])
    card.picture = picture_of(event.view) if event.view else None
    plot = name_of(event.chosen) if event.chosen else ""
    card.offer(
        *(
            work.button(f"{job.title()} {plot or f'1 of {count}'}", job, plot, style=PRIMARY)
            for job, count in event.jobs.items()
            if count and job != "plant"
        )
    )
    if event.jobs.get("plant") and event.packets:
        seeds = (
            option(
                counted_name(each.name, each.count),
                each.seed,
                f"{counted(each.crop.days, 'day')}, in {', '.join(each.crop.seasons)}",
            )
            for each in event.packets
        )
        card.offer(work.menu("Plant…", seeds, "plant", plot))
    if event.nearby:
        beds = [_bed(bed, chosen=bed.at == event.chosen) for bed in event.nearby]
        anywhere = [option("Whichever is nearest", _NEAREST)] if plot else []
        card.offer(choose_plot.menu("Choose a plot…", [*anywhere, *beds]))
    if chores := [chore for animal in event.animals for chore in _chores(animal)]:
        card.offer(tend.menu("Tend the animals…", chores))
    back(card)


@feature.draws
def worked(card: Card, event: farming.PlotWorked) -> None:
    goods = event.goods and escape(named(event.goods))
    deed = _WORKED[event.job].format(square=name_of(event.square), goods=goods)
    card.say(f"🌱 {who(event.creature)} {deed}.")


@feature.draws
def tended(card: Card, event: farming.Tended) -> None:
    goods = event.goods and escape(named(event.goods))
    deed = _TENDED[event.chore].format(animal=escape(event.animal), goods=goods)
    card.say(f"🧺 {who(event.creature)} {deed}.")


def _planting(planting: farming.Planting) -> str:
    state = (
        f"ripe in {counted(planting.days_left, 'watered day')}" if planting.days_left else "ripe"
    )
    return f"🌱 {escape(counted_name(planting.name, planting.count))}: {state}"


def _bed(bed: farming.Bed, *, chosen: bool) -> Component:
    plot, name = bed.plot, name_of(bed.at)
    states = [bed.crop, plot.stage, "watered" * plot.watered] if plot else ["untilled"]
    return option(f"{name}: {', '.join(filter(None, states))}", name, default=chosen)


def _animal(animal: farming.Beast) -> str:
    care = animal.care
    states = ["fed" if care.fed else "hungry", "watered" if care.watered else "thirsty"]
    states += [f"{counted_name(animal.produce, care.produce)} to collect"] * bool(care.produce)
    return escape(f"🐾 {animal.name}: {', '.join(states)}")


def _chores(animal: farming.Beast) -> Iterator[Component]:
    labels = {"feed": "Feed", "water": "Water", "collect": "Collect from"}
    notes = {"feed": f"Takes {animal.feed}", "water": "", "collect": animal.produce}
    for chore in animal.care.chores:
        yield option(f"{labels[chore]} {animal.name}", f"{chore}:{animal.id}", notes[chore])
