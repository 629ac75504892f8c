// threading.local: an object with a separate __dict__ for each thread.
#include <unordered_map>
#include <unordered_set>

#include "modules/thread/thread.hpp"

namespace pyassay::modules::threading {
namespace {

struct Local;

// A thread, as its locals know it. When it ends, it takes its dict out of each.
struct User {
  std::unordered_set<Local*> locals;
  ~User();
};

struct Local : Object {
  static Type type;
  // What each thread's __init__ is given.
  Ref<Tuple> positional;
  Ref<Dict> keywords;
  std::unordered_map<User*, Ref<Dict>> dicts;
  // That of the latest user, where the ordinary lookup of attributes finds it.
  Ref<Dict> dict;
  User* latest_user = nullptr;

  Local(Ref<Tuple> given, Ref<Dict> named)
      : positional(std::move(given)), keywords(std::move(named)) {}
  ~Local() {
    for (const auto& [user, unused] : dicts) user->locals.erase(this);
  }
  void trace(Tracer& tracer) {
    tracer(positional, keywords, dict);
    for (auto& [user, own] : dicts) tracer(own);
  }

  void add_user(User& user) {
    user.locals.insert(this);
    dicts[&user] = make_dict();
  }
  // Releasing the dict may free this object too, so that is left to the caller.
  Ref<Dict> remove_user(User& user) {
    user.locals.erase(this);
    if (latest_user == &user) {
      latest_user = nullptr;
      dict = nullptr;
    }
    return std::move(dicts.extract(&user).mapped());
  }
};

User::~User() {
  while (!locals.empty()) (*locals.begin())->remove_user(*this);
}

bool has_initializer(Type& type) {
  return type.lookup("__init__"_name) != object_type.lookup("__init__"_name);
}

Status initialize_again(Thread& thread, Local& self) {
  if (!has_initializer(type_of(self))) return {};
  const Value initializer = TRY(get_special(thread, self, "__init__"_name));
  TRY(call_with_tuple(thread, initializer, *self.positional, self.keywords.get()));
  return {};
}

// No other thread runs between this and the use of the dict.
Status choose_dict(Thread& thread, Local& self) {
  User& user = thread.state.of<User>();
  if (self.latest_user == &user) return {};
  if (!self.dicts.contains(&user)) {
    self.add_user(user);
    if (initialize_again(thread, self).failed()) {
      self.remove_user(user);
      return Failure{};
    }
  }
  self.dict = self.dicts[&user];
  self.latest_user = &user;
  return {};
}

Result<Ref<Local>> create(Thread& thread, Type& type, const Arguments& arguments) {
  if (arguments.count + arguments.keyword_count() > 0 && !has_initializer(type))
    return thread.raise(TypeError, "Initialization arguments are not supported");
  Ref<Dict> keywords = TRY(keywords_as_dict(thread, arguments));
  Ref<Local> local = make_as<Local>(type, make_tuple(arguments.positional()), std::move(keywords));
  local->add_user(thread.state.of<User>());
  return local;
}

Result<Value> get(Thread& thread, Local& self, Str& name) {
  TRY(choose_dict(thread, self));
  if (name.equals("__dict__")) return self.dict;
  return object_get_attribute(thread, self, name);
}

Status set(Thread& thread, Local& self, Str& name, View value) {
  TRY(choose_dict(thread, self));
  if (name.equals("__dict__")) {
    return thread.raise(AttributeError, "'{}' object attribute '__dict__' is read-only",
                        type_name(self));
  }
  return object_set_attribute(thread, self, name, value);
}

const Member members[] = {slot<Slot::New, &create>(), slot<Slot::GetAttribute, &get>(),
                          slot<Slot::SetAttribute, &set>()};

Type Local::type{layout_of<Local>,
                 "_thread._local",
                 members,
                 {.flags = type_flag::subclassable | type_flag::weak_referenceable,
                  .doc = "Attributes that each thread has for itself.",
                  .dict_offset = dict_offset_of(&Local::dict)}};

}  // namespace

void add_local_type(Module& module) { module.add(Local::type); }

}  // namespace pyassay::modules::threading
