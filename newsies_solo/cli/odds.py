"""The odds command."""

import json
from argparse import Namespace

from newsies_solo.errors import NewsiesError
from newsies_solo.rules.checks import Outcome, Target
from newsies_solo.rules.dice import parse_pool
from newsies_solo.rules.odds import odds


def print_odds(args: Namespace) -> int:
    try:
        pool = parse_pool(" ".join(args.pool))
    except ValueError as error:
        raise NewsiesError(str(error)) from None
    reckoned = odds(Target(args.tn, args.modifier), pool)
    chances = {outcome.name.lower(): reckoned.of(outcome) for outcome in Outcome}
    if args.json:
        print(json.dumps({name: float(chance) for name, chance in chances.items()}))
        return 0
    print(f"{pool}{f' {args.modifier:+}' if args.modifier else ''} against {args.tn}")
    for name, chance in (*chances.items(), ("passes", reckoned.success + reckoned.spectacular)):
        print(f"  {name:<12}{float(chance):>8.2%}  {chance}")
    return 0
