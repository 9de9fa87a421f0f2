"""The screen on which a run is played."""
