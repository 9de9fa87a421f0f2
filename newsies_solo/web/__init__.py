"""The game in a browser: one door, one page, and two ways to bring them together."""
