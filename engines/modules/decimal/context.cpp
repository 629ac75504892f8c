// A context's settings, and which context is current.
#include "modules/decimal/context.hpp"

#include "runtime/objects/descriptors.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules::decimal {
namespace {

constexpr const char* rounding_names[] = {"ROUND_UP",        "ROUND_DOWN",    "ROUND_CEILING",
                                          "ROUND_FLOOR",     "ROUND_HALF_UP", "ROUND_HALF_DOWN",
                                          "ROUND_HALF_EVEN", "ROUND_05UP"};
constexpr int rounding_count = std::size(rounding_names);

struct Shared {
  Str* rounding_strings[rounding_count] = {};
  // The ContextVar that holds the current context, and its `get`, which every operator calls.
  View variable;
  const Native* read_variable = nullptr;
  Context *default_context = nullptr, *basic_context = nullptr, *extended_context = nullptr;
};
Shared& shared() { return interpreter.state.of<Shared>(); }

// Settings

struct Bounded {
  int64_t Rules::* field;
  int64_t least, greatest;
  const char* complaint;
};
constexpr Bounded precision{&Rules::precision, 1, largest_setting,
                            "valid range for prec is [1, MAX_PREC]"};
constexpr Bounded least_exponent{&Rules::least_exponent, -largest_setting, 0,
                                 "valid range for Emin is [MIN_EMIN, 0]"};
constexpr Bounded greatest_exponent{&Rules::greatest_exponent, 0, largest_setting,
                                    "valid range for Emax is [0, MAX_EMAX]"};
constexpr Bounded capitals{&Rules::capitals, 0, 1, "valid values for capitals are 0 or 1"};
constexpr Bounded clamp{&Rules::clamp, 0, 1, "valid values for clamp are 0 or 1"};

template <const Bounded& setting>
int64_t get_bounded(Thread&, Context& self) {
  return self.rules.*setting.field;
}

Status assign_bounded(Thread& thread, Context& self, const Bounded& setting, View given) {
  if (!is_int(given)) return thread.raise(TypeError, "an integer is required");
  const int64_t value = TRY(to_exponent(thread, given));
  if (value < setting.least || value > setting.greatest) {
    return thread.raise(ValueError, "{}", setting.complaint);
  }
  self.rules.*setting.field = value;
  return {};
}
template <const Bounded& setting>
Status set_bounded(Thread& thread, Context& self, View given) {
  return assign_bounded(thread, self, setting, given);
}
template <const Bounded& setting>
constexpr Member bounded_attribute(const char* name, const char* doc) {
  return attribute<&get_bounded<setting>, &set_bounded<setting>>(name, doc);
}

View get_rounding(Thread&, Context& self) { return name_of(self.rules.rounding); }
Status set_rounding(Thread& thread, Context& self, View name) {
  self.rules.rounding = TRY(to_rounding(thread, name.or_none()));
  return {};
}

template <SignalSet Context::* set>
Ref<SignalDict> get_signals(Thread&, Context& self) {
  return (self.*set).as_mapping();
}
template <SignalSet Context::* set>
Status set_signals(Thread& thread, Context& self, View mapping) {
  return (self.*set).assign(thread, mapping);
}
template <SignalSet Context::* set>
Status set_listed_signals(Thread& thread, Context& self, View signals) {
  return (self.*set).assign_any(thread, signals);
}
template <SignalSet Context::* set>
void clear_signals(Thread&, Context& self) {
  (self.*set).mask = 0;
}

// What Context() and localcontext() take, in order.
constexpr struct {
  std::string_view name;
  Status (*assign)(Thread&, Context&, View);
} settings[] = {
    {"prec", &set_bounded<precision>},
    {"rounding", &set_rounding},
    {"Emin", &set_bounded<least_exponent>},
    {"Emax", &set_bounded<greatest_exponent>},
    {"capitals", &set_bounded<capitals>},
    {"clamp", &set_bounded<clamp>},
    {"flags", &set_listed_signals<&Context::flags>},
    {"traps", &set_listed_signals<&Context::traps>},
};

// Context

Ref<Context> copy_as(Type& type, const Context& model) {
  return make_as<Context>(type, model.rules, model.flags.mask, model.traps.mask);
}
Ref<Context> copy(Thread&, Context& self) { return copy_as(Context::type, self); }

Result<Value> create(Thread&, View type, const Arguments&) {
  return copy_as(as<Type>(type), *shared().default_context);
}

Status configure(Thread& thread, Context& self, View digits, View rounding, View least,
                 View greatest, View uses_capitals, View clamps, View flags, View traps) {
  const View given[] = {digits, rounding, least, greatest, uses_capitals, clamps, flags, traps};
  for (size_t i = 0; i < std::size(settings); ++i) {
    if (!given[i].is_none()) TRY(settings[i].assign(thread, self, given[i]));
  }
  return {};
}

Status assign_attribute(Thread& thread, View self, Str& name, View value) {
  if (!value) return thread.raise(AttributeError, "context attributes cannot be deleted");
  return object_set_attribute(thread, self, name, value);
}

std::string describe(Thread&, Context& self) {
  const Rules& rules = self.rules;
  return fmt::format(
      "Context(prec={}, rounding={}, Emin={}, Emax={}, capitals={}, clamp={}, flags={}, traps={})",
      rules.precision, name_of(rules.rounding), rules.least_exponent, rules.greatest_exponent,
      rules.capitals, rules.clamp, list_names(self.flags.mask), list_names(self.traps.mask));
}

Result<Value> reduce(Thread& thread, Context& self) {
  return make_tuple(
      {type_of(self), TRY(settings_of(thread, self.rules, self.flags.mask, self.traps.mask))});
}

int64_t tiny_exponent(Thread&, Context& self) { return self.rules.tiny_exponent(); }
int64_t top_exponent(Thread&, Context& self) { return self.rules.top_exponent(); }

const Member members[] = {
    slot<Slot::New, &create>(),
    initializer<&configure,
                "Context(prec=None, rounding=None, Emin=None, Emax=None, capitals=None, "
                "clamp=None, flags=None, traps=None)">(),
    slot<Slot::SetAttribute, &assign_attribute>(),
    slot<Slot::Repr, &describe>(),
    bounded_attribute<precision>("prec", "How many digits a result may have."),
    bounded_attribute<least_exponent>("Emin", "The least exponent of a normal number."),
    bounded_attribute<greatest_exponent>("Emax", "The greatest exponent of a number."),
    bounded_attribute<capitals>("capitals", "1 to write exponents with E, 0 with e."),
    bounded_attribute<clamp>("clamp", "1 to keep the last digit's exponent within Etop()."),
    attribute<&get_rounding, &set_rounding>("rounding", "One of the ROUND_ constants."),
    attribute<&get_signals<&Context::flags>, &set_signals<&Context::flags>>(
        "flags", "The signals that have occurred."),
    attribute<&get_signals<&Context::traps>, &set_signals<&Context::traps>>(
        "traps", "The signals that raise an exception."),
    method<&clear_signals<&Context::flags>>("clear_flags()", "Forget all signals so far."),
    method<&clear_signals<&Context::traps>>("clear_traps()", "Let no signal raise an exception."),
    method<&tiny_exponent>("Etiny()", "The least exponent of a last digit."),
    method<&top_exponent>("Etop()", "The greatest exponent of a last digit at full precision."),
    method<&copy>("copy()", "A separate context with the same settings and flags."),
    method<&copy>("__copy__()", "The same as copy()."),
    method<&reduce>("__reduce__()", "What pickle stores."),
};

// The current context

Result<Ref<Context>> install(Thread& thread, Ref<Context> context) {
  TRY(call_method(thread, shared().variable, "set"_name, context));
  return context;
}

Result<Ref<Context>> install_copy(Thread& thread, const Context& model) {
  return install(thread, make<Context>(model.rules, 0U, model.traps.mask));
}

Status set_current(Thread& thread, View given) {
  Context* const context = try_as<Context>(given);
  if (context == nullptr) return thread.raise(TypeError, "argument must be a context");
  const bool is_model = context == shared().default_context || context == shared().basic_context ||
                        context == shared().extended_context;
  TRY(is_model ? install_copy(thread, *context) : install(thread, context));
  return {};
}

struct Manager : Object {
  static Type type;
  Ref<Context> inner, outer;
  void trace(Tracer& tracer) { tracer(inner, outer); }
};

Result<Value> make_manager(Thread& thread, View model, Dict* changes) {
  Ref<Context> inner = copy(thread, *TRY(chosen_context(thread, model)));
  int64_t position = 0;
  while (const DictEntry* const change = changes != nullptr ? changes->next(position) : nullptr) {
    const Str& name = as<Str>(change->key);
    const auto* setting = std::begin(settings);
    while (setting != std::end(settings) && !name.equals(setting->name)) ++setting;
    if (setting == std::end(settings)) {
      return thread.raise(TypeError, "'{}' is an invalid keyword argument for this function", name);
    }
    const Value value = change->value;
    if (!value.is_none()) TRY(setting->assign(thread, *inner, value));
  }
  Ref<Context> outer = TRY(current_context(thread));
  return make<Manager>(std::move(inner), std::move(outer));
}

Result<Ref<Context>> enter(Thread& thread, Manager& self) { return install(thread, self.inner); }
Status leave(Thread& thread, Manager& self, Views) { return set_current(thread, self.outer); }

const Member manager_members[] = {
    method<&enter>("__enter__()", "Make the local context current, and return it."),
    method<&leave>("__exit__(*details)", "Make the outer context current again."),
};
Type Manager::type{layout_of<Manager>,
                   "decimal.ContextManager",
                   manager_members,
                   {.doc = "What localcontext() returns."}};

const Member functions[] = {
    function<&current_context>("getcontext()", "The context that operators use."),
    function<&set_current>("setcontext(context, /)", "Make a context the one that operators use."),
    function<&make_manager>("localcontext(ctx=None, **kwargs)",
                            "A copy of a context, with changes, for a `with` block to use."),
};

Context* make_model(int64_t digits, Rounding rounding, Conditions traps) {
  const Rules rules{.precision = digits,
                    .least_exponent = -999'999,
                    .greatest_exponent = 999'999,
                    .rounding = rounding};
  return make<Context>(rules, 0U, traps).leak();
}

}  // namespace

Type Context::type{
    layout_of<Context>,
    "decimal.Context",
    members,
    {.flags = type_flag::subclassable,
     .doc = "The precision, rounding, limits, flags and traps of decimal arithmetic.",
     .more_members = {&context_operations}}};

Result<Ref<Context>> current_context(Thread& thread) {
  const Shared& known = shared();
  const View arguments[] = {known.variable, None};
  Value found = TRY(known.read_variable->invoke(thread, arguments, *known.read_variable));
  // Python code can reach the variable through contextvars.copy_context().
  if (is<Context>(found)) [[likely]]
    return as_ref<Context>(std::move(found));
  return install_copy(thread, *shared().default_context);
}

Result<Ref<Context>> chosen_context(Thread& thread, View given) {
  if (given.is_none()) return current_context(thread);
  if (is<Context>(given)) return as<Context>(given);
  return thread.raise(TypeError, "optional argument must be a context");
}

Str& name_of(Rounding rounding) { return *shared().rounding_strings[static_cast<int>(rounding)]; }

Result<Rounding> to_rounding(Thread& thread, View name) {
  if (is<Str>(name)) {
    const Str& text = as<Str>(name);
    for (int i = 0; i < rounding_count; ++i) {
      const Str& known = *shared().rounding_strings[i];
      if (text.is_interned ? &text == &known : text.equals(known)) return static_cast<Rounding>(i);
    }
  }
  return thread.raise(TypeError,
                      "valid values for rounding are:\n  [ROUND_CEILING, ROUND_FLOOR, ROUND_UP, "
                      "ROUND_DOWN,\n   ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_HALF_EVEN,\n"
                      "   ROUND_05UP]");
}

Result<int64_t> to_exponent(Thread& thread, View integer) {
  if (const std::optional<int64_t> value = int_as_int64(integer)) return *value;
  return thread.raise(OverflowError, "Python int too large to convert to C ssize_t");
}

Result<Ref<Tuple>> settings_of(Thread& thread, const Rules& rules, Conditions flags,
                               Conditions traps) {
  const Ref<List> flagged = TRY(list_signals(thread, flags));
  const Ref<List> trapped = TRY(list_signals(thread, traps));
  return make_tuple({View::small(rules.precision), name_of(rules.rounding),
                     View::small(rules.least_exponent), View::small(rules.greatest_exponent),
                     View::small(rules.capitals), View::small(rules.clamp), flagged, trapped});
}

Status add_contexts(Thread& thread, Module& module) {
  if (!shared().variable) {
    const Value type = TRY(import_attribute(thread, "_contextvars", "ContextVar"_name));
    Value made = TRY(call(thread, type, "current_context"_name));
    const NativeMethod* const reader = try_as<NativeMethod>(type_of(made).lookup("get"_name));
    if (reader == nullptr || reader->owner != &type_of(made) || reader->native->arity != 2) {
      return thread.raise(ImportError, "_decimal needs the built-in ContextVar");
    }
    shared().read_variable = reader->native;
    shared().variable = made.leak();
    using namespace condition;
    constexpr Conditions errors = any_invalid | division_by_zero | overflow;
    shared().default_context = make_model(28, Rounding::HalfEven, errors);
    shared().basic_context = make_model(9, Rounding::HalfUp, errors | underflow | clamped);
    shared().extended_context = make_model(9, Rounding::HalfEven, 0);
  }
  for (int i = 0; i < rounding_count; ++i) {
    shared().rounding_strings[i] = &intern(rounding_names[i]);
    module.add(rounding_names[i], shared().rounding_strings[i]);
  }
  module.add(functions);
  module.add(Context::type);
  module.add("DefaultContext", shared().default_context);
  module.add("BasicContext", shared().basic_context);
  module.add("ExtendedContext", shared().extended_context);
  return {};
}

}  // namespace pyassay::modules::decimal
