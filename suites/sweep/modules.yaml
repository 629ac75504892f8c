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
x-streams: &streams
  setup: |
    import io, os
    text, raw = io.StringIO(), io.BytesIO()
    sink, raw_sink = open(os.devnull, 'w'), open(os.devnull, 'wb')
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
  - {<<: *scalars, name: "math.exp(x)", variants: {run: "math.exp(x)"}}
  - {<<: *scalars, name: "math.pow(x, x)", variants: {run: "math.pow(x, x)"}}
  - {<<: *scalars, name: "math.atan2(x, x)", variants: {run: "math.atan2(x, x)"}}
  - {<<: *scalars, name: "math.log(i, 2)", variants: {run: "math.log(i, 2)"}}
  - {<<: *scalars, name: "math.log2(i)", variants: {run: "math.log2(i)"}}
  - {<<: *scalars, name: "math.ceil(x)", variants: {run: "math.ceil(x)"}}
  - {<<: *scalars, name: "math.trunc(x)", variants: {run: "math.trunc(x)"}}
  - {<<: *scalars, name: "math.fabs(x)", variants: {run: "math.fabs(x)"}}
  - {<<: *scalars, name: "math.fmod(x, x)", variants: {run: "math.fmod(x, x)"}}
  - {<<: *scalars, name: "math.modf(x)", variants: {run: "math.modf(x)"}}
  - {<<: *scalars, name: "math.frexp(x)", variants: {run: "math.frexp(x)"}}
  - {<<: *scalars, name: "math.copysign(x, x)", variants: {run: "math.copysign(x, x)"}}
  - {<<: *scalars, name: "math.radians(x)", variants: {run: "math.radians(x)"}}
  - {<<: *scalars, name: "math.isclose(x, x)", variants: {run: "math.isclose(x, x)"}}
  - {<<: *scalars, name: "math.gamma(x)", variants: {run: "math.gamma(x)"}}
  - {<<: *scalars, name: "math.lcm(i, 12)", variants: {run: "math.lcm(i, 12)"}}
  - {<<: *scalars, name: "math.perm(i, 5)", variants: {run: "math.perm(i, 5)"}}
  - {<<: *scalars, name: "math.sumprod(point, point)", variants: {run: "math.sumprod(point, point)"}}
  - {<<: *scalars, name: "cmath.sqrt(x)", variants: {run: "cmath.sqrt(x)"}}
  - {<<: *scalars, name: "cmath.polar(x)", variants: {run: "cmath.polar(x)"}}
  - {<<: *scalars, name: "random.choice(point)", variants: {run: "random.choice(point)"}}
  - {<<: *scalars, name: "random.gauss()", variants: {run: "random.gauss()"}}
  - {<<: *scalars, name: "record.pack(i, x)", variants: {run: "record.pack(i, x)"}}
  - {<<: *scalars, name: "struct.unpack('<id', raw)", variants: {run: "struct.unpack('<id', raw)"}}
  - {<<: *scalars, name: "struct.unpack_from('<H', raw, 2)", variants: {run: "struct.unpack_from('<H', raw, 2)"}}
  - {<<: *scalars, name: "struct.calcsize('<id')", variants: {run: "struct.calcsize('<id')"}}
  - {<<: *scalars, name: "time.perf_counter()", variants: {run: "time.perf_counter()"}}
  - {<<: *scalars, name: "time.monotonic_ns()", variants: {run: "time.monotonic_ns()"}}
  - {<<: *scalars, name: "time.localtime(i)", variants: {run: "time.localtime(i)"}}
  - {<<: *scalars, name: "os.getcwd()", variants: {run: "os.getcwd()"}}
  - {<<: *scalars, name: "os.path.join('a', 'b')", variants: {run: "os.path.join('a', 'b')"}}
  - {<<: *scalars, name: "os.path.normpath('a/../b')", variants: {run: "os.path.normpath('a/../b')"}}
  - {<<: *scalars, name: "os.urandom(8)", variants: {run: "os.urandom(8)"}}
  - {<<: *scalars, name: "lock.acquire(); lock.release()", variants: {run: "lock.acquire(); lock.release()"}}
  - {<<: *scalars, name: "unicodedata.name('é')", variants: {run: "unicodedata.name('é')"}}
  - {<<: *scalars, name: "unicodedata.lookup('DIGIT ONE')", variants: {run: "unicodedata.lookup('DIGIT ONE')"}}
  - {<<: *scalars, name: "unicodedata.east_asian_width('é')", variants: {run: "unicodedata.east_asian_width('é')"}}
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
  - {<<: *documents, name: "[m.span() for m in word.finditer(text)]", variants: {run: "[m.span() for m in word.finditer(text)]"}}
  - {<<: *documents, name: "word.sub(lambda m: 'x', text)", variants: {run: "word.sub(lambda m: 'x', text)"}}
  - {<<: *documents, name: "re.sub(r'(\\d)(\\d)', r'\\2\\1', text)", variants: {run: "re.sub(r'(\\d)(\\d)', r'\\2\\1', text)"}}
  - {<<: *documents, name: "re.match(r'(?P<a>\\w+) (\\d+)', text).groups()", variants: {run: "re.match(r'(?P<a>\\w+) (\\d+)', text).groups()"}}
  - {<<: *documents, name: "re.escape(text)", variants: {run: "re.escape(text)"}}
  - {<<: *documents, name: "json.dumps(text)", variants: {run: "json.dumps(text)"}}
  - {<<: *documents, name: "json.dumps(rows, indent=2)", variants: {run: "json.dumps(rows, indent=2)"}}
  - {<<: *documents, name: "csv.writer(io.StringIO()).writerows(zip(lines, lines))", variants: {run: "csv.writer(io.StringIO()).writerows(zip(lines, lines))"}}
  - {<<: *documents, name: "io.StringIO(text).read()", variants: {run: "io.StringIO(text).read()"}}
  - {<<: *documents, name: "io.StringIO(text).getvalue()", variants: {run: "io.StringIO(text).getvalue()"}}
  - {<<: *documents, name: "io.BytesIO(raw).readlines()", variants: {run: "io.BytesIO(raw).readlines()"}}
  - {<<: *documents, name: "io.BytesIO(raw).getvalue()", variants: {run: "io.BytesIO(raw).getvalue()"}}
  - {<<: *documents, name: "list(io.TextIOWrapper(io.BytesIO(raw), 'utf-8'))", variants: {run: "list(io.TextIOWrapper(io.BytesIO(raw), 'utf-8'))"}}
  - {<<: *documents, name: "io.BufferedReader(io.BytesIO(raw)).read()", variants: {run: "io.BufferedReader(io.BytesIO(raw)).read()"}}
  - {<<: *documents, name: "binascii.a2b_base64(binascii.b2a_base64(raw))", variants: {run: "binascii.a2b_base64(binascii.b2a_base64(raw))"}}
  - {<<: *documents, name: "binascii.unhexlify(binascii.hexlify(raw))", variants: {run: "binascii.unhexlify(binascii.hexlify(raw))"}}
  - {<<: *documents, name: "hashlib.sha1(raw).hexdigest()", variants: {run: "hashlib.sha1(raw).hexdigest()"}}
  - {<<: *documents, name: "hashlib.sha512(raw).digest()", variants: {run: "hashlib.sha512(raw).digest()"}}
  - {<<: *documents, name: "hashlib.sha3_256(raw).digest()", variants: {run: "hashlib.sha3_256(raw).digest()"}}
  - {<<: *documents, name: "hashlib.blake2b(raw).digest()", variants: {run: "hashlib.blake2b(raw).digest()"}}
  - {<<: *documents, name: "zlib.crc32(raw)", variants: {run: "zlib.crc32(raw)"}}
  - {<<: *documents, name: "zlib.decompress(zlib.compress(raw))", variants: {run: "zlib.decompress(zlib.compress(raw))"}}
  - {<<: *python, name: "day + step", variants: {run: "day + step"}}
  - {<<: *python, name: "price * price", variants: {run: "price * price"}}
  - {<<: *streams, name: "text.write('hello'); text.seek(0)", variants: {run: "text.write('hello'); text.seek(0)"}}
  - {<<: *streams, name: "raw.write(b'hello'); raw.seek(0)", variants: {run: "raw.write(b'hello'); raw.seek(0)"}}
  - {<<: *streams, name: "raw.write(b'hello'); raw.seek(0); raw.read(2); raw.seek(0)", variants: {run: "raw.write(b'hello'); raw.seek(0); raw.read(2); raw.seek(0)"}}
  - {<<: *streams, name: "sink.write('hello\\n')", variants: {run: "sink.write('hello\\n')"}}
  - {<<: *streams, name: "raw_sink.write(b'hello\\n')", variants: {run: "raw_sink.write(b'hello\\n')"}}
  - {<<: *streams, name: "print('a', 1, file=sink)", variants: {run: "print('a', 1, file=sink)"}}
  - {<<: *streams, name: "open(os.devnull).close()", variants: {run: "open(os.devnull).close()"}}
  - {<<: *streams, name: "open(os.devnull, 'rb').close()", variants: {run: "open(os.devnull, 'rb').close()"}}
