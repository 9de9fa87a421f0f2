"""Makes up scenarios from a seed. Their author knows the rules, and slips now and then.

The story runs through `main` scenes toward an ending. `side` scenes are called, each only by those
before it, and go back. A slip is any decision taken without regard to that plan.
"""

from datetime import datetime
from random import Random

SKILLS = ("athletics", "stealth", "locks", "sweet_tongue", "observation", "strength")
FLAGS = ("lit", "warned")
CONDITIONS = (
    "lit", "not lit", "warned", "not warned and lit", "coins > 1", "coins < 3", "mood == 'glad'",
    "mood != 'sad'", "'key' in items", "wet", "not dark", "hour >= 12", "alone", "friend", "mary",
    "money >= 20", "anyone_hurt", "visits > 1", "greta", "rumor.ghost == 'true'", "hero.age < 12",
    "coins % 2 == 1", "actor.nerve > 1", "count.key >= 2", "roll.margin < 0", "len(items) > 3",
)  # fmt: skip
IDLE_CONDITIONS = ("coins == -1", "hour > 24", "lit and not lit", "coins >= 0", "wet or 'dry'")
EFFECTS = (
    {"minutes": 20}, {"minutes": 400}, {"until": "19:00"}, {"money": 30}, {"money": -40},
    {"set": {"lit": True}}, {"set": {"lit": False}}, {"set": {"warned": True}},
    {"set": {"mood": "glad"}}, {"add": {"coins": 1}}, {"give": "key"}, {"take": "key"},
    {"join": "greta"}, {"leave": "greta"}, {"arrest": "rufus"}, {"hear": "ghost"},
    {"part": "friend"}, {"part": "hero"}, {"part": "friends"}, {"only": "hero"}, {"only": "friend"},
    {"regroup": True}, {"meal": True}, {"chits": "cowardice", "to": "pack"}, {"chits": "honesty"},
    {"rob": ["money", "shoes"], "by": "rufus"}, {"recover": "all"}, {"crime": "D"},
    {"accident": "running_fall"}, {"accident": "fall", "feet": 30, "to": "pack"},
    {"blow": "rifle", "to": "everybody"}, {"poison": "blue"}, {"poison": "green", "to": "pack"},
    {"poison": "white"}, {"make": "asleep", "to": "pack"}, {"make": "awake", "to": "pack"},
    {"disobey": True}, {"place": "lorient"}, {"goal": "Get home."}, {"spend_papers": 3},
    {"clothes": "B"}, {"hire": "messenger"}, {"breaks": "key", "accident": "carriage"},
    {"find": "print"}, {"sway": {"greta": -1}}, {"give": "key", "to": "elder"}, {"only": "elder"},
    {"blow": "shotgun", "to": "pack", "deadly": True}, {"set": {"mood": "{hero.name}"}},
    {"rename": {"greta": "Gretchen"}}, {"only": "greta"}, {"part": "everybody"},
    {"add": {"coins": "1d - 2"}}, {"set": {"coins": "max(0, coins / 2)", "lit": "1d20 > coins"}},
    {"add": {"nerve": "1sd - nerve"}, "to": "everybody"}, {"money": "-5 * coins - 1d"},
    {"minutes": "10 * 2d"}, {"give": {"key": "coins"}}, {"take": {"key": 2}},
)  # fmt: skip
IN_A_FIGHT = (
    {"trip": True}, {"gain": 10}, {"free": True}, {"run": True}, {"shout": True}, {"scare": 3},
    {"police": 1}, {"finish": "won"}, {"finish": "lost"}, {"dismiss": "bully"},
    {"fighters": {"who": "dog"}}, {"fighters": {"who": "greta", "side": "pack"}},
)  # fmt: skip
ACTIVITIES = (
    {"buy": {"hours": 2}}, {"sell": {"hours": 2}}, {"sell": {"hours": 3, "ask": True}},
    {"lodge": True}, {"night": {"beds": "none"}}, {"night": {"beds": "lodge"}}, {"shop": "food"},
    {"shop": "wesson"}, {"work": {"trade": "odd_jobs"}}, {"work": {"trade": "stealing"}},
    {"dread": "dark"}, {"free_time": {"until": "11:00"}},
    *({"service": name} for name in (
        "travel", "office", "bank", "locker", "mending", "school", "hospital", "article", "oracle",
        "routine", "birthdays", "festivity",
    )),
)  # fmt: skip
CHECK_TERMS = (
    {}, {}, {"retry": "never"}, {"retry": "allowed"}, {"retry": "fresh"}, {"who": "friend"},
    {"who": "age > 12"}, {"everyone": True}, {"secret": True}, {"by": "greta"}, {"cool": True},
    {"against": "rufus"}, {"tools": "key"}, {"skill": "strength", "helpers": 2},
    {"skill": "languages", "language": "french"},
)  # fmt: skip
WANTS = ("rob", "seize", "hold", "drive_off", "kill")


class Author:
    def __init__(self, seed):
        self.luck = Random(f"author/{seed}")
        self.carelessness = self.luck.choice((0, 0.01, 0.03, 0.08))
        self.main = [f"main{number}" for number in range(self.luck.randint(2, 5))]
        self.side = [f"side{number}" for number in range(self.luck.randint(0, 3))]
        self.meets = self.sometimes(0.3)
        self.is_a_life = self.sometimes(0.1)

    def sometimes(self, chance):
        return self.luck.random() < chance

    def slips(self):
        return self.sometimes(self.carelessness)

    def pick(self, options):
        return self.luck.choice(options)

    def few(self, most):
        return range(self.luck.randint(0, most))

    def condition(self):
        return self.pick(IDLE_CONDITIONS if self.sometimes(self.carelessness / 3) else CONDITIONS)

    def onward(self, scene):
        """The move that takes the story on, by the plan."""
        if self.slips():
            return self.pick(({}, {"back": True}, {"goto": self.pick(self.main + self.side)}))
        if scene not in self.main:
            return {"back": True}
        later = self.main[self.main.index(scene) + 1 :]
        return {"goto": later[0]} if later else {"end": "home"}

    def errand(self, scene):
        """A call, or none."""
        callable_ = self.side[self.side.index(scene) + 1 :] if scene in self.side else self.side
        if self.slips():
            return {"call": self.pick(self.main + self.side)}
        if self.meets and scene in self.main and self.sometimes(0.3):
            return {"chance": 5}
        return {"call": self.pick(callable_)} if callable_ and self.sometimes(0.4) else {}

    def move(self, scene, *, asked, may_call=True):
        """Only the player's own choice may lead to an earlier scene."""
        move = {"end": "lost"} if self.sometimes(0.03) else self.pick(({}, {}, self.onward(scene)))
        if (asked or self.slips()) and scene in self.main and self.sometimes(0.4):
            move = {"goto": self.pick(self.main[: self.main.index(scene) + 1])}
        return move | (self.errand(scene) if may_call and "end" not in move else {})

    def effects(self, *, fighting=False):
        beat = {"text": self.pick(("So it goes.", f"[if {self.condition()}] Aha. [else] Oho."))}
        if self.sometimes(0.6):
            beat |= self.pick(IN_A_FIGHT if fighting and self.sometimes(0.7) else EFFECTS)
        if self.sometimes(0.15):
            beat["also"] = {"when": self.condition(), **self.pick(EFFECTS)}
        return beat

    def roll(self, *, fighting):
        if self.sometimes(0.75):
            terms = {"skill": self.pick(SKILLS), "tn": self.pick((8, 13, 22))}
            return {"check": terms | self.pick(CHECK_TERMS)}
        slow = ({"search": {"skill": "observation"}}, {"wills": {"against": "greta"}})
        return self.pick(({"one_die": 4}, *(() if fighting else slow)))

    def beat(self, scene, depth=0, *, asked=False, fighting=False):
        def inner():
            return self.beat(scene, depth + 1, asked=asked, fighting=fighting)

        beat = self.effects(fighting=fighting)
        if depth < 2 and self.sometimes(0.3 / (depth + 1)):
            beat.pop("sway", None)
            beat |= self.roll(fighting=fighting) | {"success": inner(), "failure": inner()}
            if "check" in beat and self.sometimes(0.3):
                beat["fumble"] = inner()
        if depth < 2 and self.sometimes(0.2 / (depth + 1)):
            beat["branches"] = [{"when": self.condition(), **inner()}, inner()][: self.pick((1, 2))]
        return beat | self.move(scene, asked=asked, may_call=not fighting)

    def terms(self):
        needs = {"needs": self.condition(), "closed": "Not now."}
        when, cost = {"when": self.condition()}, {"cost": self.pick((25, "coins * 20"))}
        return self.pick(({}, {"once": True}, cost, {"cost_each": 10}, needs, when))

    def choice(self, scene, name, **how):
        beat = self.beat(scene, asked=True, **how)
        return {"id": name, "label": name.title(), **self.terms(), **beat}

    def way_on(self, scene):
        way = {"id": "on", "label": "On", **self.effects(), **self.onward(scene)}
        if self.slips():
            way |= self.terms()
        if self.slips() or self.sometimes(0.1):
            way.pop("sway", None)
            way |= self.roll(fighting=False) | {"success": {}, "failure": self.effects()}
        return way

    def fight(self, scene):
        fighters = [
            {"who": self.pick(("bully", "rufus", "dog", "adult")), "wants": self.pick(WANTS)}
            for _ in range(self.luck.randint(1, 2))
        ]
        fight = {"fighters": fighters, "distance": self.pick((0, 4, 18))}
        fight |= {name: self.beat(scene, 1) for name in ("won", "fled", "lost")}
        fight |= self.pick(
            ({}, {"ambush": "foes"}, {"refuge": "the church"}, {"missiles": "stone"},
             {"escort": "greta", "seized": self.beat(scene, 1)})
        )  # fmt: skip
        fight["stunts"] = [self.choice(scene, f"stunt{n}", fighting=True) for n in self.few(2)]
        fight["arrivals"] = [
            {"id": f"late{n}", "turns": self.pick((0, 2, "1sd")), **self.effects(fighting=True)}
            | (self.move(scene, asked=False, may_call=False) if self.sometimes(0.3) else {})
            for n in self.few(1)
        ]
        return fight

    def scene(self, name):
        scene = self.effects()
        if self.sometimes(0.2):
            scene["fight"] = self.fight(name)
        elif self.sometimes(0.25):
            scene |= self.pick(ACTIVITIES)
            if self.is_a_life:
                scene.pop("free_time", None)
        if self.sometimes(0.12):
            scene.pop("sway", None)
            scene |= self.roll(fighting=False) | {"failure": self.beat(name, 1), "success": {}}
        if self.sometimes(0.3):
            scene["branches"] = {"when": self.condition(), **self.beat(name, 1)}
        if self.sometimes(0.25):
            move = self.onward(name)
            return scene | move | ({} if "end" in move else self.errand(name))
        scene["choices"] = [*(self.choice(name, f"try{n}") for n in self.few(2)), self.way_on(name)]
        if name in self.main or self.slips():
            scene["shared"] = "always"
        if self.sometimes(0.3):
            scene[self.pick(("nice", "helpful"))] = self.beat(name, 1, asked=True)
            scene |= {"clue": "Look up.", "found": "key"}
        return scene

    def deadline(self):
        at = {"at": datetime(1900, 5, 1, self.pick((9, 12, 20)))}
        when = {"when": self.condition(), "repeats": self.sometimes(0.3)}
        moves = ({}, {"end": "lost"}, {"goto": self.pick(self.main)}, self.errand(self.main[0]))
        moves += ({"goto": self.main[-1], **self.errand(self.main[0])},)
        move = {"back": True} if self.slips() else self.pick(moves)
        return self.pick((at, when)) | self.effects() | move

    def scenario(self):
        scenes = {name: self.scene(name) for name in self.main + self.side}
        if self.meets:
            encounter = {"encounter": {"rest": 0, "once": self.sometimes(0.3)}}
            scenes["meeting"] = self.scene("meeting") | encounter
        start = {"scene": "start", "at": datetime(1900, 5, 1, 8), "place": "cadened"}
        scenario = {"format": 1, "title": "Made Up", "start": start, "act": "one"} | FURNITURE
        if self.sometimes(0.3):
            scenario["out_of_action"] = "fallen"
            last = {"choices": self.way_on(self.main[-1])}
            scenes["fallen"] = self.pick((last, {"end": "lost"}, {"goto": self.pick(self.main)}))
        if self.is_a_life:
            scenario["campaign"] = self.main[0]
        act_start = self.pick(self.main + self.side) if self.slips() else "start"
        luck = self.effects() | ({"back": True} if self.slips() else {})
        return scenario | {
            "acts": {"one": {"title": "One", "start": act_start, "nice": luck}},
            "deadlines": {f"due{n}": self.deadline() for n in self.few(2)},
            "shared": {"always": self.choice(self.main[0], "shared")},
            "scenes": scenes | {"start": self.opening()},
        }

    def opening(self):
        """Uses every name once, so that none is idle."""
        flags = dict.fromkeys(FLAGS, True)
        spare = {
            "set": flags | {"mood": "glad"},
            "add": {"coins": 1, "nerve": 1},
            "give": "key",
            "find": "print",
        }
        choices = [
            {"id": "begin", "label": "Begin", "goto": self.main[0]},
            {"id": "stock", "label": "Stock up", **spare, "goto": self.main[0]},
            {"id": "quit", "label": "Give up", "when": "wet and dark", "end": "lost"},
            *({"id": one, "label": "Look", "once": True, "call": one} for one in self.side),
        ]
        if self.meets:
            choices.append({"id": "stroll", "label": "Stroll", "once": True, "chance": 6})
        return {"text": "{lit} {warned} {coins} {mood}", "choices": choices, "shared": "always"}


FURNITURE = {
    "house_rules": ["rolled_clues", "courage", "dispositions", "battles_of_wills"],
    "variables": {"lit": False, "warned": False, "coins": 0, "mood": "sad"},
    "person_variables": {"nerve": 0},
    "sheet": {"nerve": {"label": "Nerve", "when": "nerve > 0"}},
    "roles": {"elder": "age >= 12"},
    "cast": {"greta": {"name": "Greta"}, "rufus": {"name": "Rufus", "like": "bully"}},
    "items": {"key": {"name": "a brass key", "plural": "brass keys", "valuable": True}},
    "rumors": {"ghost": {"grade": "C", "text": "There is a ghost."}},
    "clues": {"print": {"title": "A print", "text": "A boot."}},
    "endings": {"home": {"title": "Home", "won": True}, "lost": {"title": "Lost", "won": False}},
}
