suite: simple namespaces
reference: https://docs.python.org/3.12/library/types.html#types.SimpleNamespace
requires: [types]
cases:
  - name: keywords become attributes
    code: |
      from types import SimpleNamespace
      vars(SimpleNamespace(a=1))
    value: "{'a': 1}"
  - name: repr keeps the order of the attributes
    python: ">=3.9"
    code: |
      from types import SimpleNamespace
      SimpleNamespace(b=1, a="x")
    value: "namespace(b=1, a='x')"
  - name: repr marks a cycle
    code: |
      from types import SimpleNamespace
      n = SimpleNamespace(); n.a = n
      n
    value: namespace(a=namespace(...))
  - name: repr names a subclass
    code: |
      from types import SimpleNamespace
      class N(SimpleNamespace): pass
      N(a=1)
    value: N(a=1)
  - name: equality compares the attributes
    code: |
      from types import SimpleNamespace as N
      N(a=1, b=2) == N(b=2, a=1), N(a=1) == N(a=2), N(a=1) == {"a": 1}
    value: "(True, False, False)"
  - name: it is unhashable
    code: |
      from types import SimpleNamespace
      hash(SimpleNamespace())
    raises: TypeError
  - name: there is no ordering
    code: |
      from types import SimpleNamespace as N
      N() < N()
    raises: TypeError
  - name: it takes no positional argument
    python: "<3.13"
    code: |
      from types import SimpleNamespace
      SimpleNamespace({"a": 1})
    raises: TypeError
  - name: it takes a mapping, which keywords override
    python: ">=3.13"
    code: |
      from types import SimpleNamespace
      SimpleNamespace({"a": 1, "b": 2}, a=3)
    value: "namespace(a=3, b=2)"
  - name: the mapping's keys must be text
    python: ">=3.13"
    code: |
      from types import SimpleNamespace
      SimpleNamespace({1: 2})
    raises: TypeError
  - name: a copy has its own attributes
    requires: [copy]
    code: |
      import copy
      from types import SimpleNamespace
      n = SimpleNamespace(a=1); other = copy.copy(n); other.a += 1
      n.a, other.a
    value: "(1, 2)"
