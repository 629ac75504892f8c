// FileIO: a file descriptor as an unbuffered binary file.
#pragma once

#include "runtime/io/base.hpp"

namespace pyassay::runtime::io {

struct RawFile : Stream {
  static Type type;
  int descriptor = -1;
  bool is_created = false;
  bool is_readable = false;
  bool is_writable = false;
  bool is_appending = false;
  bool owns_descriptor = true;
  // Found out on first use.
  std::optional<bool> is_seekable = {};
  int64_t block_size = default_buffer_size;

  Status open(Thread& thread, View file, std::string_view mode, bool closes, View opener);
  // These make one system call, and give a count or would_block.
  Result<int64_t> read(Thread& thread, char* target, int64_t size) const;
  Result<int64_t> write(Thread& thread, std::string_view bytes) const;
};

}  // namespace pyassay::runtime::io
