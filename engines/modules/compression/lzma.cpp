// _lzma: compressors and decompressors. https://docs.python.org/3.12/library/lzma.html
#include "modules/compression/coder.hpp"
#include "modules/compression/liblzma.hpp"
#include "modules/constants.hpp"

namespace pyassay::modules {
namespace compression {
namespace {

constexpr int any_format = 0, xz_format = 1, alone_format = 2, raw_format = 3;
constexpr int unknown_check = LZMA_CHECK_ID_MAX + 1;

struct LzmaCoder : Coder {
  static constexpr const char* ended_message = "Already at end of stream";
  lzma_stream stream = {};
  int check = unknown_check;

  ~LzmaCoder() { liblzma().lzma_end(&stream); }
  bool may_have_more_output() const { return stream.avail_out == 0; }
  Result<bool> advance(Thread& thread, bool finishes) {
    const lzma_ret code = liblzma().lzma_code(&stream, finishes ? LZMA_FINISH : LZMA_RUN);
    if (code == LZMA_GET_CHECK || code == LZMA_NO_CHECK) check = liblzma().lzma_get_check(&stream);
    // This is how the library says that it had no input or no room twice running.
    if (code != LZMA_BUF_ERROR || finishes) TRY(check_lzma(thread, code));
    return code == LZMA_STREAM_END;
  }
};

Result<lzma_ret> start_encoder(Thread& thread, lzma_stream* stream, int format, lzma_check check,
                               uint32_t preset, View filters) {
  FilterChain chain;
  if (!filters.is_none()) TRY(chain.load(thread, filters));
  if (format == xz_format) {
    return filters.is_none() ? liblzma().lzma_easy_encoder(stream, preset, check)
                             : liblzma().lzma_stream_encoder(stream, chain.filters, check);
  }
  if (format == raw_format) {
    if (filters.is_none()) return thread.raise(ValueError, "Must specify filters for FORMAT_RAW");
    return liblzma().lzma_raw_encoder(stream, chain.filters);
  }
  if (format != alone_format)
    return thread.raise(ValueError, "Invalid container format: {}", format);
  if (filters.is_none()) {
    TRY(load_preset(thread, preset, chain.options[0].lzma));
  } else if (chain.filters[0].id != LZMA_FILTER_LZMA1 || chain.filters[1].id != LZMA_VLI_UNKNOWN) {
    return thread.raise(ValueError,
                        "Invalid filter chain for FORMAT_ALONE - must be a single LZMA1 filter");
  }
  return liblzma().lzma_alone_encoder(stream, &chain.options[0].lzma);
}

Result<Ref<LzmaCoder>> make_compressor(Thread& thread, Type& type, int format, int check,
                                       View preset, View filters) {
  TRY(liblzma().require(thread, "lzma"));
  if (format != xz_format && check != -1 && check != LZMA_CHECK_NONE) {
    return thread.raise(*lzma_error, "Integrity checks are only supported by FORMAT_XZ");
  }
  if (!preset.is_none() && !filters.is_none())
    return thread.raise(ValueError, "Cannot specify both preset and filter chain");
  const uint32_t level = preset.is_none() ? LZMA_PRESET_DEFAULT : TRY(to_unsigned(thread, preset));
  if (check < -1 || check > LZMA_CHECK_ID_MAX) TRY(check_lzma(thread, LZMA_PROG_ERROR));
  const auto chosen = check == -1 ? LZMA_CHECK_CRC64 : static_cast<lzma_check>(check);
  Ref<LzmaCoder> self = make_as<LzmaCoder>(type);
  TRY(check_lzma(thread,
                 TRY(start_encoder(thread, &self->stream, format, chosen, level, filters))));
  return self;
}

Result<lzma_ret> start_decoder(Thread& thread, LzmaCoder& self, int format, uint64_t most_memory,
                               View filters) {
  constexpr uint32_t flags = LZMA_TELL_ANY_CHECK | LZMA_TELL_NO_CHECK;
  if (format == any_format) return liblzma().lzma_auto_decoder(&self.stream, most_memory, flags);
  if (format == xz_format) return liblzma().lzma_stream_decoder(&self.stream, most_memory, flags);
  self.check = LZMA_CHECK_NONE;
  if (format == alone_format) return liblzma().lzma_alone_decoder(&self.stream, most_memory);
  if (format != raw_format) return thread.raise(ValueError, "Invalid container format: {}", format);
  FilterChain chain;
  TRY(chain.load(thread, filters));
  return liblzma().lzma_raw_decoder(&self.stream, chain.filters);
}

Result<Ref<LzmaCoder>> make_decompressor(Thread& thread, Type& type, int format, View limit,
                                         View filters) {
  TRY(liblzma().require(thread, "lzma"));
  if (!limit.is_none() && format == raw_format)
    return thread.raise(ValueError, "Cannot specify memory limit with FORMAT_RAW");
  const uint64_t most_memory =
      limit.is_none() ? UINT64_MAX : TRY(to_unsigned(thread, limit, UINT64_MAX));
  if (format == raw_format && filters.is_none())
    return thread.raise(ValueError, "Must specify filters for FORMAT_RAW");
  if (format != raw_format && !filters.is_none())
    return thread.raise(ValueError, "Cannot specify filters except with FORMAT_RAW");
  Ref<LzmaCoder> self = make_as<LzmaCoder>(type);
  TRY(check_lzma(thread, TRY(start_decoder(thread, *self, format, most_memory, filters))));
  return self;
}

bool is_check_supported(Thread&, int check) {
  return check >= 0 && check <= LZMA_CHECK_ID_MAX &&
         liblzma().lzma_check_is_supported(static_cast<lzma_check>(check)) != 0;
}

const Member compressing[] = {
    constructor<&make_compressor,
                "LZMACompressor(format=1, check=-1, preset=None, filters=None)">(),
};
const Member decompressing[] = {
    constructor<&make_decompressor, "LZMADecompressor(format=0, memlimit=None, filters=None)">(),
    field<&LzmaCoder::check>("check", "The kind of integrity check that the stream has."),
};

Type compressor_type{layout_of<LzmaCoder>,
                     "_lzma.LZMACompressor",
                     compressing,
                     {.doc = "Compresses a stream piece by piece.",
                      .more_members = {&compressor_members<LzmaCoder>}}};
Type decompressor_type{layout_of<LzmaCoder>,
                       "_lzma.LZMADecompressor",
                       decompressing,
                       {.doc = "Decompresses a stream piece by piece.",
                        .more_members = {&decompressor_members<LzmaCoder>}}};

const Member functions[] = {
    function<&is_check_supported>("is_check_supported(check_id, /)",
                                  "Whether the library has that integrity check."),
};

#define LZMA_CONSTANT(name) \
  NamedConstant { #name, LZMA_##name }
constexpr NamedConstant constants[] = {
    {"FORMAT_AUTO", any_format},    {"FORMAT_XZ", xz_format},
    {"FORMAT_ALONE", alone_format}, {"FORMAT_RAW", raw_format},
    LZMA_CONSTANT(CHECK_NONE),      LZMA_CONSTANT(CHECK_CRC32),
    LZMA_CONSTANT(CHECK_CRC64),     LZMA_CONSTANT(CHECK_SHA256),
    LZMA_CONSTANT(CHECK_ID_MAX),    {"CHECK_UNKNOWN", unknown_check},
    LZMA_CONSTANT(FILTER_LZMA1),    LZMA_CONSTANT(FILTER_LZMA2),
    LZMA_CONSTANT(FILTER_DELTA),    LZMA_CONSTANT(FILTER_X86),
    LZMA_CONSTANT(FILTER_IA64),     LZMA_CONSTANT(FILTER_ARM),
    LZMA_CONSTANT(FILTER_ARMTHUMB), LZMA_CONSTANT(FILTER_SPARC),
    LZMA_CONSTANT(FILTER_POWERPC),  LZMA_CONSTANT(MF_HC3),
    LZMA_CONSTANT(MF_HC4),          LZMA_CONSTANT(MF_BT2),
    LZMA_CONSTANT(MF_BT3),          LZMA_CONSTANT(MF_BT4),
    LZMA_CONSTANT(MODE_FAST),       LZMA_CONSTANT(MODE_NORMAL),
    LZMA_CONSTANT(PRESET_DEFAULT),  LZMA_CONSTANT(PRESET_EXTREME)};

Status populate(Thread& thread, Module& module) {
  TRY(liblzma().require(thread, "lzma"));
  module.add(filter_functions);
  module.add(compressor_type);
  module.add(decompressor_type);
  TRY(lzma_error.add_to(thread, module, Exception));
  add_constants(module, constants);
  return {};
}

}  // namespace
}  // namespace compression

extern const NativeModule lzma_module{"_lzma", "Compression in the formats of xz and lzma.",
                                      compression::functions, &compression::populate};

}  // namespace pyassay::modules
