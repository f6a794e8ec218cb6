"""Autocomplete for lists of goods."""

from innkeep_rules.kernel import TOPICS, Suggest, Turn
from innkeep_rules.systems import ledger, scenes
from innkeep_rules.systems.inventory import ITEMS, carried_names, completions

from .state import system


@system.plugs(TOPICS, "new goods")
def _new(turn: Turn, ask: Suggest) -> list[str]:
    return completions(ask.typed, turn.catalogue.names(ITEMS))


@system.plugs(TOPICS, "own goods")
def _own(turn: Turn, ask: Suggest) -> list[str]:
    me = scenes.own_character(turn, ask.actor, borrowed=True)
    return completions(ask.typed, carried_names(turn, me.id))


@system.plugs(TOPICS, "stashed goods")
def _stashed(turn: Turn, ask: Suggest) -> list[str]:
    return completions(ask.typed, carried_names(turn, ledger.stash_here(turn)))
