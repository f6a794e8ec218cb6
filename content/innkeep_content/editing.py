"""An entry as text that fits in a form, and the pack that the changed text makes."""

import re
from typing import Self

from innkeep_rules.kernel import Model, Refused, fold, slug

from .layers import Layer
from .templates import NOT_COPIED
from .writing import toml_heading, toml_lines

BOXES, ROOM = 4, 4000
"""A form has five fields of this many characters, and one is for the name."""


_NOT_SHOWN = NOT_COPIED | {"excerpt"}
_QUOTED = re.compile(r""""(?:[^"\\\n]|\\.)*+"|[“”"]([^“”"\n]++)[“”"]""")


class Draft(Model):
    domain: str
    key: str
    name: str
    boxes: tuple[str, ...]
    """Its other fields, one on each line."""

    @classmethod
    def of(cls, layer: Layer, domain: str, key: str) -> Self:
        table = layer.tables[domain][key]
        boxes = [""]
        for line in toml_lines({k: v for k, v in table.items() if k not in _NOT_SHOWN}):
            if len(boxes[-1]) + len(line) >= ROOM:
                boxes.append("")
            boxes[-1] += f"{line}\n"
        if len(boxes) > BOXES or max(map(len, boxes)) > ROOM:
            raise Refused(
                f"{table['name']} is too long for a form. Upload a pack with an entry that has"
                f' like = "{domain}.{key}" and your changes.'
            )
        return cls(domain=domain, key=key, name=table["name"], boxes=tuple(boxes))

    def pack(self, layer: Layer) -> tuple[str, bytes]:
        """Its id, and a TOML file. Under its old name it takes the old entry's place."""
        old, name = layer.tables[self.domain].get(self.key, {}), self.name.strip()
        if not name:
            raise Refused("Give it a name.")
        is_copy = fold(old.get("name", "")) != fold(name)
        key = slug(name) if is_copy else self.key
        own = {} if is_copy else {field: old[field] for field in old if field in NOT_COPIED}
        if excerpt := old.get("excerpt"):  # A book's words would give the old figures.
            own["excerpt"] = {"credit": excerpt["credit"]}
        lines = [toml_heading(self.domain, key), *toml_lines(own | {"name": name})]
        return key, "\n".join([*lines, *map(_straightened, self.boxes)]).encode()


def _straightened(text: str) -> str:
    """A phone curls quotation marks. Those inside straight ones are text, and stay."""
    return _QUOTED.sub(lambda found: f'"{found[1]}"' if found[1] else found[0], text)
