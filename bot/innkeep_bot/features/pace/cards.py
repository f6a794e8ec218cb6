from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature, Press
from innkeep_bot.ui.words import who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import pace
from innkeep_rules.systems.scenes import channel_of

feature = Feature()


@feature.control("back")
def come_back(_press: Press) -> Intent:
    return pace.SetAway(away=False)


@feature.draws
def wait(card: Card, event: pace.WaitShown) -> None:
    if event.resting:
        card.note("💤 Nobody is playing, so the fight waits with no deadline.")
    if event.deadline:
        card.note(f"⏳ Ends <t:{event.deadline}:R>, <t:{event.deadline}:f>")
    if event.remind:
        card.note(f"🔔 Reminder <t:{event.remind}:R>")


@feature.draws
def reminded(card: Card, event: pace.Reminded) -> None:
    ends = f" It ends <t:{event.deadline}:R>." if event.deadline else ""
    card.ping(event.members, f"it is still your turn.{ends} `/play` shows your card.")


@feature.draws
def stood_in(card: Card, event: pace.StoodIn) -> None:
    why = "'s player is away" if event.away else " is out of time"
    card.say(f"⌛ {who(event.creature)}{why}. Standing order: {event.order}.")


@feature.draws
def presumed_away(card: Card, event: pace.PresumedAway) -> None:
    missed = f"you missed {event.missed} turns in a row, so fights no longer wait for you."
    card.ping([event.user], f"{missed} `/away` brings you back.")


@feature.draws
def away(card: Card, event: pace.AwaySet) -> None:
    member, borrower = f"<@{event.user}>", event.absence.lent_to
    if not event.absence.away:
        card.say(f"👋 {member} is back.")
        return
    if borrower:
        card.ping([borrower], "you have characters on loan.")
        card.say(f"🧳 {member} is away. <@{borrower}> plays their characters until they are back.")
    else:
        how = "follow their `/char tactics`" if event.stood_in_for else "skip their turns"
        card.say(f"🧳 {member} is away. Fights {how} and do not wait.")
    card.offer(come_back.button("I'm back"))


@feature.draws
def still_away(card: Card, _event: pace.AwayShown) -> None:
    card.say("🧳 You are away, so fights do not wait for you. `/away` brings you back.")


@feature.draws
def table_lost(card: Card, event: pace.TableLost) -> None:
    if event.for_good:
        card.logged.append("A channel was deleted, so its fight is over and its characters free.")
    else:
        card.logged.append(
            f"The fight in <#{channel_of(event.scene)}> is locked or closed to Innkeep, so its "
            "clock has stopped. Open it again, or leave with `/fight remove` from anywhere."
        )
