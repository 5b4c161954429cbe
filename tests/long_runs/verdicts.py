"""What the loaders make of some texts. It runs under any release, so it imports nothing else."""

import handfoot as hf


def verdict(kind, text):
    """The sort of outcome, where the fault is, and the message or the value written again."""
    try:
        value = hf.from_json(getattr(hf, kind), text)
    except hf.HandFootError as error:
        return type(error).__name__, getattr(error, "path", ""), str(error)
    return "loaded", "", hf.to_json(value)


def verdicts(inputs):
    return [verdict(*given) for given in inputs]
