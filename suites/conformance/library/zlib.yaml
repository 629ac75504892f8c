suite: zlib
reference: https://docs.python.org/3.12/library/zlib.html
requires: [zlib]
cases:
  - name: checksums continue from a value
    code: |
      import zlib
      zlib.crc32(b"lo", zlib.crc32(b"hel")), zlib.adler32(b"hello"), zlib.crc32(bytearray(), 7)
    value: "(907060870, 103547413, 7)"
  - name: a known stream
    code: |
      import zlib
      zlib.decompress(bytes.fromhex("789ccb48cdc9c90700062c0215"))
    value: "b'hello'"
  - name: each container format round-trips
    code: |
      import zlib
      data = bytes(range(256)) * 999
      def through(bits):
          packer = zlib.compressobj(9, zlib.DEFLATED, bits)
          return zlib.decompress(packer.compress(data) + packer.flush(), bits)
      [through(bits) == data for bits in (15, -15, 31)]
    value: "[True, True, True]"
  - name: max_length holds input back
    code: |
      import zlib
      stream = zlib.decompressobj()
      first = stream.decompress(zlib.compress(b"ab" * 50000) + b"tail", 3)
      rest = stream.decompress(stream.unconsumed_tail)
      first, len(rest), stream.eof, stream.unused_data
    value: "(b'aba', 99997, True, b'tail')"
  - name: a preset dictionary is needed to decompress
    code: |
      import zlib
      packer = zlib.compressobj(zdict=b"assay")
      packed = packer.compress(b"assay assay") + packer.flush()
      print(zlib.decompressobj(zdict=b"assay").decompress(packed))
      try:
          zlib.decompress(packed)
      except zlib.error:
          print("refused")
    stdout: |
      b'assay assay'
      refused
  - name: a truncated stream is an error
    level: cpython
    code: |
      import zlib
      try:
          zlib.decompress(zlib.compress(b"hello")[:-1])
      except zlib.error as error:
          print(error)
    stdout: |
      Error -5 while decompressing data: incomplete or truncated stream
  - name: gzip reads in small pieces
    requires: [gzip]
    code: |
      import gzip, io
      with gzip.open(io.BytesIO(gzip.compress(b"line\n" * 40000) * 2)) as file:
          print(sum(1 for line in file))
    stdout: |
      80000
  - name: adler32 follows its definition at lengths around each block
    code: |
      import zlib
      def by_definition(data, low, high):
          for byte in data:
              low = (low + byte) % 65521
              high = (high + low) % 65521
          return high << 16 | low
      [size for size in (15, 16, 17, 351, 352, 353, 6000)
       for data in (b"\xff" * size, bytes(n * n % 251 for n in range(size)))
       if zlib.adler32(data, 65520 << 16 | 65519) != by_definition(data, 65519, 65520)]
    value: "[]"
