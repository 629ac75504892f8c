// _struct: values as packed binary records. https://docs.python.org/3.12/library/struct.html
#include "modules/struct/record_format.hpp"
#include "runtime/containers/common_members.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/codecs.hpp"

namespace pyassay::modules {
namespace {

// Whoever runs Python code while using one holds it, since __init__ can give a Struct another.
struct Compiled : Object {
  static Type type;
  Ref<Str> text;
  RecordFormat format;
};
Type Compiled::type{layout_of<Compiled>, "_struct.compiled_format", {}};

struct Struct : Object {
  static Type type;
  Ref<Compiled> compiled;
};

Dict& cache() {
  return *interpreter.state.once([] { return make_dict(); });
}

Result<Ref<Compiled>> compile(Thread& thread, View given) {
  constexpr int64_t most_cached = 100;
  if (!is<Str>(given) && !is<Bytes>(given)) {
    return thread.raise(TypeError, "Struct() argument 1 must be a str or bytes object, not {}",
                        type_name(given));
  }
  const Ref<Str> text = is_exactly<Str>(given) ? as<Str>(given)
                                               : make_str(is<Str>(given) ? as<Str>(given).utf8()
                                                                         : as<Bytes>(given).view());
  if (const View known = cache().find(*text)) return as<Compiled>(known);
  if (is<Str>(given)) TRY(encode(thread, *text, "ascii"));
  Ref<Compiled> compiled = make<Compiled>(text, TRY(RecordFormat::compile(thread, text->utf8())));
  if (cache().size() >= most_cached) cache().clear();
  cache().set(*text, compiled);
  return compiled;
}

Result<Ref<Compiled>> format_of(Thread& thread, View self) {
  if (const Ref<Compiled>& compiled = as<Struct>(self).compiled) return compiled;
  return thread.raise(RuntimeError, "Struct object is not initialized");
}

Status check_count(Thread& thread, const char* name, const RecordFormat& format, Views values) {
  if (values.size() == format.value_count()) return {};
  return thread.raise(*struct_error, "{} expected {} items for packing (got {})", name,
                      format.value_count(), values.size());
}

// Each operation is a method of Struct, and a function that takes the format instead.
using Source = Result<Ref<Compiled>> (*)(Thread&, View);

template <Source source>
Result<Ref<Bytes>> pack(Thread& thread, View self, Views values) {
  const Ref<Compiled> compiled = TRY(source(thread, self));
  TRY(check_count(thread, "pack", compiled->format, values));
  Ref<Bytes> record = TRY(Bytes::uninitialized(thread, compiled->format.size()));
  TRY(compiled->format.pack(thread, record->data(), values));
  return record;
}

// Counts a negative offset from the end, and checks that a record fits there.
Result<char*> locate(Thread& thread, const Buffer& buffer, int64_t offset, int64_t size,
                     bool is_packing) {
  if (offset < 0 && offset + size > 0) {
    return thread.raise(*struct_error, "{} {} bytes at offset {}",
                        is_packing ? "no space to pack" : "not enough data to unpack", size,
                        offset);
  }
  if (offset < -buffer.size()) {
    return thread.raise(*struct_error, "offset {} out of range for {}-byte buffer", offset,
                        buffer.size());
  }
  if (offset < 0) offset += buffer.size();
  if (buffer.size() - offset >= size) return buffer.data() + offset;
  return thread.raise(*struct_error,
                      "{} requires a buffer of at least {} bytes for {} {} bytes at offset {} "
                      "(actual buffer size is {})",
                      is_packing ? "pack_into" : "unpack_from", uint64_t(size) + offset,
                      is_packing ? "packing" : "unpacking", size, offset, buffer.size());
}

template <Source source>
Status pack_into(Thread& thread, View self, Views arguments) {
  const Ref<Compiled> compiled = TRY(source(thread, self));
  if (arguments.size() < 2) {
    return thread.raise(*struct_error, "pack_into expected {} argument",
                        arguments.empty() ? "buffer" : "offset");
  }
  TRY(check_count(thread, "pack_into", compiled->format, arguments.from(2)));
  Buffer buffer;
  if (buffer.acquire(thread, arguments[0], buffer_flag::writable).failed()) {
    thread.take_exception();
    return thread.raise(TypeError, "argument must be read-write bytes-like object, not {}",
                        type_name(arguments[0]));
  }
  const int64_t offset = TRY(to_size(thread, arguments[1], &IndexError));
  char* const record = TRY(locate(thread, buffer, offset, compiled->format.size(), true));
  return compiled->format.pack(thread, record, arguments.from(2));
}

template <Source source>
Result<Ref<Tuple>> unpack_whole(Thread& thread, View self, Buffer& buffer) {
  const Ref<Compiled> compiled = TRY(source(thread, self));
  if (buffer.size() == compiled->format.size())
    return compiled->format.unpack(thread, buffer.data());
  return thread.raise(*struct_error, "unpack requires a buffer of {} bytes",
                      compiled->format.size());
}

template <Source source>
Result<Ref<Tuple>> unpack_from(Thread& thread, View self, Buffer& buffer, int64_t offset) {
  const Ref<Compiled> compiled = TRY(source(thread, self));
  return compiled->format.unpack(
      thread, TRY(locate(thread, buffer, offset, compiled->format.size(), false)));
}

template <Source source>
Result<int64_t> size_of(Thread& thread, View self) {
  return TRY(source(thread, self))->format.size();
}

struct UnpackIterator : Object {
  static Type type;
  Ref<Compiled> compiled;
  // A memoryview, or empty once exhausted.
  Value view;
  int64_t offset = 0;
  int64_t remaining = 0;
  void trace(Tracer& tracer) { tracer(view); }
};

Result<Value> advance(Thread& thread, UnpackIterator& self) {
  if (self.remaining == 0) self.view.reset();
  if (!self.view) return Value();
  Buffer buffer;
  TRY(buffer.acquire(thread, self.view));
  --self.remaining;
  const RecordFormat& format = self.compiled->format;
  return format.unpack(thread,
                       buffer.data() + std::exchange(self.offset, self.offset + format.size()));
}

int64_t remaining(Thread&, UnpackIterator& self) { return self.remaining; }

const Member iterator_members[] = {
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &advance>(),
    method<&remaining>("__length_hint__()", "How many records are left."),
};
Type UnpackIterator::type{layout_of<UnpackIterator>, "_struct.unpack_iterator", iterator_members};

template <Source source>
Result<Value> unpack_each(Thread& thread, View self, View exporter) {
  const Ref<Compiled> compiled = TRY(source(thread, self));
  const int64_t size = compiled->format.size();
  if (size == 0) {
    return thread.raise(*struct_error, "cannot iteratively unpack with a struct of length 0");
  }
  const Value view =
      has_buffer(exporter) ? TRY(make_memoryview(thread, exporter)) : Value(exporter);
  Buffer buffer;
  TRY(buffer.acquire(thread, view));
  if (buffer.size() % size != 0) {
    return thread.raise(*struct_error,
                        "iterative unpacking requires a buffer of a multiple of {} bytes", size);
  }
  return make<UnpackIterator>(compiled, view, 0, buffer.size() / size);
}

Status initialize(Thread& thread, Struct& self, View format) {
  self.compiled = TRY(compile(thread, format));
  return {};
}

Result<Ref<Str>> text_of(Thread& thread, View self) { return TRY(format_of(thread, self))->text; }
void clear_cache(Thread&) { cache().clear(); }

constexpr const char* packs = "The values as bytes.";
constexpr const char* packs_into = "Given a buffer, an offset and values, write the values there.";
constexpr const char* unpacks = "The values in a buffer that is exactly one record.";
constexpr const char* unpacks_from = "The values of the record at an offset.";
constexpr const char* unpacks_each = "An iterator over the records in a buffer.";
constexpr const char* measures = "The size of a record, in bytes.";

const Member members[] = {
    empty_constructor<Struct>(),
    initializer<&initialize, "Struct(format)">(),
    method<&pack<&format_of>>("pack(*values)", packs),
    method<&pack_into<&format_of>>("pack_into(*arguments)", packs_into),
    method<&unpack_whole<&format_of>>("unpack(buffer, /)", unpacks),
    method<&unpack_from<&format_of>>("unpack_from(buffer, offset=0)", unpacks_from),
    method<&unpack_each<&format_of>>("iter_unpack(buffer, /)", unpacks_each),
    attribute<&size_of<&format_of>>("size", measures),
    attribute<&text_of>("format", "The format, as text."),
};

Type Struct::type{layout_of<Struct>,
                  "_struct.Struct",
                  members,
                  {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                   .doc = "Struct(format): a compiled layout of binary records."}};

const Member functions[] = {
    function<&pack<&compile>>("pack(format, /, *values)", packs),
    function<&pack_into<&compile>>("pack_into(format, /, *arguments)", packs_into),
    function<&unpack_whole<&compile>>("unpack(format, buffer, /)", unpacks),
    function<&unpack_from<&compile>>("unpack_from(format, /, buffer, offset=0)", unpacks_from),
    function<&unpack_each<&compile>>("iter_unpack(format, buffer, /)", unpacks_each),
    function<&size_of<&compile>>("calcsize(format, /)", measures),
    function<&clear_cache>("_clearcache()", "Forget the compiled formats."),
};

Status populate(Thread& thread, Module& module) {
  TRY(struct_error.add_to(thread, module, Exception));
  module.add(Struct::type);
  return {};
}

}  // namespace

extern const NativeModule struct_module{"_struct", "Values as packed binary records.", functions,
                                        &populate};

}  // namespace pyassay::modules
