// The users and groups as which a process runs.
#include <grp.h>

#include <climits>

#include "modules/posix/posix.hpp"

namespace pyassay::modules::posix {
namespace {

Result<Ref<List>> list_of(Thread& thread, const std::vector<gid_t>& groups) {
  Ref<List> numbers = make_list();
  for (const gid_t group : groups) TRY(numbers->append(thread, make_int(group)));
  return numbers;
}

Result<Ref<List>> get_groups(Thread& thread) {
  std::vector<gid_t> groups(TRY(checked(thread, getgroups(0, nullptr))));
  TRY(check(thread, getgroups(static_cast<int>(groups.size()), groups.data())));
  return list_of(thread, groups);
}

Status set_groups(Thread& thread, View given) {
  if (!is_sequence(given)) return thread.raise(TypeError, "setgroups argument must be a sequence");
  std::vector<gid_t> groups;
  TRY(for_each(thread, given, [&](View group) -> Status {
    if (groups.size() == NGROUPS_MAX) return thread.raise(ValueError, "too many groups");
    groups.push_back(TRY(to_account_number(thread, group)));
    return {};
  }));
  return check(thread, setgroups(groups.size(), groups.data()));
}

Result<Ref<List>> groups_of_user(Thread& thread, View user, AccountNumber group) {
  std::vector<gid_t> groups(NGROUPS_MAX + 1);
  auto count = static_cast<int>(groups.size());
  const std::string name = TRY(to_system_text(thread, user));
  groups.resize(TRY(checked(thread, getgrouplist(name.c_str(), group, groups.data(), &count))));
  return list_of(thread, groups);
}

Status take_groups_of(Thread& thread, View user, AccountNumber group) {
  return check(thread, initgroups(TRY(to_system_text(thread, user)).c_str(), group));
}

template <auto query>
Ref<Tuple> all_three(Thread&) {
  uint32_t numbers[3] = {};
  query(&numbers[0], &numbers[1], &numbers[2]);
  return make_tuple({make_int(numbers[0]), make_int(numbers[1]), make_int(numbers[2])});
}

using Number = AccountNumber;

const Member functions[] = {
    function<&returning<&getuid>>("getuid()", "The real user."),
    function<&returning<&geteuid>>("geteuid()", "The effective user."),
    function<&returning<&getgid>>("getgid()", "The real group."),
    function<&returning<&getegid>>("getegid()", "The effective group."),
    function<&get_groups>("getgroups()", "The supplementary groups."),
    function<&performing<&setuid, AccountNumber>>("setuid(uid, /)", "Set the user."),
    function<&performing<&seteuid, AccountNumber>>("seteuid(euid, /)", "Set the effective user."),
    function<&performing<&setgid, AccountNumber>>("setgid(gid, /)", "Set the group."),
    function<&performing<&setegid, AccountNumber>>("setegid(egid, /)", "Set the effective group."),
    function<&performing<&setreuid, Number, Number>>("setreuid(ruid, euid, /)",
                                                     "Set the real and effective users."),
    function<&performing<&setregid, Number, Number>>("setregid(rgid, egid, /)",
                                                     "Set the real and effective groups."),
    function<&all_three<&getresuid>>("getresuid()", "The real, effective and saved users."),
    function<&all_three<&getresgid>>("getresgid()", "The real, effective and saved groups."),
    function<&performing<&setresuid, Number, Number, Number>>("setresuid(ruid, euid, suid, /)",
                                                              "Set all three users."),
    function<&performing<&setresgid, Number, Number, Number>>("setresgid(rgid, egid, sgid, /)",
                                                              "Set all three groups."),
    function<&set_groups>("setgroups(groups, /)", "Set the supplementary groups."),
    function<&groups_of_user>("getgrouplist(user, group, /)", "The groups that a user is in."),
    function<&take_groups_of>("initgroups(username, gid, /)",
                              "Make those the supplementary groups."),
};

}  // namespace

void add_identity_functions(Module& module) {
  module.add(functions);
  module.add("NGROUPS_MAX", make_int(NGROUPS_MAX));
}

}  // namespace pyassay::modules::posix
