"""English verbs: from the form that follows 'she' to the one that follows 'you' or 'they'."""

import re

_IRREGULAR = {
    "is": "are", "was": "were", "has": "have", "isn't": "aren't", "wasn't": "weren't",
    "hasn't": "haven't", "doesn't": "don't", "quizzes": "quiz", "whizzes": "whiz",
    "gasses": "gas", "busses": "bus", "focusses": "focus", "biasses": "bias",
    "nonplusses": "nonplus", "taxies": "taxi",
    "smoothes": "smooth", "whizes": "whiz", "midwives": "midwife", "rendezvous": "rendezvous",
}  # fmt: skip
# These look as if they had taken -es or -ies, but the e is their own.
_OWN_E = re.compile(
    r"(?:[dhlptv]|(?:un|re|hog|neck)t|(?:be|under|over|out)l|outv|bird|sort|stym|boog|book|cook)ies"
    r"|(?:belly|head)?aches|(?:re)?caches|(?:ni|dou|avalan|psy|pasti|mou?sta)ches"
    r"|(?:\w*sh|(?:tip)?t|(?:back)?h|can|thr)oes"
    r"|(?:fine|creva|mou|cha)sses"
    r"|(?:pick|pole)?axes"
)
# These end in a single s, where most verbs in -ses end in -se.
_OWN_S = re.compile(
    r"(?:(?:re|de|un)?foc|(?:de|em|mini)?b|chor|bon|cens|cauc|nonpl|hoc|surpl|rendezvo|call|radi)uses"
    r"|(?:(?:de|out|tear)?g|bi|ali|canv)ases|(?:trell|portcull|ir)ises|(?:summon|ye|len|di)ses"
)
# Helping verbs and past tenses are the same for everybody. Slow to compile, and play never asks.
_UNCHANGING = r"""(?x)
    (?:could|dare|did|had|may|might|must|need|ought|should|would)(?:n't)?
    |can|cannot|can't|shall|shan't|will|won't
    |\w*[^\We]ed|(?:agr|disagr|fr|decr|guarant|refer|kn|t|tr|emc)eed
    |(?:a|back|be|counter|for|fore|in|mis|off|out|over|par|pre|re|un|under|up|way|with){0,2}
    (?:ate|bade|beat|began|bent|bet|bid|bit|blew|bore|bought|bound|broke|brought|built|burnt|burst
    |came|cast|caught|chose|clung|cost|crept|cut|dealt|did|dove|drank|dreamt|drew|drove|dug|dwelt
    |fell|felt|flew|flung|fought|found|froze|gave|got|grew|ground|heard|held|hid|hit|hung|hurt
    |kept|knelt|knew|knit|laid|lay|leant|leapt|learnt|left|lent|let|lit|lost|made|meant|met|paid
    |put|quit|ran|rang|read|rid|rode|rose|said|sang|sank|sat|saw|sent|set|shone|shook|shot|shrank
    |shut|slept|slew|slid|slit|slung|slunk|smelt|smote|snuck|sold|sook|sought|spat|spelt|spent
    |spilt|split|spoilt|spoke|sprang|spread|spun|stank|stole|stood|strode|strove|struck|strung
    |stuck|stung|swam|swept|swore|swung|taught|thought|threw|thrust|told|took|tore|trod|went|wept
    |wet|woke|won|wore|wound|wove|wrote|wrought|wrung)
    """
# Words whose last s is not the ending that follows 'she'.
_NO_ENDING = r".*(?:ss|(?<![ao])(?<!tab)(?<!snaf)us)|(?:bi|ali|g|canv)as|.*'s"


def plural_verb(verb: str) -> str:
    """'climbs' becomes 'climb', and 'Double-checks' 'Double-check'."""
    head, hyphen, last = verb.rpartition("-")
    plural = _plural(_folded(last))
    if "’" in last:
        plural = plural.replace("'", "’")
    if last.isupper():
        plural = plural.upper()
    elif last[:1].isupper():
        plural = plural.capitalize()
    return head + hyphen + plural


def _folded(verb: str) -> str:
    return verb.lower().replace("’", "'")


def _plural(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if _OWN_E.fullmatch(verb):
        return verb[:-1]
    if verb.endswith("ies"):
        return verb[:-3] + "y"
    if verb.endswith(("sses", "shes", "ches", "xes", "zzes", "tzes", "oes")):
        return verb[:-2]
    return verb[:-2] if _OWN_S.fullmatch(verb) else verb.removesuffix("s")


def has_known_plural(verb: str) -> bool:
    """False for 'climb', 'focus' and 'are', which cannot follow 'she', and for 'läuft'."""
    last = _folded(verb.rpartition("-")[2])
    if last.endswith("s"):
        return len(last) > 1 and not re.fullmatch(_NO_ENDING, last)
    return last in _IRREGULAR or bool(re.fullmatch(_UNCHANGING, last))
