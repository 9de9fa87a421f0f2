"""The name over the game's pages. It imports nothing, as it is shown before the game is loaded."""

PAPER = "The New Paris Star"
