"""The worker's side of a job: it runs them a step at a time, the most urgent first."""

import json
import traceback
from collections.abc import Iterator
from typing import Any, cast

from liars_dice.app.core.messages import Event, Job, UrgentJob, from_data, to_json


def _begin(job: Job) -> Iterator[Event]:
    """Delays the call, so that a bad argument fails in a step like any other error."""
    yield from job.steps()


class Jobs:
    def __init__(self) -> None:
        self._running: dict[str, tuple[int, Job, Iterator[Event]]] = {}

    def take(self, order_json: str) -> None:
        """Start the job that an order holds, or stop one if the order has only its name."""
        order = json.loads(order_json)
        self._running.pop(order["name"], None)
        if "job" in order:
            job = cast(Job, from_data(order["job"]))
            # The newest goes first, since it is the one that the player has just asked for.
            self._running = {order["name"]: (order["number"], job, _begin(job)), **self._running}

    def step(self) -> str | None:
        """One step of a job, as JSON; None when there is nothing to do."""
        if not self._running:
            return None
        name = max(self._running, key=lambda name: isinstance(self._running[name][1], UrgentJob))
        number, _, steps = self._running[name]
        answer: dict[str, Any] = {"name": name, "number": number, "event": None, "error": None}
        try:
            answer["event"] = next(steps, None)
        except (Exception, SystemExit) as trouble:
            traceback.print_exc()
            answer["error"] = str(trouble) or type(trouble).__name__
        if answer["event"] is None:
            del self._running[name]
        return to_json(answer)
