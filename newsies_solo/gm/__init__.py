"""The game master: procedures that yield events and prompts."""
