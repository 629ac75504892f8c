// The pieces of the HTML page.
#pragma once

#include <string>
#include <string_view>

#include "reports/document/document.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

// The content of layout.html, style.css and browser.js.
extern const std::string_view layout_source;
extern const std::string_view style_source;
extern const std::string_view browser_source;

// A document as HTML elements, with its plots in SVG.
std::string to_markup(const Document& document);

// The same, led by links to its parts if there are many. Their ids start with `id`.
std::string to_markup_with_contents(const Document& document, std::string_view id);

// What browser.js shows: JSON with a record per case, safe inside a script element.
std::string case_data(const results::Results& results);

}  // namespace pyassay::reports
