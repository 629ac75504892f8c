suite: random
reference: https://docs.python.org/3.12/library/random.html
requires: [_random]
cases:
  - name: a seed fixes the stream
    python: ">=3.10"
    code: |
      from _random import Random
      Random(42).random(), Random(0).getrandbits(32)
    value: "(0.6394267984578837, 3626764237)"
  - name: a seed of several words
    python: ">=3.10"
    code: |
      from _random import Random
      Random(2**100 + 7).getrandbits(100)
    value: 659714289339529211156401075212
  - name: the sign of a seed is ignored
    python: ">=3.10"
    code: |
      from _random import Random
      Random(-5).random() == Random(5).random()
    value: True
  - name: the stream goes on past one state
    python: ">=3.10"
    code: |
      from _random import Random
      r = Random(1)
      [r.getrandbits(32) for _ in range(2000)][-1]
    value: 1058062369
  - name: a state can be restored
    code: |
      from _random import Random
      r = Random(1)
      s = r.getstate()
      x = r.random()
      r.setstate(s)
      r.random() == x
    value: True
