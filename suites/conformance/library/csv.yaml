suite: csv
reference: https://docs.python.org/3.12/library/csv.html
requires: [csv]
cases:
  - name: quoted fields hold delimiters, quotes and line breaks
    code: |
      import csv
      list(csv.reader(['a,"b,c","d""e"\n', '"f\n', 'g",\r\n', "\n"]))
    value: "[['a', 'b,c', 'd\"e'], ['f\\ng', ''], []]"
  - name: unquoted fields are numbers, also when they begin with an escape
    python: ">=3.12"
    code: |
      import csv
      list(csv.reader(['1,"2",,\\3'], quoting=csv.QUOTE_NONNUMERIC, escapechar="\\"))
    value: "[[1.0, '2', '', 3.0]]"
  - name: a strict reader refuses an unclosed quote
    level: cpython
    code: |
      import csv
      try: list(csv.reader(['"a'], strict=True))
      except csv.Error as error: print(error)
    stdout: |
      unexpected end of data
  - name: a writer quotes only what needs it
    code: |
      import csv, io
      file = io.StringIO()
      csv.writer(file).writerows([["a", "b,c", 'd"e', None, 1.5], [""], []])
      file.getvalue()
    value: "'a,\"b,c\",\"d\"\"e\",,1.5\\r\\n\"\"\\r\\n\\r\\n'"
  - name: without quoting a delimiter needs an escape
    code: |
      import csv, io
      try: csv.writer(io.StringIO(), quoting=csv.QUOTE_NONE).writerow(["a,b"])
      except csv.Error as error: print(error)
    stdout: |
      need to escape, but no escapechar set
  - name: keywords refine a registered dialect
    code: |
      import csv
      csv.register_dialect("colons", delimiter=":")
      list(csv.reader(["a: b"], "colons", skipinitialspace=True))
    value: "[['a', 'b']]"
