suite: annotate functions
reference: https://docs.python.org/3.14/reference/datamodel.html#object.__annotate__
features: [deferred-annotation]
cases:
  - name: a function without annotations has None
    code: |
      def f(): pass
      f.__annotate__, f.__annotations__
    value: (None, {})
  - name: a module without annotations has None
    files:
      m.py: ""
    code: |
      import m
      m.__annotate__, m.__annotations__
    value: (None, {})
  - name: format 1 gives the values
    features: [annotation]
    code: |
      def f(a: int) -> str: pass
      f.__annotate__(1)
    value: "{'a': <class 'int'>, 'return': <class 'str'>}"
  - name: each call evaluates afresh
    features: [annotation]
    code: |
      def f(a: x): pass
      x = 1; first = f.__annotate__(1); x = 2
      first, f.__annotate__(1)
    value: "({'a': 1}, {'a': 2})"
  - name: a call does not fill the cache
    features: [annotation]
    code: |
      def f(a: x): pass
      x = 1; f.__annotate__(1); x = 2
      f.__annotations__
    value: "{'a': 2}"
  - name: a compiled annotate function refuses the string format
    features: [annotation]
    code: |
      def f(a: int): pass
      f.__annotate__(4)
    raises: NotImplementedError
  - name: its parameter does not hide the name format
    features: [annotation]
    code: |
      def f(a: format): pass
      f.__annotations__["a"] is format
    value: True
  - name: an assigned annotate function is called with format 1
    code: |
      def f(): pass
      f.__annotate__ = lambda format: {"format": int(format)}
      f.__annotations__
    value: "{'format': 1}"
  - name: assigning an annotate function drops the cache
    features: [annotation]
    code: |
      def f(a: int): pass
      f.__annotations__; f.__annotate__ = lambda format: {}
      f.__annotations__
    value: "{}"
  - name: assigning one to a class drops the cache
    features: [variable-annotation]
    code: |
      class C: a: int
      C.__annotations__; C.__annotate__ = lambda format: {"b": 1}
      C.__annotations__
    value: "{'b': 1}"
  - name: assigning None keeps the cache
    features: [annotation]
    code: |
      def f(a: 1): pass
      f.__annotations__; f.__annotate__ = None
      f.__annotations__
    value: "{'a': 1}"
  - name: assigning annotations drops the annotate function
    features: [annotation]
    code: |
      def f(a: int): pass
      f.__annotations__ = {}
      f.__annotate__
    value: None
  - name: assigning a class's annotations drops the annotate function
    features: [variable-annotation]
    code: |
      class C: a: int
      C.__annotations__ = {}
      C.__annotate__
    value: None
  - name: deleting annotations drops the annotate function
    features: [annotation]
    code: |
      def f(a: int): pass
      del f.__annotations__
      f.__annotate__, f.__annotations__
    value: (None, {})
  - name: an annotate function must be callable
    code: |
      def f(): pass
      f.__annotate__ = 1
    raises: TypeError
  - name: an annotate function cannot be deleted
    features: [annotation]
    code: |
      def f(a: int): pass
      del f.__annotate__
    raises: TypeError
  - name: an annotate function must return a dict
    code: |
      def f(): pass
      f.__annotate__ = lambda format: [("a", int)]
      f.__annotations__
    raises: TypeError
  - name: a class body may define its annotate function
    code: |
      class C:
          def __annotate__(format): return {"a": 1}
      C.__annotations__
    value: "{'a': 1}"
  - name: a module may define its annotate function
    files:
      m.py: |
        def __annotate__(format): return {"a": 1}
    code: |
      import m
      m.__annotations__
    value: "{'a': 1}"
  - name: the string format evaluates nothing
    features: [annotation]
    requires: [annotationlib]
    code: |
      from annotationlib import Format, get_annotations
      def f(a: undefined[1] | print("run")): pass
      get_annotations(f, format=Format.STRING)
    value: "{'a': \"undefined[1] | print('run')\"}"
  - name: the forward format wraps only what is undefined
    features: [annotation]
    requires: [annotationlib]
    code: |
      from annotationlib import Format, get_annotations
      def f(a: int, b: undefined): pass
      a, b = get_annotations(f, format=Format.FORWARDREF).values()
      a, b.__forward_arg__
    value: (<class 'int'>, 'undefined')
  - name: a forward reference finds a variable that is bound later
    features: [annotation]
    requires: [annotationlib]
    code: |
      from annotationlib import Format, get_annotations
      def outer():
          def f(a: later): pass
          reference = get_annotations(f, format=Format.FORWARDREF)["a"]
          later = 1
          return reference.evaluate()
      outer()
    value: 1
  - name: a metaclass finds the annotate function in the namespace
    features: [metaclass, variable-annotation]
    requires: [annotationlib]
    code: |
      from annotationlib import get_annotate_from_class_namespace
      def meta(name, bases, namespace): return get_annotate_from_class_namespace(namespace)(1)
      class C(metaclass=meta): a: 1
      C
    value: "{'a': 1}"
  - name: an alias has a function that evaluates it
    features: [type-parameter]
    code: |
      type A = int
      A.evaluate_value(1)
    value: <class 'int'>
  - name: a bound has a function that evaluates it
    features: [type-parameter]
    code: |
      def f[T: int, U: (int, str)](): pass
      T, U = f.__type_params__
      T.evaluate_bound(1), T.evaluate_constraints, len(U.evaluate_constraints(1))
    value: (<class 'int'>, None, 2)
