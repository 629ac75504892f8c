// Questions about one character, answered by a bit for each of Latin-1's.
#include "jit/building/translator.hpp"
#include "runtime/native.hpp"

namespace pyassay::jit {
namespace {

constexpr int64_t latin1_size = 256;

}  // namespace

// `text` is a str. `otherwise` is for one that is no such character.
void Translator::test_character(Node* text, const Characters& characters,
                                const std::function<void(Test)>& done, const Action& otherwise) {
  const auto look_up = [&](Node* code_point) {
    Node* word = integer(static_cast<int64_t>(characters.back()));
    for (int64_t i = std::ssize(characters) - 1; i-- > 0;) {
      if (characters[i] == characters[i + 1]) continue;
      word = select(is_less(code_point, integer(64 * (i + 1))),
                    integer(static_cast<int64_t>(characters[i])), word);
    }
    Node* const shifted =
        bitwise(Operation::ShiftRight, word, bitwise(Operation::And, code_point, integer(63)));
    done(!is_equal(bitwise(Operation::And, shifted, integer(1)), integer(0)));
  };
  if (const auto known = code_points_.find(text);
      known != code_points_.end() && know(known->second).lies_between(0, latin1_size - 1))
    return look_up(known->second);
  Node* const size = arithmetic(Operation::Multiply, load(text, fields::str_length),
                                load(text, fields::str_width), true);
  either(is_equal(size, integer(1)), [&] { look_up(load(text, fields::str_unit)); }, otherwise);
}

bool Translator::try_constant_characters(Node* container, Node* item, const Action& otherwise) {
  const Str* const text = try_as_exactly<Str>(constant_of(container).value_or(View()));
  if (text == nullptr || text->size() > latin1_size || expect(item, 0) != class_bit(Str::type))
    return false;
  Characters characters{};
  for (int64_t i = 0; i < text->size(); ++i) {
    if (const char32_t each = (*text)[i]; each < latin1_size)
      characters[each / 64] |= uint64_t{1} << each % 64;
  }
  guard(has_type(item, class_bit(Str::type)), Reason::Type);
  test_character(item, characters, [&](Test test) { conclude(test); }, otherwise);
  return true;
}

// isalpha() and its like.
bool Translator::try_character_class(const CallSite& site, const Native& native,
                                     const Action& general) {
  Node* const text = site.arguments[0];
  if (site.arguments.size() != 1 || native.arity != 1 || native.receivers != 1 ||
      types_of(text) != class_bit(Str::type) || !name_of(native).starts_with("is"))
    return false;
  Characters characters{};
  for (int64_t each = 0; each < latin1_size; ++each) {
    const Ref<Str> character = make_character(static_cast<char32_t>(each));
    const View argument = *character;
    if (native.invoke(current_thread(), &argument, native).take() == True)
      characters[each / 64] |= uint64_t{1} << each % 64;
  }
  test_character(text, characters, [&](Test test) { finish({truth_of(test)}); }, general);
  return true;
}

}  // namespace pyassay::jit
