"""The parts of the format that need house rules: clues, questions, secrets and wills."""

from typing import Literal

from pydantic import StrictInt

from newsies_solo.errors import unknown
from newsies_solo.rules.house.wills import SecretKind, Tactic
from newsies_solo.rules.sheet import Skill
from newsies_solo.scenario.format.fields import Flag, Id, Prose, Ref, Several, When, Words
from newsies_solo.scenario.format.tables import Table, key, ref, rule

PACK = "pack"


class Search(Table):
    """A try for extra clues, which `success` then finds."""

    skill: Skill = key("The skill that it takes.", ...)
    difficulty: Literal[0, 2, 4] = key("With rolled clues: taken from the die.", 2)
    points: StrictInt = key("With spent clues: its price.", 1, ge=1, le=3)
    who: When | None = ref(Ref.CANDIDATE, "Who may try. By default, any child who is able.")


class Insight(Table):
    """What can be learned about how a person takes a tactic."""

    tactic: Tactic = key("The tactic that it bears on.", ...)
    when: When | None = key("It is true of them only if this holds.")
    known: When = key("Whether the pack has learned it: a clue, a secret or any condition.", ...)
    why: Prose = key("A few words for the menu, once it is known.", ...)


class RightTactic(Insight):
    """A tactic that starts from a lower difficulty, for those who know why."""

    steps: StrictInt = key("How much lower.", 3, ge=1, le=5)
    text: Prose | None = key("Told when the tactic is used knowingly.")


class WrongTactic(Insight):
    """A tactic that gives offense, known or not. It leaves the odds of this battle alone."""

    steps: StrictInt = key("How far their disposition worsens, won or lost.", 2, ge=1, le=5)
    text: Prose | None = key("Told when the battle is over, before its outcome.")


class Wills(Table):
    """A battle of wills."""

    against: Id = ref(Ref.CAST, "Who is to be made to talk or act.", ...)
    who: When | None = ref(Ref.CANDIDATE, "Who may try. By default, any child who is able.")
    right: Several[RightTactic] = key("For each tactic, the first that is known counts.", ())
    wrong: Several[WrongTactic] = key("For each tactic, the first that is true counts.", ())


class Clue(Table):
    """An entry for the casebook."""

    title: Words = key("What it is filed under.", ...)
    text: Prose = key("Told when it is found, and again whenever the casebook is read.", ...)


class Conclusion(Table):
    """An answer that the player may give to a question."""

    label: Prose = key("What the menu says.", ...)
    text: Prose | None = key("Told when it is drawn. It must not say whether it is right.")
    when: When | None = key("Offered only if this holds.")


class Question(Table):
    """Something for the player to work out."""

    text: Prose = key("The question.", ...)
    when: When | None = key("It is in the casebook only while this holds.")
    conclusions: dict[Id, Conclusion] = key("The answers on offer, right and wrong.", ...)
    answer: Several[Id] = key("The right one. Of several, one is rolled for each run.", ...)
    premises: Several[Id] = ref(Ref.CLUE, "Clues that set the question, and are shown with it.", ())
    clues: Several[Id] = ref(Ref.CLUE, "Those that point to the right answer.", ())
    proofs: tuple[tuple[Id, ...], ...] = key(
        "Lists of its `clues`, each enough to settle it. By default, any two are.", ()
    )
    strict_proof: Flag = key(
        'Without one of its `proofs` in hand, a right answer is "borne out", not "proved".', False
    )
    red_herrings: Several[Id] = ref(Ref.CLUE, "Those that seem to bear on it, and mislead.", ())
    needed: Flag = key("The story hangs on it, so `check` wants three clues.", True)
    hints: Several[Prose] = key(
        "What the game master says if asked, each plainer than the last.", ()
    )

    @rule
    def _has_an_answer(self) -> None:
        if not self.answer:
            raise ValueError("`answer` must name at least one conclusion.")
        for name in self.answer:
            if name not in self.conclusions:
                raise ValueError(unknown("conclusion", name, self.conclusions))

    @rule
    def _is_proved_by_its_own_clues(self) -> None:
        for proof in self.proofs:
            if not proof:
                raise ValueError("Each of the `proofs` must name at least one clue.")
            for name in proof:
                if name not in self.clues:
                    raise ValueError(
                        f"'{name}' is in `proofs`, but not in this question's `clues`."
                    )


class Secret(Table):
    """It serves once: for a step in a battle of wills, or for blackmail."""

    about: Id = ref(Ref.PARTY, "A cast member, or 'pack'.", ...)
    kind: SecretKind = key("What sort of secret it is.", ...)
    text: Prose = key("The secret, in a sentence.", ...)
    held_by: Id | None = ref(Ref.CAST, "For a secret of the pack's: who can learn it.")
    when: When | None = key("It can be learned or bought only if this holds.")
    nameless: Prose | None = key("The same with no hint of whose it is, for sale at 1 chit.")

    @rule
    def _has_a_holder(self) -> None:
        if (self.about == PACK) != bool(self.held_by):
            raise ValueError('about = "pack" and `held_by` go together.')
