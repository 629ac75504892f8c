// pwd and grp: the system's users and groups.
#include <grp.h>
#include <pwd.h>

#include "modules/module.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::modules {
namespace {

StructSequenceType user_type{
    "pwd.struct_passwd",
    "A user's account.",
    {"pw_name", "pw_passwd", "pw_uid", "pw_gid", "pw_gecos", "pw_dir", "pw_shell"}};
StructSequenceType group_type{
    "grp.struct_group", "A group of users.", {"gr_name", "gr_passwd", "gr_gid", "gr_mem"}};

Value text(const char* field) { return field != nullptr ? Value(make_str(field)) : Value(None); }

Value record_of(const passwd& user) {
  return user_type.make({text(user.pw_name), text(user.pw_passwd), make_int(user.pw_uid),
                         make_int(user.pw_gid), text(user.pw_gecos), text(user.pw_dir),
                         text(user.pw_shell)});
}

Value record_of(const group& entry) {
  std::vector<Value> members;
  for (char** name = entry.gr_mem; *name != nullptr; ++name) members.push_back(text(*name));
  return group_type.make(
      {text(entry.gr_name), text(entry.gr_passwd), make_int(entry.gr_gid), make_list(members)});
}

template <auto find, Literal problem>
Result<Value> by_number(Thread& thread, View given) {
  const int64_t number = TRY(to_size(thread, given, nullptr));
  const auto* const entry =
      number >= 0 && number < UINT32_MAX ? find(static_cast<uint32_t>(number)) : nullptr;
  if (entry == nullptr)
    return thread.raise(KeyError, "{} not found: {}", problem.characters, number);
  return record_of(*entry);
}

template <auto find, Literal problem>
Result<Value> by_name(Thread& thread, Str& name) {
  const auto* const entry = find(TRY(to_system_text(thread, name)).c_str());
  if (entry == nullptr)
    return thread.raise(KeyError, "{} not found: {}", problem.characters, TRY(repr(thread, name)));
  return record_of(*entry);
}

template <auto rewind, auto read, auto close>
Ref<List> all(Thread&) {
  std::vector<Value> records;
  rewind();
  while (const auto* entry = read()) records.push_back(record_of(*entry));
  close();
  return make_list(records);
}

template <StructSequenceType* type>
Status populate(Thread&, Module& module) {
  module.add(*type);
  return {};
}

const Member user_functions[] = {
    function<&by_number<&getpwuid, "getpwuid(): uid">>("getpwuid(uidobj, /)",
                                                       "The user with that number."),
    function<&by_name<&getpwnam, "getpwnam(): name">>("getpwnam(name, /)",
                                                      "The user with that name."),
    function<&all<&setpwent, &getpwent, &endpwent>>("getpwall()", "All the users."),
};

const Member group_functions[] = {
    function<&by_number<&getgrgid, "getgrgid(): gid">>("getgrgid(id)",
                                                       "The group with that number."),
    function<&by_name<&getgrnam, "getgrnam(): name">>("getgrnam(name)",
                                                      "The group with that name."),
    function<&all<&setgrent, &getgrent, &endgrent>>("getgrall()", "All the groups."),
};

}  // namespace

extern const NativeModule pwd_module{"pwd", "The system's users.", user_functions,
                                     &populate<&user_type>};
extern const NativeModule grp_module{"grp", "The system's groups.", group_functions,
                                     &populate<&group_type>};

}  // namespace pyassay::modules
