suite: symtable
reference: https://docs.python.org/3.12/library/symtable.html
python: "==3.12"
requires: [symtable]
cases:
  - name: names are sorted into their kinds
    code: |
      import symtable
      outer = symtable.symtable("def f(a):\n    b = len\n    def g(): return a", "<s>", "exec").get_children()[0]
      outer.get_parameters(), outer.get_locals(), outer.get_globals(), outer.get_children()[0].get_frees()
    value: "(('a',), ('a', 'b', 'g'), ('len',), ('a',))"
  - name: scope errors are reported
    code: |
      import symtable
      symtable.symtable("nonlocal x", "<s>", "exec")
    raises: SyntaxError
