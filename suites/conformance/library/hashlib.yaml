suite: hashlib and hmac
reference: https://docs.python.org/3.12/library/hashlib.html
requires: [hashlib, hmac]
cases:
  - name: every length of message is padded rightly, in whatever pieces it comes
    code: |
      import hashlib
      message = bytes(range(256)) * 2
      for name in "md5 sha1 sha224 sha256 sha384 sha512 sha3_224 sha3_256 sha3_512 blake2s".split():
          total = hashlib.new(name)
          for size in range(300):
              start = hashlib.new(name, message[: size // 3])
              whole = start.copy()
              whole.update(message[size // 3 : size])
              total.update(start.digest() + whole.digest())
          print(name, total.hexdigest()[:32])
    stdout: |
      md5 f0e571546f798229b2999d6dfd6dea3f
      sha1 dbadae32a1411517fb36da28880d962c
      sha224 20223578233a46fe8bdc0a8e277f4546
      sha256 98648e50f89697463d8caceab00beb56
      sha384 51364337a74388abbcadb6cd1715ec01
      sha512 7cb3115cd944f16cb439f65baed099cf
      sha3_224 af090f7092c124bf7ce8cfd50b3e72e5
      sha3_256 a9bd1cf0bd2702ae0d8631a0d19c38cf
      sha3_512 f038c2d04ed89cfbb1fc4efe39a94ccf
      blake2s 9be8f88df8640945980fdbdea5fd322f
  - name: a SHAKE gives as many bytes as are asked for
    code: |
      import hashlib
      [shake(b"abc").hexdigest(400)[-16:] for shake in (hashlib.shake_128, hashlib.shake_256)]
    value: "['2bc59c6114bdd745', '47e822fc74c5d710']"
  - name: the length of a SHAKE can be given by name
    python: ">=3.9"
    code: |
      import hashlib
      hashlib.shake_128().digest(length=2), hashlib.shake_256().hexdigest(length=3)
    value: "(b'\\x7f\\x9c', '46b9dd')"
  - name: an unknown algorithm is refused
    code: |
      import hashlib
      hashlib.new("sha257")
    raises: ValueError
  - name: an HMAC takes keys shorter and longer than a block
    code: |
      import hashlib, hmac
      for key in (b"k", b"k" * 64, b"k" * 200):
          running = hmac.new(key, b"one ", "sha256")
          running.copy().update(b"lost")
          running.update(b"two")
          at_once = hmac.digest(key, b"one two", hashlib.sha256)
          print(running.name, running.hexdigest()[:32], running.digest() == at_once)
    stdout: |
      hmac-sha256 287a610cba6e25fce0e441c2d47cc30f True
      hmac-sha256 adbd03fa7fe273ebbd984b35efaa5596 True
      hmac-sha256 f6366efb847c81efea628ae1d001164c True
  - name: PBKDF2 gives a key longer than the digest
    code: |
      import hashlib
      hashlib.pbkdf2_hmac("sha1", b"password", b"salt", 50, 25).hex()
    value: "'e39dc7df5689329b19200521e6e92e544293034b2b489bd7af'"
  - name: scrypt gives the key of RFC 7914
    code: |
      import hashlib
      hashlib.scrypt(b"password", salt=b"NaCl", n=1024, r=8, p=16, dklen=24).hex()
    value: "'fdbabe1c9d3472007856e7190d01e9fe7c6ad7cbc8237830'"
  - name: scrypt keeps within its memory
    code: |
      import hashlib
      hashlib.scrypt(b"password", salt=b"NaCl", n=2**20, r=8, p=1)
    raises: ValueError
