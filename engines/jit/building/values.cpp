// Constants, what is known of values, and the forms of numbers.
#include "jit/building/editor.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/float.hpp"

namespace pyassay::jit {
namespace {

bool is_inline(double number) {
  View unused;
  return View::try_inline_float(number, unused);
}

auto place_of(std::vector<Fact>& facts, const Node* node) {
  return std::ranges::lower_bound(facts, node->id, {},
                                  [](const Fact& fact) { return fact.node->id; });
}

}  // namespace

Editor::Editor(Graph& graph, Unit& unit)
    : graph_(graph),
      unit_(unit),
      resident_(graph.make(Operation::Resident, Form::Tagged)),
      array_(graph.make(Operation::Array, Form::Int)) {
  empty_ = constant(View());
  // It is changed when all classes may have been.
  depend_on(object_type);
  // The translator counts on these having bits, however many classes come.
  for (Type* type : {&Str::type, &Bytes::type, &List::type, &Tuple::type, &Dict::type, &int_type,
                     &float_type, &Function::type, &generator_type, &coroutine_type})
    class_bit(*type);
}

Node* Editor::make_constant(Form form, int64_t bits) {
  Node*& node = constants_[static_cast<int>(form)][bits];
  if (node != nullptr) return node;
  node = graph_.make(Operation::Constant, form);
  node->immediate = bits;
  node->knowledge = Knowledge::between(bits, bits);
  if (form == Form::Float)
    node->knowledge.types =
        types::inline_float | (is_inline(std::bit_cast<double>(bits)) ? 0 : types::objects);
  if (form != Form::Tagged) return node;
  const View value = View::from_bits(bits);
  node->knowledge.types = value.is_object() ? types::objects : kind_of(value);
  return node;
}

Node* Editor::constant(View value) {
  if (value.is_small_int()) return integer(value.small_int());
  if (value.is_inline_float()) return real(value.inline_float());
  return make_constant(Form::Tagged, static_cast<int64_t>(value.bits()));
}

std::optional<View> Editor::constant_of(Node* node) {
  const Knowledge known = know(node);
  if (node->form != Form::Tagged || !known.is_constant() || is_dead()) return std::nullopt;
  return View::from_bits(known.least);
}

Knowledge Editor::know(Node* node) {
  if (node->is(Operation::Constant)) return node->knowledge;
  const auto fact = place_of(state_.facts, node);
  return fact != state_.facts.end() && fact->node == node ? fact->knowledge : node->knowledge;
}

void Editor::learn(Node* node, Knowledge knowledge) {
  const Knowledge before = know(node);
  const Knowledge after = before & knowledge;
  if (node->has(trait::floats) || after == before || after.is_impossible()) return;
  const auto fact = place_of(state_.facts, node);
  if (fact != state_.facts.end() && fact->node == node) {
    fact->knowledge = after;
  } else {
    state_.facts.insert(fact, {node, after});
  }
}

Types Editor::types_of(Node* node) {
  node = current(node);
  if (node->form == Form::Int) return types::small_int;
  if (node->form == Form::Float) return types::inline_float;
  const Knowledge known = know(node);
  if (node->form == Form::Truth)
    return known.is_constant() ? (known.least != 0 ? types::true_bool : types::false_bool)
                               : types::bools;
  if (!known.is_constant() || !View::from_bits(known.least).is_object()) return known.types;
  const Types bit = class_bit(type_of(View::from_bits(known.least)));
  return bit != 0 ? bit : known.types;
}

Types Editor::class_bit(Type& type) {
  std::vector<Type*>& classes = graph_.classes;
  const size_t number = std::ranges::find(classes, &type) - classes.begin();
  if (number == classes.size()) {
    if (types::first_class + number == 64 || watchers().has_changing_members(type) ||
        type.ensure_version() == 0) {
      return 0;
    }
    classes.push_back(&type);
    if (!type.has(type_flag::immutable) || type.has(type_flag::heap) || &type == &Module::type)
      depend_on(type);
    for (const View ancestor : type.has(type_flag::heap) ? Views(type.mro()) : Views()) {
      if (as<Type>(ancestor).has(type_flag::heap)) depend_on(*ancestor.object());
    }
  }
  return Types{1} << (types::first_class + number);
}

Type& Editor::type_at(Types bit) const {
  if (bit > types::other_object) return *graph_.classes[std::countr_zero(bit) - types::first_class];
  if (bit == types::small_int) return int_type;
  if (bit == types::inline_float) return float_type;
  return bit == types::none ? none_type : bool_type;
}

void Editor::depend_on(Object& object, Dependency::Aspect aspect, Str* key) {
  unit_.dependencies.push_back({&object, aspect, key});
}

Node* Editor::box(Node* value) {
  value = current(value);
  const Knowledge known = know(value);
  switch (value->form) {
    case Form::Truth: return compute(Operation::BoxTruth, Form::Tagged, {value}, {types::bools});
    case Form::Int: {
      if (known.is_constant() && known.fits_small_int())
        return make_constant(Form::Tagged, static_cast<int64_t>(View::small(known.least).bits()));
      // It costs less to do again than a register does.
      Node* const boxed = append(Operation::BoxInt, Form::Tagged, {value});
      boxed->knowledge = {types::small_int};
      if (!known.fits_small_int()) may_leave(boxed, Reason::WideInt);
      learn(value, Knowledge::of_small_int());
      return boxed;
    }
    case Form::Float: {
      if (View boxed; value->is(Operation::Constant) &&
                      View::try_inline_float(std::bit_cast<double>(value->immediate), boxed)) {
        return make_constant(Form::Tagged, static_cast<int64_t>(boxed.bits()));
      }
      Node* const boxed = append(Operation::BoxFloat, Form::Tagged, {value});
      boxed->knowledge = {types::inline_float};
      if (known.types != types::inline_float) may_leave(boxed, Reason::HeapFloat);
      learn(value, {types::inline_float});
      return boxed;
    }
    default: return value->is(Operation::Virtual) ? materialize(value) : value;
  }
}

Node* Editor::box_float_anyway(Node* number) {
  if (know(number).types == types::inline_float) return number;
  Node* const boxed = append(Operation::MakeFloat, Form::Tagged, {number});
  const Types on_heap = class_bit(float_type);
  boxed->knowledge = {types::inline_float | (on_heap != 0 ? on_heap : types::objects)};
  boxed->ownership = Ownership::Owned;
  return boxed;
}

Node* Editor::unbox_int(Node* value) {
  value = current(value);
  if (value->form == Form::Int) return value;
  if (value->is(Operation::BoxInt)) return value->inputs[0];
  const Types possible = types_of(value);
  if (is_within(possible, types::bools)) return select(is_true_bool(value), integer(1), integer(0));
  if (value->is(Operation::Virtual) && (possible & types::small_int) != 0)
    value = materialize(value);
  if ((possible & types::small_int) == 0) leave(Reason::Type);
  if (const std::optional<View> known = constant_of(value)) return integer(known->small_int());
  Node* const number =
      compute(Operation::UnboxInt, Form::Int, {value}, Knowledge::of_small_int(),
              possible == types::small_int ? std::nullopt : std::optional(Reason::Type));
  learn(value, {types::small_int});
  if (settings().unboxes) replace_everywhere(value, number);
  return number;
}

Node* Editor::unbox_float(Node* value) {
  value = current(value);
  if (value->form == Form::Float) return value;
  if (value->is(Operation::BoxFloat) || value->is(Operation::MakeFloat)) return value->inputs[0];
  if (const std::optional<View> known = constant_of(value); known && is_exact_float(*known))
    return real(float_value(*known));
  const Types possible = types_of(value);
  if (possible != types::inline_float &&
      is_within(possible, types::inline_float | class_bit(float_type)))
    return compute(Operation::ReadFloat, Form::Float, {value});
  if ((possible & types::inline_float) == 0) leave(Reason::Type);
  Node* const number =
      compute(Operation::UnboxFloat, Form::Float, {value}, {types::inline_float},
              possible == types::inline_float ? std::nullopt : std::optional(Reason::Type));
  learn(value, {types::inline_float});
  if (settings().unboxes) replace_everywhere(value, number);
  return number;
}

Node* Editor::convert(Node* value, Form form) {
  switch (form) {
    case Form::Int: return unbox_int(value);
    case Form::Float: return unbox_float(value);
    case Form::Truth: return truth_of(is_true_bool(value));
    default: return box(value);
  }
}

void Editor::replace_everywhere(Node* old, Node* replacement) {
  state_.snapshot = nullptr;
  std::ranges::replace(state_.values, old, replacement);
  for (Memory& memory : state_.memory) {
    if (memory.value == old) memory.value = replacement;
  }
  for (ObjectState& object : state_.objects) {
    if (std::ranges::count(object.fields, old) == 0) continue;
    // Other states share the old ones.
    object.fields = graph_.copy(object.fields);
    std::ranges::replace(object.fields, old, replacement);
  }
}

}  // namespace pyassay::jit
