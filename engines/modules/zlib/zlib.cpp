// zlib, on the system's library. https://docs.python.org/3.12/library/zlib.html
#include <climits>

#include "modules/constants.hpp"
#include "modules/zlib/checksums.hpp"
#include "modules/zlib/stream.hpp"

namespace pyassay::modules {
namespace zlib {

extern Type compressor_type, decompressor_type, buffering_decompressor_type;

namespace {

constexpr int default_memory_level = 8, default_buffer_size = 16384;

// The bytes of `first` and then `second`.
Result<Ref<Bytes>> joined(Thread& thread, std::string_view first, std::string_view second = "") {
  Ref<Bytes> both =
      TRY(Bytes::uninitialized(thread, static_cast<int64_t>(first.size() + second.size())));
  second.copy(both->data() + first.copy(both->data(), first.size()), second.size());
  return both;
}

Result<Ref<Bytes>> read_dictionary(Thread& thread, View given) {
  if (!given) return nullptr;
  Buffer bytes;
  TRY(bytes.acquire(thread, given));
  if (bytes.size() > UINT_MAX) {
    return thread.raise(OverflowError, "zdict length does not fit in an unsigned int");
  }
  return joined(thread, bytes.view());
}

Status check_start(Thread& thread, int code) {
  if (code == Z_MEM_ERROR) return thread.raise_no_memory();
  return code == Z_OK ? Status{} : thread.raise(ValueError, "Invalid initialization option");
}

Result<Ref<Stream>> copy(Thread& thread, Stream& self) {
  Ref<Stream> twin = make_as<Stream>(*self.actual_type, self.is_compressor);
  const int code = self.is_compressor ? deflateCopy(&twin->state, &self.state)
                                      : inflateCopy(&twin->state, &self.state);
  if (code == Z_MEM_ERROR) return thread.raise_no_memory();
  if (code != Z_OK) return thread.raise(ValueError, "Inconsistent stream state");
  twin->has_ended = self.has_ended;
  twin->dictionary = self.dictionary;
  twin->unused = self.unused;
  twin->unconsumed = self.unconsumed;
  return twin;
}

Result<Ref<Stream>> deep_copy(Thread& thread, Stream& self, View) { return copy(thread, self); }

// Compressing

Result<Ref<Stream>> make_compressor(Thread& thread, int level, int method, int window_bits,
                                    int memory_level, int strategy, View given_dictionary) {
  const Ref<Bytes> dictionary = TRY(read_dictionary(thread, given_dictionary));
  Ref<Stream> self = make_as<Stream>(compressor_type, true);
  TRY(check_start(thread,
                  deflateInit2(&self->state, level, method, window_bits, memory_level, strategy)));
  if (dictionary && deflateSetDictionary(&self->state, start_of(dictionary->view()),
                                         static_cast<uInt>(dictionary->size())) != Z_OK) {
    return thread.raise(ValueError, "Invalid dictionary");
  }
  return self;
}

Result<Ref<Bytes>> deflate_bytes(Thread& thread, Stream& self, std::string_view input, int flush,
                                 const char* activity) {
  StrBuilder output;
  const int code = TRY(self.run(thread, input, flush, output));
  if (code == Z_STREAM_ERROR) return self.raise(thread, code, activity);
  if (self.has_ended) self.close();
  return output.finish_bytes(thread);
}

Result<Ref<Bytes>> compress_part(Thread& thread, Stream& self, Buffer& data) {
  return deflate_bytes(thread, self, data.view(), Z_NO_FLUSH, "while compressing data");
}

Result<Ref<Bytes>> flush_compressor(Thread& thread, Stream& self, int mode) {
  if (mode == Z_NO_FLUSH) return make_bytes("");
  return deflate_bytes(thread, self, "", mode, "while flushing");
}

Result<Ref<Bytes>> compress_all(Thread& thread, Buffer& data, int level, int window_bits) {
  Stream stream(true);
  const int code = deflateInit2(&stream.state, level, Z_DEFLATED, window_bits, default_memory_level,
                                Z_DEFAULT_STRATEGY);
  if (code == Z_MEM_ERROR) return thread.raise_no_memory();
  if (code != Z_OK) return thread.raise(*error_class, "Bad compression level");
  return deflate_bytes(thread, stream, data.view(), Z_FINISH, "while compressing data");
}

// Decompressing

Result<Ref<Stream>> make_decompressor_as(Thread& thread, Type& type, int window_bits,
                                         View dictionary) {
  if (dictionary && !has_buffer(dictionary)) {
    return thread.raise(TypeError, "zdict argument must support the buffer protocol");
  }
  Ref<Stream> self = make_as<Stream>(type, false);
  self->dictionary = TRY(read_dictionary(thread, dictionary));
  TRY(check_start(thread, inflateInit2(&self->state, window_bits)));
  // A raw stream has no header with which to ask for its dictionary.
  if (self->dictionary && window_bits < 0) TRY(self->load_dictionary(thread));
  return self;
}

Result<Ref<Stream>> make_decompressor(Thread& thread, int window_bits, View dictionary) {
  return make_decompressor_as(thread, decompressor_type, window_bits, dictionary);
}

// Keeps the input that is left over, and returns the library's code.
Result<int> inflate_bytes(Thread& thread, Stream& self, std::string_view input, int flush,
                          StrBuilder& output, int64_t most_output) {
  int code = Z_STREAM_END;
  if (!self.has_ended) code = TRY(self.run(thread, input, flush, output, most_output));
  if (self.has_ended) {
    self.unused = TRY(joined(thread, self.unused->view(), std::exchange(input, "")));
  }
  self.unconsumed = TRY(joined(thread, input));
  return code;
}

Result<Ref<Bytes>> inflate_at_most(Thread& thread, Stream& self, std::string_view input,
                                   int64_t most_output) {
  StrBuilder output;
  const int code = TRY(inflate_bytes(thread, self, input, Z_SYNC_FLUSH, output, most_output));
  if (code != Z_OK && code != Z_BUF_ERROR && code != Z_STREAM_END) {
    return self.raise(thread, code, "while decompressing data");
  }
  return output.finish_bytes(thread);
}

Result<Ref<Bytes>> decompress_part(Thread& thread, Stream& self, Buffer& data, int64_t limit) {
  if (limit < 0) return thread.raise(ValueError, "max_length must be non-negative");
  return inflate_at_most(thread, self, data.view(), limit == 0 ? unlimited : limit);
}

// Unlike decompress_part, this takes up the input that it held back without being given it again.
Result<Ref<Bytes>> decompress_buffered(Thread& thread, Stream& self, Buffer& data, int64_t limit) {
  if (self.has_ended) return thread.raise(EOFError, "End of stream already reached");
  const Ref<Bytes> input = TRY(joined(thread, self.unconsumed->view(), data.view()));
  Ref<Bytes> output =
      TRY(inflate_at_most(thread, self, input->view(), limit < 0 ? unlimited : limit));
  self.needs_input = !self.has_ended && self.unconsumed->size() == 0;
  return output;
}

Result<Ref<Bytes>> flush_decompressor(Thread& thread, Stream& self, int64_t buffer_size) {
  if (buffer_size <= 0) return thread.raise(ValueError, "length must be greater than zero");
  const Ref<Bytes> input = self.unconsumed;
  StrBuilder output;
  TRY(inflate_bytes(thread, self, input->view(), Z_FINISH, output, unlimited));
  if (self.has_ended) self.close();
  return output.finish_bytes(thread);
}

Result<Ref<Bytes>> decompress_all(Thread& thread, Buffer& data, int window_bits,
                                  int64_t buffer_size) {
  if (buffer_size < 0) return thread.raise(ValueError, "bufsize must be non-negative");
  Stream stream(false);
  int code = inflateInit2(&stream.state, window_bits);
  if (code != Z_OK) return stream.raise(thread, code, "while preparing to decompress data");
  std::string_view input = data.view();
  StrBuilder output;
  code = TRY(stream.run(thread, input, Z_FINISH, output));
  if (code != Z_STREAM_END) return stream.raise(thread, code, "while decompressing data");
  return output.finish_bytes(thread);
}

const Member copying_rows[] = {
    method<&copy>("copy()", "A stream that goes on from the same state."),
    method<&copy>("__copy__()", "A stream that goes on from the same state."),
    method<&deep_copy>("__deepcopy__(memo, /)", "A stream that goes on from the same state."),
};
const Members copying_members = copying_rows;

const Member ending_rows[] = {
    field<&Stream::has_ended>("eof", "Whether the end of the stream has been reached."),
    field<&Stream::unused>("unused_data", "The input that followed the end of the stream."),
};
const Members ending_members = ending_rows;

const Member compressor_members[] = {
    method<&compress_part>("compress(data, /)", "Take more data; return the output that is ready."),
    method<&flush_compressor>("flush(mode=4, /)", "The rest of the output; by default, the end."),
};

const Member decompressor_members[] = {
    method<&decompress_part>("decompress(data, /, max_length=0)",
                             "Take more data; return the output that is ready."),
    method<&flush_decompressor>("flush(length=16384, /)", "The rest of the output."),
    field<&Stream::unconsumed>("unconsumed_tail", "The input that max_length held back."),
};

const Member buffering_members[] = {
    constructor<&make_decompressor_as, "_ZlibDecompressor(wbits=15, zdict=?b'')">(),
    method<&decompress_buffered>("decompress(data, max_length=-1)",
                                 "Take more data; return the output that is ready."),
    field<&Stream::needs_input>("needs_input", "Whether all the input so far has been used."),
};

const Member functions[] = {
    function<&compress_all>("compress(data, /, level=-1, wbits=15)", "The data, compressed."),
    function<&decompress_all>("decompress(data, /, wbits=15, bufsize=16384)",
                              "The data, decompressed."),
    function<&make_compressor>(
        "compressobj(level=-1, method=8, wbits=15, memLevel=8, strategy=0, zdict=?None)",
        "An object that compresses a stream piece by piece."),
    function<&make_decompressor>("decompressobj(wbits=15, zdict=?b'')",
                                 "An object that decompresses a stream piece by piece."),
    function<&adler_checksum>("adler32(data, value=1, /)",
                              "The Adler-32 checksum, continuing from value."),
    function<&cyclic_checksum>("crc32(data, value=0, /)", "The CRC-32, continuing from value."),
};

Status populate(Thread& thread, Module& module) {
  TRY(error_class.add_to(thread, module, Exception));
  module.add(buffering_decompressor_type);
  module.add("ZLIB_VERSION", make_str(ZLIB_VERSION));
  module.add("ZLIB_RUNTIME_VERSION", make_str(zlibVersion()));
  module.add("__version__", make_str("1.0"));
  module.add("DEFLATED", make_int(Z_DEFLATED));
  module.add("DEF_MEM_LEVEL", make_int(default_memory_level));
  module.add("DEF_BUF_SIZE", make_int(default_buffer_size));
  static constexpr NamedConstant constants[] = {C_CONSTANT(MAX_WBITS),
                                                C_CONSTANT(Z_NO_COMPRESSION),
                                                C_CONSTANT(Z_BEST_SPEED),
                                                C_CONSTANT(Z_BEST_COMPRESSION),
                                                C_CONSTANT(Z_DEFAULT_COMPRESSION),
                                                C_CONSTANT(Z_FILTERED),
                                                C_CONSTANT(Z_HUFFMAN_ONLY),
                                                C_CONSTANT(Z_RLE),
                                                C_CONSTANT(Z_FIXED),
                                                C_CONSTANT(Z_DEFAULT_STRATEGY),
                                                C_CONSTANT(Z_NO_FLUSH),
                                                C_CONSTANT(Z_PARTIAL_FLUSH),
                                                C_CONSTANT(Z_SYNC_FLUSH),
                                                C_CONSTANT(Z_FULL_FLUSH),
                                                C_CONSTANT(Z_FINISH),
                                                C_CONSTANT(Z_BLOCK),
                                                C_CONSTANT(Z_TREES)};
  add_constants(module, constants);
  return {};
}

}  // namespace

Type compressor_type{
    layout_of<Stream>, "zlib.Compress", compressor_members, {.more_members = {&copying_members}}};
Type decompressor_type{layout_of<Stream>,
                       "zlib.Decompress",
                       decompressor_members,
                       {.more_members = {&copying_members, &ending_members}}};
Type buffering_decompressor_type{layout_of<Stream>,
                                 "zlib._ZlibDecompressor",
                                 buffering_members,
                                 {.more_members = {&ending_members}}};

}  // namespace zlib

extern const NativeModule zlib_module{"zlib", "Compression in the formats of zlib and gzip.",
                                      zlib::functions, &zlib::populate};

}  // namespace pyassay::modules
