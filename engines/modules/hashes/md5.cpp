// MD5. https://www.rfc-editor.org/rfc/rfc1321
//
// Its speed is the length of one chain of dependent instructions, which is longer in the code of
// libcrypto 3.0.
#include <algorithm>
#include <array>
#include <bit>

#include "modules/hashes/algorithm.hpp"

namespace pyassay::modules::hashes {
namespace {

static_assert(std::endian::native == std::endian::little, "words are copied as they are");
constexpr size_t block_size = 64;

// The first 32 bits of the fraction of |sin(i + 1)|.
constexpr uint32_t sines[64] = {
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391};
constexpr int rotations[4][4] = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
// Step i reads the word at first + i * stride.
constexpr struct {
  int first, stride;
} word_orders[4] = {{0, 1}, {1, 5}, {5, 3}, {0, 7}};

struct State {
  std::array<uint32_t, 4> words = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
  uint64_t length = 0;
  uint8_t pending[block_size] = {};
};

// Keeps the compiler from regrouping a sum, which would lengthen the chain.
[[gnu::always_inline]] inline uint32_t computed(uint32_t value) {
  asm("" : "+r"(value));
  return value;
}

void absorb(std::array<uint32_t, 4>& words, const uint8_t* block, size_t count) {
  auto [a, b, c, d] = words;
  for (; count > 0; --count, block += block_size) {
    const uint32_t before[] = {a, b, c, d};
#pragma GCC unroll 64
    for (int step = 0; step < 64; ++step) {
      const int round = step / 16;
      const auto [first, stride] = word_orders[round];
      uint32_t word = 0;
      std::memcpy(&word, block + (first + step * stride) % 16 * sizeof word, sizeof word);
      // Only `b` comes from the step before, so all that does not need it is added first.
      const uint32_t early = computed(a + word + sines[step] + (round == 1 ? c & ~d : 0));
      const uint32_t late = round == 0   ? d ^ (b & computed(c ^ d))
                            : round == 1 ? b & d
                            : round == 2 ? b ^ computed(c ^ d)
                                         : c ^ (b | ~d);
      a = d;
      d = c;
      c = b;
      b += std::rotl(early + late, rotations[round][step % 4]);
    }
    a += before[0];
    b += before[1];
    c += before[2];
    d += before[3];
  }
  words = {a, b, c, d};
}

void start(void* state) { *static_cast<State*>(state) = {}; }

void update(void* state, const uint8_t* bytes, size_t size) {
  State& self = *static_cast<State*>(state);
  while (size > 0) {
    const size_t held = self.length % block_size;
    size_t taken = size - size % block_size;
    if (held == 0 && taken > 0) {
      absorb(self.words, bytes, taken / block_size);
    } else {
      taken = std::min(size, block_size - held);
      std::memcpy(self.pending + held, bytes, taken);
      if (held + taken == block_size) absorb(self.words, self.pending, 1);
    }
    self.length += taken;
    bytes += taken;
    size -= taken;
  }
}

void finish(void* state, uint8_t* digest, size_t size) {
  State& self = *static_cast<State*>(state);
  const uint64_t bits = self.length * 8;
  const size_t padding = block_size - (self.length + sizeof bits) % block_size;
  uint8_t ending[block_size + sizeof bits] = {0x80};
  std::memcpy(ending + padding, &bits, sizeof bits);
  update(state, ending, padding + sizeof bits);
  std::memcpy(digest, self.words.data(), size);
}

}  // namespace

constinit const Algorithm md5{"md5", sizeof(State), block_size, 16, &start, &update, &finish};

}  // namespace pyassay::modules::hashes
