"""What chits can buy at a story menu: clues, lucky events, found things, and sharing (5.2, 5.5)."""

from zlib import crc32

from newsies_solo.gm import chits
from newsies_solo.gm.beats import run_beat
from newsies_solo.gm.incidents import StoryIncident
from newsies_solo.gm.person import Person
from newsies_solo.gm.play import Play
from newsies_solo.gm.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.state import Move
from newsies_solo.rules.chits import SHARES
from newsies_solo.rules.favors import Favor, found_price
from newsies_solo.scenario.beats import Beat
from newsies_solo.scenario.grammar import capital, counted
from newsies_solo.scenario.models import Luck

LUCK = "chits"
_SHARE = "share"
_EVENTS = {Favor.SOMETHING_NICE: "nice", Favor.SOMETHING_HELPFUL: "helpful"}


def _sources(play: Play) -> list[tuple[str, Luck]]:
    """The scene's own luck, and then its act's."""
    act = play.scenario.acts.get(play.progress.act or "")
    return [(play.frame.scene, play.scene), *([(f"acts.{play.progress.act}", act)] if act else [])]


def _clue(play: Play) -> tuple[str, str] | None:
    """Its words, and the name under which it is remembered as paid for."""
    for owner, luck in _sources(play):
        if words := play.words(luck.clue):
            return words, f"{owner}.clue.{crc32(words.encode()):x}"
    return None


def _event(play: Play, favor: Favor) -> tuple[str, Beat] | None:
    for owner, luck in _sources(play):
        beats: tuple[Beat, ...] = getattr(luck, _EVENTS[favor])
        for number, beat in enumerate(beats):
            path = f"{owner}.{_EVENTS[favor]}.{number}"
            if path not in play.progress.spent and play.holds(beat.when):
                return path, beat
    return None


def _findable(play: Play) -> dict[str, int]:
    carried, goods = {item for one in play.party for item in one.items}, play.scenario.goods
    return {
        item: found_price(goods[item].cents, goods[item].pounds)
        for _, luck in _sources(play)
        for item in luck.found
        if item not in carried
    }


def _gifts(play: Play) -> dict[str, tuple[Person, Person, int]]:
    """Sharing that would leave the friend better off, from whoever has most to spare."""
    gifts = {}
    for friend in play.children:
        others = [child for child in play.able_children if child is not friend]
        giver = max(others, key=lambda child: child.chits, default=None)
        for given, arrive in SHARES.items():
            if giver and giver.chits >= given and friend.chits + arrive <= friend.chit_cap:
                gifts[f"{_SHARE}:{friend.id}:{given}"] = (giver, friend, given)
    return gifts


def _options(play: Play, payer: Person) -> list[Option]:
    def priced(name: str, words: str, price: int, lacking: str = "") -> Option:
        return Option(name, words, chits=price, why_not=lacking or chits.lacking(payer, price))

    clue = _clue(play)
    price = 0 if clue and clue[1] in play.progress.spent else Favor.CLUE.price
    options = [
        priced(Favor.CLUE, Favor.CLUE.label, price, "" if clue else "nothing is hidden here")
    ]
    for favor in _EVENTS:
        lacking = "" if _event(play, favor) else "luck has nothing to offer here"
        options.append(priced(favor, favor.label, favor.price, lacking))
    found = Favor.FOUND_IT
    options += [
        priced(f"{found}:{item}", f"{found.label} {capital(play.item_name(item))}", price)
        for item, price in _findable(play).items()
    ] or [priced(found, found.label, found.price, "there is nothing to find here")]
    if _gifts(play):
        options.append(Option(_SHARE, "Share chits…"))
    return [*options, Option(BACK, "Keep the chits")]


def ask_for_favor(play: Play) -> Procedure[Option | None]:
    """None if the player keeps the chits."""
    payer = chits.richest(play)
    has = f"{play.called(payer)} {play.subject(payer).verb('has')}"
    most = " the most," if len(play.children) > 1 else ""
    question = f"{capital(has)}{most} {counted(payer.chits, 'chit')}. What shall it be?"
    prompt = Prompt("luck", Topic.LUCK, question, tuple(_options(play, payer)), BACK)
    answer = yield prompt
    return None if answer == BACK else prompt.option(answer)


def grant(play: Play, wish: Option) -> Procedure[Move | None]:
    if wish.id == _SHARE:
        yield from _share(play)
        return None
    name, _, item = wish.id.partition(":")
    payer, favor = chits.richest(play), Favor(name)
    if wish.chits:
        chits.buy(play, payer, favor, wish.chits)
    spent = play.progress.spent
    if favor is Favor.FOUND_IT:
        payer.items.append(item)
        play.note(StoryIncident.ITEM_FOUND, payer, thing=play.item_name(item))
    elif favor is Favor.CLUE and (clue := _clue(play)):
        spent += [clue[1]] * (clue[1] not in spent)
        play.note(StoryIncident.CLUE, thing=clue[0])
    elif event := _event(play, favor):
        spent.append(event[0])
        play.state.actor, play.by_luck = play.state.lead, True
        return (yield from run_beat(play, event[1], event[0]))
    return None


def _share(play: Play) -> Procedure[None]:
    gifts = _gifts(play)
    options = [
        Option(
            name,
            f"{capital(play.called(giver))} to {play.called(friend)}",
            chits=given,
            note=f"{SHARES[given]} will arrive, making {friend.chits + SHARES[given]}",
        )
        for name, (giver, friend, given) in gifts.items()
    ]
    question = "Some luck is always spilled in the sharing."
    answer = yield Prompt("share", Topic.LUCK, question, (*options, Option(BACK, "Go back")), BACK)
    if answer != BACK:
        giver, friend, given = gifts[answer]
        chits.change(play, [(giver, -given), (friend, SHARES[given])], "sharing")
