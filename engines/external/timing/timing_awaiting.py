"""Runs a statement's coroutines, from its setup to its cleanup, in one task of one event loop."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class EventLoop:
    def __init__(self) -> None:
        asyncio = __import__("asyncio")
        self.loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self.loop)
        self.next_job = self.loop.create_future()
        # One task, so that what the setup puts in context variables lasts.
        self.task = self.loop.create_task(self.work())

    async def work(self) -> None:
        while True:
            job, outcome = await self.next_job
            self.next_job = self.loop.create_future()
            try:
                result = job()
                outcome.set_result((await result if hasattr(result, "__await__") else result, None))
            except BaseException as error:
                outcome.set_result((None, error))

    def call(self, job: "Callable[[], Any]") -> "Any":
        """Calls the job while the loop runs, and awaits what it returns if that can be awaited."""
        outcome = self.loop.create_future()
        self.next_job.set_result((job, outcome))
        result, error = self.loop.run_until_complete(outcome)
        if error is not None:
            raise error
        return result
