"""Adventures in a life: when each is offered, the asking, and what becomes of one that is gone."""
