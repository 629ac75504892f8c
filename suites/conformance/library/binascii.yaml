suite: binascii
reference: https://docs.python.org/3.12/library/binascii.html
requires: [binascii]
cases:
  - name: Base64 padding
    code: |
      import binascii
      [binascii.b2a_base64(b"abc"[:n], newline=False) for n in range(4)]
    value: "[b'', b'YQ==', b'YWI=', b'YWJj']"
  - name: Base64 skips foreign characters
    code: |
      import binascii
      binascii.a2b_base64("Y W\nJj")
    value: "b'abc'"
  - name: uuencoding
    code: |
      import binascii
      binascii.b2a_uu(b"Cat\0"), binascii.a2b_uu(b"#0V%T")
    value: "(b'$0V%T    \\n', b'Cat')"
  - name: quoted-printable keeps a blank off the end of a line
    code: |
      import binascii
      binascii.b2a_qp(b"a \n=\xff")
    value: "b'a=20\\n=3D=FF'"
  - name: the CRC-32 check value
    code: |
      import binascii
      binascii.crc32(b"123456789")
    value: 3421780262
  - name: the CRC-CCITT check value
    code: |
      import binascii
      binascii.crc_hqx(b"123456789", 0)
    value: 12739
  - name: unhexlify takes just the hexadecimal digits at any place of a long text
    code: |
      import binascii
      def is_read(byte, at):
          text = b"0123456789abcdefABCDEF00"[:at] + bytes([byte]) + b"9" * (23 - at)
          try: return binascii.unhexlify(text) == int(text, 16).to_bytes(12, "big")
          except ValueError: return False
      {bytes(byte for byte in range(256) if is_read(byte, at)) for at in (0, 7, 15, 22)}
    value: "{b'0123456789ABCDEFabcdef'}"
