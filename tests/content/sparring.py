"""A fight in which one entry's owner tries out its powers on a partner that can take anything."""

import copy
import tomllib
from contextlib import suppress
from random import Random

from innkeep_bot.features import FEATURES
from innkeep_bot.ui.features import Gallery
from innkeep_rules.kernel import EVERYONE, Refused, Request, State, Turn
from innkeep_rules.systems import characters, fights, powers, rests, rolling, scenes, stats, vitals
from innkeep_rules.systems.turns.state import Overridden
from innkeep_rules.vocabulary import DAMAGE_TYPES, StatBlock
from tests.discord_limits import check_sizes
from tests.table import GM, Table

GALLERY = Gallery(FEATURES)
PARTNER = StatBlock.model_validate(
    tomllib.loads("""
        name = "Partner"
        hp = 2000
        ac = 10
        initiative = -20

        [powers.jab]
        tags = "weapon"
        ops = { attack = "melee", bonus = 8, hit = { damage = "1d4", type = "slashing" } }

        [powers.lob]
        tags = ["weapon", "bow"]
        range = 60
        ops = { attack = "ranged", bonus = 8, hit = { damage = "1d4", type = "piercing" } }

        [powers.singe]
        level = 1
        cast_at = 1
        school = "necromancy"
        tags = ["verbal", "somatic"]
        ops = { save = "dex", dc = 15, half = { damage = "1d4", type = "fire" } }

        [powers.daunt]
        level = 0
        school = "enchantment"
        ops = { save = "wis", dc = 15, fail = { apply = "frightened" } }
    """)
)


class Bout(Table):
    """Every outcome is drawn as its card, and held to Discord's limits."""

    def __init__(self, rules):
        super().__init__(rules, reloading=False)
        self.owner = self.foe = ""
        self.chance = Random(0)
        self.d20 = 15

    def fork(self):
        """The same fight, read back from its saved form."""
        twin = copy.copy(self)
        twin.disk = {key: dict(rows) for key, rows in self.disk.items()}
        twin.state = State(self.state.kinds, self.state.sequence, self.state.time)
        return twin

    def die(self, sides):
        return self.d20 if sides == 20 and self.d20 else self.chance.randint(1, sides)

    def do(self, intent, who=GM):
        """Play it and take every reaction that it offers."""
        events = self.play(who, intent, self.die)
        while self.waiting:
            cue = self.record(powers.Prompt, self.scene).cue
            offered = self.play(GM, powers.ShowOffers(cue=cue))[0].choices[:1]
            picked = (
                {"creature": offered[0].creature.id, "power": offered[0].power} if offered else {}
            )
            events += self.play(GM, powers.Answer(cue=cue, **picked), self.die)
        return events

    def attempt(self, intent):
        with suppress(Refused):
            return self.do(intent)
        return []

    def grants(self, name):
        """A creature's powers as they now stand, by id."""

        def read():
            turn = Turn(self.state, self.rules, Request(fights.NextTurn(), GM, self.scene), None, 0)
            return dict(stats.profile(turn, scenes.find(turn, name).id).powers)

        return self._loading(read)

    def wield(self, name, grant, choice=""):
        """Use a power that is not a reaction. An override may not stand in for a missing pool."""
        other = self.foe if name == self.owner else self.owner
        target = name if grant.power.target != "enemy" and not grant.power.forms else other
        if "revives" in grant.power.tags:
            self.do(vitals.GiveDamage(targets=[target := other], amount="9999"))
        self.d20 = 15 if powers.is_attack(grant.power) else 2
        events = self.do(_act(name, grant.id, target).but(choice=choice))
        for event in events:
            if isinstance(event, Overridden) and event.rule.endswith(": none."):
                raise Refused(event.rule)

    def play_on(self):
        """An exchange of blows and a turn each, for what the power left behind to act on."""
        self.d20 = None
        self.attempt(_act(self.foe, "", self.owner))
        self.attempt(fights.NextTurn())
        self.attempt(fights.NextTurn())

    def provoke(self, grant):
        """The fight just after a reaction was taken, trying each thing that might call for it."""
        narrow = {"being_hit", "ally_failing"} & {*grant.power.on}
        margins = [*range(3, 15), *range(16, 20)] if narrow else []
        for d20 in (15, 2, 20, *margins):
            for intents in self._provocations(grant.power.on):
                bout = self.fork()
                bout.d20 = d20
                events = [event for intent in intents for event in bout.attempt(intent)]
                used = (e for e in events if isinstance(e, powers.PowerUsed))
                if any((e.actor.name, e.name) == (self.owner, grant.power.name) for e in used):
                    return bout
        raise Refused("Nothing in the bout calls for it.")

    def _provocations(self, moments):
        owner, foe = self.owner, self.foe
        if "rest" in moments:
            yield [fights.EndFight(), rests.Rest(actor=owner, kind="short")]
        if "initiative" in moments:
            rested = [fights.EndFight(), rests.Rest(actor=owner, kind="long")]
            spent = [_act(owner, key, foe) for key in ("rage", "step-of-the-wind")]
            again = [fights.StartFight(), fights.JoinFight(actor=owner)]
            yield [*rested, *spent, *again]
            yield [*rested, vitals.GiveDamage(targets=[owner], amount="9"), *again]
        if "ally_failing" in moments:
            yield [
                characters.MakePregen(name="Cy", character_class="partner"),
                _act(foe, "daunt", "Cy"),
            ]
        if "foe_moved" in moments:
            away = powers.Move(actor=foe, to="away", override=True)
            yield [_act(foe, "jab", owner), _act(foe, "disengage", foe), away]
        if "foe_succeeding" in moments:
            yield [rolling.RollDice(dice="athletics", dc=15, actor=foe)]
        if "being_damaged" in moments:
            yield [vitals.Fall(targets=[owner], feet=10)]
        if "failing" in moments:
            yield [rolling.RollDice(dice="con save", dc=30, actor=owner)]
            yield [vitals.GiveDamage(targets=[owner], amount="9")]
        if {"hit", "attacked", "attacking", "dealt", "casting", "forcing_save", "failing"} & {
            *moments
        }:
            for grant in reversed(self.grants(owner).values()):
                if grant.power.target == "enemy" and grant.power.ops and not grant.power.on:
                    yield [_act(owner, grant.id, foe).but(tags=("advantage",))]
        yield from ([_act(foe, power, owner)] for power in ("jab", "lob", "singe", "daunt"))
        yield [_act(foe, "jab", owner), powers.Move(actor=foe, to="away", override=True)]
        yield [fights.NextTurn()] * 2
        yield [rolling.RollDice(dice="athletics", dc=15, actor=owner)]
        if {"damaged", "dropping", "dropped"} & {*moments}:
            yield from (
                [vitals.GiveDamage(targets=[owner], amount="9", type=t)] for t in DAMAGE_TYPES
            )
            yield [vitals.GiveDamage(targets=[owner], amount=str(self.hp(owner)))]

    def _loading(self, attempt):
        result = super()._loading(attempt)
        if getattr(result, "entry", None):
            card = GALLERY.draw(result, EVERYONE)
            if not card.is_empty():  # The sender has a line for that.
                check_sizes(card.message().body)
        return result


def _act(actor, power, target):
    return powers.Act(actor=actor, power=power, kind="power", targets=[target], override=True)
