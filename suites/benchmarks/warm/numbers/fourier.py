"""A low-pass filter by fast Fourier transforms, in place on arrays of doubles."""

import math
from array import array

SIZE = 1024
SIGNALS = 15


def reorder(values):
    n = len(values)
    j = 0
    for i in range(1, n):
        bit = n >> 1
        while j & bit:
            j ^= bit
            bit >>= 1
        j |= bit
        if i < j:
            values[i], values[j] = values[j], values[i]


def transform(real, imag, sign):
    reorder(real)
    reorder(imag)
    n = len(real)
    half = 1
    while half < n:
        for k in range(half):
            angle = sign * math.pi * k / half
            c, s = math.cos(angle), math.sin(angle)
            for low in range(k, n, 2 * half):
                high = low + half
                x = real[high] * c - imag[high] * s
                y = real[high] * s + imag[high] * c
                real[high] = real[low] - x
                imag[high] = imag[low] - y
                real[low] += x
                imag[low] += y
        half *= 2


def run():
    power = 0.0
    for signal in range(SIGNALS):
        real = array("d", [i * (signal + 3) % 97 / 97.0 for i in range(SIZE)])
        imag = array("d", [0.0]) * SIZE
        transform(real, imag, -1)
        for i in range(SIZE):
            gain = 1.0 / (1.0 + (min(i, SIZE - i) / 40.0) ** 2) / SIZE
            real[i] *= gain
            imag[i] *= gain
        transform(real, imag, 1)
        for x in real:
            power += x * x
    return round(power, 5)


if __name__ == "__main__":
    print(run())
