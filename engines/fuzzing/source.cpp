// Fuzzes the tokenizer, the parser and the analysis. The first byte chooses the options.
#include "syntax/dump.hpp"
#include "syntax/unit.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace pyassay::syntax;
  const std::string_view input(data, size);
  // compile() refuses null bytes before it parses.
  if (input.empty() || input.find('\0') != std::string_view::npos) return -1;
  const std::string_view source = input.substr(1);
  Unit unit;
  unit.options.mode = static_cast<Mode>(input[0] & 3);
  unit.options.type_comments = (input[0] & 4) != 0;
  unit.options.allow_incomplete_input = (input[0] & 8) != 0;
  Diagnostics diagnostics;
  if ((input[0] & 0x40) != 0) {
    dump_tokens(source, unit.options, diagnostics);
  } else if (parse(source, unit.options, unit.tree, diagnostics) &&
             unit.options.mode != Mode::FunctionType) {
    static_cast<void>(analyze(unit.tree, unit.options, unit.scopes, diagnostics));
  }
  return 0;
}
