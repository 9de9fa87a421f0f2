"""Plain data: the state that is saved, and the prompts and events that leave the game."""
