from innkeep_bot.ui.card import Card
from innkeep_bot.ui.dice_text import working
from innkeep_bot.ui.features import Feature
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import tip
from innkeep_rules.systems.tables import DEEPEST, MOST_ROLLS, ResultDrawn, TableShown, TablesListed

feature = Feature()


@feature.draws
def rolled(card: Card, event: ResultDrawn) -> None:
    card.say(f"🎲 **{escape(event.table)}** · {working(event.roll)} = **{event.roll.total}**")
    card.say(escape(event.text))
    if event.cut_short:
        card.say(f"-# Rolling stops at {DEEPEST} tables deep or {MOST_ROLLS} rolls. Roll the rest.")


@feature.draws
def listed(card: Card, event: TablesListed) -> None:
    lines = [f"- {escape(name)}" for name in event.names]
    card.show("Roll tables", [*lines, tip("A GM adds one with `/content upload`.")])


@feature.draws
def shown(card: Card, event: TableShown) -> None:
    table = event.table
    lines = [escape(line) for line in (table.description, table.note) if line]
    card.show(f"{escape(table.name)} ({table.notation})", lines)
    card.afterwards = lambda: lines.extend(f"**{r.span}** {escape(r.text)}" for r in table.rows)
