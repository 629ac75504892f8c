suite: the for statement
reference: https://docs.python.org/3.12/reference/compound_stmts.html#the-for-statement
cases:
  - name: the target outlives the loop
    code: |
      for x in 1, 2: pass
      x
    value: 2
  - name: an empty loop binds nothing
    code: |
      for x in (): pass
      x
    raises: NameError
  - name: rebinding the target does not steer the loop
    code: |
      for i in range(2): print(i); i = 9
    stdout: |
      0
      1
  - name: the iterable is evaluated once
    code: |
      x = "ab"
      for c in x: x = ""; print(c)
    stdout: |
      a
      b
  - name: else runs after exhaustion
    code: |
      for x in [1]: continue
      else: print("else")
    stdout: else
  - name: break skips else
    code: |
      for x in [1]: break
      else: x = "else"
      x
    value: 1
  - name: break leaves only the inner loop
    code: |
      for a in "ab":
          for b in "xy": break
          print(a + b)
    stdout: |
      ax
      bx
  - name: break leaves the iterator usable
    code: |
      i = (c for c in "abc")
      for x in i: break
      list(i)
    value: "['b', 'c']"
  - name: the target may unpack with a star
    features: [starred-target]
    code: |
      for a, *b in ["xyz"]: print(a, b)
    stdout: x ['y', 'z']
  - name: the target may be a subscription
    code: |
      d = {}
      for d[len(d)] in "ab": pass
      d
    value: "{0: 'a', 1: 'b'}"
  - name: the iterable may be starred
    features: [unpacking]
    python: ">=3.9"
    code: |
      for x in *"a", *"b": print(x)
    stdout: |
      a
      b
  - name: appended items are visited
    code: |
      x = [1]
      for i in x:
          if i < 3: x.append(i + 1)
      x
    value: "[1, 2, 3]"
  - name: StopIteration from the body is not caught
    code: |
      for x in [1]: raise StopIteration
    raises: StopIteration
  - name: a number is not iterable
    code: |
      for x in 1: pass
    raises: TypeError
  - name: else runs for an empty iterable
    code: |
      for x in (): pass
      else: print("else")
    stdout: else
  - name: continue in the last pass still reaches else
    code: |
      for x in "a": continue
      else: print("else")
    stdout: else
  - name: continue in else goes on with the outer loop
    code: |
      for x in "ab":
          for y in (): pass
          else: print(x); continue
          print("skipped")
    stdout: |
      a
      b
  - name: rebinding the iterable's name does not steer the loop
    code: |
      items = [1, 2]
      for x in items: items = []; print(x)
    stdout: |
      1
      2
  - name: the target may be the iterable's name
    code: |
      x = "ab"
      for x in x: print(x)
    stdout: |
      a
      b
  - name: the target's expressions run in each pass
    code: |
      d = {}
      for d[len(d)] in "ab": pass
      d
    value: "{0: 'a', 1: 'b'}"
  - name: the target may be deleted in the body
    code: |
      def f():
          for x in "ab": print(x); del x
      f()
    stdout: |
      a
      b
  - name: a trailing comma makes the target unpack
    code: |
      for x, in ["a"], "b": print(x)
    stdout: |
      a
      b
  - name: a failed unpacking ends the loop without else
    code: |
      for a, b in "ab", "c": print(a)
      else: print("else")
    stdout: a
    raises: ValueError
  - name: the iterator's own __iter__ is not needed
    code: |
      class Iterator:
          def __next__(self): raise StopIteration
      class C:
          def __iter__(self): return Iterator()
      for x in C(): pass
      else: print("else")
    stdout: else
  - name: a subclass of StopIteration ends the loop
    code: |
      class Stop(StopIteration): pass
      class C:
          def __iter__(self): return self
          def __next__(self): raise Stop
      for x in C(): pass
      else: print("else")
    stdout: else
  - name: IndexError from __next__ does not end the loop
    code: |
      class C:
          def __iter__(self): return self
          def __next__(self): raise IndexError
      for x in C(): pass
    raises: IndexError
  - name: StopIteration from __iter__ is not caught
    code: |
      class C:
          def __iter__(self): raise StopIteration
      for x in C(): pass
    raises: StopIteration
  - name: __next__ is looked up on the class in each pass
    code: |
      class C:
          def __iter__(self): return self
          def __next__(self): return 1
      for x in C(): print(x); C.__next__ = lambda self: next(iter(()))
    stdout: 1
  - name: the body may advance the iterator
    code: |
      i = iter(range(4))
      for x in i: print(x, next(i))
    stdout: |
      0 1
      2 3
  - name: removing an item skips the next
    code: |
      items = [1, 2, 3]
      for x in items: print(x); items.remove(x)
    stdout: |
      1
      3
  - name: break does not close a generator that is still named
    features: [generator]
    code: |
      def f(): yield 1; yield 2
      g = f()
      for x in g: break
      next(g)
    value: 2
  - name: a literal is no target of for
    code: |
      for 1 in (): pass
    raises: SyntaxError
