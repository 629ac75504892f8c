// Running a Python function from native code.
#pragma once

#include "runtime/execution/frame.hpp"
#include "runtime/protocols/calls.hpp"

namespace pyassay::runtime {

// Of a frame that has just been pushed.
PYASSAY_INLINE Result<Value> run_and_pop(Thread& thread, Frame& frame) {
  const Code& code = *frame.code;
  const Result<Value> result = code.body->run(thread, frame);
  pop_frame(thread, frame, code.slot_count);
  return result;
}

// function(self, *arguments), or without `self` if that is empty.
Result<Value> run_call(Thread& thread, Function& function, View self, const Arguments& arguments);

// push_call for any arguments, without its guard for the plainest ones.
Result<Frame*> push_and_bind(Thread& thread, Function& function, View self,
                             const Arguments& arguments);

// Pushes a frame for function(self, *positional, **keywords); `self` may be empty, `keywords` null.
Result<Frame*> push_spread_call(Thread& thread, Function& function, View self, Tuple& positional,
                                Dict* keywords);

struct SpreadArguments {
  Ref<Tuple> positional;
  // Null without any.
  Ref<Dict> keywords;
};
// For callee(*positional, **mapping), where `mapping` may be empty. Unless it `needs_copy`, that
// is a dict made for the call. A Python function reads the keywords before any code runs.
PYASSAY_INLINE Result<SpreadArguments> spread_arguments(Thread& thread, View callee,
                                                        View positional, View mapping,
                                                        bool needs_copy, bool is_for_python) {
  Ref<Dict> keywords = try_as<Dict>(mapping);
  if (needs_copy && !(is_exactly<Dict>(mapping) && is_exactly<Tuple>(positional) &&
                      (is_for_python || keywords->size() == 0))) {
    keywords = make_dict();
    TRY(merge_keywords(thread, callee, *keywords, mapping));
  }
  return SpreadArguments{TRY(spread_positional(thread, callee, positional)), std::move(keywords)};
}

}  // namespace pyassay::runtime
