suite: operating system
reference: https://docs.python.org/3.12/library/os.html
requires: [os, posix]
cases:
  - name: a name that is not UTF-8 comes back as the same bytes
    code: |
      import os
      os.mkdir("d")
      os.mkdir(b"d/\xff\xed\xa0\x80")
      [os.fsencode(name) for name in os.listdir("d")]
    value: "[b'\\xff\\xed\\xa0\\x80']"
  - name: an error names both paths
    code: |
      import os
      os.rename("absent", "other")
    raises: "FileNotFoundError: [Errno 2] No such file or directory: 'absent' -> 'other'"
  - name: times keep their nanoseconds
    files:
      f: ""
    code: |
      import os
      os.utime("f", ns=(1, 1_500_000_001))
      status = os.stat("f")
      status.st_mtime_ns, status[8]
    value: (1500000001, 1)
  - name: scandir tells a link from what it points to
    code: |
      import os
      os.mkdir("d"); os.symlink("..", "d/up")
      (entry,) = os.scandir("d")
      entry.path, entry.is_symlink(), entry.is_dir(), entry.is_dir(follow_symlinks=False)
    value: ('d/up', True, True, False)
  - name: a signal's handler interrupts a sleep
    requires: [signal, time]
    code: |
      import signal, time
      def interrupt(number, frame): raise KeyError(int(number))
      signal.signal(signal.SIGALRM, interrupt)
      signal.setitimer(signal.ITIMER_REAL, 0.001)
      time.sleep(60)
    raises: "KeyError: 14"
  - name: a child process is fed and read
    requires: [subprocess]
    code: |
      import subprocess
      done = subprocess.run("cat; exit 3", shell=True, input=b"fed", stdout=subprocess.PIPE)
      done.returncode, done.stdout
    value: (3, b'fed')
  - name: asyncio runs tasks over a pair of sockets
    python: ">=3.8"
    requires: [asyncio, socket]
    code: |
      import asyncio, socket
      async def main():
          loop = asyncio.get_running_loop()
          left, right = socket.socketpair()
          with left, right:
              right.setblocking(False)
              received = asyncio.create_task(loop.sock_recv(right, 9))
              await asyncio.sleep(0)
              left.send(b"hello")
              return await received
      asyncio.run(main())
    value: b'hello'
  - name: a timestamp becomes a date and text
    requires: [time]
    code: |
      import time
      date = time.gmtime(951782400)
      time.asctime(date), time.strftime("%j %Y", date)
    value: ('Tue Feb 29 00:00:00 2000', '060 2000')
  - name: chown takes the largest unsigned id to mean no change
    level: cpython
    code: |
      import os
      open("file", "w").close()
      os.chown("file", 2**32 - 1, -1)
    value: None
  - name: a signal in the last round of a loop does not skip finally
    requires: [signal]
    code: |
      import signal
      def interrupt(number, frame): raise KeyError
      signal.signal(signal.SIGALRM, interrupt)
      steps = []
      def f():
          try:
              for exponent in [500000]:
                  signal.setitimer(signal.ITIMER_REAL, 0.0005)
                  power = 3 ** exponent
          finally:
              steps[:] = ["finally"]
      try:
          f()
          while True: pass
      except KeyError: pass
      steps
    value: "['finally']"
