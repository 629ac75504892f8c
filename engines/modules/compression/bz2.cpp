// _bz2, on the system's libbz2. https://docs.python.org/3.12/library/bz2.html
#include <bzlib.h>

#include "modules/compression/coder.hpp"
#include "modules/shared_library.hpp"

namespace pyassay::modules {
namespace compression {
namespace {

struct Bzip2 : SharedLibrary {
  Bzip2() : SharedLibrary({"libbz2.so.1.0", "libbz2.so.1"}) {}
  SLOW_LIBRARY_FUNCTION(BZ2_bzCompress);
  LIBRARY_FUNCTION(BZ2_bzCompressEnd);
  LIBRARY_FUNCTION(BZ2_bzCompressInit);
  SLOW_LIBRARY_FUNCTION(BZ2_bzDecompress);
  LIBRARY_FUNCTION(BZ2_bzDecompressEnd);
  LIBRARY_FUNCTION(BZ2_bzDecompressInit);
};
const Bzip2& bzip2() { return loaded<Bzip2>(); }

// Whether the code is that of the stream's end.
Result<bool> check_code(Thread& thread, int code) {
  if (code >= BZ_OK) return code == BZ_STREAM_END;
  if (code == BZ_MEM_ERROR) return thread.raise_no_memory();
  if (code == BZ_DATA_ERROR || code == BZ_DATA_ERROR_MAGIC)
    return thread.raise(OSError, "Invalid data stream");
  return thread.raise(OSError, "Unrecognized error from libbzip2: {}", code);
}

struct Compressor : Coder {
  static Type type;
  bz_stream stream = {};

  ~Compressor() { bzip2().BZ2_bzCompressEnd(&stream); }
  Result<bool> advance(Thread& thread, bool finishes) {
    // The library takes a step without input for a mistake.
    if (!finishes && stream.avail_in == 0) return false;
    return check_code(thread, bzip2().BZ2_bzCompress(&stream, finishes ? BZ_FINISH : BZ_RUN));
  }
};

struct Decompressor : Coder {
  static Type type;
  static constexpr const char* ended_message = "End of stream already reached";
  bz_stream stream = {};
  // The library must not be entered again after that.
  bool has_failed = false;

  ~Decompressor() { bzip2().BZ2_bzDecompressEnd(&stream); }
  static bool may_have_more_output() { return false; }
  Result<bool> advance(Thread& thread, bool) {
    if (has_failed)
      return thread.raise(ValueError, "Decompressor is unusable after a previous error");
    const int code = bzip2().BZ2_bzDecompress(&stream);
    has_failed = code < BZ_OK;
    needs_input = false;
    return check_code(thread, code);
  }
};

Result<Ref<Compressor>> make_compressor(Thread& thread, Type&, int level) {
  if (level < 1 || level > 9)
    return thread.raise(ValueError, "compresslevel must be between 1 and 9");
  TRY(bzip2().require(thread, "bz2"));
  Ref<Compressor> self = make<Compressor>();
  TRY(check_code(thread, bzip2().BZ2_bzCompressInit(&self->stream, level, 0, 0)));
  return self;
}

Result<Ref<Decompressor>> make_decompressor(Thread& thread, Type&) {
  TRY(bzip2().require(thread, "bz2"));
  Ref<Decompressor> self = make<Decompressor>();
  TRY(check_code(thread, bzip2().BZ2_bzDecompressInit(&self->stream, 0, 0)));
  return self;
}

const Member compressing[] = {constructor<&make_compressor, "BZ2Compressor(compresslevel=9, /)">()};
const Member decompressing[] = {constructor<&make_decompressor, "BZ2Decompressor()">()};

Type Compressor::type{layout_of<Compressor>,
                      "_bz2.BZ2Compressor",
                      compressing,
                      {.doc = "Compresses a stream piece by piece.",
                       .more_members = {&compressor_members<Compressor>}}};
Type Decompressor::type{layout_of<Decompressor>,
                        "_bz2.BZ2Decompressor",
                        decompressing,
                        {.doc = "Decompresses a stream piece by piece.",
                         .more_members = {&decompressor_members<Decompressor>}}};

Status populate(Thread& thread, Module& module) {
  module.add(Compressor::type);
  module.add(Decompressor::type);
  return bzip2().require(thread, "bz2");
}

}  // namespace
}  // namespace compression

extern const NativeModule bz2_module{
    "_bz2", "Compression in bzip2's format.", {}, &compression::populate};

}  // namespace pyassay::modules
