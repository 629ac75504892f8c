suite: where a subclass of str survives
reference: https://docs.python.org/3.12/library/stdtypes.html#str
level: cpython
cases:
  - name: a field that is the whole result
    code: |
      class Sticky(str):
          def __str__(self): return self
          def __repr__(self): return self
          def __format__(self, specification): return self
      k = Sticky("k")
      for template in ("%s", "%r", "%1s", "%2s", "%.1s", "%+s", "%s ", "<%s"):
          print(template, type(template % k).__name__)
      for template in ("{}", "{!r}", "{:x}", "{0:{0}}", "{} ", "<{}"):
          print(template, type(template.format(k)).__name__)
      print(type("{}".format(Sticky())).__name__)
    stdout: |
      %s Sticky
      %r Sticky
      %1s Sticky
      %2s str
      %.1s Sticky
      %+s str
      %s  str
      <%s str
      {} Sticky
      {!r} Sticky
      {:x} Sticky
      {0:{0}} Sticky
      {}  str
      <{} str
      str
  - name: a text that formatting leaves as it is
    code: |
      class Safe(str): pass
      s = Safe("ab")
      results = (s.format(), s.format_map({}), s % (), format(s, "2"), format(s, "3"), format(s, ".1"),
                 format(s), Safe("{{").format(), Safe("%%") % (), Safe().format())
      print(*[type(result).__name__ for result in results])
    stdout: |
      Safe Safe Safe Safe str str str str str str
  - name: a text that has no separator
    code: |
      class Safe(str): pass
      class Raw(bytes): pass
      for parts in (Safe("ab").partition("x"), Safe("ab").rpartition("x"), Safe("ab").partition("a"),
                    Raw(b"ab").partition(b"x"), Safe("ab").split("x"), Safe("ab").split("xyz")):
          print(*[type(part).__name__ for part in parts])
    stdout: |
      Safe str str
      str str Safe
      str str str
      Raw bytes bytes
      str
      Safe
  - name: attrgetter passes a name on unless it splits it
    requires: [operator]
    code: |
      from operator import attrgetter
      class Name(str): pass
      class Echo:
          def __getattr__(self, name): return type(name)
      print(attrgetter(Name("a"))(Echo()).__name__, attrgetter(Name("a.__name__"))(Echo()))
      print([kind.__name__ for kind in attrgetter(Name("a"), "b")(Echo())])
    stdout: |
      Name str
      ['Name', 'str']
  - name: errors show a keyword by str
    python: ">=3.9"
    code: |
      class Name(str):
          def __str__(self): return "shown"
      def one(a): pass
      for call in (lambda: one(1, **{Name("a"): 1}), lambda: one(**{Name("zzz"): 1}),
                   lambda: int("1", **{Name("zzz"): 1})):
          try:
              call()
          except TypeError as error:
              print("'shown'" in str(error))
    stdout: |
      True
      True
      True
  - name: an attribute's name is matched by its own equality
    code: |
      class Caseless(str):
          def __hash__(self): return hash(self.lower())
          def __eq__(self, other): return self.lower() == other.lower()
      class Box:
          shared = 1
      box = Box()
      box.size = 2
      setattr(box, Caseless("SIZE"), 3)
      print(vars(box), getattr(box, Caseless("Size")), getattr(box, Caseless("SHARED")))
      print(getattr(Box, Caseless("SHARED")), hasattr(box, Caseless("OTHER")))
      delattr(box, Caseless("SIZE"))
      print(vars(box))
    stdout: |
      {'size': 3} 3 1
      1 False
      {}
