"""The keys of the trade in secrets, and of blackmail."""

from pydantic import StrictInt

from newsies_solo.scenario.format.fields import Flag, Id, Ref, Several
from newsies_solo.scenario.format.tables import Table, key, ref


class Informer(Table):
    """Somebody who sells secrets for chits."""

    who: Id = ref(Ref.CAST, "The informer.", ...)
    stock: Several[Id] = ref(
        Ref.SECRET, "What is for sale. By default, every secret of the rest of the cast.", ()
    )
    limit: StrictInt | None = key("The most questions that are heard in one visit.", ge=1, le=99)


class Blackmail(Table):
    """A secret and 1 chit get one task of its owner."""

    against: Id = ref(Ref.CAST, "Who is to do the task.", ...)
    using: Several[Id] = ref(Ref.SECRET, "The secrets that will serve. By default, any.", ())


class ThreatEffects(Table):
    """A child's own secret. These fall on the hero, unless `to` is given."""

    found_out_by: Several[Id] = ref(Ref.CAST, "Cast members who learn the child's secret.", ())
    threaten: Id | None = ref(Ref.THREAT, "Sets this task, and starts its clock.")
    comply: Id | None = ref(Ref.THREAT, "The task is done, which earns 1 chit.")
    defy: Id | None = ref(Ref.THREAT, "The task is refused or failed, and the secret comes out.")
    let_off: Id | None = ref(Ref.THREAT, "The task is called off, and the secret kept.")
    own_up: Flag = key("The child tells the secret, so that it is no hold on them.", False)
