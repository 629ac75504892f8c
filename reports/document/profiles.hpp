// Where the time goes, and where a gap lies.
#pragma once

#include <string>

#include "reports/document/sections.hpp"

namespace pyassay::reports {

// All that --explain found about one benchmark: profiles, listings, counts and switches. Briefly,
// it is the answer and the line behind it.
void add_reasons(Document& document, const results::Results& results, const std::string& benchmark,
                 const Detail& detail, bool briefly);

// A sentence for each gap that has profiles.
void add_gap_findings(Document& document, const results::Results& results);

// The instruction with its marks, which `marks_key` explains.
std::string marked(const results::Instruction& instruction);
inline constexpr std::string_view marks_key =
    "* specialised; ~ failed to specialise, or its guard fails";

}  // namespace pyassay::reports
