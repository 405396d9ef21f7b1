import numpy as np
import pytest
from scipy import stats

from liars_dice.lab.reports import overall_p, verdict
from liars_dice.lab.statistics import band, chi_square_tail, decorrelation_scale, fit


@pytest.mark.parametrize("degrees", [1, 2, 3, 5, 30, 35])
def test_p_values_agree_with_scipy_far_into_the_tail(degrees):
    for statistic in (0, 1e-6, 0.5, 5.637, 35, 96.8, 1000, 1e6):
        expected = stats.chi2.sf(statistic, degrees)
        assert chi_square_tail(statistic, degrees) == pytest.approx(expected, rel=1e-10, abs=1e-300)


def test_a_fit_agrees_with_scipy():
    chances = stats.binom.pmf(range(6), 5, 1 / 3)
    counts = np.random.default_rng(1).multinomial(5000, chances)
    ours, theirs = fit(counts.tolist(), chances), stats.chisquare(counts, 5000 * chances)
    assert (ours.chi_square, ours.p) == pytest.approx(tuple(theirs))


def test_the_reference_apps_counts_give_its_published_statistic():
    test = fit([332840, 332541, 334284, 333312, 333370, 333653])
    assert (round(test.chi_square, 3), round(test.p, 3)) == (5.637, 0.343)


def test_the_band_holds_95_counts_in_100():
    low, high = band(6000, 1 / 6)
    law = stats.binom(6000, 1 / 6)
    assert law.cdf(high) - law.cdf(low) == pytest.approx(0.95, abs=0.003)


def test_the_scale_is_where_the_curve_crosses_half_of_unrelated():
    nudges = [1e-3, 1e-2, 1e-1]
    assert decorrelation_scale(nudges, [0, 1 / 12, 9 / 12]) == pytest.approx(10**-1.5)
    assert decorrelation_scale(nudges, [0, 0.1, 0.4]) is None
    assert decorrelation_scale(nudges, [0.5, 0.8, 0.8]) is None


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ([9, 0, 0, 0, 0, 0], "too few"),
        ([105, 95, 110, 90, 100, 100], "no sign of bias: luck alone strays this far about 78 "),
        ([125, 75, 100, 100, 100, 100], "unusual: luck strays this far about 1 time in 35,"),
        ([150, 50, 100, 100, 100, 100], "clear bias"),
    ],
)
def test_the_verdict_follows_the_evidence(counts, words):
    assert words in str(verdict(overall_p([fit(counts)])))


def test_the_worst_of_several_tests_is_allowed_for():
    odd, plain = fit([125, 75, 100, 100, 100, 100]), fit([100] * 6)
    assert "no sign of bias" in str(verdict(overall_p([odd, plain, plain])))
