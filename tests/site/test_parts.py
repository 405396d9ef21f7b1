import pytest

from liars_dice.site import parts

FILES = {
    "p/__init__.py": b"",
    "p/main.py": b"""
from p.a import b
if TYPE_CHECKING:
    import p.typed
else:
    import p.untyped
class Page:
    def open(self):
        import p.feature
""",
    "p/a/__init__.py": b"try:\n    import p.tried\nexcept ImportError:\n    pass",
    **dict.fromkeys(("p/a/b.py", "p/a/c.py", "p/a/data.json", "p/feature.py"), b""),
    **dict.fromkeys(("p/typed.py", "p/untyped.py", "p/tried.py"), b""),
}


def test_only_what_importing_runs_comes_first(monkeypatch):
    monkeypatch.setattr(parts, "FIRST_TURN", ("p.main",))
    first, later = parts.divide(FILES)
    assert set(later) == {"p/a/c.py", "p/a/data.json", "p/feature.py", "p/typed.py"}
    assert first | later == FILES and not set(first) & set(later)


def test_a_misspelt_root_is_named(monkeypatch):
    monkeypatch.setattr(parts, "FIRST_TURN", ("p.mian",))
    with pytest.raises(ValueError, match=r"does not ship: p\.mian"):
        parts.divide(FILES)
