"""Running kernels on threads. They release the GIL, so threads use every core and leave no process behind."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol, TypeVar

from hitoribook.generator.validation import check_whole


class Stoppable(Protocol):
    def stop(self) -> None: ...


Tool = TypeVar("Tool", bound=Stoppable)
Task = TypeVar("Task")
Result = TypeVar("Result")


def thread_count(jobs: int | None) -> int:
    """All the cores that this process may use, or fewer if `jobs` says so."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if jobs is None:
        return cores
    check_whole("jobs", jobs, 1)
    return min(jobs, cores)


def in_order(
    work: Callable[[Tool, Task], Result], tasks: Iterable[Task], new_tool: Callable[[], Tool], threads: int
) -> Generator[Result, None, None]:
    """The result of each task, with only a few held at a time. Each thread has a tool of its own.

    Even one job runs on a thread: the main one only waits, so it can answer Ctrl-C and stop the tools.
    """
    tools = [new_tool() for _ in range(threads)]
    unclaimed = list(tools)
    mine = threading.local()

    def run(task: Task) -> Result:
        if not hasattr(mine, "tool"):
            mine.tool = unclaimed.pop()
        return work(mine.tool, task)

    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(run, task))
            if len(pending) > 3 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for tool in tools:
            tool.stop()
        pool.shutdown(wait=False, cancel_futures=True)
