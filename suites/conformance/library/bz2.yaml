suite: bz2
reference: https://docs.python.org/3.12/library/bz2.html
cases:
  - name: a known stream
    requires: [bz2]
    code: |
      import bz2
      packed = bz2.compress(b"hello")
      print(packed.hex(), bz2.decompress(packed * 2))
    stdout: |
      425a68393141592653591931653d00000081000244a000219a68334d07338bb9229c28480c98b29e80 b'hellohello'
  - name: max_length holds input back
    requires: [bz2]
    code: |
      import bz2
      stream = bz2.BZ2Decompressor()
      first = stream.decompress(bz2.compress(b"ab" * 50000) + b"tail", 3)
      print(first, stream.needs_input, len(stream.decompress(b"")), stream.eof, stream.unused_data)
    stdout: |
      b'aba' False 99997 True b'tail'
  - name: damaged and truncated streams are errors
    requires: [bz2]
    code: |
      import bz2
      for data in b"BZh9 nonsense", bz2.compress(b"hello")[:-1]:
          try:
              bz2.decompress(data)
          except (OSError, ValueError) as error:
              print(type(error).__name__)
    stdout: |
      OSError
      ValueError
