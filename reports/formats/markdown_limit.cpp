// Only whole lines go, so that no table, escape or character is cut in two.
#include "reports/formats/markdown_limit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "reports/text.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

using Blocks = std::span<const std::string>;

constexpr std::size_t longest_block = 12000;
constexpr std::size_t longest_line = 2000;
constexpr std::size_t room_for_ending = 6000;
constexpr std::size_t room_for_notice = 1500;

bool is_heading(const std::string& block) { return block.starts_with('#'); }

// Keeps the first lines, and of code the fence that closes it.
std::string shortened(const std::string& block, std::size_t room) {
  if (block.size() <= room) return block;
  auto lines = strings::split_lines(block);
  std::string closing;
  if (block.starts_with("```")) {
    closing = std::string(lines.back()) + '\n';
    lines.pop_back();
  }
  // Without its first line, the rest of a table or of code would be read as something else.
  const bool is_whole = block.starts_with('|') || !closing.empty();
  if (is_whole && lines.front().size() > longest_line)
    return "*A long table or listing is left out here.*\n";
  std::string kept;
  std::size_t left_out = 0;
  bool is_full = false;
  for (const auto line : lines) {
    is_full = is_full ||
              (line.size() <= longest_line && !kept.empty() && kept.size() + line.size() >= room);
    if (is_full || line.size() > longest_line) {
      ++left_out;
    } else {
      (kept += line) += '\n';
    }
  }
  return fmt::format("{}{}\n*Left out here for length: {}.*\n", kept, closing,
                     counted(left_out, "line"));
}

std::string notice_on(Blocks dropped) {
  std::vector<std::string> names;
  std::size_t length = 0;
  for (const std::string& block : dropped) {
    if (!is_heading(block) || (length += block.size()) > room_for_notice / 2) continue;
    auto title = strings::trim(std::string_view(block).substr(block.find(' ')));
    if (title.starts_with('<')) title.remove_prefix(title.rfind('>') + 1);
    names.emplace_back(title);
  }
  const auto sections = static_cast<std::size_t>(std::ranges::count_if(dropped, is_heading));
  std::string what = is_heading(dropped.front()) ? "" : "the rest of this section";
  if (sections > 0) {
    if (names.size() < sections) names.emplace_back("…");
    what += fmt::format("{}{} ({})", what.empty() ? "" : " and ", counted(sections, "more section"),
                        strings::join(names, "; "));
  }
  return "**Left out, to fit in a comment on GitHub:** " + what +
         ". An HTML report has everything.\n";
}

// At most `room` bytes. A section is dropped whole, with its warnings, unless it is the first.
std::string fitted(Blocks blocks, std::size_t room) {
  std::string text;
  std::size_t section = 0;
  std::size_t before_section = 0;
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    if (is_heading(blocks[at])) {
      section = at;
      before_section = text.size();
    }
    const std::string block = shortened(blocks[at], std::min(longest_block, room / 3));
    if (text.size() + block.size() + room_for_notice > room) {
      if (section > 0) text.resize(before_section);
      return text + notice_on(blocks.subspan(section > 0 ? section : at));
    }
    text += block + '\n';
  }
  return text;
}

}  // namespace

std::string cut_to_limit(const std::vector<std::string>& body,
                         const std::vector<std::string>& ending) {
  const std::string whole = strings::join(body, "\n") + '\n' + strings::join(ending, "\n");
  if (whole.size() <= most_markdown_bytes) return whole;
  const std::string last = '\n' + fitted(ending, room_for_ending);
  return fitted(body, most_markdown_bytes - last.size()) + last;
}

}  // namespace pyassay::reports
