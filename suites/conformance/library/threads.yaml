suite: threads
reference: https://docs.python.org/3.12/library/threading.html
cases:
  - name: a busy thread lets the others run
    requires: [threading]
    code: |
      import threading
      done = []
      thread = threading.Thread(target=done.append, args=["ran"])
      def spin():
          thread.start()
          while not done:
              pass
      spinner = threading.Thread(target=spin)
      spinner.start()
      while not done:
          pass
      spinner.join()
      print(done)
    stdout: |
      ['ran']
  - name: each thread has its own locals and handled exception
    requires: [threading]
    code: |
      import sys, threading
      local = threading.local()
      local.name = "main"
      def look():
          print(hasattr(local, "name"), sys.exc_info()[0])
          local.name = "other"
      try:
          1 / 0
      except ZeroDivisionError:
          thread = threading.Thread(target=look)
          thread.start()
          thread.join()
          print(local.name, sys.exc_info()[0].__name__)
    stdout: |
      False None
      main ZeroDivisionError
  - name: a blocked read lets the writer run
    requires: [threading, os]
    code: |
      import os, threading
      source, sink = os.pipe()
      timer = threading.Timer(0.01, os.write, [sink, b"late"])
      timer.start()
      print(os.read(source, 4))
      timer.join()
    stdout: |
      b'late'
  - name: pools of threads, also from asyncio
    python: ">=3.9"
    requires: [asyncio, concurrent.futures]
    code: |
      import asyncio
      from concurrent.futures import ThreadPoolExecutor
      with ThreadPoolExecutor(3) as pool:
          print(list(pool.map(pow, range(5), range(5))))
      print(asyncio.run(asyncio.to_thread(divmod, 7, 2)))
    stdout: |
      [1, 1, 4, 27, 256]
      (3, 1)
  - name: a pool of forked processes
    requires: [multiprocessing]
    code: |
      import multiprocessing
      with multiprocessing.get_context("fork").Pool(2) as pool:
          print(pool.map(abs, [-1, -2, 3]))
    stdout: |
      [1, 2, 3]
  - name: a trace function belongs to its thread
    requires: [threading]
    code: |
      import sys, threading
      seen = []
      def work(): pass
      def traced():
          sys.settrace(lambda frame, event, arg: seen.append(frame.f_code.co_name))
          work()
      thread = threading.Thread(target=traced)
      thread.start()
      thread.join()
      work()
      print(seen.count("work"), sys.gettrace())
    stdout: |
      1 None
  - name: a database waits for another thread's transaction
    requires: [threading, sqlite3]
    code: |
      import sqlite3, threading
      first = sqlite3.connect("shared.db", check_same_thread=False)
      first.execute("create table numbers(n)")
      first.execute("insert into numbers values (1)")
      timer = threading.Timer(0.02, first.commit)
      timer.start()
      second = sqlite3.connect("shared.db")
      second.create_function("double", 1, lambda n: 2 * n)
      second.execute("insert into numbers values (2)")
      print(second.execute("select double(n) from numbers").fetchall())
      timer.join()
      def trespass():
          try:
              second.execute("select 1")
          except sqlite3.ProgrammingError as error:
              print(str(error).split(".")[0])
      thread = threading.Thread(target=trespass)
      thread.start()
      thread.join()
    stdout: |
      [(2,), (4,)]
      SQLite objects created in a thread can only be used in that same thread
  - name: a thread that C started can call back
    requires: [ctypes]
    code: |
      import ctypes
      libc = ctypes.CDLL(None)
      body = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(lambda number: number + 1)
      thread, result = ctypes.c_void_p(), ctypes.c_void_p()
      libc.pthread_create(ctypes.byref(thread), None, body, ctypes.c_void_p(41))
      libc.pthread_join(thread, ctypes.byref(result))
      print(result.value)
    stdout: |
      42
  - name: an interruption is raised where the main thread waited
    level: cpython
    requires: [threading]
    code: |
      import _thread, signal, threading
      signal.signal(signal.SIGINT, signal.default_int_handler)
      gate = threading.Lock()
      gate.acquire()
      def interrupt():
          _thread.interrupt_main()
          gate.release()
      steps = []
      try:
          _thread.start_new_thread(interrupt, ())
          gate.acquire()
          steps.append("went on")
      except KeyboardInterrupt:
          steps.append("interrupted")
      print(steps)
    stdout: |
      ['interrupted']
  - name: unpickling waits for a module that another thread is importing
    python: ">=3.8"
    requires: [threading, pickle]
    files:
      slow.py: |
        import sys, time
        sys.has_begun.set()
        time.sleep(0.05)
        class Late: pass
    code: |
      import pickle, sys, threading
      sys.has_begun = threading.Event()
      importer = threading.Thread(target=__import__, args=["slow"])
      importer.start()
      sys.has_begun.wait()
      print(pickle.loads(b"cslow\nLate\n.").__name__)
      importer.join()
    stdout: Late
  - name: a signal can be sent to a thread
    requires: [threading]
    code: |
      import signal, threading, time
      seen = []
      signal.signal(signal.SIGUSR1, lambda number, frame: seen.append(number == signal.SIGUSR1))
      signal.pthread_kill(threading.get_ident(), signal.SIGUSR1)
      time.sleep(0.01)
      print(seen)
    stdout: |
      [True]
