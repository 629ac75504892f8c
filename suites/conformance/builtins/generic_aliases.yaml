suite: generic aliases and unions
reference: https://docs.python.org/3.12/library/stdtypes.html#types-genericalias
features: [generic-alias]
cases:
  - name: repr qualifies a class by its module
    code: |
      class A:
          class B: pass
      list[A.B]
    value: "list[__main__.A.B]"
  - name: repr shows an empty tuple of arguments
    code: tuple[()]
    value: "tuple[()]"
  - name: repr shows a string as its repr
    code: list["int"]
    value: "list['int']"
  - name: repr shows a list of types by their names
    python: ">=3.12"
    code: list[[int, str]]
    value: "list[[int, str]]"
  - name: None stays None among the arguments
    code: list[None].__args__
    value: "(None,)"
  - name: the number of arguments is not checked
    code: list[int, str, 3].__args__
    value: "(<class 'int'>, <class 'str'>, 3)"
  - name: equal aliases are one key
    code: len({list[int], list[int], list[str], set[int]})
    value: 3
  - name: an unhashable argument makes it unhashable
    code: hash(list[[]])
    raises: TypeError
  - name: it does not equal its origin
    code: list[int] == list
    value: False
  - name: it has no order
    code: list[int] < list[int]
    raises: TypeError
  - name: it is no second argument of issubclass
    code: issubclass(list, list[int])
    raises: TypeError
  - name: an instance records the alias that made it
    code: |
      class C(list): pass
      C[int]().__orig_class__
    value: "__main__.C[int]"
  - name: an instance without a dict is made all the same
    code: |
      class C(list): __slots__ = ()
      C[int]("a")
    value: "['a']"
  - name: keywords reach the origin
    code: dict[str, int](a=1)
    value: "{'a': 1}"
  - name: a subclass is its own origin
    code: |
      class C(dict): pass
      C[int].__origin__.__name__
    value: "'C'"
  - name: a class records the alias among its original bases
    code: |
      class C(list[int]): pass
      C.__orig_bases__
    value: "(list[int],)"
  - name: dir shows the origin's names and its own
    code: |
      {"append", "__origin__", "__args__"} <= set(dir(list[int]))
    value: True
  - name: its origin is read-only
    code: list[int].__origin__ = set
    raises: AttributeError
  - name: type can be subscripted
    code: type[int]
    value: "type[int]"
  - name: a subclass of type cannot be subscripted
    code: |
      class Meta(type): pass
      Meta[int]
    raises: TypeError
  - name: str cannot be subscripted
    code: str[int]
    raises: TypeError
  - name: enumerate is generic
    code: enumerate[int]
    value: "enumerate[int]"
  - name: parameters are listed once in order of appearance
    requires: [typing]
    code: |
      from typing import TypeVar
      K, V = TypeVar("K"), TypeVar("V")
      dict[V, tuple[K, V]].__parameters__
    value: "(~V, ~K)"
  - name: substitution reaches a nested alias
    requires: [typing]
    code: |
      from typing import TypeVar
      T = TypeVar("T")
      dict[T, list[T]][int]
    value: "dict[int, list[int]]"
  - name: substitution refuses too many arguments
    requires: [typing]
    code: |
      from typing import TypeVar
      list[TypeVar("T")][int, str]
    raises: TypeError
  - name: substitution refuses too few arguments
    requires: [typing]
    code: |
      from typing import TypeVar
      dict[TypeVar("K"), TypeVar("V")][int]
    raises: TypeError
  - name: a bare generic class has no parameters to fill
    python: ">=3.11"
    requires: [typing]
    code: |
      from typing import Generic, TypeVar
      class C(Generic[TypeVar("T")]): pass
      list[C].__parameters__
    value: ()
  - name: unpacking gives one starred alias
    features: [starred-subscript]
    code: |
      [*tuple[int, ...]]
    value: "[*tuple[int, ...]]"
  - name: a starred alias differs from the plain one
    features: [starred-subscript]
    code: |
      starred, = tuple[int]
      starred == tuple[int], starred.__unpacked__
    value: "(False, True)"
  - name: a variadic parameter takes what the others leave
    requires: [typing]
    features: [type-parameter]
    code: |
      def f[A, *Ts, B](): return tuple[A, list[B], *Ts]
      def g[A, *Ts, B](): return tuple[B, tuple[*Ts], A]
      f()[1, 2, 3, 4], g()[int, str, bytes, float]
    value: "(tuple[1, list[2], 3, 4], tuple[int, tuple[str, bytes], float])"
  - name: a variadic parameter may take nothing
    requires: [typing]
    features: [type-parameter]
    code: |
      def f[*Ts](): return tuple[int, *Ts]
      f()[()]
    value: "tuple[int]"
  - name: a starred tuple of fixed length is spread over the parameters
    requires: [typing]
    features: [type-parameter]
    code: |
      def f[K, V](): return dict[K, V]
      f()[*tuple[int, str]]
    value: "dict[int, str]"
  - name: a union shows NoneType as None
    features: [union-type]
    code: None | int
    value: None | int
  - name: a union's arguments hold NoneType
    features: [union-type]
    code: (int | None).__args__
    value: "(<class 'int'>, <class 'NoneType'>)"
  - name: a union takes a generic alias
    features: [union-type]
    code: list[int] | list[str] | list[int]
    value: "list[int] | list[str]"
  - name: unions hash alike in any order
    features: [union-type]
    code: hash(int | str) == hash(str | int)
    value: True
  - name: a union does not equal a wider one
    features: [union-type]
    code: (int | str) == (int | str | None)
    value: False
  - name: a union equals typing's
    features: [union-type]
    requires: [typing]
    code: |
      from typing import Optional
      (int | None) == Optional[int]
    value: True
  - name: None is an instance of a union with None
    features: [union-type]
    code: isinstance(None, int | None)
    value: True
  - name: a union in a tuple serves isinstance
    features: [union-type]
    code: isinstance(b"", (int, str | bytes))
    value: True
  - name: isinstance refuses a union once it reaches a generic alias
    features: [union-type]
    code: isinstance(1, list[int] | int)
    raises: TypeError
  - name: a union is no base
    features: [union-type]
    code: |
      class C(int | str): pass
    raises: TypeError
  - name: a union's parameters can be filled
    features: [union-type]
    requires: [typing]
    code: |
      from typing import TypeVar
      (list[TypeVar("T")] | None)[int]
    value: "list[int] | None"
  - name: a union without parameters cannot be subscripted
    features: [union-type]
    code: (int | str)[int]
    raises: TypeError
  - name: a class and a string make no union
    features: [union-type]
    code: int | "str"
    raises: TypeError
