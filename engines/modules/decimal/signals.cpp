// The exceptions that stand for conditions, and the mappings of a context's flags and traps.
#include "modules/decimal/context.hpp"
#include "runtime/containers/common_members.hpp"

namespace pyassay::modules::decimal {
namespace {

using namespace condition;

struct Definition {
  const char* name;
  // The conditions that it derives from; with none, it derives from DecimalException.
  Conditions bases = 0;
  Type* built_in_base = nullptr;
};

// In the order of the bits.
constexpr Definition definitions[condition::count] = {
    {"InvalidOperation"},
    {"ConversionSyntax", invalid_operation},
    {"DivisionImpossible", invalid_operation},
    {"DivisionUndefined", invalid_operation, &ZeroDivisionError},
    {"InvalidContext", invalid_operation},
    {"FloatOperation", 0, &TypeError},
    {"DivisionByZero", 0, &ZeroDivisionError},
    {"Overflow", inexact | rounded},
    {"Underflow", inexact | rounded | subnormal},
    {"Subnormal"},
    {"Inexact"},
    {"Rounded"},
    {"Clamped"},
};
constexpr Conditions all_signals = ((1U << condition::count) - 1) & ~kinds_of_invalid;
// The order in which a context shows them, and a class has them as bases.
constexpr Conditions shown_order[] = {
    clamped, conversion_syntax, division_by_zero,  division_impossible, division_undefined,
    inexact, invalid_context,   invalid_operation, float_operation,     overflow,
    rounded, subnormal,         underflow};

// A mask with one bit for each signal, and a mask with all the bits of its signals.
Conditions narrowed(Conditions mask) {
  return (mask & all_signals) | ((mask & any_invalid) != 0 ? invalid_operation : 0);
}
Conditions widened(Conditions mask) {
  return (mask & any_invalid) != 0 ? mask | any_invalid : mask;
}

constexpr ExceptionClass<"decimal.DecimalException"> root_class;
struct Classes {
  Type* of_condition[condition::count] = {};
  Type* mapping = nullptr;
};
Classes& classes() { return interpreter.state.of<Classes>(); }

Type& class_of(Conditions first) { return *classes().of_condition[std::countr_zero(first)]; }

Result<Ref<List>> list_classes(Thread& thread, Conditions conditions) {
  Ref<List> list = make_list();
  for (; conditions != 0; conditions &= conditions - 1) {
    TRY(list->append(thread, class_of(conditions)));
  }
  return list;
}

Result<Type*> define_class(Thread& thread, const char* name, Views bases) {
  const Ref<Dict> contents = make_dict();
  contents->set("__module__"_name, "decimal"_name);
  return TRY(make_class(thread, intern(name), *make_tuple(bases), *contents)).leak();
}

Status define_condition(Thread& thread, int position) {
  if (classes().of_condition[position] != nullptr) return {};
  const Definition& definition = definitions[position];
  View bases[3];
  int count = 0;
  if (definition.bases == 0) bases[count++] = *root_class;
  for (const Conditions base : shown_order) {
    if ((definition.bases & base) == 0) continue;
    TRY(define_condition(thread, std::countr_zero(base)));
    bases[count++] = class_of(base);
  }
  if (definition.built_in_base != nullptr) bases[count++] = definition.built_in_base;
  classes().of_condition[position] = TRY(define_class(thread, definition.name, {bases, count}));
  return {};
}

Result<Conditions> to_signal(Thread& thread, View key) {
  for (Conditions left = all_signals; left != 0; left &= left - 1) {
    if (key == class_of(left)) return widened(left & -left);
  }
  return thread.raise(KeyError,
                      "valid values for signals are:\n  [InvalidOperation, FloatOperation, "
                      "DivisionByZero,\n   Overflow, Underflow, Subnormal, Inexact, Rounded,\n"
                      "   Clamped]");
}

Result<Conditions> mask_of(Thread& thread, SignalDict& self) {
  if (self.mask == nullptr) return thread.raise(ValueError, "invalid signal dict");
  return widened(*self.mask);
}

Result<Conditions> read_mapping(Thread& thread, View mapping) {
  if (is<SignalDict>(mapping)) return TRY(mask_of(thread, as<SignalDict>(mapping)));
  Dict* const dict = try_as<Dict>(mapping);
  if (dict == nullptr) return thread.raise(TypeError, "argument must be a signal dict");
  Conditions mask = 0;
  for (Conditions left = all_signals; left != 0; left &= left - 1) {
    const Value state = TRY(dict->find(thread, class_of(left)));
    if (!state || dict->size() != std::popcount(all_signals)) {
      return thread.raise(KeyError, "invalid signal dict");
    }
    if (TRY(is_true(thread, state))) mask |= widened(left & -left);
  }
  return mask;
}

Result<int64_t> count_signals(Thread& thread, SignalDict& self) {
  TRY(mask_of(thread, self));
  return std::popcount(all_signals);
}

Result<Value> iterate_signals(Thread& thread, SignalDict& self) {
  TRY(mask_of(thread, self));
  return iterate(thread, TRY(list_classes(thread, all_signals)));
}

Result<bool> get_signal(Thread& thread, SignalDict& self, View key) {
  const Conditions mask = TRY(mask_of(thread, self));
  return (mask & TRY(to_signal(thread, key))) != 0;
}

Status set_signal(Thread& thread, SignalDict& self, View key, View state) {
  TRY(mask_of(thread, self));
  const Conditions signal = TRY(to_signal(thread, key));
  const bool is_set = TRY(is_true(thread, state));
  *self.mask = is_set ? *self.mask | signal : *self.mask & ~signal;
  return {};
}

Status delete_signal(Thread& thread, View, View) {
  return thread.raise(ValueError, "signal keys cannot be deleted");
}

Result<Ref<Dict>> copy_signals(Thread& thread, SignalDict& self) {
  const Conditions mask = TRY(mask_of(thread, self));
  Ref<Dict> copy = make_dict();
  for (Conditions left = all_signals; left != 0; left &= left - 1) {
    TRY(copy->set(thread, class_of(left), boolean((mask & left & -left) != 0)));
  }
  return copy;
}

Result<std::string> describe(Thread& thread, SignalDict& self) {
  std::string text = TRY(repr(thread, TRY(copy_signals(thread, self))))->utf8();
  for (size_t at = 0; (at = text.find(": ", at)) != text.npos;) text.erase(++at, 1);
  return text;
}

Result<Value> compare_signals(Thread& thread, SignalDict& self, View other, Comparison comparison) {
  const Conditions mask = TRY(mask_of(thread, self));
  if (!is_equality(comparison) || !(is<SignalDict>(other) || is<Dict>(other)))
    return NotImplemented;
  Result<Conditions> theirs = read_mapping(thread, other);
  if (!theirs.failed()) return boolean(holds(comparison, mask, theirs.take()));
  if (!thread.catch_exception(KeyError)) return Failure{};
  return NotImplemented;
}

const Member members[] = {
    empty_constructor<SignalDict>(),
    slot<Slot::Length, &count_signals>(),
    slot<Slot::Iterate, &iterate_signals>(),
    slot<Slot::GetItem, &get_signal>(),
    slot<Slot::SetItem, &set_signal>(),
    slot<Slot::DeleteItem, &delete_signal>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Compare, &compare_signals>(),
    method<&copy_signals>("copy()", "A dict with the same contents."),
};

}  // namespace

Type SignalDict::type{layout_of<SignalDict>,
                      "decimal.SignalDictMixin",
                      members,
                      {.flags = type_flag::subclassable | type_flag::mapping_only,
                       .doc = "The flags or the traps of a context."}};

Ref<SignalDict> SignalSet::as_mapping() {
  if (!view) view = make_as<SignalDict>(*classes().mapping, &mask);
  return view;
}

Status SignalSet::assign(Thread& thread, View mapping) {
  mask = TRY(read_mapping(thread, mapping));
  return {};
}

Status SignalSet::assign_any(Thread& thread, View signals) {
  if (!is<List>(signals)) return assign(thread, signals);
  Conditions listed = 0;
  for (const View signal : as<List>(signals)) listed |= TRY(to_signal(thread, signal));
  mask = listed;
  return {};
}

Failure Context::raise_first(Thread& thread, Conditions trapped) {
  return thread.raise_with(class_of(narrowed(trapped)), TRY(list_classes(thread, trapped)));
}

Result<Ref<List>> list_signals(Thread& thread, Conditions mask) {
  return list_classes(thread, narrowed(mask));
}

std::string list_names(Conditions mask) {
  std::string names;
  for (const Conditions shown : shown_order) {
    if ((mask & shown) == 0) continue;
    mask &= ~widened(shown);
    names.append(names.empty() ? "" : ", ")
        .append(definitions[std::countr_zero(narrowed(shown))].name);
  }
  return '[' + names + ']';
}

Status add_signals(Thread& thread, Module& module) {
  if (classes().mapping == nullptr) {
    const Value mapping = TRY(import_attribute(thread, "_collections_abc", "MutableMapping"_name));
    const View bases[] = {SignalDict::type, mapping};
    classes().mapping = TRY(define_class(thread, "SignalDict", {bases, 2}));
  }
  TRY(root_class.add_to(thread, module, ArithmeticError));
  for (int position = 0; position < condition::count; ++position) {
    TRY(define_condition(thread, position));
    module.add(definitions[position].name, classes().of_condition[position]);
  }
  return {};
}

}  // namespace pyassay::modules::decimal
