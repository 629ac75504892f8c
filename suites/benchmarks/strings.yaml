suite: strings
benchmarks:
  - name: ways to format
    setup: name, count = 'spam', 42
    variants:
      f-string: "f'{name}: {count}'"
      percent: "'%s: %d' % (name, count)"
      format: "'{}: {}'.format(name, count)"
      concatenation: "name + ': ' + str(count)"
  - name: joining against adding
    params: {n: [2, 20, 200, 2000]}
    setup: words = ['word'] * ${n}
    variants:
      join: "''.join(words)"
      add: |
        text = ''
        for word in words:
            text += word
        text
  - name: joining a list or a generator
    setup: numbers = range(50)
    variants:
      list: "','.join([str(n) for n in numbers])"
      generator: "','.join(str(n) for n in numbers)"
      map: "','.join(map(str, numbers))"
  - name: testing a prefix
    setup: text = 'https://example.org/'
    variants:
      startswith: text.startswith('https')
      slice: text[:5] == 'https'
  - name: finding a word
    setup: text = 'the quick brown fox jumps over the lazy dog'
    variants:
      in: "'lazy' in text"
      find: text.find('lazy') >= 0
  - name: the text before a separator
    setup: line = 'key=value=more=still more'
    variants:
      partition: line.partition('=')[0]
      split once: line.split('=', 1)[0]
      split all: line.split('=')[0]
