suite: pickle
reference: https://docs.python.org/3.12/library/pickle.html
requires: [pickle]
python: ">=3.8"
cases:
  - name: an object with one owner is still shared with a state that names it later
    code: |
      import pickle
      class Alias:
          def __getstate__(self):
              return {"seen": rows[0]}
      rows = [[1], Alias()]
      first, alias = pickle.loads(pickle.dumps(rows))
      alias.seen is first
    value: "True"
  - name: a tuple that contains itself
    code: |
      import pickle
      for protocol in range(6):
          for padding in (), (1, 2, 3):
              loop = ([],) + padding
              loop[0].append(loop)
              copy = pickle.loads(pickle.dumps(loop, protocol))
              print(int(copy[0][0] is copy and copy[1:] == padding), end="")
    stdout: "111111111111"
  - name: a pickler remembers objects from one pickle to the next
    requires: [io]
    code: |
      import io, pickle
      class Box:
          pass
      boxes = [Box(), Box()]
      boxes[0].item = boxes[1].item = [1]
      file = io.BytesIO()
      pickler = pickle.Pickler(file, 4)
      pickler.dump(boxes)
      pickler.dump(boxes[1])
      file.seek(0)
      unpickler = pickle.Unpickler(file)
      copies = unpickler.load()
      unpickler.load() is copies[1], copies[0].item is copies[1].item
    value: "(True, True)"
  - name: a buffered file is left just after the pickle
    requires: [io]
    code: |
      import io, pickle
      for protocol in 0, 2, 4:
          data = pickle.dumps(["x" * 70000, list(range(5000))], protocol)
          file = io.BufferedReader(io.BytesIO(data + b"rest"))
          print(len(pickle.load(file)[1]), file.read())
    stdout: |
      5000 b'rest'
      5000 b'rest'
      5000 b'rest'
  - name: an instance can have its own __reduce_ex__
    code: |
      import pickle
      class Box:
          pass
      plain, special = Box(), Box()
      special.__reduce_ex__ = lambda protocol: (int, ("7",))
      [type(each).__name__ for each in pickle.loads(pickle.dumps([plain, plain, special]))]
    value: "['Box', 'Box', 'int']"
  - name: state bypasses __setattr__ and may have any keys
    code: |
      import pickle
      class Frozen:
          def __setattr__(self, name, value):
              raise AttributeError(name)
      first, second = Frozen(), Frozen()
      vars(first).update(a=1, b=2)
      vars(second).update({"b": 3, "a": 4, 5: 6})
      copies = pickle.loads(pickle.dumps([first, second]))
      [vars(each) for each in copies] == [vars(first), vars(second)]
    value: "True"
  - name: an int takes the fewest bytes that hold its sign
    code: |
      import pickle
      [pickle.dumps(n, 2)[3] for n in (2**39 - 1, 2**39, -(2**39), -(2**71), -(2**71) - 1)]
    value: "[5, 6, 5, 9, 10]"
  - name: a very short pickle has no frame
    code: |
      import pickle
      pickle.dumps(255, 4), pickle.dumps(256, 4)[2:4]
    value: "(b'\\x80\\x04K\\xff.', b'\\x95\\x04')"
  - name: memo numbers may be far apart
    code: |
      import pickle
      pickle.loads(b"(K\x01p100000\nK\x02p0\ng100000\ng0\nt.")
    value: "(1, 2, 1, 2)"
  - name: every prefix of a pickle is refused
    code: |
      import pickle
      accepted = []
      for protocol in range(6):
          data = pickle.dumps([1, 2.5, "text", {3: (None, 2**70)}], protocol)
          for size in range(len(data)):
              try:
                  accepted.append(pickle.loads(data[:size]))
              except Exception:
                  pass
      accepted
    value: "[]"
  - name: a native class that has not been imported is either unlisted or usable
    code: |
      for found in object.__subclasses__():
          if found.__name__ in ("Pickler", "Unpickler", "Context", "Decimal"):
              for name in ("dump", "load", "copy", "sqrt"):
                  try:
                      getattr(found.__new__(found), name)()
                  except Exception:
                      pass
      "survived"
    value: "'survived'"
