"""What chits can buy at a story menu: clues, lucky events, found things, and sharing (5.2, 5.5)."""

from zlib import crc32

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.incidents import StoryIncident
from newsies_solo.gm.model.person import Person
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.state import Move
from newsies_solo.gm.party import chits
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.rules.chits import SHARES
from newsies_solo.rules.favors import Favor, found_price
from newsies_solo.scenario.format.beats import Beat
from newsies_solo.scenario.format.scenes import Luck
from newsies_solo.scenario.language.grammar import capital, counted

LUCK = "chits"
_SHARE = "share"
_EVENTS = {Favor.SOMETHING_NICE: "nice", Favor.SOMETHING_HELPFUL: "helpful"}


def _sources(context: Context) -> list[tuple[str, Luck]]:
    """The scene's own luck, and then its act's."""
    act = context.scenario.acts.get(context.progress.act or "")
    return [
        (context.frame.scene, context.scene),
        *([(f"acts.{context.progress.act}", act)] if act else []),
    ]


def _clue(context: Context) -> tuple[str, str] | None:
    """Its words, and the name under which it is remembered as paid for."""
    for owner, luck in _sources(context):
        if words := context.words(luck.clue):
            return words, f"{owner}.clue.{crc32(words.encode()):x}"
    return None


def _event(context: Context, favor: Favor) -> tuple[str, Beat] | None:
    for owner, luck in _sources(context):
        beats: tuple[Beat, ...] = getattr(luck, _EVENTS[favor])
        for number, beat in enumerate(beats):
            path = f"{owner}.{_EVENTS[favor]}.{number}"
            if path not in context.progress.spent and context.holds(beat.when):
                return path, beat
    return None


def _findable(context: Context) -> dict[str, int]:
    carried, goods = {item for one in context.party for item in one.items}, context.scenario.goods
    return {
        item: found_price(goods[item].cents, goods[item].pounds)
        for _, luck in _sources(context)
        for item in luck.found
        if item not in carried
    }


def _gifts(context: Context) -> dict[str, tuple[Person, Person, int]]:
    """Sharing that would leave the friend better off, from whoever has most to spare."""
    gifts = {}
    for friend in context.children:
        others = [child for child in context.able_children if child is not friend]
        giver = max(others, key=lambda child: child.chits, default=None)
        for given, arrive in SHARES.items():
            if giver and giver.chits >= given and friend.chits + arrive <= friend.chit_cap:
                gifts[f"{_SHARE}:{friend.id}:{given}"] = (giver, friend, given)
    return gifts


def _options(context: Context, payer: Person) -> list[Option]:
    def priced(name: str, words: str, price: int, lacking: str = "") -> Option:
        return Option(name, words, chits=price, why_not=lacking or chits.lacking(payer, price))

    clue = _clue(context)
    price = 0 if clue and clue[1] in context.progress.spent else Favor.CLUE.price
    options = [
        priced(Favor.CLUE, Favor.CLUE.label, price, "" if clue else "nothing is hidden here")
    ]
    for favor in _EVENTS:
        lacking = "" if _event(context, favor) else "luck has nothing to offer here"
        options.append(priced(favor, favor.label, favor.price, lacking))
    found = Favor.FOUND_IT
    options += [
        priced(f"{found}:{item}", f"{found.label} {capital(context.item_name(item))}", price)
        for item, price in _findable(context).items()
    ] or [priced(found, found.label, found.price, "there is nothing to find here")]
    if _gifts(context):
        options.append(Option(_SHARE, "Share chits…"))
    return [*options, Option(BACK, "Keep the chits")]


def ask_for_favor(context: Context) -> Procedure[Option | None]:
    """None if the player keeps the chits."""
    payer = chits.richest(context)
    has = f"{context.called(payer)} {context.subject(payer).verb('has')}"
    most = " the most," if len(context.children) > 1 else ""
    question = f"{capital(has)}{most} {counted(payer.chits, 'chit')}. What shall it be?"
    prompt = Prompt("luck", Topic.LUCK, question, tuple(_options(context, payer)), BACK)
    answer = yield prompt
    return None if answer == BACK else prompt.option(answer)


def grant(context: Context, wish: Option) -> Procedure[Move | None]:
    if wish.id == _SHARE:
        yield from _share(context)
        return None
    name, _, item = wish.id.partition(":")
    payer, favor = chits.richest(context), Favor(name)
    if wish.chits:
        chits.buy(context, payer, favor, wish.chits)
    spent = context.progress.spent
    if favor is Favor.FOUND_IT:
        payer.items.append(item)
        context.note(StoryIncident.ITEM_FOUND, payer, thing=context.item_name(item))
    elif favor is Favor.CLUE and (clue := _clue(context)):
        spent += [clue[1]] * (clue[1] not in spent)
        context.note(StoryIncident.CLUE, thing=clue[0])
    elif event := _event(context, favor):
        spent.append(event[0])
        context.state.actor, context.by_luck = context.state.lead, True
        return (yield from run_beat(context, event[1], event[0]))
    return None


def _share(context: Context) -> Procedure[None]:
    gifts = _gifts(context)
    options = [
        Option(
            name,
            f"{capital(context.called(giver))} to {context.called(friend)}",
            chits=given,
            note=f"{SHARES[given]} will arrive, making {friend.chits + SHARES[given]}",
        )
        for name, (giver, friend, given) in gifts.items()
    ]
    question = "Some luck is always spilled in the sharing."
    answer = yield Prompt("share", Topic.LUCK, question, (*options, Option(BACK, "Go back")), BACK)
    if answer != BACK:
        giver, friend, given = gifts[answer]
        chits.change(context, [(giver, -given), (friend, SHARES[given])], ChitReason.SHARING)
