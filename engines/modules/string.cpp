// _string: the parser of str.format(), for string.Formatter.
#include "modules/module.hpp"
#include "runtime/text/template_parser.hpp"

namespace pyassay::modules {
namespace {

struct TemplateIterator : Object {
  // Keeps `rest` alive.
  Ref<Str> source;
  Text rest;
  void trace(Tracer& tracer) { tracer(source); }
};

Result<Value> next_piece(Thread& thread, TemplateIterator& self) {
  if (!self.source || self.rest.empty()) return Value();
  TemplatePiece piece;
  TRY(take_template_piece(thread, self.rest, piece));
  const Ref<Str> literal = TRY(copy_to_str(thread, piece.literal));
  if (!piece.has_field) return make_tuple({literal, None, None, None});
  const Ref<Str> name = TRY(copy_to_str(thread, piece.name));
  const Ref<Str> specification = TRY(copy_to_str(thread, piece.specification));
  const Ref<Str> conversion = piece.conversion != 0 ? make_character(piece.conversion) : nullptr;
  return make_tuple({literal, name, specification, conversion.or_none()});
}

Result<Value> next_step(Thread& thread, TemplateIterator& self) {
  if (!self.source || self.rest.empty()) return Value();
  const FieldStep step = TRY(take_next_step(thread, self.rest));
  const Value key = TRY(step.key(thread));
  return make_tuple({boolean(step.is_attribute), key});
}

const Member piece_members[] = {slot<Slot::Iterate, &return_self>(),
                                slot<Slot::Next, &next_piece>()};
const Member step_members[] = {slot<Slot::Iterate, &return_self>(), slot<Slot::Next, &next_step>()};
Type piece_iterator_type{layout_of<TemplateIterator>, "formatteriterator", piece_members};
Type step_iterator_type{layout_of<TemplateIterator>, "fieldnameiterator", step_members};

Result<Ref<TemplateIterator>> start(Thread& thread, Type& type, View text) {
  if (!is<Str>(text)) return thread.raise(TypeError, "expected str, got {}", type_name(text));
  return make_as<TemplateIterator>(type, as<Str>(text), as<Str>(text));
}

Result<Value> parse(Thread& thread, View text) { return start(thread, piece_iterator_type, text); }

Result<Value> split_field_name(Thread& thread, View name) {
  const Ref<TemplateIterator> steps = TRY(start(thread, step_iterator_type, name));
  const FieldStep step = TRY(take_first_step(thread, steps->rest));
  const Value first = TRY(step.key(thread));
  return make_tuple({first, steps});
}

const Member functions[] = {
    function<&parse>("formatter_parser(text, /)", "Each literal, with the field that follows it."),
    function<&split_field_name>("formatter_field_name_split(text, /)",
                                "A field name's first part, and its further steps."),
};

}  // namespace

extern const NativeModule string_module{"_string", "The parser of str.format().", functions};

}  // namespace pyassay::modules
