suite: termios
reference: https://docs.python.org/3.12/library/termios.html
requires: [termios, tty]
cases:
  - name: raw mode turns off echo and counts characters
    level: cpython
    code: |
      import os, termios, tty
      leader, follower = os.openpty()
      tty.setraw(follower)
      settings = termios.tcgetattr(follower)
      settings[3] & termios.ECHO, settings[6][termios.VMIN], settings[6][termios.VINTR]
    value: (0, 1, b'\x03')
  - name: a pipe is not a terminal
    code: |
      import errno, os, termios
      try:
          termios.tcgetattr(os.pipe()[0])
      except termios.error as error:
          print(error.args[0] == errno.ENOTTY)
    stdout: True
  - name: the child of pty.fork writes to the terminal
    requires: [pty, fork]
    code: |
      import os, pty
      child, leader = pty.fork()
      if child == 0:
          os.write(1, b"yes" if os.isatty(0) else b"no")
          os._exit(0)
      print(os.read(leader, 3), os.waitpid(child, 0)[1])
    stdout: b'yes' 0
