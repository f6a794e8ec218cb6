"""Documents with one thing wrong."""

import json

ODD = (None, "", "x" * 99, "@prof", "1/0", "\ud800", -1, 0, 21, 10**30, 0.5, True, [], [[]], {})


def mangled(document, chance):
    """A copy with one value replaced, at any depth."""
    document = json.loads(json.dumps(document))
    holders = [document]
    for holder in holders:
        inner = holder.values() if isinstance(holder, dict) else holder
        holders += [each for each in inner if each and isinstance(each, dict | list)]
    holder = chance.choice(holders)
    keys = list(holder) if isinstance(holder, dict) else range(len(holder))
    holder[chance.choice(keys)] = chance.choice(ODD)
    return document
