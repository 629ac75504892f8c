// _random: the Mersenne Twister, MT19937. https://docs.python.org/3.12/library/random.html
// std::mt19937 can neither be seeded from a key as Python does nor show its state.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "modules/module.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules {
namespace {

constexpr size_t state_size = 624;

struct Random : Object {
  static Type type;
  std::array<uint32_t, state_size> state = {};
  size_t position = state_size;

  uint32_t next() {
    if (position >= state_size) twist();
    uint32_t word = state[position++];
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680;
    word ^= word << 15 & 0xefc60000;
    return word ^ word >> 18;
  }

  void twist() {
    constexpr size_t distance = 397;
    const auto step = [&](size_t at, size_t following, size_t far) {
      const uint32_t joined = (state[at] & 0x80000000) | (state[following] & 0x7fffffff);
      state[at] = state[far] ^ joined >> 1 ^ (-(joined & 1) & 0x9908b0df);
    };
    for (size_t i = 0; i < state_size - distance; ++i) step(i, i + 1, i + distance);
    for (size_t i = state_size - distance; i < state_size - 1; ++i) {
      step(i, i + 1, i + distance - state_size);
    }
    step(state_size - 1, 0, distance - 1);
    position = 0;
  }

  // The authors' initialisation from an array of words.
  void seed(const uint32_t* key, size_t size) {
    const auto mixed = [&](size_t at) { return state[at - 1] ^ state[at - 1] >> 30; };
    state[0] = 19650218;
    for (uint32_t i = 1; i < state_size; ++i) state[i] = 1812433253 * mixed(i) + i;
    uint32_t at = 1;
    const auto store = [&](uint32_t word) {
      state[at] = word;
      if (++at < state_size) return;
      state[0] = word;
      at = 1;
    };
    for (size_t i = 0; i < std::max(state_size, size); ++i) {
      store((state[at] ^ mixed(at) * 1664525) + key[i % size] + static_cast<uint32_t>(i % size));
    }
    for (size_t i = 1; i < state_size; ++i) store((state[at] ^ mixed(at) * 1566083941) - at);
    state[0] = 0x80000000;
    position = state_size;
  }
};

Status seed(Thread& thread, Random& self, View given) {
  if (given.is_none()) {
    uint32_t key[64];
    if (getentropy(key, sizeof key) != 0) return raise_os_error(thread, errno);
    self.seed(key, std::size(key));
    return {};
  }
  const Value number = is_int(given)
                           ? Value(given)
                           : make_unsigned_int(static_cast<uint64_t>(TRY(hash(thread, given))));
  std::vector<uint32_t> key(std::max<int64_t>((bit_length_of_int(number) + 31) / 32, 1));
  mpz_export(key.data(), nullptr, -1, sizeof key[0], 0, 0, IntView(number));
  self.seed(key.data(), key.size());
  return {};
}

double fraction(Thread&, Random& self) {
  const uint64_t high = self.next() >> 5;
  return static_cast<double>(static_cast<int64_t>(high << 26 | self.next() >> 6)) * 0x1p-53;
}

Result<Value> random_bits(Thread& thread, Random& self, int count) {
  if (count < 0) return thread.raise(ValueError, "number of bits must be non-negative");
  if (count <= 32) return View::small(count == 0 ? 0 : self.next() >> (32 - count));
  const Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, (int64_t{count} + 31) / 32 * 4));
  for (char* target = bytes->data(); count > 0; count -= 32, target += 4) {
    const uint32_t word = self.next() >> std::max(32 - count, 0);
    std::memcpy(target, &word, sizeof word);
  }
  return int_from_bytes(thread, bytes->view(), ByteOrder::Little, false);
}

Result<Ref<Tuple>> get_state(Thread& thread, Random& self) {
  Ref<Tuple> state = TRY(Tuple::of_size(thread, state_size + 1));
  std::transform(self.state.begin(), self.state.end(), state->begin(),
                 [](uint32_t word) { return View::small(word); });
  (*state)[state_size] = make_unsigned_int(self.position);
  return state;
}

Status set_state(Thread& thread, Random& self, View given) {
  if (!is<Tuple>(given)) return thread.raise(TypeError, "state vector must be a tuple");
  const Tuple& words = as<Tuple>(given);
  if (words.size() != state_size + 1)
    return thread.raise(ValueError, "state vector is the wrong size");
  std::array<uint32_t, state_size> state{};
  for (int64_t i = 0; i < std::ssize(state); ++i) {
    if (!is_int(words[i])) return thread.raise(TypeError, "an integer is required");
    const std::optional<uint64_t> word = int_as_uint64(words[i]);
    if (!word) {
      return thread.raise(OverflowError,
                          sign_of_int(words[i]) < 0
                              ? "can't convert negative value to unsigned int"
                              : "Python int too large to convert to C unsigned long");
    }
    state[i] = static_cast<uint32_t>(*word);
  }
  const auto position = static_cast<size_t>(TRY(to_int64(thread, words[state_size])));
  if (position > state_size) return thread.raise(ValueError, "invalid state");
  self.state = state;
  self.position = position;
  return {};
}

const Member members[] = {
    empty_constructor<Random>(),
    initializer<&seed, "Random(x=None, /)">(),
    method<&seed>("seed(n=None, /)", "Start again from an int, a hash, or the system's entropy."),
    method<&fraction>("random()", "A float from 0 up to but not including 1."),
    method<&random_bits>("getrandbits(k, /)", "An int of k random bits."),
    method<&get_state>("getstate()", "The generator's state, as a tuple."),
    method<&set_state>("setstate(state, /)", "Go back to what getstate() gave."),
};

Type Random::type{layout_of<Random>,
                  "_random.Random",
                  members,
                  {.flags = type_flag::subclassable, .doc = "A Mersenne Twister."}};

Status populate(Thread&, Module& module) {
  module.add(Random::type);
  return {};
}

}  // namespace

extern const NativeModule random_module{"_random", "The generator behind random.", {}, &populate};

}  // namespace pyassay::modules
