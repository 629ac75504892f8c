suite: linux_calls
reference: https://docs.python.org/3.12/library/os.html
level: cpython
cases:
  - name: a spawned child is looked at, and then waited for
    python: ">=3.9"
    requires: [os]
    code: |
      import os
      reading, writing = os.pipe()
      actions = [(os.POSIX_SPAWN_DUP2, writing, 1)]
      child = os.posix_spawn("/bin/sh", ["sh", "-c", "echo $A; exit 3"], {"A": "b"}, file_actions=actions)
      ended = os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
      print(os.read(reading, 9), ended.si_status, os.waitstatus_to_exitcode(os.wait4(child, 0)[1]))
    stdout: |
      b'b\n' 3 3
  - name: scattered writes and reads
    requires: [os]
    code: |
      import os
      reading, writing = os.pipe()
      parts = [bytearray(2), bytearray(3)]
      print(os.writev(writing, [b"abc", b"def"]), os.readv(reading, parts), parts)
    stdout: |
      6 5 [bytearray(b'ab'), bytearray(b'cde')]
  - name: epoll reports a counter that is ready
    python: ">=3.10"
    requires: [os, select]
    code: |
      import os, select
      counter = os.eventfd(0)
      with select.epoll() as watched:
          watched.register(counter, select.EPOLLIN)
          print(watched.poll(0))
          os.eventfd_write(counter, 5)
          print(watched.poll() == [(counter, select.EPOLLIN)], os.eventfd_read(counter))
      print(watched.closed)
    stdout: |
      []
      True 5
      True
  - name: a descriptor travels through a socket
    python: ">=3.9"
    requires: [os, socket]
    code: |
      import os, socket
      reading, writing = os.pipe()
      left, right = socket.socketpair()
      with left, right:
          socket.send_fds(left, [b"he", b"re"], [writing])
          message, [copy], flags, address = socket.recv_fds(right, 9, 1)
      os.write(copy, b"x")
      print(message, flags, os.read(reading, 1))
    stdout: |
      b'here' 0 b'x'
