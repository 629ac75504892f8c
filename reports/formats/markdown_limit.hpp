// Keeps Markdown within what GitHub accepts as a comment.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace pyassay::reports {

// GitHub takes 65,536 characters. This leaves some for what a script puts around the report.
inline constexpr std::size_t most_markdown_bytes = 65000;

// Joins blocks of Markdown, each of whole lines. If they are too long, it shortens the longest,
// drops the last sections of `body`, and says so in both places.
std::string cut_to_limit(const std::vector<std::string>& body,
                         const std::vector<std::string>& ending);

}  // namespace pyassay::reports
