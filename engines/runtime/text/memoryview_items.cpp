// Reading, writing and comparing the items of a memoryview.
#include <algorithm>

#include "runtime/containers/slice.hpp"
#include "runtime/native.hpp"
#include "runtime/text/memoryview.hpp"

namespace pyassay::runtime {
namespace {

Status check_items(Thread& thread, const MemoryView& view) {
  TRY(view.check(thread));
  if (view.item) return {};
  return thread.raise(NotImplementedError, "memoryview: format {} not supported",
                      plain_format(view.info));
}

// The item that an index, or a tuple of them, selects.
Result<char*> locate(Thread& thread, MemoryView& view, View key) {
  const Views indices = is<Tuple>(key) ? Views(as<Tuple>(key)) : Views(&key, 1);
  if (indices.size() < view.info.dimensions) {
    return thread.raise(NotImplementedError, "{}sub-views are not implemented",
                        is<Tuple>(key) ? "" : "multi-dimensional ");
  }
  if (indices.size() > view.info.dimensions) {
    return thread.raise(TypeError, "cannot index {}-dimension view with {}-element tuple",
                        view.info.dimensions, indices.size());
  }
  char* item = view.info.data;
  for (int axis = 0; axis < indices.size(); ++axis) {
    int64_t index = TRY(to_size(thread, indices[axis], &IndexError));
    if (index < 0) index += view.shape()[axis];
    if (index < 0 || index >= view.shape()[axis]) {
      return thread.raise(IndexError, "index out of bounds on dimension {}", axis + 1);
    }
    item += index * view.strides()[axis];
  }
  return item;
}

// For any key but a slice.
Result<char*> locate_item(Thread& thread, MemoryView& view, View key, const char* no_slices) {
  const Tuple* const several = try_as<Tuple>(key);
  if (view.info.dimensions == 0) {
    if (key == Ellipsis || (several != nullptr && several->size() == 0)) return view.info.data;
    return thread.raise(TypeError, "invalid indexing of 0-dim memory");
  }
  if (several != nullptr ? std::all_of(several->begin(), several->end(), has_index)
                         : has_index(key)) {
    return locate(thread, view, key);
  }
  if (several != nullptr &&
      std::all_of(several->begin(), several->end(), [](View part) { return is<Slice>(part); })) {
    return thread.raise(NotImplementedError, "{}", no_slices);
  }
  return thread.raise(TypeError, "memoryview: invalid slice key");
}

Result<Ref<MemoryView>> slice_of(Thread& thread, MemoryView& view, const Slice& slice) {
  Ref<MemoryView> result = derive_view(*view.source, view.info);
  const int64_t size = view.shape()[0];
  const SliceBounds bounds = TRY(slice.unpack(thread)).within(size);
  result->info.data += bounds.start * view.strides()[0];
  result->info.length = size == 0 ? 0 : view.info.length / size * bounds.count;
  result->shape()[0] = bounds.count;
  __builtin_mul_overflow(view.strides()[0], bounds.step, &result->strides()[0]);
  return result;
}

Result<Value> get(Thread& thread, MemoryView& self, View key) {
  TRY(self.check(thread));
  if (self.info.dimensions == 0 && key == Ellipsis) return self;
  if (self.info.dimensions > 0 && is_exactly<Slice>(key)) {
    return slice_of(thread, self, as<Slice>(key));
  }
  const char* const item =
      TRY(locate_item(thread, self, key, "multi-dimensional slicing is not implemented"));
  TRY(check_items(thread, self));
  return self.item.load(item);
}

// Returns false if the value is of the right type but cannot be stored.
Result<bool> pack(Thread& thread, ItemFormat format, char* target, View value) {
  if (format.is_integer()) {
    const Value number = TRY(to_index(thread, value));
    return format.store_int(target, number);
  }
  if (format.kind == ItemFormat::Kind::Float) {
    const double number = TRY(to_double(thread, value));
    return format.store_float(target, format.size == 4 ? static_cast<float>(number) : number);
  }
  if (format.kind == ItemFormat::Kind::Bool) {
    *target = static_cast<char>(TRY(is_true(thread, value)));
    return true;
  }
  if (!is<Bytes>(value)) return thread.raise_with(TypeError);
  *target = as<Bytes>(value).data()[0];
  return as<Bytes>(value).size() == 1;
}

Status store(Thread& thread, MemoryView& view, char* item, View value) {
  char packed[8];
  Result<bool> fits = pack(thread, view.item, packed, value);
  const bool has_wrong_type = fits.failed() && thread.catch_exception(TypeError);
  if (fits.failed() && !has_wrong_type && !thread.catch_exception(OverflowError)) return Failure{};
  TRY(view.check(thread));
  if (fits.failed() || !fits.take()) {
    return thread.raise(has_wrong_type ? TypeError : ValueError,
                        "memoryview: invalid {} for format '{}'", has_wrong_type ? "type" : "value",
                        plain_format(view.info));
  }
  view.item.store_bits(item, view.item.load_bits(packed));
  return {};
}

bool have_same_shape(const BufferInfo& left, const BufferInfo& right) {
  if (left.dimensions != right.dimensions) return false;
  for (int axis = 0; axis < left.dimensions; ++axis) {
    if (left.shape[axis] != right.shape[axis]) return false;
    if (left.shape[axis] == 0) break;
  }
  return true;
}

Result<Ref<MemoryView>> view_of(Thread& thread, View exporter) {
  return as_ref<MemoryView>(TRY(make_memoryview(thread, exporter)));
}

// The items in C order.
Result<Ref<Bytes>> packed_items(Thread& thread, const BufferInfo& info) {
  Ref<Bytes> items = TRY(Bytes::uninitialized(thread, info.length));
  info.copy_to(items->data());
  return items;
}

Status assign_slice(Thread& thread, MemoryView& view, const Slice& slice, View value) {
  // For its message.
  if (!has_buffer(value)) return Buffer().acquire(thread, value);
  const Ref<MemoryView> source = TRY(view_of(thread, value));
  TRY(view.check(thread));
  const Ref<MemoryView> target = TRY(slice_of(thread, view, slice));
  TRY(view.check(thread));
  const BufferInfo& from = source->info;
  const BufferInfo& to = target->info;
  if (plain_format(from) != plain_format(to) || from.item_size != to.item_size ||
      !have_same_shape(from, to)) {
    return thread.raise(ValueError,
                        "memoryview assignment: lvalue and rvalue have different structures");
  }
  if (from.is_contiguous('C') && to.is_contiguous('C')) {
    std::memmove(to.data, from.data, to.length);
    return {};
  }
  const Ref<Bytes> items = TRY(packed_items(thread, from));
  for (int64_t i = 0; i < to.shape[0]; ++i) {
    std::memcpy(to.data + i * to.strides[0], items->data() + i * to.item_size, to.item_size);
  }
  return {};
}

// An empty value deletes.
Status set(Thread& thread, MemoryView& self, View key, View value) {
  constexpr const char* only_flat =
      "memoryview slice assignments are currently restricted to ndim = 1";
  TRY(check_items(thread, self));
  if (self.info.is_read_only) return thread.raise(TypeError, "cannot modify read-only memory");
  if (!value) return thread.raise(TypeError, "cannot delete memory");
  if (self.info.dimensions > 0 && is_exactly<Slice>(key)) {
    if (self.info.dimensions > 1) return thread.raise(NotImplementedError, "{}", only_flat);
    return assign_slice(thread, self, as<Slice>(key), value);
  }
  return store(thread, self, TRY(locate_item(thread, self, key, only_flat)), value);
}
Status delete_at(Thread& thread, MemoryView& self, View key) { return set(thread, self, key, {}); }

Result<int64_t> size_of(Thread& thread, MemoryView& self) {
  TRY(self.check(thread));
  if (self.info.dimensions == 0) return thread.raise(TypeError, "0-dim memory has no length");
  return self.shape()[0];
}

Result<Value> nested_list(Thread& thread, MemoryView& view, const char* start, int axis) {
  if (axis == view.info.dimensions) return view.item.load(start);
  Ref<List> list = make_list();
  TRY(list->reserve(thread, view.shape()[axis]));
  const bool is_innermost = axis + 1 == view.info.dimensions;
  const bool holds_bytes = view.item.kind == ItemFormat::Kind::Unsigned && view.item.size == 1;
  const int64_t stride = view.strides()[axis];
  for (int64_t i = 0, size = view.shape()[axis]; i < size; ++i) {
    const char* const place = start + i * stride;
    Value item = !is_innermost ? TRY(nested_list(thread, view, place, axis + 1))
                 : holds_bytes ? Value(View::small(static_cast<uint8_t>(*place)))
                               : view.item.load(place);
    TRY(list->append(thread, std::move(item)));
  }
  return list;
}

Result<Value> as_list(Thread& thread, MemoryView& self) {
  TRY(check_items(thread, self));
  return nested_list(thread, self, self.info.data, 0);
}

Result<bool> have_equal_items(Thread& thread, MemoryView& left, MemoryView& right) {
  if (!have_same_shape(left.info, right.info)) return false;
  // A format that nothing can unpack is unequal even to itself.
  if (!left.item || !right.item) return false;
  const bool compares_as_bytes = left.item.is_integer() && left.item.kind == right.item.kind &&
                                 left.item.size == right.item.size;
  if (compares_as_bytes && left.info.is_contiguous('C') && right.info.is_contiguous('C')) {
    return std::memcmp(left.info.data, right.info.data, left.info.length) == 0;
  }
  const Ref<Bytes> a = TRY(packed_items(thread, left.info));
  const Ref<Bytes> b = TRY(packed_items(thread, right.info));
  for (int64_t i = 0; i * left.info.item_size < a->size(); ++i) {
    if (!TRY(compare_truth(thread, Comparison::Equal,
                           left.item.load(a->data() + i * left.info.item_size),
                           right.item.load(b->data() + i * right.info.item_size)))) {
      return false;
    }
  }
  return true;
}

Result<Value> compare_with(Thread& thread, MemoryView& self, View other, Comparison comparison) {
  if (!is_equality(comparison)) return NotImplemented;
  const bool wants_equal = comparison == Comparison::Equal;
  const MemoryView* const other_view = try_as_exactly<MemoryView>(other);
  if (self.is_released() || (other_view != nullptr && other_view->is_released())) {
    return boolean((other_view == &self) == wants_equal);
  }
  if (is_exactly<Bytes>(other) && self.item.kind == ItemFormat::Kind::Unsigned &&
      self.item.size == 1 && self.info.dimensions == 1 && self.strides()[0] == 1) {
    const std::string_view bytes(self.info.data, self.info.length);
    return boolean((bytes == as<Bytes>(other).view()) == wants_equal);
  }
  const Ref<MemoryView> left = derive_view(*self.source, self.info);
  Result<Ref<MemoryView>> right = view_of(thread, other);
  if (right.failed()) {
    thread.take_exception();
    return NotImplemented;
  }
  const Ref<MemoryView> held = right.take();
  return boolean(TRY(have_equal_items(thread, *left, *held)) == wants_equal);
}

struct MemoryIterator : Object {
  static Type type;
  // Null once exhausted.
  Ref<MemoryView> view;
  int64_t index = 0;
  void trace(Tracer& tracer) { tracer(view); }
};

Result<Value> advance(Thread& thread, MemoryIterator& self) {
  if (!self.view || self.index >= self.view->shape()[0]) {
    self.view = nullptr;
    return Value();
  }
  TRY(self.view->check(thread));
  return self.view->item.load(self.view->info.data + self.index++ * self.view->strides()[0]);
}

Result<Value> iterate_items(Thread& thread, MemoryView& self) {
  if (self.info.dimensions == 0) return thread.raise(TypeError, "invalid indexing of 0-dim memory");
  if (self.info.dimensions > 1) {
    return thread.raise(NotImplementedError, "multi-dimensional sub-views are not implemented");
  }
  TRY(check_items(thread, self));
  return make<MemoryIterator>(self);
}

const Member iterator_members[] = {slot<Slot::Iterate, &return_self>(),
                                   slot<Slot::Next, &advance>()};
Type MemoryIterator::type{layout_of<MemoryIterator>, "memory_iterator", iterator_members};

const Member members[] = {
    slot<Slot::Length, &size_of>(),
    slot<Slot::GetItem, &get>(),
    slot<Slot::SetItem, &set>(),
    slot<Slot::DeleteItem, &delete_at>(),
    slot<Slot::Iterate, &iterate_items>(),
    slot<Slot::Compare, &compare_with>(),
    method<&as_list>("tolist()", "The items as a list, nested for each further dimension."),
};

}  // namespace

const Members memoryview_item_members = members;

}  // namespace pyassay::runtime
