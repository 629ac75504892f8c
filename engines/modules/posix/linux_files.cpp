// Scattered reads and writes, copying inside the kernel, special descriptors and extended
// attributes.
#include <linux/limits.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <sys/xattr.h>

#include "modules/posix/posix.hpp"
#include "modules/scattered_buffers.hpp"
#include "runtime/numbers/big_int.hpp"

namespace pyassay::modules::posix {
namespace {

// An offset of -1 is the file's own position.
template <bool reads>
Result<int64_t> transfer_at(Thread& thread, int descriptor, View buffers, int64_t offset,
                            int flags) {
  if (!is_sequence(buffers)) return thread.raise(TypeError, "the buffers must be a sequence");
  ScatteredBuffers parts;
  TRY(parts.acquire(thread, buffers, reads));
  return blocking(thread, [&] {
    return (reads ? preadv2 : pwritev2)(descriptor, parts.data(), parts.size(), offset, flags);
  });
}

template <bool reads>
Result<int64_t> transfer(Thread& thread, int descriptor, View buffers) {
  return transfer_at<reads>(thread, descriptor, buffers, -1, 0);
}

using Offset = std::optional<int64_t>;

template <auto copy>
Result<int64_t> copy_with(Thread& thread, int source, int target, int64_t count, Offset from,
                          Offset to, int flags) {
  if (count < 0) return thread.raise(ValueError, "negative value for 'count' parameter");
  return blocking(thread, [&] {
    return copy(source, from ? &*from : nullptr, target, to ? &*to : nullptr, count, flags);
  });
}

Result<int64_t> copy_range(Thread& thread, int source, int target, int64_t count, Offset from,
                           Offset to) {
  return copy_with<&copy_file_range>(thread, source, target, count, from, to, 0);
}

// For calls that return the error's number.
template <auto call, class... Parameters>
Status reporting(Thread& thread, Parameters... values) {
  TRY(blocking(thread, [&] { return (errno = call(values...)) == 0 ? 0 : -1; }));
  return {};
}

void write_all_through(Thread&) { sync(); }

Result<int64_t> make_memory_file(Thread& thread, View name, int flags) {
  return checked(thread, memfd_create(TRY(to_system_text(thread, name)).c_str(), flags));
}

Result<uint64_t> to_count(Thread& thread, View value, uint64_t largest) {
  const Value number = TRY(to_index(thread, value));
  if (sign_of_int(number) < 0) return thread.raise(ValueError, "value must be positive");
  if (const auto count = int_as_uint64(number); count && *count <= largest) return *count;
  return thread.raise(OverflowError, "int too big to convert");
}

Result<int64_t> make_counter(Thread& thread, View start, int flags) {
  return checked(thread, eventfd(TRY(to_count(thread, start, UINT32_MAX)), flags));
}

Result<uint64_t> read_counter(Thread& thread, Descriptor counter) {
  eventfd_t count = 0;
  TRY(blocking(thread, [&] { return eventfd_read(counter, &count); }));
  return count;
}

Status add_to_counter(Thread& thread, Descriptor counter, View value) {
  const uint64_t count = TRY(to_count(thread, value, UINT64_MAX));
  TRY(blocking(thread, [&] { return eventfd_write(counter, count); }));
  return {};
}

// Calls the one of three functions that suits a path, a link or a descriptor.
template <auto by_path, auto by_link, auto by_descriptor, class... Rest>
Result<int64_t> on_file(Thread& thread, const char* function, const Path& path, bool follows_links,
                        Rest... rest) {
  TRY(check_descriptor_use(thread, function, path, AT_FDCWD, follows_links));
  return checked(thread,
                 path.descriptor ? by_descriptor(*path.descriptor, rest...)
                                 : (follows_links ? by_path : by_link)(path.c_str(), rest...),
                 path.object);
}

Result<Ref<Bytes>> read_extended(Thread& thread, const PathOrDescriptor& path, const Path& name,
                                 bool follows_links) {
  std::string value(XATTR_SIZE_MAX, '\0');
  value.resize(TRY(on_file<&getxattr, &lgetxattr, &fgetxattr>(
      thread, "getxattr", path, follows_links, name.c_str(), value.data(), value.size())));
  return make_bytes(value);
}

Status write_extended(Thread& thread, const PathOrDescriptor& path, const Path& name, Buffer& value,
                      int flags, bool follows_links) {
  TRY(on_file<&setxattr, &lsetxattr, &fsetxattr>(thread, "setxattr", path, follows_links,
                                                 name.c_str(), value.data(), value.size(), flags));
  return {};
}

Status remove_extended(Thread& thread, const PathOrDescriptor& path, const Path& name,
                       bool follows_links) {
  TRY(on_file<&removexattr, &lremovexattr, &fremovexattr>(thread, "removexattr", path,
                                                          follows_links, name.c_str()));
  return {};
}

Result<Ref<List>> list_extended(Thread& thread, const PathOrDescriptor& path, bool follows_links) {
  std::string all(XATTR_LIST_MAX, '\0');
  all.resize(TRY(on_file<&listxattr, &llistxattr, &flistxattr>(
      thread, "listxattr", path, follows_links, all.data(), all.size())));
  Ref<List> names = make_list();
  for (size_t start = 0; start < all.size(); start = all.find('\0', start) + 1)
    TRY(names->append(thread, from_system_text(all.c_str() + start)));
  return names;
}

const Member functions[] = {
    function<&transfer<true>>("readv(fd, buffers, /)", "Read into several buffers."),
    function<&transfer<false>>("writev(fd, buffers, /)", "Write from several buffers."),
    function<&transfer_at<true>>("preadv(fd, buffers, offset, flags=0, /)",
                                 "readv(), at an offset."),
    function<&transfer_at<false>>("pwritev(fd, buffers, offset, flags=0, /)",
                                  "writev(), at an offset."),
    function<&copy_with<&splice>>(
        "splice(src, dst, count, offset_src=None, offset_dst=None, flags=0)",
        "Move bytes to or from a pipe."),
    function<&copy_range>("copy_file_range(src, dst, count, offset_src=None, offset_dst=None)",
                          "Copy bytes between two files."),
    function<&reporting<&posix_fallocate, int, int64_t, int64_t>>(
        "posix_fallocate(fd, offset, length, /)", "Reserve space for part of a file."),
    function<&reporting<&posix_fadvise, int, int64_t, int64_t, int>>(
        "posix_fadvise(fd, offset, length, advice, /)", "Say how part of a file will be used."),
    function<&write_all_through>("sync()", "Write all files through to the disk."),
    function<&make_memory_file>("memfd_create(name, flags=1)",
                                "A new file that is only in memory."),
    function<&make_counter>("eventfd(initval, flags=524288)", "A new counter, as a descriptor."),
    function<&read_counter>("eventfd_read(fd)", "Take the count."),
    function<&add_to_counter>("eventfd_write(fd, value)", "Add to the count."),
    function<&read_extended>("getxattr(path, attribute, *, follow_symlinks=True)",
                             "One of a file's extended attributes."),
    function<&write_extended>("setxattr(path, attribute, value, flags=0, *, follow_symlinks=True)",
                              "Set an extended attribute."),
    function<&remove_extended>("removexattr(path, attribute, *, follow_symlinks=True)",
                               "Remove an extended attribute."),
    function<&list_extended>("listxattr(path=None, *, follow_symlinks=True)",
                             "The names of a file's extended attributes."),
};
static_assert(MFD_CLOEXEC == 1 && EFD_CLOEXEC == 524288, "the defaults above");

constexpr NamedConstant constants[] = {
    C_CONSTANT(RWF_NOWAIT),          C_CONSTANT(RWF_HIPRI),
    C_CONSTANT(RWF_DSYNC),           C_CONSTANT(RWF_SYNC),
    C_CONSTANT(RWF_APPEND),          C_CONSTANT(SPLICE_F_MOVE),
    C_CONSTANT(SPLICE_F_NONBLOCK),   C_CONSTANT(SPLICE_F_MORE),
    C_CONSTANT(POSIX_FADV_NORMAL),   C_CONSTANT(POSIX_FADV_SEQUENTIAL),
    C_CONSTANT(POSIX_FADV_RANDOM),   C_CONSTANT(POSIX_FADV_NOREUSE),
    C_CONSTANT(POSIX_FADV_WILLNEED), C_CONSTANT(POSIX_FADV_DONTNEED),
    C_CONSTANT(MFD_CLOEXEC),         C_CONSTANT(MFD_ALLOW_SEALING),
    C_CONSTANT(MFD_HUGETLB),         C_CONSTANT(EFD_CLOEXEC),
    C_CONSTANT(EFD_NONBLOCK),        C_CONSTANT(EFD_SEMAPHORE),
    C_CONSTANT(XATTR_CREATE),        C_CONSTANT(XATTR_REPLACE),
    C_CONSTANT(XATTR_SIZE_MAX)};

}  // namespace

void add_linux_file_functions(Module& module) {
  module.add(functions);
  add_constants(module, constants);
}

}  // namespace pyassay::modules::posix
