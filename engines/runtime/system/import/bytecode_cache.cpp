// A cache file is a checked hash-based .pyc (https://peps.python.org/pep-0552/), which importlib
// can read too, followed by a checksum that shows any damage.
#include "runtime/system/import/bytecode_cache.hpp"

#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>

#include "runtime/execution/executor.hpp"
#include "runtime/marshal/marshal.hpp"
#include "runtime/native.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/system/files.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/library.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::runtime::importing {
namespace {

// "Hash-based" and "check the source".
constexpr std::string_view header_flags{"\x03\0\0\0", 4};
constexpr size_t hash_size = sizeof(uint64_t);

uint64_t hash_of(std::string_view bytes, uint64_t seed = 0) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string as_bytes(uint64_t number) { return {reinterpret_cast<char*>(&number), sizeof number}; }

// Any -X option might change what the compiler makes.
std::string options_text() {
  std::string text;
  for (const std::string& option : configuration().extra_options) text += option + '\n';
  return text;
}

std::string file_name_for(const std::string& source_path) {
  const std::string name = source_path.substr(source_path.rfind('/') + 1);
  const int level = configuration().optimize;
  return fmt::format("{}.{}{}.pyc", name.substr(0, name.rfind('.')), cache_tag(),
                     level > 0 ? fmt::format(".opt-{}", level) : "");
}

const Str* cache_prefix() { return try_as<Str>(sys_dict().find("pycache_prefix"_name)); }

// The library belongs to another installation, so its bytecode goes to the user's cache folder.
bool uses_library_cache(const std::string& source_path) {
  const std::string& library = library_folder();
  return !library.empty() && cache_prefix() == nullptr &&
         (source_path.starts_with(library + "/") ||
          real_path(source_path).starts_with(library + "/"));
}

// Empty if there is nowhere to put it.
std::string library_cache_path(const std::string& source_path) {
  const char* const cache_home = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  const bool has_cache_home = cache_home != nullptr && *cache_home == '/';
  if (!has_cache_home && (home == nullptr || *home != '/')) return {};
  return fmt::format("{}{}/pyassay/bytecode/{:016x}{}/{}", has_cache_home ? cache_home : home,
                     has_cache_home ? "" : "/.cache", hash_of(program_path() + options_text()),
                     folder_of(absolute_path(source_path)), file_name_for(source_path));
}

std::string header_for(std::string_view source) {
  return std::string(magic_number).append(header_flags) + hash_source(source);
}

// Null unless the content is whole and starts with `header`.
Ref<Code> unpack_cache(Thread& thread, std::string_view content, const std::string& header) {
  if (!content.starts_with(header) || content.size() < header.size() + hash_size) return {};
  const std::string_view checked = content.substr(0, content.size() - hash_size);
  if (!content.ends_with(as_bytes(hash_of(checked)))) return {};
  Result<Value> code = unmarshal_packed(thread, checked.substr(header.size()));
  if (!code.failed()) return try_as<Code>(code.take());
  thread.take_exception();
  return {};
}

void verify_all(Thread& thread, Code& code) {
  thread.executor->verify(thread, code);
  for (const View constant : *code.constants) {
    if (is<Code>(constant)) verify_all(thread, as<Code>(constant));
  }
}

// A cache that cannot be made is only slower.
std::optional<std::string> pack_cache(Thread& thread, Code& code, std::string header) {
  verify_all(thread, code);
  Result<Ref<Bytes>> marshalled = marshal_packed(thread, code);
  if (marshalled.failed()) {
    thread.take_exception();
    return {};
  }
  const std::string content = std::move(header.append(marshalled.take()->view()));
  return content + as_bytes(hash_of(content));
}

bool may_write_bytecode() {
  const View disabled = sys_dict().find("dont_write_bytecode"_name);
  return disabled == False || disabled == View::small(0);
}

// Stands for the content of a file of the library, which is then not read. No program can set the
// time of a change, but its clock is coarse, so that of a recent change proves nothing.
std::optional<std::string> settled_identity(const struct stat& file) {
  constexpr time_t settling_seconds = 2;
  if (file.st_ctim.tv_sec + settling_seconds >= time(nullptr)) return {};
  return as_bytes(file.st_ino) + as_bytes(file.st_size) + as_bytes(file.st_ctim.tv_sec) +
         as_bytes(file.st_ctim.tv_nsec);
}

}  // namespace

// An engine is timed beside itself with folding off, and neither may displace the other's files.
std::string cache_tag() {
  const bool folds = std::ranges::count(configuration().extra_options, "fold=off") == 0;
  return fmt::format("pyassay-{}{}-312", current_thread().executor->name(),
                     folds ? "" : "-unfolded");
}

std::string cache_path_beside(const std::string& source_path) {
  if (const Str* prefix = cache_prefix()) {
    return fmt::format("{}{}/{}", *prefix, folder_of(absolute_path(source_path)),
                       file_name_for(source_path));
  }
  return source_path.substr(0, source_path.rfind('/') + 1) + "__pycache__/" +
         file_name_for(source_path);
}

std::string hash_source(std::string_view source) {
  const uint64_t build = interpreter.state.once([] {
    struct stat program{};
    stat(program_path().c_str(), &program);
    return hash_of(fmt::format("{} {} {} {}", program.st_size, program.st_mtim.tv_sec,
                               program.st_mtim.tv_nsec, options_text()));
  });
  return as_bytes(hash_of(source, build));
}

Result<Ref<Code>> code_of_source_file(Thread& thread, Str& path, Str& filename) {
  const std::string source_path = TRY(to_system_text(thread, path));
  struct stat status{};
  if (stat(source_path.c_str(), &status) != 0) return raise_os_error(thread, errno, path);
  const bool is_library = uses_library_cache(source_path);
  const std::string cache_path = !thread.executor->has_bytecode() ? ""
                                 : is_library                     ? library_cache_path(source_path)
                                                                  : cache_path_beside(source_path);
  const std::optional<std::string> identity = is_library ? settled_identity(status) : std::nullopt;
  std::optional<std::string> source;
  const auto read_source = [&]() -> Status {
    if (!source) source = read_file(source_path);
    return source ? Status{} : raise_os_error(thread, errno, path);
  };
  if (!identity) TRY(read_source());
  const std::string header = header_for(identity ? *identity : *source);
  const std::string cached = is_file(cache_path) ? read_file(cache_path).value_or("") : "";
  if (Ref<Code> code = unpack_cache(thread, cached, header)) {
    rename_code(*code, filename);
    return code;
  }
  TRY(read_source());
  Ref<Code> code = TRY(compile_source(thread, *source, filename));
  // The library's cache stands in for the bytecode that CPython is installed with, whatever -B
  // says.
  if (cache_path.empty() || (!is_library && !may_write_bytecode())) return code;
  if (const std::optional<std::string> content = pack_cache(thread, *code, header))
    replace_file(cache_path, *content, (status.st_mode | S_IWUSR) & 0666);
  return code;
}

Result<Value> code_from_loader(Thread& thread, View importlib, View loader, Str& path) {
  if (uses_library_cache(TRY(to_system_text(thread, path))))
    return code_of_source_file(thread, path, path);
  const Value source = TRY(call_method(thread, loader, "get_data"_name, path));
  const auto compile = [&] {
    return call_method(thread, loader, "source_to_code"_name, source, path);
  };
  if (!thread.executor->has_bytecode() || !is<Bytes>(source)) return compile();
  Result<Value> place = call_method(thread, importlib, "cache_from_source"_name, path);
  if (place.failed()) return thread.catch_exception(NotImplementedError) ? compile() : Failure{};
  const Value cache_path = place.take();
  const std::string header = header_for(as<Bytes>(source).view());
  Result<Value> reading = call_method(thread, loader, "get_data"_name, cache_path);
  if (reading.failed() && !thread.catch_exception(OSError)) return Failure{};
  const Ref<Bytes> cached = reading.failed() ? nullptr : try_as<Bytes>(reading.take());
  if (Ref<Code> code = cached ? unpack_cache(thread, cached->view(), header) : nullptr) {
    rename_code(*code, path);
    return code;
  }
  Value code = TRY(compile());
  if (!is<Code>(code) || !may_write_bytecode()) return code;
  if (const std::optional<std::string> content = pack_cache(thread, as<Code>(code), header))
    TRY(call_method(thread, loader, "_cache_bytecode"_name, path, cache_path,
                    make_bytes(*content)));
  return code;
}

void rename_code(Code& code, Str& filename) {
  if (code.filename->equals(filename)) return;
  const Ref<Str> old_name = std::exchange(code.filename, filename);
  for (const View constant : *code.constants) {
    Code* const inner = try_as<Code>(constant);
    if (inner != nullptr && inner->filename->equals(*old_name)) rename_code(*inner, filename);
  }
}

}  // namespace pyassay::runtime::importing
