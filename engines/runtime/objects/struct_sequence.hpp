// Struct sequences: native tuple types with named fields, such as sys.flags and os.stat_result.
//
//   StructSequenceType size_type{"os.terminal_size", "Columns and lines.", {"columns", "lines"}};
//   return size_type.make({make_int(80), make_int(24)});
#pragma once

#include "runtime/containers/tuple.hpp"

namespace pyassay::runtime {

struct StructSequenceType : Type {
  static constexpr int most_fields = 24;
  static constexpr int all_fields = -1;

  // A null field has no name. Fields from `visible` on are attributes but not items. `extra_flags`
  // may be type_flag::not_instantiable.
  StructSequenceType(const char* qualified, const char* doc,
                     std::initializer_list<const char*> fields, int visible = all_fields,
                     uint64_t extra_flags = 0);

  // Fields that `values` leaves out are None.
  Ref<Tuple> make(Views values);
  Ref<Tuple> make(std::initializer_list<Value> values) {
    return make(Views(values.begin(), static_cast<int64_t>(values.size())));
  }

  const char* field_names[most_fields] = {};
  int field_count;
  int visible_count;
  Member field_members[most_fields] = {};
};

// Any field, hidden ones included.
inline Value& struct_field(Tuple& record, int index) { return record.data()[index]; }
// If `type` is a struct sequence, adds n_fields and the like to its dict.
void describe_struct_sequence(Type& type, Dict& contents);

}  // namespace pyassay::runtime
