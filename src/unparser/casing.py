"""Giving a lower-case form its capitals."""


def cased_like(lemma: str, form: str) -> str:
    """`form`, with the lemma's capitals as far as the two start alike (DVD, dvds: DVDs)."""
    if lemma.lower() == form:
        return lemma
    shared = 0
    while shared < min(len(lemma), len(form)) and lemma[shared].lower() == form[shared]:
        shared += 1
    return lemma[:shared] + form[shared:]


def capitalized(form: str) -> str:
    """`form` with a capital first letter and the rest as it is."""
    return form[:1].title() + form[1:]
