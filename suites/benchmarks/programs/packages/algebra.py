"""SymPy, expanding, differentiating and integrating."""

from sympy import cos, diff, expand, integrate, sin, symbols

x, y, z = symbols("x y z")
print(len(expand((1 + x + y + z) ** 11).args), len(str(diff(sin(x) ** 3 * cos(x * y), x, 6))))
print(len(str(integrate(x**3 * sin(x) * cos(2 * x), x))))
