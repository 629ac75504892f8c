// _sre: what the library's re package needs from native code.
#include "modules/sre/objects.hpp"
#include "runtime/text/unicode.hpp"

namespace pyassay::modules {
namespace {

using namespace sre;

constexpr int64_t most_groups = INT32_MAX / 2;
constexpr int locale_flag = 4;

Result<Value> compile(Thread& thread, View source, int flags, List& words, int64_t group_count,
                      Dict& group_numbers, Tuple& group_names) {
  std::vector<Word> code;
  code.reserve(words.size());
  for (const View word : words) {
    if (!is_int(word)) return thread.raise(TypeError, "an integer is required");
    const int64_t number = int_as_int64(word).value_or(-1);
    if (number < 0 || number > unbounded) {
      return thread.raise(OverflowError, "regular expression code size limit exceeded");
    }
    code.push_back(static_cast<Word>(number));
  }
  if (Subject text; !source.is_none()) TRY(text.open(thread, source));
  Ref<Pattern> pattern =
      make<Pattern>(source, flags, group_count, group_numbers, group_names, std::move(code));
  std::optional<Program> program;
  if (group_count >= 0 && group_count <= most_groups) {
    program = translate(pattern->code, static_cast<Word>(group_count), (flags & locale_flag) != 0);
  }
  if (!program) return thread.raise(RuntimeError, "invalid SRE code");
  pattern->program = std::move(*program);
  return pattern;
}

Result<Value> make_template(Thread& thread, View, List& items) {
  if (items.size() % 2 == 0) return thread.raise(TypeError, "invalid template");
  for (int64_t i = 0; i < items.size(); ++i) {
    const bool is_group = i % 2 != 0;
    if (is_group && !is_int(items[i])) return thread.raise(TypeError, "an integer is required");
    if (items[i].is_small_int() != is_group || (is_group && items[i].small_int() < 0)) {
      return thread.raise(TypeError, "invalid template");
    }
  }
  return make<Template>(make_tuple(Views(items)));
}

int64_t code_size(Thread&) { return sizeof(Word); }

template <Alphabet alphabet>
int64_t to_lower(Thread&, int character) {
  return fold_case(character, alphabet);
}

bool is_cased_in_ascii(Thread&, int character) {
  return unicode::ascii_has(character, unicode::property::alpha);
}

bool is_cased_in_unicode(Thread&, int character) {
  const auto c = static_cast<char32_t>(character);
  return unicode::to_lower(c) != c || unicode::to_upper(c) != c;
}

const Member functions[] = {
    function<&compile>("compile(pattern, flags, code, groups, groupindex, indexgroup)",
                       "A pattern from compiled code."),
    function<&make_template>("template(pattern, template, /)",
                             "A replacement from texts and group numbers."),
    function<&code_size>("getcodesize()", "The bytes in a word of code."),
    function<&is_cased_in_ascii>("ascii_iscased(character, /)", nullptr),
    function<&is_cased_in_unicode>("unicode_iscased(character, /)", nullptr),
    function<&to_lower<Alphabet::Ascii>>("ascii_tolower(character, /)", nullptr),
    function<&to_lower<Alphabet::Unicode>>("unicode_tolower(character, /)", nullptr),
};

Status populate(Thread&, Module& module) {
  module.add("MAGIC", make_int(magic_number));
  module.add("CODESIZE", make_int(sizeof(Word)));
  module.add("MAXREPEAT", make_int(unbounded));
  module.add("MAXGROUPS", make_int(most_groups));
  return {};
}

}  // namespace

extern const NativeModule sre_module{"_sre", "The matcher behind the re module.", functions,
                                     &populate};

}  // namespace pyassay::modules
