"""The people, places and things that the game master knows by id, in New Paris."""

ANYBODY, CONSTABLE, NURSE = IN_EVERY_WORLD = "adult", "constable", "nurse"
"""Stock characters that the rules lean on."""
HOME = "inner_expanses"
"""The district of the Lodge and of Newspaper Row."""
BICYCLE, TOKENS, SEWING_KIT = "bicycle", "tokens", "sewing_kit"
SHOES = ("shoes", "sport_shoes")
SEAMANS_POST, CHEAP_SCHOOL_BOOK = "deckhand", "cheap_school_book"
SCHOOL_BOOKS, SCHOOL_SUPPLIES = ("school_book", CHEAP_SCHOOL_BOOK), "school_supplies"
CHEAPEST_MEAL = "street_food"
PRESENTS = ("sweets", "toy", "harmonica", "marbles", "baseball_cap", "sweater")
