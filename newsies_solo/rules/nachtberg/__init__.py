"""The rules of Nachtberg, a game of gothic investigation, as pure functions with exact odds."""
