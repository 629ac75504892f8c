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
  - {<<: *ascii, name: "s.lower()", variants: {run: "s.lower()"}}
  - {<<: *ascii, name: "s.swapcase()", variants: {run: "s.swapcase()"}}
  - {<<: *ascii, name: "s.isascii()", variants: {run: "s.isascii()"}}
  - {<<: *ascii, name: "s.islower()", variants: {run: "s.islower()"}}
  - {<<: *ascii, name: "s.rsplit()", variants: {run: "s.rsplit()"}}
  - {<<: *ascii, name: "s.split('cd')", variants: {run: "s.split('cd')"}}
  - {<<: *ascii, name: "s.rpartition('z')", variants: {run: "s.rpartition('z')"}}
  - {<<: *ascii, name: "s.replace(',', '')", variants: {run: "s.replace(',', '')"}}
  - {<<: *ascii, name: "s.replace('z', 'y')", variants: {run: "s.replace('z', 'y')"}}
  - {<<: *ascii, name: "s.encode('ascii')", variants: {run: "s.encode('ascii')"}}
  - {<<: *ascii, name: "s.encode('latin-1')", variants: {run: "s.encode('latin-1')"}}
  - {<<: *ascii, name: "s.encode('unicode_escape')", variants: {run: "s.encode('unicode_escape')"}}
  - {<<: *ascii, name: "s[::2]", variants: {run: "s[::2]"}}
  - {<<: *ascii, name: "s < t", variants: {run: "s < t"}}
  - {<<: *ascii, name: "hash(s + 'a')", variants: {run: "hash(s + 'a')"}}
  - {<<: *ascii, name: "for c in s: pass", variants: {run: "for c in s: pass"}}
  - {<<: *ascii, name: "set(s)", variants: {run: "set(s)"}}
  - {<<: *ascii, name: "sorted(s)", variants: {run: "sorted(s)"}}
  - {<<: *ascii, name: "''.join(s)", variants: {run: "''.join(s)"}}
  - {<<: *ascii, name: "''.join([w.upper() for w in words])", variants: {run: "''.join([w.upper() for w in words])"}}
  - {<<: *ascii, name: "''.join(w for w in words)", variants: {run: "''.join(w for w in words)"}}
  - {<<: *ascii, name: "s.ljust(10 * n)", variants: {run: "s.ljust(10 * n)"}}
  - {<<: *wide, name: "wide.upper()", variants: {run: "wide.upper()"}}
  - {<<: *wide, name: "wide.lower()", variants: {run: "wide.lower()"}}
  - {<<: *wide, name: "wide.encode()", variants: {run: "wide.encode()"}}
  - {<<: *wide, name: "raw.decode()", variants: {run: "raw.decode()"}}
  - {<<: *wide, name: "wide.encode('utf-16')", variants: {run: "wide.encode('utf-16')"}}
  - {<<: *wide, name: "wide.split()", variants: {run: "wide.split()"}}
  - {<<: *wide, name: "wide.find('z')", variants: {run: "wide.find('z')"}}
  - {<<: *wide, name: "wide.count('ж')", variants: {run: "wide.count('ж')"}}
  - {<<: *wide, name: "wide.replace('ж', 'z')", variants: {run: "wide.replace('ж', 'z')"}}
  - {<<: *wide, name: "wide.replace('жд', 'z')", variants: {run: "wide.replace('жд', 'z')"}}
  - {<<: *wide, name: "wide.title()", variants: {run: "wide.title()"}}
  - {<<: *wide, name: "wide.casefold()", variants: {run: "wide.casefold()"}}
  - {<<: *wide, name: "wide[1:]", variants: {run: "wide[1:]"}}
  - {<<: *wide, name: "wide + 'a'", variants: {run: "wide + 'a'"}}
  - {<<: *wide, name: "repr(wide)", variants: {run: "repr(wide)"}}
  - {<<: *wide, name: "ascii(wide)", variants: {run: "ascii(wide)"}}
  - {<<: *wide, name: "list(wide)", variants: {run: "list(wide)"}}
  - {<<: *wide, name: "wide.isprintable()", variants: {run: "wide.isprintable()"}}
  - {<<: *wide, name: "wide.split(',')", variants: {run: "wide.split(',')"}}
  - {<<: *wide, name: "wide.encode('utf-32')", variants: {run: "wide.encode('utf-32')"}}
  - {<<: *wide, name: "wide.encode('ascii', 'replace')", variants: {run: "wide.encode('ascii', 'replace')"}}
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
  - {<<: *short, name: "s.lower(), short", variants: {run: "s.lower()"}}
  - {<<: *short, name: "s.lstrip()", variants: {run: "s.lstrip()"}}
  - {<<: *short, name: "s.strip(' hd')", variants: {run: "s.strip(' hd')"}}
  - {<<: *short, name: "s.split(None, 1)", variants: {run: "s.split(None, 1)"}}
  - {<<: *short, name: "s.split(' ')", variants: {run: "s.split(' ')"}}
  - {<<: *short, name: "s.find('wo')", variants: {run: "s.find('wo')"}}
  - {<<: *short, name: "s.rindex('o')", variants: {run: "s.rindex('o')"}}
  - {<<: *short, name: "s.endswith('d ')", variants: {run: "s.endswith('d ')"}}
  - {<<: *short, name: "s.startswith('he', 1)", variants: {run: "s.startswith('he', 1)"}}
  - {<<: *short, name: "s.removesuffix(' ')", variants: {run: "s.removesuffix(' ')"}}
  - {<<: *short, name: "s.rjust(20, '.')", variants: {run: "s.rjust(20, '.')"}}
  - {<<: *short, name: "s.isalnum()", variants: {run: "s.isalnum()"}}
  - {<<: *short, name: "s.isspace()", variants: {run: "s.isspace()"}}
  - {<<: *short, name: "s.isupper()", variants: {run: "s.isupper()"}}
  - {<<: *short, name: "s.istitle()", variants: {run: "s.istitle()"}}
  - {<<: *short, name: "c.isdecimal()", variants: {run: "c.isdecimal()"}}
  - {<<: *short, name: "c.isnumeric()", variants: {run: "c.isnumeric()"}}
  - {<<: *short, name: "c.lower()", variants: {run: "c.lower()"}}
  - {<<: *short, name: "c in s", variants: {run: "c in s"}}
  - {<<: *short, name: "c in ('x', 'y', 'a')", variants: {run: "c in ('x', 'y', 'a')"}}
  - {<<: *short, name: "c == s", variants: {run: "c == s"}}
  - {<<: *short, name: "s[1:4]", variants: {run: "s[1:4]"}}
  - {<<: *short, name: "s[-1]", variants: {run: "s[-1]"}}
  - {<<: *short, name: "s + c", variants: {run: "s + c"}}
  - {<<: *short, name: "c * 10", variants: {run: "c * 10"}}
  - {<<: *short, name: "s.encode('utf-8')", variants: {run: "s.encode('utf-8')"}}
  - {<<: *short, name: "str.maketrans('ab', 'cd')", variants: {run: "str.maketrans('ab', 'cd')"}}
  - {<<: *short, name: "str()", variants: {run: "str()"}}
  - {<<: *short, name: "str(None)", variants: {run: "str(None)"}}
  - {<<: *short, name: "str(b'ab', 'ascii')", variants: {run: "str(b'ab', 'ascii')"}}
  - {<<: *short, name: "f'{x}'", variants: {run: "f'{x}'"}}
  - {<<: *short, name: "f'{x:10.3e}'", variants: {run: "f'{x:10.3e}'"}}
  - {<<: *short, name: "f'{x:g}'", variants: {run: "f'{x:g}'"}}
  - {<<: *short, name: "f'{i:02x}'", variants: {run: "f'{i:02x}'"}}
  - {<<: *short, name: "f'{i:08b}'", variants: {run: "f'{i:08b}'"}}
  - {<<: *short, name: "f'{s:<20}'", variants: {run: "f'{s:<20}'"}}
  - {<<: *short, name: "f'{s!r}'", variants: {run: "f'{s!r}'"}}
  - {<<: *short, name: "f'{x:.1%}'", variants: {run: "f'{x:.1%}'"}}
  - {<<: *short, name: "'%s' % s", variants: {run: "'%s' % s"}}
  - {<<: *short, name: "'%r' % s", variants: {run: "'%r' % s"}}
  - {<<: *short, name: "'%5s|%-5d|%x' % (c, i, i)", variants: {run: "'%5s|%-5d|%x' % (c, i, i)"}}
  - {<<: *short, name: "'%g' % x", variants: {run: "'%g' % x"}}
  - {<<: *short, name: "'{0} {1} {0}'.format(s, c)", variants: {run: "'{0} {1} {0}'.format(s, c)"}}
  - {<<: *short, name: "'{:.2f}'.format(x)", variants: {run: "'{:.2f}'.format(x)"}}
  - {<<: *short, name: "'{a}'.format_map({'a': s})", variants: {run: "'{a}'.format_map({'a': s})"}}
  - {<<: *short, name: "format(i)", variants: {run: "format(i)"}}
  - {<<: *growing, name: "s = '' for _ in items: s += piece", variants: {run: "s = ''\nfor _ in items: s += piece"}}
