"""Sets of whole numbers, however large, as ascending spans that include both their ends."""

from collections.abc import Iterable

Spans = tuple[tuple[int, int], ...]

FAR = 10**15
"""Beyond any sum that a condition can hold."""
ANY: Spans = ((-FAR, FAR),)


def between(least: int, most: int = FAR) -> Spans:
    return ((least, most),)


def points(numbers: Iterable[int]) -> Spans:
    return tuple((number, number) for number in sorted(set(numbers)))


def outside(spans: Spans) -> Spans:
    starts = [-FAR, *(most + 1 for _, most in spans)]
    ends = [*(least - 1 for least, _ in spans), FAR]
    return tuple((start, end) for start, end in zip(starts, ends, strict=True) if start <= end)


def shared(ours: Spans, theirs: Spans) -> Spans:
    found, here, there = [], 0, 0
    while here < len(ours) and there < len(theirs):
        least, most = max(ours[here][0], theirs[there][0]), min(ours[here][1], theirs[there][1])
        if least <= most:
            found.append((least, most))
        if ours[here][1] < theirs[there][1]:
            here += 1
        else:
            there += 1
    return tuple(found)


def joined(*several: Spans) -> Spans:
    left_out = ANY
    for spans in several:
        left_out = shared(left_out, outside(spans))
    return outside(left_out)
