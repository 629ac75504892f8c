// A copy of fmt's compiled part. Debian ships fmt only as a shared object, and loading it, with the
// shared C++ library that it needs, would double the time that an engine takes to start.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace pyassay::runtime {

// Taking the address makes the compiler emit it, so the linker needs nothing from the library.
[[gnu::used]] const auto emitted_vformat =
    static_cast<std::string (*)(fmt::string_view, fmt::format_args)>(&fmt::vformat);

}  // namespace pyassay::runtime
