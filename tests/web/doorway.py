"""Asks a door as the page does, in JSON."""

import json

from newsies_solo.storage.run_store import RunStore
from newsies_solo.web.door.door import Door


class Caller:
    """One tab. `play` is the run as it was last told."""

    def __init__(self, door=None):
        self.door, self.play = door or Door(RunStore()), None

    def ask(self, ask, **more):
        reply = json.loads(self.door.ask(json.dumps({"ask": ask, **more})))
        if reply["reply"] == "play":
            self.play = reply
        return reply

    def begin(self, adventure="hidden_prince", **more):
        return self.ask("begin", adventure=adventure, **{"hero": "mary", "seed": 7} | more)

    def move(self, ask, **more):
        return self.ask(ask, run=self.play["run"], position=self.play["position"], **more)

    @property
    def open_lines(self):
        asked = self.play["asked"]
        return [line for line in asked["lines"] + asked["tucked"] if line["number"]]

    def pick_first(self):
        return self.move("pick", place=self.open_lines[0]["place"])

    def page(self, name):
        return self.ask("page", run=self.play["run"], name=name)


def text_of(paragraphs):
    return ["".join(one["text"] for one in paragraph["words"]) for paragraph in paragraphs]
