# Operators and methods of bytes, bytearray and memoryview.
suite: sweep of bytes
x-bytes: &bytes
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    b = b'ab cd,' * n
    parts = b.split()
    digits = b.hex()
    view = memoryview(b)
    table = bytes(range(256))
x-buffers: &buffers
  setup: |
    b = b'hello world'
    a = bytearray(b)
    view = memoryview(b)
    numbers = [1, 2, 3]
benchmarks:
  - {<<: *bytes, name: "b + b", variants: {run: "b + b"}}
  - {<<: *bytes, name: "b[1:]", variants: {run: "b[1:]"}}
  - {<<: *bytes, name: "b.find(b'dz')", variants: {run: "b.find(b'dz')"}}
  - {<<: *bytes, name: "b.count(b'a')", variants: {run: "b.count(b'a')"}}
  - {<<: *bytes, name: "b.split(b',')", variants: {run: "b.split(b',')"}}
  - {<<: *bytes, name: "b''.join(parts)", variants: {run: "b''.join(parts)"}}
  - {<<: *bytes, name: "b.replace(b'a', b'xy')", variants: {run: "b.replace(b'a', b'xy')"}}
  - {<<: *bytes, name: "b.upper()", variants: {run: "b.upper()"}}
  - {<<: *bytes, name: "b.decode()", variants: {run: "b.decode()"}}
  - {<<: *bytes, name: "b.hex()", variants: {run: "b.hex()"}}
  - {<<: *bytes, name: "bytes.fromhex(digits)", variants: {run: "bytes.fromhex(digits)"}}
  - {<<: *bytes, name: "b.translate(table)", variants: {run: "b.translate(table)"}}
  - {<<: *bytes, name: "bytearray(b)", variants: {run: "bytearray(b)"}}
  - {<<: *bytes, name: "list(b)", variants: {run: "list(b)"}}
  - {<<: *bytes, name: "view.tobytes()", variants: {run: "view.tobytes()"}}
  - {<<: *bytes, name: "view.tolist()", variants: {run: "view.tolist()"}}
  - {<<: *bytes, name: "b * 3", variants: {run: "b * 3"}}
  - {<<: *bytes, name: "b == b[:-1] + b','", variants: {run: "b == b[:-1] + b','"}}
  - {<<: *bytes, name: "b[::-1]", variants: {run: "b[::-1]"}}
  - {<<: *bytes, name: "b.split()", variants: {run: "b.split()"}}
  - {<<: *bytes, name: "b.splitlines()", variants: {run: "b.splitlines()"}}
  - {<<: *bytes, name: "b.rfind(b'cz')", variants: {run: "b.rfind(b'cz')"}}
  - {<<: *bytes, name: "b.decode('latin-1')", variants: {run: "b.decode('latin-1')"}}
  - {<<: *bytes, name: "b.decode('ascii')", variants: {run: "b.decode('ascii')"}}
  - {<<: *bytes, name: "b.isalnum()", variants: {run: "b.isalnum()"}}
  - {<<: *bytes, name: "repr(b)", variants: {run: "repr(b)"}}
  - {<<: *bytes, name: "sum(b)", variants: {run: "sum(b)"}}
  - {<<: *bytes, name: "bytes(view)", variants: {run: "bytes(view)"}}
  - {<<: *bytes, name: "bytes(n)", variants: {run: "bytes(n)"}}
  - {<<: *bytes, name: "bytearray(n)", variants: {run: "bytearray(n)"}}
  - {<<: *buffers, name: "b[3]", variants: {run: "b[3]"}}
  - {<<: *buffers, name: "a[3]", variants: {run: "a[3]"}}
  - {<<: *buffers, name: "a[3] = 7", variants: {run: "a[3] = 7"}}
  - {<<: *buffers, name: "a.append(1); a.pop()", variants: {run: "a.append(1); a.pop()"}}
  - {<<: *buffers, name: "a.extend(b); del a[11:]", variants: {run: "a.extend(b); del a[11:]"}}
  - {<<: *buffers, name: "b.startswith(b'he')", variants: {run: "b.startswith(b'he')"}}
  - {<<: *buffers, name: "b.strip()", variants: {run: "b.strip()"}}
  - {<<: *buffers, name: "bytes(numbers)", variants: {run: "bytes(numbers)"}}
  - {<<: *buffers, name: "memoryview(b)", variants: {run: "memoryview(b)"}}
  - {<<: *buffers, name: "view[3]", variants: {run: "view[3]"}}
  - {<<: *buffers, name: "view[1:5]", variants: {run: "view[1:5]"}}
  - {<<: *buffers, name: "b'%d' % len(b)", variants: {run: "b'%d' % len(b)"}}
  - {<<: *buffers, name: "b[1:4]", variants: {run: "b[1:4]"}}
  - {<<: *buffers, name: "a[1:4]", variants: {run: "a[1:4]"}}
  - {<<: *buffers, name: "a[1:4] = b'abc'", variants: {run: "a[1:4] = b'abc'"}}
  - {<<: *buffers, name: "a += b; del a[:11]", variants: {run: "a += b; del a[:11]"}}
  - {<<: *buffers, name: "a == b", variants: {run: "a == b"}}
  - {<<: *buffers, name: "101 in b", variants: {run: "101 in b"}}
  - {<<: *buffers, name: "b'wo' in b", variants: {run: "b'wo' in b"}}
  - {<<: *buffers, name: "b.partition(b' ')", variants: {run: "b.partition(b' ')"}}
  - {<<: *buffers, name: "b.index(119)", variants: {run: "b.index(119)"}}
  - {<<: *buffers, name: "b.ljust(20)", variants: {run: "b.ljust(20)"}}
  - {<<: *buffers, name: "bytes(a)", variants: {run: "bytes(a)"}}
  - {<<: *buffers, name: "a.copy()", variants: {run: "a.copy()"}}
  - {<<: *buffers, name: "a.reverse()", variants: {run: "a.reverse()"}}
  - {<<: *buffers, name: "a.decode()", variants: {run: "a.decode()"}}
  - {<<: *buffers, name: "view[1:5] == b", variants: {run: "view[1:5] == b"}}
  - {<<: *buffers, name: "view.cast('b')", variants: {run: "view.cast('b')"}}
  - {<<: *buffers, name: "for c in b: pass", variants: {run: "for c in b: pass"}}
