# The other native modules.
suite: sweep of modules
x-scalars: &scalars
  setup: |
    import math, cmath, random, struct, time, os, threading, unicodedata
    x, i = 2.5, 20
    point = (1.0, 2.0)
    record = struct.Struct('<id')
    raw = record.pack(1, 2.0)
    lock = threading.RLock()
x-documents: &documents
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    import re, json, pickle, marshal, csv, io, binascii, hashlib, zlib
    text = 'ab 12,cd\n' * n
    raw = text.encode()
    word = re.compile(r'[a-z]+')
    rows = [{'a': i, 'b': str(i)} for i in range(n)]
    encoded = json.dumps(rows)
    pickled = pickle.dumps(rows)
    lines = text.splitlines()
x-python: &python
  setup: |
    import datetime, decimal
    day = datetime.date(2020, 1, 2)
    step = datetime.timedelta(1)
    price = decimal.Decimal('1.25')
benchmarks:
  - {<<: *scalars, name: "math.sqrt(x)", variants: {run: "math.sqrt(x)"}}
  - {<<: *scalars, name: "math.sin(x)", variants: {run: "math.sin(x)"}}
  - {<<: *scalars, name: "math.log(x)", variants: {run: "math.log(x)"}}
  - {<<: *scalars, name: "math.floor(x)", variants: {run: "math.floor(x)"}}
  - {<<: *scalars, name: "math.isnan(x)", variants: {run: "math.isnan(x)"}}
  - {<<: *scalars, name: "math.hypot(x, x)", variants: {run: "math.hypot(x, x)"}}
  - {<<: *scalars, name: "math.gcd(i, 12)", variants: {run: "math.gcd(i, 12)"}}
  - {<<: *scalars, name: "math.isqrt(i)", variants: {run: "math.isqrt(i)"}}
  - {<<: *scalars, name: "math.factorial(i)", variants: {run: "math.factorial(i)"}}
  - {<<: *scalars, name: "math.comb(i, 5)", variants: {run: "math.comb(i, 5)"}}
  - {<<: *scalars, name: "math.fsum(point)", variants: {run: "math.fsum(point)"}}
  - {<<: *scalars, name: "math.prod(point)", variants: {run: "math.prod(point)"}}
  - {<<: *scalars, name: "math.dist(point, point)", variants: {run: "math.dist(point, point)"}}
  - {<<: *scalars, name: "cmath.exp(x)", variants: {run: "cmath.exp(x)"}}
  - {<<: *scalars, name: "random.random()", variants: {run: "random.random()"}}
  - {<<: *scalars, name: "random.getrandbits(i)", variants: {run: "random.getrandbits(i)"}}
  - {<<: *scalars, name: "random.randrange(i)", variants: {run: "random.randrange(i)"}}
  - {<<: *scalars, name: "struct.pack('<id', i, x)", variants: {run: "struct.pack('<id', i, x)"}}
  - {<<: *scalars, name: "record.unpack(raw)", variants: {run: "record.unpack(raw)"}}
  - {<<: *scalars, name: "time.time()", variants: {run: "time.time()"}}
  - {<<: *scalars, name: "time.gmtime(i)", variants: {run: "time.gmtime(i)"}}
  - {<<: *scalars, name: "time.strftime('%Y-%m-%d')", variants: {run: "time.strftime('%Y-%m-%d')"}}
  - {<<: *scalars, name: "os.getpid()", variants: {run: "os.getpid()"}}
  - {<<: *scalars, name: "os.stat('.')", variants: {run: "os.stat('.')"}}
  - {<<: *scalars, name: "os.fspath('a')", variants: {run: "os.fspath('a')"}}
  - {<<: *scalars, name: "with lock: pass", variants: {run: "with lock: pass"}}
  - {<<: *scalars, name: "threading.get_ident()", variants: {run: "threading.get_ident()"}}
  - {<<: *scalars, name: "unicodedata.category('é')", variants: {run: "unicodedata.category('é')"}}
  - {<<: *scalars, name: "unicodedata.normalize('NFD', 'é')", variants: {run: "unicodedata.normalize('NFD', 'é')"}}
  - {<<: *documents, name: "word.match(text).group()", variants: {run: "word.match(text).group()"}}
  - {<<: *documents, name: "word.findall(text)", variants: {run: "word.findall(text)"}}
  - {<<: *documents, name: "word.sub('x', text)", variants: {run: "word.sub('x', text)"}}
  - {<<: *documents, name: "word.split(text)", variants: {run: "word.split(text)"}}
  - {<<: *documents, name: "re.search(r'\\d+z', text)", variants: {run: "re.search(r'\\d+z', text)"}}
  - {<<: *documents, name: "json.dumps(rows)", variants: {run: "json.dumps(rows)"}}
  - {<<: *documents, name: "json.loads(encoded)", variants: {run: "json.loads(encoded)"}}
  - {<<: *documents, name: "pickle.dumps(rows)", variants: {run: "pickle.dumps(rows)"}}
  - {<<: *documents, name: "pickle.loads(pickled)", variants: {run: "pickle.loads(pickled)"}}
  - {<<: *documents, name: "marshal.loads(marshal.dumps(rows))", variants: {run: "marshal.loads(marshal.dumps(rows))"}}
  - {<<: *documents, name: "list(csv.reader(lines))", variants: {run: "list(csv.reader(lines))"}}
  - {<<: *documents, name: "io.StringIO(text).readlines()", variants: {run: "io.StringIO(text).readlines()"}}
  - {<<: *documents, name: "io.StringIO().writelines(lines)", variants: {run: "io.StringIO().writelines(lines)"}}
  - {<<: *documents, name: "io.BytesIO(raw).read(5)", variants: {run: "io.BytesIO(raw).read(5)"}}
  - {<<: *documents, name: "binascii.b2a_base64(raw)", variants: {run: "binascii.b2a_base64(raw)"}}
  - {<<: *documents, name: "binascii.crc32(raw)", variants: {run: "binascii.crc32(raw)"}}
  - {<<: *documents, name: "hashlib.md5(raw).digest()", variants: {run: "hashlib.md5(raw).digest()"}}
  - {<<: *documents, name: "hashlib.sha256(raw).digest()", variants: {run: "hashlib.sha256(raw).digest()"}}
  - {<<: *documents, name: "zlib.adler32(raw)", variants: {run: "zlib.adler32(raw)"}}
  - {<<: *python, name: "day + step", variants: {run: "day + step"}}
  - {<<: *python, name: "price * price", variants: {run: "price * price"}}
