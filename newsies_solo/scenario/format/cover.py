"""The parts of the format for the house rules of cover and contacts."""

from typing import Literal

from pydantic import StrictInt

from newsies_solo.rules.house.cover import HIGHEST_LIMIT, USUAL_LIMIT
from newsies_solo.scenario.format.fields import Amount, Flag, Id, Ref, Several, When, Words
from newsies_solo.scenario.format.tables import EMPTY, Table, key, ref


class Cover(Table):
    """A trade that a child can pass as one of."""

    name: Words = key("What follows 'passing as': 'a hotel page'.", ...)
    trade: Words = key("What is learned by keeping it to the end: 'waiting at table'.", ...)


class Suspicion(Table):
    """The clock that runs against a cover."""

    limit: StrictInt = key("At this, every cover is lost.", USUAL_LIMIT, ge=1, le=HIGHEST_LIMIT)
    label: Words = key("What the clock is called.", "Suspicion")


class ExpertTask(Table):
    """Something that only one of the trade could do."""

    suspicion: StrictInt = key("What a failure adds.", 1, ge=0, le=HIGHEST_LIMIT)
    everyday_for: Several[Id] = ref(Ref.COVER, "Under these covers it passes with no roll.", ())
    who: When | None = ref(Ref.CANDIDATE, "Who may try. By default, any child under cover.")


class Contact(Table):
    """Somebody who can be found, and will swap something for a favor."""

    name: Words = key("As it stands mid-sentence: 'the bargee'.", ...)
    swaps: Literal["goods", "word", "shelter", "passage"] = key("What they have to give.", ...)
    favor: Words = key("What they want for it: 'a letter carried'.", ...)
    heard_by: Words = key("Who hears of a failure.", "the wrong people")
    suspicion: StrictInt = key(
        "What a failure adds, while anybody is under cover.", 1, ge=0, le=HIGHEST_LIMIT
    )


class ContactSearch(Table):
    """The search for a contact, and their reaction."""

    seek: Id = ref(Ref.CONTACT, "Who is wanted.", ...)
    who: When | None = ref(Ref.CANDIDATE, "Who may try. By default, any child who is able.")


class CoverEffects(Table):
    """Covers and contacts."""

    cover: Id | None = ref(Ref.COVER, "A cover, in place of any other; 'none' gives it up.")
    keep_cover: Flag = key("Their cover has been kept to its end, and teaches its trade.", False)
    suspicion: StrictInt = key(
        "Added to suspicion, or taken from it.", 0, ge=-HIGHEST_LIMIT, le=HIGHEST_LIMIT
    )
    repay: Several[Id] = ref(Ref.CONTACT, "Contacts whose favor has now been done.", ())
    head: Id | None = ref(Ref.FACTION, "A faction that they now head, and draw recruits for.")
    step_down: Id | None = ref(Ref.FACTION, "Whoever heads it no longer does.")
    lose_recruits: dict[Id, Amount] = ref(Ref.FACTION, "How many leave each one's head.", EMPTY)
