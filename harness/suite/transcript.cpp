// Text from the >>> prompt, as steps.
#include "suite/transcript.hpp"

#include <stdexcept>

#include "strings/strings.hpp"

namespace pyassay::suite {
namespace {

bool has_prompt(std::string_view line, std::string_view prompt) {
  return line.starts_with(prompt) && (line.size() == prompt.size() || line[prompt.size()] == ' ');
}

}  // namespace

void read_response(std::string_view response, Step& step) {
  bool in_traceback = false;
  for (std::string_view line : strings::split_lines(response)) {
    line = strings::trim_end(line);
    // A syntax error's traceback has no heading.
    if (line == "Traceback (most recent call last):" || line.starts_with("  File \"<")) {
      in_traceback = true;
      step.raises.clear();
    } else if (!in_traceback) {
      step.output.append(line == "<BLANKLINE>" ? "" : line).append("\n");
    } else if (!step.raises.empty() || !(line.empty() || line[0] == ' ' || line == "...")) {
      step.raises.append(line).append("\n");
    }
  }
  step.output = std::string(strings::trim_end(step.output));
  step.raises = std::string(strings::trim_end(step.raises));
}

std::vector<Step> parse_transcript(std::string_view text) {
  constexpr std::size_t prompt_width = 4;
  std::vector<Step> steps;
  std::vector<std::string> responses;
  for (const std::string_view line : strings::split_lines(text)) {
    const bool starts = has_prompt(line, ">>>");
    if (starts) {
      steps.emplace_back();
      responses.emplace_back();
    }
    if (steps.empty()) {
      if (strings::trim(line).empty()) continue;
      throw std::invalid_argument("a transcript must start with '>>> '");
    }
    if (starts || (responses.back().empty() && has_prompt(line, "..."))) {
      steps.back().typed.append(line).append("\n");
      steps.back().source.append(line.substr(std::min(prompt_width, line.size()))).append("\n");
    } else {
      responses.back().append(line).append("\n");
    }
  }
  if (steps.empty()) throw std::invalid_argument("the transcript is empty");
  for (std::size_t i = 0; i < steps.size(); ++i) {
    read_response(responses[i], steps[i]);
    const std::string_view source = strings::trim(steps[i].source);
    const bool comment = source.starts_with('#') && source.find('\n') == std::string_view::npos;
    if (source.empty() || comment) steps[i].source = "pass\n";
  }
  return steps;
}

}  // namespace pyassay::suite
