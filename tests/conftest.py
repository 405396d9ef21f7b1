import pytest
from hypothesis import HealthCheck, settings

from liars_dice.app import locales

# The same examples on every run, and no verdict that depends on the clock.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _back_to_english():
    """A page has one language, so the language in use belongs to the process."""
    yield
    locales.use(locales.ENGLISH)
