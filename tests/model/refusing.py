import pytest

import handfoot as hf


def refusal(**options):
    with pytest.raises(hf.InvalidRulesError) as caught:
        hf.Rules(**options)
    return caught.value
