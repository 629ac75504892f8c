// What all instances share: their memory, their parts, and keeping alive what they point into.
#include <algorithm>

#include "modules/ctypes/ctypes.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::ctypes {
namespace {

Data& keeper_of(Data& part) {
  Data* root = &part;
  while (root->base) root = root->base.get();
  if (!root->kept) root->kept = root->c_type->length > 0 ? Value(make_dict()) : Value(None);
  return *root;
}

// Gives what the memory now points into.
Result<Value> store(Thread& thread, Type& type, char* address, View value, Bits bits) {
  const Ref<CType> wanted = c_type_of(type);
  if (!wanted) return thread.raise(TypeError, "abstract class");
  Data* const source = try_as<Data>(value);
  if (source == nullptr) {
    if (wanted->kind == Kind::Simple)
      return store_simple(thread, wanted->code, address, value, wanted->is_swapped, bits);
    if (value.is_none() && wanted->kind == Kind::Pointer)
      return store_simple(thread, 'P', address, None);
    if (!is<Tuple>(value))
      return thread.raise(TypeError, "expected {} instance, got {}", type.name(), type_name(value));
    Result<Value> made = call_with_tuple(thread, type, as<Tuple>(value), nullptr);
    if (made.failed()) {
      const Ref<BaseException> failure = thread.take_exception();
      return thread.raise(RuntimeError, "({}) {}: {}", type.name(), type_name(failure),
                          TRY(to_str(thread, failure)));
    }
    const Nesting nesting(thread);
    const Value instance = made.take();
    TRY(nesting.check(" while converting a tuple"));
    return store(thread, type, address, instance, bits);
  }
  if (TRY(is_instance(thread, value, type))) {
    std::memmove(address, source->address, std::min(wanted->size, source->size));
    return kept_for(*source);
  }
  if (wanted->kind == Kind::Pointer && source->c_type->kind == Kind::Array &&
      source->c_type->item.get() == wanted->item.get()) {
    std::memcpy(address, &source->address, sizeof source->address);
    return make_tuple({kept_for(*source), value});
  }
  return thread.raise(TypeError, "incompatible types, {} instance instead of {} instance",
                      type_name(value), type.name());
}

Result<Ref<Data>> create(Thread& thread, View type, const Arguments&) {
  return make_data(thread, type);
}

Result<int64_t> refuse_hash(Thread& thread, View) {
  return thread.raise(TypeError, "unhashable type");
}

Status lend(Thread&, Data& self, BufferInfo& info, int) {
  const CType& c_type = *self.c_type;
  const CType* item = &c_type;
  while (item->kind == Kind::Array) item = c_type_of(item->item);
  info.data = self.address;
  info.length = self.size;
  info.is_read_only = false;
  info.format = c_type.format.c_str();
  info.item_size = item->size;
  info.dimensions = static_cast<int>(c_type.shape.size());
  info.shape = c_type.shape.data();
  return {};
}

Result<Ref<Tuple>> reduce(Thread& thread, Data& self) {
  if (self.c_type->has_pointers)
    return thread.raise(ValueError, "ctypes objects containing pointers cannot be pickled");
  const Ref<Tuple> state =
      make_tuple({TRY(get_attribute(thread, self, "__dict__"_name)),
                  TRY(copy_to_bytes(thread, std::string_view(self.address, self.size)))});
  return make_tuple({TRY(import_attribute(thread, "_ctypes", "_unpickle"_name)),
                     make_tuple({type_of(self), state})});
}

Status restore(Thread& thread, Data& self, Dict& attributes, Buffer& content) {
  std::memmove(self.address, content.data(), std::min(self.size, content.size()));
  TRY(call_method(thread, TRY(get_attribute(thread, self, "__dict__"_name)), "update"_name,
                  attributes));
  return {};
}

int owns_memory(Thread&, Data& self) { return self.blocks.empty() ? 0 : 1; }

Result<Value> get_value(Thread& thread, Data& self) {
  return load_simple(thread, self.c_type->code, self.address, self.c_type->is_swapped);
}

Result<Value> as_output(Thread& thread, Data& self) {
  return self.c_type->is_fundamental ? get_value(thread, self) : self;
}

const Member members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Hash, &refuse_hash>(),
    slot<Slot::GetBuffer, &lend>(),
    method<&reduce>("__reduce__()", "How to pickle it."),
    method<&restore>("__setstate__(dict, data, /)", "Take the attributes and bytes of a pickle."),
    method<&as_output>("__ctypes_from_outparam__()", "What it gives as an output parameter."),
    field<&Data::base>("_b_base_", "The object whose memory this one shares."),
    attribute<&owns_memory>("_b_needsfree_", "Whether it owns its memory."),
    field<&Data::kept>("_objects", "The objects that it keeps alive."),
};

// Simple types

Status set_value(Thread& thread, Data& self, View value) {
  if (!value) return thread.raise(TypeError, "can't delete attribute");
  const CType& c_type = *self.c_type;
  keep(self, 0, TRY(store_simple(thread, c_type.code, self.address, value, c_type.is_swapped)));
  return {};
}

Status initialize_simple(Thread& thread, Data& self, const Arguments& arguments) {
  if (arguments.count > 1)
    return thread.raise(TypeError, "__init__ expected at most 1 argument, got {}", arguments.count);
  return arguments.count == 1 ? set_value(thread, self, arguments[0]) : Status{};
}

bool is_nonzero(Thread&, Data& self) {
  return std::any_of(self.address, self.address + self.size, [](char byte) { return byte != 0; });
}

Result<std::string> describe_simple(Thread& thread, Data& self) {
  if (!self.c_type->is_fundamental)
    return fmt::format("<{} object at {:#x}>", type_name(self), View(self).bits());
  return fmt::format("{}({})", type_name(self), TRY(repr(thread, TRY(get_value(thread, self)))));
}

const Member simple_rows[] = {
    slot<Slot::Initialize, &initialize_simple>(),
    slot<Slot::Bool, &is_nonzero>(),
    slot<Slot::Repr, &describe_simple>(),
    attribute<&get_value, &set_value>("value", "The value, as a Python object."),
};

}  // namespace

constinit const Members simple_members = simple_rows;

Type Data::type{layout_of<Data>,
                "_ctypes._CData",
                members,
                {.flags = type_flag::subclassable, .doc = "A value in C's memory."}};

Status Data::allocate(Thread& thread, int64_t bytes) {
  void* const block = std::calloc(std::max<int64_t>(bytes, 1), 1);
  if (block == nullptr) return thread.raise_no_memory();
  blocks.emplace_back(block, &std::free);
  if (address != nullptr) std::memcpy(block, address, std::min(size, bytes));
  address = static_cast<char*>(block);
  size = bytes;
  return {};
}

Result<Ref<Data>> make_data(Thread& thread, View type, char* address) {
  CType* const c_type = c_type_of(type);
  if (c_type == nullptr) return thread.raise(TypeError, "abstract class");
  c_type->is_final = true;
  Ref<Data> made = c_type->kind == Kind::Function ? Ref<Data>(make_as<Function>(as<Type>(type)))
                                                  : make_as<Data>(as<Type>(type));
  made->c_type = c_type;
  made->address = address;
  made->size = c_type->size;
  if (address == nullptr) TRY(made->allocate(thread, c_type->size));
  return made;
}

Result<Value> read_part(Thread& thread, Data& whole, int64_t index, Type& type, char* address,
                        Bits bits) {
  if (const CType* const c_type = c_type_of(type); c_type != nullptr && c_type->is_fundamental)
    return load_simple(thread, c_type->code, address, c_type->is_swapped, bits);
  Ref<Data> part = TRY(make_data(thread, type, address));
  part->base = whole;
  part->index = index;
  return part;
}

Status write_part(Thread& thread, Data& whole, int64_t index, Type& type, char* address, View value,
                  Bits bits) {
  keep(whole, index, TRY(store(thread, type, address, value, bits)));
  return {};
}

Result<Value> copy_out(Thread& thread, Type& type, const char* address) {
  if (const CType* const c_type = c_type_of(type); c_type != nullptr && c_type->is_fundamental)
    return load_simple(thread, c_type->code, address, c_type->is_swapped);
  Ref<Data> copy = TRY(make_data(thread, type));
  std::memcpy(copy->address, address, copy->size);
  return copy;
}

// A part's key is its index and those of the parts that it lies in, as in "2:0".
void keep(Data& whole, int64_t index, View object) {
  if (object.is_none()) return;
  Data& keeper = keeper_of(whole);
  if (!is_exactly<Dict>(keeper.kept) || keeper.c_type->code == 'O') {
    keeper.kept = object;
    return;
  }
  std::string key = fmt::format("{:x}", static_cast<uint32_t>(index));
  for (const Data* part = &whole; part->base; part = part->base.get())
    key += fmt::format(":{:x}", static_cast<uint32_t>(part->index));
  as<Dict>(keeper.kept).set(*make_str(key), object);
}

View kept_for(Data& part) { return keeper_of(part).kept; }

}  // namespace pyassay::modules::ctypes
