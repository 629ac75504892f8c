"""An exchange's order book, with heaps of objects and callbacks."""

import heapq


class Order:
    def __init__(self, number, side, price, quantity):
        self.number = number
        self.side = side
        self.price = price
        self.quantity = quantity

    def __lt__(self, other):
        if self.price == other.price:
            return self.number < other.number
        return self.price > other.price if self.side == "buy" else self.price < other.price

    def crosses(self, other):
        return self.price >= other.price if self.side == "buy" else self.price <= other.price


class Book:
    def __init__(self):
        self.sides = {"buy": [], "sell": []}
        self.listeners = []

    def submit(self, order):
        opposite = self.sides["sell" if order.side == "buy" else "buy"]
        while order.quantity and opposite and order.crosses(opposite[0]):
            resting = opposite[0]
            traded = min(order.quantity, resting.quantity)
            order.quantity -= traded
            resting.quantity -= traded
            for listener in self.listeners:
                listener(price=resting.price, quantity=traded)
            if not resting.quantity:
                heapq.heappop(opposite)
        if order.quantity:
            heapq.heappush(self.sides[order.side], order)


class Ticker:
    def __init__(self):
        self.volume = self.turnover = 0

    def on_trade(self, price, quantity):
        self.volume += quantity
        self.turnover += price * quantity


def main():
    book, ticker = Book(), Ticker()
    book.listeners.append(ticker.on_trade)
    for number in range(90000):
        side = "buy" if number * number % 7 < 2 else "sell"
        book.submit(Order(number, side, 1000 + number * 7919 % 41, number % 9 + 1))
    print(ticker.volume, ticker.turnover)


main()
