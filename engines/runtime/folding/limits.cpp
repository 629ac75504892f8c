// CPython's limits on folding. They judge the operands, so that a huge result is never computed.
#include "runtime/core/thread.hpp"
#include "runtime/folding/folder.hpp"
#include "runtime/numbers/int.hpp"

namespace pyassay::runtime {
namespace {

using Refusal = std::optional<std::string>;

constexpr int64_t most_bits = 128;
constexpr int64_t most_characters = 4096;
constexpr int64_t most_items = 256;
constexpr int64_t most_nested_items = 1024;

bool is_nonzero_int(View value) { return is_int(value) && sign_of_int(value) != 0; }

int64_t saturated(View integer) {
  return int_as_int64(integer).value_or(sign_of_int(integer) > 0 ? INT64_MAX : INT64_MIN);
}

std::string shown(int64_t number) {
  return number == INT64_MAX ? "a huge number" : std::to_string(number);
}

std::string counted(int64_t count, std::string_view unit) {
  return fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s");
}

Refusal limit_product(int64_t size, std::string_view unit, int64_t factor, int64_t limit) {
  if (size == 0 || factor <= limit / size) return std::nullopt;
  return fmt::format("{} x {} > {}", counted(size, unit), shown(factor), limit);
}

// Stops counting once past the limit.
int64_t nested_items(View value) {
  const auto* tuple = try_as<Tuple>(value);
  if (tuple == nullptr) return 0;
  int64_t count = tuple->size();
  for (int64_t index = 0; index < tuple->size() && count <= most_nested_items; ++index) {
    count += nested_items((*tuple)[index]);
  }
  return count;
}

Refusal limit_repetition(View sequence, int64_t times) {
  int64_t size = 0;
  if (const auto* tuple = try_as<Tuple>(sequence)) size = tuple->size();
  if (const auto* text = try_as<Str>(sequence)) size = text->size();
  if (const auto* bytes = try_as<Bytes>(sequence)) size = bytes->size();
  if (size == 0) return std::nullopt;
  if (times < 0) return "the count is negative";
  if (!is<Tuple>(sequence)) {
    return limit_product(size, is<Str>(sequence) ? "character" : "byte", times, most_characters);
  }
  if (Refusal refusal = limit_product(size, "item", times, most_items)) return refusal;
  return limit_product(nested_items(sequence), "nested item", times, most_nested_items);
}

Refusal limit_sum_of_bits(View integer, int64_t more) {
  const int64_t bits = bit_length_of_int(integer);
  if (more <= most_bits - bits) return std::nullopt;
  return fmt::format("{} + {} > {}", counted(bits, "bit"), shown(more), most_bits);
}

}  // namespace

Refusal reason_not_to_fold(BinaryOperator op, View left, View right) {
  const bool are_ints = is_nonzero_int(left) && is_nonzero_int(right);
  switch (op) {
    case BinaryOperator::Multiply:
      if (are_ints) return limit_sum_of_bits(left, bit_length_of_int(right));
      if (is_int(left)) return limit_repetition(right, saturated(left));
      return is_int(right) ? limit_repetition(left, saturated(right)) : std::nullopt;
    case BinaryOperator::Power:
      if (!are_ints) return std::nullopt;
      return limit_product(bit_length_of_int(left), "bit", saturated(right), most_bits);
    case BinaryOperator::ShiftLeft:
      return are_ints ? limit_sum_of_bits(left, saturated(right)) : std::nullopt;
    case BinaryOperator::Remainder:
      if (is<Str>(left) || is<Bytes>(left)) return "formatting can give text of any length";
      return std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace pyassay::runtime
