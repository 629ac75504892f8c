// The pieces of the HTML page.
#pragma once

#include <string>
#include <string_view>

#include "reports/document/document.hpp"
#include "results/results.hpp"

namespace pyassay::reports {

// The content of the files of those names: the templates, the styles and the scripts.
extern const std::string_view layout_source, terms_source;
extern const std::string_view style_source, cases_source, print_source;
extern const std::string_view elements_source, address_source, texts_source, statuses_source,
    catalogue_source, detail_source, matrix_source, browser_source, reading_source;

// What the results are about, on one printable line.
std::string title_of(const results::Results& results);

// Safe as the content of an element, or as the value of an attribute.
std::string escaped(std::string_view text);

// A document as HTML elements, with its plots in SVG.
std::string to_markup(const Document& document);

// The same, led by links to its parts if there are many. Their ids start with `id`.
std::string to_markup_with_contents(const Document& document, std::string_view id);

// What catalogue.js reads: JSON with a record per case, safe inside a script element.
std::string case_data(const results::Results& results);

}  // namespace pyassay::reports
