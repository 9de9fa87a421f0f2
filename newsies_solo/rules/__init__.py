"""The rulebook as pure functions and values. Section numbers are the book's."""
