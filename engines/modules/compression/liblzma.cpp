// liblzma's errors, and the translation between its filters and Python's dicts.
#include "modules/compression/liblzma.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include "runtime/numbers/big_int.hpp"
#include "runtime/protocols/buffer.hpp"

namespace pyassay::modules::compression {
namespace {

// Each is a 32-bit number.
struct Option {
  const char* name;
  size_t offset;
};
constexpr Option lzma_options[] = {{"lc", offsetof(lzma_options_lzma, lc)},
                                   {"lp", offsetof(lzma_options_lzma, lp)},
                                   {"pb", offsetof(lzma_options_lzma, pb)},
                                   {"dict_size", offsetof(lzma_options_lzma, dict_size)},
                                   {"mode", offsetof(lzma_options_lzma, mode)},
                                   {"nice_len", offsetof(lzma_options_lzma, nice_len)},
                                   {"mf", offsetof(lzma_options_lzma, mf)},
                                   {"depth", offsetof(lzma_options_lzma, depth)}};
constexpr Option delta_options[] = {{"dist", offsetof(lzma_options_delta, dist)}};
constexpr Option branch_options[] = {{"start_offset", offsetof(lzma_options_bcj, start_offset)}};

struct FilterKind {
  const char* name;
  std::span<const Option> options;
  // Those that a stream's header records.
  std::span<const Option> properties;
};

Result<FilterKind> kind_of(Thread& thread, lzma_vli id) {
  const std::span<const Option> all = lzma_options;
  if (id == LZMA_FILTER_LZMA1) return FilterKind{"LZMA", all, all.first(4)};
  if (id == LZMA_FILTER_LZMA2) return FilterKind{"LZMA", all, all.subspan(3, 1)};
  if (id == LZMA_FILTER_DELTA) return FilterKind{"delta", delta_options, delta_options};
  if (id >= LZMA_FILTER_X86 && id <= LZMA_FILTER_SPARC)
    return FilterKind{"BCJ", branch_options, branch_options};
  return thread.raise(ValueError, "Invalid filter ID: {}", id);
}

Status load_filter(Thread& thread, View description, lzma_filter& filter, FilterOptions& options) {
  if (type_of(description).slot<Slot::GetItem>() == nullptr)
    return thread.raise(TypeError, "Filter specifier must be a dict or dict-like object");
  const Value id = TRY(get_optional_item(thread, description, "id"_name));
  if (!id) return thread.raise(ValueError, "Filter specifier must have an \"id\" entry");
  filter = {TRY(to_unsigned(thread, id, UINT64_MAX)), &options};
  const FilterKind kind = TRY(kind_of(thread, filter.id));
  int64_t understood = 1;
  if (kind.options.data() == lzma_options) {
    const Value preset = TRY(get_optional_item(thread, description, "preset"_name));
    understood += preset ? 1 : 0;
    TRY(load_preset(thread, preset ? TRY(to_unsigned(thread, preset)) : LZMA_PRESET_DEFAULT,
                    options.lzma));
  } else if (filter.id == LZMA_FILTER_DELTA) {
    options.delta.dist = 1;
  }
  for (const Option& option : kind.options) {
    const Value given = TRY(get_optional_item(thread, description, intern(option.name)));
    const std::optional<uint64_t> number = is_int(given) ? int_as_uint64(given) : std::nullopt;
    if (!number || *number > UINT32_MAX) continue;
    const auto narrow = static_cast<uint32_t>(*number);
    std::memcpy(reinterpret_cast<char*>(&options) + option.offset, &narrow, sizeof narrow);
    ++understood;
  }
  if (understood == TRY(length(thread, description))) return {};
  return thread.raise(ValueError, "Invalid filter specifier for {} filter", kind.name);
}

Result<Ref<Bytes>> encode_properties(Thread& thread, View description) {
  lzma_filter filter{};
  FilterOptions options{};
  TRY(load_filter(thread, description, filter, options));
  uint32_t size = 0;
  TRY(check_lzma(thread, liblzma().lzma_properties_size(&size, &filter)));
  std::vector<uint8_t> encoded(size + 1);
  TRY(check_lzma(thread, liblzma().lzma_properties_encode(&filter, encoded.data())));
  return make_bytes({reinterpret_cast<char*>(encoded.data()), size});
}

Result<Ref<Dict>> decode_properties(Thread& thread, View id, Buffer& encoded) {
  lzma_filter filter{TRY(to_unsigned(thread, id, UINT64_MAX)), nullptr};
  TRY(check_lzma(
      thread, liblzma().lzma_properties_decode(
                  &filter, nullptr, reinterpret_cast<uint8_t*>(encoded.data()), encoded.size())));
  const std::unique_ptr<void, void (*)(void*)> options(filter.options, &std::free);
  Ref<Dict> description = make_dict();
  description->set("id"_name, make_unsigned_int(filter.id));
  const FilterKind kind = TRY(kind_of(thread, filter.id));
  if (!options) return description;
  for (const Option& option : kind.properties) {
    uint32_t number = 0;
    std::memcpy(&number, static_cast<char*>(options.get()) + option.offset, sizeof number);
    description->set(intern(option.name), make_int(number));
  }
  return description;
}

const Member functions[] = {
    function<&encode_properties>("_encode_filter_properties(filter, /)",
                                 "A filter's options, as a header holds them."),
    function<&decode_properties>("_decode_filter_properties(filter_id, encoded_props, /)",
                                 "The dict for a filter with those options."),
};

const char* message_for(lzma_ret code) {
  switch (code) {
    case LZMA_UNSUPPORTED_CHECK: return "Unsupported integrity check";
    case LZMA_MEMLIMIT_ERROR: return "Memory usage limit exceeded";
    case LZMA_FORMAT_ERROR: return "Input format not supported by decoder";
    case LZMA_OPTIONS_ERROR: return "Invalid or unsupported options";
    case LZMA_DATA_ERROR: return "Corrupt input data";
    case LZMA_BUF_ERROR: return "Insufficient buffer space";
    default: return "Internal error";
  }
}

}  // namespace

constinit const Members filter_functions = functions;

Status check_lzma(Thread& thread, lzma_ret code) {
  if (code == LZMA_OK || code == LZMA_STREAM_END || code == LZMA_GET_CHECK || code == LZMA_NO_CHECK)
    return {};
  if (code == LZMA_MEM_ERROR) return thread.raise_no_memory();
  return thread.raise(*lzma_error, "{}", message_for(code));
}

Result<uint64_t> to_unsigned(Thread& thread, View value, uint64_t largest) {
  if (!is_int(value)) return thread.raise(TypeError, "an integer is required");
  if (sign_of_int(value) < 0)
    return thread.raise(OverflowError, "can't convert negative int to unsigned");
  const std::optional<uint64_t> number = int_as_uint64(value);
  if (!number) return thread.raise(OverflowError, "int too big to convert");
  if (*number > largest) return thread.raise(OverflowError, "Value too large for uint32_t type");
  return *number;
}

Status load_preset(Thread& thread, uint32_t preset, lzma_options_lzma& options) {
  if (liblzma().lzma_lzma_preset(&options, preset) == 0) return {};
  return thread.raise(*lzma_error, "Invalid compression preset: {}", preset);
}

Status FilterChain::load(Thread& thread, View descriptions) {
  if (is<Dict>(descriptions)) return thread.raise(TypeError, "dict is not a sequence");
  const int64_t count = TRY(length(thread, descriptions));
  if (count > LZMA_FILTERS_MAX) {
    return thread.raise(ValueError, "Too many filters - liblzma supports a maximum of {}",
                        LZMA_FILTERS_MAX);
  }
  for (int64_t i = 0; i < count; ++i) {
    const Value description = TRY(get_item(thread, descriptions, View::small(i)));
    TRY(load_filter(thread, description, filters[i], options[i]));
  }
  filters[count].id = LZMA_VLI_UNKNOWN;
  return {};
}

}  // namespace pyassay::modules::compression
