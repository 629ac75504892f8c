// The _io module, and open(), which stacks its classes.
#include "runtime/io/io.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "runtime/io/memory_file.hpp"
#include "runtime/io/text_file.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/system_call.hpp"

namespace pyassay::runtime::io {
namespace {

struct OpenMode {
  // For FileIO.
  std::string raw;
  bool is_binary;
};

Result<OpenMode> parse_mode(Thread& thread, std::string_view mode) {
  const auto has = [&](char letter) { return mode.find(letter) != std::string_view::npos; };
  std::string raw;
  for (const char letter : mode) {
    if (std::string_view("rwxa+tb").find(letter) == std::string_view::npos ||
        mode.find(letter) != mode.rfind(letter)) {
      return thread.raise(ValueError, "invalid mode: '{}'", mode);
    }
    if (letter != 't' && letter != 'b') raw += letter;
  }
  if (has('t') && has('b'))
    return thread.raise(ValueError, "can't have text and binary mode at once");
  if (mode.find_first_of("rwxa") != mode.find_last_of("rwxa")) {
    return thread.raise(ValueError, "must have exactly one of create/read/write/append mode");
  }
  return OpenMode{raw, has('b')};
}

Result<Value> add_buffer(Thread& thread, RawFile& raw, int64_t size) {
  Type& type = !raw.is_writable  ? buffered_reader_type
               : raw.is_readable ? buffered_random_type
                                 : buffered_writer_type;
  const Ref<BufferedFile> file = make_as<BufferedFile>(type);
  TRY(file->attach(thread, raw, size, raw.is_readable, raw.is_writable));
  return file;
}

Result<Value> add_text(Thread& thread, View binary, TextSettings settings, Str& mode) {
  const Ref<TextFile> file = make<TextFile>();
  TRY(file->attach(thread, binary, std::move(settings)));
  instance_dict(file)->set("mode"_name, mode);
  return file;
}

Result<Value> add_layers(Thread& thread, RawFile& raw, Str& mode, bool is_binary, int buffering,
                         Str* encoding, Str* errors, Str* newline) {
  if (buffering == 0) {
    if (is_binary) return raw;
    return thread.raise(ValueError, "can't have unbuffered text I/O");
  }
  if (is_binary) return add_buffer(thread, raw, buffering > 1 ? buffering : raw.block_size);
  if (encoding == nullptr) TRY(warn_of_default_encoding(thread, 1));
  const bool by_line = buffering == 1 || (buffering < 0 && isatty(raw.descriptor) != 0);
  TextSettings settings{encoding, errors, TRY(to_newline(thread, newline)), by_line};
  const Value binary = TRY(add_buffer(thread, raw, buffering > 1 ? buffering : raw.block_size));
  const Result<Value> text = add_text(thread, binary, std::move(settings), mode);
  if (text.failed()) TRY(close_after(thread, Failure{}, binary));
  return text;
}

Result<Value> open(Thread& thread, View file, Str& mode, int buffering, Str* encoding, Str* errors,
                   Str* newline, bool closes, View opener) {
  const Value name = has_index(file) ? Value(file) : TRY(to_path_object(thread, file));
  const OpenMode parsed = TRY(parse_mode(thread, mode.utf8()));
  if (parsed.is_binary) {
    const char* const needless = encoding != nullptr  ? "an encoding"
                                 : errors != nullptr  ? "an errors"
                                 : newline != nullptr ? "a newline"
                                                      : nullptr;
    if (needless != nullptr)
      return thread.raise(ValueError, "binary mode doesn't take {} argument", needless);
    if (buffering == 1) {
      TRY(warn(thread, RuntimeWarning,
               "line buffering (buffering=1) isn't supported in binary mode, the default buffer "
               "size will be used"));
    }
  }
  const Ref<RawFile> raw = make<RawFile>();
  TRY(raw->open(thread, name, parsed.raw, closes, opener));
  const Result<Value> opened =
      add_layers(thread, *raw, mode, parsed.is_binary, buffering, encoding, errors, newline);
  if (opened.failed()) TRY(close_after(thread, Failure{}, raw));
  return opened;
}

Result<Value> open_code(Thread& thread, Str& path) {
  return open(thread, path, "rb"_name, -1, nullptr, nullptr, nullptr, true, None);
}

Result<Value> text_encoding(Thread& thread, View encoding, int stack_level) {
  if (!encoding.is_none()) return encoding;
  TRY(warn_of_default_encoding(thread, stack_level));
  return configuration().utf8_mode ? "utf-8"_name : "locale"_name;
}

const Member functions[] = {
    function<&open>("open(file, mode='r', buffering=-1, encoding=None, errors=None, newline=None, "
                    "closefd=True, opener=None)",
                    "Open a file, by name or descriptor, for text or bytes."),
    function<&open_code>("open_code(path)", "Open a file whose bytes are to be run."),
    function<&text_encoding>("text_encoding(encoding, stacklevel=2, /)",
                             "The encoding, or for None the name of the default."),
};

Status populate(Thread&, Module& module) {
  module.add("DEFAULT_BUFFER_SIZE", make_int(default_buffer_size));
  module.add("UnsupportedOperation", unsupported_operation());
  for (Type* type : {&BlockingIOError, &Stream::type, &raw_base_type, &buffered_base_type,
                     &text_base_type, &RawFile::type, &bytes_file_type, &string_file_type,
                     &buffered_reader_type, &buffered_writer_type, &buffered_random_type,
                     &buffered_pair_type, &TextFile::type, &NewlineDecoder::type}) {
    module.add(*type);
  }
  return {};
}

}  // namespace

Type& unsupported_operation() {
  return *interpreter.state.once([] {
    const Ref<Dict> contents = make_dict();
    contents->set("__module__"_name, "io"_name);
    const Ref<Tuple> bases = make_tuple({OSError, ValueError});
    return make_class(current_thread(), "UnsupportedOperation"_name, *bases, *contents).take();
  });
}

}  // namespace pyassay::runtime::io

namespace pyassay::runtime {

const NativeModule io_module{"_io", "Files and streams.", io::functions, &io::populate};

void close_remaining_files(Thread& thread) {
  std::vector<Ref<io::Stream>> files;
  for (uint32_t i = 1; i < interpreter.tracked_objects.size; ++i) {
    Object* const object = interpreter.tracked_objects.entries[i];
    if (object != nullptr && object->actual_type->slot(Slot::Finalize) && is<io::Stream>(object))
      files.emplace_back(as<io::Stream>(object));
  }
  // Closing another file can still write to a standard one: its own text, or a warning.
  for (const bool standard : {false, true}) {
    for (const Ref<io::Stream>& file : files) {
      if (file->is_standard == standard) finalize(thread, *file);
    }
  }
}

Result<Value> open_standard_stream(Thread& thread, int descriptor, std::string_view encoding,
                                   std::string_view errors, bool buffered) {
  if (fcntl(descriptor, F_GETFD) == -1) return None;
  constexpr const char* names[] = {"<stdin>", "<stdout>", "<stderr>"};
  Str& mode = descriptor == STDIN_FILENO ? "r"_name : "w"_name;
  const Ref<io::RawFile> raw = make<io::RawFile>();
  TRY(raw->open(thread, View::small(descriptor), mode.latin1(), false, None));
  instance_dict(raw)->set("name"_name, make_str(names[descriptor]));
  const Value binary = buffered || descriptor == STDIN_FILENO
                           ? TRY(io::add_buffer(thread, *raw, raw->block_size))
                           : Value(raw);
  const bool by_line = buffered && (descriptor == STDERR_FILENO || isatty(descriptor) != 0);
  Value text = TRY(io::add_text(
      thread, binary,
      {make_str(encoding), make_str(errors), io::Newline::LineFeed, by_line, !buffered}, mode));
  for (const View layer : {View(raw), View(binary), View(text)})
    as<io::Stream>(layer).is_standard = true;
  return text;
}

}  // namespace pyassay::runtime
