"""Everyday statements that do what they seem to, so that no warning should fire on them."""

SETUP = """
import bisect, collections, copy, datetime, decimal, fractions, functools, heapq, itertools
import json, math, operator, os, pickle, random, re, struct, textwrap, zlib
numbers = [(n * 7919) % 1009 for n in range(200)]
ordered = sorted(numbers)
floats = [n / 7 for n in numbers]
words = ('the quick brown fox jumps over the lazy dog ' * 8).split()
text = ' '.join(words)
data = text.encode()
table = {word + str(n): n for n, word in enumerate(words)}
members = set(numbers)
nested = {'name': 'box', 'sizes': [1, 2.5, None], 'inner': {'flag': True}}
encoded = json.dumps(nested)
pickled = pickle.dumps(nested)
pattern = re.compile(r'[a-z]+o[a-z]+')
big = 3 ** 200
moment = datetime.datetime(2020, 5, 17, 12, 30)
Pair = collections.namedtuple('Pair', 'x y')
class Point:
    def __init__(self, x, y): self.x, self.y = x, y
    def scaled(self, k): return Point(self.x * k, self.y * k)
    def __repr__(self): return 'Point(%r, %r)' % (self.x, self.y)
points = [Point(n, -n) for n in numbers]
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
def squares(n):
    for i in range(n): yield i * i
def fails(text):
    try: return int(text)
    except ValueError: return -1
"""

STATEMENTS = r"""
sum(numbers)
sum(floats)
max(numbers)
min(words, key=len)
sorted(numbers)
sorted(words, key=str.upper)
sorted(points, key=operator.attrgetter('y'))
list(reversed(numbers))
numbers[::-1]
numbers[10:150]
numbers + numbers
numbers * 5
copied = numbers.copy()
numbers.index(numbers[-1])
numbers.count(7)
1008 in numbers
[n * n for n in numbers]
[n for n in numbers if n % 3]
{n: -n for n in numbers}
{n % 17 for n in numbers}
sum(n * n for n in numbers)
any(n > 2000 for n in numbers)
list(map(str, numbers))
list(filter(None, numbers))
list(zip(numbers, floats))
list(enumerate(words))
list(range(1000))
tuple(numbers)
set(numbers)
dict(zip(words, numbers))
dict(table)
sorted(table.items())
{**table, 'extra': 1}
[table.get(word) for word in words]
members & set(range(100))
members | {-1, -2}
collections.Counter(words)
collections.deque(numbers, 50)
collections.OrderedDict(table)
[Pair(n, n) for n in numbers]
heapq.nsmallest(5, numbers)
[bisect.bisect(ordered, n) for n in numbers]
list(itertools.chain(numbers, words))
list(itertools.permutations(range(5)))
list(itertools.accumulate(numbers))
functools.reduce(operator.add, numbers)
' '.join(words)
text.split()
[word.upper() for word in words]
text.title()
text.replace('fox', 'cat')
text.count('the')
text[::-1]
[word.encode() for word in words]
data.decode()
text.encode('utf-16')
data.hex()
[word.strip('t') for word in words]
[f'{n:5d}' for n in numbers]
['%.2f' % x for x in floats]
['{}={}'.format(word, 1) for word in words]
repr(points)
str(floats)
[int(part) for part in '12 345 6789'.split()]
textwrap.wrap(text, 30)
pattern.findall(text)
pattern.sub('-', text)
re.search(r'lazy (\w+)', text)
re.split(r'\s+', text)
json.dumps(nested)
json.dumps(table, sort_keys=True)
json.loads(encoded)
pickle.dumps(nested)
pickle.loads(pickled)
copy.deepcopy(nested)
struct.pack('<200i', *numbers)
zlib.compress(data)
big * big
str(big)
pow(big, 65537, 2 ** 521 - 1)
math.factorial(200)
[math.sqrt(x) for x in floats]
math.fsum(floats)
[round(x, 2) for x in floats]
[divmod(n, 7) for n in numbers]
sum(fractions.Fraction(1, n) for n in range(1, 12))
decimal.Decimal('1.25') / decimal.Decimal(7)
moment.isoformat()
moment.strftime('%Y-%m-%d')
datetime.datetime.strptime('2020-05-17', '%Y-%m-%d')
os.path.normpath('/usr/lib/../share/./doc')
random.random() < 0.5
random.sample(numbers, 20)
random.shuffle(numbers)
fib(12)
fib(20)
list(squares(100))
[point.scaled(2) for point in points]
fails('many')
bytearray(data * 3000)
""".strip().splitlines()
