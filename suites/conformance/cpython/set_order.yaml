suite: the order of sets
reference: https://docs.python.org/3.12/library/stdtypes.html#set-types-set-frozenset
level: cpython
cases:
  - name: small ints come in table order
    code: list(set([3, 1, 2]))
    value: "[1, 2, 3]"
  - name: the first table has eight slots
    code: list(set([7, 8]))
    value: "[8, 7]"
  - name: a collision favours the first arrival
    code: list(set([8, 0])), list(set([0, 8]))
    value: ([8, 0], [0, 8])
  - name: the fifth item grows the table
    code: list(set([1, 2, 3, 8])), list(set([1, 2, 3, 8, 4]))
    value: ([8, 1, 2, 3], [1, 2, 3, 4, 8])
  - name: negative ints come last
    code: list(set([-1, 0, 1]))
    value: "[0, 1, -1]"
  - name: pop starts at the first slot
    code: set([3, 1, 2]).pop()
    value: 1
  - name: the order after growth, removal and reuse of places
    python: ">=3.10"
    code: |
      numbers = set(range(0, 1280, 64))
      numbers -= {64, 512, 704}
      numbers |= {2048, 4096, 7}
      list(numbers), list(numbers ^ {0, 8192}), list(numbers & set(range(0, 5000, 128)))
    value: "([0, 256, 128, 384, 4096, 1024, 1152, 640, 768, 896, 7, 192, 320, 448, 576, 1088, 2048, 832, 960, 1216], [256, 8192, 384, 4096, 128, 1024, 1152, 640, 768, 896, 7, 192, 320, 2048, 448, 1088, 576, 832, 960, 1216], [0, 256, 384, 4096, 128, 1024, 1152, 640, 768, 896, 2048])"
  - name: a display of literals takes its order from a frozenset
    python: "==3.12"
    code: |
      list({100, 8, 16, 3, -5}), [n for n in {100, 8, 16, 3, -5}], list({(1, -2), 64, 0, 8.0})
    value: "([16, 3, 100, 8, -5], [3, 100, 8, 16, -5], [64, 0, (1, -2), 8.0])"
  - name: so does a display of computed constants
    python: "==3.12"
    code: |
      list({10 * 10, 8, 16}), [n for n in {2 ** 3, 0}], list({"ab"[0] == "a", 8, 1 + 15})
    value: ([8, 16, 100], [8, 0], [8, True, 16])
  - name: equal displays in one module share their order
    python: "==3.12"
    code: |
      list({8, 0, 16}), list({16, 0, 8}), list({16.0, 0, 8})
    value: ([8, 0, 16], [8, 0, 16], [16.0, 0, 8])
  - name: a short display evaluates its items before it hashes them
    features: [unpacking]
    python: ">=3.9"
    code: |
      events = []
      class Key:
          def __init__(self): events.append("made")
          def __hash__(self): events.append("hashed"); return 0
      {Key(), Key(), *[], Key()}
      {Key(): 1, Key(): 2}
      {**{}, Key(): 1, Key(): 2}
      "".join(event[0] for event in events)
    value: "'mmhhmhmmhhmmhh'"
