"""What each /content command does."""

import asyncio
from pathlib import PurePath

import discord

from innkeep_bot.errands import Errand, Visit, fetched
from innkeep_bot.ui.card import Card, Upload
from innkeep_bot.ui.features import GREEN, Press
from innkeep_bot.ui.text import escape
from innkeep_content import Changes, ContentError
from innkeep_content.exporting import exported
from innkeep_content.files import check_upload
from innkeep_content.templates import Format, template
from innkeep_rules.kernel import Intent, Refused, choose, slug
from innkeep_rules.systems.library import Pack

from .cards import faults_card, feature, listing, preview
from .changing import propose, propose_file

LONGEST_NAME = 40
"""It must fit in a button's id, beside the id of the file."""


class CheckUpload(Errand):
    file: discord.Attachment
    name: str

    async def run(self, visit: Visit) -> Card:
        check_upload(self.file.filename, self.file.size)
        data = await fetched(self.file)
        path = PurePath(self.file.filename)
        name = slug(self.name or path.stem)[:LONGEST_NAME]
        try:
            pack, proposal = await propose_file(visit, name, path.suffix.lower(), data)
        except ContentError as error:
            return faults_card("Nothing was changed. Mend these and upload it again", error.faults)
        _refuse_if_applied(visit, pack)
        return offered(name, pack, proposal.changes)


def offered(name: str, pack: Pack, changes: Changes) -> Card:
    """What a file would change, with the button that applies it."""
    card = preview(name, changes)
    card.offer(apply.button("Apply", pack.name, pack.suffix, pack.file, style=GREEN))
    return card


class ApplyUpload(Errand):
    """It is checked again, since other packs may have changed since its preview."""

    pack: Pack

    async def run(self, visit: Visit) -> Intent | Card:
        _refuse_if_applied(visit, self.pack)
        if not (data := await visit.server.file(self.pack.file)):
            raise Refused("That upload is no longer kept. Upload it again.")
        try:
            _, proposal = await propose_file(visit, self.pack.name, self.pack.suffix, data)
        except ContentError as error:
            return faults_card("Nothing was changed, since the other packs have", error.faults)
        return await proposal.intent("applied", self.pack.name)


@feature.control("pack", private=True, in_place=True, once=True)
def apply(_press: Press, name: str, suffix: str, file: str) -> Intent:
    return ApplyUpload(pack=Pack(name=name, suffix=suffix, file=file))


class RemovePack(Errand):
    name: str

    async def run(self, visit: Visit) -> Intent | Card:
        library = visit.stock.library
        pack = library.find(self.name)
        try:
            proposal = await propose(visit, tuple(each for each in library.packs if each != pack))
        except ContentError as error:
            return faults_card("Nothing was changed, since other packs need it", error.faults)
        return await proposal.intent("removed", pack.name)


class RollBack(Errand):
    async def run(self, visit: Visit) -> Intent:
        if not (earlier := visit.stock.library.earlier):
            raise Refused(
                "There is no change of packs to roll back. /content list shows the packs."
            )
        return await (await propose(visit, earlier[-1])).intent("rolled back")


class ListPacks(Errand):
    async def run(self, visit: Visit) -> Card:
        return listing(visit.stock.library, visit.stock.layer.packs)


class ExportPack(Errand):
    costly = True

    name: str

    async def run(self, visit: Visit) -> Card:
        pack = visit.stock.library.find(self.name)
        data = await visit.server.file(pack.file)
        assert data, "a file is kept for as long as a record names it"
        file = await asyncio.to_thread(exported, pack.filename, data)
        line = (
            f"Here is **{escape(pack.name)}**."
            " Change it and send it with `/content upload` to replace it."
        )
        return Card([line], files={pack.filename: Upload(file)})


class GetTemplate(Errand):
    kind: str
    form: Format

    async def run(self, visit: Visit) -> Card:
        library, _, rules = visit.stock
        domain = choose(self.kind, {name: name for name in rules.registry.domains}, "kind")
        filename, data = await asyncio.to_thread(template, domain, self.form, library.ruleset)
        line = "Change this example, add your own, and send the file with `/content upload`."
        return Card([line], files={filename: Upload(data)})


def _refuse_if_applied(visit: Visit, pack: Pack) -> None:
    if pack in visit.stock.library.packs:
        raise Refused(
            f"This server already has {pack.name}, exactly as it is in that file."
            " Change the file first."
        )
