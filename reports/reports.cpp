// Chooses the format of a file by its name, or by its content when reading.
#include "reports/reports.hpp"

#include <array>

#include "reports/formats/formats.hpp"
#include "reports/formats/stacks.hpp"
#include "reports/imports/imports.hpp"
#include "reports/readable.hpp"
#include "results/files.hpp"
#include "results/json.hpp"
#include "strings/strings.hpp"

namespace pyassay::reports {
namespace {

struct Format {
  std::string_view ending;
  std::string (*render)(const results::Results&);
};

std::string to_plain_text(const results::Results& results) { return render_terminal(results, {}); }

std::string to_page(const results::Results& results) { return to_html(readable(results)); }

// The first that matches is used.
constexpr std::array<Format, 10> formats{{{".html", to_page},
                                          {".md", to_markdown},
                                          {".csv", to_csv},
                                          {".xml", to_junit},
                                          {".txt", to_plain_text},
                                          {".pyperf.json", to_pyperf},
                                          {".gbench.json", to_google_benchmark},
                                          {".speedscope.json", to_speedscope},
                                          {".folded", to_folded_stacks},
                                          {".json", results::to_json}}};

const Format& format_for(const std::string& path) {
  const std::string name = strings::lowercase(path);
  std::vector<std::string> endings;
  for (const auto& format : formats) {
    if (name.ends_with(format.ending)) return format;
    endings.emplace_back(format.ending);
  }
  throw results::FileError(path + ": unknown report format; end the name in one of " +
                           strings::join(endings, " "));
}

}  // namespace

void check_output(const std::string& path) {
  format_for(path);
  results::check_writable(path);
}

void write_report(const results::Results& results, const std::string& path) {
  const auto& format = format_for(path);
  std::string content;
  try {
    content = format.render(results);
  } catch (const results::FileError& error) {
    throw results::FileError(path + ": " + error.what());
  }
  results::replace_file(path, content);
}

results::Results parse_results(std::string_view text, const std::string& origin) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    throw results::FileError(origin + ": this is UTF-16; save the file as UTF-8");
  }
  if (auto imported = from_other_tool(text, origin)) return std::move(*imported);
  results::check_json_shape(text, origin);
  return results::from_json(text, origin);
}

results::Results read_results(const std::string& path) {
  return parse_results(results::read_unpacked(path), path);
}

}  // namespace pyassay::reports
