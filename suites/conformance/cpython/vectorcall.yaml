suite: vectorcall flags
reference: https://docs.python.org/3.12/c-api/call.html#the-vectorcall-protocol
level: cpython
cases:
  - name: built-in functions have vectorcall
    requires: [vectorcall]
    code: bool(type(len).__flags__ & 1 << 11)
    value: True
  - name: bound methods have vectorcall
    requires: [vectorcall]
    code: |
      class A:
          def f(self): pass
      bool(type(A().f).__flags__ & 1 << 11)
    value: True
  - name: method descriptors have vectorcall
    requires: [vectorcall]
    code: bool(type(list.append).__flags__ & 1 << 11)
    value: True
  - name: type has vectorcall
    python: ">=3.9"
    requires: [vectorcall]
    code: bool(type.__flags__ & 1 << 11)
    value: True
  - name: slot wrappers have no vectorcall
    requires: [vectorcall]
    code: bool(type(int.__add__).__flags__ & 1 << 11)
    value: False
  - name: a metaclass inherits vectorcall
    python: ">=3.12"
    requires: [vectorcall]
    code: |
      class Meta(type): pass
      bool(Meta.__flags__ & 1 << 11)
    value: True
  - name: assigning __call__ removes vectorcall
    requires: [vectorcall]
    code: |
      class Meta(type): pass
      Meta.__call__ = lambda cls: 0
      bool(Meta.__flags__ & 1 << 11)
    value: False
  - name: functions are flagged as method descriptors
    requires: [vectorcall]
    code: "bool(type(lambda: 0).__flags__ & 1 << 17)"
    value: True
