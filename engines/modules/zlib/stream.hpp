// A stream of the zlib library, in either direction.
#pragma once

#define ZLIB_CONST
#include <zlib.h>

#include "modules/module.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::modules::zlib {

inline constexpr int64_t unlimited = INT64_MAX;

struct Stream : Object {
  explicit Stream(bool compresses) : is_compressor(compresses) {}
  ~Stream() { close(); }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  // Frees the library's state, after which it refuses every operation.
  void close();
  bool is_open() const { return state.state != nullptr; }
  // Gives a decompressor its preset dictionary.
  Status load_dictionary(Thread& thread);
  // Moves data from the front of `input` to `output` until one of them is used up or the stream
  // ends. Returns the library's last code.
  Result<int> run(Thread& thread, std::string_view& input, int flush, StrBuilder& output,
                  int64_t most_output = unlimited);
  // Raises zlib.error. `activity` is "while compressing data" or the like.
  Failure raise(Thread& thread, int code, const char* activity) const;

  z_stream state = {};
  bool is_compressor;
  bool has_ended = false;
  bool needs_input = true;
  Ref<Bytes> dictionary;
  // Input that followed the end of the stream.
  Ref<Bytes> unused = make_bytes("");
  // Input that was held back by a limit on the output.
  Ref<Bytes> unconsumed = make_bytes("");
};

// zlib.error
inline constexpr ExceptionClass<"zlib.error"> error_class;

inline const Bytef* start_of(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

}  // namespace pyassay::modules::zlib
