"""A crawler of a simulated site with asyncio: workers, a queue, pooled connections and retries."""

import asyncio
import contextvars
import zlib
from collections import Counter
from contextlib import asynccontextmanager

PAGE_COUNT = 3400
WORKER_COUNT = 24
current_page = contextvars.ContextVar("current_page")


class Site:
    """Answers after some turns of the loop rather than some time, so that every run is alike."""

    def __init__(self, connection_count):
        self.connections = asyncio.Semaphore(connection_count)
        self.requests = Counter()

    @asynccontextmanager
    async def connect(self):
        async with self.connections:
            self.requests[current_page.get()] += 1
            yield

    async def fetch(self, path):
        digest = zlib.crc32(path.encode())
        async with self.connect():
            for _ in range(digest % 3):
                await asyncio.sleep(0)
            if digest % 11 == 0 and self.requests[current_page.get()] == 1:
                raise ConnectionResetError(path)
            reply = asyncio.get_running_loop().create_future()
            reply.get_loop().call_soon(reply.set_result, digest)
            return await reply


async def fetch_with_retry(site, path):
    try:
        async with asyncio.timeout(600):
            return await site.fetch(path)
    except ConnectionResetError:
        return await site.fetch(path)


async def work(site, frontier, seen, sizes):
    while True:
        page = await frontier.get()
        current_page.set(page)
        digest = await fetch_with_retry(site, f"/page/{page}")
        images = [site.fetch(f"/page/{page}/image/{n}") for n in range(digest % 4)]
        sizes[page] = sum(image % 5000 for image in await asyncio.gather(*images))
        for link in ((page + 1) % PAGE_COUNT, digest % PAGE_COUNT, digest // 7 % PAGE_COUNT):
            if link not in seen:
                seen.add(link)
                frontier.put_nowait(link)
        frontier.task_done()


async def crawl():
    site, frontier, seen, sizes = Site(8), asyncio.Queue(), {0}, {}
    frontier.put_nowait(0)
    async with asyncio.TaskGroup() as group:
        workers = [
            group.create_task(work(site, frontier, seen, sizes)) for _ in range(WORKER_COUNT)
        ]
        await frontier.join()
        for worker in workers:
            worker.cancel()
    return len(sizes), sum(sizes.values()), site.requests.total()


print(*asyncio.run(crawl()))
