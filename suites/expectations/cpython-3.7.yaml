# Where CPython 3.7.16 differs from the bundled suites.
implementation: cpython
python: "==3.7"
expectations:
  - suite: the if and while statements
    name: break cannot cross a function
    reason: "3.7 drops the body of a constant false loop without checking it"
  - suite: the if and while statements
    name: continue cannot cross a class
    reason: "3.7 drops the body of a constant false loop without checking it"
