"""Invoices with discounts, tax, instalments and a printed ledger, in decimal arithmetic."""

import zlib
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal

CENT = Decimal("0.01")
TAX_RATES = {"standard": Decimal("0.20"), "reduced": Decimal("0.055"), "exempt": Decimal(0)}
DISCOUNTS = [(Decimal(2000), Decimal("7.5")), (Decimal(500), Decimal("2.5"))]
EXCHANGE_RATES = [Decimal("1"), Decimal("1.0842"), Decimal("0.85731"), Decimal("161.27")]
YEARLY_INTEREST = Decimal("0.069")


def make_orders(count):
    """Each order is a list of rows of text, as a file of orders would give them."""
    seed, bands = 2024, list(TAX_RATES)
    for _ in range(count):
        rows = []
        for _ in range(6):
            seed = (seed * 1103515245 + 12345) % 2**31
            price = f"{seed % 300}.{seed // 300 % 100:02}"
            rows.append((price, seed // 30000 % 9 + 1, bands[seed // 7 % 3]))
        yield rows


def discount_for(amount):
    for threshold, percent in DISCOUNTS:
        if amount >= threshold:
            return (amount * percent / 100).quantize(CENT, rounding=ROUND_DOWN)
    return Decimal("0.00")


def invoice_total(rows, tax_by_band):
    total = Decimal(0)
    for price, quantity, band in rows:
        gross = Decimal(price) * quantity
        net = gross - discount_for(gross)
        tax = (net * TAX_RATES[band]).quantize(CENT, ROUND_HALF_UP)
        tax_by_band[band] += tax
        total += net + tax
    return total


def instalments(principal, months):
    """Equal payments on a loan; the last one absorbs what rounding has left."""
    rate = YEARLY_INTEREST / 12
    payment = round(principal * rate / (1 - (1 + rate) ** -months), 2)
    payments = []
    for _ in range(months - 1):
        principal += round(principal * rate, 2) - payment
        payments.append(payment)
    payments.append(principal + round(principal * rate, 2))
    return payments


def work():
    tax_by_band = dict.fromkeys(TAX_RATES, Decimal(0))
    totals, ledger = [], []
    for number, rows in enumerate(make_orders(12000)):
        total = invoice_total(rows, tax_by_band)
        foreign = (total / EXCHANGE_RATES[number % 4]).quantize(CENT)
        interest = sum(instalments(total, 3 + number % 10)) - total
        totals.append(total)
        ledger.append(f"{number:6} {total:>12,.2f} {foreign} {interest / total:.2%}")
    totals.sort()
    print(sum(totals), totals[len(totals) // 2], *tax_by_band.values())
    print(zlib.crc32("\n".join(ledger).encode()))


work()
