suite: lzma
reference: https://docs.python.org/3.12/library/lzma.html
cases:
  - name: each format round-trips
    requires: [lzma]
    code: |
      import lzma
      data = bytes(range(256)) * 300
      chain = [{"id": lzma.FILTER_DELTA, "dist": 1}, {"id": lzma.FILTER_LZMA2, "preset": 0}]
      for format in lzma.FORMAT_XZ, lzma.FORMAT_ALONE:
          packed = lzma.compress(data, format, preset=0)
          print(packed[:5], lzma.decompress(packed) == data)
      packed = lzma.compress(data, lzma.FORMAT_RAW, filters=chain)
      print(lzma.decompress(packed, lzma.FORMAT_RAW, filters=chain) == data)
    stdout: |
      b'\xfd7zXZ' True
      b']\x00\x00\x04\x00' True
      True
  - name: max_length holds input back
    requires: [lzma]
    code: |
      import lzma
      stream = lzma.LZMADecompressor()
      first = stream.decompress(lzma.compress(b"ab" * 50000, preset=0) + b"tail", 3)
      print(first, stream.needs_input, len(stream.decompress(b"")), stream.unused_data, stream.check)
    stdout: |
      b'aba' False 99997 b'tail' 4
  - name: a damaged stream and a limit on memory are errors
    requires: [lzma]
    code: |
      import lzma
      for data, limit in (b"this is no stream at all", None), (lzma.compress(b"x", preset=0), 1024):
          try:
              lzma.decompress(data, memlimit=limit)
          except lzma.LZMAError as error:
              print(type(error).__name__)
    stdout: |
      LZMAError
      LZMAError
  - name: zipfile stores members with it
    requires: [io, zipfile, lzma]
    code: |
      import io, zipfile
      with zipfile.ZipFile(io.BytesIO(), "w", zipfile.ZIP_LZMA) as archive:
          archive.writestr("a", "text " * 3)
          print(archive.read("a"))
    stdout: |
      b'text text text '
