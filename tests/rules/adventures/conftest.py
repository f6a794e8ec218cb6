import pytest

from innkeep_content import over_built_in
from innkeep_rules.kernel import Rules
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems import adventures
from innkeep_rules.systems.adventures import Quest
from tests.table import GM, Table

CELLAR = """
[adventures.cellar]
pitch = "Rats."
levels = [1, 5]
defeat = "eaten"
maps.vault.rows = ["......", "..#...", "......"]

[adventures.cellar.scenes.stairs]
note = "The rats are tame."
also = [{ when = "not stairs", text = "Stairs go down." }, { when = "lit", text = "It is light." }]
choices.lamp = { label = "Fetch a lamp", when = "not lamp" }
choices.door = "Force the door"
choices.ledge = "Cross the ledge"
choices.rats = "Go down"

[adventures.cellar.scenes.lamp]
sets = "lit"
rest = "short"
reward = { xp = "10 * level", gold = 2, gifts = "torch" }
next = "stairs"

[adventures.cellar.scenes.door]
trial = { check = "athletics", dc = "15 + pb", passed = "home", failed = "stairs" }

[adventures.cellar.scenes.ledge.trial]
check = "acrobatics"
dc = 12
everyone = true
fail = { damage = 5 }
passed = "home"
failed = "stairs"

[adventures.cellar.scenes.rats.fight]
map = "vault"
start = "A1"
won = "home"
foes = [
  { monster = ["giant-rat", "wolf", "dire-wolf"], name = "Rat King", squares = "F3" },
  { monster = ["giant-rat", "wolf"], most = 6, when = "not lit" },
]
triggers = { on = "enter", squares = "D3", ops = { damage = 1 } }

[adventures.cellar.scenes.home]
reward.gold = 5
ending = "victory"

[adventures.cellar.scenes.eaten]
ending = "defeat"
"""


class Questing(Table):
    @property
    def quest(self):
        return self.record(Quest, self.scene)

    def set_out(self, *names, **numbers):
        for name in names:
            if name not in self.players:
                self.character(name, **numbers)
        self.play(names[0], adventures.StartAdventure(name="cellar", wait="1m"))
        for name in names[1:]:
            self.tap(name, adventures.JoinParty)
        return self.tap(names[0], adventures.SetOut)

    def tap(self, who, kind, dice=(), **fields):
        return self.play(who, kind(cue=self.quest.cue, **fields), dice)

    def vote(self, who, label, dice=()):
        self.play(GM, adventures.ShowAdventure())
        choice = self.last(adventures.VoteOffered).labels.index(label)
        return self.tap(who, adventures.Vote, dice, choice=choice)

    def jump(self, scene):
        return self.play(GM, adventures.Jump(scene=scene))

    def draw_weapons(self, who):
        """The party goes first."""
        faces = iter([20] * len(self.quest.party))
        return self.tap(who, adventures.DrawWeapons, lambda _sides: next(faces, 1))


@pytest.fixture(scope="session")
def cellar_rules(tmp_path_factory):
    (file := tmp_path_factory.mktemp("pack") / "cellar.toml").write_text(CELLAR, encoding="utf-8")
    return Rules(REGISTRY, over_built_in([file]).catalogue)


@pytest.fixture
def table(cellar_rules):
    return Questing(cellar_rules)
