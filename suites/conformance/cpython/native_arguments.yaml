suite: errors in calls of built-in functions
reference: https://docs.python.org/3.12/c-api/arg.html
level: cpython
python: "==3.12"
cases:
  - name: a module's function is named with its module
    requires: [math]
    code: |
      import math
      math.sqrt()
    raises: "TypeError: math.sqrt() takes exactly one argument (0 given)"
  - name: a function of builtins is not
    code: len()
    raises: "TypeError: len() takes exactly one argument (0 given)"
  - name: find has too many arguments
    code: '"a".find("a", 0, 1, 2)'
    raises: "TypeError: find() takes at most 3 arguments (4 given)"
  - name: startswith has too few
    code: b"a".startswith()
    raises: "TypeError: startswith() takes at least 1 argument (0 given)"
  - name: union takes no keywords
    code: set().union(other=1)
    raises: "TypeError: set.union() takes no keyword arguments"
  - name: a missing argument is reported before an unknown keyword
    code: round(digits=1)
    raises: "TypeError: round() missing required argument 'number' (pos 1)"
  - name: translate checks its table first
    code: bytearray(b"abc").translate(b"1", 1)
    raises: "ValueError: translation table must be 256 characters long"
  - name: a separator cannot be resized while it joins
    code: |
      separator = bytearray(b",")
      def parts():
          separator.clear()
          yield b"a"
      separator.join(parts())
    raises: "BufferError: Existing exports of data: object cannot be re-sized"
  - name: extend passes on an error from the length hint
    code: |
      class Sized:
          def __iter__(self):
              return iter([1])
          def __length_hint__(self):
              raise RuntimeError("no hint")
      bytearray().extend(Sized())
    raises: "RuntimeError: no hint"
