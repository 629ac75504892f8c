// Coefficients to and from text and binary numbers.
#include <algorithm>

#include "modules/decimal/natural.hpp"

namespace pyassay::modules::decimal {
namespace {

// A change of radix limb by limb takes quadratic time. Beyond this length it goes through text,
// which GMP converts faster.
constexpr size_t longest_by_limbs = 40;

// Writes `count` digits, which end at `end`.
PYASSAY_INLINE void write_backwards(char* end, Limb limb, int count) {
  static constexpr auto pairs = [] {
    std::array<char, 200> table{};
    for (int i = 0; i < 200; ++i)
      table[i] = static_cast<char>('0' + (i % 2 == 0 ? i / 20 : i / 2 % 10));
    return table;
  }();
  for (; count >= 2; count -= 2, limb /= 100) std::memcpy(end -= 2, &pairs[limb % 100 * 2], 2);
  if (count != 0) end[-1] = static_cast<char>('0' + limb);
}

}  // namespace

Natural Natural::of_digits(std::string_view run) {
  return build((run.size() + limb_digits - 1) / limb_digits, [&run](Limb* limbs) {
    while (!run.empty()) {
      const size_t count = std::min<size_t>(run.size(), limb_digits);
      Limb limb = 0;
      for (const char digit : run.substr(run.size() - count)) limb = limb * 10 + (digit - '0');
      *limbs++ = limb;
      run.remove_suffix(count);
    }
  });
}

Digits::Digits(const Natural& number) : text_("1") {
  const auto count = static_cast<size_t>(number.digits());
  char* start = short_;
  if (count >= sizeof short_) {
    if (!Natural::affords(static_cast<double>(count))) return;
    long_ = std::make_unique_for_overwrite<char[]>(count + 1);
    start = long_.get();
  }
  text_ = {start, count};
  char* end = start + count;
  *end = '\0';
  const Limb* limb = number.limbs().data();
  for (; end - start > limb_digits; end -= limb_digits) write_backwards(end, *limb++, limb_digits);
  write_backwards(end, *limb, static_cast<int>(end - start));
}

Natural Natural::of_binary(mpz_srcptr number) {
  size_t size = mpz_size(number);
  if (size > longest_by_limbs) {
    const size_t room = mpz_sizeinbase(number, 10) + 2;
    if (!affords(2 * static_cast<double>(room))) return 1;
    std::string text(room, '\0');
    return of_digits(mpz_get_str(text.data(), 10, number) + int{mpz_sgn(number) < 0});
  }
  mp_limb_t rest[longest_by_limbs];
  std::copy_n(mpz_limbs_read(number), size, rest);
  // A decimal limb holds 63.1 bits, so at these lengths one more is enough.
  const size_t count = size + 1;
  return build(count, [&](Limb* limbs) {
    for (size_t place = 0; place < count; ++place) {
      Halves step{};
      for (size_t i = size; i-- > 0;) {
        step = split_limbs(Wide{step.low} << 64 | rest[i]);
        rest[i] = step.high;
      }
      limbs[place] = step.low;
      if (size > 0 && rest[size - 1] == 0) --size;
    }
  });
}

void Natural::to_binary(mpz_ptr number) const {
  const Limbs source = limbs();
  if (source.size() > longest_by_limbs) {
    // GMP makes a copy of the text.
    const bool has_room = affords(2 * static_cast<double>(digits()));
    mpz_set_str(number, has_room ? Digits(*this).text().data() : "1", 10);
    return;
  }
  mp_limb_t* const words = mpz_limbs_write(number, std::ssize(source));
  for (size_t size = 0; size < source.size(); ++size) {
    Limb carry = source[source.size() - 1 - size];
    for (size_t i = 0; i < size; ++i) {
      const Wide step = Wide{words[i]} * limb_base + carry;
      words[i] = static_cast<mp_limb_t>(step);
      carry = static_cast<Limb>(step >> 64);
    }
    words[size] = carry;
  }
  mpz_limbs_finish(number, std::ssize(source));
}

Result<Value> Natural::as_int(Thread& thread, bool is_negative) const {
  TRY(check_memory(thread));
  if (!long_) {
    const auto magnitude = static_cast<__int128>(Wide{high()} * limb_base + low());
    return make_wide_int(is_negative ? -magnitude : magnitude);
  }
  Integer number;
  to_binary(number);
  TRY(check_memory(thread));
  if (is_negative) mpz_neg(number, number);
  return int_from_gmp(thread, number);
}

}  // namespace pyassay::modules::decimal
