suite: displays and calls that are suspended
reference: https://docs.python.org/3.12/reference/expressions.html#evaluation-order
level: cpython
cases:
  - name: a mapping is unpacked before a later operand suspends
    features: [unpacking]
    python: ">=3.9"
    code: |
      def steps(d):
          yield {**d, "z": (yield)}
          yield dict(**d, z=(yield))
      d = {"a": 1}
      it = steps(d)
      for _ in range(2):
          next(it)
          d["a"] += 1
          print(it.send(0))
    stdout: |
      {'a': 1, 'z': 0}
      {'a': 2, 'z': 0}
  - name: a lone starred argument is unpacked after the keywords
    python: ">=3.9"
    code: |
      def show(*args, **keywords):
          print(args, keywords)
      def steps(items):
          show(*items, z=(yield))
          show(0, *items, z=(yield))
          show(*items, (yield))
      items = []
      for _ in steps(items):
          items.append(len(items))
    stdout: |
      (0,) {'z': None}
      (0, 0) {'z': None}
      (0, 1, None) {}
  - name: await sees the same order
    features: [async, unpacking]
    python: ">=3.9"
    code: |
      class Pause:
          def __await__(self):
              yield
              return 0
      async def main(d, items):
          print({**d, "z": await Pause()})
          print((lambda *a, **k: (a, k))(*items, **d, z=await Pause()))
      d, items = {"a": 0}, []
      for _ in main(d, items).__await__():
          d["a"] += 1
          items.append(1)
    stdout: |
      {'a': 0, 'z': 0}
      ((1, 1), {'a': 1, 'z': 0})
  - name: items before a star are hashed before it suspends
    features: [unpacking]
    python: ">=3.9"
    code: |
      class Key:
          def __hash__(self):
              print("hash")
              return 1
      def steps():
          {Key(), *(yield)}
          {*[Key()], (yield)}
          {Key(): 1, **dict((yield))}
          {Key(), (yield)}
          yield
      it = steps()
      next(it)
      for _ in range(4):
          print("resume")
          it.send(())
    stdout: |
      hash
      resume
      hash
      resume
      hash
      resume
      resume
      hash
  - name: a repeated keyword fails before a later operand suspends
    python: ">=3.9"
    code: |
      def steps():
          dict(a=1, **{"a": 2}, z=(yield))
      try:
          next(steps())
      except TypeError:
          print("TypeError")
    stdout: |
      TypeError
  - name: the keywords of a class are unpacked before a later one suspends
    features: [metaclass]
    python: ">=3.9"
    code: |
      def steps(d):
          class Made(**d, z=(yield), metaclass=lambda *args, **keywords: keywords):
              pass
          print(Made)
      d = {"a": 1}
      for _ in steps(d):
          d["a"] = 2
    stdout: |
      {'a': 1, 'z': None}
