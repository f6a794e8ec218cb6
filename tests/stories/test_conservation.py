"""Whatever changes hands, nothing is made or lost, and the ledger sums to what everyone has."""

from collections import Counter
from random import Random

import pytest

from innkeep_rules.kernel import Outcome
from innkeep_rules.systems import advancement, inventory, ledger, loot
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.inventory import Inventory
from innkeep_rules.systems.undo import Undo
from tests.stories.random_play import attempt, random_move, seat_a_party
from tests.table import ELSEWHERE, GM, HERE, Table

THINGS = ["Arrow", "3 arrows", "Wand", "Flame", "Boots", "7 cp", "2 gp 5 sp"]


class BookedTable(Table):
    def __init__(self):
        super().__init__(reloading=False)
        self.sums, self.lines = Counter(), []

    def _loading(self, attempt):
        outcome = super()._loading(attempt)
        booking = isinstance(outcome, Outcome) and ledger.book(self.state, outcome)
        for line in booking.lines if booking else ():
            self.lines.append(line)
            self.sums[line.account, line.kind, line.item] += line.change
            assert self.sums[line.account, line.kind, line.item] == line.balance
        return outcome

    def held(self):
        """By holder, kind and item, with unclaimed loot."""
        amounts = Counter()
        for key in self.disk:
            bag, pile = self.record(Inventory, key), self.record(loot.Pile, key)
            lots = [lot.goods for lot in pile.lots if not lot.won_by]
            amounts[key, "coin", ""] = bag.copper + sum(goods.copper for goods in lots)
            for thing in (*bag.items, *(goods for goods in lots if goods.key)):
                amounts[key, "item", thing.name] += thing.count
        return +amounts

    def in_the_world(self):
        amounts = Counter()
        for (_, *asset), amount in self.held().items():
            amounts[tuple(asset)] += amount
        return amounts

    def check_books(self):
        booked = {
            ref: amount
            for ref, amount in self.held().items()
            if ref[0].startswith("stash/") or self.record(Creature, ref[0]).is_character
        }
        assert {ref: n for ref, n in self.sums.items() if n and ref[1] != "xp"} == booked


def rich_party(seed):
    seat_a_party(table := BookedTable(), seed)
    table.play(GM, advancement.Award(targets=["party"], xp=1000, coin="100 gp 1 cp"))
    table.play(
        GM, loot.DropLoot(items=", ".join(["Rope", "3 arrows", "Flame Tongue"] * 3), coin="9.99")
    )
    return table, table.last(loot.PileShown).key


def transfer(table, chance, pile):
    (me, other), thing = chance.sample(list(table.players), 2), chance.choice(THINGS)
    offers = [(key, table.record(loot.Trade, key)) for key in table.disk if key.startswith("trade")]
    answers = [
        loot.AnswerTrade(key=k, cue=trade.cue, agree=True) for k, trade in offers if trade.cue
    ]
    return chance.choice([
        *[(me, answer) for answer in answers * 3],
        (me, inventory.Hand(item=thing, to=other)),
        (me, chance.choice([inventory.Drop, inventory.Take])(item=thing)),
        (me, loot.UseStash(put=thing)),
        (me, loot.UseStash(take=thing)),
        (me, loot.OfferTrade(partner=other, give=thing, get=chance.choice(THINGS))),
        (me, loot.Claim(pile=pile, place=chance.randrange(10))),
        (me, chance.choice([loot.SplitCoin] * 9 + [loot.StashTheRest])(pile=pile)),
        (GM, loot.NameParty(name=chance.choice("AB"))),
    ])  # fmt: skip


def test_costs_and_imports_are_booked_with_their_reasons():
    table = BookedTable()
    book = "Alarm, Jump, Shield, Sleep, Identify, Longstrider"
    table.character("Ada", "Wizard 1", spells=book)
    table.character("Bo", "Cleric 5", spells="Continual Flame")
    table.play(GM, inventory.GiveItem(targets=["party"], item="100 gp"))

    table.play("Ada", advancement.Prepare(transcribe=["Grease"]))
    table.use("Bo", "continual-flame")
    file = table.play("Bo", advancement.Export())[0].file
    table.play("Bo", advancement.Import(text=file.model_dump_json(), name="Cy"))

    assert [(line.name, line.change, line.why) for line in table.lines[-4:]] == [
        ("Ada", -5000, "Copied Grease"),
        ("Bo", -5000, "Components of Continual Flame"),
        ("Cy", 6500, "Imported"),
        ("Cy", 5000, "Imported"),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_transfers_and_their_undoing_conserve_everything(seed):
    (table, pile), chance, happened = rich_party(seed), Random(seed), set()
    everything = table.in_the_world()

    for step in range(250):
        table.scene = chance.choice([HERE] * 4 + [ELSEWHERE])
        if attempt(table, *transfer(table, chance, pile), step):
            happened |= {type(event) for event in table.events}
            assert table.in_the_world() == everything
            if chance.random() < 0.2:
                table.play(GM, Undo())
        assert table.in_the_world() == everything
        table.check_books()

    assert {loot.Traded, loot.LootTaken, loot.StashUsed, inventory.ItemsMoved} <= happened


def test_the_ledger_sums_to_the_holdings_through_any_play():
    (table, _), chance = rich_party(0), Random(0)

    for step in range(200):
        attempt(table, *((GM, Undo()) if step % 7 == 6 else random_move(table, chance)), step)
        table.check_books()

    xp = {key: amount for (key, kind, _), amount in table.sums.items() if kind == "xp"}
    levels = {key: table.record(Build, key).block.level for key in xp}
    assert xp == {key: table.record(advancement.Experience, key).at(n) for key, n in levels.items()}
