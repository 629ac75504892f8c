// Text from the >>> prompt, as steps.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pyassay::suite {

struct Step {
  // The lines as typed, with their prompts.
  std::string typed;
  std::string source;
  // What the step printed before any traceback, without trailing blank lines.
  std::string output;
  // The end of the traceback, "Type" or "Type: message"; empty when there is none.
  std::string raises;
};

// Throws std::invalid_argument when the text does not start with a prompt.
std::vector<Step> parse_transcript(std::string_view text);

// Splits what a step showed into its `output` and `raises`.
void read_response(std::string_view response, Step& step);

}  // namespace pyassay::suite
