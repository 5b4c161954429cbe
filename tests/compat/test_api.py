from tests.compat.snapshot import SNAPSHOT, current_api


def test_the_public_api_is_the_one_promised():
    advice = "if this is an addition, run python -m tests.regenerate"
    assert current_api() == SNAPSHOT.read_text(encoding="utf-8"), advice
