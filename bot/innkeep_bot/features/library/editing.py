"""/content edit: an entry in a form, which becomes a pack of its own."""

from dataclasses import replace
from zlib import crc32

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Press
from innkeep_bot.ui.forms import Field, Submission
from innkeep_content.editing import BOXES, Draft
from innkeep_rules.kernel import Intent, Refused, choose, slug

from .cards import faults_card, feature
from .changing import propose_file
from .errands import LONGEST_NAME, offered

_NAME = Field("name", "Name", "Keep it to change this entry, or rename for a copy", longest=60)
_FIRST = Field("box0", "Fields", "One on each line, as name = value", paragraph=True)
_MORE = Field("", "More fields", "Those that do not fit above", required=False, paragraph=True)
_BOXES = [_FIRST, *(_MORE._replace(name=f"box{n}") for n in range(1, BOXES))]


class OpenEntry(Errand):
    typed: dict[str, str]
    """What was typed for each kind."""

    async def run(self, visit: Visit) -> Card:
        given = [(kind, name) for kind, name in self.typed.items() if name]
        if len(given) != 1:
            raise Refused("Name one monster, item or spell, as in /content edit monster:Ogre")
        ((kind, name),), layer = given, visit.stock.layer
        domain = layer.registry.domains[f"{kind}s"]
        key = choose(name, visit.catalogue.names(domain), kind)
        return _form(Draft.of(layer, domain.name, key))


@feature.form("entry", "Edit", _NAME, *_BOXES, private=True)
async def entry_form(form: Submission, domain: str, key: str) -> Intent:
    boxes = tuple(filter(None, (form.values[box.name] for box in _BOXES)))
    return CheckDraft(draft=Draft(domain=domain, key=key, name=form.values["name"], boxes=boxes))


class CheckDraft(Errand):
    """What was typed is kept, so that a fault in it loses nothing."""

    draft: Draft

    async def run(self, visit: Visit) -> Card:
        kept = await visit.server.keep_file(self.draft.model_dump_json().encode())
        try:
            key, data = self.draft.pack(visit.stock.layer)
            name = _pack_name(self.draft.domain, key)
            pack, proposal = await propose_file(visit, name, ".toml", data)
            if not any(proposal.changes):
                raise Refused(f"That is {self.draft.name} as it already is. Change a field first.")
            card = offered(self.draft.name, pack, proposal.changes)
        except Refused as refusal:
            card = faults_card("Nothing was changed", str(refusal).splitlines())
        card.offer_alongside(again.button("Edit again", kept))
        return card


class ReopenDraft(Errand):
    file: str

    async def run(self, visit: Visit) -> Card:
        if not (data := await visit.server.file(self.file)):
            raise Refused("That draft is no longer kept. Start again with /content edit.")
        return _form(Draft.model_validate_json(data))


@feature.control("entry-again", private=True)
def again(_press: Press, file: str) -> Intent:
    return ReopenDraft(file=file)


def _form(draft: Draft) -> Card:
    """With one box to spare, if there is room for it."""
    fields = [_NAME, *_BOXES[: len(draft.boxes) + 1]]
    form = replace(entry_form, title=f"Edit {draft.name}", fields=fields)
    boxes = {box.name: text for box, text in zip(_BOXES, draft.boxes, strict=False)}
    return Card(form=form.filled(draft.domain, draft.key, name=draft.name, **boxes))


def _pack_name(domain: str, key: str) -> str:
    name = f"edited-{domain.removesuffix('s')}-{slug(key)}"
    if len(name) <= LONGEST_NAME:
        return name
    return f"{name[: LONGEST_NAME - 8]}{crc32(key.encode()):08x}"
