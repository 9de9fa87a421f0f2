import io

from newsies_solo.plain.terminal import Terminal


class _Screen(io.StringIO):
    def isatty(self):
        return True


def test_a_figure_that_ends_a_sentence_gets_no_bar_at_any_width(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    text = "There is nobody in the city whose job is to look after you. You are 12. It is raining."
    for columns in range(40, 89):
        monkeypatch.setenv("COLUMNS", str(columns))
        screen = _Screen()
        Terminal(io.StringIO(), screen).say(text)
        assert screen.getvalue().split() == text.split()
