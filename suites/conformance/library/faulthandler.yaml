suite: faulthandler
reference: https://docs.python.org/3.12/library/faulthandler.html
level: cpython
cases:
  - name: a dump after a time
    requires: [faulthandler, os]
    code: |
      import faulthandler, os
      reading, writing = os.pipe()
      def wait_for_dump():
          faulthandler.dump_traceback_later(0.05, file=writing)
          text = b""
          while b"wait_for_dump" not in text:
              text += os.read(reading, 4096)
          faulthandler.cancel_dump_traceback_later()
          return text.decode().splitlines()
      lines = wait_for_dump()
      print(lines[0], lines[1].split()[0])
    stdout: |
      Timeout (0:00:00.050000)! Thread
  - name: cancelling needs nothing to cancel
    requires: [faulthandler]
    code: |
      import faulthandler
      print(faulthandler.cancel_dump_traceback_later())
    stdout: |
      None
  - name: a dump at a signal, and then the earlier handler
    requires: [faulthandler, os, signal]
    code: |
      import faulthandler, os, signal
      reading, writing = os.pipe()
      signal.signal(signal.SIGUSR1, lambda *details: print("handled"))
      faulthandler.register(signal.SIGUSR1, writing, all_threads=False, chain=True)
      def send():
          os.kill(os.getpid(), signal.SIGUSR1)
      send()
      lines = os.read(reading, 4096).decode().splitlines()
      print(lines[0], lines[1].split(", ")[-1])
      print(faulthandler.unregister(signal.SIGUSR1), faulthandler.unregister(signal.SIGUSR1))
    stdout: |
      handled
      Stack (most recent call first): line 6 in send
      True False
