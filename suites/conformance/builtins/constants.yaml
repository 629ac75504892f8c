suite: built-in constants and generic aliases
reference: https://docs.python.org/3.12/library/constants.html
cases:
  - name: the type of None makes None
    code: type(None)() is None
    value: True
  - name: Ellipsis is the three dots
    code: ... is Ellipsis
    value: True
  - name: the singletons name themselves
    code: None, Ellipsis, NotImplemented
    value: (None, Ellipsis, NotImplemented)
  - name: NotImplemented is no exception
    code: raise NotImplemented
    raises: TypeError
  - name: None has no order
    code: None < None
    raises: TypeError
  - name: a generic alias keeps its parts
    features: [generic-alias]
    code: dict[str, int].__origin__, dict[str, int].__args__
    value: (<class 'dict'>, (<class 'str'>, <class 'int'>))
  - name: calling a generic alias makes the plain type
    features: [generic-alias]
    code: type(list[int]())
    value: <class 'list'>
  - name: a union ignores order
    features: [union-type]
    code: int | str == str | int
    value: True
  - name: a union of one type is that type
    features: [union-type]
    code: (int | int) is int
    value: True
  - name: NotImplemented is true
    python: "<3.14"
    code: bool(NotImplemented)
    value: True
  - name: NotImplemented has no truth
    python: ">=3.14"
    code: bool(NotImplemented)
    raises: TypeError
  - name: NotImplemented cannot be a condition
    python: ">=3.14"
    code: |
      if (1).__eq__("a"): pass
    raises: TypeError
  - name: a union is a typing.Union
    features: [union-type]
    python: ">=3.14"
    requires: [typing]
    code: |
      import typing
      type(int | str) is typing.Union, typing.Union[int, str]
    value: (True, int | str)
  - name: a union has an origin
    features: [union-type]
    python: ">=3.14"
    code: (int | str).__origin__ is type(int | str)
    value: True
  - name: a union takes no attributes
    features: [union-type]
    python: ">=3.14"
    requires: [typing]
    code: |
      import typing
      typing.Union[int, str].extra = 1
    raises: AttributeError
  - name: the types of generators and coroutines are generic
    python: ">=3.13"
    requires: [types]
    code: |
      import types
      types.GeneratorType[int, None, None].__args__[0], types.CoroutineType[int].__origin__.__name__
    value: (<class 'int'>, 'coroutine')
  - name: classmethod and staticmethod are generic
    python: ">=3.14"
    code: classmethod[int].__origin__, staticmethod[int].__origin__
    value: (<class 'classmethod'>, <class 'staticmethod'>)
  - name: generic aliases are equal by their parts
    features: [generic-alias]
    code: list[int] == list[int], list[int] == list[str], len({list[int], list[int]})
    value: (True, False, 1)
  - name: repr of a generic alias shows an ellipsis as dots
    features: [generic-alias]
    code: tuple[int, ...]
    value: tuple[int, ...]
  - name: a generic alias forwards attributes
    features: [generic-alias]
    code: dict[str, int].fromkeys("a")
    value: "{'a': None}"
  - name: a generic alias as a base is its origin
    features: [generic-alias]
    code: |
      class C(list[int]): pass
      C.__bases__
    value: (<class 'list'>,)
  - name: a filled generic alias cannot be subscripted
    features: [generic-alias]
    code: list[int][str]
    raises: TypeError
  - name: a generic alias substitutes its variables
    requires: [typing]
    features: [generic-alias, type-parameter]
    code: |
      def f[T](): return dict[T, list[T]]
      f()[int]
    value: dict[int, list[int]]
  - name: a union flattens and drops repeats
    features: [union-type]
    code: (int | str) | (int | None)
    value: int | str | None
  - name: None and None make no union
    features: [union-type]
    code: None | None
    raises: TypeError
  - name: a class and a number make no union
    features: [union-type]
    code: int | 1
    raises: TypeError
  - name: a union cannot be called
    features: [union-type]
    code: (int | str)()
    raises: TypeError
  - name: issubclass takes a union
    features: [union-type]
    code: issubclass(bool, str | int)
    value: True
  - name: a metaclass's __or__ replaces the union
    features: [union-type]
    code: |
      class Meta(type): __or__ = lambda cls, other: "own"
      Meta("C", (), {}) | int
    value: "'own'"
  - name: the type of None cannot be subclassed
    code: |
      class C(type(None)): pass
    raises: TypeError
