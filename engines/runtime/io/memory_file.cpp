// What BytesIO and StringIO have in common.
#include "runtime/io/memory_file.hpp"

#include "runtime/objects/finalizers.hpp"

namespace pyassay::runtime::io {
namespace {

Result<bool> while_open(Thread& thread, MemoryFile& self) {
  TRY(self.check_open(thread));
  return true;
}

Result<int64_t> tell(Thread& thread, MemoryFile& self) {
  TRY(self.check_open(thread));
  return self.position;
}

Status close(Thread& thread, MemoryFile& self) {
  if (self.content) {
    TRY(self.check_resizable(thread));
    self.forget();
  }
  self.is_closed = true;
  return {};
}

int64_t size_of(Thread&, MemoryFile& self) {
  return static_cast<int64_t>(sizeof self) + (self.content ? self.content->capacity : 0);
}

Status widen(Thread& thread, MemoryFile& self, int width) {
  Ref<ByteArray> wider = make<ByteArray>();
  TRY(wider->resize(thread, self.size() * width));
  copy_units(wider->data(), width, self.text());
  self.content = std::move(wider);
  self.width = width;
  return {};
}

constexpr Member members[] = {
    // There is nothing to flush or release, so unlike other files these are not closed on the way
    // out.
    slot<Slot::Finalize, &finalize_nothing>(),
    method<&while_open>("readable()", "Whether the file can be read."),
    method<&while_open>("writable()", "Whether the file can be written."),
    method<&while_open>("seekable()", "Whether seek() and tell() work."),
    method<&tell>("tell()", "The position."),
    method<&close>("close()", "Discard the content."),
    method<&size_of>("__sizeof__()", "The bytes that the object and its content take."),
};

}  // namespace

Result<int64_t> truncate_memory_file(Thread& thread, MemoryFile& self, View wanted) {
  const int64_t size = wanted.is_none() ? self.position : TRY(to_size_limit(thread, wanted));
  TRY(self.check_open(thread));
  TRY(self.check_resizable(thread));
  if (size < 0) {
    return thread.raise(ValueError, "{}egative size value {}", self.is_text ? 'N' : 'n', size);
  }
  if (size < self.size()) TRY(self.content->resize(thread, size * self.width));
  return size;
}

constinit const Members memory_file_members = members;

Failure MemoryFile::raise_not_open(Thread& thread) const {
  if (!content) return thread.raise(ValueError, "I/O operation on uninitialized object");
  return thread.raise(ValueError, "I/O operation on closed file{}", is_text ? "" : ".");
}

Status MemoryFile::check_resizable(Thread& thread) const {
  if (content->exports == 0) return {};
  return thread.raise(BufferError, "Existing exports of data: object cannot be re-sized");
}

void MemoryFile::forget() {
  content = make<ByteArray>();
  lender.reset();
}

void MemoryFile::borrow(View owner, Text units) {
  lender = owner;
  width = units.width;
  content->start = const_cast<char*>(units.data);
  content->length = units.size() * width;
}

Status MemoryFile::own_content(Thread& thread) {
  if (is_borrowing()) content = TRY(make_bytearray(thread, content->view()));
  lender.reset();
  return {};
}

Status MemoryFile::write(Thread& thread, Text units) {
  TRY(check_open(thread));
  TRY(check_resizable(thread));
  if (units.empty()) return {};
  if (lender) TRY(own_content(thread));
  if (units.width == width && position == size()) [[likely]] {
    TRY(content->append(thread, {units.data, static_cast<size_t>(units.size() * width)}));
    position += units.size();
    return {};
  }
  if (units.width == width && units.size() <= size() - position) {
    copy_bytes(content->data() + position * width, units.data, units.size() * width);
    position += units.size();
    return {};
  }
  if (position > INT64_MAX / int64_t{sizeof(char32_t)} - units.size()) {
    return thread.raise(OverflowError, "new buffer size too large");
  }
  if (units.width > width) TRY(widen(thread, *this, units.width));
  const int64_t old_size = size();
  if (position + units.size() > old_size) {
    TRY(content->resize(thread, (position + units.size()) * width));
    if (position > old_size) {
      std::fill_n(content->data() + old_size * width, (position - old_size) * width, '\0');
    }
  }
  copy_units(content->data() + position * width, width, units);
  position += units.size();
  return {};
}

Status MemoryFile::restore(Thread& thread, View saved_position, View saved_dict) {
  const bool is_binary = !is_text;
  if (!is_int(saved_position)) {
    return thread.raise(TypeError, "{} item of state must be an integer, {} {}",
                        is_binary ? "second" : "third", is_binary ? "not" : "got",
                        type_name(saved_position));
  }
  const int64_t restored = TRY(to_int64(thread, saved_position));
  if (restored < 0) return thread.raise(ValueError, "position value cannot be negative");
  position = restored;
  if (saved_dict.is_none()) return {};
  if (!is<Dict>(saved_dict)) {
    return thread.raise(TypeError, "{} item of state should be a dict, got a {}",
                        is_binary ? "third" : "fourth", type_name(saved_dict));
  }
  return instance_dict(*this)->merge(thread, saved_dict);
}

}  // namespace pyassay::runtime::io
