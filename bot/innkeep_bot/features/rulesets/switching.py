"""The Rules menu of /setup, and the card that says what a switch would do."""

from collections.abc import Iterator

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.features.library.cards import faults_card
from innkeep_bot.ui.card import Card, Component
from innkeep_bot.ui.features import RED, Feature, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, listing, tip
from innkeep_content import ContentError, rulesets
from innkeep_rules.kernel import Intent
from innkeep_rules.rulesets.d20 import D20_2014
from innkeep_rules.systems.library import RulesetSwitched
from innkeep_rules.systems.settings import Configure

from .planning import Belongings, Plan, UnderWay, plan

feature = Feature()

MOST_NAMED = 10


class WeighSwitch(Errand):
    ruleset: str
    after: Configure = Configure()
    """Other settings that were given along with it."""
    confirmed: bool = False

    async def run(self, visit: Visit) -> Intent | Card:
        if self.after != Configure():
            await visit.submit(self.after)
        try:
            planned = await plan(visit, self.ruleset)
        except UnderWay as places:
            lines = [
                f"Play is under way in {places}, so the rules stay as they are.",
                "Finish it, or use `/fight end` or `/adventure stop` there. Then switch.",
            ]
            return Card(lines)
        except ContentError as error:
            card = faults_card("These packs do not work under those rules", error.faults)
            card.say(
                "Nothing was changed. Under the rules that they were made for, keep a copy with"
                " `/content export` and take them away with `/content remove`. Then switch."
            )
            return card
        return planned.intent if self.confirmed else _preview(planned)


@feature.control("rules", private=True)
def pick_rules(press: Press) -> Intent:
    return WeighSwitch(ruleset=press.values[0])


@feature.control("switch", private=True, in_place=True, once=True)
def switch(_press: Press, *ruleset: str) -> Intent:
    """The colon in a ruleset's id parts it into arguments."""
    return WeighSwitch(ruleset=":".join(ruleset), confirmed=True)


def rules_menu(current: str) -> Component:
    known = rulesets().items()
    return pick_rules.menu("Rules", [option(r.title, k, default=k == current) for k, r in known])


@feature.draws
def switched(card: Card, event: RulesetSwitched) -> None:
    card.echoed = True
    card.say(f"📜 This server now plays by **{escape(event.title)}**. `/play` begins.")
    if event.set_aside:
        card.say("The last game is set aside, and comes back with its rules.")


def _preview(planned: Plan) -> Card:
    card = Card()
    lines = list(_carried(planned) if planned.intent.swap is None else _set_aside(planned))
    if planned.new is D20_2014:
        lines.append(
            "It comes with a few monsters and the common spells. For the rest, send Open5e's"
            " srd-2014 folder, zipped, with `/content upload`."
        )
    card.show(
        f"Switch to {escape(planned.new.title)}?",
        [*lines, tip("Nothing changes until you press Switch.")],
    )
    card.offer(switch.button("Switch", planned.new.id, style=RED))
    return card


def _carried(planned: Plan) -> Iterator[str]:
    yield f"**Carried over**: {_told(planned.present)}."
    yield (
        "Characters keep their builds, and anything of theirs that the new rules lack. Whatever"
        " both rulesets have, conditions and rests among it, works the new way."
    )


def _set_aside(planned: Plan) -> Iterator[str]:
    yield f"**Set aside**: {_told(planned.present)}, with all else that belongs to this game."
    yield f"It comes back when you switch to {escape(planned.old.title)} again."
    if any(planned.returning):
        yield f"**Brought back**: {_told(planned.returning)}."
    yield "**Staying**: settings, journal notes and whispers."


def _told(belongings: Belongings) -> str:
    names = [escape(pack.name) for pack in belongings.packs]
    which = f" ({listing(names)})" if 0 < len(names) <= MOST_NAMED else ""
    return f"{counted(belongings.characters, 'character')} and {counted(len(names), 'pack')}{which}"
