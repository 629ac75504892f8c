// The attributes of SystemExit, StopIteration and the errors about names, imports and syntax.
#include "runtime/errors/layouts.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

Status initialize_exit(Thread& thread, ExitException& self, const Arguments& arguments) {
  TRY(initialize_exception(thread, self, arguments));
  if (arguments.count > 0) self.code = arguments.count == 1 ? arguments[0] : View(self.arguments);
  return {};
}

Status initialize_stop(Thread& thread, StopException& self, const Arguments& arguments) {
  TRY(initialize_exception(thread, self, arguments));
  self.value = arguments.count > 0 ? arguments[0] : None;
  return {};
}

struct Keyword {
  std::string_view name;
  Value& field;
};

// Positional arguments become `args`, and each keyword sets a field.
Status initialize_with_keywords(Thread& thread, BaseException& self, const Arguments& arguments,
                                const Type& type, std::initializer_list<Keyword> keywords) {
  TRY(initialize_exception(thread, self, {arguments.values, arguments.count}));
  for (const Keyword& keyword : keywords) keyword.field.reset();
  for (int64_t i = 0; i < arguments.keyword_count(); ++i) {
    const Keyword* keyword = keywords.begin();
    while (keyword != keywords.end() && !arguments.keyword_name(i).equals(keyword->name)) ++keyword;
    if (keyword == keywords.end()) {
      return thread.raise(TypeError, "'{}' is an invalid keyword argument for {}()",
                          arguments.keyword_name(i), type.name());
    }
    keyword->field = arguments.keyword_value(i);
  }
  return {};
}

// The __dict__ and those fields that are set, or null if there is nothing.
Ref<Dict> state_with(BaseException& self, std::initializer_list<Keyword> fields) {
  Ref<Dict> state = self.dict ? self.dict->copy() : make_dict();
  for (const Keyword& field : fields) {
    if (field.field) state->set(intern(field.name), field.field);
  }
  return state->size() > 0 ? state : nullptr;
}

Status initialize_name_error(Thread& thread, NameException& self, const Arguments& arguments) {
  return initialize_with_keywords(thread, self, arguments, NameError, {{"name", self.name}});
}

Status initialize_attribute_error(Thread& thread, AttributeException& self,
                                  const Arguments& arguments) {
  return initialize_with_keywords(thread, self, arguments, AttributeError,
                                  {{"name", self.name}, {"obj", self.object}});
}

// `obj` is left out, since it may well not be picklable.
Ref<Dict> attribute_error_state(Thread&, AttributeException& self) {
  Value arguments = self.arguments;
  return state_with(self, {{"name", self.name}, {"args", arguments}});
}
Ref<Tuple> reduce_attribute_error(Thread& thread, AttributeException& self) {
  return reduce_exception(self, *self.arguments, attribute_error_state(thread, self).get());
}

Status initialize_import_error(Thread& thread, ImportException& self, const Arguments& arguments) {
  TRY(initialize_with_keywords(
      thread, self, arguments, ImportError,
      {{"name", self.name}, {"path", self.path}, {"name_from", self.name_from}}));
  self.message = arguments.count == 1 ? arguments[0] : View();
  return {};
}

Result<Ref<Str>> import_error_to_str(Thread& thread, ImportException& self) {
  if (is_exactly<Str>(self.message)) return as<Str>(self.message);
  return exception_to_str(thread, self);
}

Ref<Tuple> reduce_import_error(Thread&, ImportException& self) {
  const Ref<Dict> state =
      state_with(self, {{"name", self.name}, {"path", self.path}, {"name_from", self.name_from}});
  return reduce_exception(self, *self.arguments, state.get());
}

Status initialize_syntax_error(Thread& thread, SyntaxException& self, const Arguments& arguments) {
  TRY(initialize_exception(thread, self, arguments));
  if (arguments.count >= 1) self.message = arguments[0];
  if (arguments.count != 2) return {};
  const Ref<Tuple> place = TRY(to_tuple(thread, arguments[1]));
  const int64_t given = place->size();
  if (given < 4 || given > 6) {
    return thread.raise(TypeError, "function takes at {} arguments ({} given)",
                        given < 4 ? "least 4" : "most 6", given);
  }
  if (given == 5) {
    return thread.raise(TypeError, "end_offset must be provided when end_lineno is provided");
  }
  int64_t index = 0;
  for (Value* field :
       {&self.filename, &self.line, &self.offset, &self.text, &self.end_line, &self.end_offset}) {
    *field = index < given ? (*place)[index++] : Value();
  }
  return {};
}

Result<Ref<Str>> syntax_error_to_str(Thread& thread, SyntaxException& self) {
  std::string place;
  if (is<Str>(self.filename)) {
    place = as<Str>(self.filename).utf8();
    place.erase(0, place.rfind('/') + 1);
  }
  if (is_exact_int(self.line)) {
    place += fmt::format("{}line {}", is<Str>(self.filename) ? ", " : "",
                         int_as_int64(self.line).value_or(-1));
  }
  const bool has_place = is<Str>(self.filename) || is_exact_int(self.line);
  Ref<Str> message = TRY(to_str(thread, Value(self.message.or_none())));
  return has_place ? make_str(fmt::format("{} ({})", message, place)) : message;
}

constexpr Member exit_table[] = {
    slot<Slot::Initialize, &initialize_exit>(),
    writable_field<&ExitException::code>("code", "The exit status, or a message."),
};
constexpr Member stop_table[] = {
    slot<Slot::Initialize, &initialize_stop>(),
    writable_field<&StopException::value>("value", "What the generator returned."),
};
constexpr Member name_table[] = {
    slot<Slot::Initialize, &initialize_name_error>(),
    writable_field<&NameException::name>("name"),
};
constexpr Member attribute_table[] = {
    slot<Slot::Initialize, &initialize_attribute_error>(),
    method<&reduce_attribute_error>("__reduce__()", "How to pickle the exception."),
    method<&attribute_error_state>("__getstate__()", "The attributes to pickle."),
    writable_field<&AttributeException::name>("name"),
    writable_field<&AttributeException::object>("obj"),
};
constexpr Member import_table[] = {
    slot<Slot::Initialize, &initialize_import_error>(),
    slot<Slot::Str, &import_error_to_str>(),
    method<&reduce_import_error>("__reduce__()", "How to pickle the exception."),
    writable_field<&ImportException::message>("msg"),
    writable_field<&ImportException::name>("name"),
    writable_field<&ImportException::path>("path"),
    writable_field<&ImportException::name_from>("name_from"),
};
constexpr Member syntax_table[] = {
    slot<Slot::Initialize, &initialize_syntax_error>(),
    slot<Slot::Str, &syntax_error_to_str>(),
    writable_field<&SyntaxException::message>("msg"),
    writable_field<&SyntaxException::filename>("filename"),
    writable_field<&SyntaxException::line>("lineno"),
    writable_field<&SyntaxException::offset>("offset"),
    writable_field<&SyntaxException::text>("text"),
    writable_field<&SyntaxException::end_line>("end_lineno"),
    writable_field<&SyntaxException::end_offset>("end_offset"),
    writable_field<&SyntaxException::print_file_and_line>("print_file_and_line"),
};

}  // namespace

constinit const Members exit_members = exit_table;
constinit const Members stop_members = stop_table;
constinit const Members name_error_members = name_table;
constinit const Members attribute_error_members = attribute_table;
constinit const Members import_error_members = import_table;
constinit const Members syntax_error_members = syntax_table;

View stop_iteration_value(BaseException& stop) {
  return static_cast<StopException&>(stop).value.or_none();
}

}  // namespace pyassay::runtime
