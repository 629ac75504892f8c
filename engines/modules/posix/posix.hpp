// What the parts of the posix module share. https://docs.python.org/3.12/library/os.html
#pragma once

#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include "modules/constants.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules::posix {

// A `dir_fd` parameter: None is the current folder.
struct Folder {
  int value;
  operator int() const { return value; }
};
Result<int> to_folder(Thread& thread, View given);

// A user's or group's number, where -1 means "no change".
struct AccountNumber {
  uint32_t value;
  operator uint32_t() const { return value; }
};
Result<uint32_t> to_account_number(Thread& thread, View given);

inline int link_flag(bool follows_links) { return follows_links ? 0 : AT_SYMLINK_NOFOLLOW; }
// A path that is a descriptor leaves no room for `dir_fd` and `follow_symlinks`.
Status check_descriptor_use(Thread& thread, const char* function, const Path& path, int folder,
                            bool follows_links);

// A function for a call whose parameters are all numbers, with or without its result.
template <auto call, class... Parameters>
Result<int64_t> returning(Thread& thread, Parameters... values) {
  return checked(thread, call(values...));
}
template <auto call, class... Parameters>
Status performing(Thread& thread, Parameters... values) {
  TRY(blocking(thread, [&] { return call(values...); }));
  return {};
}

// Strings for exec(), and the null-terminated array that points at them.
class Words {
 public:
  void add(std::string word) { words_.push_back(std::move(word)); }
  Status add_all(Thread& thread, View paths);
  // NAME=VALUE for each item of a mapping.
  Status add_variables(Thread& thread, View mapping);
  const std::vector<std::string>& words() const { return words_; }
  char* const* array();

 private:
  std::vector<std::string> words_;
  std::vector<char*> pointers_;
};

// `described` is how messages name the list.
Result<Words> program_arguments(Thread& thread, View given, const char* described);
// From an os.sched_param.
Result<sched_param> to_scheduling(Thread& thread, View given);
// os.openpty() and os.login_tty()
Result<Ref<Tuple>> open_terminal_pair(Thread& thread);
Status log_in(Thread& thread, Descriptor terminal);

// From `low` up to, and without, `high`.
void close_between(int low, int high);
// fork(), with the functions given to os.register_at_fork().
Result<int64_t> fork_process(Thread& thread);
void warn_of_fork_with_threads(Thread& thread, std::string_view function);

Ref<Tuple> make_status(const struct stat& status);

void add_path_functions(Module& module);
void add_descriptor_functions(Module& module);
void add_status_functions(Module& module);
void add_listing_functions(Module& module);
void add_linux_file_functions(Module& module);
void add_process_functions(Module& module);
void add_child_functions(Module& module);
void add_scheduling_functions(Module& module);
void add_identity_functions(Module& module);
void add_limit_functions(Module& module);

}  // namespace pyassay::modules::posix

namespace pyassay::runtime {
template <>
struct Parameter<modules::posix::Folder>
    : ConvertedParameter<modules::posix::Folder, &modules::posix::to_folder> {};
template <>
struct Parameter<modules::posix::AccountNumber>
    : ConvertedParameter<modules::posix::AccountNumber, &modules::posix::to_account_number> {};
}  // namespace pyassay::runtime
