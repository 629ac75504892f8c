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
