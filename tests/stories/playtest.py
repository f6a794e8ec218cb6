"""The bot plays an adventure against itself. `python -m tests.stories.playtest 40` prints a table.

Its players vote at random, send their best to each check, and drink no potions between fights.
"""

import sys
from collections import Counter
from random import Random

from innkeep_content import built_in_rules
from innkeep_rules.kernel import Caller, Intent, Registry, Rules, System, Turn
from innkeep_rules.registry import SYSTEMS
from innkeep_rules.rulesets.d20 import D20_2024
from innkeep_rules.systems import advancement, adventures, fights, powers, tactics
from innkeep_rules.systems.turns import Round
from tests.table import GM, Table

MOST_TAPS = 600
PARTIES = [(size, level) for level in (1, 3, 5) for size in (1, 2, 4, 6)]

system = System(__name__)


class PlayWell(Intent):
    pass


@system.handles
def play_well(turn: Turn, _intent: PlayWell) -> None:
    tactics.play(turn, turn.get(Round, turn.scene).current, spending=True)
    turn.queue(fights.Passing())


REGISTRY = Registry(*(package.system for package in SYSTEMS), system)


def play_through(seed, size, level, ruleset=D20_2024):
    """Every event of one game."""
    luck, catalogue = Random(seed), built_in_rules(ruleset.id).catalogue
    table, story = Table(Rules(REGISTRY, catalogue), reloading=False), []

    def play(who, intent):
        story.extend(table.play(who, intent, lambda sides: luck.randint(1, sides)))

    play(GM, adventures.StartAdventure())
    cue = table.last(adventures.GatheringShown).cue
    ready = catalogue.entries["classes" if ruleset.has_builder else "pregens"]
    for user, key in enumerate(luck.sample(sorted(ready), size)):
        name = f"{key} {user}"
        table.players[name] = Caller(user=100 + user)
        play(name, advancement.MakeReady(character_class=key, name=name, level=level))
        play(name, adventures.JoinParty(cue=cue))
    play(GM, adventures.SetOut(cue=cue))
    for _ in range(MOST_TAPS):
        if table.all(adventures.AdventureEnded):
            return story
        play(*_next_tap(table, luck))
    raise AssertionError(f"Game {seed} did not end")


def _next_tap(table, luck):
    if table.waiting:
        return GM, powers.Answer(cue=table.record(powers.Prompt, table.scene).cue)
    for vote in table.all(adventures.VoteOffered):
        choice = luck.randrange(len(vote.labels))
        return vote.silent[0].name, adventures.Vote(cue=vote.cue, choice=choice)
    for trial in table.all(adventures.TrialOffered):
        best = max(trial.chances, key=lambda chance: chance.bonus)
        return best.creature.name, adventures.Attempt(cue=trial.cue)
    for fight in table.all(adventures.FightOffered):
        return GM, adventures.DrawWeapons(cue=fight.cue)
    return GM, PlayWell()


def report(games):
    yield "| Party | Level | Victory | Mixed | Defeat | Fights won | Rounds in a fight |"
    yield "|---|---|---|---|---|---|---|"
    for size, level in PARTIES:
        events = [event for seed in range(games) for event in play_through(seed, size, level)]
        ends = Counter(e.outcome for e in events if isinstance(e, adventures.AdventureEnded))
        fought = [event for event in events if isinstance(event, fights.FightEnded)]
        won = sum(fight.result == "victory" for fight in fought) / len(fought)
        shares = (*(ends[each] / games for each in ("victory", "mixed", "defeat")), won)
        rounds = sum(fight.rounds for fight in fought) / len(fought)
        yield f"| {size} | {level} | {' | '.join(f'{s:.0%}' for s in shares)} | {rounds:.1f} |"


if __name__ == "__main__":
    sys.stdout.writelines(f"{row}\n" for row in report(int(sys.argv[1])))
