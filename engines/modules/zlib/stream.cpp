// Drives deflate() and inflate(). https://zlib.net/manual.html
#include "modules/zlib/stream.hpp"

#include <algorithm>
#include <climits>

namespace pyassay::modules::zlib {

void Stream::close() {
  if (is_compressor) {
    deflateEnd(&state);
  } else {
    inflateEnd(&state);
  }
}

Status Stream::load_dictionary(Thread& thread) {
  const int code = inflateSetDictionary(&state, start_of(dictionary->view()),
                                        static_cast<uInt>(dictionary->size()));
  return code == Z_OK ? Status{} : raise(thread, code, "while setting zdict");
}

Result<int> Stream::run(Thread& thread, std::string_view& input, int flush, StrBuilder& output,
                        int64_t most_output) {
  constexpr int64_t chunk_size = 16384;
  char chunk[chunk_size];
  while (true) {
    const auto offered = static_cast<uInt>(std::min<size_t>(input.size(), UINT_MAX));
    const auto room = static_cast<uInt>(std::min(chunk_size, most_output - output.size()));
    state.next_in = start_of(input);
    state.avail_in = offered;
    state.next_out = reinterpret_cast<Bytef*>(chunk);
    state.avail_out = room;
    const int mode = offered == input.size() ? flush : Z_NO_FLUSH;
    const int code = is_compressor ? deflate(&state, mode) : inflate(&state, mode);
    input.remove_prefix(offered - state.avail_in);
    output.append(std::string_view(chunk, room - state.avail_out));
    TRY(output.check(thread));
    if (code == Z_MEM_ERROR) return thread.raise_no_memory();
    if (code == Z_NEED_DICT && dictionary) {
      TRY(load_dictionary(thread));
      continue;
    }
    has_ended |= code == Z_STREAM_END;
    const bool has_more = state.avail_out == 0 || (state.avail_in == 0 && !input.empty());
    if ((code != Z_OK && code != Z_BUF_ERROR) || !has_more || output.size() == most_output) {
      return code;
    }
  }
}

Failure Stream::raise(Thread& thread, int code, const char* activity) const {
  const char* detail = state.msg;
  if (detail == nullptr && code == Z_BUF_ERROR) detail = "incomplete or truncated stream";
  if (detail == nullptr && code == Z_STREAM_ERROR) detail = "inconsistent stream state";
  if (detail == nullptr && code == Z_DATA_ERROR) detail = "invalid input data";
  return thread.raise(*error_class, "Error {} {}{}{}", code, activity,
                      detail != nullptr ? ": " : "", detail != nullptr ? detail : "");
}

}  // namespace pyassay::modules::zlib
