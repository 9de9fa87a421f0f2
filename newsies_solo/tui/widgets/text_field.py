"""A line to type on."""

from textual.widgets import Input

LONGEST_LINE = 200


class TextField(Input):
    def __init__(self, value: str = "", most: int = LONGEST_LINE) -> None:
        super().__init__(value, compact=True, max_length=most)
        # A blinking cursor would keep the processor awake.
        self.cursor_blink = False
        self.digits_only = False
        """While dice or a number are being typed, letters go on opening pages."""
        self.widest: int | None = None

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if self.digits_only and character and character not in "0123456789 ,+":
            return False
        editing = key in ("enter", "home", "end", "left", "right")
        return editing or super().check_consume_key(key, character)
