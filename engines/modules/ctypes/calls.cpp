// Calls through libffi, from Python into C and from C into Python.
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "modules/ctypes/ctypes.hpp"
#include "runtime/system/files.hpp"

namespace pyassay::modules::ctypes {
namespace {

uint16_t ffi_kind_of(char code) {
  const int size = size_of_code(code);
  if (code == 'f' || code == 'd' || code == 'g')
    return code == 'f' ? FFI_TYPE_FLOAT : code == 'd' ? FFI_TYPE_DOUBLE : FFI_TYPE_LONGDOUBLE;
  if (std::string_view("zZPO").find(code) != std::string_view::npos) return FFI_TYPE_POINTER;
  constexpr uint16_t unsigned_kinds[] = {FFI_TYPE_UINT8, FFI_TYPE_UINT16, FFI_TYPE_UINT32,
                                         FFI_TYPE_UINT64};
  constexpr uint16_t signed_kinds[] = {FFI_TYPE_SINT8, FFI_TYPE_SINT16, FFI_TYPE_SINT32,
                                       FFI_TYPE_SINT64};
  const bool is_unsigned = std::string_view("BHILQ?").find(code) != std::string_view::npos;
  return (is_unsigned ? unsigned_kinds
                      : signed_kinds)[std::countr_zero(static_cast<unsigned>(size))];
}

struct Scalar {
  int64_t offset;
  char code;
};

void list_scalars(const CType* c_type, int64_t offset, std::vector<Scalar>& scalars) {
  if (c_type == nullptr || c_type->size == 0) return;
  if (c_type->is_record()) {
    for (const View field : *c_type->fields)
      list_scalars(c_type_of(as<Field>(field).field_type), offset + as<Field>(field).offset,
                   scalars);
  } else if (c_type->kind == Kind::Array) {
    for (int64_t i = 0; i < c_type->length; ++i)
      list_scalars(c_type_of(c_type->item), offset + i * (c_type->size / c_type->length), scalars);
  } else {
    scalars.push_back({offset, c_type->kind == Kind::Simple ? c_type->code : 'P'});
  }
}

// libffi knows nothing of arrays, unions or bit fields. It gets a plain structure that travels in
// the same registers: the one kind of scalar repeated, or else for each word a real or integers.
std::string equivalent_codes(const CType& record) {
  constexpr int64_t largest_in_registers = 64, word = 8;
  std::vector<Scalar> scalars;
  if (record.size <= largest_in_registers) list_scalars(&record, 0, scalars);
  if (scalars.empty()) return "B";
  const char first = scalars[0].code;
  if (std::ranges::all_of(scalars, [&](const Scalar& each) { return each.code == first; }))
    return std::string(record.size / size_of_code(first), first);
  std::string codes;
  for (int64_t start = 0; start < record.size; start += word) {
    const int64_t size = std::min(word, record.size - start);
    const bool is_real =
        size % sizeof(float) == 0 && std::ranges::all_of(scalars, [&](const Scalar& each) {
          return each.code == 'f' || each.code == 'd' || each.offset >= start + word ||
                 each.offset + size_of_code(each.code) <= start;
        });
    codes += is_real ? std::string(size / sizeof(float), 'f') : std::string(size, 'B');
  }
  return codes;
}

// With use_errno, C code sees and sets the private copy.
void exchange_errno(Thread& thread, int flags) {
  if ((flags & errno_flag) != 0) std::swap(private_errno(thread), errno);
}

Result<Value> convert(Thread& thread, const Prototype& prototype, View value, int64_t index) {
  const auto attempt = [&]() -> Result<Value> {
    const bool is_declared = prototype.converters && index < prototype.converters->size();
    return to_argument(
        thread,
        is_declared ? TRY(call(thread, (*prototype.converters)[index], value)) : Value(value),
        index + 1);
  };
  const Result<Value> argument = attempt();
  if (!argument.failed()) return argument;
  const Ref<BaseException> failure = thread.take_exception();
  return thread.raise(*argument_error, "argument {}: {}: {}", index + 1, type_name(failure),
                      TRY(to_str(thread, failure)));
}

Result<Value> interpret_result(Thread& thread, View type, const char* bytes) {
  if (type.is_none()) return None;
  const Ref<CType> c_type = c_type_of(type);
  if (!c_type) {
    Value number = TRY(load_simple(thread, 'i', bytes));
    return type ? call(thread, type, number) : std::move(number);
  }
  Value result = TRY(copy_out(thread, as<Type>(type), bytes));
  // The function has handed a reference over.
  if (c_type->code == 'O' && c_type->is_fundamental) release(result);
  const Value check = TRY(get_optional_attribute(thread, type, "_check_retval_"_name));
  return check ? call(thread, check, result) : std::move(result);
}

// Callbacks

struct Callback : Object {
  static Type type;
  Value callable;
  Ref<Tuple> argument_types;
  // Null for void.
  Ref<CType> result;
  int flags = 0;
  Passing passing = {};
  std::unique_ptr<void, void (*)(void*)> closure = {nullptr, libffi().ffi_closure_free};
  void trace(Tracer& tracer) { tracer(callable, argument_types, result); }
};
Type Callback::type{layout_of<Callback>, "_ctypes.CThunkObject", {}};

Result<Value> call_python(Thread& thread, Callback& self, void** given) {
  const Nesting nesting(thread);
  TRY(nesting.check(" in a callback"));
  std::vector<Value> values;
  for (const View type : *self.argument_types)
    values.push_back(TRY(copy_out(thread, as<Type>(type), static_cast<char*>(*given++))));
  return vectorcall(thread, self.callable, {values.data(), std::ssize(values)});
}

Status give_result(Thread& thread, const CType& result, char* place, View value) {
  Value kept = TRY(store_simple(thread, result.code, place, value, result.is_swapped));
  // libffi wants a narrow integer as a whole word.
  if (std::string_view("bhi").find(result.code) != std::string_view::npos && !result.is_swapped)
    TRY(store_simple(thread, 'q', place, TRY(load_simple(thread, result.code, place))));
  // Nothing can tell when C code has finished with it.
  if (kept.leak().is_none() || result.code == 'O') return {};
  return warn(thread, RuntimeWarning, "memory leak in callback function.");
}

void enter_callback(ffi_cif* interface, void* place, void** given, void* data) {
  if (interface->rtype->type != FFI_TYPE_VOID)
    std::memset(place, 0, std::max(interface->rtype->size, sizeof(ffi_arg)));
  const int error = errno;
  const Locked lock;
  errno = error;
  const Ref<Callback> self = static_cast<Callback*>(data);
  Thread& thread = current_thread();
  if (!self->callable) return;
  exchange_errno(thread, self->flags);
  Result<Value> outcome = call_python(thread, *self, given);
  if (outcome.failed()) {
    report_unraisable(thread, self->callable,
                      "Exception ignored on calling ctypes callback function");
  } else if (const Value value = outcome.take();
             self->result &&
             give_result(thread, *self->result, static_cast<char*>(place), value).failed()) {
    report_unraisable(thread, self->callable,
                      "Exception ignored on converting result of ctypes callback function");
  }
  exchange_errno(thread, self->flags);
}

}  // namespace

int& private_errno(Thread& thread) {
  struct PrivateErrno {
    int number = 0;
  };
  return thread.state.of<PrivateErrno>().number;
}

// The code 0 is void.
ffi_type* Passing::of_code(char code) {
  const size_t size = std::max(size_of_code(code), 1);
  const uint16_t kind = code != 0 ? ffi_kind_of(code) : FFI_TYPE_VOID;
  descriptions_.push_back(std::make_unique<Description>());
  return &(descriptions_.back()->type = {size, static_cast<uint16_t>(size), kind, nullptr});
}

ffi_type* Passing::of_type(const CType& c_type) {
  if (!c_type.is_record()) return of_code(c_type.kind == Kind::Simple ? c_type.code : 'P');
  auto record = std::make_unique<Description>();
  for (const char code : equivalent_codes(c_type)) record->elements.push_back(of_code(code));
  record->elements.push_back(nullptr);
  record->type = {static_cast<size_t>(c_type.size), static_cast<uint16_t>(c_type.alignment),
                  FFI_TYPE_STRUCT, record->elements.data()};
  return &descriptions_.emplace_back(std::move(record))->type;
}

Status Passing::prepare(Thread& thread, ffi_type* result, size_t fixed) {
  const ffi_status status =
      fixed > 0 && fixed < arguments.size()
          ? libffi().ffi_prep_cif_var(&interface, FFI_DEFAULT_ABI, fixed, arguments.size(), result,
                                      arguments.data())
          : libffi().ffi_prep_cif(&interface, FFI_DEFAULT_ABI, arguments.size(), result,
                                  arguments.data());
  return status == FFI_OK ? Status{} : thread.raise(RuntimeError, "ffi_prep_cif failed");
}

Result<Value> call_foreign(Thread& thread, void* function, Views values, const Prototype& prototype,
                           int flags) {
  if (values.size() > most_arguments) {
    return thread.raise(*argument_error, "too many arguments ({}), maximum is {}", values.size(),
                        most_arguments);
  }
  Passing passing;
  std::vector<Value> held;
  std::vector<void*> places;
  for (int64_t i = 0; i < values.size(); ++i) {
    Value argument = TRY(convert(thread, prototype, values[i], i));
    // The function may change a structure that it is given, and libffi may read whole words of it.
    if (const Ref<Data> record = try_as<Data>(argument)) {
      const Ref<Data> copy = TRY(make_data(thread, type_of(record), record->address));
      TRY(copy->allocate(thread, copy->size + int64_t{sizeof(long double)}));
      passing.arguments.push_back(passing.of_type(*copy->c_type));
      places.push_back(copy->address);
      held.emplace_back(copy);
    } else {
      passing.arguments.push_back(passing.of_code(as<Argument>(argument).code));
      places.push_back(as<Argument>(argument).bytes);
    }
    held.push_back(std::move(argument));
  }
  const View result_type = prototype.result_type;
  const CType* const declared = c_type_of(result_type);
  if (declared != nullptr && declared->kind == Kind::Array)
    return thread.raise(TypeError, "a function cannot return an array");
  ffi_type* const result = declared != nullptr
                               ? passing.of_type(*declared)
                               : passing.of_code(result_type.is_none() ? '\0' : 'i');
  TRY(passing.prepare(thread, result, prototype.converters ? prototype.converters->size() : 0));
  if (function == nullptr) return thread.raise(ValueError, "NULL pointer access");
  std::vector<long double> returned(result->size / sizeof(long double) + 1);
  exchange_errno(thread, flags);
  const auto make_call = [&, call = libffi().ffi_call] {
    call(&passing.interface, FFI_FN(function), returned.data(), places.data());
  };
  (flags & python_api_flag) != 0 ? make_call() : unlocked(make_call);
  exchange_errno(thread, flags);
  if (thread.pending_exception) return Failure{};
  return interpret_result(thread, result_type, reinterpret_cast<char*>(returned.data()));
}

Status make_callback(Thread& thread, Function& function, View callable) {
  const Prototype& prototype = function.c_type->prototype;
  if (!prototype.argument_types)
    return thread.raise(TypeError, "cannot construct instance of this class: no argtypes");
  const Ref<Callback> self =
      make<Callback>(callable, TRY(to_tuple(thread, prototype.argument_types)),
                     c_type_of(prototype.result_type), function.c_type->flags);
  if (!prototype.result_type.is_none() && (!self->result || self->result->kind != Kind::Simple))
    return thread.raise(TypeError, "invalid result type for callback function");
  Passing& passing = self->passing;
  for (const View type : *self->argument_types) {
    const CType* const c_type = c_type_of(type);
    if (c_type == nullptr)
      return thread.raise(TypeError, "cannot build parameter of type {}", TRY(repr(thread, type)));
    passing.arguments.push_back(passing.of_type(*c_type));
  }
  TRY(passing.prepare(thread, passing.of_code(self->result ? self->result->code : '\0'), 0));
  void* entry = nullptr;
  self->closure.reset(libffi().ffi_closure_alloc(sizeof(ffi_closure), &entry));
  if (!self->closure) return thread.raise_no_memory();
  if (libffi().ffi_prep_closure_loc(static_cast<ffi_closure*>(self->closure.get()),
                                    &passing.interface, &enter_callback, self.get(),
                                    entry) != FFI_OK) {
    return thread.raise(RuntimeError, "ffi_prep_closure failed");
  }
  function.point_to(entry);
  keep(function, 0, self);
  return {};
}

}  // namespace pyassay::modules::ctypes
