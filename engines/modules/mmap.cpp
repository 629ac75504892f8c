// mmap: files and anonymous memory, mapped. https://docs.python.org/3.12/library/mmap.html
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "modules/constants.hpp"
#include "runtime/containers/sequences.hpp"
#include "runtime/containers/slice.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/system/system_call.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules {
namespace {

constexpr int default_access = 0, read_access = 1, write_access = 2, copy_access = 3;
constexpr const char* access_names[] = {"ACCESS_DEFAULT", "ACCESS_READ", "ACCESS_WRITE",
                                        "ACCESS_COPY"};

struct Mapping : Object {
  static Type type;
  // Null once closed.
  char* data = nullptr;
  int64_t size = 0;
  int64_t position = 0;
  // In the file.
  int64_t offset = 0;
  int64_t exports = 0;
  int descriptor = -1;
  int flags = 0;
  int access = default_access;

  Mapping() = default;
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping() { unmap(); }
  void unmap() {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
    if (data != nullptr) munmap(std::exchange(data, nullptr), size);
  }
};

// Converting an argument may close or resize the mapping, so these come after every conversion.
Result<std::string_view> content_of(Thread& thread, Mapping& self) {
  if (self.data == nullptr) return thread.raise(ValueError, "mmap closed or invalid");
  return std::string_view(self.data, self.size);
}

Result<std::string_view> unread_part(Thread& thread, Mapping& self) {
  return TRY(content_of(thread, self)).substr(std::min(self.position, self.size));
}

Status check_writable(Thread& thread, Mapping& self) {
  TRY(content_of(thread, self));
  if (self.access != read_access) return {};
  return thread.raise(TypeError, "mmap can't modify a readonly memory map.");
}

bool covers(const Mapping& self, int64_t start, int64_t count) {
  return start >= 0 && count >= 0 && self.size - start >= count;
}

// The length to map, where 0 asks for the rest of the file.
Result<int64_t> length_in_file(Thread& thread, int descriptor, int64_t length, int64_t offset) {
  struct stat file{};
  if (fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode)) return length;
  if (length != 0) {
    if (file.st_size - offset >= length) return length;
    return thread.raise(ValueError, "mmap length is greater than file size");
  }
  if (file.st_size == 0) return thread.raise(ValueError, "cannot mmap an empty file");
  if (offset >= file.st_size)
    return thread.raise(ValueError, "mmap offset is greater than file size");
  return file.st_size - offset;
}

Result<Ref<Mapping>> create(Thread& thread, Type& type, int descriptor, int64_t length, int flags,
                            int protection, int access, int64_t offset) {
  constexpr int both = PROT_READ | PROT_WRITE;
  if (length < 0) return thread.raise(OverflowError, "memory mapped length must be positive");
  if (offset < 0) return thread.raise(OverflowError, "memory mapped offset must be positive");
  if (access != default_access && (flags != MAP_SHARED || protection != both))
    return thread.raise(ValueError, "mmap can't specify both access and flags, prot.");
  if (access < default_access || access > copy_access)
    return thread.raise(ValueError, "mmap invalid access parameter.");
  if (access == read_access) protection = PROT_READ;
  if (access == copy_access) flags = MAP_PRIVATE;
  if ((protection & both) != both)
    access = (protection & PROT_WRITE) != 0 ? write_access : read_access;
  Ref<Mapping> self = make_as<Mapping>(type);
  if (descriptor == -1) {
    flags |= MAP_ANONYMOUS;
  } else {
    length = TRY(length_in_file(thread, descriptor, length, offset));
    self->descriptor =
        static_cast<int>(TRY(checked(thread, fcntl(descriptor, F_DUPFD_CLOEXEC, 0))));
  }
  void* const data = mmap(nullptr, length, protection, flags, descriptor, offset);
  if (data == MAP_FAILED) return raise_os_error(thread, errno);
  self->data = static_cast<char*>(data);
  self->size = length;
  self->offset = offset;
  self->flags = flags;
  self->access = access;
  return self;
}

Status close_mapping(Thread& thread, Mapping& self) {
  if (self.exports > 0) return thread.raise(BufferError, "cannot close exported pointers exist");
  self.unmap();
  return {};
}

bool is_closed(Thread&, Mapping& self) { return self.data == nullptr; }

Result<Value> enter(Thread& thread, Mapping& self) {
  TRY(content_of(thread, self));
  return self;
}
Result<Value> leave(Thread& thread, View self, Views) {
  return call_method(thread, self, "close"_name);
}

std::string describe(Thread&, Mapping& self) {
  if (self.data == nullptr) return fmt::format("<{} closed=True>", type_name(self));
  return fmt::format("<{} closed=False, access={}, length={}, pos={}, offset={}>", type_name(self),
                     access_names[self.access], self.size, self.position, self.offset);
}

// As a file

Result<Ref<Bytes>> consume(Thread& thread, Mapping& self, std::string_view part) {
  self.position += std::ssize(part);
  return copy_to_bytes(thread, part);
}

Result<Ref<Bytes>> read_some(Thread& thread, Mapping& self, View count) {
  if (!count.is_none() && !has_index(count)) {
    return thread.raise(TypeError, "argument should be integer or None, not '{}'",
                        type_name(count));
  }
  const int64_t most = count.is_none() ? -1 : TRY(to_size(thread, count, &OverflowError));
  return consume(thread, self, TRY(unread_part(thread, self)).substr(0, most));
}

Result<Ref<Bytes>> read_line(Thread& thread, Mapping& self) {
  const std::string_view rest = TRY(unread_part(thread, self));
  return consume(thread, self, rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1));
}

Result<int> read_byte(Thread& thread, Mapping& self) {
  if (TRY(unread_part(thread, self)).empty())
    return thread.raise(ValueError, "read byte out of range");
  return static_cast<uint8_t>(self.data[self.position++]);
}

Result<int64_t> write_some(Thread& thread, Mapping& self, Buffer& bytes) {
  TRY(check_writable(thread, self));
  if (!covers(self, self.position, bytes.size()))
    return thread.raise(ValueError, "data out of range");
  std::memmove(self.data + self.position, bytes.data(), bytes.size());
  self.position += bytes.size();
  return bytes.size();
}

Status write_byte(Thread& thread, Mapping& self, int64_t byte) {
  if (byte < 0 || byte > UINT8_MAX) {
    return thread.raise(OverflowError, "unsigned byte integer is {}",
                        byte < 0 ? "less than minimum" : "greater than maximum");
  }
  TRY(check_writable(thread, self));
  if (self.position >= self.size) return thread.raise(ValueError, "write byte out of range");
  self.data[self.position++] = static_cast<char>(byte);
  return {};
}

Result<int64_t> tell(Thread& thread, Mapping& self) {
  TRY(content_of(thread, self));
  return self.position;
}

Status seek(Thread& thread, Mapping& self, int64_t distance, int whence) {
  TRY(content_of(thread, self));
  if (whence < SEEK_SET || whence > SEEK_END) return thread.raise(ValueError, "unknown seek type");
  const int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self.position : self.size;
  if (distance < -base || distance > self.size - base)
    return thread.raise(ValueError, "seek out of range");
  self.position = base + distance;
  return {};
}

Result<int64_t> size_of_file(Thread& thread, Mapping& self) {
  TRY(content_of(thread, self));
  struct stat file{};
  TRY(check(thread, fstat(self.descriptor, &file)));
  return file.st_size;
}

Status resize(Thread& thread, Mapping& self, int64_t size) {
  TRY(content_of(thread, self));
  if (self.exports > 0)
    return thread.raise(BufferError, "mmap can't resize with extant buffers exported.");
  if (self.access == read_access || self.access == copy_access)
    return thread.raise(TypeError, "mmap can't resize a readonly or copy-on-write memory map.");
  if (size < 0 || INT64_MAX - size < self.offset)
    return thread.raise(ValueError, "new size out of range");
  // Linux would allow it, and then end the process when the new part is touched.
  if (self.descriptor < 0 && (self.flags & MAP_PRIVATE) == 0 && size > self.size)
    return thread.raise(ValueError, "mmap: can't expand a shared anonymous mapping on Linux");
  if (self.descriptor >= 0) TRY(check(thread, ftruncate(self.descriptor, self.offset + size)));
  void* const data = mremap(self.data, self.size, size, MREMAP_MAYMOVE);
  if (data == MAP_FAILED) return raise_os_error(thread, errno);
  self.data = static_cast<char*>(data);
  self.size = size;
  return {};
}

Status flush(Thread& thread, Mapping& self, int64_t start, std::optional<int64_t> count) {
  TRY(content_of(thread, self));
  if (!covers(self, start, count.value_or(self.size)))
    return thread.raise(ValueError, "flush values out of range");
  if (self.access == read_access || self.access == copy_access) return {};
  return check(thread, msync(self.data + start, count.value_or(self.size), MS_SYNC));
}

Status advise(Thread& thread, Mapping& self, int option, int64_t start,
              std::optional<int64_t> given) {
  TRY(content_of(thread, self));
  const int64_t count = given.value_or(self.size);
  if (start < 0 || start >= self.size)
    return thread.raise(ValueError, "madvise start out of bounds");
  if (count < 0) return thread.raise(ValueError, "madvise length invalid");
  if (INT64_MAX - start < count) return thread.raise(OverflowError, "madvise length too large");
  return check(thread, madvise(self.data + start, std::min(count, self.size - start), option));
}

// As a sequence

template <bool backwards>
Result<int64_t> find(Thread& thread, Mapping& self, Buffer& wanted, std::optional<int64_t> start,
                     std::optional<int64_t> end) {
  const std::string_view content = TRY(content_of(thread, self));
  const auto [first, last] =
      resolve_negative(start.value_or(self.position), end.value_or(self.size), self.size);
  if (first > last) return -1;
  const std::string_view part = content.substr(first, last - first);
  const size_t found = backwards ? part.rfind(wanted.view()) : part.find(wanted.view());
  return found == std::string_view::npos ? -1 : first + static_cast<int64_t>(found);
}

Status move(Thread& thread, Mapping& self, int64_t target, int64_t source, int64_t count) {
  TRY(check_writable(thread, self));
  if (!covers(self, target, count) || !covers(self, source, count))
    return thread.raise(ValueError, "source, destination, or count out of range");
  std::memmove(self.data + target, self.data + source, count);
  return {};
}

Result<int64_t> length_of(Thread& thread, Mapping& self) {
  return std::ssize(TRY(content_of(thread, self)));
}

Result<char*> byte_at(Thread& thread, Mapping& self, int64_t index) {
  if (resolve_index(index, TRY(length_of(thread, self)))) return self.data + index;
  return thread.raise(IndexError, "mmap index out of range");
}

Result<Value> read_item(Thread& thread, Mapping& self, View key) {
  if (has_index(key)) {
    const int64_t index = TRY(to_size(thread, key, &IndexError));
    return View::small(static_cast<uint8_t>(*TRY(byte_at(thread, self, index))));
  }
  if (!is<Slice>(key)) return thread.raise(TypeError, "mmap indices must be integers");
  const SliceBounds given = TRY(as<Slice>(key).unpack(thread));
  const SliceBounds bounds = given.within(TRY(length_of(thread, self)));
  if (bounds.step == 1)
    return copy_to_bytes(thread, {self.data + bounds.start, static_cast<size_t>(bounds.count)});
  Ref<Bytes> bytes = TRY(Bytes::uninitialized(thread, bounds.count));
  for (int64_t i = 0; i < bounds.count; ++i)
    bytes->data()[i] = self.data[bounds.start + i * bounds.step];
  return bytes;
}

Status write_item(Thread& thread, Mapping& self, View key, View value) {
  TRY(check_writable(thread, self));
  if (has_index(key)) {
    const int64_t index = TRY(to_size(thread, key, &IndexError));
    TRY(byte_at(thread, self, index));
    if (!value) return thread.raise(TypeError, "mmap doesn't support item deletion");
    if (!has_index(value)) return thread.raise(TypeError, "mmap item value must be an int");
    const int64_t byte = TRY(to_size(thread, value, &TypeError));
    if (byte < 0 || byte > UINT8_MAX)
      return thread.raise(ValueError, "mmap item value must be in range(0, 256)");
    *TRY(byte_at(thread, self, index)) = static_cast<char>(byte);
    return {};
  }
  if (!is<Slice>(key)) return thread.raise(TypeError, "mmap indices must be integer");
  const SliceBounds given = TRY(as<Slice>(key).unpack(thread));
  if (!value) return thread.raise(TypeError, "mmap object doesn't support slice deletion");
  Buffer bytes;
  TRY(bytes.acquire(thread, value));
  const SliceBounds bounds = given.within(TRY(length_of(thread, self)));
  if (bounds.count != bytes.size())
    return thread.raise(IndexError, "mmap slice assignment is wrong size");
  if (bounds.step == 1) {
    std::memmove(self.data + bounds.start, bytes.data(), bounds.count);
    return {};
  }
  for (int64_t i = 0; i < bounds.count; ++i)
    self.data[bounds.start + i * bounds.step] = bytes.data()[i];
  return {};
}

Status remove_item(Thread& thread, Mapping& self, View key) {
  return write_item(thread, self, key, {});
}

Status lend(Thread& thread, Mapping& self, BufferInfo& info, int flags) {
  TRY(content_of(thread, self));
  TRY(info.fill(thread, self.data, self.size, self.access == read_access, flags));
  ++self.exports;
  return {};
}
void take_back(Thread&, Mapping& self, BufferInfo&) { --self.exports; }

// Unlike subscripts, iteration gives each byte as a bytes.
struct MappingIterator : Object {
  static Type type;
  Ref<Mapping> mapping;
  int64_t index = 0;
  void trace(Tracer& tracer) { tracer(mapping); }
};

Ref<MappingIterator> iterate_bytes(Thread&, Mapping& self) { return make<MappingIterator>(self); }

Result<Value> next_byte(Thread& thread, MappingIterator& self) {
  if (self.index >= TRY(length_of(thread, *self.mapping))) return Value();
  return make_bytes({self.mapping->data + self.index++, 1});
}

const Member iterator_members[] = {slot<Slot::Iterate, &return_self>(),
                                   slot<Slot::Next, &next_byte>()};
Type MappingIterator::type{layout_of<MappingIterator>, "mmap.iterator", iterator_members};

const Member members[] = {
    constructor<&create, "mmap(fileno, length, flags=1, prot=3, access=0, offset=0)">(),
    slot<Slot::Repr, &describe>(),
    slot<Slot::Length, &length_of>(),
    slot<Slot::Iterate, &iterate_bytes>(),
    slot<Slot::GetItem, &read_item>(),
    slot<Slot::SetItem, &write_item>(),
    slot<Slot::DeleteItem, &remove_item>(),
    slot<Slot::GetBuffer, &lend>(),
    slot<Slot::ReleaseBuffer, &take_back>(),
    method<&enter>("__enter__()", "The mapping itself."),
    method<&leave>("__exit__(*details)", "Close the mapping."),
    method<&close_mapping>("close()", "Unmap the memory."),
    method<&read_some>("read(n=None, /)", "Up to that many bytes from the position on."),
    method<&read_line>("readline()", "The bytes from the position to the end of the line."),
    method<&read_byte>("read_byte()", "The byte at the position, as an int."),
    method<&write_some>("write(bytes, /)", "Write at the position, and return the count."),
    method<&write_byte>("write_byte(byte, /)", "Write one byte at the position."),
    method<&tell>("tell()", "The position."),
    method<&seek>("seek(pos, whence=0, /)", "Move the position."),
    method<&size_of_file>("size()", "The size of the file, which may be more than is mapped."),
    method<&resize>("resize(newsize, /)", "Change the size of the mapping and of the file."),
    method<&flush>("flush(offset=0, size=?, /)", "Write changes through to the file."),
    method<&advise>("madvise(option, start=0, length=?, /)", "Tell the kernel what to expect."),
    method<&find<false>>("find(sub, start=?, end=?, /)", "The first place of the bytes, or -1."),
    method<&find<true>>("rfind(sub, start=?, end=?, /)", "The last place of the bytes, or -1."),
    method<&move>("move(dest, src, count, /)", "Copy bytes within the mapping."),
    attribute<&is_closed>("closed"),
};

Type Mapping::type{layout_of<Mapping>,
                   "mmap.mmap",
                   members,
                   {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                    .doc = "Memory that shows a file, or no file if the descriptor is -1."}};

constexpr NamedConstant constants[] = {
    C_CONSTANT(PROT_READ),       C_CONSTANT(PROT_WRITE),       C_CONSTANT(PROT_EXEC),
    C_CONSTANT(MAP_SHARED),      C_CONSTANT(MAP_PRIVATE),      C_CONSTANT(MAP_ANON),
    C_CONSTANT(MAP_ANONYMOUS),   C_CONSTANT(MAP_DENYWRITE),    C_CONSTANT(MAP_EXECUTABLE),
    C_CONSTANT(MAP_POPULATE),    C_CONSTANT(MAP_STACK),        C_CONSTANT(MADV_NORMAL),
    C_CONSTANT(MADV_RANDOM),     C_CONSTANT(MADV_SEQUENTIAL),  C_CONSTANT(MADV_WILLNEED),
    C_CONSTANT(MADV_DONTNEED),   C_CONSTANT(MADV_FREE),        C_CONSTANT(MADV_REMOVE),
    C_CONSTANT(MADV_DONTFORK),   C_CONSTANT(MADV_DOFORK),      C_CONSTANT(MADV_HWPOISON),
    C_CONSTANT(MADV_MERGEABLE),  C_CONSTANT(MADV_UNMERGEABLE), C_CONSTANT(MADV_HUGEPAGE),
    C_CONSTANT(MADV_NOHUGEPAGE), C_CONSTANT(MADV_DONTDUMP),    C_CONSTANT(MADV_DODUMP)};

Status populate(Thread&, Module& module) {
  module.add(Mapping::type);
  module.add("error", OSError);
  for (const char* name : {"PAGESIZE", "ALLOCATIONGRANULARITY"})
    module.add(name, make_int(sysconf(_SC_PAGESIZE)));
  for (int access = default_access; access <= copy_access; ++access)
    module.add(access_names[access], make_int(access));
  add_constants(module, constants);
  return {};
}

}  // namespace

extern const NativeModule mmap_module{"mmap", "Files and memory, mapped.", {}, &populate};

}  // namespace pyassay::modules
