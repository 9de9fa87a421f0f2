"""The house rule of knacks: pips, teachers, and another way to try a check."""
