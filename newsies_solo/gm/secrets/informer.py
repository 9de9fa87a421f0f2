"""A visit to an informer.

The people on the menus are the same whichever secrets exist in this run, and the kinds are the
same for every person, so that looking tells neither what exists nor whose a nameless secret is.
"""

from newsies_solo.gm.context.context import Context
from newsies_solo.gm.model.option_id import OptionId
from newsies_solo.gm.model.prompts import BACK, Option, Procedure, Prompt, Topic
from newsies_solo.gm.model.reasons import ChitReason
from newsies_solo.gm.model.results import OVER, Next
from newsies_solo.gm.mystery import kept_secrets
from newsies_solo.gm.mystery.case import is_known
from newsies_solo.gm.party import chits
from newsies_solo.gm.secrets.incidents import SecretIncident
from newsies_solo.gm.secrets.paying import payer, priced
from newsies_solo.rules.dice import SIX_DICE
from newsies_solo.rules.house import secrets as rule
from newsies_solo.rules.house.wills import SecretKind
from newsies_solo.scenario.format.secrets import Informer
from newsies_solo.scenario.language.grammar import capital, counted

NAMELESS, NAMED, WHOSE, ABOUT, ANY, KIND = "nameless", "named", "whose", "about", "any", "kind"
_SOLD_OUT = "there is no more to be had"


def visit(context: Context, spec: Informer) -> Procedure[Next]:
    context.case.secrets_bought = 0
    if not context.character(spec.who).gone:
        yield from _Visit(context, spec).play()
    return OVER


class _Visit:
    def __init__(self, context: Context, spec: Informer) -> None:
        self._context, self._spec = context, spec
        self._secrets, self._case = context.scenario.secrets, context.case
        self._informer = context.character(spec.who)
        stock = spec.stock or context.scenario.usual_stock(spec.who)
        self._stock = [name for name in stock if not self._secrets[name].held_by]
        self._asked = 0
        self._in_vain: set[tuple[str, str]] = set()
        """Whom it has asked about, and what, to no purpose."""

    def play(self) -> Procedure[None]:
        context = self._context
        while self._asked != self._spec.limit:
            wares = self._wares()
            if all(one.why_not for one in wares):
                if self._on_the_books() and payer(context).chits < rule.NAMED_PRICE:
                    self._note(SecretIncident.NO_CHITS_FOR_SECRETS)
                else:
                    self._note(SecretIncident.NO_SECRETS_TO_SELL)
                return
            leave = Option(BACK, "Buy no more" if self._case.secrets_bought else "Buy nothing")
            answer = yield self._prompt("informer", "What do you buy?", *wares, leave)
            if answer == BACK:
                return
            yield from self._buy(*OptionId.parse(answer))
        self._note(SecretIncident.NO_MORE_QUESTIONS)

    def _note(self, incident: SecretIncident) -> None:
        known = is_known(self._context, self._spec.who)
        self._context.note(incident, self._informer if known else ())

    def _prompt(self, name: str, question: str, *options: Option) -> Prompt:
        terms = capital(chits.holding(self._context, payer(self._context)))
        if self._spec.limit:
            terms += f", and may ask {counted(self._spec.limit - self._asked, 'more question')}"
        return Prompt(name, Topic.SECRETS, f"{terms}. {question}", options, BACK)

    def _on_the_books(self) -> list[str]:
        """What is not yet learned of those whom the pack has heard of, whether or not it exists."""
        context = self._context
        return [
            name
            for name in self._stock
            if name not in self._case.secrets
            and is_known(context, about := self._secrets[name].about)
            and about not in self._case.exposed
        ]

    def _for_sale(self) -> list[str]:
        books = self._on_the_books()
        return [name for name in books if self._context.holds(self._secrets[name].when)]

    def _unheard(self) -> list[str]:
        return [name for name in self._for_sale() if name not in self._case.overheard]

    def _nameless(self) -> list[str]:
        return [name for name in self._unheard() if self._secrets[name].nameless]

    def _wares(self) -> list[Option]:
        context, books = self._context, self._on_the_books()
        blind = (
            (NAMELESS, "A secret, but not whose", rule.NAMELESS_PRICE, self._nameless()),
            (NAMED, "A secret, and whose it is", rule.NAMED_PRICE, self._unheard()),
        )
        wares = [
            priced(context, Option(verb, label, why_not="" if left else _SOLD_OUT), price)
            for verb, label, price, left in blind
        ]
        for place, name in enumerate(self._case.overheard, 1):
            if name in books:
                label = "Whose is this? " + context.line(self._secrets[name].nameless)
                option = Option(str(OptionId(WHOSE, str(place))), label)
                wares.append(priced(context, option, rule.WHOSE_PRICE))
        owners = {self._secrets[name].about for name in books}
        return wares + [self._person(who) for who in context.scenario.cast if who in owners]

    def _person(self, who: str) -> Option:
        questions = self._questions(who)
        return Option(
            str(OptionId(ABOUT, who)),
            f"Ask about {self._context.character(who).name}…",
            note=f"{rule.NAMED_PRICE} or {rule.CHOSEN_PRICE} chits",
            why_not=questions[0].why_not,
        )

    def _questions(self, who: str) -> list[Option]:
        kinds = {self._secrets[name].kind for name in self._on_the_books()}
        asks = [(ANY, "Whatever there is", rule.NAMED_PRICE)] + [
            (str(OptionId(KIND, kind)), capital(kind.in_words), rule.CHOSEN_PRICE)
            for kind in SecretKind
            if kind in kinds
        ]
        return [
            priced(self._context, Option(ask, label, why_not=self._asked_in_vain(who, ask)), price)
            for ask, label, price in asks
        ]

    def _asked_in_vain(self, who: str, ask: str) -> str:
        return "you have asked" if (who, ask) in self._in_vain else ""

    def _buy(self, verb: str, argument: str) -> Procedure[None]:
        if verb == ABOUT:
            yield from self._ask_about(argument)
        elif verb == WHOSE:
            self._sell(self._case.overheard[int(argument) - 1], rule.WHOSE_PRICE)
        elif verb == NAMED:
            self._sell(self._draw(self._unheard()), rule.NAMED_PRICE)
        else:
            name = self._draw(self._nameless())
            self._pay(rule.NAMELESS_PRICE)
            self._case.overheard.append(name)
            words = self._context.line(self._secrets[name].nameless)
            self._context.note(SecretIncident.SECRET_OVERHEARD, thing=words)

    def _ask_about(self, who: str) -> Procedure[None]:
        question = f"What of {self._context.character(who).name}?"
        options = (*self._questions(who), Option(BACK, "Ask something else"))
        if (answer := (yield self._prompt(str(OptionId(ABOUT, who)), question, *options))) == BACK:
            return
        kind = OptionId.parse(answer).argument
        theirs = [
            name
            for name in self._for_sale()
            if self._secrets[name].about == who and kind in ("", self._secrets[name].kind)
        ]
        if news := [name for name in theirs if name not in self._case.overheard]:
            self._sell(self._draw(news), rule.CHOSEN_PRICE if kind else rule.NAMED_PRICE)
        elif theirs:
            # The secret itself has been paid for, and only the name is new.
            self._sell(self._draw(theirs), rule.WHOSE_PRICE)
        else:
            self._asked += 1
            self._in_vain.add((who, answer))
            self._note(SecretIncident.NO_SUCH_SECRET)

    def _draw(self, names: list[str]) -> str:
        """Each secret has one lot for the whole run, so no way of asking shuffles them again."""
        return min(names, key=lambda name: self._context.roll(SIX_DICE, f"story/sold/{name}").lot)

    def _pay(self, price: int) -> None:
        self._asked += 1
        self._case.secrets_bought += 1
        chits.spend(self._context, payer(self._context), price, ChitReason.A_SECRET)

    def _sell(self, name: str, price: int) -> None:
        context, secret = self._context, self._secrets[name]
        self._pay(price)
        self._case.secrets.append(name)
        owner, words = context.character(secret.about), context.line(secret.text)
        context.note(SecretIncident.SECRET_BOUGHT, owner, thing=words)
        kept_secrets.remember(context)
