"""The rows of Newsies & Pickpockets. A feature is its own folder, and rows here."""

from newsies_solo.gm.checks import checks, one_die
from newsies_solo.gm.city import (
    articles,
    birthdays,
    bygones,
    festivities,
    hospital,
    locker,
    membership,
    mending,
    midnight,
    oracle,
    routine,
    routine_plan,
    savings,
    school,
    shops,
    travel,
    work,
)
from newsies_solo.gm.city import effects as city
from newsies_solo.gm.city import facts as city_facts
from newsies_solo.gm.city.offers import inviting, timing
from newsies_solo.gm.context.context import Context
from newsies_solo.gm.context.tables import (
    Effect,
    EffectTable,
    HeroRows,
    Hooks,
    LuckRows,
    RollKind,
    Stage,
    Wiring,
)
from newsies_solo.gm.cover import contacts, covers, recruits
from newsies_solo.gm.cover import facts as cover_facts
from newsies_solo.gm.cover import tasks as cover_tasks
from newsies_solo.gm.creation.hero import make_hero
from newsies_solo.gm.day import buying, hardship, lodge, night, selling
from newsies_solo.gm.day import effects as day
from newsies_solo.gm.facts import newsies as own_facts
from newsies_solo.gm.fight import entrances as fight
from newsies_solo.gm.fight import facts as fight_facts
from newsies_solo.gm.health import effects as health
from newsies_solo.gm.health import illness
from newsies_solo.gm.knacks import facts as knack_facts
from newsies_solo.gm.knacks import lessons, pips, sharing
from newsies_solo.gm.knacks import rolling as knacks
from newsies_solo.gm.mystery import battles, case, courage, kept_secrets, searching
from newsies_solo.gm.mystery import facts as mystery_facts
from newsies_solo.gm.party import chits, company
from newsies_solo.gm.party import effects as party
from newsies_solo.gm.party.newsie_view import newsie_view
from newsies_solo.gm.ranks import effects as ranks
from newsies_solo.gm.ranks import facts as rank_facts
from newsies_solo.gm.ranks.standing import enroll
from newsies_solo.gm.secrets import facts as secret_facts
from newsies_solo.gm.secrets import informer, own_secrets, threats
from newsies_solo.gm.story import crossings, luck
from newsies_solo.gm.story.beats import run_beat
from newsies_solo.gm.wages import facts as wage_facts
from newsies_solo.gm.wages import posts
from newsies_solo.gm.wiring import common
from newsies_solo.scenario.format.city import Service
from newsies_solo.scenario.format.effects import FIGHT_KEYS

WIRING: Wiring[Context] = Wiring(
    effects=EffectTable(
        *common.EFFECTS,
        Effect({"recruit"}, Stage.SETTING, membership.recruit),
        Effect({"learn"}, Stage.KNOWLEDGE, battles.learn),
        Effect({"sway"}, Stage.KNOWLEDGE, battles.sway),
        Effect({"found_out_by"}, Stage.KNOWLEDGE, threats.find_out),
        Effect({"comply"}, Stage.KNOWLEDGE, threats.comply),
        Effect({"defy"}, Stage.KNOWLEDGE, threats.defy),
        Effect({"let_off"}, Stage.KNOWLEDGE, threats.let_off),
        Effect({"own_up"}, Stage.KNOWLEDGE, threats.own_up),
        Effect({"threaten"}, Stage.KNOWLEDGE, threats.threaten),
        Effect({"pips"}, Stage.KNOWLEDGE, pips.hand_out),
        Effect({"share_pips"}, Stage.KNOWLEDGE, sharing.share_out),
        Effect({"savings"}, Stage.MONEY, party.savings),
        Effect({"spend_papers"}, Stage.BELONGINGS, day.spend_papers),
        Effect({"meal"}, Stage.WELFARE, day.meal),
        Effect({"sicken"}, Stage.WELFARE, illness.sicken),
        Effect({"cure"}, Stage.WELFARE, illness.cure),
        Effect({"clothes"}, Stage.WELFARE, party.clothes),
        Effect({"hire"}, Stage.WELFARE, city.hire),
        Effect({"work_days"}, Stage.WELFARE, posts.work_days),
        Effect({"payday"}, Stage.WELFARE, posts.payday),
        Effect({"mentor"}, Stage.WELFARE, posts.mentor),
        Effect({"keep_cover"}, Stage.WELFARE, covers.keep_cover),
        Effect({"cover"}, Stage.WELFARE, covers.take_cover),
        Effect({"suspicion"}, Stage.WELFARE, covers.move_suspicion),
        Effect({"repay"}, Stage.WELFARE, contacts.repay),
        Effect({"foster"}, Stage.WELFARE, city.foster),
        Effect({"sponsor"}, Stage.WELFARE, day.sponsor),
        Effect({"drop_sponsor"}, Stage.WELFARE, day.drop_sponsor),
        Effect({"chits"}, Stage.WELFARE, party.deed),
        Effect({"tasks", "promote"}, Stage.WELFARE, ranks.change_standing),
        Effect({"rob"}, Stage.WELFARE, party.rob),
        Effect({"recover"}, Stage.WELFARE, party.recover),
        Effect({"make"}, Stage.WELFARE, health.make),
        Effect({"disobey"}, Stage.WELFARE, health.disobey),
        Effect({"step_down"}, Stage.WELFARE, recruits.step_down),
        Effect({"head"}, Stage.WELFARE, recruits.head),
        Effect({"lose_recruits"}, Stage.WELFARE, recruits.lose_recruits),
        Effect({"farewell"}, Stage.LEAVING, membership.farewell),
        Effect({"accident", "blow", "poison"}, Stage.HARM, health.inflict),
        Effect({"crime"}, Stage.CONSEQUENCES, city.crime),
        Effect({"jail"}, Stage.CONSEQUENCES, city.jail),
        Effect({"treat"}, Stage.CONSEQUENCES, illness.treat),
        Effect(set(FIGHT_KEYS), Stage.FIGHT, fight.apply_effects),
        Effect({"part", "only", "regroup", "make"}, Stage.LEAD, company.pass_the_lead),
    ),
    activities={
        "fight": fight.begin_fight,
        "buy": buying.buy_bundles,
        "sell": selling.sell,
        "lodge": lodge.come_home,
        "night": night.sleep,
        "shop": shops.shop_at,
        "work": work.work,
        "informer": informer.visit,
        "free_time": crossings.begin_free_time,
        "adventure": crossings.begin_adventure,
        Service.TRAVEL: travel.travel,
        Service.OFFICE: savings.counter,
        Service.BANK: savings.counter,
        Service.LOCKER: locker.locker,
        Service.MENDING: mending.mend,
        Service.SCHOOL: school.school,
        Service.HOSPITAL: hospital.hospital,
        Service.ARTICLE: articles.write_article,
        Service.ORACLE: oracle.oracle,
        Service.ROUTINE: routine.follow_routine,
        Service.ANOTHER_SEASON: routine_plan.begin_a_season,
        Service.BIRTHDAYS: birthdays.keep_a_birthday,
        Service.FESTIVITY: festivities.keep_festivity,
        Service.OFFERS: crossings.offer_adventures,
    },
    rolls={
        "check": RollKind(None, checks.roll_unchosen),
        "one_die": RollKind(one_die.with_odds, one_die.settle_on_one_die),
        "search": RollKind(searching.with_terms, searching.make_search),
        "wills": RollKind(battles.with_odds, battles.battle),
        "knack": RollKind(None, knacks.roll_unchosen),
        "expert_task": RollKind(cover_tasks.with_odds, cover_tasks.try_the_task),
        "contact": RollKind(contacts.with_odds, contacts.seek),
    },
    facts=common.FACTS.and_also(
        story=own_facts.STORY
        | mystery_facts.HOUSE_STORY
        | city_facts.STORY
        | knack_facts.STORY
        | secret_facts.STORY
        | fight_facts.STORY
        | cover_facts.STORY,
        person=own_facts.PERSON
        | mystery_facts.HOUSE_PERSON
        | city_facts.PERSON
        | knack_facts.PERSON
        | secret_facts.PERSON
        | fight_facts.PERSON
        | cover_facts.PERSON
        | wage_facts.PERSON,
        families=city_facts.FAMILIES
        | knack_facts.FAMILIES
        | secret_facts.FAMILIES
        | rank_facts.FAMILIES,
    ),
    run_beat=run_beat,
    luck=LuckRows(luck.line, luck.spend_chits, chits.reward_a_deduction),
    heroes=HeroRows(
        make_hero,
        newsie_view,
        give_luck=chits.deal_the_first,
        is_ours=lambda child: child.chit_cap > 0,
        is_lost=lambda child: child.dead,
        can_make=lambda world: bool(world.stuff),
    ),
    hooks=Hooks(
        on_begin=(
            case.open_the_case,
            pips.write_on_the_sheets,
            own_secrets.settle,
            kept_secrets.recall,
            enroll,
            midnight.begin_life,
            inviting.walk_out,
        ),
        on_entering=(courage.face_any_dread,),
        before_midnight=(hardship.reckon_the_day,),
        at_the_end=(
            chits.reward_the_ending,
            covers.keep_every_cover,
            posts.close_the_books,
            bygones.keep_it_in_mind,
        ),
        at_midnight=(
            lessons.finish_courses,
            midnight.reckon_the_life,
            recruits.draw_for_the_season,
        ),
        on_return=(inviting.come_back,),
        next_alarm=timing.next_alarm,
    ),
)
