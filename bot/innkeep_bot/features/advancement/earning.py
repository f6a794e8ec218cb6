"""How levels are earned: the cards of /char rules and /gm award."""

from collections import defaultdict
from collections.abc import Sequence

from innkeep_bot.features.bag import coins
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import advancement
from innkeep_rules.systems.advancement import Pace, Share, Standing

from .cards import feature

LISTED_ONE_BY_ONE = 10

_LEVELS_BY = {
    "milestone": "by milestone. Players use `/char levelup` when the table agrees.",
    "leave": "by milestone, once a GM gives leave with `/gm award`.",
    "xp": "by XP, from `/gm award` and from won fights that Innkeep runs.",
}


@feature.control("level-up", private=True)
def level_up(_press: Press) -> Intent:
    return advancement.LevelUp()


@feature.draws
def pace_shown(card: Card, event: advancement.PaceShown) -> None:
    card.show("Gaining levels", _rules(event.pace))


@feature.draws
def pace_set(card: Card, event: advancement.PaceSet) -> None:
    card.show("Gaining levels, from now on", _rules(event.pace))


@feature.draws
def awarded(card: Card, event: advancement.Awarded) -> None:
    if len(event.shares) > LISTED_ONE_BY_ONE:
        _in_groups(card, event.shares)
    else:
        for share in event.shares:
            standing = share.standing
            progress = f" ({_progress(standing)})" * bool(share.xp)
            card.say(
                f"✨ {who(standing.creature)} {_gain(share)}{progress}.{_invitation(standing)}"
            )
    if event.reason:
        card.say(f"Reason: {escape(event.reason)}")
    if any(share.standing.may_reach for share in event.shares):
        card.withdraw(lambda verb: verb == level_up.verb)
        card.offer(level_up.button("Level up", style=GREEN))
    _remainder(card, "XP", {each.standing.creature.name: each.xp for each in event.shares})
    _remainder(card, "cp", {each.standing.creature.name: each.copper for each in event.shares})


@feature.draws
def standing_shown(card: Card, event: advancement.StandingShown) -> None:
    card.show("XP", [f"{_progress(event.standing)}.{_invitation(event.standing)}"])


def _in_groups(card: Card, shares: Sequence[Share]) -> None:
    groups = defaultdict(list)
    for share in shares:
        groups[_gain(share)].append(share.standing.creature.name)
    for gain, names in groups.items():
        card.say(f"✨ **Each {gain}**: {escape(', '.join(names))}.")
    if rising := sum(bool(share.standing.may_reach) for share in shares):
        card.say(f"{rising} of them can now use `/char levelup`.")


def _gain(share: Share) -> str:
    xp = f"{abs(share.xp):,} XP"
    gains = [coins(share.copper)] * bool(share.copper) + [xp] * (share.xp > 0)
    changes = [f"gains {' and '.join(gains)}"] * bool(gains) + [f"loses {xp}"] * (share.xp < 0)
    if changes:
        return " and ".join(changes)
    if share.standing.may_reach:
        return "has leave to advance"
    return "gains nothing" if share.standing.next_at else "is at the highest level"


def _remainder(card: Card, unit: str, amounts: dict[str, int]) -> None:
    least = min(amounts.values())
    if lucky := [name for name, amount in amounts.items() if amount > least]:
        few = len(lucky) <= LISTED_ONE_BY_ONE
        whom = escape(listing(lucky)) if few else f"the first {len(lucky)} named"
        card.say(f"The {len(lucky)} {unit} left over went to {whom}.")


def _rules(pace: Pace) -> list[str]:
    return [
        f"**Levels** go {_LEVELS_BY[pace.levels_by]}",
        f"**Hit Points**: {', '.join(pace.hp_methods)}. The first is the default.",
    ]


def _progress(standing: Standing) -> str:
    short = standing.next_at and standing.xp < standing.next_at
    return f"{standing.xp:,}" + (f" of {standing.next_at:,}" if short else " in all")


def _invitation(standing: Standing) -> str:
    return f" `/char levelup` can reach level {standing.may_reach}." if standing.may_reach else ""
