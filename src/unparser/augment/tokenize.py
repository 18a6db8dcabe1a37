"""Splitting English text into sentences and tokens as the English Web Treebank does.

A token keeps the space that follows it, so the tokens of a sentence join to its text.
"""

import re
from collections.abc import Iterator

_ABBREVIATIONS = (
    "Mr Mrs Ms Dr Prof Sen Rep Gov Gen Lt Col Sgt Capt Maj Adm Rev St Mt Ft Jr Sr Inc Corp Co Ltd "
    "Bros Jan Feb Aug Sept Oct Nov Dec vs etc approx ca Ave Blvd Dept Ph.D"
)
_PREFIXES = (
    "e a anti co counter de ex inter mid mis multi non over post pre pro re semi sub un vice"
)
_CLITIC = r"(?i:n['’]t|['’](?:s|m|d|re|ve|ll))\b"
_TOKEN = re.compile(
    rf"""(?:
      (?:https?://|www\.)\S*[\w/] | \w[\w.+-]{{0,60}}@\w[\w.-]*\w
    | (?:{"|".join(map(re.escape, _ABBREVIATIONS.split()))})\.
    | No\.(?=\ \d) | (?:[A-Za-z]\.){{2,}} | [A-HJ-Z]\.(?=\ [A-Z])
    | \d+(?:[.,:/]\d+)+
    | {_CLITIC} | (?i:can(?=not\b)|gon(?=na\b)|wan(?=na\b)|got(?=ta\b)|\w+(?=n['’]t\b))
    | (?:(?i:{"|".join(_PREFIXES.split())})-(?=[^\W\d]))?
      \w+ (?:(?!{_CLITIC})['’&]\w+ | \.[a-z]{{2,}})*
    | [.!?]+ | -+ | \S
    )\ ?""",
    re.VERBOSE,
)
_ENDS = frozenset(".!?")
_CLOSERS = frozenset("\"'”’)]")
_OPENERS = frozenset("\"'“‘([")


def tokenize(text: str) -> list[str]:
    """The tokens of `text`."""
    return _TOKEN.findall(" ".join(text.split()))


def sentences(paragraph: str) -> Iterator[list[str]]:
    """The tokenized sentences of a paragraph."""
    tokens = tokenize(paragraph)
    start, ended = 0, False
    for index, token in enumerate(tokens):
        opens = token[0].isupper() or token[0].isdigit() or token[0] in _OPENERS
        if ended and opens and tokens[index - 1].endswith(" "):
            yield [*tokens[start : index - 1], tokens[index - 1].rstrip()]
            start, ended = index, False
        ended = token[0] in _ENDS or (ended and token[0] in _CLOSERS)
    if tokens:
        yield tokens[start:]
