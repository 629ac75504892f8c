// The memoryview type. https://docs.python.org/3.12/library/stdtypes.html#memoryview
#include "runtime/text/memoryview.hpp"

#include "runtime/core/memberwise.hpp"
#include "runtime/text/byte_strings.hpp"
#include "runtime/text/codec_name.hpp"

namespace pyassay::runtime {
namespace {

constexpr int most_dimensions = 64;

// The collector would drop the owner without telling it, so a buffer in garbage is released first.
void release_early(Thread&, ManagedBuffer& self) {
  self.is_released = true;
  self.buffer.release();
}

const Member managed_members[] = {slot<Slot::Finalize, &release_early>()};

bool is_byte_format(const ItemFormat& item) {
  return item.size == 1 && item.kind != ItemFormat::Kind::Bool;
}

Result<Value> create(Thread& thread, Type&, View exporter) {
  return make_memoryview(thread, exporter);
}
Result<Value> create_with_flags(Thread& thread, Type&, View exporter, int flags) {
  return make_memoryview(thread, exporter, flags);
}

Status release_view(Thread& thread, MemoryView& self) {
  if (self.exports > 0) {
    return thread.raise(BufferError, "memoryview has {} exported buffer{}", self.exports,
                        self.exports == 1 ? "" : "s");
  }
  self.source = nullptr;
  return {};
}

Result<Value> enter(Thread& thread, MemoryView& self) {
  TRY(self.check(thread));
  return self;
}
Status leave(Thread& thread, MemoryView& self, Views) { return release_view(thread, self); }

std::string describe(Thread&, MemoryView& self) {
  return fmt::format("<{}memory at {:#x}>", self.is_released() ? "released " : "",
                     View(self).bits());
}

Result<Ref<Bytes>> copy_out(Thread& thread, MemoryView& self, std::optional<CodecName> given) {
  TRY(self.check(thread));
  const std::string_view order = given ? **given : "C";
  if (order != "C" && order != "F" && order != "A") {
    return thread.raise(ValueError, "order must be 'C', 'F' or 'A'");
  }
  Ref<Bytes> result = TRY(Bytes::uninitialized(thread, self.info.length));
  self.info.copy_to(result->data(), order.front());
  return result;
}

Result<Ref<Str>> to_hex(Thread& thread, MemoryView& self, View separator, int group) {
  const Ref<Bytes> bytes = TRY(copy_out(thread, self, {}));
  return bytes_to_hex(thread, bytes->view(), separator, group);
}

Result<int64_t> hash_contents(Thread& thread, MemoryView& self) {
  if (self.cached_hash != -1) return self.cached_hash;
  TRY(self.check(thread));
  if (!self.info.is_read_only) {
    return thread.raise(ValueError, "cannot hash writable memoryview object");
  }
  if (!is_byte_format(self.item)) {
    return thread.raise(ValueError, "memoryview: hashing is restricted to formats 'B', 'b' or 'c'");
  }
  if (const Value owner = self.source->buffer.info().owner) TRY(hash(thread, owner));
  return self.cached_hash = hash_bytes(TRY(copy_out(thread, self, {}))->view());
}

Result<Ref<MemoryView>> to_read_only(Thread& thread, MemoryView& self) {
  TRY(self.check(thread));
  Ref<MemoryView> result = derive_view(*self.source, self.info);
  result->info.is_read_only = true;
  return result;
}

// Returns how many items the shape has.
Result<int64_t> read_shape(Thread& thread, Views sizes, int64_t* shape) {
  int64_t count = 1;
  for (const View size : sizes) {
    if (!is_int(size)) {
      return thread.raise(TypeError, "memoryview.cast(): elements of shape must be integers");
    }
    *shape = TRY(to_int64(thread, size));
    if (*shape <= 0) {
      return thread.raise(ValueError, "memoryview.cast(): elements of shape must be integers > 0");
    }
    if (__builtin_mul_overflow(count, *shape++, &count)) {
      return thread.raise(ValueError, "memoryview.cast(): product(shape) > SSIZE_MAX");
    }
  }
  return count;
}

Result<Ref<MemoryView>> cast(Thread& thread, MemoryView& self, Str& format, View given_shape) {
  TRY(self.check(thread));
  const auto refuse = [&](const char* why) {
    return thread.raise(TypeError, "memoryview: {}", why);
  };
  if (!self.info.is_contiguous('C')) return refuse("casts are restricted to C-contiguous views");
  const bool has_zero_in_shape = self.info.dimensions > 0 && self.info.length == 0;
  if ((given_shape || self.info.dimensions != 1) && has_zero_in_shape) {
    return refuse("cannot cast view with zeros in shape or strides");
  }
  if (given_shape && !is<List>(given_shape) && !is<Tuple>(given_shape)) {
    return thread.raise(TypeError, "shape must be a list or a tuple");
  }
  const Views sizes = is<List>(given_shape)    ? Views(as<List>(given_shape))
                      : is<Tuple>(given_shape) ? Views(as<Tuple>(given_shape))
                                               : Views();
  if (sizes.size() > most_dimensions) {
    return thread.raise(ValueError, "memoryview: number of dimensions must not exceed {}",
                        most_dimensions);
  }
  if (given_shape && self.info.dimensions != 1 && sizes.size() != 1) {
    return refuse("cast must be 1D -> ND or ND -> 1D");
  }

  BufferInfo info = self.info;
  info.format = format.is_ascii ? format.units<char>() : "";
  const ItemFormat item = item_format_of(info);
  if (!item) {
    return thread.raise(ValueError,
                        "memoryview: destination format must be a native single character format "
                        "prefixed with an optional '@'");
  }
  if (!is_byte_format(item) && !is_byte_format(self.item)) {
    return refuse("cannot cast between two non-byte formats");
  }
  if (info.length % item.size != 0) return refuse("length is not a multiple of itemsize");
  int64_t shape[most_dimensions];
  if (given_shape && TRY(read_shape(thread, sizes, shape)) != info.length / item.size) {
    return refuse("product(shape) * itemsize != buffer size");
  }
  info.format = intern(format).units<char>();
  info.item_size = item.size;
  info.dimensions = given_shape ? static_cast<int>(sizes.size()) : 1;
  info.shape = given_shape ? shape : nullptr;
  info.strides = nullptr;
  return derive_view(*self.source, info);
}

Status get_buffer(Thread& thread, MemoryView& self, BufferInfo& info, int flags) {
  TRY(self.check(thread));
  const auto asks = [&](int request) { return (flags & request) == request; };
  const auto lacks = [&](bool is_needed, char order) {
    return is_needed && !self.info.is_contiguous(order);
  };
  const char* const missing =
      asks(buffer_flag::writable) && self.info.is_read_only                        ? "writable"
      : lacks(asks(buffer_flag::c_contiguous) || !asks(buffer_flag::strides), 'C') ? "C-contiguous"
      : lacks(asks(buffer_flag::f_contiguous), 'F')   ? "Fortran contiguous"
      : lacks(asks(buffer_flag::any_contiguous), 'A') ? "contiguous"
                                                      : nullptr;
  if (missing != nullptr) {
    return thread.raise(BufferError, "memoryview: underlying buffer is not {}", missing);
  }
  if (asks(buffer_flag::shape)) {
    info = self.info;
    if (!asks(buffer_flag::format)) info.format = "B";
  } else if (asks(buffer_flag::format)) {
    return thread.raise(BufferError,
                        "memoryview: cannot cast to unsigned bytes if the format flag is present");
  } else {
    TRY(info.fill(thread, self.info.data, self.info.length, self.info.is_read_only, flags));
  }
  ++self.exports;
  return {};
}
void release_buffer(Thread&, MemoryView& self, BufferInfo&) { --self.exports; }

template <auto member>
Result<Value> detail_of(Thread& thread, MemoryView& self) {
  TRY(self.check(thread));
  return to_value(self.info.*member);
}

template <const int64_t* BufferInfo::* member>
Result<Ref<Tuple>> per_dimension(Thread& thread, MemoryView& self) {
  TRY(self.check(thread));
  Ref<Tuple> result = TRY(Tuple::of_size(thread, self.info.dimensions));
  for (int i = 0; i < self.info.dimensions; ++i) (*result)[i] = make_int((self.info.*member)[i]);
  return result;
}

template <char order>
Result<bool> is_contiguous(Thread& thread, MemoryView& self) {
  TRY(self.check(thread));
  return self.info.is_contiguous(order);
}

Result<Value> exporter_of(Thread& thread, MemoryView& self) {
  TRY(self.check(thread));
  return self.source->buffer.info().owner.or_none();
}

Result<Value> suboffsets(Thread& thread, MemoryView& self) {
  TRY(self.check(thread));
  return empty_tuple();
}

const Member members[] = {
    constructor<&create, "memoryview(object)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Hash, &hash_contents>(),
    slot<Slot::GetBuffer, &get_buffer>(),
    slot<Slot::ReleaseBuffer, &release_buffer>(),
    class_method<&create_with_flags>("_from_flags(object, flags)", "A view acquired with flags."),
    method<&release_view>("release()", "Let go of the memory."),
    method<&enter>("__enter__()", "The view itself."),
    method<&leave>("__exit__(*exception)", "Let go of the memory."),
    method<&copy_out>("tobytes(order='C')", "A copy of the memory, as bytes."),
    method<&to_hex>("hex(sep=?, bytes_per_sep=1)", "Two hexadecimal digits for each byte."),
    method<&to_read_only>("toreadonly()", "A view that cannot change the memory."),
    method<&cast>("cast(format, shape=?)", "A view of the same memory with other items or shape."),
    attribute<&exporter_of>("obj", "The object whose memory this is."),
    attribute<&detail_of<&BufferInfo::length>>("nbytes", "The size of all the items together."),
    attribute<&detail_of<&BufferInfo::is_read_only>>("readonly", "Whether writing is refused."),
    attribute<&detail_of<&BufferInfo::item_size>>("itemsize", "The size of one item."),
    attribute<&detail_of<&BufferInfo::format>>("format", "The items' code in the struct module."),
    attribute<&detail_of<&BufferInfo::dimensions>>("ndim", "How many dimensions there are."),
    attribute<&per_dimension<&BufferInfo::shape>>("shape", "The length of each dimension."),
    attribute<&per_dimension<&BufferInfo::strides>>("strides", "Each dimension's step in bytes."),
    attribute<&suboffsets>("suboffsets", "Always empty."),
    attribute<&is_contiguous<'C'>>("c_contiguous", "Whether rows lie one after another."),
    attribute<&is_contiguous<'F'>>("f_contiguous", "Whether columns lie one after another."),
    attribute<&is_contiguous<'A'>>("contiguous", "Whether either rows or columns do."),
};

}  // namespace

Type ManagedBuffer::type{layout_of<ManagedBuffer>, "managedbuffer", managed_members};

Type memoryview_type{layout_of<MemoryView>,
                     "memoryview",
                     members,
                     {.flags = type_flag::sequence | type_flag::weak_referenceable,
                      .doc = "memoryview(object): access to an object's memory without a copy.",
                      .more_members = {&memoryview_item_members}}};

void ManagedBuffer::trace(Tracer& tracer) { tracer(buffer.info().owner, buffer.info().context); }

Status MemoryView::check(Thread& thread) const {
  if (!is_released()) return {};
  return thread.raise(ValueError, "operation forbidden on released memoryview object");
}

std::string_view plain_format(const BufferInfo& info) {
  return info.format + (info.format[0] == '@' ? 1 : 0);
}

ItemFormat item_format_of(const BufferInfo& info) {
  if (info.format[0] == 'B' && info.format[1] == 0) return {ItemFormat::Kind::Unsigned, 1};
  const char* const code = info.format + (info.format[0] == '@' ? 1 : 0);
  return code[0] != 0 && code[1] == 0 ? native_item_format(code[0]) : ItemFormat{};
}

Ref<MemoryView> derive_view(ManagedBuffer& source, const BufferInfo& info) {
  const size_t size = sizeof(MemoryView) + info.dimensions * 2 * sizeof(int64_t);
  Ref<MemoryView> view =
      construct_in<Memberwise<MemoryView>>(allocate(size), memoryview_type, false);
  view->source = source;
  view->info.data = info.data;
  view->info.length = info.length;
  view->info.is_read_only = info.is_read_only;
  view->info.dimensions = info.dimensions;
  view->info.item_size = info.item_size;
  view->info.format = info.format;
  view->item = item_format_of(info);
  view->info.shape = view->shape();
  view->info.strides = view->strides();
  if (info.dimensions == 1 && info.shape != nullptr && info.strides != nullptr) {
    view->shape()[0] = info.shape[0];
    view->strides()[0] = info.strides[0];
    return view;
  }
  int64_t step = info.item_size;
  for (int axis = info.dimensions; axis-- > 0; step *= view->shape()[axis]) {
    view->shape()[axis] = info.shape != nullptr ? info.shape[axis]
                          : info.item_size == 1 ? info.length
                                                : info.length / info.item_size;
    view->strides()[axis] = info.strides != nullptr ? info.strides[axis] : step;
  }
  return view;
}

Result<Value> make_memoryview(Thread& thread, View exporter, int flags) {
  if (MemoryView* view = try_as_exactly<MemoryView>(exporter)) {
    TRY(view->check(thread));
    return derive_view(*view->source, view->info);
  }
  if (!has_buffer(exporter)) {
    return thread.raise(TypeError, "memoryview: a bytes-like object is required, not '{}'",
                        type_name(exporter));
  }
  const Ref<ManagedBuffer> source = make<ManagedBuffer>();
  TRY(source->buffer.acquire(thread, exporter, flags));
  return derive_view(*source, source->buffer.info());
}

Value make_memoryview(BufferInfo info) {
  const Ref<ManagedBuffer> source = make<ManagedBuffer>();
  source->buffer.info() = std::move(info);
  return derive_view(*source, source->buffer.info());
}

Value make_memoryview(char* data, int64_t size, bool read_only) {
  BufferInfo info;
  info.data = data;
  info.length = size;
  info.is_read_only = read_only;
  return make_memoryview(std::move(info));
}

Status release_memoryview(Thread& thread, View view) {
  MemoryView& self = as<MemoryView>(view);
  // Memory that no object owns is about to go, so views that derive from this one end with it.
  if (self.source && !self.source->buffer.is_held()) self.source->is_released = true;
  return release_view(thread, self);
}

}  // namespace pyassay::runtime
