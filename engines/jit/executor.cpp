// The vm, with bodies that can be compiled.
#include "jit/executor.hpp"

#include <charconv>

#include "jit/compilation.hpp"
#include "jit/tiering/body.hpp"
#include "jit/tiering/journal.hpp"
#include "jit/tiering/watchers.hpp"
#include "runtime/native.hpp"
#include "vm/executor.hpp"
#include "vm/fusion.hpp"
#include "vm/lowering/lowering.hpp"

namespace pyassay::jit {
namespace {

struct Toggle {
  std::string_view name;
  bool Settings::* setting;
};
constexpr Toggle optimizations[] = {{"inline", &Settings::inlines},
                                    {"unbox", &Settings::unboxes},
                                    {"escape", &Settings::removes_objects},
                                    {"hoist", &Settings::hoists}};
constexpr Toggle aids[] = {{"verify", &Settings::verifies}, {"perf", &Settings::writes_perf_map}};

template <class Number>
bool read_number(std::string_view text, Number& number) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() && text[0] != '-';
}

bool set_threshold(std::string_view value) {
  settings().has_fixed_threshold = true;
  if (value != "never") return read_number(value, settings().threshold);
  settings().threshold = Settings::never;
  return true;
}

bool start_log(std::string_view view) {
  journal().is_printed = true;
  if (view == "decisions") journal().view = CompiledView::Decisions;
  if (view == "ir") journal().view = CompiledView::Graph;
  if (view == "asm") journal().view = CompiledView::MachineCode;
  return journal().view.has_value();
}

class Jit final : public Executor {
 public:
  std::string_view name() const override { return "jit"; }
  bool has_bytecode() const override { return true; }

  bool set_switch(Thread& thread, std::string_view name, std::string_view value) override {
    if (name == "threshold") return set_threshold(value);
    if (name == "stress") return settings().verifies = read_number(value, settings().stress);
    if (name == "log") return start_log(value);
    for (const std::span<const Toggle> toggles : {std::span<const Toggle>(optimizations), {aids}}) {
      const auto toggle = std::ranges::find(toggles, name, &Toggle::name);
      if (toggle == toggles.end()) continue;
      settings().*toggle->setting = value == "on";
      return value == "on" || value == "off";
    }
    return interpreting_->set_switch(thread, name, value);
  }

  std::vector<std::string> offered_switches() const override {
    std::vector<std::string> offered{"fold=off"};
    for (const Toggle& each : optimizations) offered.push_back(fmt::format("{}=off", each.name));
    offered.emplace_back("threshold=never");
    return offered;
  }

  std::optional<int64_t> compiling_nanoseconds() const override { return compiling_time().count(); }
  void keep_compiled(CompiledView view, std::string filename, std::string source) override {
    // Whoever asks waits for compiled code, and could take a long wait for the end of a warm-up.
    settings().has_fixed_threshold = true;
    journal() = {view, {}, false, std::move(filename), std::move(source)};
  }
  std::string describe_compiled() override { return std::exchange(journal(), {}).text; }

  Result<Ref<Code>> compile(Thread& thread, std::shared_ptr<syntax::Unit> unit,
                            const CompileOptions& options) override {
    return interpreting_->compile(thread, std::move(unit), options);
  }
  void verify(Thread& thread, Code& code) override { interpreting_->verify(thread, code); }

  Result<std::unique_ptr<Body>> make_body(Thread& thread, Code& code) override {
    interpreter.watcher = &watchers();
    const ir::Routine routine = TRY(vm::lower(thread, code));
    return std::unique_ptr<Body>(
        std::make_unique<TieredBody>(code, routine, TRY(vm::fuse(thread, routine))));
  }

 private:
  std::unique_ptr<Executor> interpreting_ = vm::make_executor();
};

}  // namespace

std::unique_ptr<Executor> make_executor() { return std::make_unique<Jit>(); }

}  // namespace pyassay::jit
