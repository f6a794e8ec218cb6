"""Plays the script once: types each command, and presses what the cards offer."""

import asyncio
from collections import defaultdict
from random import choice, randrange

from discord import AppCommandOptionType as Option

from innkeep_bot.cli.bench.loopback import File, Interaction, LoopbackDiscord, Message
from innkeep_bot.cli.bench.loopback.interactions import Callback, Kind
from innkeep_bot.cli.bench.loopback.wire import Json
from innkeep_rules.vocabulary.durations import TICK

from . import inputs
from .controls import Control, filled, label_of, named, offered, pressed, verb_of
from .meter import Cost, Meter, Sample
from .script import Step
from .staging import PASSER, Company

DRASTIC = {
    "undo", "end", "auto", "erase", "restore", "switch", "rules", "modules", "setting", "pack",
    "map-use", "map-remove", "loot-stash", "loot-discard", "skirmish", "adventure",
    "pregen", "next", "join", "go", "travel",
}  # fmt: skip
"""They would take away what later lines need, so only a line that names one presses it."""
TRIES = 6
"""Different controls with one verb that are pressed in a scene."""


class Player:
    def __init__(self, discord: LoopbackDiscord, meter: Meter, company: Company) -> None:
        self._discord, self._meter = discord, meter
        self._seats, self._blanks = company
        self._completed: set[str] = set()
        self._tried: dict[str, set[str]] = defaultdict(set)
        self._last_file = File("none.txt", b"")
        self.samples: list[Sample] = []

    async def play(self, scene: list[Step]) -> None:
        self._tried.clear()
        for step in scene:
            member, own = self._seats[step.who]
            for channel in own.server.channels if step.times == "all" else [own] * int(step.times):
                self._seat = own.server.member(PASSER) if step.who == PASSER else member, channel
                await self._take(step)

    async def _take(self, step: Step) -> None:
        options = await self._typed(step)
        command = self._discord.command(*self._seat, step.command, **options)
        card = await self._perform(f"/{step.command}", str(options)[:150], command)
        if not step.presses:
            await self._explore(card)
        for wanted in step.presses:
            if wanted == "wait":
                await asyncio.sleep(2 * TICK)
            elif wanted in self._seats:
                self._seat = self._seats[wanted][0], self._seat[1]
            elif card and (control := named(card, wanted)):
                card = await self._press(card, control)
            else:
                why = f"It was not offered after /{step.command}."
                self.samples.append(Sample(f"[{wanted}]", "", Cost(0), why))

    async def _typed(self, step: Step) -> dict[str, object]:
        declared = _declared(self._discord.commands, step.command)
        options: dict[str, object] = {}
        for name, text in step.options.items():
            if text == "?":
                options[name] = choice(await self._complete(step.command, options, name, ""))
            else:
                options[name] = self._value(Option(declared[name]["type"]), text)
        for name, option in declared.items():
            if option.get("autocomplete") and f"{step.command} {name}" not in self._completed:
                self._completed.add(f"{step.command} {name}")
                others = {key: value for key, value in options.items() if key != name}
                whole = choice(await self._complete(step.command, others, name, ""))
                at = randrange(len(whole))
                slip = f"{whole[:at]}q{whole[at + 1 :]}"
                for typed in (whole[: at + 1], whole[at:], slip, inputs.words(7)):
                    await self._complete(step.command, others, name, typed)
        return options

    def _value(self, kind: Option, text: str) -> object:
        text = text.format_map(self._blanks)
        match kind:
            case Option.integer:
                return int(text)
            case Option.boolean:
                return text == "True"
            case Option.user:
                return self._seats[text][0]
            case Option.attachment:
                return self._last_file if text == "last" else inputs.file(text, self._blanks)
            case _:
                return text

    async def _complete(self, path: str, others: Json, name: str, typed: str) -> list[str]:
        """The suggestions or, if there are none, any word."""
        asking = self._discord.autocomplete(*self._seat, path, **others, **{name: typed})
        suggested, cost = await self._meter.cost_of(asking)
        self.samples.append(Sample(f"/{path} {name}:", typed, cost))
        return list(map(str, suggested.values())) or [inputs.words(1)]

    async def _explore(self, card: Message | None) -> None:
        """Depth first. A press can redraw the card, so what is left is looked for afresh."""
        while card and (control := next(filter(self._is_new, offered(card)), None)):
            if (reply := await self._press(card, control)) is not card:
                await self._explore(reply)

    def _is_new(self, control: Control) -> bool:
        verb = verb_of(control.custom_id)
        tried = self._tried[verb]
        return verb not in DRASTIC and len(tried) < TRIES and label_of(control) not in tried

    async def _press(self, card: Message, control: Control) -> Message | None:
        verb, data = verb_of(control.custom_id), pressed(control)
        self._tried[verb].add(label_of(control))
        press = Interaction(Kind.COMPONENT, *self._seat, data, card)
        return await self._perform(f"[{verb}]", f"{label_of(control)} {data.get('values')}", press)

    async def _perform(self, path: str, given: str, action: Interaction) -> Message | None:
        """The card that answers it, after any form that it opens."""
        _, cost = await self._meter.cost_of(self._discord.perform(action))
        if action.callback and action.callback["type"] == Callback.MODAL:
            self.samples.append(Sample(path, given, cost))
            data = filled(action.answer(Callback.MODAL), self._blanks)
            sent = Interaction(Kind.MODAL_SUBMIT, *self._seat, data, action.source)
            return await self._perform(f"form {verb_of(data['custom_id'])}", given, sent)
        private = (each for each in action.followups if each.ephemeral)
        reply = next(private, action.message)
        is_refusal = not (reply.embeds or reply.files)
        self.samples.append(Sample(path, given, cost, reply.text if is_refusal else ""))
        if reply.files:
            self._last_file = reply.files[0]
        return None if is_refusal else reply


def _declared(level: list[Json], path: str) -> dict[str, Json]:
    for word in path.split():
        level = next(node for node in level if node["name"] == word).get("options", [])
    return {option["name"]: option for option in level}
