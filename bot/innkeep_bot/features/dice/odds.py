"""The card of /odds."""

from fractions import Fraction

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import clip, escape
from innkeep_rules.dice import DiceError, read
from innkeep_rules.kernel import Refused

CHART_ROWS = 20
CHART_WIDTH = 13
"""Of a row's label and bar together, so that a phone shows the whole row."""
SHORTEST_BAR = 4
TAIL = Fraction(1, 2000)
"""The chart folds this much of each end into its outer rows, so that it shows where rolls land."""


def odds_card(typed: str, target: int | None) -> Card:
    from innkeep_rules.dice.odds import odds  # icepool is slow to import, and few servers need it

    try:
        found = odds(expression := read(typed).expression)
    except DiceError as error:
        raise Refused(str(error)) from error
    lines = [f"Average **{found.mean:,.2f}**, from {found.min:,} to {found.max:,}"]
    if target is not None:
        lines.append(f"{target:,} or more: **{_percent(found.at_least(target))}**")
    if found.cut_off:
        lines.append(f"Each die is followed through {found.cut_off} explosions.")
    card = Card()
    card.show(
        clip(f"Odds of {escape(str(expression))}", 256),
        [*lines, "```", *_chart(found.chances), "```"],
    )
    return card


def _chart(chances: dict[int, Fraction]) -> list[str]:
    """Rows of a total or a range, its chance, and the chance of that or more."""
    below, likely = Fraction(), []
    for total, chance in chances.items():
        if len(chances) <= CHART_ROWS or (below + chance > TAIL and below < 1 - TAIL):
            likely.append(total)
        below += chance
    step = -(-(likely[-1] - likely[0] + 1) // CHART_ROWS)
    bins: dict[int, list[int]] = {}
    for total in chances:
        bins.setdefault((min(max(total, likely[0]), likely[-1]) - likely[0]) // step, []).append(
            total
        )
    rows = [
        (
            f"{totals[0]}–{totals[-1]}" if len(totals) > 1 else str(totals[0]),
            sum((chances[t] for t in totals), Fraction()),
        )
        for totals in bins.values()
    ]
    width, tallest = max(len(label) for label, _ in rows), max(chance for _, chance in rows)
    longest = max(SHORTEST_BAR, CHART_WIDTH - width)
    lines, rest = [f"{'':{width}} {'':{longest}} {'=':>6} {'≥':>7}"], Fraction(1)
    for label, chance in rows:
        bar = "█" * round(longest * chance / tallest)
        lines.append(f"{label:>{width}} {bar:{longest}} {_percent(chance):>6} {_percent(rest):>7}")
        rest -= chance
    return lines


def _percent(chance: Fraction) -> str:
    if 0 < chance < Fraction(1, 2000):
        return "<0.1%"
    return ">99.9%" if Fraction(1999, 2000) <= chance < 1 else f"{float(chance):.1%}"
