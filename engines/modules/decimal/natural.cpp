// Division of coefficients, and all that long ones leave to GMP.
#include "modules/decimal/natural.hpp"

#include <algorithm>

namespace pyassay::modules::decimal {
namespace {

constexpr double digits_per_bit = 0.3010299956639812, digits_per_limb = 64 * digits_per_bit;
// Numbers up to this size need no question about memory, and may stay in caches.
constexpr int64_t modest_limbs = 2048, modest_digits = modest_limbs * word_digits;

// Where GMP computes. They keep their storage, so that a result costs one allocation at most.
__mpz_struct scratch[2];
[[gnu::constructor]] void prepare_scratch() { mpz_inits(&scratch[0], &scratch[1], nullptr); }

template <class Unsigned>
Rest rest_of(const Unsigned& remainder, const Unsigned& divisor) {
  if (remainder == 0) return Rest::Zero;
  const Unsigned shortfall = divisor - remainder;
  if (remainder == shortfall) return Rest::Half;
  return remainder < shortfall ? Rest::BelowHalf : Rest::AboveHalf;
}

// Writes at least `least` digits, which end at `end`, and returns where they start.
char* write_backwards(char* end, uint64_t number, int least) {
  static constexpr auto pairs = [] {
    std::array<char, 200> table{};
    for (int i = 0; i < 200; ++i)
      table[i] = static_cast<char>('0' + (i % 2 == 0 ? i / 20 : i / 2 % 10));
    return table;
  }();
  char* start = end;
  for (; number >= 10; number /= 100) std::memcpy(start -= 2, &pairs[number % 100 * 2], 2);
  for (; number != 0 || end - start < least; number = 0) *--start = static_cast<char>('0' + number);
  return start;
}

}  // namespace

// A Natural as a read-only GMP integer.
class Natural::Lent {
 public:
  explicit Lent(const Natural& number) : limbs_{number.low_, number.high_} {
    if (number.long_) {
      number_ = {0, number.long_->signed_size, number.long_->limbs()};
    } else {
      number_ = {0, number.high_ != 0 ? 2 : int{number.low_ != 0}, limbs_};
    }
  }
  Lent(const Lent&) = delete;
  Lent& operator=(const Lent&) = delete;

  operator mpz_srcptr() const { return &number_; }
  int64_t size() const { return number_._mp_size; }
  bool affords_with(int64_t more_limbs) const {
    const int64_t limbs = size() + more_limbs;
    return limbs <= modest_limbs || affords(static_cast<double>(limbs) * digits_per_limb);
  }

 private:
  mp_limb_t limbs_[2];
  __mpz_struct number_;
};

bool Natural::affords(double digits) {
  if (digits <= modest_digits) return true;
  if (!is_exhausted_ && check_int_size(current_thread(), digits / digits_per_bit).failed()) {
    current_thread().take_exception();
    is_exhausted_ = true;
  }
  return !is_exhausted_;
}

PYASSAY_INLINE Natural Natural::of_limbs(const mp_limb_t* limbs, int32_t size) {
  while (size > 2 && limbs[size - 1] == 0) --size;
  Natural result(Wide{size > 1 ? limbs[1] : 0} << 64 | (size > 0 ? limbs[0] : 0));
  if (size <= 2) return result;
  result.high_ = 1;
  result.long_ = try_make_sized<BigInt>(int_type, size * sizeof(mp_limb_t), size, size);
  if (result.long_) {
    std::copy_n(limbs, size, result.long_->limbs());
  } else {
    is_exhausted_ = true;
    result = Natural(1);
  }
  return result;
}

Natural Natural::of_magnitude(mpz_srcptr number) {
  return of_limbs(number->_mp_d, static_cast<int32_t>(mpz_size(number)));
}

Natural Natural::take(mpz_ptr scratch) {
  Natural result = of_magnitude(scratch);
  if (scratch->_mp_alloc > modest_limbs) mpz_realloc2(scratch, GMP_LIMB_BITS);
  return result;
}

Natural Natural::combine(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), const Natural& a,
                         const Natural& b) {
  const Lent left(a), right(b);
  if (!left.affords_with(right.size())) return 1;
  operation(scratch, left, right);
  return take(scratch);
}

Natural Natural::wide_product(const Natural& a, const Natural& b) {
  if (a.long_ || b.long_) return combine(&mpz_mul, a, b);
  const Wide low = Wide{a.low_} * b.low_;
  const Wide cross = Wide{a.high_} * b.low_ + (low >> 64);
  const Wide middle = Wide{a.low_} * b.high_ + static_cast<uint64_t>(cross);
  const Wide high = Wide{a.high_} * b.high_ + (cross >> 64) + (middle >> 64);
  const mp_limb_t limbs[] = {static_cast<uint64_t>(low), static_cast<uint64_t>(middle),
                             static_cast<uint64_t>(high), static_cast<uint64_t>(high >> 64)};
  return of_limbs(limbs, 4);
}

Natural Natural::of_digits(const std::string& run) {
  if (run.size() <= wide_digits) {
    Wide value = 0;
    for (const char digit : run) value = value * 10 + (digit - '0');
    return value;
  }
  // GMP first makes a copy of the text.
  if (!affords(2 * static_cast<double>(run.size()))) return 1;
  mpz_set_str(scratch, run.c_str(), 10);
  return take(scratch);
}

Natural Natural::power(unsigned base, int64_t count) {
  if (!affords(static_cast<double>(count))) return 1;
  mpz_ui_pow_ui(scratch, base, count);
  return take(scratch);
}

Natural Natural::long_power_of_ten(int64_t count) {
  struct Known {
    int64_t count = 0;
    Natural value;
  };
  constexpr int64_t places = 256;
  static auto* const cache = new Known[places];
  Known& known = cache[count % places];
  if (known.count == count) return known.value;
  Natural value = power(10, count);
  if (count <= modest_digits && !is_exhausted_) known = {count, value};
  return value;
}

int Natural::long_order(const Natural& a, const Natural& b) {
  const int difference = mpz_cmp(Lent(a), Lent(b));
  return int{difference > 0} - int{difference < 0};
}

int64_t Natural::long_digits() const {
  const int64_t size = long_->signed_size;
  const mp_limb_t* const top = long_->limbs() + size - 1;
  const int spare = std::countl_zero(top[0]);
  const auto leading = static_cast<uint32_t>((Wide{top[0]} << 64 | top[-1]) << spare >> 96);
  // log2(1 + x) is between x and x + 0.09 for a fraction x, so the estimate usually decides.
  const double bits = static_cast<double>(size * 64 - spare - 2) + leading * 0x1p-31;
  const auto least = static_cast<int64_t>((bits - 0.01) * digits_per_bit);
  const auto most = static_cast<int64_t>((bits + 0.1) * digits_per_bit);
  return most + int{least == most || order(*this, power_of_ten(most)) >= 0};
}

Natural Natural::divide(const Natural& divisor) {
  if (is_word() && divisor.is_word()) {
    const uint64_t remainder = low_ % divisor.low_;
    low_ /= divisor.low_;
    return remainder;
  }
  if (!long_ && !divisor.long_) {
    const Wide quotient = wide() / divisor.wide(), remainder = wide() - quotient * divisor.wide();
    *this = quotient;
    return remainder;
  }
  const Lent dividend(*this);
  if (!dividend.affords_with(0)) return *this = 1;
  mpz_tdiv_qr(&scratch[0], &scratch[1], dividend, Lent(divisor));
  *this = take(&scratch[0]);
  return take(&scratch[1]);
}

Rest Natural::divide_for_rounding(const Natural& divisor) {
  if (!long_ && divisor.is_word()) {
    const Wide quotient = wide() / divisor.low_;
    const uint64_t remainder = low_ - static_cast<uint64_t>(quotient) * divisor.low_;
    *this = quotient;
    return rest_of(remainder, divisor.low_);
  }
  const Natural remainder = divide(divisor);
  if (!divisor.long_) return rest_of(remainder.wide(), divisor.wide());
  if (remainder.is_zero()) return Rest::Zero;
  return static_cast<Rest>(static_cast<int>(Rest::Half) + order(remainder + remainder, divisor));
}

// Every product that fills the usual precision comes here, and is too short to repay a call of GMP.
Rest Natural::drop_from_product(int64_t count) {
  int32_t size = long_->signed_size;
  const mp_limb_t* const source = long_->limbs();
  mp_limb_t limbs[] = {source[0], source[1], source[2], size > 3 ? source[3] : 0};
  Wide remainder = 0;
  for (int64_t done = 0; done < count; done += word_digits) {
    const auto unit =
        static_cast<uint64_t>(short_powers_of_ten[std::min<int64_t>(count - done, word_digits)]);
    uint64_t carry = 0;
    if (limbs[size - 1] < unit) carry = limbs[--size];
    for (int32_t i = size; i-- > 0;) {
      const auto quotient = static_cast<uint64_t>((Wide{carry} << 64 | limbs[i]) / unit);
      carry = limbs[i] - quotient * unit;
      limbs[i] = quotient;
    }
    remainder += carry * short_powers_of_ten[done];
  }
  *this = of_limbs(limbs, size);
  return rest_of(remainder, short_powers_of_ten[count]);
}

Rest Natural::drop_digits(int64_t count) {
  if (is_word() && count <= word_digits) {
    const auto unit = static_cast<uint64_t>(short_powers_of_ten[count]);
    const uint64_t remainder = low_ % unit;
    low_ /= unit;
    return rest_of(remainder, unit);
  }
  if (long_ && long_->signed_size <= 4 && count <= wide_digits) return drop_from_product(count);
  if (count <= wide_digits || count <= digits()) return divide_for_rounding(power_of_ten(count));
  return std::exchange(*this, {}).is_zero() ? Rest::Zero : Rest::BelowHalf;
}

int64_t Natural::drop_zeros(int64_t most) {
  int64_t count = 0;
  if (is_word()) {
    for (; count < most && low_ % 10 == 0; ++count) low_ /= 10;
    return count;
  }
  if (most <= 0 || modulo(10) != 0) return 0;
  most = std::min(most, static_cast<int64_t>(mpz_scan1(Lent(*this), 0)));
  for (auto step = static_cast<int64_t>(std::bit_floor<uint64_t>(most)); step > 0; step /= 2) {
    Natural shorter = *this;
    if (count + step > most || !shorter.divide(power_of_ten(step)).is_zero()) continue;
    *this = std::move(shorter);
    count += step;
  }
  return count;
}

int64_t Natural::zeros_to_cancel() const {
  if (!is_word()) return Lent(*this).size() * GMP_LIMB_BITS;
  int fives = 0;
  for (uint64_t rest = low_; rest % 5 == 0; rest /= 5) ++fives;
  return std::max(fives, std::countr_zero(low_));
}

uint64_t Natural::modulo(uint64_t divisor) const {
  return long_ ? mpz_fdiv_ui(Lent(*this), divisor) : static_cast<uint64_t>(wide() % divisor);
}

bool Natural::is_square() const {
  const Lent number(*this);
  return number.affords_with(0) && mpz_perfect_square_p(number) != 0;
}

Natural Natural::square_root() const {
  const Lent number(*this);
  if (!number.affords_with(0)) return 1;
  mpz_sqrt(scratch, number);
  return take(scratch);
}

Result<Value> Natural::as_int(Thread& thread, bool is_negative) const {
  TRY(check_memory(thread));
  if (is_word() && low_ <= INT64_MAX) {
    const auto magnitude = static_cast<int64_t>(low_);
    return make_int(is_negative ? -magnitude : magnitude);
  }
  const Lent magnitude(*this);
  __mpz_struct number = *static_cast<mpz_srcptr>(magnitude);
  if (is_negative) number._mp_size = -number._mp_size;
  return int_from_gmp(thread, &number);
}

Digits::Digits(const Natural& number) {
  if (number.long_) {
    const Natural::Lent lent(number);
    const size_t room = mpz_sizeinbase(lent, 10) + 1;
    text_ = "1";
    if (!Natural::affords(2 * static_cast<double>(room))) return;
    long_.resize(room);
    text_ = mpz_get_str(long_.data(), 10, lent);
  } else {
    char* start = std::end(short_);
    Natural rest = number;
    while (!rest.is_word()) {
      start =
          write_backwards(start, rest.divide(short_powers_of_ten[word_digits]).low_, word_digits);
    }
    text_ = {write_backwards(start, rest.low_, 1), std::end(short_)};
  }
}

}  // namespace pyassay::modules::decimal
