suite: asyncio futures and tasks
reference: https://docs.python.org/3.12/library/asyncio-task.html
requires: [asyncio, contextvars]
python: ">=3.8"
cases:
  - name: a tuple or an exception as a result arrives whole
    code: |
      import asyncio
      async def through_future(result):
          future = asyncio.get_running_loop().create_future()
          future.get_loop().call_soon(future.set_result, result)
          return await future
      [asyncio.run(through_future(result)) for result in [(1, 2), (), KeyError(3), None]]
    value: "[(1, 2), (), KeyError(3), None]"
  - name: callbacks run later, in order, without those removed
    code: |
      import asyncio
      async def main():
          seen = []
          first, second, third = [lambda _, n=n: seen.append(n) for n in (1, 2, 3)]
          future = asyncio.Future()
          for callback in (second, first, second, third):
              future.add_done_callback(callback)
          removed = future.remove_done_callback(second)
          future.set_result(None)
          seen.append("set")
          await asyncio.sleep(0)
          return removed, seen
      asyncio.run(main())
    value: "(2, ['set', 1, 3])"
  - name: a callback runs in the context that added it
    code: |
      import asyncio, contextvars
      variable = contextvars.ContextVar("variable")
      async def main():
          seen, future = [], asyncio.Future()
          variable.set("adding")
          future.add_done_callback(lambda _: seen.append(variable.get()))
          variable.set("setting")
          future.set_result(None)
          await asyncio.sleep(0)
          return seen
      asyncio.run(main())
    value: "['adding']"
  - name: a task that cancels itself and returns is cancelled
    level: cpython
    code: |
      import asyncio
      async def resign():
          asyncio.current_task().cancel()
          return 1
      async def main():
          task = asyncio.create_task(resign())
          await asyncio.wait([task])
          return task.cancelled()
      asyncio.run(main())
    value: "True"
  - name: an early cancellation passes to the next future awaited
    code: |
      import asyncio
      async def main():
          future = asyncio.Future()
          asyncio.current_task().cancel()
          try:
              await future
          except asyncio.CancelledError:
              return future.cancelled()
      asyncio.run(main())
    value: "True"
  - name: a task calls the overrides of the future it awaits
    level: cpython
    code: |
      import asyncio
      calls = []
      class Watched(asyncio.Future):
          def add_done_callback(self, callback, *, context=None):
              calls.append("add_done_callback")
              super().add_done_callback(callback, context=context)
          def cancel(self, *arguments, **keywords):
              calls.append("cancel")
              return super().cancel(*arguments, **keywords)
      async def wait():
          await Watched()
      async def main():
          task = asyncio.create_task(wait())
          await asyncio.sleep(0)
          task.cancel()
          await asyncio.wait([task])
      asyncio.run(main())
      calls
    value: "['add_done_callback', 'cancel']"
  - name: a bad yield is raised inside the coroutine
    level: cpython
    code: |
      import asyncio
      class Bad:
          def __await__(self):
              yield "{0}"
      async def main():
          try:
              await Bad()
          except RuntimeError as error:
              return str(error)
      asyncio.run(main())
    value: "\"Task got bad yield: '{0}'\""
  - name: an abandoned task is reported and no longer listed
    level: cpython
    requires: [refcounts, gc]
    code: |
      import asyncio, gc
      async def wait():
          await asyncio.Future()
      async def main():
          seen = []
          asyncio.get_running_loop().set_exception_handler(
              lambda _, details: seen.append(details["message"]))
          asyncio.create_task(wait())
          await asyncio.sleep(0)
          gc.collect()
          return seen, len(asyncio.all_tasks())
      asyncio.run(main())
    value: "(['Task was destroyed but it is pending!'], 1)"
  - name: cancellations are counted
    python: ">=3.11"
    code: |
      import asyncio
      async def main():
          task = asyncio.create_task(asyncio.sleep(60))
          await asyncio.sleep(0)
          task.cancel("first")
          task.cancel("second")
          await asyncio.wait([task])
          return task.cancelling(), task.uncancel(), task.uncancel(), task.uncancel()
      asyncio.run(main())
    value: "(2, 1, 0, 0)"
  - name: an eager task runs at once, as the current task, in its own context
    python: ">=3.12"
    code: |
      import asyncio, contextvars
      variable = contextvars.ContextVar("variable", default="outer")
      async def inner():
          variable.set("inner")
          return asyncio.current_task().get_name(), len(asyncio.all_tasks())
      async def main():
          outer = asyncio.current_task()
          task = asyncio.Task(inner(), loop=outer.get_loop(), name="eager", eager_start=True)
          return task.result(), task.get_coro(), variable.get(), asyncio.current_task() is outer
      asyncio.run(main())
    value: "(('eager', 2), None, 'outer', True)"
