// SHA-3 and SHAKE, which libcrypto has only behind the interface that sha.cpp avoids.
// https://doi.org/10.6028/NIST.FIPS.202
#include <algorithm>
#include <array>
#include <bit>

#include "modules/hashes/algorithm.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace pyassay::modules::hashes {
namespace {

static_assert(std::endian::native == std::endian::little, "lanes are copied as they are");
constexpr int round_count = 24, lane_count = 25;

// Section 3.2.5.
constexpr auto round_constants = [] {
  std::array<uint64_t, round_count> constants{};
  unsigned bits = 1;
  for (uint64_t& constant : constants) {
    for (int j = 0; j < 7; ++j, bits = bits << 1 ^ (bits >> 7) * 0x171)
      constant |= uint64_t{bits & 1} << ((1 << j) - 1);
  }
  return constants;
}();

// Section 3.2.2. The lane at (x, y) has the index x + 5 * y.
constexpr auto rotations = [] {
  std::array<int, lane_count> counts{};
  for (int t = 0, x = 1, y = 0; t < lane_count - 1; ++t) {
    counts[x + 5 * y] = (t + 1) * (t + 2) / 2 % 64;
    const int next_y = (2 * x + 3 * y) % 5;
    x = y;
    y = next_y;
  }
  return counts;
}();

[[gnu::always_inline]] inline void run_round(const uint64_t* __restrict from,
                                             uint64_t* __restrict to, uint64_t constant) {
  uint64_t parities[5], changes[5];
#pragma GCC unroll 5
  for (int x = 0; x < 5; ++x)
    parities[x] = from[x] ^ from[x + 5] ^ from[x + 10] ^ from[x + 15] ^ from[x + 20];
#pragma GCC unroll 5
  for (int x = 0; x < 5; ++x)
    changes[x] = parities[(x + 4) % 5] ^ std::rotl(parities[(x + 1) % 5], 1);
#pragma GCC unroll 5
  for (int y = 0; y < 5; ++y) {
    uint64_t row[5];
#pragma GCC unroll 5
    for (int x = 0; x < 5; ++x) {
      const int column = (x + 3 * y) % 5, source = column + 5 * x;
      row[x] = std::rotl(from[source] ^ changes[column], rotations[source]);
    }
#pragma GCC unroll 5
    for (int x = 0; x < 5; ++x)
      to[x + 5 * y] = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]) ^ (x + y == 0 ? constant : 0);
  }
}

[[gnu::always_inline]] inline void run_rounds(uint64_t* lanes) {
  uint64_t other[lane_count];
  for (int round = 0; round < round_count; round += 2) {
    run_round(lanes, other, round_constants[round]);
    run_round(other, lanes, round_constants[round + 1]);
  }
}

#ifdef __x86_64__
[[gnu::target("bmi,bmi2")]] void run_rounds_with_bit_instructions(uint64_t* lanes) {
  run_rounds(lanes);
}

// Not __builtin_cpu_supports, which would question the processor at every start-up.
bool has_bit_instructions() {
  unsigned features = 0, ignored = 0;
  __get_cpuid_count(7, 0, &ignored, &features, &ignored, &ignored);
  return (features & bit_BMI) != 0 && (features & bit_BMI2) != 0;
}
#endif

void permute(uint64_t* lanes) {
#ifdef __x86_64__
  static const bool is_able = has_bit_instructions();
  if (is_able) return run_rounds_with_bit_instructions(lanes);
#endif
  run_rounds(lanes);
}

struct Sponge {
  uint64_t lanes[lane_count];
  // How many bytes go in or come out between permutations, and how many of those have gone in.
  size_t rate, position;
  uint8_t suffix;

  uint8_t* bytes() { return reinterpret_cast<uint8_t*>(lanes); }
};

void absorb(void* state, const uint8_t* bytes, size_t size) {
  Sponge& self = *static_cast<Sponge*>(state);
  while (size > 0) {
    const size_t count = std::min(size, self.rate - self.position);
    uint8_t* const target = self.bytes() + self.position;
    size_t i = 0;
    for (uint64_t ours = 0, theirs = 0; i + sizeof ours <= count; i += sizeof ours) {
      std::memcpy(&ours, target + i, sizeof ours);
      std::memcpy(&theirs, bytes + i, sizeof theirs);
      ours ^= theirs;
      std::memcpy(target + i, &ours, sizeof ours);
    }
    for (; i < count; ++i) target[i] ^= bytes[i];
    bytes += count;
    size -= count;
    self.position += count;
    if (self.position == self.rate) {
      permute(self.lanes);
      self.position = 0;
    }
  }
}

void squeeze(void* state, uint8_t* digest, size_t size) {
  Sponge& self = *static_cast<Sponge*>(state);
  self.bytes()[self.position] ^= self.suffix;
  self.bytes()[self.rate - 1] ^= 0x80;
  for (size_t done = 0; done < size; done += self.rate) {
    permute(self.lanes);
    std::memcpy(digest + done, self.lanes, std::min(size - done, self.rate));
  }
}

template <size_t bits, bool is_shake>
constexpr Algorithm keccak(const char* name) {
  constexpr size_t rate = sizeof(Sponge::lanes) - 2 * bits / 8;
  static_assert(rate <= largest_block && sizeof(Sponge) <= largest_state);
  const auto start = [](void* state) {
    *static_cast<Sponge*>(state) = {{}, rate, 0, is_shake ? 0x1f : 0x06};
  };
  return {name, sizeof(Sponge), rate, is_shake ? 0 : bits / 8, start, &absorb, &squeeze};
}

}  // namespace

constinit const Algorithm sha3_224 = keccak<224, false>("sha3_224"),
                          sha3_256 = keccak<256, false>("sha3_256"),
                          sha3_384 = keccak<384, false>("sha3_384"),
                          sha3_512 = keccak<512, false>("sha3_512"),
                          shake_128 = keccak<128, true>("shake_128"),
                          shake_256 = keccak<256, true>("shake_256");

}  // namespace pyassay::modules::hashes
