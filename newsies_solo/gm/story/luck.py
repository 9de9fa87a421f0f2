"""What chits can buy at a story menu: clues, lucky events, found things, and sharing (5.2, 5.5)."""

from typing import NamedTuple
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


class _Clue(NamedTuple):
    """`key` marks it as paid for. A clue whose words have changed is a new one, to be paid for."""

    words: str
    key: str


def _sources(context: Context) -> list[tuple[str, Luck]]:
    """The scene's own luck, and then its act's."""
    sources: list[tuple[str, Luck]] = [(context.frame.scene, context.scene)]
    if act := context.scenario.acts.get(context.progress.act or ""):
        sources.append((f"acts.{context.progress.act}", act))
    return sources


def _clue(context: Context) -> _Clue | None:
    for owner, luck in _sources(context):
        if words := context.words(luck.clue):
            return _Clue(words, f"{owner}.clue.{crc32(words.encode()):x}")
    return None


def _event(context: Context, favor: Favor) -> tuple[str, Beat] | None:
    for owner, luck in _sources(context):
        beats: tuple[Beat, ...] = getattr(luck, _EVENTS[favor])
        for number, beat in enumerate(beats):
            path = f"{owner}.{_EVENTS[favor]}.{number}"
            if path not in context.progress.spent and context.holds(beat.when):
                return path, beat
    return None


def _findable(context: Context) -> dict[str, str]:
    """The things that could turn up here, by their options' ids."""
    carried = {item for one in context.party for item in one.items}
    items = [item for _, luck in _sources(context) for item in luck.found if item not in carried]
    return {f"{Favor.FOUND_IT}:{item}": item for item in items}


def _gifts(context: Context) -> dict[str, tuple[Person, Person, int]]:
    """Sharing that would leave the friend better off, from whoever has most to spare."""
    gifts, able = {}, context.able_children
    for friend in context.children:
        others = [child for child in able if child is not friend]
        giver = max(others, key=lambda child: child.chits, default=None)
        for given, arrive in SHARES.items():
            if giver and giver.chits >= given and friend.chits + arrive <= friend.chit_cap:
                gifts[f"{_SHARE}:{friend.id}:{given}"] = (giver, friend, given)
    return gifts


def _options(context: Context, payer: Person) -> list[Option]:
    def priced(name: str, words: str, price: int, lacking: str = "") -> Option:
        return Option(name, words, chits=price, why_not=lacking or chits.lacking(payer, price))

    clue = _clue(context)
    price = 0 if clue and clue.key in context.progress.spent else Favor.CLUE.price
    options = [
        priced(Favor.CLUE, Favor.CLUE.label, price, "" if clue else "nothing is hidden here")
    ]
    for favor in _EVENTS:
        lacking = "" if _event(context, favor) else "luck has nothing to offer here"
        options.append(priced(favor, favor.label, favor.price, lacking))
    found, findable = Favor.FOUND_IT, _findable(context)
    for name, item in findable.items():
        good, words = context.scenario.goods[item], capital(context.item_name(item))
        options.append(priced(name, f"{found.label} {words}", found_price(good.cents, good.pounds)))
    if not findable:
        options.append(priced(found, found.label, found.price, "there is nothing to find here"))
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
    item = _findable(context).get(wish.id)
    payer, favor = chits.richest(context), Favor.FOUND_IT if item else Favor(wish.id)
    if wish.chits:
        chits.buy(context, payer, favor, wish.chits)
    spent = context.progress.spent
    if item:
        payer.items.append(item)
        context.note(StoryIncident.ITEM_FOUND, payer, thing=context.item_name(item))
    elif favor is Favor.CLUE and (clue := _clue(context)):
        if clue.key not in spent:
            spent.append(clue.key)
        context.note(StoryIncident.CLUE, thing=clue.words)
    elif event := _event(context, favor):
        path, beat = event
        spent.append(path)
        context.state.actor, context.by_luck = context.state.lead, True
        return (yield from run_beat(context, beat, path))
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
