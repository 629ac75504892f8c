// Structures and unions: laying out `_fields_`, and reading and writing them.
#include <algorithm>

#include "modules/ctypes/ctypes.hpp"

namespace pyassay::modules::ctypes {
namespace {

// Fields

// 'c' or 'u' for an array of characters, which reads and writes as text; otherwise 0.
char text_code_of(const CType& c_type) {
  const char code = c_type.kind == Kind::Array ? item_code_of(c_type) : '\0';
  return code == 'c' || code == 'u' ? code : '\0';
}

Result<Ref<CType>> check_holder(Thread& thread, Field& self, View instance) {
  Ref<CType> c_type = c_type_of(self.field_type);
  if (!is<Data>(instance) || !c_type) return thread.raise(TypeError, "not a ctype instance");
  if (self.offset + c_type->size <= as<Data>(instance).size) return c_type;
  return thread.raise(TypeError, "the field lies outside a '{}'", type_name(instance));
}

Result<Value> read_field(Thread& thread, Field& self, View instance, View) {
  if (!instance) return self;
  const Ref<CType> c_type = TRY(check_holder(thread, self, instance));
  char* const address = as<Data>(instance).address + self.offset;
  if (const char code = text_code_of(*c_type))
    return load_text(thread, code, address, c_type->length, true);
  return read_part(thread, as<Data>(instance), self.index, *self.field_type, address, self.bits);
}

Status write_text(Thread& thread, const CType& array, char* address, View value) {
  const bool is_wide = text_code_of(array) == 'u';
  if (is_wide && !is<Str>(value))
    return thread.raise(TypeError, "unicode string expected instead of {} instance",
                        type_name(value));
  if (!is_wide && !is<Bytes>(value))
    return thread.raise(TypeError, "expected bytes, {} found", type_name(value));
  const Value text = is_wide ? Value(value) : make_bytes(as<Bytes>(value).data());
  if (const int64_t size = is_wide ? as<Str>(text).size() : as<Bytes>(text).size();
      size > array.length) {
    return thread.raise(ValueError, "{} too long ({}, maximum length {})",
                        is_wide ? "string" : "bytes", size, array.length);
  }
  store_text(address, array.length, text);
  return {};
}

Status write_field(Thread& thread, Field& self, View instance, View value) {
  const Ref<CType> c_type = TRY(check_holder(thread, self, instance));
  if (!value) return thread.raise(TypeError, "can't delete attribute");
  char* const address = as<Data>(instance).address + self.offset;
  if (text_code_of(*c_type) != 0) return write_text(thread, *c_type, address, value);
  return write_part(thread, as<Data>(instance), self.index, *self.field_type, address, value,
                    self.bits);
}

// A bit field tells of its width and shift here.
int64_t size_of_field(Thread&, Field& self) {
  const CType* const c_type = c_type_of(self.field_type);
  return self.bits.count != 0 ? self.bits.count << 16 | self.bits.shift
         : c_type != nullptr  ? c_type->size
                              : 0;
}

std::string describe_field(Thread& thread, Field& self) {
  const std::string start =
      fmt::format("<Field type={}, ofs={}", self.field_type->name(), self.offset);
  return self.bits.count != 0
             ? fmt::format("{}:{}, bits={}>", start, self.bits.shift, self.bits.count)
             : fmt::format("{}, size={}>", start, size_of_field(thread, self));
}

const Member field_members[] = {
    slot<Slot::DescriptorGet, &read_field>(), slot<Slot::DescriptorSet, &write_field>(),
    slot<Slot::Repr, &describe_field>(),      field<&Field::offset>("offset"),
    attribute<&size_of_field>("size"),
};

// Layout

int64_t round_up(int64_t number, int64_t step) {
  return step > 0 ? (number + step - 1) / step * step : number;
}

// Places fields one after another, by CPython 3.12's rules for bit fields.
struct Placement {
  CType& record;
  int64_t packing;
  bool is_big_endian;
  // The bits of the integer that bit fields are filling, and how many of them are taken.
  int unit_bits = 0;
  int taken_bits = 0;

  void place(Field& field, const CType& c_type) {
    const int type_bits = field.bits.count != 0 ? static_cast<int>(c_type.size * 8) : 0;
    const int64_t alignment = packing > 0 ? std::min(packing, c_type.alignment) : c_type.alignment;
    // The bits of a narrower type do not straddle two of its size.
    const bool straddles = type_bits != 0 && type_bits < unit_bits &&
                           taken_bits % type_bits + field.bits.count > type_bits;
    if (straddles) taken_bits = static_cast<int>(round_up(taken_bits, type_bits));
    const bool joins = record.kind == Kind::Structure && field.bits.count != 0 && unit_bits != 0 &&
                       taken_bits + field.bits.count <= std::max(unit_bits, type_bits);
    if (joins) {
      record.size += std::max(0, type_bits - unit_bits) / 8;
      if (type_bits > unit_bits) record.alignment = std::max(record.alignment, alignment);
      unit_bits = std::max(unit_bits, type_bits);
      field.offset = record.size - (unit_bits - taken_bits / type_bits * type_bits) / 8;
    } else {
      field.offset = record.kind == Kind::Union ? 0 : round_up(record.size, alignment);
      record.size = std::max(record.size, field.offset + c_type.size);
      record.alignment = std::max(record.alignment, alignment);
      unit_bits = type_bits;
      taken_bits = 0;
    }
    if (type_bits == 0) return;
    const int start = taken_bits % type_bits;
    field.bits.shift = is_big_endian ? type_bits - start - field.bits.count : start;
    taken_bits += field.bits.count;
  }
};

Result<Ref<Field>> parse_field(Thread& thread, View given, int64_t position) {
  const Tuple* const entry = try_as<Tuple>(given);
  if (entry == nullptr || entry->size() < 2 || entry->size() > 3 || !is<Str>((*entry)[0]) ||
      (entry->size() == 3 && !has_index((*entry)[2]))) {
    return thread.raise(TypeError, "'_fields_' must be a sequence of (name, C type) pairs");
  }
  const int64_t width = entry->size() == 3 ? TRY(to_int32(thread, (*entry)[2])) : 0;
  const CType* const c_type = c_type_of((*entry)[1]);
  if (c_type == nullptr) {
    return thread.raise(TypeError, "second item in _fields_ tuple (index {}) must be a C type",
                        position);
  }
  Ref<Field> field = make<Field>(as<Str>((*entry)[0]), as<Type>((*entry)[1]));
  if (entry->size() == 2) return field;
  if (std::string_view("bBhHiIlLqQ?").find(c_type->code) == std::string_view::npos)
    return thread.raise(TypeError, "bit fields not allowed for type {}", field->field_type->name());
  if (width <= 0 || width > c_type->size * 8) {
    return thread.raise(ValueError, "number of bits invalid for bit field {}",
                        TRY(repr(thread, field->name)));
  }
  field->bits.count = static_cast<int>(width);
  return field;
}

// Makes the fields of `inner` fields of `type` too.
Status expose(Thread& thread, Type& type, const Field& inner, int64_t offset, int64_t index) {
  const Ref<CType> c_type = c_type_of(inner.field_type);
  if (!c_type || !c_type->is_record())
    return thread.raise(AttributeError, "'{}' is neither a structure nor a union", inner.name);
  for (const View each : *c_type->fields) {
    const Field& field = as<Field>(each);
    if (field.is_anonymous) {
      TRY(expose(thread, type, field, offset + field.offset, index + field.index));
      continue;
    }
    TRY(set_attribute(thread, type, *field.name,
                      make<Field>(field.name, field.field_type, offset + field.offset,
                                  index + field.index, field.bits)));
  }
  return {};
}

Status expose_anonymous(Thread& thread, Type& type) {
  const Value names = TRY(get_optional_attribute(thread, type, "_anonymous_"_name));
  if (!names) return {};
  if (!is_iterable(names)) return thread.raise(TypeError, "_anonymous_ must be a sequence");
  return for_each(thread, names, [&](View name) -> Status {
    if (!is<Str>(name))
      return thread.raise(TypeError, "attribute name must be string, not '{}'", type_name(name));
    const Ref<Field> field = try_as<Field>(TRY(get_attribute(thread, type, as<Str>(name))));
    if (!field) {
      return thread.raise(AttributeError, "'{}' is specified in _anonymous_ but not in _fields_",
                          as<Str>(name));
    }
    field->is_anonymous = true;
    return expose(thread, type, *field, field->offset, field->index);
  });
}

Result<int64_t> packing_of(Thread& thread, Type& type) {
  const Value given = TRY(get_optional_attribute(thread, type, "_pack_"_name));
  const int64_t packing = !given ? 0 : is_int(given) ? int_as_int64(given).value_or(-1) : -1;
  if (packing >= 0 && packing <= INT32_MAX) return packing;
  return thread.raise(ValueError, "_pack_ must be a non-negative integer");
}

std::string padding_of(int64_t size) {
  return size <= 0 ? "" : size == 1 ? "x" : fmt::format("{}x", size);
}

Status lay_out(Thread& thread, Type& type, View given) {
  const int64_t packing = TRY(packing_of(thread, type));
  const bool is_swapped = !TRY(get_optional_attribute(thread, type, "_swappedbytes_"_name)).empty();
  if (!is_sequence(given)) return thread.raise(TypeError, "'_fields_' must be a sequence of pairs");
  std::vector<Ref<Field>> fields;
  TRY(for_each(thread, given, [&](View entry) -> Status {
    fields.push_back(TRY(parse_field(thread, entry, std::ssize(fields))));
    return {};
  }));
  const Ref<CType> record = c_type_of(type);
  if (!record) return thread.raise(TypeError, "ctypes state is not initialized");
  if (record->is_final) return thread.raise(AttributeError, "_fields_ is final");
  record->is_final = true;
  record->alignment = std::max<int64_t>(record->alignment, 1);
  Placement placement{*record, packing, is_swapped != (std::endian::native == std::endian::big)};
  std::string format = "T{";
  for (const Ref<Field>& field : fields) {
    CType* const c_type = c_type_of(field->field_type);
    if (c_type == nullptr || c_type == record.get())
      return thread.raise(AttributeError, "Structure or union cannot contain itself");
    if (c_type->size > INT64_MAX / 2 - record->size)
      return thread.raise(OverflowError, "structure too large");
    c_type->is_final = true;
    const int64_t previous_end = record->size;
    placement.place(*field, *c_type);
    format += fmt::format("{}{}:{}:", padding_of(field->offset - previous_end),
                          c_type->format_with_shape(), field->name);
    record->has_pointers |= c_type->has_pointers;
    field->index = record->length++;
    TRY(record->fields->append(thread, field));
  }
  const int64_t end = std::exchange(record->size, round_up(record->size, record->alignment));
  if (record->kind == Kind::Structure)
    record->format = format + padding_of(record->size - end) + "}";
  for (const Ref<Field>& field : fields) TRY(set_attribute(thread, type, *field->name, field));
  return expose_anonymous(thread, type);
}

// Classes

Result<Ref<CType>> describe_record(Thread& thread, Type& type) {
  const bool is_union = type.is_subtype_of(family_of_kind(Kind::Union).base);
  if (type.dict().find("_abstract_"_name)) return nullptr;
  const Ref<CType> record = make<CType>(is_union ? Kind::Union : Kind::Structure);
  record->fields = make_list();
  if (CType* const base = c_type_of(type.base); base != nullptr && base->is_record()) {
    base->is_final = true;
    record->size = base->size;
    record->alignment = base->alignment;
    record->length = base->length;
    record->has_pointers = base->has_pointers;
    record->format = base->format;
    record->fields = make_list(*base->fields);
  }
  TRY(attach(thread, type, *record));
  // A metaclass's own __setattr__ may want to change them.
  if (const Value fields = type.dict().find("_fields_"_name))
    TRY(set_attribute(thread, type, "_fields_"_name, fields));
  return nullptr;
}

Status write_class_attribute(Thread& thread, Type& self, Str& name, View value) {
  if (value && name.equals("_fields_")) TRY(lay_out(thread, self, value));
  return Type::type.slot<Slot::SetAttribute>()(thread, self, name, value);
}

const Member class_rows[] = {slot<Slot::New, &new_class<&describe_record>>(),
                             slot<Slot::SetAttribute, &write_class_attribute>()};

Status initialize(Thread& thread, Data& self, const Arguments& arguments) {
  const Ref<List> fields = self.c_type->fields;
  if (!fields || arguments.count > fields->size())
    return thread.raise(TypeError, "too many initializers");
  for (int64_t i = 0; i < arguments.count; ++i) {
    Str& name = *as<Field>((*fields)[i]).name;
    for (int64_t k = 0; k < arguments.keyword_count(); ++k) {
      if (arguments.keyword_name(k).equals(name))
        return thread.raise(TypeError, "duplicate values for field {}", TRY(repr(thread, name)));
    }
    TRY(set_attribute(thread, self, name, arguments[i]));
  }
  for (int64_t k = 0; k < arguments.keyword_count(); ++k)
    TRY(set_attribute(thread, self, arguments.keyword_name(k), arguments.keyword_value(k)));
  return {};
}

const Member rows[] = {slot<Slot::Initialize, &initialize>()};

}  // namespace

constinit const Members record_class_members = class_rows;
constinit const Members record_members = rows;

Type Field::type{
    layout_of<Field>, "_ctypes.CField", field_members, {.doc = "A field of a structure or union."}};

}  // namespace pyassay::modules::ctypes
