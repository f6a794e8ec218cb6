from itertools import product

from discord import Interaction

from innkeep_bot.features.fights import INITIATIVES, PACES
from innkeep_bot.features.rulesets import rules_menu
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import length, tip
from innkeep_content import rulesets
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.settings import Configure, Configured, Options, Paused

from .permissions import lacking

feature = Feature()

ROLE_MENU, CHANNEL_MENU = 6, 8


@feature.control("setting", private=True, in_place=True)
def set_id(press: Press, setting: str) -> Intent:
    return Configure.model_validate({setting: press.values[0] if press.values else 0})


@feature.control("usual-pace", private=True, in_place=True)
def set_pace(press: Press) -> Intent:
    return Configure.model_validate(
        dict(zip(("pace", "sides"), press.values[0].split(), strict=True))
    )


@feature.control("modules", private=True, in_place=True)
def set_modules(press: Press) -> Intent:
    return Configure(modules=press.values)


@feature.draws
def configured(card: Card, event: Configured) -> None:
    role, channel, options = event.staff.gm_role, event.staff.log_channel, event.options
    on = [module for module in event.modules if module not in options.off]
    off = [module for module in event.modules if module in options.off]
    lines = [
        f"**GMs**: anyone with Manage Server{f', and <@&{role}>' if role else ''}",
        f"**Log channel**: {f'<#{channel}>' if channel else 'none'}",
        f"**Rules**: {escape(rulesets()[event.ruleset].title)}",
        f"**New fights**: {PACES[options.pace]}, {INITIATIVES[options.sides]}",
        f"**A turn by post** may take {length(options.turn_time)}",
        f"**Reactions wait** {length(options.reaction_wait)}",
        f"**Quiet hours**: {_quiet_hours(options)}",
        f"**Modules on**: {', '.join(on) or 'none'}",
        *([f"**Modules off**: {', '.join(off)}"] if off else []),
        tip("Play needs none of this. Waits and quiet hours are options of `/setup`."),
    ]
    card.show("Settings", lines)
    _offer_menus(card, event)

    def check_permissions(interaction: Interaction) -> None:
        if missing := list(lacking(interaction, channel)):
            card.show("⚠️ Innkeep lacks permissions", missing)
        else:
            lines.insert(-1, "**Permissions**: none is missing")

    card.on_site = check_permissions


def _offer_menus(card: Card, event: Configured) -> None:
    role, channel, options = event.staff.gm_role, event.staff.log_channel, event.options
    card.offer(
        set_id.picker(ROLE_MENU, "GM role", role and {"id": str(role), "type": "role"}, "gm_role")
    )
    chosen = channel and {"id": str(channel), "type": "channel"}
    card.offer(
        set_id.picker(CHANNEL_MENU, "Log channel", chosen, "log_channel") | {"channel_types": [0]}
    )
    card.offer(rules_menu(event.ruleset))
    paces = [
        option(
            f"{PACES[pace]}, {INITIATIVES[sides]}",
            f"{pace} {sides}",
            default=(pace, sides) == (options.pace, options.sides),
        )
        for pace, sides in product(PACES, INITIATIVES)
    ]
    card.offer(set_pace.menu("Pace of new fights", paces))
    modules = [option(each, each, default=each not in options.off) for each in event.modules]
    card.offer(
        set_modules.menu("Modules that are on", modules, most=len(modules)) | {"min_values": 0}
    )


def _quiet_hours(options: Options) -> str:
    if not (options.quiet and options.zone):
        return "none"
    start, end = (
        f"{edge // 3600:02}:{edge // 60 % 60:02}"
        for edge in (options.quiet.start, options.quiet.end)
    )
    return f"{start}–{end}, {escape(options.zone.name)}"


@feature.draws
def paused(card: Card, event: Paused) -> None:
    card.say(
        "⏸️ The game is paused, and its clocks with it." if event.paused else "▶️ The game goes on."
    )
