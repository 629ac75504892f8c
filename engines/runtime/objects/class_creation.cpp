// type.__new__ and the class statement.
#include <algorithm>

#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/descriptors.hpp"
#include "runtime/objects/instance.hpp"
#include "runtime/objects/special_methods.hpp"
#include "runtime/objects/type_details.hpp"
#include "syntax/mangling.hpp"

namespace pyassay::runtime {
namespace {

// What a class adds to the instances of its base.
struct Storage {
  std::vector<View> slot_names;
  bool adds_dict = false;
  bool adds_weak_references = false;
};

bool gives_dict(const Type& type) {
  return type.dict_offset != 0 || type.has(type_flag::inline_attributes | type_flag::type_family);
}

bool may_add_weak_references(const Type& base) {
  return !base.has(type_flag::weak_referenceable) && item_size_of(base) == 0;
}

Status add_slot(Thread& thread, Storage& storage, View entry, Str& class_name, const Type& base,
                Dict& contents) {
  if (!is<Str>(entry)) {
    return thread.raise(TypeError, "__slots__ items must be strings, not '{}'", type_name(entry));
  }
  const Str& given = as<Str>(entry);
  if (!is_identifier(given)) return thread.raise(TypeError, "__slots__ must be identifiers");
  if (given.equals("__dict__")) {
    if (gives_dict(base) || std::exchange(storage.adds_dict, true)) {
      return thread.raise(TypeError, "__dict__ slot disallowed: we already got one");
    }
  } else if (given.equals("__weakref__")) {
    if (!may_add_weak_references(base) || std::exchange(storage.adds_weak_references, true)) {
      return thread.raise(TypeError, "__weakref__ slot disallowed: we already got one");
    }
  } else {
    Str& name = intern(syntax::mangle(class_name.utf8(), given.utf8()));
    const bool is_taken_out = name.equals("__qualname__") || name.equals("__classcell__") ||
                              name.equals("__classdictcell__");
    if (contents.find(name) && !is_taken_out) {
      return thread.raise(ValueError, "'{}' in __slots__ conflicts with class variable", name);
    }
    storage.slot_names.emplace_back(name);
  }
  return {};
}

Result<Storage> plan_storage(Thread& thread, Str& name, Tuple& bases, Type& base, Dict& contents) {
  const Value declared = contents.find("__slots__"_name);
  if (!declared) return Storage{{}, !gives_dict(base), may_add_weak_references(base)};
  const Ref<Tuple> entries =
      is<Str>(declared) ? make_tuple({declared}) : TRY(to_tuple(thread, declared));
  if (entries->size() > 0 && item_size_of(base) != 0) {
    return thread.raise(TypeError, "nonempty __slots__ not supported for subtype of '{}'",
                        base.name());
  }
  Storage storage;
  for (const View entry : *entries) TRY(add_slot(thread, storage, entry, name, base, contents));
  std::sort(storage.slot_names.begin(), storage.slot_names.end(),
            [](View left, View right) { return as<Str>(left).compare(as<Str>(right)) < 0; });
  for (const View entry : bases) {
    const Type& other = as<Type>(entry);
    storage.adds_dict |= gives_dict(other) && !gives_dict(base);
    storage.adds_weak_references |=
        other.has(type_flag::weak_referenceable) && may_add_weak_references(base);
  }
  return storage;
}

void set_default(Dict& contents, Str& name, Value value) {
  if (!contents.find(name)) contents.set(name, std::move(value));
}

// Gives the class its base's layout and behaviour, and room for what it adds.
void lay_out(Type& type, Type& base, const Storage& storage) {
  using namespace type_flag;
  type.base = &base;
  type.flags = heap | subclassable | collected |
               (base.flags & ~(immutable | not_instantiable | method_descriptor | abstract |
                               sequence | mapping));
  if (storage.adds_weak_references) type.flags |= weak_referenceable;
  std::copy_n(base.slots, slot_count, type.slots);
  type.layout = base.layout;
  type.dict_offset = base.dict_offset;
  type.prefix_size = base.prefix_size + storage.slot_names.size() * sizeof(Value);
  type.destroy_instance = &destroy_generally;
  if (!storage.slot_names.empty()) type.details->slot_names = make_tuple(Views(storage.slot_names));
  if (base.has(inline_attributes) || (storage.adds_dict && &native_base_of(base) == &object_type)) {
    type.flags |= inline_attributes;
    type.shape = new Shape;
    type.layout = &layout_of<Instance>;
    type.destroy_instance = &destroy_inline_instance;
  } else if (storage.adds_dict) {
    type.prefix_size += sizeof(Value);
    type.dict_offset = -static_cast<int32_t>(type.prefix_size);
  }
}

void add_descriptors(Type& type, const Storage& storage) {
  Dict& contents = type.dict();
  auto offset = -static_cast<int32_t>(type.base->prefix_size);
  for (const View entry : storage.slot_names) {
    Str& name = as<Str>(entry);
    offset -= sizeof(Value);
    set_default(contents, name, make<MemberDescriptor>(nullptr, type, name, offset));
  }
  if (storage.adds_dict) {
    set_default(contents, "__dict__"_name, make<NativeAttribute>(&class_dict_member, type));
  }
  if (storage.adds_weak_references) {
    set_default(contents, "__weakref__"_name, make<NativeAttribute>(&weak_reference_member, type));
  }
}

Status take_names(Thread& thread, Type& type, Str& name) {
  TypeDetails& details = *type.details;
  details.name_text = TRY(encode_utf8(thread, name));
  if (details.name_text.find('\0') != std::string::npos) {
    return thread.raise(ValueError, "type name must not contain null characters");
  }
  details.name = details.qualified_name = name;
  Dict& contents = type.dict();
  if (thread.frame != nullptr) {
    if (const View module = innermost_frame(thread)->globals->find("__name__"_name)) {
      set_default(contents, "__module__"_name, module);
    }
  }
  if (const Value qualified = contents.remove("__qualname__"_name)) {
    if (!is<Str>(qualified)) {
      return thread.raise(TypeError, "type __qualname__ must be a str, not {}",
                          type_name(qualified));
    }
    details.qualified_name = as<Str>(qualified);
  }
  Str* const doc = try_as<Str>(contents.find("__doc__"_name));
  if (doc != nullptr && doc->width > 1) TRY(encode_utf8(thread, *doc));
  return {};
}

void wrap_function(Dict& contents, Str& name, Type& wrapper) {
  const View function = contents.find(name);
  if (is_exactly<Function>(function))
    contents.set(name, make_as<WrappedCallable>(wrapper, function));
}

Status fill_cell(Thread& thread, Dict& contents, Str& name, View value) {
  const Value cell = contents.remove(name);
  if (!cell) return {};
  if (!is<Cell>(cell)) {
    return thread.raise(TypeError, "{} must be a nonlocal cell, not {}", name,
                        TRY(repr(thread, type_of(cell))));
  }
  as<Cell>(cell).value = value;
  return {};
}

void inherit_pattern_kind(Type& type) {
  constexpr uint64_t kinds = type_flag::sequence | type_flag::mapping;
  for (const View ancestor : type.mro()) {
    if (type.has(kinds)) break;
    type.flags |= as<Type>(ancestor).flags & kinds;
  }
}

Failure add_note(Thread& thread, View descriptor, View key, Type& type) {
  Ref<BaseException> exception = thread.take_exception();
  const Ref<Str> shown = TRY(repr(thread, key));
  const Ref<Str> note =
      make_str(fmt::format("Error calling __set_name__ on '{}' instance {} in '{}'",
                           type_name(descriptor), shown, type.name()));
  TRY(call(thread, BaseException::type.lookup("add_note"_name), exception, note));
  return thread.restore(std::move(exception));
}

Status tell_names(Thread& thread, Type& type) {
  const Ref<Dict> snapshot = type.dict().copy();
  for (int64_t position = 0; const DictEntry* entry = snapshot->next(position);) {
    Result<Value> told = call_special(thread, entry->value, "__set_name__"_name, type, entry->key);
    if (told.failed()) return add_note(thread, entry->value, entry->key, type);
    told.take();
  }
  return {};
}

Result<Value> create_class(Thread& thread, Type& metaclass, Str& name, Tuple& bases, Dict& given,
                           const Arguments& keywords) {
  const Ref<Type> base = TRY(best_base(thread, bases));
  Ref<Dict> contents = make_dict(given.size() + 4);
  TRY(contents->merge(thread, given));
  const Storage storage = TRY(plan_storage(thread, name, bases, *base, *contents));

  Ref<Type> type = make_as<Type>(metaclass);
  type->details->dict = contents;
  type->details->bases = bases;
  lay_out(*type, *base, storage);
  TRY(take_names(thread, *type, name));
  wrap_function(*contents, "__new__"_name, StaticMethod::type);
  wrap_function(*contents, "__init_subclass__"_name, ClassMethod::type);
  wrap_function(*contents, "__class_getitem__"_name, ClassMethod::type);
  TRY(fill_cell(thread, *contents, "__classcell__"_name, type));
  TRY(fill_cell(thread, *contents, "__classdictcell__"_name, contents));
  add_descriptors(*type, storage);
  set_default(*contents, "__doc__"_name, None);
  if (contents->find("__eq__"_name)) set_default(*contents, "__hash__"_name, None);

  TRY(install_mro(thread, *type));
  register_with_bases(*type);
  inherit_pattern_kind(*type);
  initialize_slots(*type);
  TRY(tell_names(thread, *type));
  const Value hook = TRY(get_super_attribute(thread, type, type, "__init_subclass__"_name));
  TRY(vectorcall(thread, hook, keywords));
  return type;
}

template <class T>
Status check_argument(Thread& thread, const Arguments& arguments, int index) {
  if (is<T>(arguments[index])) return {};
  return thread.raise(TypeError, "type.__new__() argument {} must be {}, not {}", index + 1,
                      T::type.name(),
                      arguments[index].is_none() ? "None" : type_name(arguments[index]));
}

// Replaces bases that are not classes by their __mro_entries__. Gives `given` itself if none has
// any.
Result<Ref<Tuple>> resolve_bases(Thread& thread, Tuple& given) {
  const Ref<List> resolved = make_list();
  bool has_changed = false;
  for (const View base : given) {
    const Value method = is<Type>(base)
                             ? Value()
                             : TRY(get_optional_attribute(thread, base, "__mro_entries__"_name));
    if (!method) {
      TRY(resolved->append(thread, base));
      continue;
    }
    const Value entries = TRY(call(thread, method, given));
    if (!is<Tuple>(entries)) return thread.raise(TypeError, "__mro_entries__ must return a tuple");
    TRY(resolved->extend(thread, entries));
    has_changed = true;
  }
  return has_changed ? make_tuple(*resolved) : Ref<Tuple>(given);
}

Result<Value> prepare_namespace(Thread& thread, View metaclass, View name, Tuple& bases,
                                Dict* keywords) {
  if (metaclass == Type::type) return make_dict();
  const Value prepare = TRY(get_optional_attribute(thread, metaclass, "__prepare__"_name));
  if (!prepare) return make_dict();
  Value contents = TRY(call_with_tuple(thread, prepare, *make_tuple({name, bases}), keywords));
  if (type_of(contents).slot(Slot::GetItem)) return contents;
  return thread.raise(TypeError, "{}.__prepare__() must return a mapping, not {}",
                      is<Type>(metaclass) ? as<Type>(metaclass).name() : "<metaclass>",
                      type_name(contents));
}

Status check_class_cell(Thread& thread, Cell& cell, View name, View created) {
  const Value held = cell.value;
  if (held == created) return {};
  const Ref<Str> shown_name = TRY(repr(thread, name));
  const Ref<Str> shown_class = TRY(repr(thread, created));
  if (!held) {
    return thread.raise(
        RuntimeError,
        "__class__ not set defining {} as {}. Was __classcell__ propagated to type.__new__?",
        shown_name, shown_class);
  }
  return thread.raise(TypeError, "__class__ set to {} defining {} as {}", TRY(repr(thread, held)),
                      shown_name, shown_class);
}

}  // namespace

Result<Value> type_new(Thread& thread, View metaclass, const Arguments& arguments) {
  if (arguments.count != 3) {
    return thread.raise(TypeError, "type.__new__() takes exactly 3 arguments ({} given)",
                        arguments.count);
  }
  TRY(check_argument<Str>(thread, arguments, 0));
  TRY(check_argument<Tuple>(thread, arguments, 1));
  TRY(check_argument<Dict>(thread, arguments, 2));
  Ref<Tuple> bases = as<Tuple>(arguments[1]);
  for (const View base : *bases) {
    if (!is<Type>(base) && TRY(get_optional_attribute(thread, base, "__mro_entries__"_name))) {
      return thread.raise(TypeError,
                          "type() doesn't support MRO entry resolution; use types.new_class()");
    }
  }
  const Ref<Type> winner = TRY(most_derived_metaclass(thread, as<Type>(metaclass), *bases));
  if (View(winner) != metaclass && winner->slot<Slot::New>() != &type_new) {
    if (!winner->slot(Slot::New)) {
      return thread.raise(TypeError, "cannot create '{}' instances", winner->name());
    }
    return winner->slot<Slot::New>()(thread, winner, arguments);
  }
  if (bases->size() == 0) bases = make_tuple({object_type});
  return create_class(thread, *winner, as<Str>(arguments[0]), *bases, as<Dict>(arguments[2]),
                      {arguments.values + 3, 0, arguments.keyword_names});
}

Result<Ref<Type>> make_class(Thread& thread, Str& name, Tuple& bases, Dict& contents) {
  const Ref<Type> metaclass = TRY(most_derived_metaclass(thread, Type::type, bases));
  Value created = TRY(call(thread, metaclass, name, bases, contents));
  if (!is<Type>(created)) {
    return thread.raise(TypeError, "the metaclass of '{}' did not return a class", name);
  }
  return as_ref<Type>(std::move(created));
}

Result<Value> build_class(Thread& thread, View body, View name, const Arguments& arguments) {
  if (!is<Function>(body))
    return thread.raise(TypeError, "__build_class__: func must be a function");
  if (!is<Str>(name)) return thread.raise(TypeError, "__build_class__: name is not a string");
  const Ref<Tuple> given_bases = make_tuple(arguments.positional());
  const Ref<Tuple> bases = TRY(resolve_bases(thread, *given_bases));
  const Ref<Dict> keywords = TRY(keywords_as_dict(thread, arguments));
  Value metaclass = keywords ? keywords->remove("metaclass"_name) : Value();
  if (!metaclass) metaclass = bases->size() == 0 ? Type::type : type_of((*bases)[0]);
  if (is<Type>(metaclass)) {
    metaclass = TRY(most_derived_metaclass(thread, as<Type>(metaclass), *bases));
  }

  const Value contents = TRY(prepare_namespace(thread, metaclass, name, *bases, keywords.get()));
  const Value cell = TRY(run_with_locals(thread, as<Function>(body), contents));
  if (bases.get() != given_bases.get()) {
    TRY(set_item(thread, contents, "__orig_bases__"_name, given_bases));
  }
  Value created =
      TRY(call_with_tuple(thread, metaclass, *make_tuple({name, bases, contents}), keywords.get()));
  if (is<Type>(created) && is<Cell>(cell)) {
    TRY(check_class_cell(thread, as<Cell>(cell), name, created));
  }
  return created;
}

}  // namespace pyassay::runtime
