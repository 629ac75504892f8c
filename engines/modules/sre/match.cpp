// re.Match. https://docs.python.org/3.12/library/re.html#match-objects
#include "modules/sre/objects.hpp"
#include "runtime/objects/classes.hpp"

namespace pyassay::modules::sre {
namespace {

Result<int64_t> number_of(Thread& thread, const Match& self, View group) {
  int64_t number = -1;
  if (group.is_small_int()) {
    number = group.small_int();
  } else if (has_index(group)) {
    number = TRY(to_size(thread, group, nullptr));
  } else if (self.pattern->group_numbers->size() != 0) {
    const View found = TRY(self.pattern->group_numbers->find(thread, group));
    if (found.is_small_int()) number = found.small_int();
  }
  if (number < 0 || number >= self.span_count) return thread.raise(IndexError, "no such group");
  return number;
}

Result<Value> text_of(Thread& thread, const Match& self, int64_t number, View fallback = None) {
  Subject subject;
  TRY(subject.open(thread, self.string));
  return subject.slice(thread, self.start_of(number), self.end_of(number), fallback);
}

Result<Value> one_group(Thread& thread, Match& self, View group) {
  return text_of(thread, self, TRY(number_of(thread, self, group)));
}

// A tuple of item(0), item(1), ...
template <class Item>
Result<Value> tabulate(Thread& thread, int64_t count, Item item) {
  Ref<Tuple> tuple = TRY(Tuple::of_size(thread, count));
  for (int64_t i = 0; i < count; ++i) (*tuple)[i] = TRY(item(i));
  return tuple;
}

Result<Value> group(Thread& thread, Match& self, Views groups) {
  if (groups.size() <= 1)
    return one_group(thread, self, groups.empty() ? View::small(0) : groups[0]);
  return tabulate(thread, groups.size(),
                  [&](int64_t i) { return one_group(thread, self, groups[i]); });
}

Result<Value> groups(Thread& thread, Match& self, View fallback) {
  return tabulate(thread, self.span_count - 1,
                  [&](int64_t i) { return text_of(thread, self, i + 1, fallback); });
}

Result<Value> group_dict(Thread& thread, Match& self, View fallback) {
  Ref<Dict> named = make_dict();
  for (int64_t at = 0; const DictEntry* entry = self.pattern->group_numbers->next(at);) {
    const Value name = entry->key;
    const int64_t number = TRY(number_of(thread, self, name));
    TRY(named->set(thread, name, TRY(text_of(thread, self, number, fallback))));
  }
  return named;
}

Result<int64_t> start(Thread& thread, Match& self, View group) {
  return self.start_of(TRY(number_of(thread, self, group)));
}
Result<int64_t> end(Thread& thread, Match& self, View group) {
  return self.end_of(TRY(number_of(thread, self, group)));
}
Result<Value> span(Thread& thread, Match& self, View group) {
  const int64_t number = TRY(number_of(thread, self, group));
  return make_tuple({View::small(self.start_of(number)), View::small(self.end_of(number))});
}
Result<Value> spans(Thread& thread, Match& self) {
  return tabulate(thread, self.span_count,
                  [&](int64_t i) { return span(thread, self, View::small(i)); });
}

Result<Value> expand_template(Thread& thread, Match& self, View replacement) {
  const Ref<Template> compiled = TRY(compile_template(thread, *self.pattern, replacement));
  Subject subject;
  TRY(subject.open(thread, self.string));
  StrBuilder builder;
  TRY(expand(thread, *compiled, *self.pattern, subject, self, builder));
  return subject.finish(thread, builder);
}

View last_index(Thread&, Match& self) {
  return self.last_group >= 0 ? View::small(self.last_group) : None;
}
View last_name(Thread&, Match& self) {
  const Tuple& names = *self.pattern->group_names;
  return self.last_group >= 0 && self.last_group < names.size()
             ? static_cast<View>(names[self.last_group])
             : None;
}

Result<std::string> describe(Thread& thread, Match& self) {
  const Value whole = TRY(text_of(thread, self, 0));
  const Ref<Str> shown = TRY(repr(thread, whole));
  const Ref<Str> cut = TRY(substring(thread, *shown, 0, std::min<int64_t>(shown->size(), 50)));
  return fmt::format("<re.Match object; span=({}, {}), match={}>", self.start_of(0), self.end_of(0),
                     cut);
}

View deep_copy(Thread&, View self, View) { return self; }

const Member members[] = {
    slot<Slot::Repr, &describe>(),
    slot<Slot::GetItem, &one_group>(),
    method<&group>("group(*groups)", "The text of one group, or a tuple for several."),
    method<&groups>("groups(default=None)", "The text of every numbered group."),
    method<&group_dict>("groupdict(default=None)", "The text of every named group."),
    method<&start>("start(group=0, /)", "Where the group begins, or -1."),
    method<&end>("end(group=0, /)", "Where the group ends, or -1."),
    method<&span>("span(group=0, /)", "The group's start and end."),
    method<&expand_template>("expand(template)", "The template with its references filled in."),
    method<&return_self>("__copy__()", nullptr),
    method<&deep_copy>("__deepcopy__(memo, /)", nullptr),
    class_method<&class_getitem>("__class_getitem__(item, /)", nullptr),
    field<&Match::string>("string"),
    field<&Match::pattern>("re"),
    field<&Match::position>("pos"),
    field<&Match::end_position>("endpos"),
    attribute<&last_index>("lastindex"),
    attribute<&last_name>("lastgroup"),
    attribute<&spans>("regs"),
};

}  // namespace

Type Match::type{
    layout_of<Match>,
    "re.Match",
    members,
    {.flags = type_flag::mapping_only, .doc = "Where a pattern and its groups matched."}};

}  // namespace pyassay::modules::sre
