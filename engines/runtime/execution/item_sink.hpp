// Lets a generator hand its items to native code without being suspended for each.
#pragma once

#include "runtime/protocols/iteration.hpp"

namespace pyassay::runtime {

extern Type generator_type;

struct ItemSink {
  // Returns whether it has dealt with the item. It runs no Python code, so nothing can tell whether
  // the generator stopped in between.
  bool (*accept)(void* consumer, View item);
  void* consumer;
};

// As next() of a generator. An engine may offer items to `sink`, and go on past those it accepts.
Result<Value> next_for_sink(Thread& thread, View generator, const ItemSink& sink);

// next(), except that items which `bool accept(View)` deals with may be passed over.
template <class Accept>
PYASSAY_INLINE Result<Value> next_past(Thread& thread, View iterator, Accept accept) {
  if (&type_of(iterator) != &generator_type) return next(thread, iterator);
  const auto forward = [](void* consumer, View item) {
    return (*static_cast<Accept*>(consumer))(item);
  };
  return next_for_sink(thread, iterator, {forward, &accept});
}

}  // namespace pyassay::runtime
