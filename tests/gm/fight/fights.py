"""A small fight for tests.

With every die on 4, a bully's blow (16) beats Danny's dodge (12) and bruises him, Danny's own (12)
ties with the bully's dodge and misses, and the foes' nerve (12) holds.
"""

RESULTS = ("won", "fled", "lost", "gave_up", "seized", "abandoned", "escort_out")
CAST = """
    [cast.rufus]
    name = "Rufus"
    like = "bully"
    [cast.pip]
    name = "Pip"
    like = "boy"
    items = "pendant"
"""


def fight(foe='wants = "drive_off"', keys="", *, others="", distance=1, results=RESULTS):
    """Rufus is a bully, and Pip a boy who may be the escort. Each result tells its own name."""
    endings = "\n".join(f'{name} = {{ text = "{name}", goto = "rest" }}' for name in results)
    return f"""
        {CAST}
        [scenes.start.fight]
        fighters = [{{ who = "rufus", {foe} }}, {others}]
        distance = {distance}
        {endings}
        {keys}
    """


def stunt(keys):
    return f'stunts = {{ id = "trick", label = "Trick", {keys} }}\n'


def arrival(keys):
    return f'arrivals = {{ id = "news", {keys} }}\n'


def turns(table, order, count=1):
    """Gives one order several times, keeping the chits."""
    for _ in range(count):
        table.answer(order)
        while table.prompt and table.prompt.id in ("harm", "favor"):
            table.answer("keep")
    return table


def played_out(table):
    while table.state.fight:
        turns(table, "play_out")
    return table
