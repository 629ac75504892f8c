// What every exception can do.
#include <algorithm>

#include "runtime/core/member_appearance.hpp"
#include "runtime/errors/layouts.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/protocols/attribute_name.hpp"

namespace pyassay::runtime {
namespace {

Ref<BaseException> create(Thread&, Type& type, const Arguments& arguments) {
  return allocate_exception(type, make_tuple(arguments.positional()));
}

Result<Ref<Str>> describe(Thread& thread, BaseException& self) {
  const Ref<Str> name = short_name_of(*self.actual_type);
  const Ref<Tuple> arguments = self.arguments;
  if (arguments->size() == 1) {
    return make_str(fmt::format("{}({})", name, TRY(repr(thread, (*arguments)[0]))));
  }
  return make_str(fmt::format("{}{}", name, TRY(repr(thread, arguments))));
}

Ref<Tuple> reduce(Thread&, BaseException& self) {
  return reduce_exception(self, *self.arguments, self.dict.get());
}

Status set_state(Thread& thread, BaseException& self, View state) {
  if (state.is_none()) return {};
  if (!is<Dict>(state)) return thread.raise(TypeError, "state is not a dictionary");
  for (int64_t position = 0; const DictEntry* entry = as<Dict>(state).next(position);) {
    const Value name = entry->key;
    const Value value = entry->value;
    Str& text = *TRY(attribute_name(thread, name));
    TRY(set_attribute(thread, self, text, value));
  }
  return {};
}

Status add_note(Thread& thread, BaseException& self, View note) {
  if (!is<Str>(note))
    return thread.raise(TypeError, "note must be a str, not '{}'", type_name(note));
  Value notes = TRY(get_optional_attribute(thread, self, "__notes__"_name));
  if (!notes) {
    notes = make_list();
    TRY(set_attribute(thread, self, "__notes__"_name, notes));
  }
  if (!is<List>(notes)) return thread.raise(TypeError, "Cannot add note: __notes__ is not a list");
  return as<List>(notes).append(thread, note);
}

View get_arguments(Thread&, BaseException& self) { return self.arguments.or_none(); }
Status set_arguments(Thread& thread, BaseException& self, View value) {
  if (!value) return thread.raise(TypeError, "args may not be deleted");
  self.arguments = TRY(to_tuple(thread, value));
  return {};
}

View get_traceback(Thread&, BaseException& self) { return self.traceback.or_none(); }
Status set_traceback(Thread& thread, BaseException& self, View value) {
  if (!value) return thread.raise(TypeError, "__traceback__ may not be deleted");
  if (!value.is_none() && !is<Traceback>(value)) {
    return thread.raise(TypeError, "__traceback__ must be a traceback or None");
  }
  self.traceback = try_as<Traceback>(value);
  return {};
}
Result<Value> with_traceback(Thread& thread, BaseException& self, View traceback) {
  TRY(set_traceback(thread, self, traceback));
  return self;
}

Result<Ref<BaseException>> chained_exception(Thread& thread, View value, const char* role) {
  if (!value) return thread.raise(TypeError, "__{}__ may not be deleted", role);
  if (!value.is_none() && !is<BaseException>(value)) {
    return thread.raise(TypeError, "exception {} must be None or derive from BaseException", role);
  }
  return Ref<BaseException>(try_as<BaseException>(value));
}

View get_context(Thread&, BaseException& self) { return self.context.or_none(); }
Status set_context(Thread& thread, BaseException& self, View value) {
  self.context = TRY(chained_exception(thread, value, "context"));
  return {};
}

View get_cause(Thread&, BaseException& self) { return self.cause.or_none(); }
Status set_cause(Thread& thread, BaseException& self, View value) {
  self.cause = TRY(chained_exception(thread, value, "cause"));
  self.suppress_context = true;
  return {};
}

bool get_suppression(Thread&, BaseException& self) { return self.suppress_context; }
Status set_suppression(Thread& thread, BaseException& self, View value) {
  if (!value) return thread.raise(TypeError, "can't delete numeric/char attribute");
  if (!value.is_bool()) return thread.raise(TypeError, "attribute value type must be bool");
  self.suppress_context = value == True;
  return {};
}

// A key is shown as its repr, so that an empty or odd one can be seen.
Result<Ref<Str>> key_error_to_str(Thread& thread, BaseException& self) {
  const Ref<Tuple> arguments = self.arguments;
  return arguments->size() == 1 ? repr(thread, (*arguments)[0]) : exception_to_str(thread, self);
}

constexpr Member base_members[] = {
    slot<Slot::New, &create>(),
    slot<Slot::Initialize, &initialize_exception>(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Str, &exception_to_str>(),
    method<&reduce>("__reduce__()", "How to pickle the exception."),
    method<&set_state>("__setstate__(state, /)", "Set attributes from a dict."),
    method<&with_traceback>("with_traceback(tb, /)", "Set __traceback__ and return the exception."),
    method<&add_note>("add_note(note, /)", "Add a line to show after the message."),
    attribute<&get_arguments, &set_arguments>("args"),
    attribute<&get_traceback, &set_traceback>("__traceback__"),
    attribute<&get_context, &set_context>("__context__",
                                          "The exception being handled at the time."),
    attribute<&get_cause, &set_cause>("__cause__", "The exception named by `raise ... from`."),
    shown_as_field(attribute<&get_suppression, &set_suppression>("__suppress_context__")),
};

constexpr Member key_members[] = {slot<Slot::Str, &key_error_to_str>()};

}  // namespace

constinit const Members base_exception_members = base_members;
// With its own __new__ and __init__, a plain base that comes first wins over a later one.
constinit const Members plain_exception_members{base_members, 2};
constinit const Members key_error_members = key_members;

Status initialize_exception(Thread& thread, BaseException& self, const Arguments& arguments) {
  if (arguments.keyword_names != nullptr) {
    return thread.raise(TypeError, "{}() takes no keyword arguments", type_name(self));
  }
  const Views given = arguments.positional();
  if (!std::equal(given.begin(), given.end(), self.arguments->begin(), self.arguments->end())) {
    self.arguments = make_tuple(given);
  }
  return {};
}

Result<Ref<Str>> exception_to_str(Thread& thread, BaseException& self) {
  const Ref<Tuple> arguments = self.arguments;
  if (arguments->size() == 0) return empty_str();
  return to_str(thread, arguments->size() == 1 ? View((*arguments)[0]) : View(arguments));
}

Ref<Tuple> reduce_exception(BaseException& self, Tuple& arguments, Dict* state) {
  if (state == nullptr) return make_tuple({*self.actual_type, arguments});
  return make_tuple({*self.actual_type, arguments, *state});
}

}  // namespace pyassay::runtime
