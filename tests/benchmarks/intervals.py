"""The 95% intervals that the benchmarks print."""

from scipy import stats

Z = stats.norm.ppf(0.975)


def margin(values):
    """Half the width of the interval of their mean."""
    low, high = stats.ttest_1samp(values, 0).confidence_interval()
    return (high - low) / 2


def median_interval(values):
    return stats.quantile_test(values).confidence_interval()
