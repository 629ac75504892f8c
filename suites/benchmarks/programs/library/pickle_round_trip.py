"""Saving and restoring a graph of objects with pickle."""

import io
import pickle
from datetime import date, timedelta


class Customer:
    def __init__(self, number):
        self.name = f"customer {number}"
        self.address = {"street": f"{number} Rue de l'Église", "zip": 10000 + number}
        self.orders = []


class Order:
    def __init__(self, number, customer):
        self.customer = customer
        self.placed = date(2024, 1, 1) + timedelta(number % 366)
        self.lines = [(f"part {number * i % 97}", i, number / 8) for i in range(1, 2 + number % 4)]
        self.flags = {"paid"} if number % 3 else set()


customers = [Customer(number) for number in range(100)]
for number in range(500):
    customer = customers[number * 7 % 100]
    customer.orders.append(Order(number, customer))

total = 0
for _ in range(70):
    customers = pickle.loads(pickle.dumps(customers, 5))
    journal = io.BytesIO()
    for customer in customers[:20]:
        pickle.dump(customer, journal, 5)
    journal.seek(0)
    total += sum(len(order.lines) for _ in range(20) for order in pickle.load(journal).orders)
print(total, customers[7].orders[-1].placed, customers[7].orders[0].customer is customers[7])
