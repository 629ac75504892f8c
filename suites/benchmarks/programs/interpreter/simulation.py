"""A discrete-event simulation: generator processes, decorators, exceptions and a heap."""

from heapq import heappop, heappush


class Closed(Exception):
    pass


def counted(function):
    def wrapper(*args, **kwargs):
        wrapper.calls += 1
        return function(*args, **kwargs)

    wrapper.calls = 0
    return wrapper


class Shop:
    def __init__(self):
        self.stock = 0

    @counted
    def sell(self, amount=1):
        if self.stock < amount:
            raise Closed(amount)
        self.stock -= amount


def supplier(shop):
    while True:
        shop.stock += 40
        yield 7


def customer(shop, number, log):
    while True:
        try:
            shop.sell(amount=1 + number % 3)
        except Closed:
            log[number] = log.get(number, 0) + 1
            yield 11
        else:
            yield 3 + number % 5


def main():
    shop, log = Shop(), {}
    processes = [supplier(shop), *(customer(shop, n, log) for n in range(25))]
    queue = [(0, i, process) for i, process in enumerate(processes)]
    while queue[0][0] < 70000:
        now, i, process = heappop(queue)
        heappush(queue, (now + next(process), i, process))
    print(Shop.sell.calls, sum(log.values()))


main()
