// Reads statements line by line and runs each in __main__.
#include "shell/prompt.hpp"

#include "runtime/errors/display.hpp"
#include "runtime/native.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/streams.hpp"
#include "shell/line_editor.hpp"

namespace pyassay::shell {
using namespace runtime;
namespace {

class Prompt {
 public:
  explicit Prompt(Thread& thread) : thread_(thread) {}

  bool has_ended() const { return has_ended_; }
  Status run_statement();

 private:
  Result<std::string> read_line(Str& prompt_name);
  syntax::Options options() const;
  bool needs_more(const std::string& source) const;

  Thread& thread_;
  // `from __future__` stays in force for the session.
  uint32_t future_flags_ = 0;
  bool has_ended_ = false;
};

Result<std::string> Prompt::read_line(Str& prompt_name) {
  const Value setting = sys_dict().find(prompt_name);
  const std::string prompt = setting ? text_or(thread_, to_str(thread_, setting), "") : "";
  flush_quietly(thread_, "stdout"_name);
  if (interpreter.terminal_reader != nullptr) return interpreter.terminal_reader(thread_, prompt);
  write_error(thread_, prompt);
  const Value input = sys_dict().find("__stdin__"_name);
  if (input.is_empty_or_none() || TRY(get_attribute(thread_, input, "closed"_name)) == True)
    return std::string();
  return TRY(to_str(thread_, TRY(call_method(thread_, input, "readline"_name))))->utf8();
}

syntax::Options Prompt::options() const {
  syntax::Options chosen = syntax_options(syntax::Mode::Single, true);
  chosen.future_flags = future_flags_;
  return chosen;
}

// A compound statement goes on until a blank line. `source` lacks its last line end.
bool Prompt::needs_more(const std::string& source) const {
  syntax::Options tentative = options();
  tentative.dont_imply_dedent = tentative.allow_incomplete_input = true;
  const auto error_in = [&](const std::string& text) {
    syntax::Tree tree;
    syntax::Diagnostics diagnostics;
    return syntax::parse(text, tentative, tree, diagnostics) ? ""
                                                             : diagnostics.error.value().message;
  };
  if (error_in(source).empty()) return false;
  const std::string error = error_in(source + '\n');
  return error.empty() || error == "incomplete input";
}

Status Prompt::run_statement() {
  std::string source;
  for (bool is_first = true; is_first || needs_more(source); is_first = false) {
    Result<std::string> read = read_line(is_first ? "ps1"_name : "ps2"_name);
    // Only an interrupt is worth another try; any other failure would repeat for ever.
    has_ended_ = read.failed() && !thread_.pending_is(KeyboardInterrupt);
    std::string line = read.take();
    Ref<BaseException> failure = thread_.take_exception();
    if (line.empty()) write_error(thread_, "\n");
    if (failure) return thread_.restore(std::move(failure));
    has_ended_ = line.empty() && is_first;
    if (line.empty()) break;
    line.erase(line.find_last_not_of("\r\n") + 1);
    source += (is_first ? "" : "\n") + line;
    const size_t start = source.find_first_not_of(" \t\f");
    if (start == std::string::npos || source[start] == '#') return {};
  }
  if (source.empty()) return {};
  Str& filename = "<stdin>"_name;
  const Ref<Code> code = TRY(compile_unit(
      thread_, TRY(parse_source(thread_, source + '\n', filename, options())), filename));
  future_flags_ |= code->flags & compile_flag::futures;
  const Ref<Module> main = main_module();
  TRY(execute(thread_, *code, *main->dict));
  return {};
}

}  // namespace

int run_prompt(Thread& thread) {
  enable_line_editing();
  if (!sys_dict().find("ps1"_name)) sys_dict().set("ps1"_name, ">>> "_name);
  if (!sys_dict().find("ps2"_name)) sys_dict().set("ps2"_name, "... "_name);
  Prompt prompt(thread);
  int status = 0;
  while (!prompt.has_ended()) {
    if (!prompt.run_statement().failed()) continue;
    const bool exits = thread.pending_is(SystemExit);
    const int reported = report_uncaught_exception(thread);
    if (exits) {
      status = reported;
      break;
    }
  }
  save_history();
  return status;
}

}  // namespace pyassay::shell
