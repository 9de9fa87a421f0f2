"""Handing a scenario on: its id, its zip, and its place among the installed ones."""
