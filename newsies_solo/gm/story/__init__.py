"""Plays a scenario's scenes, beats and choices."""
