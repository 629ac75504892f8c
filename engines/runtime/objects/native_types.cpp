// Turns the tables of native types into slots, at start-up, and into dicts, on first use.
#include "runtime/execution/item_sink.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/finalizers.hpp"
#include "runtime/objects/native_objects.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/objects/type_details.hpp"

namespace pyassay::runtime {
namespace {

template <class Visit>
void for_each_member(const Type& type, Visit visit) {
  for (const Member& member : type.native_members) visit(member);
  for (const Members* table : type.native_options.more_members) {
    if (table == nullptr) break;
    for (const Member& member : *table) visit(member);
  }
}

void inherit(Type& type, const Type& base) {
  using namespace type_flag;
  uint64_t inherited = collected | match_self | int_family | list_family | tuple_family |
                       bytes_family | str_family | dict_family | exception_family | type_family |
                       float_family | weak_referenceable | mapping_only | positions_only;
  if (!type.has(sequence | mapping)) inherited |= sequence | mapping;
  type.flags |= base.flags & inherited;
  if (type.dict_offset == 0) type.dict_offset = base.dict_offset;

  const auto is_withheld = [&type, &base](Slot which) {
    switch (which) {
      case Slot::Hash: return static_cast<bool>(type.slot(Slot::Compare));
      case Slot::VectorCall: return static_cast<bool>(type.slot(Slot::TupleCall));
      case Slot::TupleCall: return static_cast<bool>(type.slot(Slot::VectorCall));
      case Slot::New: return &base == &object_type;
      default: return false;
    }
  };
  // Hash comes before Compare, so it still sees whether Compare is the type's own.
  static_assert(Slot::Hash < Slot::Compare);
  for (int i = 0; i < slot_count; ++i) {
    if (base.slots[i] && !type.slots[i] && !is_withheld(static_cast<Slot>(i))) {
      type.slots[i] = base.slots[i];
    }
  }
}

// An object with nothing left to finalize, such as a finished generator, goes the short way.
void destroy_after_finalizing(Object* object) {
  if ((object->collector_word & Object::finalized) == 0) return destroy_generally(object);
  object->actual_type->layout->destroy(object);
}

auto destroyer_for(const Type& type) {
  const auto finalizer = type.slot<Slot::Finalize>();
  if (finalizer == nullptr || finalizer == &finalize_nothing) return type.layout->destroy;
  return &type == &generator_type ? &destroy_generator : &destroy_after_finalizing;
}

void make_ready(Type& type) {
  if (type.destroy_instance != nullptr) return;
  for_each_member(type, [&type](const Member& member) {
    if (member.kind != Member::Kind::Slot) return;
    type.slots[static_cast<int>(member.slot)] = member.first;
    if (member.second) type.slots[static_cast<int>(member.second_slot)] = member.second;
  });
  if (&type != &object_type) {
    if (type.base == nullptr) type.base = &object_type;
    make_ready(*type.base);
    inherit(type, *type.base);
  }
  if (type.has(type_flag::not_instantiable)) type.slots[static_cast<int>(Slot::New)] = {};
  type.flags |= type_flag::immutable;
  if (!type.slot(Slot::New)) type.flags |= type_flag::not_instantiable;
  if (type.slot(Slot::VectorCall)) type.flags |= type_flag::has_vectorcall;
  if (type.layout->trace != nullptr) type.flags |= type_flag::collected;
  type.destroy_instance = destroyer_for(type);
}

void add_wrappers(Type& type, Dict& contents, Slot which) {
  if (which == Slot::New) {
    if (!type.slot(Slot::New)) return;
    contents.set("__new__"_name, make<NativeFunction>(&new_member.native, type));
    return;
  }
  const auto add = [&](const SpecialMethod& method) {
    if (!contents.find(method.name()))
      contents.set(method.name(), make<SlotWrapper>(&method, &type));
  };
  add(special_methods()[static_cast<int>(which)]);
  for (const SpecialMethod& method : special_methods().subspan(slot_count)) {
    if (method.slot == which) add(method);
  }
}

Value descriptor_for(Type& type, const Member& member, Str& name) {
  const Native* native = &member.native;
  switch (member.kind) {
    case Member::Kind::Method: return make<NativeMethod>(native, &type);
    case Member::Kind::ClassMethod:
      return make_as<NativeMethod>(native_class_method_type, native, &type);
    case Member::Kind::Attribute: return make<NativeAttribute>(&member, type);
    case Member::Kind::Field: return make<MemberDescriptor>(&member, type, name);
    default: {
      Ref<WrappedCallable> wrapped = make_as<WrappedCallable>(StaticMethod::type);
      wrapped->callable = make<NativeFunction>(native, type);
      return wrapped;
    }
  }
}

void add_member(Type& type, Dict& contents, const Member& member) {
  if (member.kind == Member::Kind::Slot) {
    if (const Member* direct = direct_method_for(type, member.slot))
      return add_member(type, contents, *direct);
    add_wrappers(type, contents, member.slot);
    if (member.second) add_wrappers(type, contents, member.second_slot);
    return;
  }
  const std::string_view text = member.native.text;
  Str& name = intern(text.substr(0, text.find('(')));
  // A row that several types share is copied, for good, so that its messages name the right one.
  const Member& own = member.native.owner == nullptr ? member : *new Member(member);
  own.native.owner = &type;
  contents.set(name, descriptor_for(type, own, name));
}

}  // namespace

Status finalize_nothing(Thread&, View) { return {}; }

void initialize_native_types() {
  for (Type* type = interpreter.native_types; type != nullptr; type = type->next_native)
    make_ready(*type);
  for (uint64_t bits = 0; bits < std::size(interpreter.immediate_types); ++bits) {
    const View value = View::from_bits(bits);
    Type* type = &none_type;
    if (value.is_small_int()) type = &int_type;
    if (value.is_inline_float()) type = &float_type;
    if (value.is_bool()) type = &bool_type;
    if (value == NotImplemented) type = &not_implemented_type;
    if (value == Ellipsis) type = &ellipsis_type;
    interpreter.immediate_types[bits] = type;
  }
}

const Member* find_slot_member(const Type& type, Slot which) {
  const Member* found = nullptr;
  for_each_member(type, [&](const Member& member) {
    if (member.kind == Member::Kind::Slot && member.slot == which) found = &member;
  });
  return found;
}

Ref<Dict> build_native_dict(Type& type) {
  Ref<Dict> contents = make_dict(type.native_members.end() - type.native_members.begin() + 2);
  for_each_member(type, [&](const Member& member) { add_member(type, *contents, member); });
  const auto set_default = [&contents](Str& name, Value value) {
    if (!contents->find(name)) contents->set(name, std::move(value));
  };
  if (!type.slot(Slot::Hash)) set_default("__hash__"_name, None);
  if (type.dict_offset != 0 && type.base->dict_offset == 0) {
    set_default("__dict__"_name, make<NativeAttribute>(&native_dict_member, type));
  }
  describe_struct_sequence(type, *contents);
  // The interpreter's own types are only named after the modules that publish them.
  const Ref<Str> module = displayed_module_of(type);
  if (module && !module->equals("types") && !module->equals("weakref")) {
    set_default("__module__"_name, module);
  }
  set_default("__doc__"_name, optional_text(type.native_options.doc));
  return contents;
}

}  // namespace pyassay::runtime
