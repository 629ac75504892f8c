// pyassay show: what an engine makes of some code, and what happens when that runs.

#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>

#include "command/output.hpp"
#include "command/sides.hpp"
#include "command/subcommands.hpp"
#include "reports/diff.hpp"
#include "results/files.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "workers/configuration.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::command {

extern const std::string_view show_driver_source;
extern const std::string_view stepper_source;

namespace {

using suite::InputError;

constexpr const char* view_names =
    "tokens, ast, symbols, dis, registers, steps, decisions, ir or asm";

struct ShowOptions {
  std::string view;
  std::string file;
  std::optional<std::string> code;
  std::vector<std::string> engines;
  bool warm = false;
  std::string page;
};

// Nothing for a view that show_driver.py makes.
std::optional<api::View> view_named(const std::string& name) {
  const std::map<std::string, std::optional<api::View>> views{
      {"tokens", api::View::Tokens}, {"ast", api::View::Ast}, {"symbols", std::nullopt},
      {"dis", api::View::Bytecode},  {"steps", std::nullopt}, {"registers", api::View::Registers},
      {"decisions", std::nullopt},   {"ir", std::nullopt},    {"asm", std::nullopt}};
  if (const auto found = views.find(name); found != views.end()) return found->second;
  if (name.empty()) throw InputError(std::string("say what to show: ") + view_names);
  std::vector<std::string_view> names;
  names.reserve(views.size());
  for (const auto& view : views) names.emplace_back(view.first);
  throw InputError("cannot show '" + name + "'" + strings::suggestion(name, names));
}

bool is_of_machine_code(const std::string& view) {
  return view == "decisions" || view == "ir" || view == "asm";
}

std::string default_engine(const std::string& view) {
  const bool has_jit = std::ranges::count(workers::built_in_engines, "jit") > 0;
  return has_jit && is_of_machine_code(view) ? "jit" : "vm";
}

void check_options(const ShowOptions& options) {
  if (options.warm && options.view != "dis") throw InputError("--warm is only for 'show dis'");
  if (options.page.empty()) return;
  if (options.view != "steps") throw InputError("-o is only for 'show steps'");
  if (!options.page.ends_with(".html")) throw InputError("-o takes a name that ends in .html");
  if (options.engines.size() > 1) throw InputError("a page shows the steps of one engine");
  results::check_writable(options.page);
  if (!options.file.empty()) results::check_distinct(options.page, options.file);
}

api::ListingRequest make_request(const ShowOptions& options) {
  api::ListingRequest request;
  request.view = view_named(options.view).value_or(request.view);
  if (options.code.has_value() == !options.file.empty())
    throw InputError("give either a FILE or -c CODE");
  if (!options.code) request.filename = options.file == "-" ? "<stdin>" : options.file;
  request.source = strings::normalize_text(
      options.code ? *options.code
                   : suite::read_input(options.file == "-" ? "/dev/stdin" : options.file));
  suite::require_utf8(request.source, request.filename);
  return request;
}

// show_driver.py describes what it reads and writes.
api::Listing ask_driver(api::Engine& engine, const std::string& view,
                        const api::ListingRequest& code) {
  constexpr std::string_view mark = "<pyassay show>";
  api::RunRequest request;
  request.source = show_driver_source;
  request.folder = std::filesystem::current_path();
  request.input = view + "\n" + strings::printable_line(code.filename) + "\n" + code.source;
  const api::RunResult result = engine.run(request);
  if (result.ending == api::Ending::TimedOut) {
    throw InputError("the code did not end within " +
                     std::to_string(static_cast<int>(request.timeout_seconds)) + " seconds");
  }
  if (result.ending == api::Ending::Flooded) throw InputError("there is too much to show");
  const std::size_t start = result.output.find(mark);
  const std::size_t end = result.output.rfind(mark);
  if (start == end && result.exception) return {false, {}, {}};
  if (start == end) throw InputError("the code ended the engine's process");
  const std::string answer = result.output.substr(start + mark.size(), end - start - mark.size());
  if (answer.starts_with('!')) return {true, {}, api::Exception{{}, {}, {}, answer.substr(1)}};
  return {!answer.empty(), answer.empty() ? answer : answer.substr(1), {}};
}

std::string text_from(const workers::EngineSource& source, const ShowOptions& options,
                      const api::ListingRequest& request) {
  const auto engine = source.start();
  const std::string view = options.warm ? "warm" : options.page.empty() ? options.view : "page";
  const api::Listing listing = options.warm || !view_named(options.view)
                                   ? ask_driver(*engine, view, request)
                                   : engine->disassemble(request);
  if (listing.error)
    throw InputError("the code does not compile:\n" +
                     std::string(strings::trim_end(listing.error->traceback)));
  if (listing.supported) return listing.text;
  if (options.engines.size() > 1) return "(not available)\n";
  throw InputError("engine '" + source.name() + "' cannot show " + options.view +
                   (options.warm ? " --warm" : "") +
                   (is_of_machine_code(options.view) ? "; only jit can, on x86-64" : ""));
}

// Addresses differ between any two processes.
std::string without_addresses(const std::string& text) {
  return std::regex_replace(text, std::regex(R"((<code object \S+) at 0x[0-9a-f]+)"), "$1");
}

int run_show(ShowOptions& options) {
  const api::ListingRequest request = make_request(options);
  check_options(options);
  if (options.engines.empty()) options.engines = {default_engine(options.view)};
  const std::vector<workers::EngineSource> engines = engines_named(options.engines);
  const auto text = [&](std::size_t index) { return text_from(engines[index], options, request); };
  const auto title = [&](std::size_t index) {
    return "== " + strings::printable_line(engines[index].name());
  };
  if (!options.page.empty()) {
    constexpr std::string_view place = "{{recording}}";
    std::string page(stepper_source);
    results::replace_file(options.page, page.replace(page.find(place), place.size(), text(0)));
  } else if (engines.size() == 2) {
    const std::string left = without_addresses(text(0));
    const std::string right = without_addresses(text(1));
    print(reports::side_by_side(title(0), left, title(1), right));
    if (left == right) print("\nThe two are the same.\n");
  } else {
    for (std::size_t index = 0; index < engines.size(); ++index) {
      const std::string shown = strings::printable(text(index));
      print(engines.size() > 1 ? title(index) + "\n" + shown : shown);
    }
  }
  return exit_success;
}

}  // namespace

void declare_show(Subcommand& command) {
  const auto options = std::make_shared<ShowOptions>();
  command.option("VIEW", "", options->view, view_names);
  command.option("FILE", "", options->file,
                 "A Python file, or - for the standard input (default: the code of -c)");
  command.option("-c", "CODE", options->code, "The code itself, instead of a file");
  command.option("-e,--engine", "ENGINE", options->engines,
                 "Whose view to show; repeatable, and two stand side by side (default: vm, or jit "
                 "for decisions, ir and asm)");
  command.flag("--warm", options->warm,
               "For dis: run the code first, and show what was specialised");
  command.option("-o,--output", "FILE.html", options->page,
                 "For steps: write a page that steps forward and back (default: print them)");
  command.examples(R"(Examples:
  pyassay show dis -c '3 ** 64'
  pyassay show dis -c 'x = [1, 2, 3]' -e vm -e python3
  pyassay show registers -c 'def double(x): return x * 2'
  pyassay show dis --warm program.py
  pyassay show decisions program.py
  pyassay show asm program.py
  pyassay show steps program.py -o steps.html
  pyassay show ast big.py)");
  command.on_run([options] { return run_show(*options); });
}

}  // namespace pyassay::command
