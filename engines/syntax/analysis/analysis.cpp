// Reads `__future__` imports and runs the passes in CPython's order.
#include "syntax/analysis/analysis.hpp"

#include <algorithm>
#include <array>

namespace pyassay::syntax {
namespace analysis {
namespace {

uint32_t future_flag(const Alias& feature) {
  constexpr std::array<std::string_view, 8> always_on{
      "nested_scopes",  "generators",     "division",         "absolute_import",
      "with_statement", "print_function", "unicode_literals", "generator_stop"};
  const std::string_view name = feature.name->text;
  if (name == "annotations") return future_annotations;
  if (name == "barry_as_FLUFL") return future_barry_as_bdfl;
  if (std::find(always_on.begin(), always_on.end(), name) != always_on.end()) return 0;
  fail(feature.span, name == "braces" ? "not a chance"
                                      : "future feature " + std::string(name) + " is not defined");
}

}  // namespace

bool is_future_import(const StmtNode& statement) {
  const auto* import = statement.try_as<ImportFrom>();
  return import != nullptr && import->module != nullptr && import->module->text == "__future__";
}

Futures read_futures(const ModNode& root) {
  Sequence<StmtNode*> body;
  if (root.is<Module>()) body = root.as<Module>().body;
  if (root.is<Interactive>()) body = root.as<Interactive>().body;
  Futures futures;
  for (const StmtNode* statement : body.from(docstring(body) != nullptr ? 1 : 0)) {
    if (!is_future_import(*statement)) break;
    futures.last_import = statement;
    for (const Alias* feature : statement->as<ImportFrom>().names) {
      futures.flags |= future_flag(*feature);
    }
  }
  return futures;
}

}  // namespace analysis

bool analyze(Tree& tree, const Options& options, Scopes& scopes, Diagnostics& diagnostics) {
  try {
    const analysis::Futures futures = analysis::read_futures(*tree.root);
    scopes.future_flags = options.future_flags | futures.flags;
    const auto [module, declarations] = analysis::collect_symbols(tree, options, scopes);
    analysis::resolve_symbols(tree, module, declarations);
    analysis::check_code(tree, options, scopes, futures, diagnostics.warnings);
    return true;
  } catch (const Diagnostic& error) {
    diagnostics.error = error;
    return false;
  }
}

}  // namespace pyassay::syntax
