// HMAC, PBKDF2 and scrypt.
#include "modules/hashes/keyed.hpp"

#include <algorithm>
#include <bit>

namespace pyassay::modules::hashes {
namespace {

static_assert(std::endian::native == std::endian::little, "words are copied as they are");

using Diagonal [[gnu::vector_size(16), gnu::aligned(4), gnu::may_alias]] = uint32_t;

// The 16 words that Salsa20 works on, with word 5 * i % 16 in place i: the four columns then take
// each step together. One of scrypt's blocks is 2 * r of these.
struct Square {
  Diagonal a, b, c, d;
};
static_assert(sizeof(Square) == 64 && alignof(Square) == 4,
              "squares lie in the storage of a bytes");
constexpr int word_count = 16, into_diagonals = 5, out_of_diagonals = 13;

void rearrange(Bytes& squares, int stride) {
  for (char* next = squares.data(); next != squares.data() + squares.size();) {
    uint32_t words[word_count];
    std::memcpy(words, next, sizeof words);
    for (int i = 0; i < word_count; ++i, next += sizeof(uint32_t))
      std::memcpy(next, &words[i * stride % word_count], sizeof(uint32_t));
  }
}

PYASSAY_INLINE Square operator^(const Square& x, const Square& y) {
  return {x.a ^ y.a, x.b ^ y.b, x.c ^ y.c, x.d ^ y.d};
}

// Salsa20 with eight rounds. After each, rows and columns change places.
PYASSAY_INLINE Square scrambled(const Square& start) {
  const auto rotated = [](Diagonal words, int bits) {
    return words << bits | words >> (32 - bits);
  };
  Square x = start;
#pragma GCC unroll 8
  for (int round = 0; round < 8; ++round) {
    x.b ^= rotated(x.a + x.d, 7);
    x.c ^= rotated(x.b + x.a, 9);
    x.d ^= rotated(x.c + x.b, 13);
    x.a ^= rotated(x.d + x.c, 18);
    x = {x.a, __builtin_shufflevector(x.d, x.d, 1, 2, 3, 0),
         __builtin_shufflevector(x.c, x.c, 2, 3, 0, 1),
         __builtin_shufflevector(x.b, x.b, 3, 0, 1, 2)};
  }
  return {x.a + start.a, x.b + start.b, x.c + start.c, x.d + start.d};
}

// The standard's BlockMix.
void mix_block(Square* to, const Square* from, size_t size) {
  Square running = from[size - 1];
  for (size_t i = 0; i < size; ++i) {
    running = scrambled(running ^ from[i]);
    to[i / 2 + i % 2 * (size / 2)] = running;
  }
}

// The standard's ROMix. `table` has room for one block more than `count`.
Status mix_through_table(Thread& thread, Square* block, size_t size, Square* table, size_t count) {
  std::copy_n(block, size, table);
  for (size_t i = 0; i < count; ++i) {
    mix_block(table + (i + 1) * size, table + i * size, size);
    TRY(thread.poll());
  }
  Square* const mixed = table + count * size;
  std::copy_n(mixed, size, block);
  for (size_t i = 0; i < count; ++i) {
    const Square* const chosen = table + (block[size - 1].a[0] & (count - 1)) * size;
    for (size_t j = 0; j < size; ++j) mixed[j] = block[j] ^ chosen[j];
    mix_block(block, mixed, size);
    TRY(thread.poll());
  }
  return {};
}

}  // namespace

Hmac::Hmac(const Algorithm& algorithm, std::string_view key) : inner(algorithm), outer(algorithm) {
  char block[largest_block] = {};
  if (key.size() > algorithm.block_size) {
    Digester shortener(algorithm);
    shortener.update(key);
    shortener.finish(block, algorithm.digest_size);
  } else {
    std::copy(key.begin(), key.end(), block);
  }
  constexpr char inner_pad = 0x36, outer_pad = 0x5c;
  for (char& byte : block) byte ^= inner_pad;
  inner.update({block, algorithm.block_size});
  for (char& byte : block) byte ^= inner_pad ^ outer_pad;
  outer.update({block, algorithm.block_size});
}

void finish_hmac(Digester inner, Digester outer, char* digest) {
  const size_t size = inner.algorithm().digest_size;
  inner.finish(digest, size);
  outer.update({digest, size});
  outer.finish(digest, size);
}

Status derive_by_pbkdf2(Thread& thread, const Hmac& password, std::string_view salt,
                        int64_t iterations, Bytes& key) {
  const size_t size = password.inner.algorithm().digest_size, total = key.view().size();
  Digester salted = password.inner;
  salted.update(salt);
  for (size_t done = 0; done < total; done += size) {
    const uint32_t number = __builtin_bswap32(done / size + 1);
    char link[largest_digest] = {}, sum[largest_digest] = {};
    std::string_view message(reinterpret_cast<const char*>(&number), sizeof number);
    for (int64_t i = 0; i < iterations; ++i) {
      Digester inner = i == 0 ? salted : password.inner;
      inner.update(std::exchange(message, {link, size}));
      finish_hmac(inner, password.outer, link);
      for (size_t j = 0; j < largest_digest; ++j) sum[j] = static_cast<char>(sum[j] ^ link[j]);
      TRY(thread.poll());
    }
    std::memcpy(key.data() + done, sum, std::min(size, total - done));
  }
  return {};
}

bool ScryptCost::is_within(uint64_t memory) const {
  if (block_factor == 0 || parallelism == 0 || std::max(table_size, parallelism) > memory)
    return false;
  if (block_factor < 4 && table_size >> 16 * block_factor != 0) return false;
  return table_size + 2 + parallelism <= memory / (2 * sizeof(Square)) / block_factor;
}

Status derive_by_scrypt(Thread& thread, std::string_view password, std::string_view salt,
                        const ScryptCost& cost, Bytes& key) {
  const size_t size = 2 * cost.block_factor;
  const auto room_for = [&](uint64_t count) {
    return Bytes::uninitialized(thread, static_cast<int64_t>(count * size * sizeof(Square)));
  };
  const auto squares_of = [](Bytes& bytes) { return reinterpret_cast<Square*>(bytes.data()); };
  const Ref<Bytes> blocks = TRY(room_for(cost.parallelism));
  const Ref<Bytes> table = TRY(room_for(cost.table_size + 1));
  const Hmac keyed(sha256, password);
  TRY(derive_by_pbkdf2(thread, keyed, salt, 1, *blocks));
  rearrange(*blocks, into_diagonals);
  for (size_t i = 0; i < cost.parallelism; ++i) {
    TRY(mix_through_table(thread, squares_of(*blocks) + i * size, size, squares_of(*table),
                          cost.table_size));
  }
  rearrange(*blocks, out_of_diagonals);
  return derive_by_pbkdf2(thread, keyed, blocks->view(), 1, key);
}

}  // namespace pyassay::modules::hashes
