// What statements and displays mean, apart from the order in which their parts are evaluated.
#pragma once

#include "runtime/execution/frame.hpp"

namespace pyassay::runtime {

// Names. The ones for a namespace use frame.locals, which may be any mapping.
Result<Value> load_global(Thread& thread, Frame& frame, Str& name);
Status delete_global(Thread& thread, Frame& frame, Str& name);
Result<Value> load_name(Thread& thread, Frame& frame, Str& name);
Status store_name(Thread& thread, Frame& frame, Str& name, View value);
Status delete_name(Thread& thread, Frame& frame, Str& name);
// UnboundLocalError, or NameError for a free variable.
[[gnu::cold]] Failure raise_unbound_variable(Thread& thread, const Code& code, int slot);
Status set_up_annotations(Thread& thread, Frame& frame);
Result<Value> load_build_class(Thread& thread, Frame& frame);
// An expression statement at the prompt.
Result<Value> display(Thread& thread, View value);

// `raise exception from cause`; `cause` may be empty.
Failure raise_statement(Thread& thread, View exception, View cause);
// The exception that a bare `raise` raises again, without a new traceback entry.
Result<Ref<BaseException>> exception_to_reraise(Thread& thread);
// `except classes`
Result<bool> exception_matches(Thread& thread, View exception, View classes);

// `except* classes`. Either part may be None; a match becomes the exception being handled.
struct GroupMatch {
  Value matched;
  Value rest;
};
Result<GroupMatch> match_exception_group(Thread& thread, View exception, View classes);
// What to raise after the `except*` clauses, or None. `raised` lists what each raised and then the
// unhandled rest, with None for nothing.
Result<Value> combine_group_results(Thread& thread, View original, List& raised);

// `with`: the bound exit method, and what the enter method returned.
struct EnteredContext {
  Value exit;
  Value entered;
};
Result<EnteredContext> enter_context(Thread& thread, View manager, bool is_async);
// Calls the exit method for `exception`.
Result<Value> exit_context(Thread& thread, View exit, BaseException& exception);

// `match`: a tuple of the values for the sub-patterns, or None if the subject does not match.
Result<Value> match_class(Thread& thread, View subject, View type, int positional_count,
                          Tuple& keyword_names);
Result<Value> match_keys(Thread& thread, View subject, Tuple& keys);

// `[*iterable]` and `{**mapping}`
Status extend_display(Thread& thread, List& list, View iterable);
Status update_display(Thread& thread, Dict& dict, View mapping);

enum class Conversion : uint8_t { Plain, Str, Repr, Ascii };
// A replacement field of an f-string; `specification` is a str or empty.
Result<Value> format_field(Thread& thread, View value, Conversion conversion, View specification);

// `import`, through builtins.__import__.
Result<Value> import_name(Thread& thread, Frame& frame, Str& name, View from_list, View level);
Result<Value> import_from(Thread& thread, View module, Str& name);
Status import_star(Thread& thread, Frame& frame, View module);

}  // namespace pyassay::runtime
