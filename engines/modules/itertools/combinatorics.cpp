// product, permutations and both kinds of combinations. Each is a row of indices into pools of
// items, and a rule that moves the row on.
#include <algorithm>
#include <numeric>

#include "modules/itertools/itertools.hpp"
#include "runtime/containers/draining.hpp"
#include "runtime/containers/spare_row.hpp"

namespace pyassay::modules::itertools {
namespace {

enum class Rule : uint8_t { Product, Permutations, Combinations, Multisets };
enum class Phase : uint8_t { Fresh, Running, Finished };

// `index_count` indices follow the struct. Permutations have one for each item of the pool, and
// after those, for each place in the result, how many choices that place has left.
struct Arrangement : Object {
  // For a product, a tuple of the pools.
  Ref<Tuple> pool;
  // The length of a result.
  int64_t width;
  int64_t index_count;
  Phase phase;
  SpareRow row = {};

  int64_t* indices() { return reinterpret_cast<int64_t*>(this + 1); }
  size_t allocation_size() const { return sizeof(Arrangement) + index_count * sizeof(int64_t); }
  void trace(Tracer& tracer) { tracer(pool, row.tuple); }
};

template <Rule rule>
Tuple& pool_for(Arrangement& self, int64_t place) {
  return rule == Rule::Product ? as<Tuple>((*self.pool)[place]) : *self.pool;
}

template <Rule rule>
int64_t largest_index(Arrangement& self, int64_t place) {
  const int64_t size = pool_for<rule>(self, place).size();
  return rule == Rule::Combinations ? size - self.width + place : size - 1;
}

// Returns false after the last row.
template <Rule rule>
PYASSAY_INLINE bool move_on(Arrangement& self) {
  int64_t* const indices = self.indices();
  const int64_t width = self.width;
  int64_t place = width - 1;
  if (place >= 0 && indices[place] < largest_index<rule>(self, place)) [[likely]] {
    ++indices[place];
    return true;
  }
  while (place >= 0 && indices[place] >= largest_index<rule>(self, place)) --place;
  if (place < 0) return false;
  ++indices[place];
  for (int64_t later = place + 1; later < width; ++later) {
    // Hidden from the compiler, which would call memset for a word or two.
    asm("" : "+r"(later));
    indices[later] =
        rule == Rule::Product ? 0 : indices[later - 1] + (rule == Rule::Combinations ? 1 : 0);
  }
  return true;
}

template <>
PYASSAY_INLINE bool move_on<Rule::Permutations>(Arrangement& self) {
  const int64_t size = self.pool->size();
  int64_t* const indices = self.indices();
  int64_t* const choices_left = indices + size;
  for (int64_t place = self.width - 1; place >= 0; --place) {
    if (--choices_left[place] > 0) {
      std::swap(indices[place], indices[size - choices_left[place]]);
      return true;
    }
    std::rotate(indices + place, indices + place + 1, indices + size);
    choices_left[place] = size - place;
  }
  return false;
}

template <Rule rule>
Result<Value> advance(Thread&, Arrangement& self) {
  if (self.phase == Phase::Running && !move_on<rule>(self)) self.phase = Phase::Finished;
  if (self.phase == Phase::Finished) return Value();
  self.phase = Phase::Running;
  if (self.width == 0) return empty_tuple();
  const int64_t width = self.width;
  const Value* const pools = self.pool->data();
  const auto item_at = [&](int64_t place) -> View {
    return (rule == Rule::Product ? as<Tuple>(pools[place]).data() : pools)[self.indices()[place]];
  };
  if (width == 2) return self.row.fill(2, item_at);
  return self.row.fill(width, item_at);
}

Result<Ref<Arrangement>> make_arrangement(Thread& thread, Type& type, Ref<Tuple> pool,
                                          int64_t width, int64_t index_count, bool is_empty) {
  if (width > INT64_MAX / 16) return thread.raise_no_memory();
  Ref<Arrangement> self =
      try_make_sized<Arrangement>(type, index_count * sizeof(int64_t), std::move(pool), width,
                                  index_count, is_empty ? Phase::Finished : Phase::Fresh);
  if (!self) return thread.raise_no_memory();
  std::fill_n(self->indices(), index_count, 0);
  return self;
}

Failure raise_negative_width(Thread& thread) {
  return thread.raise(ValueError, "r must be non-negative");
}

Result<Value> create_product(Thread& thread, Type& type, Views iterables, int64_t repeat) {
  if (repeat < 0) return thread.raise(ValueError, "repeat argument cannot be negative");
  if (repeat > 0 && iterables.size() > INT64_MAX / 8 / repeat) {
    return thread.raise(OverflowError, "repeat argument too large");
  }
  const int64_t width = iterables.size() * repeat;
  Ref<Tuple> pools = TRY(Tuple::of_size(thread, width));
  bool is_empty = false;
  for (int64_t i = 0; i < width; ++i) {
    (*pools)[i] = i < iterables.size() ? Value(TRY(to_tuple(thread, iterables[i])))
                                       : (*pools)[i - iterables.size()];
    is_empty |= as<Tuple>((*pools)[i]).size() == 0;
  }
  return make_arrangement(thread, type, std::move(pools), width, width, is_empty);
}

template <Rule rule>
Result<Value> create_combinations(Thread& thread, Type& type, View iterable, int64_t width) {
  const Ref<Tuple> pool = TRY(to_tuple(thread, iterable));
  if (width < 0) return raise_negative_width(thread);
  const bool is_empty = width > pool->size() && (rule == Rule::Combinations || pool->size() == 0);
  Ref<Arrangement> self = TRY(make_arrangement(thread, type, pool, width, width, is_empty));
  if (rule == Rule::Combinations) std::iota(self->indices(), self->indices() + width, int64_t{0});
  return self;
}

Result<Value> create_permutations(Thread& thread, Type& type, View iterable, View given_width) {
  const Ref<Tuple> pool = TRY(to_tuple(thread, iterable));
  const int64_t size = pool->size();
  if (!given_width.is_none() && !is_int(given_width))
    return thread.raise(TypeError, "Expected int as r");
  const int64_t width = given_width.is_none() ? size : TRY(to_int64(thread, given_width));
  if (width < 0) return raise_negative_width(thread);
  const int64_t index_count = size + std::min(width, INT64_MAX / 16);
  Ref<Arrangement> self =
      TRY(make_arrangement(thread, type, pool, width, index_count, width > size));
  std::iota(self->indices(), self->indices() + size, int64_t{0});
  for (int64_t place = 0; place < width; ++place) self->indices()[size + place] = size - place;
  return self;
}

Result<Value> as_tuple(Thread& thread, const int64_t* numbers, int64_t count) {
  Ref<Tuple> tuple = TRY(Tuple::of_size(thread, count));
  for (int64_t i = 0; i < count; ++i) (*tuple)[i].initialize(make_int(numbers[i]));
  return tuple;
}

template <Rule rule>
Result<Value> reduce(Thread& thread, Arrangement& self) {
  if (self.phase == Phase::Finished) {
    const View nothing = empty_tuple();
    return reduction(
        self, rule == Rule::Product ? make_tuple({nothing}) : make_pair(nothing, View::small(1)));
  }
  const Ref<Tuple> arguments =
      rule == Rule::Product ? self.pool : make_pair(self.pool, make_int(self.width));
  if (self.phase == Phase::Fresh) return reduction(self, arguments);
  const int64_t count = rule == Rule::Permutations ? self.pool->size() : self.width;
  Value state = TRY(as_tuple(thread, self.indices(), count));
  if (rule == Rule::Permutations) {
    state = make_pair(state, TRY(as_tuple(thread, self.indices() + count, self.width)));
  }
  return reduction(self, arguments, state);
}

// Reads `count` numbers, each forced to lie between `least` and most(its position).
template <class Most>
Status restore_numbers(Thread& thread, View state, int64_t* numbers, int64_t count, int64_t least,
                       Most most) {
  const Tuple* const given = try_as<Tuple>(state);
  if (given == nullptr || given->size() != count)
    return thread.raise(ValueError, "invalid arguments");
  for (int64_t i = 0; i < count; ++i) {
    numbers[i] = std::max(least, std::min(TRY(to_int64(thread, (*given)[i])), most(i)));
  }
  return {};
}

template <Rule rule>
Status restore(Thread& thread, Arrangement& self, View state) {
  if constexpr (rule == Rule::Permutations) {
    const Tuple& parts = *TRY(state_tuple(thread, state, 2, 2));
    const int64_t size = self.pool->size();
    TRY(restore_numbers(thread, parts[0], self.indices(), size, 0,
                        [size](int64_t) { return size - 1; }));
    TRY(restore_numbers(thread, parts[1], self.indices() + size, self.width, 1,
                        [size](int64_t place) { return size - place; }));
  } else {
    TRY(restore_numbers(thread, state, self.indices(), self.width, 0,
                        [&self](int64_t place) { return largest_index<rule>(self, place); }));
  }
  if (self.phase == Phase::Fresh) self.phase = Phase::Running;
  return {};
}

int64_t size_in_memory(Thread&, Arrangement& self) {
  return static_cast<int64_t>(self.allocation_size());
}

template <Rule rule, auto create, Literal text>
const Member members[6] = {
    constructor<create, text>(),
    iterates_itself(),
    drained_next_slot<&advance<rule>>(),
    deprecated_reduce<&reduce<rule>>(),
    deprecated_set_state<&restore<rule>>(),
    size_method<&size_in_memory>(),
};

Type types[] = {
    {layout_of<Arrangement>, "itertools.product",
     members<Rule::Product, &create_product, "product(*iterables, repeat=1)">,
     described("Every way to take one item from each iterable.")},
    {layout_of<Arrangement>, "itertools.permutations",
     members<Rule::Permutations, &create_permutations, "permutations(iterable, r=None)">,
     described("Every way to line up r of the items, or all of them.")},
    {layout_of<Arrangement>, "itertools.combinations",
     members<Rule::Combinations, &create_combinations<Rule::Combinations>,
             "combinations(iterable, r)">,
     described("Every way to choose r of the items, which keep their order.")},
    {layout_of<Arrangement>, "itertools.combinations_with_replacement",
     members<Rule::Multisets, &create_combinations<Rule::Multisets>,
             "combinations_with_replacement(iterable, r)">,
     described("Every way to choose r items when each may be chosen again.")},
};

}  // namespace

void add_combinatoric_types(Module& module) {
  for (Type& type : types) module.add(type);
}

}  // namespace pyassay::modules::itertools
