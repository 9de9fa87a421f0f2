"""For saves from when the city made an offer with scenes of its own, which `aliases` names."""

from newsies_solo.gm.city.offers.board import Noticeboard
from newsies_solo.gm.model.state import Phase, State


def former_names(board: Noticeboard) -> set[str]:
    names = {name for lead in board.leads.values() for name in lead.offer.aliases}
    return names - {*board.city.scenes, *board.city.deadlines}


def follow_former_scenes(state: State, board: Noticeboard) -> None:
    """One that holds an adventure is left until that is over, so that its answers still replay."""
    former = former_names(board)
    for frame, above in zip(state.stack, [*state.stack[1:], None], strict=True):
        holds_an_adventure = above and above.scenario != frame.scenario
        if frame.scenario == board.city.id and frame.scene in former and not holds_an_adventure:
            frame.scene = board.scene or frame.scene
            if frame.phase is Phase.MENU:
                frame.phase = Phase.ACTIVITY
                fired_today = dict.fromkeys(board.deadlines, state.today)
                state.progress[board.city.id].fired_on.update(fired_today)
