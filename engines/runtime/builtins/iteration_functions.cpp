// The built-in functions that make or consume iterators.
// https://docs.python.org/3.12/library/functions.html
#include <cmath>

#include "runtime/builtins/functions.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/containers/item_reader.hpp"
#include "runtime/containers/items.hpp"
#include "runtime/execution/generator.hpp"
#include "runtime/native.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::runtime {
namespace {

// iter(callable, sentinel)
struct CallableIterator : Object {
  static Type type;
  // Both are empty once exhausted.
  Value callable;
  Value sentinel;
  void trace(Tracer& tracer) { tracer(callable, sentinel); }
};

Result<Value> call_again(Thread& thread, CallableIterator& self) {
  if (!self.callable) return Value();
  Result<Value> called = call(thread, Value(self.callable));
  Value item = TRY(called.failed() ? end_of_iteration(thread) : called);
  // The call may itself have exhausted the iterator.
  if (item && self.sentinel && !TRY(items_equal(thread, self.sentinel, item))) return item;
  self.callable.reset();
  self.sentinel.reset();
  return Value();
}

Result<Value> reduce_callable(Thread& thread, CallableIterator& self) {
  const Value function = TRY(builtin_named(thread, "iter"_name));
  if (!self.callable) return make_pair(function, make_tuple({empty_tuple()}));
  return make_pair(function, make_pair(self.callable, self.sentinel));
}

const Member callable_iterator_members[] = {
    iterates_itself(),
    slot<Slot::Next, &call_again>(),
    reduce_method<&reduce_callable>(),
};

Type CallableIterator::type{layout_of<CallableIterator>, "callable_iterator",
                            callable_iterator_members};

Result<Value> make_iterator(Thread& thread, View object, View sentinel) {
  if (!sentinel) return iterate(thread, object);
  if (!is_callable(object)) return thread.raise(TypeError, "iter(v, w): v must be callable");
  return make<CallableIterator>(object, sentinel);
}

// Calls the slot itself, since a StopIteration may carry a value.
Result<Value> next_item(Thread& thread, View iterator, View fallback) {
  const auto advance = type_of(iterator).slot<Slot::Next>();
  if (advance == nullptr) {
    return thread.raise(TypeError, "'{}' object is not an iterator", type_name(iterator));
  }
  if (Value item = TRY(fallback ? next(thread, iterator) : advance(thread, iterator))) return item;
  if (fallback) return fallback;
  return thread.raise_with(StopIteration);
}

// anext(iterator, default)
struct NextAwaitable : Object {
  static Type type;
  Value awaitable;
  Value fallback;
  // The awaitable's iterator, from the first step on.
  Value delegate = {};
  void trace(Tracer& tracer) { tracer(awaitable, fallback, delegate); }
};

Result<Value> delegate_of(Thread& thread, NextAwaitable& self) {
  if (!self.delegate) {
    Value delegate = TRY(get_awaitable(thread, self.awaitable));
    if (!is_iterator(delegate)) delegate = TRY(call_method(thread, delegate, "__await__"_name));
    self.delegate = std::move(delegate);
  }
  return self.delegate;
}

// The end of the asynchronous iterator becomes a result: the default.
Result<Value> with_fallback(Thread& thread, NextAwaitable& self, Result<Value> step) {
  if (!step.failed() || !thread.catch_exception(StopAsyncIteration)) return step;
  return thread.raise_with(StopIteration, self.fallback);
}

Result<Value> step_awaitable(Thread& thread, NextAwaitable& self) {
  const Value delegate = TRY(delegate_of(thread, self));
  return with_fallback(thread, self, next_item(thread, delegate, View()));
}

template <Literal name>
Result<Value> pass_on(Thread& thread, NextAwaitable& self, const Arguments& arguments) {
  const Value delegate = TRY(delegate_of(thread, self));
  const Value method = TRY(get_attribute(thread, delegate, operator""_name < name>()));
  return with_fallback(thread, self, vectorcall(thread, method, arguments));
}

const Member awaitable_members[] = {
    iterates_itself(),
    slot<Slot::Await, &return_self>(),
    slot<Slot::Next, &step_awaitable>(),
    method<&pass_on<"send">>("send(*args, **kwargs)", "Resume the awaitable with a value."),
    method<&pass_on<"throw">>("throw(*args, **kwargs)", "Raise an exception in the awaitable."),
    method<&pass_on<"close">>("close(*args, **kwargs)", "Raise GeneratorExit in the awaitable."),
};

Type NextAwaitable::type{layout_of<NextAwaitable>, "anext_awaitable", awaitable_members};

Result<Value> make_async_iterator(Thread& thread, View iterable) {
  const auto start = type_of(iterable).slot<Slot::AsyncIterate>();
  if (start == nullptr) {
    return thread.raise(TypeError, "'{}' object is not an async iterable", type_name(iterable));
  }
  Value iterator = TRY(start(thread, iterable));
  if (type_of(iterator).slot(Slot::AsyncNext)) return iterator;
  return thread.raise(TypeError, "aiter() returned not an async iterator of type '{}'",
                      type_name(iterator));
}

Result<Value> next_async_item(Thread& thread, View iterator, View fallback) {
  const auto advance = type_of(iterator).slot<Slot::AsyncNext>();
  if (advance == nullptr) {
    return thread.raise(TypeError, "'{}' object is not an async iterator", type_name(iterator));
  }
  Value awaitable = TRY(advance(thread, iterator));
  if (!fallback) return awaitable;
  return make<NextAwaitable>(std::move(awaitable), fallback);
}

// any() stops at the first true item, and all() at the first false one.
template <bool decisive>
Result<bool> stop_at(Thread& thread, View iterable) {
  ItemReader reader;
  TRY(reader.open(thread, iterable));
  const auto is_undecided = [](View item) {
    if (item.is_small_int()) return (item != View::small(0)) != decisive;
    if (is_exactly<Str>(item)) return (as<Str>(item).size() != 0) != decisive;
    return item == boolean(!decisive);
  };
  while (const Value item = TRY(reader.read_past(thread, is_undecided))) {
    if (TRY(is_true(thread, item)) == decisive) return decisive;
  }
  return !decisive;
}

// These two give the empty value if there are no items.
template <Comparison better>
Result<Value> best_item(Thread& thread, ItemReader& reader) {
  Value best = TRY(reader.read(thread));
  if (!best) return best;
  const auto try_rank = [&best](View item) {
    bool is_better = false;
    if (!try_compare_numbers(better, item, best, is_better)) return false;
    if (is_better) best.initialize(Value::adopt(item));
    return true;
  };
  while (Value item = TRY(reader.read_past(thread, try_rank))) {
    if (TRY(compare_items(thread, better, item, best))) best = std::move(item);
  }
  return best;
}

template <Comparison better>
Result<Value> best_by_key(Thread& thread, ItemReader& reader, View key) {
  Value best;
  Value best_score;
  while (Value item = TRY(reader.read(thread))) {
    Value score = TRY(call(thread, key, item));
    if (best && !TRY(compare_items(thread, better, score, best_score))) continue;
    best = std::move(item);
    best_score = std::move(score);
  }
  return best;
}

template <Comparison better>
[[gnu::noinline]] Result<Value> extreme_of_any(Thread& thread, Views arguments, View key,
                                               View fallback) {
  constexpr const char* name = better == Comparison::Less ? "min" : "max";
  if (arguments.empty())
    return thread.raise(TypeError, "{} expected at least 1 argument, got 0", name);
  ItemReader reader;
  if (arguments.size() == 1) {
    TRY(reader.open(thread, arguments[0]));
  } else if (fallback) {
    return thread.raise(
        TypeError, "Cannot specify a default for {}() with multiple positional arguments", name);
  } else {
    reader.open(arguments);
  }
  Value best = TRY(key.is_none() ? best_item<better>(thread, reader)
                                 : best_by_key<better>(thread, reader, key));
  if (best) return best;
  if (fallback) return fallback;
  return thread.raise(ValueError, "{}() iterable argument is empty", name);
}

template <Comparison better>
Result<Value> extreme(Thread& thread, Views arguments, View key, View fallback) {
  if (arguments.size() >= 2 && key.is_none() && !fallback) {
    View best = arguments[0];
    for (const View item : arguments.from(1)) {
      if (TRY(compare_items(thread, better, item, best))) best = item;
    }
    return best;
  }
  return extreme_of_any<better>(thread, arguments, key, fallback);
}

Result<Ref<List>> sorted(Thread& thread, View iterable, View key, bool descending) {
  Ref<List> list = TRY(to_list(thread, iterable));
  TRY(list->sort(thread, key, descending));
  return list;
}

// The next two add items to `total` while they are of their kind, and return the first that is not.

// Where these stop decides whether floats that follow are compensated, so the limit is CPython's.
Result<Value> add_ints(Thread& thread, ItemReader& reader, int64_t sum, Value& total) {
  const auto try_add_term = [&sum](int64_t term) {
    int64_t larger = 0;
    if (__builtin_add_overflow(sum, term, &larger)) return false;
    sum = larger;
    return true;
  };
  const auto try_add = [&](View item) {
    if (item.is_small_int()) return try_add_term(item.small_int());
    return item.is_bool() && try_add_term(int64_t{item == True});
  };
  for (;;) {
    Value item = TRY(reader.read_past(thread, try_add));
    if (try_add(item)) continue;
    const auto term = item && is_exact_int(item) ? int_as_int64(item) : std::nullopt;
    if (term && try_add_term(*term)) continue;
    total = make_int(sum);
    return item;
  }
}

// Neumaier's summation: what each addition rounds away is summed on the side.
Result<Value> add_floats(Thread& thread, ItemReader& reader, Value& total) {
  double sum = float_value(total);
  double lost = 0;
  const auto add = [&](double term) {
    const double rounded = sum + term;
    lost += std::fabs(sum) >= std::fabs(term) ? (sum - rounded) + term : (term - rounded) + sum;
    sum = rounded;
  };
  const auto try_add = [&](View item) {
    if (item.is_inline_float()) add(item.inline_float());
    return item.is_inline_float();
  };
  for (;;) {
    Value item = TRY(reader.read_past(thread, try_add));
    if (is_exact_float(item)) {
      add(float_value(item));
    } else if (const auto whole = is_int(item) ? int_as_int64(item) : std::nullopt) {
      sum += static_cast<double>(*whole);
    } else {
      total = make_float(lost != 0 && std::isfinite(lost) ? sum + lost : sum);
      return item;
    }
  }
}

Result<Value> sum(Thread& thread, View iterable, View start) {
  ItemReader reader;
  TRY(reader.open(thread, iterable));
  if (is<Str>(start))
    return thread.raise(TypeError, "sum() can't sum strings [use ''.join(seq) instead]");
  if (is<Bytes>(start) || is<ByteArray>(start)) {
    return thread.raise(TypeError, "sum() can't sum {} [use b''.join(seq) instead]",
                        is<Bytes>(start) ? "bytes" : "bytearray");
  }
  Value total = start;
  const auto add = [&](const Value& item) -> Status {
    total = TRY(binary_operation(thread, BinaryOperator::Add, total, item));
    return {};
  };
  if (const auto whole = is_exact_int(total) ? int_as_int64(total) : std::nullopt) {
    const Value item = TRY(add_ints(thread, reader, *whole, total));
    if (!item) return total;
    TRY(add(item));
  }
  if (is_exact_float(total)) {
    const Value item = TRY(add_floats(thread, reader, total));
    if (!item) return total;
    TRY(add(item));
  }
  while (const Value item = TRY(reader.read(thread))) TRY(add(item));
  return total;
}

const Member functions[] = {
    function<&make_async_iterator>("aiter(async_iterable, /)",
                                   "An asynchronous iterator over the object."),
    function<&stop_at<false>>("all(iterable, /)", "Whether no item is false."),
    function<&next_async_item>("anext(aiterator, default=?, /)",
                               "An awaitable of the next item, or at the end of the default."),
    function<&stop_at<true>>("any(iterable, /)", "Whether some item is true."),
    function<&make_iterator>(
        "iter(object, sentinel=?, /)",
        "An iterator over the object, or over its results up to the sentinel."),
    known_as(Known::Maximum,
             function<&extreme<Comparison::Greater>>(
                 "max(*args, key=None, default=?)",
                 "max(iterable) is the largest item, and max(a, b, ...) the largest argument.")),
    known_as(Known::Minimum,
             function<&extreme<Comparison::Less>>(
                 "min(*args, key=None, default=?)",
                 "min(iterable) is the smallest item, and min(a, b, ...) the smallest argument.")),
    known_as(Known::Next, function<&next_item>("next(iterator, default=?, /)",
                                               "The next item, or at the end the default.")),
    function<&sorted>("sorted(iterable, /, *, key=None, reverse=False)",
                      "A new list of the items in order."),
    function<&sum>("sum(iterable, /, start=0)", "The start plus all the items."),
};

}  // namespace

const Members iteration_functions = functions;

}  // namespace pyassay::runtime
