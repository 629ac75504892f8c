// Prints each kind of operand. Which operands an operation has comes from the table.
#include "vm/ir/printer.hpp"

#include "runtime/native.hpp"

namespace pyassay::vm::ir {
namespace {

using runtime::BinaryOperator;

class Printer {
 public:
  Printer(runtime::Thread& thread, const Routine& routine) : thread_(thread), routine_(routine) {}

  template <class Field>
  void add(const char* name, const Field& field) {
    if constexpr (std::is_same_v<Field, Output> || std::is_same_v<Field, Outputs>) {
      append(outputs, text(field));
    } else if (const std::string value = text(field); !value.empty()) {
      operands += fmt::format(" {}={}", name, value);
    }
  }

  static void append(std::string& list, std::string_view item) {
    if (!list.empty()) list += ", ";
    list += item;
  }

  std::string outputs;
  std::string operands;
  bool has_failed = false;

 private:
  std::string register_name(int slot) const {
    const runtime::Code& code = routine_.code();
    return routine_.is_temporary(slot) ? fmt::format("%{}", slot - code.variable_count)
                                       : code.variable_name(slot).utf8();
  }

  std::string text(Input input) {
    if (input.is_register())
      return register_name(input.index) + (input.kind == Input::Kind::Owned ? "!" : "");
    const runtime::View value = routine_.value_of(input);
    if (!value || has_failed) return "<empty>";
    if (const auto* const code = runtime::try_as<runtime::Code>(value))
      return fmt::format("<code {}>", code->qualified_name->utf8());
    auto shown = runtime::repr(thread_, value);
    has_failed = shown.failed();
    return has_failed ? "" : shown.take()->utf8();
  }
  std::string text(Optional input) {
    return input.kind == Input::Kind::Empty ? "" : text(static_cast<Input>(input));
  }
  template <class Item>
  std::string text(Several<Item> items) {
    std::string list;
    for (const Item item : routine_[items]) append(list, text(item));
    return "[" + list + "]";
  }
  std::string text(Output output) const { return register_name(output.slot); }
  std::string text(Place place) const { return register_name(place.slot); }
  static std::string text(Label label) { return fmt::format("@{}", label.instruction); }
  static std::string text(Name name) { return name.text->utf8(); }
  static std::string text(Attribute name) { return name.text->utf8(); }
  static std::string text(bool option) { return option ? "true" : "false"; }
  static std::string text(uint16_t number) { return std::to_string(number); }
  static std::string text(uint32_t number) { return std::to_string(number); }
  static std::string text(Star star) {
    return star.is_present() ? std::to_string(star.target) : "";
  }

  static std::string text(Operator binary) {
    switch (binary.op) {
#define BINARY_OPERATOR(name, symbol, stem) \
  case BinaryOperator::name: return binary.in_place ? "'" symbol "='" : "'" symbol "'";
#include "runtime/core/operators.inc"
    }
    return "";
  }
  static std::string text(UnaryOperator op) {
    return op == UnaryOperator::Negative ? "'-'" : op == UnaryOperator::Invert ? "'~'" : "'+'";
  }
  static std::string text(Comparison comparison) {
    switch (comparison) {
      case Comparison::Less: return "'<'";
      case Comparison::LessEqual: return "'<='";
      case Comparison::Equal: return "'=='";
      case Comparison::NotEqual: return "'!='";
      case Comparison::Greater: return "'>'";
      case Comparison::GreaterEqual: return "'>='";
    }
    return "";
  }
  static std::string text(Conversion conversion) {
    if (conversion == Conversion::Plain) return "";
    return conversion == Conversion::Str    ? "str"
           : conversion == Conversion::Repr ? "repr"
                                            : "ascii";
  }
  static std::string text(AwaitSite site) {
    if (site == AwaitSite::Await) return "";
    return site == AwaitSite::AsyncEnter ? "__aenter__" : "__aexit__";
  }
  // The numbers that `dis` shows.
  static std::string text(compiler::Intrinsic1 function) {
    return std::to_string(static_cast<int>(function));
  }
  static std::string text(compiler::Intrinsic2 function) {
    return std::to_string(static_cast<int>(function));
  }

  runtime::Thread& thread_;
  const Routine& routine_;
};

}  // namespace

runtime::Result<std::string> print(runtime::Thread& thread, const Routine& routine,
                                   const Instruction& instruction) {
  Printer printer(thread, routine);
  const std::string_view title = instruction.visit([&](const auto& action) {
    for_each_field(action, [&](const char* name, const auto& field) { printer.add(name, field); });
    return action.title;
  });
  if (printer.has_failed) return runtime::Failure{};
  return fmt::format("{}{}{}{}", printer.outputs, printer.outputs.empty() ? "" : " = ", title,
                     printer.operands);
}

std::string print(Effects effects) {
  using namespace effect;
  static constexpr std::pair<Effects, std::string_view> names[] = {
      {anything, "anything"}, {reads, "reads"},       {writes, "writes"}, {allocates, "allocates"},
      {raises, "raises"},     {suspends, "suspends"}, {ends, "ends"}};
  std::string list;
  for (const auto& [these, name] : names) {
    if ((effects & these) != these) continue;
    Printer::append(list, name);
    effects &= ~these;
  }
  return list;
}

}  // namespace pyassay::vm::ir
