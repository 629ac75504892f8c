// The way from source text to runnable code. Each variant adds one stage to the one before it.
#include "compiler/compiler.hpp"

#include <string>

#include "native.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/system/compilation.hpp"
#include "syntax/lexer/tokenizer.hpp"

namespace pyassay::benchmarks {
namespace {

constexpr std::string_view sample = R"(
class Account:
    """Keeps a balance and its history."""

    def __init__(self, owner, balance=0, *, limit=10 ** 6):
        self.owner, self.balance, self.limit = owner, balance, limit
        self.history = []

    def apply(self, changes):
        for number, change in enumerate(changes):
            try:
                if not -self.limit <= self.balance + change <= self.limit:
                    raise ValueError(f"change {number} of {change!r} is too large")
                self.balance += change
            finally:
                self.history.append((number, change * (24 * 60)))
        return {number: change for number, change in self.history if change in (1, 2, 3)}
)";

std::string sample_module() {
  std::string source;
  for (int copy = 0; copy < 10; ++copy) source += sample;
  return source;
}

Status tokenize(Thread& /*thread*/, benchmark::State& state) {
  const std::string source = sample_module();
  for ([[maybe_unused]] auto iteration : state) {
    std::vector<syntax::Diagnostic> warnings;
    syntax::Tokenizer tokenizer(source, {}, warnings);
    syntax::Token token;
    do {
      tokenizer.next(token);
    } while (token.kind != syntax::TokenKind::EndMarker);
  }
  return {};
}

Status lower_all(Thread& thread, Code& code) {
  TRY(prepare(thread, code));
  for (const View constant : *code.constants) {
    if (is<Code>(constant)) TRY(lower_all(thread, as<Code>(constant)));
  }
  return {};
}

enum class Stage { Parse, Analyze, Fold, Generate, Lower };

Status run_stages(Thread& thread, std::string_view source, Stage last) {
  Str& filename = "<sample>"_name;
  const auto unit =
      TRY(parse_source(thread, source, filename, syntax_options(syntax::Mode::Exec, true)));
  if (last == Stage::Parse) return {};
  TRY(analyze_unit(thread, *unit, filename));
  if (last == Stage::Analyze) return {};
  if (last == Stage::Fold) {
    TRY(fold_constants(thread, *unit, 0, {}));
    return {};
  }
  const Ref<Code> code = TRY(compiler::compile(thread, *unit, {.filename = filename}));
  return last == Stage::Generate ? Status{} : lower_all(thread, *code);
}

template <Stage last>
Status compile_up_to(Thread& thread, benchmark::State& state) {
  const std::string source = sample_module();
  for ([[maybe_unused]] auto iteration : state) TRY(run_stages(thread, source, last));
  return {};
}

}  // namespace

void add_compiler_benchmarks() {
  add("compiler stages/tokenizing", tokenize);
  add("compiler stages/up to parsing", compile_up_to<Stage::Parse>);
  add("compiler stages/up to scope analysis", compile_up_to<Stage::Analyze>);
  add("compiler stages/up to folding", compile_up_to<Stage::Fold>);
  add("compiler stages/up to bytecode", compile_up_to<Stage::Generate>);
  add("compiler stages/up to lowering", compile_up_to<Stage::Lower>);
}

}  // namespace pyassay::benchmarks
