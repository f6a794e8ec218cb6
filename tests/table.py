"""A table for rule stories: scripted dice, and a reload from JSON before every intent."""

from innkeep_content import built_in_rules, over_built_in
from innkeep_rules.dice import Scripted, Tape
from innkeep_rules.kernel import (
    Caller,
    Missing,
    Request,
    Rules,
    State,
    Wake,
    decide,
    game_time,
)
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems import (
    advancement,
    attacks,
    characters,
    checks,
    creatures,
    effects,
    fights,
    inventory,
    powers,
    rests,
    rolling,
    scenes,
    vitals,
)
from innkeep_rules.systems.turns import Round

GM = Caller(user=1, manages_server=True)
HERE, ELSEWHERE = scenes.scene_key(1), scenes.scene_key(2)


def table_with(folder, toml):
    """A table whose rules have one more pack, of this one file."""
    (folder / "homebrew.toml").write_text(toml, encoding="utf-8")
    return Table(Rules(REGISTRY, over_built_in([folder]).catalogue))


class Table:
    """Creatures go by name. `who` is a character (its player acts), a monster (the GM) or GM."""

    def __init__(self, rules=None, *, reloading=True):
        self.rules = rules or built_in_rules()
        self.reloading = reloading
        self.disk = {}
        self.state = State(self.rules.registry.records)
        self.wall = 1_000_000
        self.scene = HERE
        self.players = {}
        self.events = []
        """Those of the latest intent, or of the latest wait."""

    def play(self, who, intent, dice=(), scene=None):
        """`dice` is a function, or faces that must all be used."""
        self.events = []
        self._submit(self.request(who, intent, scene), dice)
        return self.events

    def request(self, who, intent, scene=None):
        caller = who if isinstance(who, Caller) else self.players.get(who, GM)
        if isinstance(who, str) and getattr(intent, "actor", None) == "":
            intent = intent.but(actor=who)
        return Request(intent, caller, scene or self.scene)

    def wait(self, seconds=0, hours=0):
        """Real time passes, in one step."""
        self.wall += seconds + hours * 3600
        self.events = []
        now = self._loading(lambda: game_time(self.state, self.wall))
        while due := sorted(
            (row.due, row.key, row.kind)
            for rows in self.disk.values()
            for row in rows.values()
            if row.due is not None and row.due <= now
        ):
            self._submit(Request(Wake(due=due, until=now, seed="seed")), ())

    def character(self, name, classes="Fighter 1", hp=20, **numbers):
        """A character from `/char quick`, with a player of its own."""
        self.players[name] = Caller(user=100 + len(self.players))
        self.play(name, characters.MakeQuick(name=name, classes=classes, hp=hp, **numbers))
        return name

    def vouch_for(self, name):
        self.play(GM, advancement.Vouch(creature=self[name].creature.id))

    def pregen(self, name, character_class):
        self.players[name] = Caller(user=100 + len(self.players))
        self.play(name, characters.MakePregen(name=name, character_class=character_class))
        return name

    def monster(self, kind, initiative=1):
        """A monster in the GM's fight, which is started if need be. `initiative` is its die."""
        self.play(GM, fights.AddMonsters(monster=kind), lambda _sides: initiative)
        return self.last(fights.FighterJoined).creature.name

    def fight(self, *names, dice=()):
        """The characters join in this order, ahead of monsters that rolled 1, and it begins."""
        if not self.record(fights.Fight, self.scene).run_by:
            self.play(GM, fights.StartFight())
        for place, name in enumerate(names):
            self.play(name, fights.JoinFight(), lambda _sides, face=20 - 3 * place: face)
        self.play(GM, fights.NextTurn(), dice)

    def use(self, who, power, *targets, dice=(), **options):
        return self.play(
            who, powers.Act(power=power, kind="power", targets=targets, **options), dice
        )

    def attack(self, who, power, *targets, dice=(), **options):
        """Use a power, and return its last attack roll."""
        self.use(who, power, *targets, dice=dice, **options)
        return self.last(attacks.AttackRolled)

    def roll(self, who, test, dice, **options):
        """A check or save by name."""
        self.play(who, rolling.RollDice(dice=test, **options), dice)
        return self.last(checks.TestRolled)

    def heal(self, name, amount, **options):
        return self.play(GM, vitals.GiveHealing(targets=[name], amount=str(amount), **options))

    def rest(self, who, kind, dice=(), **options):
        self.play(who, rests.Rest(kind=kind, **options), dice)
        return self.last(rests.Rested)

    def pass_time(self, duration, dice=()):
        return self.play(GM, rests.PassTime(duration=duration), dice)

    def attune(self, who, *items):
        for item in items:
            self.play(who, inventory.Attune(item=item))

    def bag(self, who):
        """Counts by name, and the purse in copper under `cp`."""
        bag = self.play(who, inventory.ShowBag())[0].bag
        return {line.name: line.count for line in bag.lines} | {"cp": bag.copper}

    def next_turn(self, dice=()):
        return self.play(GM, fights.NextTurn(), dice)

    def damage(self, name, amount, kind="", dice=()):
        return self.play(GM, vitals.GiveDamage(targets=[name], amount=str(amount), type=kind), dice)

    def effect(self, name, effect, dice=(), **options):
        return self.play(GM, effects.GiveEffect(targets=[name], effect=effect, **options), dice)

    def answer(self, who, power="", level=None, dice=()):
        """Use the reaction with this id, or pass."""
        cue = self.record(powers.Prompt, self.scene).cue
        creature = self[who].creature.id if power else ""
        return self.play(
            who, powers.Answer(cue=cue, creature=creature, power=power, level=level), dice
        )

    def __getitem__(self, name):
        """A creature's sheet."""
        return self._inspect(name).sheet

    def hp(self, name):
        return self[name].health.hp

    def ac(self, name):
        return self[name].armor_class.value

    def speed(self, name):
        return self[name].speed.value

    def effects(self, name):
        return list(self._inspect(name).effects)

    def left(self, name, pool):
        return next(reading.left for reading in self[name].pools if reading.id == pool)

    @property
    def waiting(self):
        return bool(self.record(powers.Prompt, self.scene).frames)

    @property
    def current(self):
        return self.record(creatures.Creature, self.record(Round, self.scene).current).name

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def record(self, kind, key):
        row = self.disk.get(key, {}).get(kind.__name__)
        return kind.from_stored(row.body) if row else kind.blank

    def saved(self):
        """Every stored record's JSON, without the journal."""
        rows = (row for rows in self.disk.values() for row in rows.values())
        return {(row.key, row.kind): row.body for row in rows if row.kind != "Entry"}

    def _inspect(self, name):
        request = Request(characters.Inspect(target=name), GM, self.scene)
        outcome = self._loading(
            lambda: decide(self.state, request, self.rules, Scripted([]), self.wall)
        )
        return outcome.chapters[0].events[0]

    def _submit(self, request, dice):
        if self.reloading:
            self.state = State(self.state.kinds, self.state.sequence, self.state.time)
        script = None if callable(dice) else Scripted(dice)
        tape = Tape(script or dice)
        outcome = self._loading(
            lambda: decide(self.state, request, self.rules, tape.rewound(), self.wall)
        )
        assert not (script and script.left), f"unused dice: {script.left}"
        for row in outcome.rows + [outcome.entry] * bool(outcome.entry):
            rows = self.disk.setdefault(row.key, {})
            rows.pop(row.kind, None)
            if row.body:
                rows[row.kind] = row
        outcome.apply(self.state)
        events = [event for chapter in outcome.chapters for event in chapter.events]
        self.events += events
        if self.reloading:
            made = [outcome.records[row.key][self.state.kinds[row.kind]] for row in outcome.rows]
            for value in made + [event for event in events if event.journalled]:
                assert value.from_stored(value.as_stored()) == value, "a field has the wrong type"

    def _loading(self, attempt):
        while True:
            try:
                return attempt()
            except Missing as missing:
                keys = [missing.key]
                while keys:
                    rows = [row for key in keys for row in self.disk.get(key, {}).values()]
                    keys = self.state.load(keys, rows)
