"""What must hold whatever is played."""

import json
from random import Random

import pytest

from innkeep_rules.systems.powers import Answer, Prompt
from innkeep_rules.systems.undo import Undo
from tests.stories.random_play import attempt, random_move, seat_a_party
from tests.table import GM, Table

MOVES = 150


@pytest.mark.parametrize("seed", range(8))
def test_a_game_reloaded_after_every_intent_equals_one_kept_in_memory(seed):
    kept, reloaded = Table(reloading=False), Table()
    for table in (kept, reloaded):
        seat_a_party(table, seed)
    chance, played = Random(seed), 0

    for step in range(MOVES):
        move = random_move(kept, chance)
        accepted = attempt(kept, *move, seed=step)
        assert attempt(reloaded, *move, seed=step) == accepted
        assert kept.events == reloaded.events
        played += accepted
        pause = chance.choice([0] * 8 + [4, 50_000])
        kept.wait(pause)
        reloaded.wait(pause)
        assert kept.saved() == reloaded.saved()

    assert played > MOVES / 5


def without_cues(saved):
    """Button versions are the one thing that undo must not put back."""
    records = {ref: json.loads(body) for ref, body in saved.items()}
    return {ref: {k: v for k, v in record.items() if k != "cue"} for ref, record in records.items()}


@pytest.mark.parametrize("seed", range(8))
def test_undo_after_any_intent_restores_the_earlier_state(seed):
    table = Table(reloading=False)
    seat_a_party(table, seed)
    chance, earlier = Random(seed), []

    for step in range(MOVES):
        move, before = random_move(table, chance), table.saved()
        if attempt(table, *move, seed=step) and table.saved() != before:
            table.play(GM, Undo())
            assert without_cues(table.saved()) == without_cues(before)
            earlier.append(before)
            assert attempt(table, *_renewed(table, *move), seed=step)

    assert len(earlier) > MOVES / 5
    for before in reversed(earlier):
        table.play(GM, Undo())
        assert without_cues(table.saved()) == without_cues(before)


def _renewed(table, who, intent):
    fresh = isinstance(intent, Answer)
    return who, intent.but(cue=table.record(Prompt, table.scene).cue) if fresh else intent
