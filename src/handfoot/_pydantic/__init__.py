"""What `handfoot.pydantic` is made of."""

try:
    import pydantic  # noqa: F401
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        "handfoot.pydantic needs Pydantic: pip install pydantic", name=missing.name
    ) from missing
