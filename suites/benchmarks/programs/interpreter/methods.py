"""Method calls and attribute updates on one class."""


class Account:
    def __init__(self, balance):
        self.balance = balance
        self.entries = 0

    def deposit(self, amount):
        self.balance += amount
        self.entries += 1

    def can_pay(self, amount):
        return self.balance >= amount

    def pay(self, other, amount):
        if self.can_pay(amount):
            self.deposit(-amount)
            other.deposit(amount)


def main():
    accounts = [Account(100 * i) for i in range(50)]
    for day in range(1100000):
        accounts[day % 50].pay(accounts[day * 7 % 47], day & 63)
    print(max(a.balance for a in accounts), sum(a.entries for a in accounts))


main()
