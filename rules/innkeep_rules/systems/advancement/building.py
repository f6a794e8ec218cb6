"""A character on the workbench.

Building is one pass over the rules, from the stat block as it stands to the level wanted. The pass
takes a draft's answers in order, and stops at the first question that has none.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from innkeep_rules.dice import Dice, parse
from innkeep_rules.kernel import Catalogue, slug
from innkeep_rules.systems.creatures import CLASSES, CharacterClass
from innkeep_rules.vocabulary import SKILLS, Entry, StatBlock, title

from .state import Career, Draft, Option, Question

MOST_HP = 9999


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Builder:
    def __init__(
        self, catalogue: Catalogue, dice: Dice, draft: Draft, block: StatBlock, career: Career
    ) -> None:
        self.catalogue = catalogue
        self.draft = draft
        self.block = block
        self.career = career
        self.class_id = draft.character_class
        self.takes_suggestions = False
        self.answers: list[tuple[str, ...]] = []
        """The whole answers so far."""
        self.rolls = dict(draft.rolls)
        self.log: list[tuple[str, str]] = []
        """What was chosen or gained, under its heading."""
        self._dice = dice

    @property
    def character_class(self) -> CharacterClass:
        return self.catalogue[CLASSES][self.class_id]

    @property
    def class_level(self) -> int:
        return self.block.classes.get(self.class_id, 0)

    def ask(
        self, heading: str, options: Sequence[Option], count: int = 1, best: Iterable[str] = ()
    ) -> tuple[str, ...]:
        """The ids chosen. Suggestions come from `best`, the class's favorites, then the top."""
        offered = {option.id: option for option in options}
        if count <= 0 or not offered:
            return ()
        chosen = tuple(offered) if len(offered) <= count else ()
        if not chosen:
            chosen = self._answer(heading, offered, count, best)
            self.answers.append(chosen)
        self.log.append((heading, ", ".join(offered[key].name for key in chosen)))
        return chosen

    def ask_one(self, heading: str, options: Sequence[Option], best: Iterable[str] = ()) -> str:
        """Empty if there is nothing to choose from."""
        return "".join(self.ask(heading, options, 1, best))

    def roll(self, purpose: str, dice: str) -> int:
        if purpose not in self.rolls:
            self.rolls[purpose] = parse(dice).roll(self._dice).total
        return self.rolls[purpose]

    def change(self, **fields: object) -> None:
        self.block = self.block.but(**fields)

    def add(self, field: str, ids: Iterable[str]) -> None:
        """Lengthen one of the stat block's lists."""
        self.change(**{field: tuple(dict.fromkeys((*getattr(self.block, field), *ids)))})

    def gain_hp(self, amount: int) -> None:
        self.change(hp=min(MOST_HP, self.block.hp + amount))

    def remember(self, **fields: object) -> None:
        self.career = self.career.but(**fields)

    def learn_skills(self, heading: str, among: Iterable[str], count: int) -> None:
        known = {*self.block.skills, *self.block.expertise}
        options = skill_options(skill for skill in among if skill not in known)
        self.add("skills", self.ask(heading, options, count))

    def become_expert(self, heading: str, among: Collection[str], count: int) -> None:
        skilled = (skill for skill in self.block.skills if skill not in self.block.expertise)
        options = skill_options(skill for skill in skilled if skill in among)
        self.add("expertise", self.ask(heading, options, count))

    def _answer(
        self, heading: str, offered: Mapping[str, Option], count: int, best: Iterable[str]
    ) -> tuple[str, ...]:
        place, stored = len(self.answers), self.draft.answers
        given = stored[place] if place < len(stored) else ()
        chosen = tuple(key for key in given if key in offered)[:count]
        if len(chosen) == count:
            return chosen
        # Content may have changed under a draft, and its later answers were to other questions.
        self.draft = self.draft.but(answers=stored[:place])
        left = {key: option for key, option in offered.items() if key not in chosen}
        favored = self.character_class.favors if self.class_id else ()
        ranked = [key for key in dict.fromkeys((*best, *favored, *left)) if key in left]
        ranked.sort(key=self.career.struck.__contains__)
        suggested = ranked[: count - len(chosen)]
        if self.takes_suggestions:
            return (*chosen, *suggested)
        raise Unanswered(
            Question(
                title=heading,
                options=tuple(left.values()),
                chosen=tuple(offered[key] for key in chosen),
                suggested=tuple(left[key] for key in suggested),
            )
        )


def options_of(entries: Mapping[str, Entry]) -> list[Option]:
    return [Option(id=key, name=each.name, about=each.description) for key, each in entries.items()]


def skill_options(skills: Iterable[str]) -> list[Option]:
    return [Option(id=skill, name=title(skill), about=SKILLS[skill].title()) for skill in skills]


def own_key(name: str) -> str:
    """Apart from every id of the content, and from the words of a condition."""
    return f"own-{slug(name)}"[:48]


def count_at(counts: Mapping[int, int], level: int) -> int:
    return max((count for since, count in counts.items() if since <= level), default=0)


def new_at(counts: Mapping[int, int], level: int) -> int:
    return count_at(counts, level) - count_at(counts, level - 1)
