"""Play by the Nachtberg rules."""
