suite: socket addresses
reference: https://docs.python.org/3.12/library/socket.html#other-functions
cases:
  - name: dotted addresses
    requires: [socket]
    code: |
      import socket
      print(socket.inet_aton("1.2.3.4"), socket.inet_ntoa(socket.inet_aton("127.1")))
      for convert, given in ((socket.inet_aton, "example"), (socket.inet_ntoa, b"123")):
          try:
              convert(given)
          except OSError:
              print("OSError")
    stdout: |
      b'\x01\x02\x03\x04' 127.0.0.1
      OSError
      OSError
  - name: numeric names need no look-up
    requires: [socket]
    code: |
      import socket
      print(socket.getnameinfo(("127.0.0.1", 80), socket.NI_NUMERICHOST | socket.NI_NUMERICSERV))
    stdout: |
      ('127.0.0.1', '80')
  - name: interfaces have a name and an index
    requires: [socket]
    code: |
      import socket
      print(all(socket.if_nametoindex(name) == index and socket.if_indextoname(index) == name
                for index, name in socket.if_nameindex()))
    stdout: |
      True
  - name: unknown services and protocols
    requires: [socket]
    code: |
      import socket
      for look_up in (socket.getservbyname, socket.getprotobyname):
          try:
              look_up("no-such-name")
          except OSError as error:
              print(error)
    stdout: |
      service/proto not found
      protocol not found
