"""The part of a story's flow that can be gone through without a prompt."""

from newsies_solo.scenario.analysis.digraphs import components, consequences
from newsies_solo.scenario.analysis.flow import BACK, Edges, Flow, Node, Step

Steps = dict[Node, list[Step]]


def edges_of(steps: Steps) -> Edges:
    return {
        node: [one for step in its for one in (step.call, step.onto) if one]
        for node, its in steps.items()
    }


def _unasking_steps(flow: Flow) -> Steps:
    """As much of each step as can be taken without a prompt: up to its call, if that will ask."""

    def asks(node: Node, step: Step) -> bool:
        # Children who cannot act are given no orders in a fight.
        fight = len(node) == 2 and node[0] == "scenes" and flow.scenario.scenes[str(node[1])].fight
        return step.asks and not (fight and node in flow.after_the_fall)

    steps = {
        node: [step for step in its if not asks(node, step)] for node, its in flow.steps.items()
    }
    rules = [
        (node, [step.onto, step.call] if step.call else [step.onto])
        for node, its in steps.items()
        for step in its
        if step.onto
    ]
    straight_back = consequences([BACK], rules)
    return {
        node: [
            step if step.call is None or step.call in straight_back else step._replace(onto=None)
            for step in its
        ]
        for node, its in steps.items()
    }


class Unasked:
    def __init__(self, flow: Flow) -> None:
        self.steps = _unasking_steps(flow)
        self.edges = edges_of(self.steps)
        self.groups = components(self.edges)
