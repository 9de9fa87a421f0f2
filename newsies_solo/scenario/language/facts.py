"""Every fact that a condition or a placeholder can name, declared once.

`check` and docs/scenario-facts.md follow from these lines. The game master has a reader for each.
"""

from enum import StrEnum
from typing import NamedTuple

from newsies_solo.rules.house.knacks import MOST_PIPS
from newsies_solo.scenario.language.value_types import (
    COUNT,
    FLAG,
    NUMBER,
    ValueType,
    list_of,
    number,
    word,
)
from newsies_solo.scenario.limits import LARGEST_PACK


class FactSubject(StrEnum):
    """The heading that a fact stands under in the manual."""

    TIME = "Time and weather"
    PLACE = "Place"
    PACK = "The pack"
    STORY = "The story so far"
    ROLL = "The last roll"
    PERSON = "Who a person is"
    MEANS = "What a person has"
    HEALTH = "How a person is"
    FIGHT = "In a fight"
    CITY = "In the city"
    MYSTERY = "In a mystery"
    KNACKS = "Knacks"
    SECRETS = "The trade in secrets"
    RANKS = "In a faction"
    COVER = "Cover and contacts"
    WAGES = "Wages"
    NACHTBERG = "By the Nachtberg rules"


class Fact(NamedTuple):
    name: str
    holds: ValueType
    meaning: str
    subject: FactSubject


def _about(subject: FactSubject, *rows: tuple[str, ValueType, str]) -> dict[str, Fact]:
    return {name: Fact(name, holds, meaning, subject) for name, holds, meaning in rows}


STORY_FACTS = {
    **_about(
        FactSubject.TIME,
        ("day", number(least=1), "The first day of the story is 1."),
        ("year", number(least=1), "The first year of the story is 1."),
        ("hour", number(least=0, most=23), "By the 24-hour clock."),
        ("clock", COUNT, "At half past two in the afternoon, 1430."),
        ("weekday", word("weekday"), "The day of the week."),
        ("day_of_month", number(least=1, most=31), "On 19 December 1900, 19."),
        ("month", number(least=1, most=12), "On that day, 12."),
        ("calendar_year", COUNT, "On that day, 1900."),
        ("season", word("season"), "The season of the year."),
        ("dark", FLAG, "It is between dusk and dawn."),
        ("halloween", FLAG, "It is 31 October."),
        ("weather", word("weather"), "Cool drizzles, cold pours, frozen snows; the rest are dry."),
        ("wet", FLAG, "It drizzles, pours or snows."),
    ),
    **_about(
        FactSubject.PLACE,
        ("place", word("place"), "Where the pack is."),
        ("district", word("district"), "The district that this lies in."),
        ("indoors", FLAG, "The place is out of the rain."),
    ),
    **_about(
        FactSubject.PACK,
        ("pack", list_of("hero"), "The children who are here and able."),
        ("friends", list_of("hero"), "The same, less the one who leads."),
        ("pack_size", number(least=0, most=LARGEST_PACK), "How many children are here and able."),
        ("room_in_pack", FLAG, "It has fewer than 4 children, counting any who are away."),
        ("alone", FLAG, "No friend is here and able."),
        ("money", COUNT, "Cents in the pockets of the children here."),
        ("items", list_of("item"), "What the pack and its companions carry."),
        ("papers", COUNT, "Unsold papers."),
        ("takings", COUNT, "Cents from today's sales."),
        ("can_buy", FLAG, "A bundle is to be had."),
        ("anyone_hurt", FLAG, "A child here is `hurt`."),
        ("anyone_robbed", FLAG, "A child here is `robbed`."),
        ("anyone_hungry", FLAG, "A child here is not `fed`."),
        ("anyone_homeless", FLAG, "A child here has no bed for tonight."),
        ("deaths", COUNT, "How many children are dead."),
        ("killed", list_of("hero"), "The dead children. As a placeholder, their names."),
        ("hospitalized", list_of("hero"), "Those in hospital. As a placeholder, their names."),
    ),
    **_about(
        FactSubject.STORY,
        ("act", word("act"), "The act that the story is in."),
        ("visits", COUNT, "Times this scene has been entered, this time included."),
        ("chosen", list_of("choice"), "Choices picked so far: `'corner.feed' in chosen`."),
        ("heard", list_of("rumor"), "The rumors that the pack has been told."),
        ("arrests", COUNT, "How many of the cast are arrested."),
    ),
    **_about(
        FactSubject.ROLL,
        ("roll.margin", NUMBER, "By how much it passed; below 0 if it failed. A tie is 0."),
        ("roll.total", NUMBER, "What it came to, with modifiers, help and favors."),
        ("roll.target", NUMBER, "The target number, or in a contest the other side's score."),
        ("roll.face", number(least=0, most=6), "The face of its die; of several, the highest."),
        ("roll.knack", word("knack"), "The knack that was rolled, or `''` for anything else."),
        ("roll.appraisal", COUNT, "Cents that a `worth` was put at, or 0. Shown as 'about $12'."),
    ),
    **_about(
        FactSubject.FIGHT,
        ("fight.turn", COUNT, "Turns played."),
        ("fight.foes", COUNT, "Foes standing."),
        ("fight.gap", NUMBER, "Yards to the nearest foe."),
        ("fight.to_refuge", NUMBER, "Yards to safety."),
        ("fight.running", FLAG, "The pack is running."),
        ("fight.shouted", FLAG, "Somebody has shouted for the police."),
        ("fight.anyone_held", FLAG, "One of the pack, or its escort, is held."),
    ),
    **_about(
        FactSubject.CITY,
        ("festivity", word("festivity"), "One that is due, or `''`."),
        ("next_festivity", word("festivity"), "Today's, or else the next in the calendar."),
        ("birthday_due", FLAG, "Somebody's birthday season has come."),
        ("offer_due", FLAG, "An adventure is [on offer](in-a-life.md) at this moment."),
        ("since_adventure", COUNT, "Days since a life came back from an adventure, or 9999."),
        ("life_over", FLAG, "The hero is 17."),
        ("visiting", FLAG, "This is an adventure's free time."),
        ("in_routine", FLAG, "A routine is running."),
        ("by_custom", FLAG, "A routine is running, and is set to keep holidays as usual."),
        ("stirring", FLAG, "`chance` has some encounter to bring, here and now."),
        ("wandered_out", FLAG, "The ration of new ones outside the routine is spent, for now."),
        ("pursuit", word("pursuit"), "What the routine's spare hours are given to, or `''`."),
        ("lodge_open", FLAG, "By the Lodge's timetable."),
        ("extra", FLAG, "There is an extra edition today."),
        ("law_near", FLAG, "An officer is in sight this hour."),
        ("savings", COUNT, "The pack's cents on deposit."),
        ("inflation", NUMBER, "In percent."),
        ("contacts", COUNT, "Friends made on April Fools' Day."),
        ("papers_sold", COUNT, "In this whole life."),
    ),
    **_about(
        FactSubject.MYSTERY,
        ("clues", list_of("clue"), "The clues found."),
        ("secrets", list_of("secret"), "The secrets that have come out."),
        ("proved", list_of("question"), "The questions proved."),
        ("settled", list_of("question"), "The questions that the clues found are enough for."),
        ("anyone_frightened", FLAG, "Of the children who are here, in this scene."),
        ("all_frightened", FLAG, "Likewise."),
    ),
    **_about(
        FactSubject.COVER,
        ("suspicion", COUNT, "From 0 to the scenario's limit."),
        ("unmasked", FLAG, "Suspicion stands at its limit."),
        ("contacts_made", list_of("contact"), "The contacts in the notebook."),
        ("favors_owed", list_of("contact"), "Those whose favor is still to be done."),
        ("overheard", list_of("contact"), "Those of whom the wrong people have heard."),
    ),
    **_about(
        FactSubject.SECRETS,
        ("overheard", list_of("secret"), "Those bought with no name, whose owners are unknown."),
        ("secrets_spent", list_of("secret"), "Those that have been used up."),
        ("secrets_bought", COUNT, "In the latest visit to an informer."),
        ("exposures", COUNT, "How many people the pack has exposed."),
    ),
}

PERSON_FACTS = {
    **_about(
        FactSubject.PERSON,
        ("id", word("person"), "As in `hero.id == 'mary'`."),
        ("name", word(), "What they are called."),
        ("age", COUNT, "In years."),
        ("pronouns", word("set of pronouns"), "How the text speaks of them."),
        ("born", word("birthplace"), "By the background table."),
        ("father", word("fate of a parent"), "What became of him."),
        ("mother", word("fate of a parent"), "What became of her."),
        ("good_at", list_of("skill"), "Skills that they are good at."),
        ("bad_at", list_of("skill"), "Skills that they are bad at."),
        ("speaks", list_of(), "Languages tested and known."),
        ("can_read", FLAG, "They can read."),
    ),
    **_about(
        FactSubject.MEANS,
        ("cents", COUNT, "In their pockets."),
        ("debt", COUNT, "Cents owed to the Lodge and for papers."),
        ("chits", COUNT, "Chits in hand."),
        ("carries", list_of("item"), "Their things."),
        ("clothes", word("grade"), "The grade of what they wear."),
        ("well_dressed", FLAG, "Their clothes are A or B."),
        ("ragged", FLAG, "Their clothes are D or E."),
        ("has_bed", FLAG, "They have a bed for tonight."),
        ("robbed", FLAG, "Something of theirs is stolen, and not recovered."),
        ("lost_shoes", FLAG, "Their kit lacks its shoes."),
        ("lost_coat", FLAG, "Their kit lacks its coat."),
        ("has_loot", FLAG, "They hold something that they stole."),
    ),
    **_about(
        FactSubject.HEALTH,
        ("here", FLAG, "They are with the pack, able or not."),
        ("apart", FLAG, "They were left behind when the pack split."),
        ("fed", FLAG, "They have eaten today."),
        ("bruises", COUNT, "How many they have."),
        ("hurt", FLAG, "They are Hurt, or worse."),
        ("down", FLAG, "Out of a fight: able at most to shout or limp away."),
        ("helpless", FLAG, "Unable to act at all."),
        ("asleep", FLAG, "They have been put to sleep."),
        ("drowsy", FLAG, "They have been made drowsy."),
        ("under_command", FLAG, "They are under white poison."),
        ("dead", FLAG, "They are dead."),
        ("in_hospital", FLAG, "They are in hospital."),
        ("arrested", FLAG, "The police have them."),
    ),
    **_about(
        FactSubject.FIGHT,
        ("fighting", FLAG, "They are still standing in the fight."),
        ("held", FLAG, "Somebody holds them."),
        ("holding", FLAG, "They hold somebody."),
        ("shots", COUNT, "Shots left."),
    ),
    **_about(
        FactSubject.CITY,
        ("saved", COUNT, "Cents on deposit."),
        ("drawable", COUNT, "Their cents on deposit, except at a bank that is shut."),
        ("means", COUNT, "Cents in their pocket and on deposit, except at a bank that is shut."),
        ("run_down", FLAG, "Cold, hunger or nights in the open have put them at risk of illness."),
        ("ill", FLAG, "They are too ill to work."),
        ("gravely_ill", FLAG, "They are so ill that they may die of it."),
        ("untreated", FLAG, "No `treat` has been given since they fell ill, or grew worse."),
        ("weak_chest", COUNT, "The lasting harm of illness: from 0 to 3 off every Health roll."),
        ("illnesses", COUNT, "How often they have been ill."),
        ("convictions", COUNT, "For D and C crimes."),
        ("lessons", COUNT, "Lessons since their birthday."),
        ("education", COUNT, "Dice of Education."),
        ("articles", COUNT, "Articles sold."),
        ("post", word("post"), "Their steady post, or `''`."),
        ("sponsored", FLAG, "Somebody vouches for them at the fancy papers."),
        ("turned_out", FLAG, "The Lodge bars them, for a debt or for crimes."),
        ("days_left", COUNT, "Until their seventeenth birthday is kept; 9999 outside a life."),
        ("retired", FLAG, "They have left the pack, at seventeen or by a `farewell`."),
        ("guardian", word("guardian"), "Whose ward they are, or `''`."),
        ("days_to_serve", COUNT, "Days left of a placement or a sentence."),
        ("fostered", FLAG, "A guardian keeps them for good."),
        ("seaman", FLAG, "They have been through the sailor school."),
        ("housed", FLAG, "They have a bed for tonight, or had one for last night."),
    ),
    **_about(
        FactSubject.MYSTERY,
        ("disposition", COUNT, "Toward the pack, from 1 (devoted) to 10."),
        ("speciality", word("skill"), "Their speciality, or `''`."),
        ("frightened", FLAG, "They have lost their courage in this scene."),
    ),
    **_about(
        FactSubject.KNACKS,
        ("knacks", list_of("knack"), "The knacks in which they have a pip."),
        ("studying", FLAG, "They have paid for a pip, and are still learning it."),
    ),
    **_about(
        FactSubject.COVER,
        ("cover", word("cover"), "What they pass as, or `''`. As a placeholder, its name."),
        ("trades", list_of("cover"), "The covers that they have kept to the end, in any story."),
        ("heads", list_of("faction"), "The factions that they head."),
        ("recruits", COUNT, "How many follow them, in all of those."),
    ),
    **_about(
        FactSubject.WAGES,
        ("proficiency", word("proficiency"), "At their post, or `''` with none."),
        ("days_worked", COUNT, "At that post."),
        ("days_unpaid", number(least=0, most=5), "Of those, since the last payday."),
        ("time_served", FLAG, "They have worked long enough to rise, and lack only a `mentor`."),
    ),
    **_about(
        FactSubject.SECRETS,
        ("secrets_held", COUNT, "Secrets of theirs that the pack knows, and has not used."),
        ("secrets_lacking", COUNT, "How many more it would take to expose them."),
        ("blackmailed", COUNT, "Tasks that they have been blackmailed into."),
        ("exposed", FLAG, "They have been exposed."),
        ("secret", word(), "A child's own, to follow 'that': 'you ran away' or 'Anne ran away'."),
        ("secret_to_face", word(), "The same, said to them: 'you ran away'."),
        ("secret_told", word(), "The same, said of them: 'Anne ran away'."),
        ("secret_confessed", word(), "The same, said by them: 'I ran away'."),
        ("secret_about", word(), "A hint at it: 'the orphanage'."),
        ("secret_dread", word(), "What would come of it, said to them: 'somebody would come'."),
        ("secret_out", FLAG, "Their own secret is out."),
        ("secret_known_to", list_of("person"), "Those of the cast who have learned it."),
    ),
    **_about(
        FactSubject.NACHTBERG,
        ("health", COUNT, "What they have left. At 0 they are `down`."),
        ("wounds", COUNT, "What they have lost of it."),
        ("bennies", COUNT, "Bennies in hand."),
        ("background", word("background"), "Their background, or `''`."),
    ),
}
"""They follow a person's name and a dot, or stand bare in a role or a check's `who`."""

FACT_FAMILIES = {
    **_about(
        FactSubject.PACK,
        ("count.ITEM", COUNT, "How many of them the pack and its companions carry."),
        ("things.ITEM", word(), "The same in words, for a placeholder: '3 dog biscuits'."),
    ),
    **_about(
        FactSubject.STORY,
        ("visits.SCENE", COUNT, "Times that scene has been entered, this time included."),
        ("last.SCENE", word("choice at SCENE"), "The id of the choice last made there, or `''`."),
        ("ending.ADVENTURE", word(), "The id of the ending that this pack reached in it, or `''`."),
        ("rumor.RUMOR", word("truth"), "How much truth there is in it."),
    ),
    **_about(
        FactSubject.CITY,
        ("since.SCENE", COUNT, "Days since it was last entered, in a life; 9999 if never."),
    ),
    **_about(
        FactSubject.MYSTERY,
        ("answer.QUESTION", word("conclusion of QUESTION"), "The right conclusion."),
        ("concluded.QUESTION", word("conclusion of QUESTION"), "The player's, or `''`."),
        ("ruled_out.QUESTION", list_of("conclusion of QUESTION"), "The conclusions found wrong."),
        ("evidence.QUESTION", COUNT, "How many of the question's `clues` are held."),
    ),
    **_about(
        FactSubject.KNACKS,
        (
            "pips.KNACK",
            number(least=0, most=MOST_PIPS),
            "The hero's pips; in a role or a `who`, those of the child who is asked about.",
        ),
    ),
    **_about(
        FactSubject.RANKS,
        ("rank.FACTION", COUNT, "The hero's; in a role or a check's `who`, each child's in turn."),
        ("title.FACTION", word(), "The title of that rank, or `''`."),
        ("tasks.FACTION", COUNT, "Tasks to their credit."),
        ("to_rise.FACTION", COUNT, "Tasks still wanted for the next rank; 0 at the top."),
        ("safe.FACTION", FLAG, "Their rank cannot fall."),
        ("perk.PERK", FLAG, "They have the rank for it."),
        ("ready.PERK", FLAG, "They have, and its wait is over."),
    ),
    **_about(
        FactSubject.SECRETS,
        ("threat.THREAT", word("state of a threat"), "How the task stands; `''` until it is set."),
    ),
    **_about(
        FactSubject.NACHTBERG,
        (
            "odds.SCENE",
            number(least=-1, most=100),
            "In percent, as things stand: of winning its fight, or else of its best roll.",
        ),
        ("rating.SKILL", COUNT, "The hero's points; in a role or a `who`, each person's in turn."),
        ("pool.SKILL", COUNT, "With `pools`, as many of those as are not spent."),
    ),
}
"""One fact for each item, scene, rumor, adventure or question, whose id stands for the capitals."""

ROLL_FACTS = frozenset(name for name, one in STORY_FACTS.items() if one.subject is FactSubject.ROLL)
FAMILY_NAMES = frozenset(
    name.partition(".")[0] for name in (*STORY_FACTS, *FACT_FAMILIES) if "." in name
)
"""What may stand before a dot without being a person."""

SHOWN_ONLY = {
    **_about(FactSubject.TIME, ("time", word(), "The time of day.")),
    **_about(
        FactSubject.PACK,
        ("paper", word(), "The name of the paper that the pack holds."),
        ("stolen", word(), "What the pack has been robbed of."),
    ),
}
"""Placeholders that mean nothing to a condition."""
