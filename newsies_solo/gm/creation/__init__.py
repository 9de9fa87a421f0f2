"""Making a hero of your own (chapter 2)."""
