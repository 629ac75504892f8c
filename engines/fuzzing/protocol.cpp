// Fuzzes what the harness reads from a worker. A stream must read the same however it is cut.
#include <cstdlib>

#include "api/messages.hpp"
#include "api/timing.hpp"

namespace {

using namespace pyassay::api;

std::string read_in_pieces(std::string_view stream, size_t piece_size) {
  FrameReader reader("token");
  std::string frames;
  try {
    for (size_t start = 0; start < stream.size(); start += piece_size) {
      reader.feed(stream.substr(start, piece_size));
      while (const std::optional<Frame> frame = reader.next()) frames += encode_frame("", *frame);
    }
  } catch (const EngineError&) {
    return frames;
  }
  reader.finish();
  return frames + reader.take_output();
}

void decode(std::string_view bytes) {
  decode_report(bytes);
  if (const std::optional<Fields> fields = Fields::decode(bytes)) {
    listing_from(*fields);
    description_from(*fields);
    run_request_from(*fields);
  } else {
    decode_timing_reply(bytes);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const std::string_view input(data, size);
  if (read_in_pieces(input, size + 1) != read_in_pieces(input, 1 + size % 7)) std::abort();
  try {
    decode(input);
  } catch (const EngineError&) {
    return 0;
  }
  return 0;
}
