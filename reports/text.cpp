// Measuring and wrapping text; writing figures.
#include "reports/text.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace pyassay::reports {
namespace {

using strings::unit_for;

UChar32 next_character(std::string_view text, std::size_t& position) {
  UChar32 character = 0;
  U8_NEXT_OR_FFFD(reinterpret_cast<const std::uint8_t*>(text.data()), position, text.size(),
                  character);
  return character;
}

int columns_of(UChar32 character) {
  if (character < 0x80) return 1;
  if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const auto width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace

int display_width(std::string_view line) {
  int width = 0;
  for (std::size_t next = 0; next < line.size();) width += columns_of(next_character(line, next));
  return width;
}

std::string_view head_of(std::string_view line, int width) {
  std::size_t end = 0;
  for (int used = 0; end < line.size();) {
    auto next = end;
    used += columns_of(next_character(line, next));
    if (used > width && end > 0) break;
    end = next;
  }
  return line.substr(0, end);
}

std::vector<std::string> wrap(std::string_view line, int width) {
  std::vector<std::string> lines;
  do {
    std::size_t end = head_of(line, width).size();
    auto rest = end;
    if (const auto space = line.rfind(' ', end);
        end < line.size() && space != std::string_view::npos && space > 0) {
      end = space;
      rest = space + 1;
    }
    lines.emplace_back(line.substr(0, end));
    line.remove_prefix(rest);
  } while (!line.empty());
  return lines;
}

std::string repeat(std::string_view text, int times) {
  std::string repeated;
  for (int i = 0; i < times; ++i) repeated += text;
  return repeated;
}

std::string in_prose(const std::string& name) {
  return name.find_first_of(" \n") == std::string::npos ? name : "“" + name + "”";
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_number(static_cast<double>(count)), noun,
                     count == 1 ? "" : "s");
}

std::string format_figure(double value, const std::string& unit) {
  if (unit == "seconds") return format_time(value);
  return unit == "peak_bytes" || unit == "allocated_bytes" ? format_bytes(value)
                                                           : format_number(value);
}

std::string name_of_measure(const std::string& unit) {
  if (unit == "seconds") return "time";
  if (unit == "peak_bytes") return "peak memory";
  return unit == "allocated_bytes" ? "allocated memory" : unit;
}

std::string format_timeit_line(const results::Timing& timing, std::string_view unit) {
  const auto& chosen = unit_for(timing.best, unit);
  return fmt::format("{} loop{}, best of {}: {:.3g} {} per loop", timing.loops,
                     timing.loops == 1 ? "" : "s", timing.repeats, timing.best / chosen.seconds,
                     chosen.timeit_name);
}

std::string format_spread(double value, double low, double high) {
  const double spread = value > 0 ? (high - low) / 2 / value : 0;
  if (!(spread > 0)) return "";
  return spread < 1 ? fmt::format("±{:.1f}%", 100 * spread) : "± over 100%";
}

std::string format_share(std::size_t part, std::size_t whole) {
  if (whole == 0) return "-";
  const auto tenths = part * 1000 / whole;
  return part == whole ? "100%" : fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

}  // namespace pyassay::reports
