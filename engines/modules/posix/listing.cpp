// listdir() and scandir().
#include <dirent.h>

#include "modules/posix/posix.hpp"
#include "runtime/errors/warnings.hpp"
#include "runtime/objects/classes.hpp"

namespace pyassay::modules::posix {
namespace {

struct Entry : Object {
  static Type type;
  Value name;
  Value path;
  // `path` as the system takes it, relative to `folder`.
  std::string system_path;
  int folder;
  uint64_t inode;
  unsigned char kind;
  // Of the entry itself, and of what it links to.
  Ref<Tuple> status[2] = {};
};

Result<bool> is_link(Thread& thread, Entry& self);

Result<Ref<Tuple>> status_of(Thread& thread, Entry& self, bool follows) {
  Ref<Tuple>& cached = self.status[follows && TRY(is_link(thread, self)) ? 1 : 0];
  if (!cached) {
    struct stat status{};
    TRY(check(thread, fstatat(self.folder, self.system_path.c_str(), &status, link_flag(follows)),
              self.path));
    cached = make_status(status);
  }
  return cached;
}

template <unsigned char kind>
Result<bool> is_of_kind(Thread& thread, Entry& self, bool follows) {
  if (self.kind != DT_UNKNOWN && (self.kind != DT_LNK || !follows)) return self.kind == kind;
  Result<Ref<Tuple>> found = status_of(thread, self, follows);
  if (found.failed() && thread.catch_exception(FileNotFoundError)) return false;
  return IFTODT((*TRY(found))[0].small_int()) == kind;
}

Result<bool> is_link(Thread& thread, Entry& self) {
  return is_of_kind<DT_LNK>(thread, self, false);
}
bool is_junction(Thread&, Entry&) { return false; }
uint64_t get_inode(Thread&, Entry& self) { return self.inode; }
Value get_path(Thread&, Entry& self) { return self.path; }

Result<std::string> describe(Thread& thread, Entry& self) {
  return fmt::format("<DirEntry {}>", TRY(repr(thread, self.name)));
}

const Member entry_members[] = {
    slot<Slot::Repr, &describe>(),
    method<&is_of_kind<DT_DIR>>("is_dir(*, follow_symlinks=True)", "Whether it is a folder."),
    method<&is_of_kind<DT_REG>>("is_file(*, follow_symlinks=True)",
                                "Whether it is an ordinary file."),
    method<&is_link>("is_symlink()", "Whether it is a symbolic link."),
    method<&is_junction>("is_junction()", "Always False on this system."),
    method<&status_of>("stat(*, follow_symlinks=True)", "What stat() said when first asked."),
    method<&get_inode>("inode()", "Its inode number."),
    method<&get_path>("__fspath__()", "Its path."),
    class_method<&class_getitem>("__class_getitem__(item, /)", "The generic form of the class."),
    field<&Entry::name>("name"),
    field<&Entry::path>("path"),
};

Type Entry::type{
    layout_of<Entry>, "posix.DirEntry", entry_members, {.doc = "One entry of a folder."}};

struct Listing : Object {
  static Type type;
  Path path;
  // Null once closed.
  DIR* stream;

  void trace(Tracer& tracer) { tracer(path.object); }
};

void close_listing(Thread&, Listing& self) {
  DIR* const stream = std::exchange(self.stream, nullptr);
  if (stream == nullptr) return;
  // The caller's descriptor shares its position with this copy.
  if (self.path.descriptor) rewinddir(stream);
  closedir(stream);
}

Result<Ref<Listing>> open_listing(Thread& thread, const PathOrDescriptor& path) {
  const int descriptor = path.descriptor
                             ? fcntl(*path.descriptor, F_DUPFD_CLOEXEC, 0)
                             : open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NONBLOCK | O_CLOEXEC);
  TRY(check(thread, descriptor, path.object));
  if (DIR* stream = fdopendir(descriptor)) return make<Listing>(path, stream);
  const Failure failure = raise_os_error(thread, errno, path.object);
  close(descriptor);
  return failure;
}

// Null at the end, where it closes the listing.
Result<const dirent*> read_entry(Thread& thread, Listing& self) {
  while (self.stream != nullptr) {
    errno = 0;
    const dirent* const entry = readdir(self.stream);
    if (entry == nullptr) {
      const int error = errno;
      close_listing(thread, self);
      if (error != 0) return raise_os_error(thread, error, self.path.object);
    } else if (const std::string_view name = entry->d_name; name != "." && name != "..") {
      return entry;
    }
  }
  return nullptr;
}

Result<Value> next_entry(Thread& thread, Listing& self) {
  const dirent* const entry = TRY(read_entry(thread, self));
  if (entry == nullptr) return Value();
  const Path& folder = self.path;
  const std::string path =
      (folder.descriptor ? "" : folder.text + (folder.text.ends_with('/') ? "" : "/")) +
      entry->d_name;
  return make<Entry>(folder.like(entry->d_name), folder.like(path), path,
                     folder.descriptor.value_or(AT_FDCWD), entry->d_ino, entry->d_type);
}

void leave_listing(Thread& thread, Listing& self, Views) { close_listing(thread, self); }

Status finalize_listing(Thread& thread, Listing& self) {
  if (self.stream == nullptr) return {};
  close_listing(thread, self);
  warn_of_unclosed(thread, self,
                   fmt::format("unclosed scandir iterator {}", TRY(repr(thread, self))));
  return {};
}

const Member listing_members[] = {
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &next_entry>(),
    slot<Slot::Finalize, &finalize_listing>(),
    method<&close_listing>("close()", "Stop reading the folder."),
    method<&return_self>("__enter__()", "The iterator itself."),
    method<&leave_listing>("__exit__(*args)", "Stop reading the folder."),
};

Type Listing::type{layout_of<Listing>, "posix.ScandirIterator", listing_members};

Result<Ref<List>> list_names(Thread& thread, const PathOrDescriptor& path) {
  const Ref<Listing> listing = TRY(open_listing(thread, path));
  Ref<List> names = make_list();
  while (const dirent* entry = TRY(read_entry(thread, *listing)))
    TRY(names->append(thread, path.like(entry->d_name)));
  return names;
}

const Member functions[] = {
    function<&list_names>("listdir(path=None)", "The names in a folder."),
    function<&open_listing>("scandir(path=None)", "An iterator over a folder's entries."),
};

}  // namespace

void add_listing_functions(Module& module) {
  module.add(functions);
  module.add(Entry::type);
}

}  // namespace pyassay::modules::posix
