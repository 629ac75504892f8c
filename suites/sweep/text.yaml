# Operators and methods of str, and formatting.
suite: sweep of text
x-ascii: &ascii
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    s = 'ab cd,' * n
    t = 'ab cd,' * n
    words = s.split()
x-wide: &wide
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    wide = 'aé жд,' * n
    raw = wide.encode()
x-short: &short
  setup: |
    s, c, i, x = ' hello world ', 'a', 97, 2.567
x-growing: &growing
  params: {n: [4, 1000]}
  setup: |
    n = ${n}
    items = range(n)
    piece = 'ab'
benchmarks:
  - {<<: *ascii, name: "s + t", variants: {run: "s + t"}}
  - {<<: *ascii, name: "s * 3", variants: {run: "s * 3"}}
  - {<<: *ascii, name: "s == t", variants: {run: "s == t"}}
  - {<<: *ascii, name: "s[1:]", variants: {run: "s[1:]"}}
  - {<<: *ascii, name: "s[::-1]", variants: {run: "s[::-1]"}}
  - {<<: *ascii, name: "'dz' in s", variants: {run: "'dz' in s"}}
  - {<<: *ascii, name: "s.find('z')", variants: {run: "s.find('z')"}}
  - {<<: *ascii, name: "s.rfind('cz')", variants: {run: "s.rfind('cz')"}}
  - {<<: *ascii, name: "s.count('a')", variants: {run: "s.count('a')"}}
  - {<<: *ascii, name: "s.count('cd')", variants: {run: "s.count('cd')"}}
  - {<<: *ascii, name: "s.replace('a', 'x')", variants: {run: "s.replace('a', 'x')"}}
  - {<<: *ascii, name: "s.replace('cd', 'xyz')", variants: {run: "s.replace('cd', 'xyz')"}}
  - {<<: *ascii, name: "s.split()", variants: {run: "s.split()"}}
  - {<<: *ascii, name: "s.split(',')", variants: {run: "s.split(',')"}}
  - {<<: *ascii, name: "s.splitlines()", variants: {run: "s.splitlines()"}}
  - {<<: *ascii, name: "' '.join(words)", variants: {run: "' '.join(words)"}}
  - {<<: *ascii, name: "s.upper()", variants: {run: "s.upper()"}}
  - {<<: *ascii, name: "s.title()", variants: {run: "s.title()"}}
  - {<<: *ascii, name: "s.encode()", variants: {run: "s.encode()"}}
  - {<<: *ascii, name: "repr(s)", variants: {run: "repr(s)"}}
  - {<<: *ascii, name: "list(s)", variants: {run: "list(s)"}}
  - {<<: *ascii, name: "s.isprintable()", variants: {run: "s.isprintable()"}}
  - {<<: *ascii, name: "s.translate({97: 98})", variants: {run: "s.translate({97: 98})"}}
  - {<<: *wide, name: "wide.upper()", variants: {run: "wide.upper()"}}
  - {<<: *wide, name: "wide.lower()", variants: {run: "wide.lower()"}}
  - {<<: *wide, name: "wide.encode()", variants: {run: "wide.encode()"}}
  - {<<: *wide, name: "raw.decode()", variants: {run: "raw.decode()"}}
  - {<<: *wide, name: "wide.encode('utf-16')", variants: {run: "wide.encode('utf-16')"}}
  - {<<: *wide, name: "wide.split()", variants: {run: "wide.split()"}}
  - {<<: *wide, name: "wide.find('z')", variants: {run: "wide.find('z')"}}
  - {<<: *wide, name: "wide.count('ж')", variants: {run: "wide.count('ж')"}}
  - {<<: *short, name: "s[3]", variants: {run: "s[3]"}}
  - {<<: *short, name: "len(s)", variants: {run: "len(s)"}}
  - {<<: *short, name: "s < c", variants: {run: "s < c"}}
  - {<<: *short, name: "s.strip()", variants: {run: "s.strip()"}}
  - {<<: *short, name: "s.rstrip('d ')", variants: {run: "s.rstrip('d ')"}}
  - {<<: *short, name: "s.startswith(c)", variants: {run: "s.startswith(c)"}}
  - {<<: *short, name: "s.endswith(('a', 'b'))", variants: {run: "s.endswith(('a', 'b'))"}}
  - {<<: *short, name: "s.partition('o')", variants: {run: "s.partition('o')"}}
  - {<<: *short, name: "s.rsplit(' ', 1)", variants: {run: "s.rsplit(' ', 1)"}}
  - {<<: *short, name: "s.index('w')", variants: {run: "s.index('w')"}}
  - {<<: *short, name: "s.center(20)", variants: {run: "s.center(20)"}}
  - {<<: *short, name: "s.zfill(20)", variants: {run: "s.zfill(20)"}}
  - {<<: *short, name: "s.capitalize()", variants: {run: "s.capitalize()"}}
  - {<<: *short, name: "s.casefold()", variants: {run: "s.casefold()"}}
  - {<<: *short, name: "s.removeprefix(' ')", variants: {run: "s.removeprefix(' ')"}}
  - {<<: *short, name: "s.expandtabs()", variants: {run: "s.expandtabs()"}}
  - {<<: *short, name: "c.isalpha()", variants: {run: "c.isalpha()"}}
  - {<<: *short, name: "c.isdigit()", variants: {run: "c.isdigit()"}}
  - {<<: *short, name: "c.isidentifier()", variants: {run: "c.isidentifier()"}}
  - {<<: *short, name: "ord(c)", variants: {run: "ord(c)"}}
  - {<<: *short, name: "chr(i)", variants: {run: "chr(i)"}}
  - {<<: *short, name: "str(s)", variants: {run: "str(s)"}}
  - {<<: *short, name: "ascii(s)", variants: {run: "ascii(s)"}}
  - {<<: *short, name: "f'{s}{c}'", variants: {run: "f'{s}{c}'"}}
  - {<<: *short, name: "f'{i}'", variants: {run: "f'{i}'"}}
  - {<<: *short, name: "f'{i:5d}'", variants: {run: "f'{i:5d}'"}}
  - {<<: *short, name: "f'{x:.2f}'", variants: {run: "f'{x:.2f}'"}}
  - {<<: *short, name: "f'{s!r:>20}'", variants: {run: "f'{s!r:>20}'"}}
  - {<<: *short, name: "'%d' % i", variants: {run: "'%d' % i"}}
  - {<<: *short, name: "'%s %d %.2f' % (s, i, x)", variants: {run: "'%s %d %.2f' % (s, i, x)"}}
  - {<<: *short, name: "'%(a)s' % {'a': s}", variants: {run: "'%(a)s' % {'a': s}"}}
  - {<<: *short, name: "'{} {}'.format(s, i)", variants: {run: "'{} {}'.format(s, i)"}}
  - {<<: *short, name: "'{a:>5}'.format(a=i)", variants: {run: "'{a:>5}'.format(a=i)"}}
  - {<<: *short, name: "format(i, ',')", variants: {run: "format(i, ',')"}}
  - {<<: *growing, name: "s = '' for _ in items: s += piece", variants: {run: "s = ''\nfor _ in items: s += piece"}}
