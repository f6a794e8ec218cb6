"""A dossier said in this server's content, with whatever has no entry there kept as text."""

from typing import Any

from innkeep_rules.kernel import Catalogue, Refused, slug
from innkeep_rules.rulesets import d20
from innkeep_rules.systems import magic
from innkeep_rules.systems.advancement import books, lists
from innkeep_rules.systems.advancement.building import own_key
from innkeep_rules.systems.advancement.options import BACKGROUNDS, FEATS, PERKS, SPECIES
from innkeep_rules.systems.advancement.schema import Track
from innkeep_rules.systems.advancement.spells import free_key
from innkeep_rules.systems.advancement.state import TOP_LEVEL, Career
from innkeep_rules.systems.characters import homemade
from innkeep_rules.systems.creatures import CLASSES
from innkeep_rules.systems.effects import EFFECTS
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import DAMAGE_TYPES, Effect, Pool, Power, StatBlock, ops

from . import callings, matching
from .dossier import Belonging, Dossier, Named, Spell, Strike

_NO_TEXT = "See your own sheet."


class Adaptation:
    def __init__(self, catalogue: Catalogue, dossier: Dossier) -> None:
        self.catalogue, self.dossier = catalogue, dossier
        self.edition = d20.edition(catalogue.ruleset).year
        self.classes = {slug(each.name): each.level for each in dossier.classes}
        self.level = sum(self.classes.values())
        if self.level > TOP_LEVEL or len(self.classes) < len(dossier.classes):
            raise Refused(
                f"A character has 1 to {TOP_LEVEL} levels, and each class once. Mend the file."
            )
        self.features: list[str] = []
        self.spells: dict[str, str] = {}
        """How each is ready, by id."""
        self.gear: list[tuple[str | None, Belonging]] = []
        """Each thing after its item's id, if it has one."""
        self.strikes: dict[str, Strike] = {}
        """By the name that the sheet gives each."""
        self.traits: dict[str, Effect] = {}
        self.powers: dict[str, Power] = {}
        self.as_text: list[Named] = []
        self.doubts, self.skipped = list(dossier.doubts), list(dossier.skipped)
        self.species, self.lineage = matching.ancestry_for(catalogue, dossier)

        if dossier.edition != self.edition:
            self.doubts.append(
                f"It is a {dossier.edition} character. Its numbers are the file's, and what is"
                f" automated follows the {self.edition} rules."
            )
        self._take_features()
        for spell in dossier.spells:
            self._take_spell(spell)
        # A variant such as `Handaxe (offhand)` must not give its numbers to the plain weapon.
        for thing in sorted(dossier.gear, key=lambda each: "(" in each.name):
            self._take_belonging(thing)
        self.block = callings.with_dice_and_slots(catalogue, dossier, self._block())
        self.doubts += [
            f"This server has no {each.name} class, so its levels come only by importing again."
            for each in callings.foreign(catalogue, dossier)
        ]

    @property
    def career(self) -> Career:
        catalogue, dossier = self.catalogue, self.dossier
        subclasses = {
            slug(each.name): matching.subclass_for(catalogue, each.name, each.subclass)
            or slug(each.subclass)
            for each in dossier.classes
            if each.subclass
        }
        career = Career(
            background=next(filter(catalogue[BACKGROUNDS].get, [slug(dossier.background)]), ""),
            species=self.species,
            lineage=self.lineage,
            subclasses=subclasses,
            as_text=self._chosen_as_text(),
            feats=tuple(
                key for key, feat in catalogue[FEATS].items() if feat.feature in self.features
            ),
        )
        chosen = self.block.but(spells=self._spells("prepared"))
        career = lists.with_spells_sorted(catalogue, chosen, career)
        for key in career.books:
            career = books.with_written(career, key, self._spells("no"))
        return career

    def _chosen_as_text(self) -> dict[str, tuple[int, int]]:
        """They take room on the lists of its first class that casts."""
        caster = next((each for each in self.dossier.classes if each.spell_ability), None)
        levels = [s.level for s in self.as_text if isinstance(s, Spell) and s.ready == "prepared"]
        if not (caster and levels):
            return {}
        return {slug(caster.name): (levels.count(0), len(levels) - levels.count(0))}

    def _take_features(self) -> None:
        catalogue, dossier = self.catalogue, self.dossier
        tracks: list[tuple[Track, int]] = []
        if dossier.edition == self.edition:
            tracks += matching.class_tracks(catalogue, dossier)
        if species := catalogue[SPECIES].get(self.species):
            ancestry = filter(None, (species, species.lineages.get(self.lineage)))
            tracks += [(track, self.level) for track in ancestry]
        for track, level in tracks:
            self.features += (gained := matching.up_to(track.features, level))
            perks = filter(None, map(catalogue[PERKS].get, gained))
            for spells in (track.spells, *(perk.spells for perk in perks)):
                self.spells |= dict.fromkeys(matching.up_to(spells, level), "always")
        open_to_it = matching.features_open_to(catalogue, dossier)
        for feature in dossier.features:
            self.features += (found := matching.features_for(feature.name, dossier, open_to_it))
            if not found:
                self._keep_as_text(feature)
        self.features = [key for key in dict.fromkeys(self.features) if key in catalogue[FEATURES]]

    def _take_spell(self, spell: Spell) -> None:
        key = matching.spell_for(self.catalogue, spell.name)
        has_book = any(books.book_of(self.catalogue, each) for each in self.classes)
        if spell.ready == "no" and not (spell.uses or (key and has_book)):
            self.skipped.append(f"{spell.name} (not prepared)")
        elif key is None:
            note = spell.text or _NO_TEXT
            power = Power(name=spell.name, level=spell.level, target="self", note=note)
            self.powers[own_key(spell.name)] = power.but(ability=self._spell_abilities())
            self.as_text.append(spell)
            self._count(spell.but(name=f"{spell.name[:53]} (free)"))
        else:
            if self.spells.get(key, "no") == "no":
                self.spells[key] = spell.ready
            if spell.uses and not self._is_free_already(key):
                self.powers[free_key(key)] = self.catalogue[magic.SPELLS][key].but(
                    name=f"{spell.name[:53]} (free)",
                    ability=self._spell_abilities(),
                    cast_at=spell.level,
                    uses=Pool(**vars(spell.uses)),
                )

    def _is_free_already(self, spell: str) -> bool:
        """As a lineage's spells are, by features with ids such as `faerie-fire-drow`."""
        return any(key.startswith(f"{spell}-") for key in self.features)

    def _take_belonging(self, thing: Belonging) -> None:
        if slug(thing.name) == "unarmed-strike":
            self.skipped.append(f"{thing.name} (everyone here has one)")
            return
        key = matching.item_for(self.catalogue, thing)
        if not key and thing.armor and (key := matching.armor_like(self.catalogue, thing)):
            self.doubts.append(f"{thing.name} is carried as {self.catalogue[ITEMS][key].name}.")
        if key and thing.strike:
            name = self.catalogue[ITEMS][key].name
            if self.strikes.setdefault(name, thing.strike) != thing.strike:
                self._own_attack(thing.name if thing.name != name else f"{name} 2", thing.strike)
        elif thing.strike:
            self._own_attack(thing.name, thing.strike)
        if not key and (thing.uses or thing.attuned):
            self._keep_as_text(thing)
        self.gear.append((key, thing))

    def _keep_as_text(self, thing: Named) -> None:
        effect = Effect(name=thing.name, kind="feature", note=thing.text or _NO_TEXT)
        if own_key(thing.name) not in self.traits:
            self.traits[own_key(thing.name)] = effect
            self.as_text.append(thing)
        self._count(thing)

    def _count(self, thing: Named) -> None:
        if thing.uses:
            uses = Pool(**vars(thing.uses))
            self.powers[own_key(f"use {thing.name}")] = homemade.counter(thing.name, uses)

    def _own_attack(self, name: str, strike: Strike) -> None:
        self.strikes[name] = strike
        added = f" {'+' if strike.extra > 0 else '-'} {abs(strike.extra)}" if strike.extra else ""
        damage = ops.Damage(damage=strike.dice + added, type=strike.type)
        self.powers[own_key(name)] = homemade.fixed_attack(
            name,
            strike.bonus,
            damage,
            ranged=strike.ranged,
            near=strike.range,
            far=strike.long_range,
        )

    def _spells(self, *how: str) -> tuple[str, ...]:
        return tuple(key for key, ready in self.spells.items() if ready in how)

    def _spell_abilities(self) -> tuple[d20.Ability, ...]:
        own = tuple(each.spell_ability for each in self.dossier.classes if each.spell_ability)
        return own or ("int", "wis", "cha")

    def _block(self) -> StatBlock:
        dossier, items = self.dossier, self.catalogue[ITEMS]
        weapons = {key.replace("-", ""): key for key, item in items.items() if item.weapon}
        known = {*DAMAGE_TYPES, *self.catalogue[EFFECTS]}
        defences: dict[str, Any] = {}
        for field, against in dict.fromkeys(dossier.defences):
            if against in known:
                defences.setdefault(field, []).append(against)
        training = [weapons.get(each, each) for each in dossier.training]
        if first := self.catalogue[CLASSES].get(next(iter(self.classes))):
            training += first.first_training
        return StatBlock(
            classes=self.classes,
            proficiency=d20.proficiency_at(self.level),
            scores=dossier.own_scores,
            hp=dossier.max_hp,
            size=dossier.size,
            speed=dossier.own_speed,
            senses={"darkvision": dossier.darkvision} if dossier.darkvision else {},
            saves=dossier.saves,
            skills=dossier.skills,
            expertise=dossier.expertise,
            training=list(dict.fromkeys(training)),
            masteries=[weapons[each] for each in dossier.masteries if each in weapons],
            features=self.features,
            spells=self._spells("always", "prepared"),
            traits=self.traits,
            powers=self.powers,
            **defences,
        )
