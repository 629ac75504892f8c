// The pieces of the HTML page.
#pragma once

#include <string>
#include <string_view>

#include "reports/document/document.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

// The content of page.html, page.css and page.js.
extern const std::string_view page_template;
extern const std::string_view page_style;
extern const std::string_view page_script;

// A document as HTML elements, with its plots in SVG.
std::string to_markup(const Document& document);

// What page.js browses: JSON with a record per case, safe inside a script element.
std::string case_data(const results::Results& results);

}  // namespace pyassay::reports
