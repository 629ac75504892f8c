suite: multibyte_codecs
reference: https://docs.python.org/3.12/library/codecs.html
level: cpython
cases:
  - name: every character and pair of bytes
    requires: [_multibytecodec, encodings, zlib]
    code: |
      import zlib
      text = "".join(map(chr, range(0x10100)))
      pairs = b"".join(b"%c%c    " % (a, b) for a in range(128, 256) for b in range(48, 256))
      for name in "gb2312 gbk gb18030 big5 cp950 euc_kr cp949 euc_jp shift_jis cp932 iso2022_jp".split():
          packed = text.encode(name, "replace")
          decoded = (packed + pairs).decode(name, "replace")
          print(name, zlib.crc32(packed), zlib.crc32(decoded.encode()))
    stdout: |
      gb2312 2225780779 3171738668
      gbk 2402146407 4039070989
      gb18030 330393868 418691258
      big5 3239560311 3594388391
      cp950 3376146943 3468920538
      euc_kr 1127736072 1452232978
      cp949 2795258422 1724812449
      euc_jp 1935797336 2947165987
      shift_jis 1850115099 3007861012
      cp932 1309459304 3993856582
      iso2022_jp 3794481414 3783390903
  - name: errors name their place
    requires: [_multibytecodec, encodings]
    code: |
      for work in (
          lambda: b"a\xa4".decode("euc_jp"),
          lambda: b"a\x81 b".decode("shift_jis"),
          lambda: "a\u0e01\u0e02".encode("gbk"),
      ):
          try:
              work()
          except UnicodeError as error:
              print(error.encoding, error.start, error.end, error.reason)
    stdout: |
      euc_jp 1 2 incomplete multibyte sequence
      shift_jis 1 2 illegal multibyte sequence
      gbk 1 2 illegal multibyte sequence
  - name: a sequence may be split between reads
    requires: [_multibytecodec, encodings, codecs, io]
    code: |
      import codecs, io
      data = "中\U00012345\n文".encode("gb18030")
      decoder = codecs.getincrementaldecoder("gb18030")()
      print(ascii([decoder.decode(bytes([byte])) for byte in data]))
      print(ascii(codecs.getreader("gb18030")(io.BytesIO(data)).read(1)))
      print(ascii(list(io.TextIOWrapper(io.BytesIO(data), "gb18030"))))
    stdout: |
      ['', '\u4e2d', '', '', '', '\U00012345', '\n', '', '\u6587']
      '\u4e2d'
      ['\u4e2d\U00012345\n', '\u6587']
  - name: escape sequences choose the set of characters
    requires: [_multibytecodec, encodings, codecs]
    code: |
      import codecs
      encoder = codecs.getincrementalencoder("iso2022_jp")()
      parts = [encoder.encode(each) for each in "a世世¥"] + [encoder.encode("", True)]
      print(parts, ascii((b"".join(parts) + b"\x1b&@\x1b$B@$\x1b(Z").decode("iso2022_jp", "replace")))
    stdout: |
      [b'a', b'\x1b$B@$', b'@$', b'\x1b(J\\', b'\x1b(B'] 'a\u4e16\u4e16\xa5\u4e16\ufffd'
