// Looking at an instruction's operands as it is about to run.
#include "jit/tiering/feedback.hpp"

#include "jit/tiering/body.hpp"
#include "jit/tiering/watchers.hpp"
#include "modules/array/array.hpp"
#include "runtime/builtins/functions.hpp"
#include "runtime/builtins/iterator_layouts.hpp"
#include "runtime/execution/call_plan.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/numbers/fast_arithmetic.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::jit {
namespace {

class Recorder {
 public:
  Recorder(Feedback& feedback, const Outline& outline, Frame& frame)
      : feedback_(feedback), outline_(outline), frame_(frame) {}

  View read(ir::Input input) const {
    return input.is_register() ? frame_.slots()[input.index] : outline_.routine().value_of(input);
  }

  void add_operands(std::span<const ir::Input> inputs, size_t first = 0) const {
    for (size_t i = 0; i < inputs.size() && first + i < 3; ++i)
      add_operand(first + i, read(inputs[i]));
  }

  void operator()(const auto&) const {}

  void operator()(const ir::Binary& action) const {
    const View left = read(action.left);
    const View right = read(action.right);
    add_callee(python_operator_of(action.binary.op, action.binary.in_place, left, right));
    if (!both_small_ints(left, right)) return;
    using enum BinaryOperator;
    const BinaryOperator op = action.binary.op;
    int64_t product = 0;
    if (op == Multiply && (__builtin_mul_overflow(left.small_int(), right.small_int(), &product) ||
                           !View::fits_small_int(product))) {
      feedback_.add(Reason::Overflow);
    }
    if (View unused; op == ShiftLeft && !try_int_arithmetic<ShiftLeft>(left, right, unused))
      feedback_.add(Reason::Overflow);
    if ((op == FloorDivide || op == Remainder) && right.small_int() < 0)
      feedback_.add(Reason::Negative);
  }

  void operator()(const ir::Compare& action) const {
    add_callee(python_comparison_of(action.comparison, read(action.left), read(action.right)));
  }

  void operator()(const ir::GetItem& action) const {
    add_subscript(read(action.container), read(action.key), "__getitem__"_name);
  }
  void operator()(const ir::SetItem& action) const {
    add_subscript(read(action.container), read(action.key), "__setitem__"_name);
  }

  void operator()(const ir::LoadAttribute& action) const {
    add_load(read(action.object), *action.name.text);
  }
  void operator()(const ir::LoadMethod& action) const {
    add_load(read(action.object), *action.name.text);
  }
  void operator()(const ir::LoadSuperMethod& action) const { add_target(read(action.start)); }

  void operator()(const ir::StoreAttribute& action) const {
    const View object = read(action.object);
    const Instance* const instance = add_instance(object);
    const int index = instance != nullptr ? type_of(object).shape->find(*action.name.text) : -1;
    if (index < 0 || instance->has_dict) return;
    const bool is_old = index < instance->used && instance->slots()[index];
    feedback_.add(is_old                    ? Sight::OldAttribute
                  : index == instance->used ? Sight::NewAttribute
                                            : Sight::SkippedAttribute);
  }

  void operator()(const ir::StoreGlobal& action) const {
    watchers().mark_variable(*frame_.globals, *action.name.text);
  }
  void operator()(const ir::StoreName& action) const {
    watchers().mark_variable(*frame_.globals, *action.name.text);
  }

  void operator()(const ir::Call& action) const {
    add_call(read(action.callee), {}, outline_.routine()[action.arguments]);
  }
  void operator()(const ir::CallMethod& action) const {
    const View method = read(action.method);
    const View receiver = read(action.receiver);
    add_call(method ? method : receiver, method ? receiver : View(),
             outline_.routine()[action.arguments]);
    if (!method) feedback_.operands[3].add(View());
  }

  void operator()(const ir::CallSpread& action) const { add_call(read(action.callee), {}, {}); }

  void operator()(const ir::Iterate& action) const {
    const View iterator = frame_.slots()[action.iterator.slot];
    add_operand(0, iterator);
    const Type* const type = &type_of(iterator);
    if (type == &enumerate_type) add_operand(1, as<Enumerate>(iterator).iterator);
    if (type == &zip_type) {
      const Tuple& sources = *as<Zip>(iterator).iterators;
      if (sources.size() != 2 || as<Zip>(iterator).is_strict)
        return feedback_.add(Reason::Declined);
      add_operand(1, sources[0]);
      add_operand(2, sources[1]);
    }
    if (type == &generator_type) add_code(*as<Generator>(iterator).code, true);
    add_callee(python_method_of(iterator, "__next__"_name));
  }

  void operator()(const ir::Yield&) const {
    if (Generator::of(frame_).sink != nullptr) feedback_.add(Sight::Sink);
  }

 private:
  void add_operand(size_t number, View value) const {
    feedback_.operands[number].add(value);
    constexpr int few_limbs = 3;
    if (!is_exactly<BigInt>(value)) return;
    if (std::abs(as<BigInt>(value).signed_size) > few_limbs) feedback_.add(Sight::HugeInt);
  }

  void add_target(View value) const {
    if (value.is_object()) feedback_.targets.add(*value.object());
  }

  // What is called from warm code is likely to be inlined, for which it needs feedback of its own.
  void add_code(Code& code, bool is_target) const {
    if (is_target) feedback_.targets.add(code);
    if (code.body && feedback_.runs >= settings().window() / 50)
      TieredBody::of(code).start_profile();
  }
  void add_callee(const Function* function, bool is_target = false) const {
    if (function != nullptr) add_code(*function->code, is_target);
  }

  void add_subscript(View container, View key, Str& method) const {
    if (key.is_small_int() && key.small_int() < 0) feedback_.add(Reason::Negative);
    if (const auto* const array = try_as_exactly<modules::Array>(container)) {
      if (feedback_.runs > 0 && feedback_.detail != array->code) feedback_.add(Reason::Declined);
      feedback_.detail = array->code;
    }
    add_callee(python_method_of(container, method));
  }

  const Instance* add_instance(View object) const {
    if (is_exactly<Module>(object) || is<Type>(object)) add_target(object);
    if (!type_of(object).has(type_flag::inline_attributes)) return nullptr;
    const auto& instance = as<Instance>(object);
    if (instance.has_dict) feedback_.add(Sight::InstanceDict);
    feedback_.detail = std::min(feedback_.detail, instance.used);
    return &instance;
  }

  void add_load(View object, Str& name) const {
    const Instance* const instance = add_instance(object);
    if (!type_of(object).has(type_flag::heap)) return;
    AttributeCache plan;
    plan_load(plan, object, name);
    if (plan.kind == AttributeCache::Kind::Property) add_callee(&as<Function>(plan.value));
    if (plan.kind == AttributeCache::Kind::InlineSlot && !instance->has_dict &&
        !try_load_inline_slot(object, plan)) {
      feedback_.add(Reason::Missing);
    }
  }

  void add_native(const Native& native) const {
    feedback_.has_other_natives |= feedback_.native != nullptr && feedback_.native != &native;
    feedback_.native = &native;
  }

  void add_call(View callee, View self, std::span<const ir::Input> arguments) const {
    feedback_.operands[3].add(callee);
    if (const auto* const method = try_as_exactly<BoundMethod>(callee);
        method != nullptr && !self) {
      self = method->self;
      callee = method->function;
      if (!is_exactly<Function>(callee)) feedback_.add(Reason::Declined);
    } else if (const auto* const function = try_as_exactly<NativeFunction>(callee)) {
      add_native(*function->native);
      if (function->native->receivers != 0 && !self) self = function->self;
    }
    if (self) add_operand(0, self);
    add_operands(arguments, self ? 1 : 0);
    if (is_exactly<NativeMethod>(callee)) add_native(*as<NativeMethod>(callee).native);
    add_callee(try_as_exactly<Function>(callee), true);
    if (!is<Type>(callee)) return;
    add_target(callee);
    add_callee(plan_instantiation(callee).function);
  }

  Feedback& feedback_;
  const Outline& outline_;
  Frame& frame_;
};

}  // namespace

void SeenObjects::add(Object& object) {
  Watchers& known = watchers();
  uint16_t* place = count < numbers.size() ? &numbers[count] : nullptr;
  for (uint16_t& number : std::span(numbers).first(count)) {
    if (known.numbered(number) == &object) return;
    if (known.numbered(number) == nullptr) place = &number;
  }
  const uint16_t number = place != nullptr ? known.number_of(object) : 0;
  has_others |= number == 0;
  if (number == 0) return;
  *place = number;
  count += place == numbers.data() + count ? 1 : 0;
}

std::vector<Object*> SeenObjects::all() const {
  std::vector<Object*> objects;
  for (const uint16_t number : std::span(numbers).first(count)) {
    Object* const object = watchers().numbered(number);
    if (object != nullptr && std::ranges::count(objects, object) == 0) objects.push_back(object);
  }
  return objects;
}

void SeenTypes::add(View value) {
  if (value.is_object()) return classes.add(*value.object()->actual_type);
  immediates |= kind_of(value);
}

void record(Feedback& feedback, const Outline& outline, int index, Frame& frame) {
  const Recorder recorder(feedback, outline, frame);
  const ir::Instruction& instruction = outline[index];
  if (!instruction.as<ir::Call>() && !instruction.as<ir::CallMethod>())
    recorder.add_operands(outline.inputs_of(index));
  instruction.visit(recorder);
  feedback.runs += feedback.runs < UINT8_MAX ? 1 : 0;
}

}  // namespace pyassay::jit
