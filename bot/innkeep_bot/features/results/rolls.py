"""Attack rolls, saves and checks."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import how_made, signed, who
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.attacks import AttackRolled
from innkeep_rules.systems.checks import D20Roll, Kind, TestRolled
from innkeep_rules.vocabulary import title

from .feature import feature

_OUTCOMES = {"miss": "misses", "hit": "hits", "critical": "**critically hits**"}


def brief(roll: D20Roll) -> str:
    """`**17** (12 + 5)`, with the die first. No-break spaces keep the sum on one line."""
    bonus = roll.total - roll.die
    added = f"\xa0{'+' if bonus > 0 else '−'}\xa0{abs(bonus)}" if bonus else ""
    if len(roll.faces) > 1:
        return f"**{roll.total}** (~~{sum(roll.faces) - roll.die}~~ {roll.die}{added}, {roll.mode})"
    return f"**{roll.total}** ({roll.die}{added})" if bonus else f"**{roll.total}**"


def in_full(roll: D20Roll) -> list[str]:
    lines = [
        f"d20: {' and '.join(map(str, roll.faces))}"
        + f", keeping {roll.die}" * (len(roll.faces) > 1)
    ]
    lines += [f"{signed(amount)} {escape(source)}" for source, amount in roll.terms]
    for edge, sources in (("Advantage", roll.advantage), ("Disadvantage", roll.disadvantage)):
        lines += [f"{edge}: {escape(', '.join(dict.fromkeys(sources)))}"] * bool(sources)
    lines += ["They cancel, so one die is rolled."] * bool(roll.advantage and roll.disadvantage)
    return [f"- {line}" for line in (*lines, f"Total **{roll.total}**")]


def name_of(kind: Kind) -> str:
    if kind.subject == "death":
        return "death save"
    if kind.subject:
        return f"{title(kind.subject)} check"
    return f"{ABILITIES[kind.ability or 'str'].title()} {kind.test}"


@feature.draws
def attack(card: Card, event: AttackRolled) -> None:
    mark = "💨" if event.outcome == "miss" else "⚔️"
    card.say(
        f"{mark} {who(event.attacker)} {_OUTCOMES[event.outcome]} {who(event.target)} "
        f"with {escape(event.name)}: {brief(event.roll)}"
    )


@feature.explains
def attack_in_full(card: Card, event: AttackRolled) -> None:
    card.say(f"{who(event.attacker)}'s {escape(event.name)} against {who(event.target)}")
    card.lines += in_full(event.roll)
    armor = event.armor_class
    against = f"AC **{armor.value}**{how_made(armor)}" if armor else "an AC that only a GM sees"
    natural = f", as a natural {event.roll.die} always is" if event.roll.die in (1, 20) else ""
    card.say(f"- Against {against}: a {event.outcome}{natural}")


@feature.draws
def test(card: Card, event: TestRolled) -> None:
    rolled = f": {brief(event.roll)}" if event.roll else ""
    name, roller = name_of(event.kind), who(event.creature)
    if event.blind and event.roll is None:
        card.say(f"🙈 {roller} makes a blind {name}. A GM sees it under Why?")
    elif event.success is None:
        card.say(f"🎲 {roller}'s {name}{rolled}")
    else:
        mark, verb = ("✅", "makes") if event.success else ("❌", "fails")
        cause = f", by {escape(event.decided_by)}" if event.decided_by else ""
        card.say(f"{mark} {roller} {verb} a DC {event.dc} {name}{rolled}{cause}")


@feature.explains
def test_in_full(card: Card, event: TestRolled) -> None:
    cause = f" for {escape(event.cause)}" if event.cause and event.kind.subject != "death" else ""
    card.say(f"{who(event.creature)}'s {name_of(event.kind)}{cause}")
    if event.roll:
        card.lines += in_full(event.roll)
    elif event.blind:
        card.say("- Only a GM sees this roll.")
    if event.success is not None:
        reason = f", because of {escape(event.decided_by)}" if event.decided_by else ""
        card.say(f"- Against DC {event.dc}: {'success' if event.success else 'failure'}{reason}")
