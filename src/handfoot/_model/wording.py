"""Lists in English, for errors and comments that only programmers and hosts read."""


def listing(items: list[str], conjunction: str) -> str:
    """Items as in "a, b and c"."""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
