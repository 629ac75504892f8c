// The system's liblzma, and its chains of filters as Python describes them.
#pragma once

#include <lzma.h>

#include "modules/shared_library.hpp"

namespace pyassay::modules::compression {

struct Liblzma : SharedLibrary {
  Liblzma() : SharedLibrary({"liblzma.so.5"}) {}
  LIBRARY_FUNCTION(lzma_alone_decoder);
  LIBRARY_FUNCTION(lzma_alone_encoder);
  LIBRARY_FUNCTION(lzma_auto_decoder);
  LIBRARY_FUNCTION(lzma_check_is_supported);
  SLOW_LIBRARY_FUNCTION(lzma_code);
  LIBRARY_FUNCTION(lzma_easy_encoder);
  LIBRARY_FUNCTION(lzma_end);
  LIBRARY_FUNCTION(lzma_get_check);
  LIBRARY_FUNCTION(lzma_lzma_preset);
  LIBRARY_FUNCTION(lzma_properties_decode);
  LIBRARY_FUNCTION(lzma_properties_encode);
  LIBRARY_FUNCTION(lzma_properties_size);
  LIBRARY_FUNCTION(lzma_raw_decoder);
  LIBRARY_FUNCTION(lzma_raw_encoder);
  LIBRARY_FUNCTION(lzma_stream_decoder);
  LIBRARY_FUNCTION(lzma_stream_encoder);
};
inline const Liblzma& liblzma() { return loaded<Liblzma>(); }

inline constexpr ExceptionClass<"_lzma.LZMAError"> lzma_error;
// Raises what the library's code stands for, if that is an error.
Status check_lzma(Thread& thread, lzma_ret code);
Result<uint64_t> to_unsigned(Thread& thread, View value, uint64_t largest = UINT32_MAX);

union FilterOptions {
  lzma_options_lzma lzma;
  lzma_options_delta delta;
  lzma_options_bcj branches;
};
Status load_preset(Thread& thread, uint32_t preset, lzma_options_lzma& options);

struct FilterChain {
  // The list ends with LZMA_VLI_UNKNOWN, and points at the options.
  lzma_filter filters[LZMA_FILTERS_MAX + 1] = {};
  FilterOptions options[LZMA_FILTERS_MAX] = {};

  // From a sequence of dicts.
  Status load(Thread& thread, View descriptions);
};

// _encode_filter_properties() and _decode_filter_properties(), which zipfile uses.
extern const Members filter_functions;

}  // namespace pyassay::modules::compression
