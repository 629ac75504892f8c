// Making, changing and removing files by name.
#include <sys/sysmacros.h>

#include <climits>
#include <cstdio>

#include "modules/posix/posix.hpp"
#include "modules/time/duration.hpp"
#include "runtime/text/sequence.hpp"

namespace pyassay::modules::posix {
namespace {

bool may_access(Thread&, const Path& path, int mode, Folder folder, bool effective, bool follows) {
  return faccessat(folder, path.c_str(), mode, (effective ? AT_EACCESS : 0) | link_flag(follows)) ==
         0;
}

Status change_folder(Thread& thread, const PathOrDescriptor& path) {
  return check(thread, path.descriptor ? fchdir(*path.descriptor) : chdir(path.c_str()),
               path.object);
}

template <bool as_bytes>
Result<Value> get_folder(Thread& thread) {
  // Only a name that does not fit needs the heap.
  char room[512];
  char* folder = getcwd(room, sizeof room);
  if (folder == nullptr && errno == ERANGE) folder = getcwd(nullptr, 0);
  if (folder == nullptr) return raise_os_error(thread, errno);
  Value name = as_bytes ? Value(make_bytes(folder)) : Value(from_system_text(folder));
  if (folder != room) std::free(folder);
  return name;
}

Status change_mode(Thread& thread, const PathOrDescriptor& path, int mode, Folder folder,
                   bool follows) {
  if (path.descriptor) return check(thread, fchmod(*path.descriptor, mode), path.object);
  const int outcome = fchmodat(folder, path.c_str(), mode, link_flag(follows));
  if (outcome != 0 && !follows && errno == ENOTSUP) {
    return thread.raise(NotImplementedError, "chmod: follow_symlinks unavailable on this platform");
  }
  return check(thread, outcome, path.object);
}

Status change_owner(Thread& thread, const PathOrDescriptor& path, AccountNumber user,
                    AccountNumber group, Folder folder, bool follows) {
  TRY(check_descriptor_use(thread, "chown", path, folder, follows));
  return check(thread,
               path.descriptor ? fchown(*path.descriptor, user, group)
                               : fchownat(folder, path.c_str(), user, group, link_flag(follows)),
               path.object);
}

Status change_link_owner(Thread& thread, const Path& path, AccountNumber user,
                         AccountNumber group) {
  return check(thread, lchown(path.c_str(), user, group), path.object);
}

Status make_folder(Thread& thread, const Path& path, int mode, Folder folder) {
  return check(thread, mkdirat(folder, path.c_str(), mode), path.object);
}

Status make_node(Thread& thread, const Path& path, int mode, int64_t device, Folder folder) {
  return check(thread, mknodat(folder, path.c_str(), mode, device));
}

Status make_fifo(Thread& thread, const Path& path, int mode, Folder folder) {
  return check(thread, mkfifoat(folder, path.c_str(), mode));
}

template <int flags>
Status remove_path(Thread& thread, const Path& path, Folder folder) {
  return check(thread, unlinkat(folder, path.c_str(), flags), path.object);
}

Status rename_path(Thread& thread, const Path& source, const Path& target, Folder from, Folder to) {
  return check(thread, renameat(from, source.c_str(), to, target.c_str()), source.object,
               target.object);
}

// Linux's link() does not follow a symbolic link, and os.link() is link() unless a folder is given.
Status make_link(Thread& thread, const Path& source, const Path& target, Folder from, Folder to,
                 bool follows) {
  const int flags = follows && (from != AT_FDCWD || to != AT_FDCWD) ? AT_SYMLINK_FOLLOW : 0;
  return check(thread, linkat(from, source.c_str(), to, target.c_str(), flags), source.object,
               target.object);
}

Status make_symbolic_link(Thread& thread, const Path& source, const Path& target, bool,
                          Folder folder) {
  return check(thread, symlinkat(source.c_str(), folder, target.c_str()), source.object,
               target.object);
}

Result<Value> read_link(Thread& thread, const Path& path, Folder folder) {
  char target[PATH_MAX];
  const int64_t length =
      TRY(checked(thread, readlinkat(folder, path.c_str(), target, sizeof target), path.object));
  return path.like({target, static_cast<size_t>(length)});
}

Status truncate_path(Thread& thread, const PathOrDescriptor& path, int64_t length) {
  return check(
      thread,
      path.descriptor ? ftruncate(*path.descriptor, length) : truncate(path.c_str(), length),
      path.object);
}

Result<timespec> from_nanoseconds(Thread& thread, View nanoseconds) {
  const Value parts =
      TRY(divmod(thread, TRY(to_index(thread, nanoseconds)), make_int(nanoseconds_per_second)));
  timespec time = TRY(to_timestamp(thread, as<Tuple>(parts)[0]));
  time.tv_nsec = as<Tuple>(parts)[1].small_int();
  return time;
}

Status set_times(Thread& thread, const PathOrDescriptor& path, View seconds, View nanoseconds,
                 Folder folder, bool follows) {
  if (!seconds.is_none() && nanoseconds) {
    return thread.raise(ValueError, "utime: you may specify either 'times' or 'ns' but not both");
  }
  timespec times[] = {{0, UTIME_NOW}, {0, UTIME_NOW}};
  if (nanoseconds || !seconds.is_none()) {
    const Tuple* const pair = try_as_exactly<Tuple>(nanoseconds ? nanoseconds : seconds);
    if (pair == nullptr || pair->size() != 2) {
      return thread.raise(TypeError, "utime: {}",
                          nanoseconds ? "'ns' must be a tuple of two ints"
                                      : "'times' must be either a tuple of two ints or None");
    }
    for (int i = 0; i < 2; ++i)
      times[i] = TRY((nanoseconds ? from_nanoseconds : to_timestamp)(thread, (*pair)[i]));
  }
  TRY(check_descriptor_use(thread, "utime", path, folder, follows));
  return check(thread,
               path.descriptor ? futimens(*path.descriptor, times)
                               : utimensat(folder, path.c_str(), times, link_flag(follows)),
               path.object);
}

int64_t join_device(Thread&, int high, int low) { return static_cast<int64_t>(makedev(high, low)); }
int64_t device_major(Thread&, int64_t device) { return major(device); }
int64_t device_minor(Thread&, int64_t device) { return minor(device); }

// os.path.normpath()
Result<Value> normalize(Thread& thread, View given) {
  const Value path = TRY(to_path_object(thread, given));
  const Sequence text(path);
  int64_t slashes = 0;
  while (slashes < text.size() && text[slashes] == '/') ++slashes;
  StrBuilder output;
  // POSIX leaves the meaning of exactly two leading slashes to the system.
  const int64_t root = slashes == 2 ? 2 : int64_t{slashes > 0};
  output.append(text.slice(0, root));
  // What comes before this is the root, or a run of ".." that nothing cancels.
  int64_t fixed = root;
  for (int64_t start = slashes, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && text[end] != '/';) ++end;
    const bool goes_up = end - start == 2 && text[start] == '.' && text[start + 1] == '.';
    if (end == start || (end - start == 1 && text[start] == '.')) continue;
    if (goes_up && output.size() > fixed) {
      int64_t size = output.size() - 1;
      while (size > fixed && output.text()[size] != '/') --size;
      output.truncate(size);
    } else if (!goes_up || root == 0) {
      if (output.size() > root) output.append('/');
      output.append(text.slice(start, end));
      if (goes_up) fixed = output.size();
    }
  }
  if (output.size() == 0) output.append('.');
  return text.finish(thread, output);
}

const Member functions[] = {
    function<&to_path_object>("fspath(path)", "A path-like object as a str or bytes."),
    function<&normalize>("_path_normpath(path)", "The path without doubled slashes, '.' and '..'."),
    function<&may_access>(
        "access(path, mode, *, dir_fd=None, effective_ids=False, follow_symlinks=True)",
        "Whether the user may use the file in that way."),
    function<&change_folder>("chdir(path)", "Change the current folder."),
    function<&get_folder<false>>("getcwd()", "The current folder."),
    function<&get_folder<true>>("getcwdb()", "The current folder, as bytes."),
    function<&change_mode>("chmod(path, mode, *, dir_fd=None, follow_symlinks=True)",
                           "Change a file's permissions."),
    function<&change_owner>("chown(path, uid, gid, *, dir_fd=None, follow_symlinks=True)",
                            "Change a file's owner and group."),
    function<&change_link_owner>("lchown(path, uid, gid)",
                                 "Like chown(), without following a link."),
    function<&make_folder>("mkdir(path, mode=0o777, *, dir_fd=None)", "Make a folder."),
    function<&make_fifo>("mkfifo(path, mode=0o666, *, dir_fd=None)", "Make a named pipe."),
    function<&make_node>("mknod(path, mode=0o600, device=0, *, dir_fd=None)",
                         "Make a file of any kind."),
    function<&remove_path<0>>("unlink(path, *, dir_fd=None)", "Remove a file."),
    function<&remove_path<0>>("remove(path, *, dir_fd=None)", "Remove a file."),
    function<&remove_path<AT_REMOVEDIR>>("rmdir(path, *, dir_fd=None)", "Remove an empty folder."),
    function<&rename_path>("rename(src, dst, *, src_dir_fd=None, dst_dir_fd=None)",
                           "Move a file or folder."),
    function<&rename_path>("replace(src, dst, *, src_dir_fd=None, dst_dir_fd=None)",
                           "Move a file or folder over another."),
    function<&make_link>(
        "link(src, dst, *, src_dir_fd=None, dst_dir_fd=None, follow_symlinks=True)",
        "Give a file another name."),
    function<&make_symbolic_link>("symlink(src, dst, target_is_directory=False, *, dir_fd=None)",
                                  "Make dst a symbolic link to src."),
    function<&read_link>("readlink(path, *, dir_fd=None)", "Where a symbolic link points."),
    function<&truncate_path>("truncate(path, length)", "Set a file's size."),
    function<&set_times>("utime(path, times=None, *, ns=?, dir_fd=None, follow_symlinks=True)",
                         "Set a file's times of access and change."),
    function<&returning<&umask, int>>(
        "umask(mask, /)", "Set the permissions that new files lack; return the old mask."),
    function<&join_device>("makedev(major, minor, /)", "A device number from its parts."),
    function<&device_major>("major(device, /)", "The major part of a device number."),
    function<&device_minor>("minor(device, /)", "The minor part of a device number."),
};

}  // namespace

void add_path_functions(Module& module) { module.add(functions); }

Result<int> to_folder(Thread& thread, View given) {
  if (given.is_none()) return AT_FDCWD;
  if (has_index(given)) return to_int32(thread, given);
  return thread.raise(TypeError, "argument should be integer or None, not {}", type_name(given));
}

Result<uint32_t> to_account_number(Thread& thread, View given) {
  if (!has_index(given))
    return thread.raise(TypeError, "uid should be integer, not {}", type_name(given));
  const int64_t number = TRY(to_size(thread, given, nullptr));
  if (number >= -1 && number <= UINT32_MAX) return static_cast<uint32_t>(number);
  return thread.raise(OverflowError, "uid is {}",
                      number < 0 ? "less than minimum" : "greater than maximum");
}

Status check_descriptor_use(Thread& thread, const char* function, const Path& path, int folder,
                            bool follows_links) {
  if (!path.descriptor) return {};
  if (folder != AT_FDCWD)
    return thread.raise(ValueError, "{}: can't specify both dir_fd and fd", function);
  if (follows_links) return {};
  return thread.raise(ValueError, "{}: cannot use fd and follow_symlinks together", function);
}

}  // namespace pyassay::modules::posix
