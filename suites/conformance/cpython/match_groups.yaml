suite: asking a match for a group that it lacks
reference: https://docs.python.org/3.12/library/re.html#re.Match.group
level: cpython
requires: [re]
cases:
  - name: a huge number is no group, and a key is hashed only if groups have names
    python: ">=3.8"
    code: |
      import re
      for pattern in ("(a)", "(?P<name>a)"):
          for group in (2**100, -2**100, 1.0, []):
              try: re.match(pattern, "a")[group]
              except Exception as error: print(type(error).__name__, end=" ")
          print(pattern)
    stdout: |
      IndexError IndexError IndexError IndexError (a)
      IndexError IndexError IndexError TypeError (?P<name>a)
