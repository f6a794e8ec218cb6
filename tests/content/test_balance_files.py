from hypothesis import given, settings
from hypothesis import strategies as st

from innkeep_content.importers.characters.balances import read_balances


def read(xp, gold):
    return read_balances("a.csv", f'Character;XP;Gold\nMira;"{xp}";"{gold}"'.encode())


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.integers(0, 10**6), st.integers(0, 10**8), st.sampled_from([",.", " ,", "\xa0,"]))
def test_amounts_are_read_in_each_countrys_spelling(xp, copper, marks):
    spelling = str.maketrans(",.", marks)
    (row,) = read(
        *(each.translate(spelling) for each in (f"{xp:,}", f"{copper / 100:,.2f}"))
    ).balances
    assert (row.xp, row.copper) == (xp, copper)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(*[st.text("019 ,.-gpxe²٣", max_size=8)] * 2)
def test_any_row_is_a_balance_or_a_fault(xp, gold):
    found = read(xp, gold)
    assert len(found.balances) + len(found.faults) == 1
