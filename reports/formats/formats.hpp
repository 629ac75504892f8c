// One function per format, from results to the text of a file.
#pragma once

#include <string>

#include "reports/document/document.hpp"
#include "reports/reports.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

// A document laid out for a terminal.
std::string to_text(const Document& document, const TerminalStyle& style);

std::string to_html(const results::Results& results);
std::string to_markdown(const results::Results& results);
std::string to_junit(const results::Results& results);
std::string to_csv(const results::Results& results);
std::string to_pyperf(const results::Results& results);
std::string to_google_benchmark(const results::Results& results);

}  // namespace pyassay::reports
