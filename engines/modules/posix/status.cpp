// stat() and statvfs(), and the records that they return.
#include <sys/statvfs.h>

#include "modules/posix/posix.hpp"
#include "modules/time/duration.hpp"

namespace pyassay::modules::posix {
namespace {

// As items, the three times are whole seconds.
StructSequenceType status_type{
    "os.stat_result",
    "What stat() says of a file.",
    {"st_mode", "st_ino", "st_dev", "st_nlink", "st_uid", "st_gid", "st_size", nullptr, nullptr,
     nullptr, "st_atime", "st_mtime", "st_ctime", "st_atime_ns", "st_mtime_ns", "st_ctime_ns",
     "st_blksize", "st_blocks", "st_rdev"},
    10};
StructSequenceType volume_type{"os.statvfs_result",
                               "What statvfs() says of a file system.",
                               {"f_bsize", "f_frsize", "f_blocks", "f_bfree", "f_bavail", "f_files",
                                "f_ffree", "f_favail", "f_flag", "f_namemax", "f_fsid"},
                               10};

// Times after the year 2262 need more than 64 bits.
Value whole_nanoseconds(const timespec& time) {
  if (std::abs(time.tv_sec) < INT64_MAX / nanoseconds_per_second)
    return make_int(nanoseconds_of(time));
  Thread& thread = current_thread();
  const Value scaled = binary_operation(thread, BinaryOperator::Multiply, make_int(time.tv_sec),
                                        make_int(nanoseconds_per_second))
                           .take();
  return binary_operation(thread, BinaryOperator::Add, scaled, make_int(time.tv_nsec)).take();
}

Result<Ref<Tuple>> status_of_descriptor(Thread& thread, int descriptor) {
  struct stat status{};
  TRY(check(thread, fstat(descriptor, &status)));
  return make_status(status);
}

Result<Ref<Tuple>> status_at(Thread& thread, const Path& path, int folder, bool follows) {
  TRY(check_descriptor_use(thread, "stat", path, folder, follows));
  struct stat status{};
  TRY(check(thread,
            path.descriptor ? fstat(*path.descriptor, &status)
                            : fstatat(folder, path.c_str(), &status, link_flag(follows)),
            path.object));
  return make_status(status);
}

Result<Ref<Tuple>> status_of(Thread& thread, const PathOrDescriptor& path, Folder folder,
                             bool follows) {
  return status_at(thread, path, folder, follows);
}

Result<Ref<Tuple>> status_of_link(Thread& thread, const Path& path, Folder folder) {
  return status_at(thread, path, folder, false);
}

Result<Ref<Tuple>> volume_of(Thread& thread, const PathOrDescriptor& path) {
  struct statvfs volume{};
  TRY(check(thread,
            path.descriptor ? fstatvfs(*path.descriptor, &volume) : statvfs(path.c_str(), &volume),
            path.object));
  std::vector<Value> fields;
  for (const uint64_t number : {volume.f_bsize, volume.f_frsize, volume.f_blocks, volume.f_bfree,
                                volume.f_bavail, volume.f_files, volume.f_ffree, volume.f_favail,
                                volume.f_flag, volume.f_namemax, volume.f_fsid}) {
    fields.push_back(make_unsigned_int(number));
  }
  return volume_type.make(Views(fields));
}

Result<Ref<Tuple>> volume_of_descriptor(Thread& thread, int descriptor) {
  PathOrDescriptor path;
  path.descriptor = descriptor;
  return volume_of(thread, path);
}

const Member functions[] = {
    function<&status_of>("stat(path, *, dir_fd=None, follow_symlinks=True)",
                         "A file's kind, size, owner and times."),
    function<&status_of_link>("lstat(path, *, dir_fd=None)",
                              "Like stat(), without following a link."),
    function<&status_of_descriptor>("fstat(fd)", "Like stat(), for an open file."),
    function<&volume_of>("statvfs(path)", "The size and use of a file system."),
    function<&volume_of_descriptor>("fstatvfs(fd, /)", "Like statvfs(), for an open file."),
};

constexpr NamedConstant constants[] = {C_CONSTANT(ST_RDONLY), C_CONSTANT(ST_NOSUID),
                                       C_CONSTANT(ST_NODEV), C_CONSTANT(ST_NOEXEC),
                                       C_CONSTANT(ST_NOATIME)};

}  // namespace

Ref<Tuple> make_status(const struct stat& s) {
  return status_type.make(
      {make_int(s.st_mode), make_unsigned_int(s.st_ino), make_unsigned_int(s.st_dev),
       make_unsigned_int(s.st_nlink), make_int(s.st_uid), make_int(s.st_gid), make_int(s.st_size),
       make_int(s.st_atime), make_int(s.st_mtime), make_int(s.st_ctime),
       make_float(seconds_of(s.st_atim)), make_float(seconds_of(s.st_mtim)),
       make_float(seconds_of(s.st_ctim)), whole_nanoseconds(s.st_atim),
       whole_nanoseconds(s.st_mtim), whole_nanoseconds(s.st_ctim), make_int(s.st_blksize),
       make_int(s.st_blocks), make_unsigned_int(s.st_rdev)});
}

void add_status_functions(Module& module) {
  module.add(functions);
  module.add(status_type);
  module.add(volume_type);
  add_constants(module, constants);
}

}  // namespace pyassay::modules::posix
