"""Bots that play a scenario through the same door as a player."""
