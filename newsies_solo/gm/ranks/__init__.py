"""The house rule of ranks: factions, the tasks done for them, and their perks."""
