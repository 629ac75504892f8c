// str.format() and str.format_map().
#include "runtime/native.hpp"
#include "runtime/text/formatting.hpp"
#include "runtime/text/template_parser.hpp"

namespace pyassay::runtime {
namespace {

class TemplateFormatter {
 public:
  // Fields come from `mapping` unless that is empty.
  TemplateFormatter(Thread& thread, const Arguments& arguments, View mapping)
      : thread_(thread), arguments_(arguments), mapping_(mapping) {}

  Result<Ref<Str>> run(Str& text) {
    StrBuilder output;
    TRY(render(output, text, most_levels));
    if (whole_) return std::move(whole_);
    return finish_unless_same(thread_, output, text);
  }

 private:
  static constexpr int most_levels = 2;

  Status render(StrBuilder& output, Text rest, int levels_left) {
    if (levels_left == 0) return thread_.raise(ValueError, "Max string recursion exceeded");
    while (!rest.empty()) {
      TemplatePiece piece;
      TRY(take_template_piece(thread_, rest, piece));
      output.append(piece.literal);
      if (!piece.has_field) continue;
      Value value = TRY(look_up(piece.name));
      if (piece.conversion != 0) value = TRY(convert(value, piece.conversion));
      const bool is_whole = rest.empty() && output.size() == 0 && levels_left == most_levels;
      if (piece.has_nested_fields) {
        StrBuilder specification;
        TRY(render(specification, piece.specification, levels_left - 1));
        TRY(specification.check(thread_));
        TRY(append_field(output, value, specification.text(), is_whole));
      } else {
        TRY(append_field(output, value, piece.specification, is_whole));
      }
    }
    return {};
  }

  // The text of a field that is the whole result keeps its class.
  Status append_field(StrBuilder& output, View value, Text specification, bool is_whole) {
    if (!is_whole || !value.is_object())
      return append_formatted(thread_, output, value, specification);
    Ref<Str> text = TRY(format(thread_, value, TRY(copy_to_str(thread_, specification)).get()));
    if (text->size() > 0) whole_ = std::move(text);
    return {};
  }

  Result<Value> convert(View value, char32_t conversion) {
    if (conversion == 'r') return repr(thread_, value);
    if (conversion == 's') return to_str(thread_, value);
    if (conversion == 'a') return ascii(thread_, value);
    if (conversion > 32 && conversion < 127) {
      return thread_.raise(ValueError, "Unknown conversion specifier {}",
                           static_cast<char>(conversion));
    }
    return thread_.raise(ValueError, "Unknown conversion specifier \\x{:x}", uint32_t{conversion});
  }

  Result<Value> look_up(Text name) {
    if (name.empty()) return positional(-1);
    const FieldStep first = TRY(take_first_step(thread_, name));
    Value value =
        TRY(first.name.empty() || first.index >= 0 ? positional(first.index) : named(first));
    while (!name.empty()) {
      const FieldStep step = TRY(take_next_step(thread_, name));
      const Value key = TRY(step.key(thread_));
      value = TRY(step.is_attribute ? get_attribute(thread_, value, as<Str>(key))
                                    : get_item(thread_, value, key));
    }
    return value;
  }

  // An index of -1 stands for the next argument.
  Result<Value> positional(int64_t index) {
    const bool is_automatic = index < 0;
    if (is_automatic ? has_manual_index_ : next_index_ > 0) {
      constexpr const char* styles[] = {"automatic field numbering", "manual field specification"};
      return thread_.raise(ValueError, "cannot switch from {} to {}", styles[is_automatic ? 1 : 0],
                           styles[is_automatic ? 0 : 1]);
    }
    has_manual_index_ = !is_automatic;
    if (is_automatic) index = next_index_++;
    if (mapping_) return thread_.raise(ValueError, "Format string contains positional fields");
    if (index < arguments_.count) return arguments_[index];
    return thread_.raise(IndexError, "Replacement index {} out of range for positional args tuple",
                         index);
  }

  Result<Value> named(const FieldStep& step) {
    for (int64_t i = 0; i < arguments_.keyword_count(); ++i) {
      if (same_text(arguments_.keyword_name(i), step.name)) return arguments_.keyword_value(i);
    }
    const Value key = TRY(step.key(thread_));
    return mapping_ ? get_item(thread_, mapping_, key) : raise_key_error(thread_, key);
  }

  Thread& thread_;
  const Arguments& arguments_;
  View mapping_;
  // The result, if that is just one field as it stands.
  Ref<Str> whole_;
  int64_t next_index_ = 0;
  bool has_manual_index_ = false;
};

}  // namespace

Result<Ref<Str>> format_template(Thread& thread, Str& self, const Arguments& arguments) {
  if (arguments.count > 0 && is_exactly<Str>(arguments[0]) && self.equals("{}"))
    return as<Str>(arguments[0]);
  return TemplateFormatter(thread, arguments, {}).run(self);
}

Result<Ref<Str>> format_template_from(Thread& thread, Str& self, View mapping) {
  return TemplateFormatter(thread, {}, mapping).run(self);
}

}  // namespace pyassay::runtime
