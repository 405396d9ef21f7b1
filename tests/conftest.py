import gc

import pytest
from hypothesis import HealthCheck, settings

import sitting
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


class _Module(pytest.Module):
    """A test file that imports PyTorch is skipped where that is not installed."""

    def collect(self):
        try:
            return super().collect()
        except self.CollectError as error:
            if getattr(error.__cause__, "name", None) == "torch":
                pytest.skip(f"{self.nodeid} needs PyTorch: python build.py test --training")
            raise


def pytest_pycollect_makemodule(module_path, parent):
    return _Module.from_parent(parent, path=module_path)


def pytest_collection_finish():
    """The garbage collector would otherwise go through every test and module, again and again."""
    gc.freeze()
    # It also looks for new garbage far more often than these tests need.
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _back_to_english():
    """A page has one language, so the language in use belongs to the process."""
    yield
    locales.use(locales.ENGLISH)


@pytest.fixture(autouse=True)
def _same_deals_in_any_order():
    sitting.rewind()
