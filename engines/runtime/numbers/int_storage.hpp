// Computing straight into the limbs of a new int.
#pragma once

#include "runtime/core/allocation.hpp"
#include "runtime/core/thread.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::runtime {

// The exact int whose limbs, without leading zeros, are in `result`: that object or a smaller one.
Value settle_int(Ref<BigInt> result, int signed_size);

// Calls compute(mpz_ptr) on an integer that has room for `limbs`. GMP reallocates only a target
// that lacks one limb more than the operation's bound, so it never tries to move this one.
template <class Compute>
PYASSAY_INLINE Result<Value> compute_int(Thread& thread, int64_t limbs, Compute compute) {
  constexpr int64_t always_affordable = 1 << 14;
  if (limbs > always_affordable) [[unlikely]]
    TRY(check_int_size(thread, static_cast<double>(limbs) * GMP_LIMB_BITS));
  const auto room = static_cast<int32_t>(limbs + 1);
  const size_t bytes = room * sizeof(mp_limb_t);
  Ref<BigInt> result =
      sizeof(BigInt) + bytes <= largest_recycled_block
          ? construct_in<BigInt>(allocate(sizeof(BigInt) + bytes), int_type, false, 0, room)
          : try_make_sized<BigInt>(int_type, bytes, 0, room);
  if (!result) return thread.raise_no_memory();
  __mpz_struct target{room, 0, result->limbs()};
  compute(&target);
  return settle_int(std::move(result), target._mp_size);
}

// An instance of `type`, a subclass of int, with the value of an int.
Result<Value> int_as_instance_of(Thread& thread, Type& type, View value);

}  // namespace pyassay::runtime
