// super. https://docs.python.org/3.12/library/functions.html#super
#include "runtime/containers/common_members.hpp"
#include "runtime/execution/frame.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/protocols/attribute_cache.hpp"
#include "runtime/protocols/shortcuts.hpp"

namespace pyassay::runtime {
namespace {

struct Super : Object {
  // The search begins after this class.
  Ref<Type> start = {};
  // Empty and null in an unbound super.
  Value self = {};
  Ref<Type> self_class = {};
  void trace(Tracer& tracer) { tracer(start, self, self_class); }
};

// The class whose MRO is searched on behalf of `self`.
Result<Ref<Type>> class_to_search(Thread& thread, Type& start, View self) {
  if (is<Type>(self) && as<Type>(self).is_subtype_of(start)) return as<Type>(self);
  if (is_instance_of(self, start)) return type_of(self);
  const Value claimed = TRY(get_optional_attribute(thread, self, "__class__"_name));
  if (is<Type>(claimed) && as<Type>(claimed).is_subtype_of(start)) return as<Type>(claimed);
  return thread.raise(TypeError, "super(type, obj): obj must be an instance or subtype of type");
}

Result<Value> bind_found(Thread& thread, Value found, View self, Type& searched) {
  return bind_attribute(thread, found, self == searched ? View() : self, searched);
}

bool is_class_attribute(const Str& name) { return name.size() == 9 && name.equals("__class__"); }

Result<Value> read_attribute(Thread& thread, Super& self, Str& name) {
  if (self.self_class && !is_class_attribute(name)) {
    if (const View found = find_after(*self.self_class, *self.start, name)) {
      return bind_found(thread, found, Value(self.self), *Ref<Type>(self.self_class));
    }
  }
  return object_get_attribute(thread, self, name);
}

Result<Value> implicit_self(Thread& thread, const Frame& frame) {
  if (frame.code->argument_count == 0) return thread.raise(RuntimeError, "super(): no arguments");
  View self = frame.slots()[0];
  const bool is_shared = ((*frame.code->variable_kinds)[0] & variable_kind::cell) != 0;
  if (is_shared && is<Cell>(self)) self = as<Cell>(self).value;
  if (!self) return thread.raise(RuntimeError, "super(): arg[0] deleted");
  return self;
}

Result<Value> implicit_class(Thread& thread, const Frame& frame) {
  const Code& code = *frame.code;
  for (int i = code.variable_count - code.free_count; i < code.variable_count; ++i) {
    if (!is_class_attribute(code.variable_name(i))) continue;
    const Cell* cell = try_as<Cell>(frame.slots()[i]);
    if (cell == nullptr) return thread.raise(RuntimeError, "super(): bad __class__ cell");
    if (!cell->value) return thread.raise(RuntimeError, "super(): empty __class__ cell");
    if (is<Type>(cell->value)) return cell->value;
    return thread.raise(RuntimeError, "super(): __class__ is not a type ({})",
                        type_name(cell->value));
  }
  return thread.raise(RuntimeError, "super(): __class__ cell not found");
}

Status attach(Thread& thread, Super& proxy, View start, View self) {
  if (!is<Type>(start)) {
    return thread.raise(TypeError, "super() argument 1 must be a type, not {}", type_name(start));
  }
  if (self.is_none()) self = {};
  Ref<Type> searched = self ? TRY(class_to_search(thread, as<Type>(start), self)) : Ref<Type>();
  // The old contents go only once the new ones are all in place.
  const Super old{{},
                  std::exchange(proxy.start, as<Type>(start)),
                  std::exchange(proxy.self, self),
                  std::exchange(proxy.self_class, std::move(searched))};
  return {};
}

Status initialize(Thread& thread, Super& proxy, const Arguments& arguments) {
  if (arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "super() takes no keyword arguments");
  }
  if (arguments.count > 2) {
    return thread.raise(TypeError, "super() expected at most 2 arguments, got {}", arguments.count);
  }
  if (arguments.count > 0) {
    return attach(thread, proxy, arguments[0], arguments.count == 2 ? arguments[1] : View());
  }
  if (thread.frame == nullptr) return thread.raise(RuntimeError, "super(): no current frame");
  const Value self = TRY(implicit_self(thread, *innermost_frame(thread)));
  const Value start = TRY(implicit_class(thread, *thread.frame));
  return attach(thread, proxy, start, self);
}

Result<Value> bind(Thread& thread, Super& self, View instance, View) {
  if (instance.is_empty_or_none() || self.self || !self.start) return self;
  return call(thread, Value(type_of(self)), Value(self.start), instance);
}

std::string describe(Thread&, Super& self) {
  return fmt::format(
      "<super: <class '{}'>, {}>", self.start ? self.start->name() : "NULL",
      self.self_class ? fmt::format("<{} object>", self.self_class->name()) : "NULL");
}

const Member members[] = {
    empty_constructor<Super>(),
    slot<Slot::Initialize, &initialize>(),
    slot<Slot::GetAttribute, &read_attribute>(),
    slot<Slot::DescriptorGet, &bind>(),
    slot<Slot::Repr, &describe>(),
    field<&Super::start>("__thisclass__", "The class after which the search begins."),
    field<&Super::self>("__self__", "The object to which methods are bound, or None."),
    field<&Super::self_class>("__self_class__", "The class whose MRO is searched, or None."),
};

}  // namespace

View find_after(Type& searched, Type& start, Str& name) {
  const Tuple& order = searched.mro();
  const Value* place = order.begin();
  while (place != order.end() && (place++)->object() != &start) {
  }
  for (; place != order.end(); ++place) {
    if (const View found = as<Type>(*place).dict().find(name)) return found;
  }
  return {};
}

Type super_type{layout_of<Super>,
                "super",
                members,
                {.flags = type_flag::subclassable,
                 .doc = "Gives the attributes of the classes that follow one in an MRO."}};

Result<Value> get_super_attribute(Thread& thread, View start, View self, Str& name) {
  AttributeCache unused;
  bool needs_self = false;
  Value found = TRY(load_super_method(thread, start, self, name, unused, needs_self));
  return needs_self ? bind_attribute(thread, found, self, type_of(self)) : std::move(found);
}

Result<Value> load_super_method(Thread& thread, View start, View self, Str& name,
                                AttributeCache& cache, bool& needs_self) {
  needs_self = false;
  if (is<Type>(start) && !self.is_none() && !is_class_attribute(name)) {
    const Ref<Type> first = as<Type>(start);
    const Ref<Type> searched = TRY(class_to_search(thread, *first, self));
    if (const View found = find_after(*searched, *first, name)) {
      needs_self = self != View(searched) && type_of(found).has(type_flag::method_descriptor);
      if (!needs_self) return bind_found(thread, found, self, *searched);
      // For a class as `self` the search follows its own order, which its type's version ignores.
      if (!is<Type>(self) && searched.get() == &type_of(self) && searched->ensure_version() != 0 &&
          first->ensure_version() != 0) {
        cache = {searched->version,
                 static_cast<int32_t>(first->version),
                 {found},
                 AttributeCache::Kind::SuperMethod};
      }
      return found;
    }
  }
  const Value proxy = TRY(call(thread, super_type, start, self));
  return get_attribute(thread, proxy, name);
}

}  // namespace pyassay::runtime
