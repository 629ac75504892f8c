// The slice type. https://docs.python.org/3.12/library/functions.html#slice
#include <algorithm>

#include "runtime/containers/sequences.hpp"
#include "runtime/containers/slice_positions.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::runtime {
namespace {

PYASSAY_INLINE Result<int64_t> bound_or(Thread& thread, View bound, int64_t fallback) {
  if (bound.is_small_int()) return bound.small_int();
  if (bound.is_none()) return fallback;
  return to_slice_index(thread, bound);
}

Result<Value> exact_bound(Thread& thread, View bound) {
  if (has_index(bound)) return to_index(thread, bound);
  return thread.raise(TypeError,
                      "slice indices must be integers or None or have an __index__ method");
}

Failure raise_zero_step(Thread& thread) {
  return thread.raise(ValueError, "slice step cannot be zero");
}

Ref<Slice> create(Thread&, Type&, View first, View stop, View step) {
  return stop ? make<Slice>(first, stop, step) : make<Slice>(None, first, None);
}

Ref<Tuple> parts_of(const Slice& self) { return make_tuple({self.start, self.stop, self.step}); }

Result<Ref<Str>> describe(Thread& thread, Slice& self) {
  StrBuilder text;
  text.append("slice(");
  TRY(append_items(thread, text, *parts_of(self)));
  text.append(')');
  return text.finish(thread);
}

Result<int64_t> hash_slice(Thread& thread, Slice& self) {
  const auto mixed = static_cast<int64_t>(TRY(mix_hashes(thread, *parts_of(self))));
  return mixed == -1 ? 1546275796 : mixed;
}

Result<Value> compare_slices(Thread& thread, Slice& self, View other, Comparison comparison) {
  if (!is_exactly<Slice>(other)) return NotImplemented;
  return compare(thread, comparison, parts_of(self), parts_of(as<Slice>(other)));
}

Result<Ref<Tuple>> indices(Thread& thread, Slice& self, View given) {
  const Value size = TRY(to_index(thread, given));
  if (sign_of_int(size) < 0) return thread.raise(ValueError, "length should not be negative");
  return slice_positions(thread, self, size);
}

Ref<Tuple> reduce(Thread&, Slice& self) { return make_pair(Slice::type, parts_of(self)); }

const Member members[] = {
    constructor<&create, "slice(start, stop=?, step=None, /)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_slice>(),
    slot<Slot::Compare, &compare_slices>(),
    method<&indices>("indices(length, /)", "The start, stop and step within a sequence so long."),
    reduce_method<&reduce>(),
    field<&Slice::start>("start"),
    field<&Slice::stop>("stop"),
    field<&Slice::step>("step"),
};

}  // namespace

Type Slice::type{
    layout_of<Slice>, "slice", members, {.doc = "What start:stop:step means in a subscript."}};

Result<SliceBounds> Slice::unpack_generally(Thread& thread) const {
  // The step is kept negatable.
  const int64_t stride = std::max(TRY(bound_or(thread, step, 1)), -INT64_MAX);
  if (stride == 0) return raise_zero_step(thread);
  const int64_t first = TRY(bound_or(thread, start, stride < 0 ? INT64_MAX : 0));
  const int64_t last = TRY(bound_or(thread, stop, stride < 0 ? INT64_MIN : INT64_MAX));
  return SliceBounds{first, last, stride};
}

Result<Ref<Tuple>> slice_positions(Thread& thread, const Slice& slice, View length) {
  const Value step = slice.step.is_none() ? make_int(1) : TRY(exact_bound(thread, slice.step));
  if (sign_of_int(step) == 0) return raise_zero_step(thread);
  const bool descends = sign_of_int(step) < 0;
  const View least = View::small(descends ? -1 : 0);
  const Value most = TRY(binary_operation(thread, BinaryOperator::Add, length, least));
  const auto resolve = [&](View given, bool defaults_to_most) -> Result<Value> {
    if (given.is_none()) return defaults_to_most ? static_cast<View>(most) : least;
    const Value bound = TRY(exact_bound(thread, given));
    if (sign_of_int(bound) >= 0) return compare_ints(bound, most) > 0 ? most : bound;
    const Value from_end = TRY(binary_operation(thread, BinaryOperator::Add, bound, length));
    return compare_ints(from_end, least) < 0 ? least : static_cast<View>(from_end);
  };
  const Value start = TRY(resolve(slice.start, descends));
  const Value stop = TRY(resolve(slice.stop, !descends));
  return make_tuple({start, stop, step});
}

}  // namespace pyassay::runtime
