"""The screens around the game: the title page, saves, rules, settings and pages."""
