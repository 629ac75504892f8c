// sqlite3.Blob: one value of a table, read and written in parts.
#include <algorithm>

#include "modules/sqlite/sqlite.hpp"
#include "runtime/containers/sequences.hpp"
#include "runtime/containers/slice.hpp"

namespace pyassay::modules::sqlite {
namespace {

struct Blob : Object {
  Ref<Connection> connection;
  std::shared_ptr<BlobHandle> handle;
  int64_t position = 0;
  void trace(Tracer& tracer) { tracer(connection); }
};

Result<sqlite3_blob*> open_handle(Thread& thread, Blob& self) {
  TRY(self.connection->open_database(thread));
  if (*self.handle) return self.handle->get();
  return thread.raise(*programming_error, "Cannot operate on a closed blob.");
}

Result<int64_t> length_of(Thread& thread, Blob& self) {
  return library().sqlite3_blob_bytes(TRY(open_handle(thread, self)));
}

// Both need the part to lie within the blob.
Result<Ref<Bytes>> read_part(Thread& thread, Blob& self, int64_t start, int64_t count) {
  sqlite3_blob* const handle = TRY(open_handle(thread, self));
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, count));
  TRY(self.connection->check(
      thread, library().sqlite3_blob_read(handle, bytes->data(), static_cast<int>(count),
                                          static_cast<int>(start))));
  return bytes;
}

Status write_part(Thread& thread, Blob& self, int64_t start, std::string_view bytes) {
  return self.connection->check(
      thread,
      library().sqlite3_blob_write(TRY(open_handle(thread, self)), bytes.data(),
                                   static_cast<int>(bytes.size()), static_cast<int>(start)));
}

Result<Ref<Bytes>> read_some(Thread& thread, Blob& self, int most) {
  const int64_t left = TRY(length_of(thread, self)) - self.position;
  Ref<Bytes> bytes =
      TRY(read_part(thread, self, self.position, most < 0 || most > left ? left : most));
  self.position += bytes->size();
  return bytes;
}

Status write_some(Thread& thread, Blob& self, Buffer& bytes) {
  if (bytes.size() > TRY(length_of(thread, self)) - self.position)
    return thread.raise(ValueError, "data longer than blob length");
  TRY(write_part(thread, self, self.position, bytes.view()));
  self.position += bytes.size();
  return {};
}

Status seek(Thread& thread, Blob& self, int distance, int origin) {
  const int64_t size = TRY(length_of(thread, self));
  if (origin < SEEK_SET || origin > SEEK_END)
    return thread.raise(ValueError, "'origin' should be os.SEEK_SET, os.SEEK_CUR, or os.SEEK_END");
  const int64_t place = distance + (origin == SEEK_SET   ? 0
                                    : origin == SEEK_CUR ? self.position
                                                         : size);
  if (place > INT32_MAX) return thread.raise(OverflowError, "seek offset results in overflow");
  if (place < 0 || place > size) return thread.raise(ValueError, "offset out of blob range");
  self.position = place;
  return {};
}

Result<int64_t> tell(Thread& thread, Blob& self) {
  TRY(open_handle(thread, self));
  return self.position;
}

Result<int64_t> to_position(Thread& thread, Blob& self, View key) {
  int64_t index = TRY(to_size(thread, key, &IndexError));
  if (resolve_index(index, TRY(length_of(thread, self)))) return index;
  return thread.raise(IndexError, "Blob index out of range");
}

Result<SliceBounds> to_bounds(Thread& thread, Blob& self, View key) {
  if (!is<Slice>(key)) return thread.raise(TypeError, "Blob indices must be integers");
  const SliceBounds given = TRY(as<Slice>(key).unpack(thread));
  return given.within(TRY(length_of(thread, self)));
}

// From the lowest position that a slice selects to the highest. Needs it to select some.
Span extent_of(const SliceBounds& bounds) {
  const int64_t last = bounds.start + (bounds.count - 1) * bounds.step;
  return {std::min(bounds.start, last), std::max(bounds.start, last) + 1};
}

Result<Value> read_item(Thread& thread, Blob& self, View key) {
  TRY(open_handle(thread, self));
  if (has_index(key))
    return View::small((*TRY(read_part(thread, self, TRY(to_position(thread, self, key)), 1)))[0]);
  const SliceBounds bounds = TRY(to_bounds(thread, self, key));
  if (bounds.count == 0) return make_bytes("");
  const auto [first, end] = extent_of(bounds);
  return get_item(thread, TRY(read_part(thread, self, first, end - first)),
                  make<Slice>(None, None, make_int(bounds.step)));
}

Status write_item(Thread& thread, Blob& self, View key, View value) {
  TRY(open_handle(thread, self));
  if (has_index(key)) {
    if (!value) return thread.raise(TypeError, "Blob doesn't support item deletion");
    if (!is_int(value)) {
      return thread.raise(TypeError, "'{}' object cannot be interpreted as an integer",
                          type_name(value));
    }
    const int64_t position = TRY(to_position(thread, self, key));
    const int64_t byte = int_as_int64(value).value_or(-1);
    if (byte < 0 || byte > UINT8_MAX)
      return thread.raise(ValueError, "byte must be in range(0, 256)");
    return write_part(thread, self, position, std::string(1, static_cast<char>(byte)));
  }
  const SliceBounds bounds = TRY(to_bounds(thread, self, key));
  if (!value) return thread.raise(TypeError, "Blob doesn't support slice deletion");
  if (bounds.count == 0) return {};
  Buffer bytes;
  TRY(bytes.acquire(thread, value));
  if (bytes.size() != bounds.count)
    return thread.raise(IndexError, "Blob slice assignment is wrong size");
  if (bounds.step == 1) return write_part(thread, self, bounds.start, bytes.view());
  const auto [first, end] = extent_of(bounds);
  std::string part(TRY(read_part(thread, self, first, end - first))->view());
  for (int64_t i = 0; i < bounds.count; ++i)
    part[bounds.start - first + i * bounds.step] = bytes.data()[i];
  return write_part(thread, self, first, part);
}

Status remove_item(Thread& thread, Blob& self, View key) {
  return write_item(thread, self, key, {});
}

Status close_blob(Thread& thread, Blob& self) {
  TRY(self.connection->open_database(thread));
  self.handle->reset();
  return {};
}

Result<Value> enter(Thread& thread, Blob& self) {
  TRY(open_handle(thread, self));
  return self;
}

Result<bool> leave(Thread& thread, Blob& self, Views) {
  TRY(open_handle(thread, self));
  self.handle->reset();
  return false;
}

Result<Ref<Blob>> open_blob(Thread& thread, Connection& self, const CString& table,
                            const CString& column, int64_t row, bool is_read_only,
                            const CString& name) {
  sqlite3_blob* opened = nullptr;
  TRY(self.check(thread, library().sqlite3_blob_open(TRY(self.open_database(thread)), name.c_str(),
                                                     table.c_str(), column.c_str(), row,
                                                     is_read_only ? 0 : 1, &opened)));
  auto handle = std::make_shared<BlobHandle>(opened, library().sqlite3_blob_close);
  std::erase_if(self.blobs, [](const std::weak_ptr<BlobHandle>& each) { return each.expired(); });
  self.blobs.push_back(handle);
  return make_as<Blob>(blob_type, self, std::move(handle));
}

const Member opening_members[] = {
    method<&open_blob>("blobopen(table, column, row, /, *, readonly=False, name='main')",
                       "Open one value of a table."),
};

const Member members[] = {
    slot<Slot::Length, &length_of>(),
    slot<Slot::GetItem, &read_item>(),
    slot<Slot::SetItem, &write_item>(),
    slot<Slot::DeleteItem, &remove_item>(),
    method<&read_some>("read(length=-1, /)", "Up to that many bytes from the position on."),
    method<&write_some>("write(data, /)", "Write at the position; the size cannot change."),
    method<&seek>("seek(offset, origin=0, /)", "Move the position."),
    method<&tell>("tell()", "The position."),
    method<&close_blob>("close()", "Close the blob."),
    method<&enter>("__enter__()", "The blob itself."),
    method<&leave>("__exit__(*details)", "Close the blob."),
};

}  // namespace

constinit const Members blob_opening_members = opening_members;

Type blob_type{layout_of<Blob>,
               "sqlite3.Blob",
               members,
               {.flags = type_flag::weak_referenceable | type_flag::mapping_only,
                .doc = "One value of a table, like a file of fixed size."}};

}  // namespace pyassay::modules::sqlite
