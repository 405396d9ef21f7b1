"""Devices with a past, and the files that hold one."""

import json
from datetime import date, timedelta
from pathlib import Path

from sitting import TODAY, Device

FIXTURES = Path(__file__).parents[1] / "fixtures"


def later(days, day=TODAY):
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def old_profile(**sections):
    return json.dumps({"version": 1, "sections": sections})


def old_device(**sections):
    """With a profile of version 1."""
    return Device(profile=old_profile(**sections))


def export_of(profile):
    return f'{{"kind": "liars-dice history", "version": 1, "games": [], "profile": {profile}}}'
