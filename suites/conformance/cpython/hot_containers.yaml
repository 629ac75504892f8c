# Each loop runs long enough to be compiled, and then breaks something that has held so far.
suite: hot containers and calls
reference: https://docs.python.org/3.12/reference/executionmodel.html
level: cpython
cases:
  - name: equal keys of other types reach the same entry
    code: |
      def f():
          d = {}
          for i in range(3000):
              key = 1 if i < 2900 else (1.0, True, 2.0)[i % 3]
              d[key] = d.get(key, 0) + 1
          return d
      f()
    value: "{1: 2966, 2.0: 34}"
  - name: a dict is cleared through an alias between a load and a store
    code: |
      def f(d, alias):
          for i in range(3000):
              count = d['n']
              if i > 2900: alias.clear()
              d['n'] = count + 1
          return d
      d = {'other': 0, 'n': 0}
      f(d, d)
    value: "{'n': 3000}"
  - name: a dict grows between a load and a store
    code: |
      def f():
          d = {'n': 0}
          for i in range(3000):
              count = d['n']
              d[i] = i
              d['n'] = count + 1
          return d['n'], len(d)
      f()
    value: "(3000, 3001)"
  - name: a key changes round a loop and across branches
    code: |
      def f():
          d, key = dict.fromkeys(range(5), 0), 0
          for i in range(3000):
              seen = d[key]
              if i % 3: key = (key * 2 + i) % 5
              d[key] += seen % 3 + 1
          return d
      f()
    value: "{0: 1195, 1: 1163, 2: 1191, 3: 1199, 4: 1201}"
  - name: an attribute is deleted between two searches of the instance dict
    code: |
      class A: pass
      def f():
          item, total = A(), 0
          d = item.__dict__
          for i in range(3000):
              item.x = i
              total += d['x']
              if i > 2900: del item.x
              total += d.get('x', -1)
          return total
      f()
    value: 8704851
  - name: the finalizer of a replaced value empties the dict
    requires: [refcounts]
    code: |
      class Clears:
          def __del__(self): d.clear()
      def f():
          missing = 0
          for i in range(3000):
              d['key'] = Clears() if i > 2900 else None
              d['key'] = i
              missing += 'key' not in d
          return missing
      d = {}
      f()
    value: 99
  - name: a pair finds a key whose items are equal but of other types
    code: |
      def f():
          d, s, total = {(0, 1): 1, (1.0, True): 10}, {(False, 1.0, 'a')}, 0
          for i in range(3000):
              x = 0 if i < 2900 else i % 3
              total += d.get((x, 1), 1000) + ((x, 1, 'a') in s)
          return total
      f()
    value: 40196
  - name: a pair holding NaN is found only by the same NaN
    code: |
      def f():
          nan = float('nan')
          d, found = {(0, nan): 1}, 0
          for i in range(3000):
              found += (0, nan if i < 2900 else nan + 1) in d
          return found
      f()
    value: 2900
  - name: an item of a pair comes to have its own hash and equality
    python: "<3.14"
    code: |
      calls = []
      class One:
          def __hash__(self): return calls.append('hash') or 1
          def __eq__(self, other): return calls.append('eq') or other == 1
      def f():
          d = {(0, 1): 0}
          for i in range(3000):
              x = 1 if i < 2999 else One()
              d[0, x] += 1
          return d, calls
      f()
    value: "({(0, 1): 3000}, ['hash', 'eq', 'hash', 'eq'])"
  - name: a search of a constant string meets other than one Latin-1 character
    code: |
      def f():
          odd, found = ['', 'ab', 'ac', '\xff', '\u0161', '\u0162', '?', '@'], []
          for i in range(3000):
              c = 'z' if i < 2992 else odd[i - 2992]
              if c in 'ab?\xff\u0161': found.append(i - 2992)
          return found
      f()
    value: "[0, 1, 3, 4, 6]"
  - name: character classes meet other than one Latin-1 character
    code: |
      def f():
          odd, kinds = ['', 'a1', '\xe9', '\xb2', '\x85', '\u0661', '\u0120'], []
          for i in range(3000):
              c = 'a' if i < 2993 else odd[i - 2993]
              kinds.append(c.isalpha() + 2 * c.isdigit() + 4 * c.isspace() + 8 * c.isascii())
          return kinds[-8:]
      f()
    value: "[9, 8, 8, 1, 2, 4, 2, 1]"
  - name: keywords are reordered before they are handed on
    code: |
      def inner(i, **keywords): return keywords
      def outer(*arguments, **keywords):
          if arguments[0] > 1900: keywords['a'] = keywords.pop('a')
          return inner(*arguments, **keywords)
      def f():
          for i in range(2000): result = outer(i, a=i, b=2)
          return list(result.items())
      f()
    value: "[('b', 2), ('a', 1999)]"
  - name: keywords that are handed on come to clash with a positional argument
    code: |
      def outer(function, *arguments, **keywords): return function(*arguments, **keywords)
      def fits(x, a): return a
      def clashes(a, x): return a
      def f():
          for i in range(3000):
              try: outer(fits if i < 2900 else clashes, i, a=1)
              except TypeError as error: return i, str(error)
      f()
    value: "(2900, \"clashes() got multiple values for argument 'a'\")"
  - name: zip draws twice from one repeat
    requires: [itertools]
    code: |
      from itertools import repeat
      def f():
          total = 0
          for i in range(1000):
              shared = repeat(i, i % 6 - 1)
              for a, b in zip(shared, shared): total += a + b
              total += shared.__length_hint__()
          return total
      f()
    value: 665002
  - name: an endless repeat stays endless
    requires: [itertools]
    code: |
      from itertools import repeat
      def f():
          endless = repeat(2)
          for i, item in enumerate(endless):
              if i == 3000: return item, repr(endless)
      f()
    value: "(2, 'repeat(2)')"
  - name: a generator is abandoned at each of six yields
    code: |
      def g(x):
          yield x
          yield x + 1
          yield x * 2
          yield -x
          yield x // 2
          yield 7
      def f():
          total = 0
          for i in range(1000):
              generator, count = g(i), 0
              for item in generator:
                  total += item
                  count += 1
                  if i > 900 and count == i % 7: break
              total += 3 * next(generator, 0)
          return total
      f()
    value: 1802410
  - name: a generator suspended under a trace function is resumed without it
    requires: [sys]
    code: |
      import sys
      def g():
          for i in range(3): yield i
      def trace(frame, event, argument): return trace
      def f():
          total = 0
          for i in range(1200):
              generator = g()
              if i % 400 == 399:
                  sys.settrace(trace)
                  next(generator)
                  sys.settrace(None)
              for item in generator: total += item + 1
          return total
      f()
    value: 7197
