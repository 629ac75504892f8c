# Where CPython 3.7.16 differs from the bundled suites.
implementation: cpython
python: "==3.7"
expectations:
  - suite: math
    name: choices among a huge number
    reason: "raises AttributeError: module 'math' has no attribute 'comb'"
  - suite: math
    name: gcd and lcm of any number of ints
    reason: "raises TypeError: gcd expected 2 arguments, got 0"
  - suite: math
    name: infinity beats NaN in a distance
    reason: "raises AttributeError: module 'math' has no attribute 'dist'"
  - suite: math
    name: isqrt just below a square
    reason: "raises AttributeError: module 'math' has no attribute 'isqrt'"
  - suite: math
    name: nextafter steps across zero
    reason: "raises AttributeError: module 'math' has no attribute 'nextafter'"
  - suite: math
    name: sumprod keeps extra precision
    reason: "raises AttributeError: module 'math' has no attribute 'sumprod'"
  - suite: math
    name: sumprod needs equal lengths
    reason: "raises AttributeError: module 'math' has no attribute 'sumprod'"
  - suite: the if and while statements
    name: break cannot cross a function
    reason: "3.7 drops the body of a constant false loop without checking it"
  - suite: the if and while statements
    name: continue cannot cross a class
    reason: "3.7 drops the body of a constant false loop without checking it"
