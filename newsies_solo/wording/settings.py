"""What each setting that is on or off is called."""

SWITCHES = {
    "animation": "Animation: slide new text into place",
    "always_ask": "Offer to spend luck after every roll",
    "own_dice": "Roll real dice, and type the faces",
    "tall_tales": "Tall tales: more rumors turn out true",
    "ask_who": "Ask who tries, before every roll",
    "open_dice": "Show all dice, with none folded away",
    "world_colors": "Let a story's world choose the colors",
}
