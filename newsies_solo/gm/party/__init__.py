"""The pack's money, chits and things, and who leads it."""
