"""Big integers: digits of e by a spigot, and sums of fractions."""

from fractions import Fraction


def digits_of_e(count):
    a, b, c, n = 1, 1, 1, 1
    while count:
        digit = (a + b) // c
        if digit == (2 * a + b) // c:
            yield digit
            a, b = 10 * a, 10 * (b - digit * c)
            count -= 1
        else:
            n += 1
            b, c = (a + b) * n, c * n


print(sum(digits_of_e(14000)), sum(Fraction(1, n) for n in range(1, 9000)).denominator.bit_length())
