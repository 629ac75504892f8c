// BufferedReader, BufferedWriter and BufferedRandom, which share one layout.
#pragma once

#include "runtime/io/raw_file.hpp"
#include "runtime/text/bytes.hpp"
#include "runtime/threads/lock.hpp"

namespace pyassay::runtime::io {

extern Type buffered_reader_type, buffered_writer_type, buffered_random_type, buffered_pair_type;

// The buffer holds either bytes read ahead or bytes not yet written, in [start, end).
struct BufferedFile : Stream {
  // Empty before __init__ and after detach().
  Value raw = {};
  // The raw file if it is exactly a FileIO, which is then used without calling its methods.
  RawFile* direct = nullptr;
  Ref<Bytes> storage = {};
  int64_t start = 0;
  int64_t end = 0;
  bool holds_output = false;
  bool is_readable = false;
  bool is_writable = false;
  bool is_detached = false;
  // Held during an operation, when another thread, the raw file or a signal handler could call in.
  Lock lock = {};

  void trace(Tracer& tracer) {
    tracer(dict, raw);
    if (!raw) direct = nullptr;
  }

  // Null unless `file` is exactly of one of the three types.
  static BufferedFile* try_exactly(View file);

  Status attach(Thread& thread, View raw_file, int64_t size, bool reads, bool writes);
  Status check_attached(Thread& thread) const;
  // Waits for another thread's operation to end. Raises if this thread is in the middle of one.
  Status wait_until_idle(Thread& thread);
  Result<bool> raw_is_closed(Thread& thread) const;

  // A negative size reads to the end. None if the file would block.
  Result<Value> read(Thread& thread, int64_t size);
  // A count or would_block. With `once`, makes at most one raw read.
  Result<int64_t> read_into(Thread& thread, char* target, int64_t size, bool once);
  Result<Ref<Bytes>> read_once(Thread& thread, int64_t size);
  Result<Ref<Bytes>> read_line(Thread& thread, int64_t limit);
  Result<Ref<Bytes>> peek(Thread& thread);
  Result<int64_t> write(Thread& thread, std::string_view bytes);
  // Empties `bytes` only once it is this thread's turn, so that what threads add stays in order.
  Status write_and_clear(Thread& thread, std::string& bytes);
  // Afterwards the raw file is at the position that tell() gives.
  Status flush(Thread& thread);
  Result<int64_t> tell(Thread& thread);
  Result<int64_t> seek(Thread& thread, int64_t target, int whence);

  int64_t unread() const { return holds_output ? 0 : end - start; }
};

// Garbage, and what is left at exit, is finalized in order of tracking. This puts `inner` and the
// files under it after the file that now wraps them, so that they are open when that one flushes.
void finalize_later(View inner);

}  // namespace pyassay::runtime::io
