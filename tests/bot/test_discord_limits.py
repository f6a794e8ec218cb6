import pytest

from innkeep_bot.cli.bench.loopback import File, Request
from tests.discord_limits import MIB, check_commands, check_message
from tests.discord_openapi import OPENAPI
from tests.discord_requests import check_requests


def row(*ids):
    return {
        "type": 1,
        "components": [{"type": 2, "style": 1, "custom_id": each, "label": "Go"} for each in ids],
    }


def menu(*options, **more):
    select = {"type": 3, "custom_id": "m", "options": [{"label": "a"} | each for each in options]}
    return {"components": [{"type": 1, "components": [select | more]}]}


def node(name, kind, *options, **more):
    made = {"name": name, "type": kind, "description": "d" * 100} | more
    return made | {"options": list(options)} if options else made


def command(*options, name="gm"):
    return node(name, 1, *options)


def test_a_message_at_every_limit_passes():
    body = {
        "content": "x" * 2000,
        "embeds": [{"description": "x" * 3000}] * 2,
        "components": [row(*(f"{y}{x}" for x in range(5))) for y in range(5)],
        "attachments": [{"id": 0, "filename": "map.png"}],
        "allowed_mentions": {"users": [1]},
    }
    check_message(body, [File("map.png", bytes(10 * MIB))])
    check_message({"type": 4, "data": body})
    check_message({}, edit=True)
    check_commands([command(node("world", 2, node("say", 1, node("text", 3, required=True))))])


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ({"content": " "}, "empty message"),
        ({"type": 4, "data": {"content": "x" * 2001}}, "content"),
        ({"embeds": [{"description": "x" * 3001}] * 2}, "across embeds"),
        ({"embeds": [{"fields": [{"name": "HP", "value": "x" * 1025}]}]}, "field value"),
        ({"components": [row(each) for each in "abcdef"]}, "rows"),
        ({"components": [row(*"abcdef")]}, "row: 6"),
        ({"components": [row("a"), row("a")]}, "repeated custom_id"),
        (menu({"value": "a"}, max_values=2), "select options"),
        (menu({"value": ""}), "option value"),
        (menu({"value": "a", "default": True}, {"value": "b", "default": True}), "default options"),
        ({"content": "x", "nonce": "n" * 26}, "nonce"),
        ({"content": "x", "flags": 1 << 15}, "V2 message"),
        ({"type": 8, "data": {"choices": [{"name": "a", "value": "x" * 101}]}}, "choice value"),
        ({"type": 9, "data": {"title": "x" * 46}}, "modal title"),
    ],
)
def test_a_message_over_a_limit_fails(body, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_message(body)


def test_an_oversized_file_fails():
    with pytest.raises(AssertionError, match="10 MiB"):
        check_message({}, [File("map.png", bytes(10 * MIB + 1))])


@pytest.mark.parametrize(
    ("tree", "complaint"),
    [
        ([command(name=f"c{n}") for n in range(101)], "commands of type 1"),
        ([command(), command()], "repeated command name"),
        ([command(name="Roll")], "bad name"),
        ([command(node("a", 3), node("b", 3, required=True))], "required options come first"),
        ([command(node("a", 2, node("b", 2, node("c", 1))))], "nested too deeply"),
        ([command(node("a", 1), node("b", 3))], "mixes"),
        ([command(node("a", 4, max_value=2**53))], "out of range"),
        ([command(*(node(f"s{n}", 1, *(node(o, 3) for o in "abc")) for n in range(25)))], "8000"),
    ],
)
def test_a_command_tree_over_a_limit_fails(tree, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_commands(tree)


@pytest.mark.skipif(
    not OPENAPI.exists(), reason="Discord's OpenAPI file is not beside the checkout"
)
def test_the_openapi_file_is_applied():
    with pytest.raises(AssertionError, match="OpenAPI"):
        check_message({"embeds": [{"title": "Ogre", "color": -1}]})
    with pytest.raises(AssertionError, match="OpenAPI has no"):
        check_requests([Request("POST", "/channels/1/dice", {}, {})])


def test_text_that_does_not_say_whom_it_may_ping_fails():
    body = {"content": "@everyone", "allowed_mentions": {"parse": ["everyone"]}}

    with pytest.raises(AssertionError, match="open mentions"):
        check_requests([Request("PATCH", "/webhooks/1/token/messages/@original", {}, {}, body)])
