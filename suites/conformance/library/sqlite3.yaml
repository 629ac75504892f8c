suite: sqlite3
reference: https://docs.python.org/3.12/library/sqlite3.html
level: cpython
cases:
  - name: values keep their types
    python: ">=3.11"
    requires: [sqlite3]
    code: |
      import sqlite3
      db = sqlite3.connect(":memory:")
      print(db.execute("select ?, ?, ?, ?, ?, ?", (None, -2**63, 1.5, "é\0x", b"", True)).fetchone())
      for bad in (2**63, object()):
          try:
              db.execute("select ?", (bad,))
          except (OverflowError, sqlite3.ProgrammingError) as error:
              print(type(error).__name__)
    stdout: |
      (None, -9223372036854775808, 1.5, 'é\x00x', b'', 1)
      OverflowError
      ProgrammingError
  - name: a failed block is rolled back
    python: ">=3.11"
    requires: [sqlite3]
    code: |
      import sqlite3
      db = sqlite3.connect(":memory:")
      db.executescript("create table t(n unique); insert into t values (1)")
      try:
          with db:
              db.executemany("insert into t values (:n)", [{"n": 2}, {"n": 1}])
      except sqlite3.IntegrityError as error:
          print(error.sqlite_errorname, db.in_transaction, db.execute("select * from t").fetchall())
    stdout: |
      SQLITE_CONSTRAINT_UNIQUE False [(1,)]
  - name: functions, aggregates and collations call Python
    requires: [sqlite3]
    code: |
      import sqlite3
      class Joined(list):
          step = list.append
          def finalize(self):
              return "-".join(self)
      db = sqlite3.connect(":memory:")
      db.create_function("twice", 1, lambda text: text * 2)
      db.create_aggregate("joined", 1, Joined)
      db.create_collation("by_length", lambda a, b: len(a) - len(b))
      words = "select column1 w from (values ('ccc'), ('z'), ('bb')) order by w collate by_length"
      print(db.execute(words).fetchall(), db.execute("select joined(twice('a'))").fetchone())
      try:
          db.execute("select twice(null)")
      except sqlite3.OperationalError as error:
          print(error)
    stdout: |
      [('z',), ('bb',), ('ccc',)] ('aa',)
      user-defined function raised exception
  - name: rows, adapters and converters
    requires: [sqlite3]
    code: |
      import sqlite3
      sqlite3.register_adapter(complex, repr)
      sqlite3.register_converter("pair", lambda data: complex(data.decode()))
      db = sqlite3.connect(":memory:", detect_types=sqlite3.PARSE_COLNAMES)
      db.row_factory = sqlite3.Row
      row = db.execute('select ? as "Z [pair]", 2 as n', (1 + 2j,)).fetchone()
      print(row.keys(), row["z"], row[-1], dict(row))
    stdout: |
      ['Z', 'n'] (1+2j) 2 {'Z': (1+2j), 'n': 2}
  - name: blobs, copies and dumps
    python: ">=3.11"
    requires: [sqlite3]
    code: |
      import sqlite3
      db, copy = sqlite3.connect(":memory:"), sqlite3.connect(":memory:")
      db.executescript("create table t(b); insert into t values (zeroblob(4))")
      with db.blobopen("t", "b", 1) as blob:
          blob[1:3] = b"ab"
      db.backup(copy)
      print(*copy.iterdump())
    stdout: |
      BEGIN TRANSACTION; CREATE TABLE t(b); INSERT INTO "t" VALUES(X'00616200'); COMMIT;
  - name: a closed connection refuses its cursors
    requires: [sqlite3]
    code: |
      import sqlite3
      db = sqlite3.connect(":memory:")
      cursor = db.execute("values (1), (2)")
      db.close()
      try:
          next(cursor)
      except sqlite3.ProgrammingError as error:
          print(error)
    stdout: |
      Cannot operate on a closed database.
