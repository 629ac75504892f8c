// Struct sequences: tuples whose named fields may go on beyond their items.
#include "runtime/objects/struct_sequence.hpp"

#include <algorithm>
#include <array>

#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

// The hidden fields follow the items.
struct Record : Tuple {
  using Tuple::Tuple;
  ~Record() {
    for (int64_t i = length; i < kind().field_count; ++i) release(data()[i]);
  }
  StructSequenceType& kind() const { return static_cast<StructSequenceType&>(*actual_type); }
  void trace(Tracer& tracer) { tracer.each(data(), kind().field_count); }
  size_t allocation_size() const { return sizeof(Tuple) + kind().field_count * sizeof(Value); }
};

template <size_t index>
Result<Value> read_field(Thread&, View self) {
  return as<Tuple>(self).data()[index];
}

template <size_t... indices>
constexpr std::array<SlotFunction, sizeof...(indices)> make_readers(
    std::index_sequence<indices...>) {
  return {&read_field<indices>...};
}
constexpr auto field_readers =
    make_readers(std::make_index_sequence<StructSequenceType::most_fields>());

int count_named(std::initializer_list<const char*> fields) {
  return static_cast<int>(fields.size() - std::count(fields.begin(), fields.end(), nullptr));
}

Status check_length(Thread& thread, StructSequenceType& type, int64_t given) {
  if (given >= type.visible_count && given <= type.field_count) return {};
  const bool too_few = given < type.visible_count;
  const char* bound = too_few ? "an at least" : "an at most";
  return thread.raise(TypeError, "{}() takes {} {}-sequence ({}-sequence given)", type.name(),
                      type.visible_count == type.field_count ? "a" : bound,
                      too_few ? type.visible_count : type.field_count, given);
}

Result<Value> create(Thread& thread, Type& wanted, View sequence, View hidden) {
  auto& type = static_cast<StructSequenceType&>(wanted);
  if (!is_iterable(sequence)) return thread.raise(TypeError, "constructor requires a sequence");
  const Ref<Tuple> items = TRY(to_tuple(thread, sequence));
  if (hidden && !is<Dict>(hidden)) {
    return thread.raise(TypeError, "{}() takes a dict as second arg, if any", type.name());
  }
  TRY(check_length(thread, type, items->size()));
  Ref<Tuple> record = type.make(*items);
  for (auto i = static_cast<int>(items->size()); hidden && i < type.field_count; ++i) {
    struct_field(*record, i) = as<Dict>(hidden).find(intern(type.field_names[i])).or_none();
  }
  // A hidden field that is not given takes the value of the unnamed item that stands for it.
  for (int item = 0, field = type.visible_count; item < type.visible_count; ++item) {
    if (type.field_names[item] != nullptr || field == type.field_count) continue;
    Value& precise = struct_field(*record, field++);
    if (precise.is_none()) precise = (*record)[item];
  }
  return record;
}

// Unnamed items are shown under the names of the fields that follow them.
Result<std::string> describe(Thread& thread, Record& self) {
  std::string text = fmt::format("{}(", self.kind().name());
  for (int64_t i = 0; i < self.size(); ++i) {
    text += fmt::format("{}{}={}", i > 0 ? ", " : "", self.kind().field_members[i].native.text,
                        TRY(repr(thread, self[i])));
  }
  return text + ')';
}

Ref<Tuple> reduce(Thread&, Record& self) {
  const Ref<Dict> hidden = make_dict();
  for (int i = self.kind().visible_count; i < self.kind().field_count; ++i) {
    hidden->set(intern(self.kind().field_names[i]), struct_field(self, i));
  }
  return make_tuple({self.kind(), make_tuple({make_tuple(self), hidden})});
}

const Member shared_rows[] = {
    constructor<&create, "structseq(sequence, dict=?)">(),
    slot<Slot::Repr, &describe>(),
    method<&reduce>("__reduce__()", "How to pickle this record."),
};
const Members shared_members = shared_rows;

}  // namespace

StructSequenceType::StructSequenceType(const char* qualified, const char* doc,
                                       std::initializer_list<const char*> fields, int visible,
                                       uint64_t extra_flags)
    : Type(layout_of<Record>, qualified, {},
           {.base = &Tuple::type,
            .flags = extra_flags,
            .doc = doc,
            .more_members = {&shared_members}}),
      field_count(static_cast<int>(fields.size())),
      visible_count(visible == all_fields ? field_count : visible) {
  std::copy(fields.begin(), fields.end(), field_names);
  Member* row = field_members;
  for (int i = 0; i < field_count; ++i) {
    if (field_names[i] == nullptr) continue;
    *row++ = {Member::Kind::Field, {nullptr, field_names[i]}, field_readers[i]};
  }
  native_members = Members(field_members, count_named(fields));
}

Ref<Tuple> StructSequenceType::make(Views values) {
  Ref<Record> record = try_make_sized<Record>(*this, field_count * sizeof(Value), visible_count);
  for (int i = 0; i < field_count; ++i) {
    record->data()[i].initialize(i < values.size() ? values[i] : None);
  }
  return record;
}

void describe_struct_sequence(Type& type, Dict& contents) {
  if (type.layout != &layout_of<Record>) return;
  const auto& kind = static_cast<StructSequenceType&>(type);
  std::vector<View> names;
  for (int i = 0; i < kind.visible_count; ++i) {
    if (kind.field_names[i] != nullptr) names.emplace_back(intern(kind.field_names[i]));
  }
  contents.set("n_sequence_fields"_name, View::small(kind.visible_count));
  contents.set("n_fields"_name, View::small(kind.field_count));
  contents.set("n_unnamed_fields"_name,
               View::small(kind.visible_count - static_cast<int64_t>(names.size())));
  contents.set("__match_args__"_name, make_tuple(Views(names)));
}

}  // namespace pyassay::runtime
