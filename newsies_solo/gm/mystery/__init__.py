"""The house rules in play: clues, the casebook, courage and battles of wills."""
