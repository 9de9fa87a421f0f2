"""What can be told of a scenario without playing it: warnings, and its map."""
