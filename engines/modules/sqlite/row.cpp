// sqlite3.Row: a row whose values can also be had by the names of their columns.
#include <strings.h>

#include "modules/sqlite/sqlite.hpp"
#include "runtime/containers/slice.hpp"

namespace pyassay::modules::sqlite {
namespace {

struct Row : Object {
  // The cursor's, or an empty tuple.
  Ref<Tuple> description;
  Ref<Tuple> values;
  void trace(Tracer& tracer) { tracer(description, values); }
};

Ref<Row> create(Thread&, Type& type, Cursor& cursor, Tuple& values) {
  Tuple* const description = try_as<Tuple>(cursor.description);
  return make_as<Row>(type, description != nullptr ? *description : empty_tuple(), values);
}

Str& name_of_column(View column) { return as<Str>(as<Tuple>(column)[0]); }

// Only names in ASCII match whatever their case.
bool is_same_name(const Str& left, const Str& right) {
  if (!left.is_ascii || !right.is_ascii || left.size() != right.size()) return left.equals(right);
  return strncasecmp(left.units<char>(), right.units<char>(), left.size()) == 0;
}

Result<Value> read_item(Thread& thread, Row& self, View key) {
  if (is_int(key) || is<Slice>(key)) return get_item(thread, self.values, key);
  if (!is<Str>(key)) return thread.raise(IndexError, "Index must be int or string");
  for (int64_t i = 0; i < self.description->size(); ++i) {
    if (is_same_name(name_of_column((*self.description)[i]), as<Str>(key)))
      return get_item(thread, self.values, View::small(i));
  }
  return thread.raise(IndexError, "No item with that key");
}

Result<Ref<List>> list_names(Thread& thread, Row& self) {
  Ref<List> names = make_list();
  for (const View column : *self.description) TRY(names->append(thread, name_of_column(column)));
  return names;
}

int64_t length_of(Thread&, Row& self) { return self.values->size(); }
Result<Value> iterate_values(Thread& thread, Row& self) { return iterate(thread, self.values); }
Ref<Tuple> contents(Row& self) { return make_tuple({self.description, self.values}); }
Result<int64_t> hash_row(Thread& thread, Row& self) { return hash(thread, contents(self)); }

Result<Value> compare_rows(Thread& thread, Row& self, View other, Comparison comparison) {
  if (!is_equality(comparison) || !is_instance_of(other, row_type)) return NotImplemented;
  return compare(thread, comparison, contents(self), contents(as<Row>(other)));
}

const Member members[] = {
    constructor<&create, "Row(cursor, data, /)">(),
    slot<Slot::Length, &length_of>(),
    slot<Slot::GetItem, &read_item>(),
    slot<Slot::Iterate, &iterate_values>(),
    slot<Slot::Hash, &hash_row>(),
    slot<Slot::Compare, &compare_rows>(),
    method<&list_names>("keys()", "The names of the columns."),
};

}  // namespace

Type row_type{layout_of<Row>,
              "sqlite3.Row",
              members,
              {.flags = type_flag::subclassable, .doc = "A row with named columns."}};

}  // namespace pyassay::modules::sqlite
