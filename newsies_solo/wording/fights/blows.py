"""Blows and missiles, each joined to what it did and gathered by who suffered it."""

from collections.abc import Iterator
from dataclasses import dataclass

from newsies_solo.gm.model.events import Attacked, Wounded
from newsies_solo.rules.harm import Harm
from newsies_solo.rules.weapons import Weapon
from newsies_solo.scenario.language.grammar import Subject, listed
from newsies_solo.wording import wounds
from newsies_solo.wording.entries import Span
from newsies_solo.wording.fights.sentences import (
    Remark,
    Weight,
    bad_for,
    crowd,
    joined,
    spelled,
)
from newsies_solo.wording.lines import Voice
from newsies_solo.world.models import Pronouns

_NOUNS = {
    Weapon.THROWN_KNIFE: "knife",
    Weapon.BLOWPIPE: "dart",
    Weapon.SLINGSHOT: "pebble",
    Weapon.SHOTGUN: "charge of shot",
}
_BRUISES = (Harm.BRUISE, Harm.TOY_BRUISE)


@dataclass
class Swing:
    """An attack, and as much of what came of it as has been rolled."""

    place: int
    attack: Attacked
    wound: Wounded | None = None
    ignored: bool = False
    felled: bool = False
    freed: Subject | None = None

    @property
    def harm(self) -> Harm:
        return self.wound.harm if self.wound else Harm.NONE

    @property
    def futile(self) -> bool:
        """A hit whose wound waits for the player's own dice is not."""
        harmless = self.wound is not None and self.harm is Harm.NONE
        return harmless or self.ignored or not self.attack.hit

    @property
    def decisive(self) -> bool:
        return self.felled or self.freed is not None


def attempt(voice: Voice, blow: Swing, weight: Weight) -> Remark:
    """One that came to nothing."""
    head, whom = _head(voice, blow.attack), blow.attack.whom
    if not blow.attack.hit:
        return Remark(blow.place, weight, (Span(head),))
    tail = voice.line("then_ignored" if blow.ignored else "then_unharmed", whom=whom)
    return Remark(blow.place, weight, joined(head, tail))


def by_victim(blows: list[Swing]) -> list[list[Swing]]:
    groups: dict[Subject, list[Swing]] = {}
    for blow in blows:
        groups.setdefault(blow.attack.whom, []).append(blow)
    return list(groups.values())


def only_bruise(blows: list[Swing]) -> bool:
    return all(blow.harm in _BRUISES and not blow.decisive for blow in blows)


def beating(voice: Voice, blows: list[Swing], place: float) -> Iterator[Remark]:
    """All that told on one victim: who hit, the worst of it, and then anything else it did."""
    whom = blows[0].attack.whom
    if len(blows) == 1:
        head = _head(voice, blows[0].attack)
    else:
        head = voice.line("all_hit", who=crowd(blow.attack.who for blow in blows), whom=whom)
    suffered = [blow.wound for blow in blows if blow.wound]
    freed = next((blow.freed for blow in blows if blow.freed), None)
    rest: list[str] = []
    if any(blow.felled for blow in blows):
        tail = voice.line("then_felled", whom=whom, thing=wounds.injury(suffered[-1]))
    elif suffered:
        tail, rest = outcome(voice, suffered)
    else:
        yield Remark(place, Weight.NEWS, (Span(head),))
        return
    yield Remark(place, Weight.NEWS, joined(head, tail, bad_for(whom)))
    if freed:
        rest.append(voice.line("knocked_loose", who=whom, whom=freed))
    for words in rest:
        yield Remark(place, Weight.NEWS, (Span(words, bad_for(whom)),))


def outcome(voice: Voice, suffered: list[Wounded]) -> tuple[str, list[str]]:
    """A tail for the worst of one person's wounds, and a sentence for each other sort."""
    sorts = {wounds.sort_of(wound): wound for wound in sorted(suffered, key=wounds.gravity)}
    (sort, worst), *others = sorts.items()
    if all(wound.harm in _BRUISES for wound in suffered) and len(suffered) > 1:
        return voice.line("then_bruises", whom=worst.who, thing=spelled(len(suffered))), []
    tail = voice.line(f"then_{sort}", whom=worst.who, thing=wounds.injury(worst))
    return tail, [wounds.words(voice, wound) for _, wound in others]


def tally(voice: Voice, groups: list[list[Swing]]) -> Remark:
    """Bruises all over one side, in one sentence."""
    victims: dict[int, list[Subject]] = {}
    for group in sorted(groups, key=len, reverse=True):
        victims.setdefault(len(group), []).append(group[0].attack.whom)
    shares: list[str] = []
    for count, people in victims.items():
        noun = "" if shares else " bruise" if count == 1 else " bruises"
        each = " each" if len(people) > 1 else ""
        shares.append(f"{spelled(count)}{noun}{each} for {crowd(people).word()}")
    head = voice.line("melee", who=crowd(blow.attack.who for group in groups for blow in group))
    spans = joined(head, f": {listed(shares)}.", bad_for(groups[0][0].attack.whom))
    return Remark(min(group[0].place for group in groups), Weight.NEWS, spans)


def _head(voice: Voice, attack: Attacked) -> str:
    weapon, who, whom = attack.weapon, attack.who, attack.whom
    noun = "bullet" if weapon.stats.bullet else _NOUNS.get(weapon, weapon.label.lower())
    return voice.line(
        _manner(attack),
        who=who,
        whom=whom,
        thing=attack.weapon_name or f"a {noun}",
        noun=None if attack.weapon_name else noun,
        slapstick=None if weapon.stats.kind.deadly or whom.pronouns is Pronouns.IT else "yes",
    )


def _manner(attack: Attacked) -> str:
    if attack.tn is not None:
        return "shot_hit" if attack.hit else "shot_dodged" if attack.dodge else "shot_wide"
    if attack.weapon_name:
        style = "armed"
    elif attack.weapon in (Weapon.ANIMAL, Weapon.DANGEROUS_ANIMAL):
        style = "beast"
    elif attack.weapon is Weapon.UNARMED:
        style = "beast" if attack.who.pronouns is Pronouns.IT else "strike"
    else:
        style = "armed"
    return f"{style}_{'hit' if attack.hit else 'miss'}"
