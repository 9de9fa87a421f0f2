"""A game being played and kept."""
