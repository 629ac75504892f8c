suite: open
reference: https://docs.python.org/3.12/library/functions.html#open
cases:
  - name: a file iterates over its lines
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py") as file: lines = list(file)
      lines
    value: |-
      ['answer = 1\n']
  - name: binary mode reads bytes
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py", "rb") as file: data = file.read(3)
      data
    value: b'ans'
  - name: a missing file is reported
    files:
      sample.py: |
        answer = 1
    code: open("absent.txt")
    raises: FileNotFoundError
  - name: exclusive creation refuses an existing file
    files:
      sample.py: |
        answer = 1
    code: open("sample.py", "x")
    raises: FileExistsError
  - name: binary mode takes no encoding
    files:
      sample.py: |
        answer = 1
    code: open("sample.py", "rb", encoding="ascii")
    raises: ValueError
  - name: a mode cannot both read and write anew
    files:
      sample.py: |
        answer = 1
    code: open("sample.py", "rw")
    raises: ValueError
  - name: a closed file cannot be read
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py") as file: pass
      file.read()
    raises: ValueError
  - name: append writes at the end
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py", "a") as file: file.write("x")
      with open("sample.py") as file: text = file.read()
      text
    value: |-
      'answer = 1\nx'
  - name: text mode translates newlines
    files:
      sample.py: |
        answer = 1
    code: |
      with open("sample.py", "wb") as file: file.write(b"a\r\nb\r")
      with open("sample.py") as file: text = file.read()
      text
    value: |-
      'a\nb\n'
