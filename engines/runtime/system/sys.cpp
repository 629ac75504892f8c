// The variables of the sys module.
#include <algorithm>
#include <cfloat>
#include <cmath>

#include "runtime/containers/set.hpp"
#include "runtime/monitoring/tools.hpp"
#include "runtime/native.hpp"
#include "runtime/numbers/big_int.hpp"
#include "runtime/objects/simple_namespace.hpp"
#include "runtime/objects/struct_sequence.hpp"
#include "runtime/system/builtins.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/import/bytecode_cache.hpp"
#include "runtime/system/import/import.hpp"
#include "runtime/system/import/stand_ins.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"
#include "runtime/system/settings.hpp"
#include "runtime/system/system_call.hpp"
#include "runtime/text/text.hpp"

namespace pyassay::runtime {
namespace {

constexpr int all_fields = StructSequenceType::all_fields;
// The release of CPython 3.12 whose behaviour and bytecode the engines follow.
constexpr int patch_release = 15;
constexpr int64_t hexadecimal_version = 0x030c00f0 | patch_release << 8;

StructSequenceType version_type{"sys.version_info",
                                "The version of the language.",
                                {"major", "minor", "micro", "releaselevel", "serial"},
                                all_fields,
                                type_flag::not_instantiable};
StructSequenceType flags_type{
    "sys.flags",
    "The settings from the command line and the environment.",
    {"debug", "inspect", "interactive", "optimize", "dont_write_bytecode", "no_user_site",
     "no_site", "ignore_environment", "verbose", "bytes_warning", "quiet", "hash_randomization",
     "isolated", "dev_mode", "utf8_mode", "warn_default_encoding", "safe_path",
     "int_max_str_digits"},
    all_fields,
    type_flag::not_instantiable};
StructSequenceType float_info_type{"sys.float_info",
                                   "The limits of floats.",
                                   {"max", "max_exp", "max_10_exp", "min", "min_exp", "min_10_exp",
                                    "dig", "mant_dig", "epsilon", "radix", "rounds"}};
StructSequenceType int_info_type{
    "sys.int_info",
    "How ints are stored and converted.",
    {"bits_per_digit", "sizeof_digit", "default_max_str_digits", "str_digits_check_threshold"}};
StructSequenceType hash_info_type{
    "sys.hash_info",
    "How values are hashed.",
    {"width", "modulus", "inf", "nan", "imag", "algorithm", "hash_bits", "seed_bits", "cutoff"}};
StructSequenceType thread_info_type{
    "sys.thread_info", "The thread library.", {"name", "lock", "version"}};

Value number(int64_t value) { return make_int(value); }
Value flag(bool value) { return make_int(value ? 1 : 0); }

template <class Texts>
Ref<List> list_of(const Texts& texts) {
  std::vector<Value> items;
  items.reserve(texts.size());
  for (const std::string_view text : texts) items.emplace_back(from_system_text(text));
  return make_list(items);
}

Value make_flags(const Configuration& c) {
  return flags_type.make(
      {number(c.debug), number(c.inspect), number(c.interactive), number(c.optimize),
       flag(!c.write_bytecode), flag(!c.use_user_site), flag(!c.use_site), flag(!c.use_environment),
       number(c.verbose), number(c.bytes_warning), number(c.quiet), flag(hashes_are_randomized()),
       flag(c.isolated), boolean(c.development_mode), flag(c.utf8_mode),
       flag(c.warn_default_encoding), boolean(c.safe_path), number(int_digit_limit)});
}

void add_versions(Thread& thread, Module& sys) {
  const std::string name = fmt::format("pyassay-{}", thread.executor->name());
  const Value version =
      version_type.make({number(3), number(12), number(patch_release), "final"_name, number(0)});
  sys.add("version", make_str(fmt::format("3.12.{} ({} " PYASSAY_VERSION ") [C++ " __VERSION__ "]",
                                          patch_release, name)));
  sys.add("version_info", version);
  sys.add("hexversion", number(hexadecimal_version));
  sys.add("api_version", number(1013));
  sys.add("copyright", make_str(copyright_notice));
  sys.add("platform", "linux"_name);
  sys.add("abiflags", empty_str());
  sys.add("_framework", empty_str());
  sys.add("_git", make_tuple({make_str(name), empty_str(), empty_str()}));
  const Ref<Dict> implementation = make_dict();
  implementation->set("name"_name, make_str(name));
  implementation->set("cache_tag"_name, make_str(importing::cache_tag()));
  implementation->set("version"_name, version);
  implementation->set("hexversion"_name, number(hexadecimal_version));
  implementation->set("_multiarch"_name, make_str(PYASSAY_MULTIARCH));
  sys.add("implementation", make<SimpleNamespace>(implementation));
}

void add_limits(Module& sys) {
  sys.add("maxsize", number(INT64_MAX));
  sys.add("maxunicode", number(0x10ffff));
  sys.add("byteorder", std::endian::native == std::endian::little ? "little"_name : "big"_name);
  sys.add("float_repr_style", "short"_name);
  sys.add("float_info",
          float_info_type.make({make_float(DBL_MAX), number(DBL_MAX_EXP), number(DBL_MAX_10_EXP),
                                make_float(DBL_MIN), number(DBL_MIN_EXP), number(DBL_MIN_10_EXP),
                                number(DBL_DIG), number(DBL_MANT_DIG), make_float(DBL_EPSILON),
                                number(FLT_RADIX), number(1)}));
  sys.add("int_info", int_info_type.make({number(64), number(8), number(default_int_digit_limit),
                                          number(smallest_int_digit_limit)}));
  sys.add("hash_info",
          hash_info_type.make({number(64), number(hash_modulus), number(314159), number(0),
                               number(1000003), "xxh3"_name, number(64), number(64), number(0)}));
  sys.add("thread_info", thread_info_type.make({"pthread"_name}));
}

std::vector<std::string> search_path() {
  std::vector<std::string> folders;
  for (const std::string& folder : split_setting("PYTHONPATH", ':'))
    folders.push_back(absolute_path(folder));
  if (!library_folder().empty()) folders.push_back(library_folder());
  return folders;
}

void add_places(Module& sys) {
  const bool has_library = !library_folder().empty();
  const Value prefix =
      make_str(folder_of(folder_of(has_library ? library_folder() : program_path())));
  for (const char* name : {"prefix", "exec_prefix", "base_prefix", "base_exec_prefix"})
    sys.add(name, prefix);
  for (const char* name : {"executable", "_base_executable"})
    sys.add(name, make_str(program_path()));
  sys.add("platlibdir",
          folder_of(library_folder()).ends_with("/lib64") ? "lib64"_name : "lib"_name);
  sys.add("_stdlib_dir", has_library ? Value(make_str(library_folder())) : Value(None));
  sys.add("_home", None);
  sys.add("path", list_of(search_path()));
  const std::optional<std::string> cache =
      option_or_setting("pycache_prefix", "PYTHONPYCACHEPREFIX");
  sys.add("pycache_prefix", cache && !cache->empty() ? Value(make_str(*cache)) : Value(None));
}

Status add_module_names(Thread& thread, Module& sys) {
  std::vector<std::string_view> names;
  for (const NativeModule* module : importing::native_modules()) names.emplace_back(module->name);
  std::sort(names.begin(), names.end());
  sys.add("builtin_module_names", TRY(to_tuple(thread, list_of(names))));
  sys.add("stdlib_module_names", TRY(make_frozenset(thread, list_of(standard_module_names()))));
  return {};
}

}  // namespace

Status populate_sys(Thread& thread, Module& sys) {
  const Configuration& settings = configuration();
  sys.add(sys_functions);
  monitoring::add_to_sys(sys);
  for (const char* hook : {"displayhook", "excepthook", "unraisablehook", "breakpointhook"}) {
    sys.add(fmt::format("__{}__", hook), sys.dict->find(intern(hook)));
  }
  add_versions(thread, sys);
  add_limits(sys);
  add_places(sys);
  sys.add("modules", loaded_modules());
  importing::install_stand_ins(sys);
  sys.add("flags", make_flags(settings));
  sys.add("dont_write_bytecode",
          boolean(!settings.write_bytecode || !thread.executor->has_bytecode()));
  sys.add("argv", list_of(settings.arguments));
  sys.add("orig_argv", list_of(settings.original_arguments));
  sys.add("warnoptions", list_of(settings.warning_options));
  const Ref<Dict> options = make_dict();
  for (const std::string& option : settings.extra_options) {
    const size_t equals = option.find('=');
    options->set(
        *make_str(option.substr(0, equals)),
        equals == std::string::npos ? Value(True) : Value(make_str(option.substr(equals + 1))));
  }
  sys.add("_xoptions", options);
  return add_module_names(thread, sys);
}

}  // namespace pyassay::runtime
