"""The intervals, against SciPy's figures and by how often they hold a known truth."""

import random

import pytest

from handfoot.bots._statistics import Ratio, student_t


def gathered(deals):
    ratio = Ratio()
    for amount, count in deals:
        ratio.add(amount, count)
    return ratio


def ends(estimate):
    return pytest.approx((estimate.low, estimate.high), abs=2e-3)


@pytest.mark.parametrize(
    ("freedom", "expected"), [(1, 12.7062), (5, 2.5706), (6, 2.4469), (30, 2.0423), (999, 1.9623)]
)
def test_students_t(freedom, expected):
    assert student_t(freedom) == pytest.approx(expected, abs=2e-3)


def test_a_mean_has_students_interval_over_the_deals():
    assert ends(gathered((2 * x, 2) for x in (1, 2, 4, 9)).mean()) == (-1.6632, 9.6632)


@pytest.mark.parametrize(
    ("wins", "expected"), [(0, (0, 0.0370)), (61, (0.5120, 0.6998)), (100, (0.9630, 1))]
)
def test_a_deal_whose_games_go_the_same_way_is_one_trial_of_wilsons_interval(wins, expected):
    assert ends(gathered((2 * (deal < wins), 2) for deal in range(100)).rate()) == expected


@pytest.mark.parametrize("deals", [5, 40])
@pytest.mark.parametrize(
    "chances", [(0, 0.5, 0.5), (0.5, 0, 0.5), (0.05, 0.85, 0.1), (0, 0.1, 0.9), (0.25, 0.5, 0.25)]
)
def test_the_interval_of_a_win_rate_holds_the_truth_about_19_times_in_20(deals, chances):
    rng, truth = random.Random(1), chances[1] / 2 + chances[2]
    runs = ([(wins, 2) for wins in rng.choices((0, 1, 2), chances, k=deals)] for _ in range(200))
    rates = [gathered(run).rate() for run in runs]
    assert sum(rate.low <= truth <= rate.high for rate in rates) >= 182
    assert deals < 40 or max(rate.high - rate.low for rate in rates) < 0.32
