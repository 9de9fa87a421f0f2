"""Rolls: who tries, with what odds, and what chits can do about the result."""
