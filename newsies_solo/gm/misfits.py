"""Sets aside what an edited scenario has no place for, and brings it back when it has one again."""

from collections.abc import Container, Iterable, Mapping
from enum import StrEnum, auto

from newsies_solo.gm.model.mystery import Case, Inquiry
from newsies_solo.gm.model.state import Frame, Misfit, Progress, State
from newsies_solo.scenario.format.scenario import Scenario


class What(StrEnum):
    """The kinds of misfit. Saves hold these values."""

    VARIABLE = auto()
    ITEM = auto()
    LOCKED_ITEM = auto()
    PLACE = auto()
    COMPANION = auto()
    CLUE = auto()
    SECRET = auto()
    ANSWER = auto()
    CONCLUSION = auto()
    RULED_OUT = auto()
    RUMOR = auto()
    DEADLINE = auto()
    CHOICE = auto()
    ACT = auto()


def forget_places_left(state: State) -> None:
    """After a step of play. Only a scene that is still waiting beneath another has not moved on."""
    waiting = {(frame.scenario, frame.scene) for frame in state.stack if frame.place}
    state.misfits = [
        one
        for one in state.misfits
        if one.kind != What.PLACE or (one.scenario, one.owner) in waiting
    ]


class Sorting:
    """One look through a state. `set_aside` and `returned` are what it has changed."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.set_aside: list[Misfit] = []
        self.returned: list[Misfit] = []

    def progress(self, progress: Progress, scenario: Scenario, former: Container[str] = ()) -> None:
        """`former` has scenes and deadlines whose work is now done in another way."""
        name, case = scenario.id, progress.case
        self._variables(progress, scenario)
        self._inquiries(case, scenario)
        self._names(name, What.CLUE, case.clues, scenario.clues)
        self._names(name, What.SECRET, case.secrets, scenario.secrets)
        self._names(name, What.COMPANION, progress.companions, scenario.characters)
        self._memories(name, What.RUMOR, progress.heard, scenario.rumors)
        fired = [one for one in progress.fired if one not in former]
        chosen = [one for one in progress.chosen if one.partition(".")[0] not in former]
        self._memories(name, What.DEADLINE, fired, scenario.deadlines)
        self._memories(name, What.CHOICE, chosen, scenario.choices)
        self._memories(name, What.ACT, progress.acts_opened, scenario.acts)

    def belongings(self, known: Container[str]) -> None:
        """They go with the pack, and so belong to no one scenario."""
        for child in self._state.pack:
            self._names("", What.ITEM, child.items, known, child.id)
            self._names("", What.LOCKED_ITEM, child.locker, known, child.id)

    def places(self, played: Mapping[str, Scenario]) -> None:
        """Where the pack is, and where it will be on coming back from another scenario."""
        state = self._state
        self._place(state, played[state.stack[-1].scenario], "")
        for frame in state.stack:
            if frame.place:
                self._place(frame, played[frame.scenario], frame.scene)

    def _place(self, holder: State | Frame, scenario: Scenario, owner: str) -> None:
        for misfit in self._waiting(scenario.id, What.PLACE, owner):
            if misfit.value != holder.place:
                self._state.misfits.remove(misfit)  # The pack has moved on by itself.
            elif misfit.name in scenario.locations:
                holder.place = self._take_back(misfit).name
        if holder.place not in scenario.locations:
            gone, holder.place = holder.place, scenario.manifest.start.place
            self._put_by(scenario.id, What.PLACE, gone, owner, holder.place)

    def _variables(self, progress: Progress, scenario: Scenario) -> None:
        def fits(name: str, value: object) -> bool:
            whose, _, variable = name.rpartition(".")
            declared = scenario.person_variables if whose else scenario.variables
            return type(value) is type(declared.get(variable))

        for name, value in list(progress.variables.items()):
            if not fits(name, value):
                self._put_by(scenario.id, What.VARIABLE, name, value=progress.variables.pop(name))
        for misfit in self._waiting(scenario.id, What.VARIABLE):
            if isinstance(misfit.value, int | str) and fits(misfit.name, misfit.value):
                progress.variables[self._take_back(misfit).name] = misfit.value

    def _inquiries(self, case: Case, scenario: Scenario) -> None:
        for name, question in scenario.questions.items():
            known = question.conclusions
            if name in case.inquiries and case.inquiries[name].answer not in known:
                self._put_by(scenario.id, What.ANSWER, name, value=case.inquiries.pop(name))
            # An answer that the pack has reasoned from since stands before one that comes back.
            since = case.inquiries.get(name)
            is_settled = since and (since.concluded or since.ruled_out)
            for misfit in () if is_settled else self._waiting(scenario.id, What.ANSWER):
                kept = misfit.value
                if misfit.name == name and isinstance(kept, Inquiry) and kept.answer in known:
                    case.inquiries[self._take_back(misfit).name] = kept
                    break
            if inquiry := case.inquiries.get(name):
                self._names(scenario.id, What.RULED_OUT, inquiry.ruled_out, known, name)
                # One that has been reached since stands before one that comes back.
                concluded = [inquiry.concluded] if inquiry.concluded else []
                self._names(scenario.id, What.CONCLUSION, concluded, known, name)
                inquiry.concluded = concluded[0] if concluded else ""

    def _names(
        self, scenario: str, what: What, held: list[str], known: Container[str], owner: str = ""
    ) -> None:
        for name in [name for name in held if name not in known]:
            held.remove(name)
            self._put_by(scenario, what, name, owner)
        for misfit in self._waiting(scenario, what, owner):
            if misfit.name in known:
                held.append(self._take_back(misfit).name)

    def _memories(
        self, scenario: str, what: What, held: Iterable[str], known: Container[str]
    ) -> None:
        """These do no harm where they are. They are noted only so as to be reported once."""
        noted = {misfit.name: misfit for misfit in self._waiting(scenario, what)}
        for name in held:
            if name not in known and name not in noted:
                self._put_by(scenario, what, name)
        for name, misfit in noted.items():
            if name in known:
                self._take_back(misfit)

    def _waiting(self, scenario: str, what: What, owner: str = "") -> list[Misfit]:
        wanted = (scenario, what, owner)
        return [one for one in self._state.misfits if (one.scenario, one.kind, one.owner) == wanted]

    def _put_by(
        self,
        scenario: str,
        what: What,
        name: str,
        owner: str = "",
        value: bool | int | str | Inquiry | None = None,
    ) -> None:
        misfit = Misfit(scenario=scenario, kind=what.value, name=name, owner=owner, value=value)
        self._state.misfits.append(misfit)
        self.set_aside.append(misfit)

    def _take_back(self, misfit: Misfit) -> Misfit:
        self._state.misfits.remove(misfit)
        self.returned.append(misfit)
        return misfit
