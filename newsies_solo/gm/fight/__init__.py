"""Fights and chases (chapter 6), on a line: the foes come from above zero, the pack runs below."""
