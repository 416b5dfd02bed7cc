"""English plurals, for every sentence that holds a count."""


def inflect_noun(count: int, singular: str, plural: str = "") -> str:
    """The form that follows `count`. `plural` is needed only where the rule gives a wrong one."""
    if count == 1:
        return singular
    is_consonant_y = singular.endswith("y") and singular[-2] not in "aeiou"
    return plural or (f"{singular[:-1]}ies" if is_consonant_y else f"{singular}s")


def format_count(count: int, singular: str, plural: str = "", *, zero: str = "0") -> str:
    """`1 piece` or `2 pieces`. `zero` replaces a count of 0, as in `no pieces`."""
    return f"{count or zero} {inflect_noun(count, singular, plural)}"
