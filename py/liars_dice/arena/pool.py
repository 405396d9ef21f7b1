"""Work spread over the machine's cores. The page has no processes, and never imports this."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _serve_the_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def follow() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def spread(
    work: Callable[[Job], Result], jobs: Sequence[Job], processes: int | None = None
) -> Iterator[Result]:
    """Each job's result, in the order of the jobs. `work` must be picklable."""
    # Windows allows no more than 61 workers in a pool.
    processes = min(processes or cores(), len(jobs), 61)
    if processes <= 1:
        yield from map(work, jobs)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(processes, initializer=_serve_the_parent)
    try:
        # Futures that are cancelled while the pool breaks make Python 3.11 print a traceback.
        for future in [pool.submit(work, job) for job in jobs]:
            yield future.result()
    except BrokenProcessPool:
        raise OSError("A worker process ended before its work was done.") from None
    except BaseException:
        # Shutting down waits for the jobs under way, and one of those may never end.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown()
