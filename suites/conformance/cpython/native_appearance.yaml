suite: how built-ins look to introspection
reference: https://docs.python.org/3.12/library/inspect.html
level: cpython
cases:
  - name: signatures of the built-in types and functions
    python: ">=3.12"
    requires: [inspect]
    code: |
      from inspect import signature
      for each in (str.encode, str.center, str.ljust, bytes.decode, bytes.center, bytearray.rjust,
                   bytes.join, bytes.strip, list.__getitem__, complex, input, __import__):
          print(each.__name__, signature(each))
    stdout: |
      encode (self, /, encoding='utf-8', errors='strict')
      center (self, width, fillchar=' ', /)
      ljust (self, width, fillchar=' ', /)
      decode (self, /, encoding='utf-8', errors='strict')
      center (self, width, fillchar=b' ', /)
      rjust (self, width, fillchar=b' ', /)
      join (self, iterable_of_bytes, /)
      strip (self, bytes=None, /)
      __getitem__ (self, index, /)
      complex (real=0, imag=0)
      input (prompt='', /)
      __import__ (name, globals=None, locals=None, fromlist=(), level=0)
  - name: signatures in native modules
    python: ">=3.12,<3.14"
    requires: [inspect, codecs, io, operator, zlib]
    code: |
      import codecs, io, operator, zlib
      from inspect import signature
      for each in (codecs.encode, io.IOBase.seek, io.BufferedIOBase.read, io.TextIOWrapper.reconfigure,
                   operator.attrgetter, operator.methodcaller, zlib.compressobj, zlib.decompressobj):
          print(each.__name__, signature(each))
    stdout: |
      encode (obj, encoding='utf-8', errors='strict')
      seek (self, offset, whence=0, /)
      read (self, size=-1, /)
      reconfigure (self, /, *, encoding=None, errors=None, newline=None, line_buffering=None, write_through=None)
      attrgetter (attr, /, *attrs)
      methodcaller (name, /, *args, **kwargs)
      compressobj (level=-1, method=8, wbits=15, memLevel=8, strategy=0, zdict=None)
      decompressobj (wbits=15, zdict=b'')
  - name: members and computed attributes
    features: [exception-chaining]
    requires: [datetime, io]
    code: |
      import datetime, io
      for each in (datetime.timedelta.days, datetime.date.year, BaseException.__suppress_context__,
                   UnicodeDecodeError.start, io.TextIOWrapper.encoding, io.FileIO.closefd):
          print(each.__name__, type(each).__name__)
    stdout: |
      days member_descriptor
      year getset_descriptor
      __suppress_context__ member_descriptor
      start member_descriptor
      encoding member_descriptor
      closefd getset_descriptor
  - name: None has comparisons of its own
    python: ">=3.12"
    code: |
      print([name in vars(type(None)) for name in ("__eq__", "__lt__", "__hash__")])
      print(None.__eq__(None), None.__ne__(None), None.__eq__(0), None.__lt__(None))
    stdout: |
      [True, True, True]
      True False NotImplemented NotImplemented
  - name: the default state is the dict itself
    features: [slots]
    requires: [copyreg]
    python: ">=3.11"
    code: |
      class Plain: pass
      class Slotted(Plain):
          __slots__ = ("b",)
      for each in (Plain(), Slotted()):
          each.a = 1
          print(each.__getstate__() is each.__dict__)
    stdout: |
      True
      True
  - name: the forms of the version agree
    requires: [sys]
    code: |
      import sys
      major, minor, micro = sys.version_info[:3]
      print(sys.version.startswith("%d.%d.%d" % (major, minor, micro)))
      print(sys.hexversion >> 8 == major << 16 | minor << 8 | micro)
    stdout: |
      True
      True
  - name: a deque is no mapping for %
    python: "<3.15"
    requires: [collections]
    code: |
      from collections import deque
      class Plain(deque): pass
      class Keyed(deque):
          def __getitem__(self, key): return key
      for values in (deque(), Plain(), Keyed(), []):
          try:
              print("ab" % values)
          except TypeError as error:
              print(error)
    stdout: |
      not all arguments converted during string formatting
      not all arguments converted during string formatting
      ab
      ab
  - name: a huge index is refused before a change to an immutable sequence
    requires: [operator]
    code: |
      from operator import delitem, setitem
      for sequence in ((1,), "a", b"a", range(2), None):
          for change in (lambda index: setitem(sequence, index, 0), lambda index: delitem(sequence, index)):
              for index in (2**62, 2**70, -2**70):
                  try:
                      change(index)
                  except Exception as error:
                      print(type(error).__name__, end=" ")
          print(type(sequence).__name__)
    stdout: |
      TypeError IndexError IndexError TypeError IndexError IndexError tuple
      TypeError IndexError IndexError TypeError IndexError IndexError str
      TypeError IndexError IndexError TypeError IndexError IndexError bytes
      TypeError IndexError IndexError TypeError IndexError IndexError range
      TypeError TypeError TypeError TypeError TypeError TypeError NoneType
  - name: json does not ask an empty dict for its items
    requires: [json]
    code: |
      import json
      class Inventive(dict):
          def items(self): return [("x", 1)]
      print(json.dumps(Inventive()), json.dumps(Inventive(a=0)))
    stdout: |
      {} {"x": 1}
  - name: signatures that differ from those of their neighbours
    python: ">=3.12,<3.13"
    requires: [inspect, ast, io, weakref]
    code: |
      import ast, io, weakref
      from inspect import signature
      for each in (io.BytesIO.truncate, io.StringIO.truncate, weakref.ProxyType.__pow__,
                   weakref.ProxyType.__ipow__, ast.AST.__new__):
          print(signature(each))
    stdout: |
      (self, size=None, /)
      (self, pos=None, /)
      (self, value, mod=None, /)
      (self, value, /)
      (*args, **kwargs)
  - name: signatures of the objects that site adds
    requires: [inspect]
    code: |
      from inspect import signature
      for each in (quit, help, copyright):
          print(signature(each))
      try:
          quit(code=3)
      except SystemExit as leaving:
          print(leaving.code)
    stdout: |
      (code=None)
      (*args, **kwds)
      ()
      3
  - name: each kind of hash names the parameter of update in its own way
    python: ">=3.12,<3.13"
    requires: [inspect, _hashlib, _blake2]
    code: |
      import _blake2, _hashlib
      from inspect import signature
      keyed = _hashlib.hmac_new(b"key", digestmod="sha256")
      for each in (_hashlib.new("sha256"), _blake2.blake2b(), _blake2.blake2s(), keyed):
          print(signature(each.update))
      keyed.update(msg=b"text")
      print(keyed.digest() == _hashlib.hmac_digest(b"key", b"text", "sha256"))
    stdout: |
      (obj, /)
      (data, /)
      (data, /)
      (msg)
      True
  - name: a structure sequence counts its fields, and those that indexing reaches
    requires: [time]
    code: |
      import time
      kind = time.struct_time
      kind.n_sequence_fields, kind.n_fields, kind.n_unnamed_fields
    value: (9, 11, 0)
