"""Coroutines that await each other under a small round-robin scheduler."""


class Pause:
    def __await__(self):
        yield


async def partitions(total, largest):
    if total == 0:
        await Pause()
        return 1
    count = 0
    for part in range(min(total, largest), 0, -1):
        count += await partitions(total - part, part)
    return count


def run_all(tasks):
    results = []
    while tasks:
        for task in list(tasks):
            try:
                task.send(None)
            except StopIteration as stop:
                results.append(stop.value)
                tasks.remove(task)
    return results


print(run_all([partitions(n, n) for n in range(30, 38)]))
