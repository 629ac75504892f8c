// re.Pattern. https://docs.python.org/3.12/library/re.html#regular-expression-objects
#include <memory>

#include "modules/sre/objects.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules::sre {
namespace {

template <Mode mode>
Result<Value> find_one(Thread& thread, Pattern& self, View string, int64_t start, int64_t end) {
  Subject subject;
  TRY(subject.open(thread, self, string, start, end));
  Matcher matcher(self.program, subject.searched(), subject.start);
  if (!TRY(matcher.advance(thread, mode))) return None;
  return make_match(thread, self, subject, matcher);
}

Result<Value> find_all(Thread& thread, Pattern& self, View string, int64_t start, int64_t end) {
  Subject subject;
  TRY(subject.open(thread, self, string, start, end));
  Matcher matcher(self.program, subject.searched(), subject.start);
  const auto text_of = [&](int64_t group) {
    const int64_t first = matcher.start_of(group);
    return first < 0 ? subject.slice(thread, 0, 0)
                     : subject.slice(thread, first, matcher.end_of(group));
  };
  Ref<List> found = make_list();
  while (TRY(matcher.advance(thread, Mode::Search))) {
    if (self.group_count <= 1) {
      TRY(found->append(thread, TRY(text_of(self.group_count))));
      continue;
    }
    Ref<Tuple> groups = TRY(Tuple::of_size(thread, self.group_count));
    for (int64_t i = 0; i < self.group_count; ++i) (*groups)[i] = TRY(text_of(i + 1));
    TRY(found->append(thread, std::move(groups)));
  }
  return found;
}

Result<Value> split(Thread& thread, Pattern& self, View string, int64_t limit) {
  Subject subject;
  TRY(subject.open(thread, self, string));
  Matcher matcher(self.program, subject.text, 0);
  Ref<List> parts = make_list();
  int64_t done = 0;
  for (int64_t count = 0;
       (limit == 0 || count < limit) && TRY(matcher.advance(thread, Mode::Search)); ++count) {
    TRY(parts->append(thread, TRY(subject.slice(thread, done, matcher.start_of(0)))));
    for (int64_t group = 1; group <= self.group_count; ++group) {
      TRY(parts->append(
          thread, TRY(subject.slice(thread, matcher.start_of(group), matcher.end_of(group)))));
    }
    done = matcher.end_of(0);
  }
  TRY(parts->append(thread, TRY(subject.slice(thread, done, subject.end))));
  return parts;
}

// A callable or plain text as it is, and text with escapes as a Template.
Result<Value> prepare_replacement(Thread& thread, Pattern& self, View replacement) {
  if (is_callable(replacement)) return replacement;
  Subject text;
  TRY(text.open(thread, replacement));
  if (find_first(text.text, U'\\') < 0) return replacement;
  return compile_template(thread, self, replacement);
}

template <bool with_count>
Result<Value> substitute(Thread& thread, Pattern& self, View given, View string, int64_t limit) {
  const Value replacement = TRY(prepare_replacement(thread, self, given));
  Subject subject;
  TRY(subject.open(thread, self, string));
  Matcher matcher(self.program, subject.text, 0);
  StrBuilder builder;
  int64_t done = 0;
  int64_t count = 0;
  for (; (limit == 0 || count < limit) && TRY(matcher.advance(thread, Mode::Search)); ++count) {
    builder.append(subject.part(done, matcher.start_of(0)));
    done = matcher.end_of(0);
    if (const Template* const parts = try_as_exactly<Template>(replacement)) {
      TRY(expand(thread, *parts, self, subject, matcher, builder));
    } else if (is_callable(replacement)) {
      const Value match = TRY(make_match(thread, self, subject, matcher));
      const Value piece = TRY(call(thread, replacement, match));
      if (!piece.is_none()) TRY(subject.append(thread, builder, piece));
    } else {
      TRY(subject.append(thread, builder, replacement));
    }
  }
  if (count > 0) builder.append(subject.part(done, subject.end));
  Value result =
      TRY(count > 0 ? subject.finish(thread, builder) : subject.slice(thread, 0, subject.end));
  if (!with_count) return result;
  return make_tuple({result, View::small(count)});
}

struct Scanner : Object {
  static Type type;
  Ref<Pattern> pattern;
  Subject subject = {};
  std::unique_ptr<Matcher> matcher = {};
  bool is_running = false;
  void trace(Tracer& tracer) { tracer(pattern, subject.object); }
};

template <Mode mode>
Result<Value> scan(Thread& thread, Scanner& self) {
  if (std::exchange(self.is_running, true)) {
    return thread.raise(ValueError, "regular expression scanner already executing");
  }
  Result<bool> found = self.matcher->advance(thread, mode);
  self.is_running = false;
  if (!TRY(found)) return None;
  return make_match(thread, *self.pattern, self.subject, *self.matcher);
}

Result<Value> make_scanner(Thread& thread, Pattern& self, View string, int64_t start, int64_t end) {
  Ref<Scanner> scanner = make<Scanner>(self);
  Subject& subject = scanner->subject;
  TRY(subject.open(thread, self, string, start, end));
  scanner->matcher = std::make_unique<Matcher>(self.program, subject.searched(), subject.start);
  return scanner;
}

Result<Value> find_iterator(Thread& thread, Pattern& self, View string, int64_t start,
                            int64_t end) {
  const View iter =
      interpreter.state.once([] { return Value(builtins_dict().find("iter"_name).or_none()); });
  const Value scanner = TRY(make_scanner(thread, self, string, start, end));
  const Value search = TRY(get_attribute(thread, scanner, "search"_name));
  return call(thread, iter, search, None);
}

Result<std::string> describe(Thread& thread, Pattern& self) {
  constexpr int locale = 4, unicode = 32, ascii = 256;
  constexpr std::pair<int, const char*> names[] = {
      {1, "TEMPLATE"},      {2, "IGNORECASE"}, {locale, "LOCALE"}, {8, "MULTILINE"}, {16, "DOTALL"},
      {unicode, "UNICODE"}, {64, "VERBOSE"},   {128, "DEBUG"},     {ascii, "ASCII"}};
  int flags = self.flags;
  if (is<Str>(self.source) && (flags & (locale | unicode | ascii)) == unicode) flags &= ~unicode;
  std::string shown;
  for (const auto& [flag, name] : names) {
    if ((flags & flag) != 0) shown += fmt::format("{}re.{}", shown.empty() ? ", " : "|", name);
    flags &= ~flag;
  }
  if (flags != 0) shown += fmt::format("{}{:#x}", shown.empty() ? ", " : "|", flags);
  const Ref<Str> source = TRY(repr(thread, self.source));
  const Ref<Str> cut = TRY(substring(thread, *source, 0, std::min<int64_t>(source->size(), 200)));
  return fmt::format("re.compile({}{})", cut, shown);
}

Result<int64_t> hash_pattern(Thread& thread, Pattern& self) {
  return (TRY(hash(thread, self.source)) ^ self.flags) & INT64_MAX;
}

Result<Value> compare_patterns(Thread& thread, Pattern& self, View given, Comparison comparison) {
  const Pattern* const other = try_as<Pattern>(given);
  if (other == nullptr || !is_equality(comparison)) return NotImplemented;
  const bool equal = self.flags == other->flags && self.code == other->code &&
                     is<Str>(self.source) == is<Str>(other->source) &&
                     TRY(identical_or_equal(thread, self.source, other->source));
  return boolean(equal == (comparison == Comparison::Equal));
}

Value group_index(Thread&, Pattern& self) {
  return self.group_numbers->size() == 0 ? Value(make_dict())
                                         : make_mapping_proxy(self.group_numbers);
}

View deep_copy(Thread&, View self, View) { return self; }

const Member pattern_members[] = {
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_pattern>(),
    slot<Slot::Compare, &compare_patterns>(),
    method<&find_one<Mode::Match>>("match(string, pos=0, endpos=sys.maxsize)",
                                   "A match at the start, or None."),
    method<&find_one<Mode::FullMatch>>("fullmatch(string, pos=0, endpos=sys.maxsize)",
                                       "A match of the whole string, or None."),
    method<&find_one<Mode::Search>>("search(string, pos=0, endpos=sys.maxsize)",
                                    "The first match anywhere, or None."),
    method<&find_all>("findall(string, pos=0, endpos=sys.maxsize)",
                      "The text, or the groups, of every match."),
    method<&find_iterator>("finditer(string, pos=0, endpos=sys.maxsize)",
                           "An iterator over the matches."),
    method<&make_scanner>("scanner(string, pos=0, endpos=sys.maxsize)",
                          "An object that finds one match at a time."),
    method<&split>("split(string, maxsplit=0)", "The text between matches, and their groups."),
    method<&substitute<false>>("sub(repl, string, count=0)", "The string with matches replaced."),
    method<&substitute<true>>("subn(repl, string, count=0)",
                              "As sub(), with the number of replacements."),
    method<&return_self>("__copy__()", nullptr),
    method<&deep_copy>("__deepcopy__(memo, /)", nullptr),
    class_method<&class_getitem>("__class_getitem__(item, /)", nullptr),
    field<&Pattern::source>("pattern"),
    field<&Pattern::flags>("flags"),
    field<&Pattern::group_count>("groups"),
    attribute<&group_index>("groupindex"),
};

const Member scanner_members[] = {
    method<&scan<Mode::Match>>("match()", "A match just after the previous one, or None."),
    method<&scan<Mode::Search>>("search()", "The next match, or None."),
    field<&Scanner::pattern>("pattern"),
};

Type Scanner::type{layout_of<Scanner>, "_sre.SRE_Scanner", scanner_members};

}  // namespace

Type Pattern::type{
    layout_of<Pattern>,
    "re.Pattern",
    pattern_members,
    {.flags = type_flag::weak_referenceable, .doc = "A compiled regular expression."}};

}  // namespace pyassay::modules::sre
