"""Going to the scene whose trigger is sprung, and coming back."""

from innkeep_rules.kernel import Frame, Turn
from innkeep_rules.systems import scenes


class Visiting(Frame):
    """A command in one channel can hurt or unseat a creature in another."""

    scene: str

    def start(self, turn: Turn) -> None:
        turn.enter(self.scene)


class Returning(Visiting):
    """After a wait for a reaction, play goes on at the victim's table, where it was answered."""

    victim: str
    left: int

    def start(self, turn: Turn) -> None:
        if self.left == turn.sequence or not scenes.is_here(turn, self.victim):
            super().start(turn)
