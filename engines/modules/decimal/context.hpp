// The Context type, the current context, and reporting conditions to one.
#pragma once

#include "modules/decimal/number.hpp"

namespace pyassay::modules::decimal {

// What `flags` and `traps` give: a mapping from the signals to the bits of a context's mask.
struct SignalDict : Object {
  static Type type;
  // Null in one that no context has made. It points to `kept` once that context is gone.
  Conditions* mask = nullptr;
  Conditions kept = 0;
};

// Flags or traps. The signal InvalidOperation stands for all the bits of `any_invalid`.
struct SignalSet {
  Conditions mask = 0;
  Ref<SignalDict> view;

  explicit SignalSet(Conditions initial) : mask(initial) {}
  SignalSet(const SignalSet&) = delete;
  SignalSet& operator=(const SignalSet&) = delete;
  ~SignalSet() {
    if (!view) return;
    view->kept = mask;
    view->mask = &view->kept;
  }

  Ref<SignalDict> as_mapping();
  // From a dict of all the signals or another context's mapping.
  Status assign(Thread& thread, View mapping);
  // From one of those, or a list of signals.
  Status assign_any(Thread& thread, View signals);
};

struct Context : Object {
  static Type type;
  Rules rules;
  SignalSet flags, traps;

  Context(const Rules& initial, Conditions flagged, Conditions trapped)
      : rules(initial), flags(flagged), traps(trapped) {}

  // Sets the flags, and raises the first of the conditions that is trapped.
  PYASSAY_INLINE Status signal(Thread& thread, Conditions raised) {
    TRY(Natural::check_memory(thread));
    flags.mask |= raised;
    if ((raised & traps.mask) != 0) [[unlikely]]
      return raise_first(thread, raised & traps.mask);
    return {};
  }

 private:
  [[gnu::cold]] static Failure raise_first(Thread& thread, Conditions trapped);
};

Result<Ref<Context>> current_context(Thread& thread);
// The context that an optional argument names.
Result<Ref<Context>> chosen_context(Thread& thread, View given);
Result<Rounding> to_rounding(Thread& thread, View name);
Str& name_of(Rounding rounding);
// Needs an int.
Result<int64_t> to_exponent(Thread& thread, View integer);
// The arguments for Context() that give such a context.
Result<Ref<Tuple>> settings_of(Thread& thread, const Rules& rules, Conditions flags,
                               Conditions traps);

// The exception classes of the signals in a mask.
Result<Ref<List>> list_signals(Thread& thread, Conditions mask);
// "[Inexact, Rounded]"
std::string list_names(Conditions mask);

// Each makes what its file needs, the first time, and adds what is public to the module.
Status add_signals(Thread& thread, Module& module);
Status add_contexts(Thread& thread, Module& module);

// The methods of Context that take numbers.
extern const Members context_operations;

}  // namespace pyassay::modules::decimal
