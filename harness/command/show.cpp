// pyassay show: the tokens, the syntax tree, the bytecode or the register IR of some code.

#include "command/output.hpp"
#include "command/sides.hpp"
#include "command/subcommands.hpp"
#include "strings/printable.hpp"
#include "strings/strings.hpp"
#include "suite/files.hpp"
#include "workers/engine_source.hpp"

namespace pyassay::command {
namespace {

using suite::InputError;

struct ShowOptions {
  std::string view;
  std::string file;
  std::optional<std::string> code;
  std::vector<std::string> engines;
};

api::View view_named(const std::string& name) {
  if (name == "tokens") return api::View::Tokens;
  if (name == "ast") return api::View::Ast;
  if (name == "dis") return api::View::Bytecode;
  if (name == "registers") return api::View::Registers;
  if (name.empty()) throw InputError("say what to show: tokens, ast, dis or registers");
  throw InputError("cannot show '" + name + "'" +
                   strings::suggestion(name, {"tokens", "ast", "dis", "registers"}));
}

api::ListingRequest make_request(const ShowOptions& options) {
  api::ListingRequest request;
  request.view = view_named(options.view);
  if (options.code.has_value() == !options.file.empty())
    throw InputError("give either a FILE or -c CODE");
  if (!options.code) request.filename = options.file == "-" ? "<stdin>" : options.file;
  request.source = strings::normalize_text(
      options.code ? *options.code
                   : suite::read_input(options.file == "-" ? "/dev/stdin" : options.file));
  suite::require_utf8(request.source, request.filename);
  return request;
}

int run_show(ShowOptions& options) {
  const api::ListingRequest request = make_request(options);
  if (options.engines.empty()) options.engines = {"vm"};
  const std::vector<workers::EngineSource> engines = engines_named(options.engines);
  for (const workers::EngineSource& engine : engines) {
    const api::Listing listing = engine.start()->disassemble(request);
    if (listing.error)
      throw InputError("the code does not compile:\n" +
                       std::string(strings::trim_end(listing.error->traceback)));
    if (!listing.supported && engines.size() == 1) {
      throw InputError("engine '" + engine.name() + "' cannot show " + options.view);
    }
    if (engines.size() > 1) print("== " + strings::printable_line(engine.name()) + "\n");
    print(listing.supported ? strings::printable(listing.text) : "(not available)\n");
  }
  return exit_success;
}

}  // namespace

void declare_show(Subcommand& command) {
  const auto options = std::make_shared<ShowOptions>();
  command.option("VIEW", "", options->view, "tokens, ast, dis or registers");
  command.option("FILE", "", options->file,
                 "A Python file, or - for the standard input (default: the code of -c)");
  command.option("-c", "CODE", options->code, "The code itself, instead of a file");
  command.option("-e,--engine", "ENGINE", options->engines,
                 "Whose view to show; repeatable (default: vm)");
  command.examples(R"(Examples:
  pyassay show dis -c '3 ** 64'
  pyassay show dis -c 'x = [1, 2, 3]' -e vm -e python3
  pyassay show registers -c 'def double(x): return x * 2'
  pyassay show ast big.py)");
  command.on_run([options] { return run_show(*options); });
}

}  // namespace pyassay::command
