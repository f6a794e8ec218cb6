from collections.abc import Sequence

from innkeep_bot.features.bag import coins
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import counted
from innkeep_rules.systems.ledger import COIN, XP, Account, Line, Scope, channel_keeping

from .naming import Directory


def changes(scope: Scope, lines: Sequence[Line], names: Directory) -> Card:
    """Changes that came together share a heading."""
    card, text, last = Card(), list[str](), ""
    for line in lines:
        by = _member(line.user, names) if line.user else "by itself"
        heading = f"\n**{escape(clip(line.why, 120))}**\n<t:{line.at}:f> · {by}"
        text += [heading] * (heading != last) + [f"- {_change(line)}"]
        last = heading
    card.show(_title("Ledger", scope), text or ["No XP, coin or item has changed hands yet."])
    return card


def totals(scope: Scope, shown: Sequence[Account], every: Sequence[Account]) -> Card:
    card, lines = Card(), [_total(account) for account in shown]
    if len(every) > 1:
        wealth = coins(sum(account.copper for account in every))
        lines.append(f"\n{len(every):,} in all, with {wealth}")
    card.show(_title("Totals", scope), lines or ["There is nothing to count yet."])
    return card


def exported(scope: Scope, lines: int, *, whole: bool) -> Card:
    card = Card()
    part = "" if whole else " The ledger is too large for one file, so this is a part of it."
    card.show(_title("Ledger", scope), [f"{counted(lines, 'change')}, oldest first.{part}"])
    return card


def _member(user: int, names: Directory) -> str:
    """In an embed, a phone shows the mention of a member whom it has not seen as a number."""
    return escape(names.member(user)) if names.knows(user) else f"<@{user}>"


def _title(what: str, scope: Scope) -> str:
    return f"{what}: {escape(scope.name)}"


def _change(line: Line) -> str:
    sign, size = "+" if line.change > 0 else "−", abs(line.change)
    if line.kind == COIN:
        return f"{escape(line.name)} {sign}{coins(size)} → {coins(line.balance)}"
    unit = "XP" if line.kind == XP else escape(line.item)
    balance = f" → {line.balance:,}" * (line.balance != line.change)
    return f"{escape(line.name)} {sign}{size:,} {unit}{balance}"


def _total(account: Account) -> str:
    wealth = f"{coins(account.copper)} · {counted(account.items, 'item')}"
    if account.owner is None:
        channel = channel_keeping(account.key)
        return f"**{escape(account.name)}**{f' <#{channel}>' * bool(channel)}\n{wealth}"
    return f"**{escape(account.name)}** · level {account.level}\n{account.xp:,} XP · {wealth}"
