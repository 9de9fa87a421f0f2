"""The facts of the house rule of wages."""

from newsies_solo.gm.context.fact_rows import OfAPerson
from newsies_solo.gm.wages.posts import days_to_rise, has_a_post, tenure_of

PERSON = {
    "proficiency": OfAPerson(
        lambda context, who: tenure_of(who).level.value if has_a_post(context, who) else ""
    ),
    "days_worked": OfAPerson(lambda _, who: tenure_of(who).days),
    "days_unpaid": OfAPerson(lambda _, who: tenure_of(who).unpaid),
    "time_served": OfAPerson(lambda context, who: days_to_rise(context, who) == 0),
}
