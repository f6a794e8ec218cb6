"""Discord's limits on what a bot sends. A breach raises AssertionError.

Bodies are also held to Discord's OpenAPI file, where it lies beside the checkout.
"""

import re
from collections import Counter

from innkeep_bot.cli.bench.loopback.messages import walk
from tests.discord_openapi import check_body

MIB = 2**20
COMPONENTS_V2 = 1 << 15
SELECTS = {3, 5, 6, 7, 8}
SUBCOMMAND, GROUP = 1, 2
MESSAGE_SCHEMAS = {
    (False, False): "MessageCreateRequest",
    (False, True): "MessageEditRequestPartial",
    (True, False): "IncomingWebhookRequestPartial",
    (True, True): "IncomingWebhookUpdateRequestPartial",
}


def check_message(body, files=(), *, edit=False, webhook=False):
    """Check a message, or an interaction callback (`type` and `data`) of any kind.

    `files` have their bytes in `.data`. An `edit` may be empty. A `webhook` is a follow-up, or
    an edit by an interaction's token.
    """
    kind, data = body.get("type"), body.get("data") or {}
    if kind is None:
        _message(body, files, edit)
        check_body(body, MESSAGE_SCHEMAS[webhook, edit])
    elif kind == 8:
        _choices(data["choices"])
        check_body(body, "ApplicationCommandAutocompleteCallbackRequest")
    elif kind == 9:
        _modal(data)
        check_body(body, "ModalInteractionCallbackRequest")
    else:
        _message(data, files, edit=kind != 4)
        check_body(body, f"{'Create' if kind < 6 else 'Update'}MessageInteractionCallbackRequest")


def check_sizes(body):
    """Check a message against the limits alone, for sweeps that have no time for the schema."""
    _message(body, (), edit=False)


def check_commands(tree):
    """Check the list that is PUT to Discord: `[c.to_dict(tree) for c in tree.get_commands()]`."""
    for kind, most in {1: 100, 2: 15, 3: 15}.items():
        names = [command["name"] for command in tree if command.get("type", 1) == kind]
        _size(f"commands of type {kind}", names, most)
        _unique("command name", names)
    for command in tree:
        _size("command name", command["name"], 32, least=1)
        if command.get("type", 1) == 1:
            _command(command, f"/{command['name']}", may_hold={SUBCOMMAND, GROUP})
            _size(f"text of /{command['name']}", _command_text(command), 8000)
        check_body(command, "ApplicationCommandUpdateRequest")


def _require(condition, complaint):
    if not condition:
        raise AssertionError(complaint)


def _size(what, value, most, least=0):
    size = len(value or "")
    _require(least <= size <= most, f"{what}: {size}, allowed {least} to {most}: {value!r:.200}")


def _sizes(what, owner, **limits):
    for key, most in limits.items():
        _size(f"{what} {key}", owner.get(key), most)


def _unique(what, values):
    repeated = [value for value, count in Counter(values).items() if count > 1]
    _require(not repeated, f"repeated {what}: {repeated}")


def _message(body, files, edit):
    rows = body.get("components") or []
    shown = (body.get("content") or "").strip() or body.get("embeds") or body.get("attachments")
    _require(edit or shown or rows or files, "empty message")
    _sizes("message", body, content=2000, embeds=10, attachments=10)
    _sizes("allowed_mentions", body.get("allowed_mentions") or {}, users=100, roles=100)
    _size("nonce", str(body.get("nonce", "")), 25)
    _size("text across embeds", "".join(map(_embed, body.get("embeds") or [])), 6000)
    _unique("embed url", [embed["url"] for embed in body.get("embeds") or [] if embed.get("url")])
    _attachments(body)
    _components(rows)
    if (body.get("flags") or 0) & COMPONENTS_V2:
        _layout(body, list(walk(rows)))
    else:
        _size("rows", rows, 5)
        _require(all(row["type"] == 1 for row in rows), "only rows are allowed without the V2 flag")
    sizes = [len(file.data) for file in files]
    _require(max(sizes, default=0) <= 10 * MIB, "file over 10 MiB")
    _require(sum(sizes) <= 25 * MIB, "files over 25 MiB together")


def _attachments(body):
    attached = body.get("attachments") or []
    for each in attached:
        _sizes("attachment", each, description=1024)
    urls = {f"attachment://{each.get('filename')}" for each in attached}
    for embed in body.get("embeds") or []:
        url = (embed.get("image") or {}).get("url", "")
        _require(not url.startswith("attachment:") or url in urls, f"not attached: {url}")


def _embed(embed):
    """Check its parts, and return the text that counts towards the 6,000."""
    _size("embed fields", embed.get("fields"), 25)
    parts = [
        ("title", embed.get("title"), 256),
        ("description", embed.get("description"), 4096),
        ("footer", (embed.get("footer") or {}).get("text"), 2048),
        ("author", (embed.get("author") or {}).get("name"), 256),
    ]
    for field in embed.get("fields") or []:
        parts += [("field name", field["name"], 256), ("field value", field["value"], 1024)]
    for what, text, most in parts:
        _size(f"embed {what}", text, most)
    text = "".join(part[1] or "" for part in parts)
    _require(text.strip() or embed.get("image") or embed.get("thumbnail"), "empty embed")
    return text


def _components(rows):
    _unique("custom_id", [each["custom_id"] for each in walk(rows) if "custom_id" in each])
    for each in walk(rows):
        if "custom_id" in each:
            _size("custom_id", each["custom_id"], 100, least=1)
        if each["type"] == 1:
            kinds = {child["type"] for child in each["components"]}
            _size("row", each["components"], 5 if kinds == {2} else 1, least=1)
        elif each["type"] == 2:
            _sizes("button", each, label=80, url=512)
            _require((each.get("label") or "").strip() or each.get("emoji"), "blank button")
        elif each["type"] in SELECTS:
            _sizes("select", each, placeholder=150)
        if each["type"] == 3:
            _menu(each)


def _menu(menu):
    options, most = menu["options"], menu.get("max_values", 1)
    _size("select options", options, 25, least=max(1, most))
    _size("default options", [option for option in options if option.get("default")], most)
    _require(menu.get("min_values", 1) <= most, "min_values over max_values")
    _unique("option value", [option["value"] for option in options])
    for option in options:
        _size("option label", option["label"], 100, least=1)
        _size("option value", option["value"], 100, least=1)
        _sizes("option", option, description=100)


def _layout(body, components):
    classic = [key for key in ("content", "embeds", "poll", "sticker_ids") if body.get(key)]
    _require(not classic, f"V2 message with {classic}")
    _size("V2 components", components, 40)
    _size("V2 text", "".join(each.get("content", "") for each in components), 4000)
    for each in components:
        if each["type"] == 9:
            _size("section", each["components"], 3, least=1)
        elif each["type"] == 12:
            _size("gallery", each["items"], 10, least=1)
    for name in (each["filename"] for each in body.get("attachments") or [] if "filename" in each):
        _require(f"attachment://{name}" in str(components), f"V2 file not referenced: {name}")


def _modal(modal):
    _size("modal title", modal["title"], 45, least=1)
    _size("modal custom_id", modal["custom_id"], 100, least=1)
    _size("modal components", modal["components"], 5, least=1)
    _components(modal["components"])
    for each in walk(modal["components"]):
        _require(not each.get("disabled"), "disabled component in a modal")
        _sizes("modal", each, label=45, description=100, value=4000, file_types=10)
        if each["type"] == 4:
            _sizes("input", each, placeholder=100)
            _require((each.get("max_length") or 0) <= 4000, "input over 4000")
            _size("filled input", each.get("value"), each.get("max_length") or 4000)
        elif each["type"] == 19:
            _require((each.get("max_values") or 0) <= 10, "upload of over 10 files")
        elif each["type"] in {21, 22}:
            _size("group options", each["options"], 10, least=2 if each["type"] == 21 else 1)


def _choices(choices):
    _size("choices", choices, 25)
    for choice in choices:
        _size("choice name", choice["name"], 100, least=1)
        _size("choice value", str(choice["value"]), 100)
        _safe_integer(choice["value"])


def _safe_integer(value):
    _require(not isinstance(value, int) or abs(value) < 2**53, f"integer out of range: {value}")


def _command(node, path, may_hold):
    name, options = node["name"], node.get("options") or []
    _require(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"bad name: {path}")
    _size(f"description of {path}", node.get("description"), 100, least=1)
    _size(f"options of {path}", options, 25)
    _unique(f"option of {path}", [option["name"] for option in options])
    nested = [option["type"] for option in options if option["type"] in {SUBCOMMAND, GROUP}]
    _require(may_hold.issuperset(nested), f"{path} is nested too deeply")
    _require(len(nested) in {0, len(options)}, f"{path} mixes subcommands and options")
    required = [bool(option.get("required")) for option in options]
    _require(required == sorted(required, reverse=True), f"{path}: required options come first")
    _choices(node.get("choices") or [])
    both = node.get("choices") and node.get("autocomplete")
    _require(not both, f"{path} has choices and autocomplete")
    for end in ("min", "max"):
        _require((node.get(f"{end}_length") or 0) <= 6000, f"{path}: length bound over 6000")
        _safe_integer(node.get(f"{end}_value"))
    for option in options:
        inner = {SUBCOMMAND} if option["type"] == GROUP else set()
        _command(option, f"{path} {option['name']}", inner)


def _command_text(node):
    own = "".join(str(node.get(key, "")) for key in ("name", "description", "value"))
    children = (node.get("options") or []) + (node.get("choices") or [])
    return own + "".join(map(_command_text, children))
