"""A check that every test of a faulty file makes of its error."""

import pickle
import re

import handfoot as hf

_ENGLISH = re.compile(
    r"\b(?:the|is|are|not|must|be|of|has|line|round|write|or|with|cannot)\b", re.I
)


def assert_translated(error):
    """It has no English left in Portuguese, apart from quotations, even after a pickling."""
    assert hf.explain(error) == str(error)
    portuguese = hf.explain(pickle.loads(pickle.dumps(error)), "pt")
    assert not _ENGLISH.search(re.sub(r"'.*?'|\".*?\"", "", portuguese)), portuguese
