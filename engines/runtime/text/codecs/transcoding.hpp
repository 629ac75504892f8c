// One run of a codec, and how it recovers from what it cannot convert.
#pragma once

#include "runtime/native.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::runtime {

class Transcoding {
 public:
  Thread& thread;
  StrBuilder output;
  int64_t position = 0;

 protected:
  Transcoding(Thread& current, std::string_view encoding, std::string_view errors)
      : thread(current), encoding_(encoding), errors_(errors) {}

  // Makes or updates the one exception that all the errors of a run share.
  Status describe_error(Type& type, View input, int64_t start, int64_t end, const char* reason);
  Failure raise_error();
  // The handler's (replacement, position), with the position still unchecked.
  Result<Ref<Tuple>> call_handler(bool accepts_bytes);
  Status resume_at(View given, int64_t size);

  std::string_view encoding_;
  std::string_view errors_;
  Value error_;
};

class Decoding : public Transcoding {
 public:
  // With `consumed`, more input may follow, and finish() stores how much of this was used.
  Decoding(Thread& current, std::string_view encoding, std::string_view bytes,
           std::string_view errors, int64_t* consumed = nullptr)
      : Transcoding(current, encoding, errors), input(bytes), consumed_(consumed) {}

  // A handler may replace this.
  std::string_view input;

  int64_t size() const { return static_cast<int64_t>(input.size()); }
  int64_t left() const { return size() - position; }
  std::string_view rest() const { return input.substr(position); }
  uint8_t operator[](int64_t index) const { return static_cast<uint8_t>(input[index]); }
  bool is_final() const { return consumed_ == nullptr; }

  // Deals with input[start:end] as the error handler says, and moves to where it says.
  Status recover(int64_t start, int64_t end, const char* reason);
  Result<Ref<Str>> finish();

 private:
  int64_t* consumed_;
  Value input_owner_;
};

class Encoding : public Transcoding {
 public:
  struct Rules {
    const char* reason;
    // The size of a code unit. One-byte codecs report adjacent bad characters together.
    int unit_size = 1;
    bool replaces_only_with_ascii = false;
    // As multibyte codecs do, whose code unit is also a byte.
    bool reports_singly = false;
  };

  Encoding(Thread& current, std::string_view encoding, Str& text, std::string_view errors,
           Rules rules)
      : Transcoding(current, encoding, errors), input_(text), rules_(rules) {}
  virtual ~Encoding() = default;

  Result<Ref<Bytes>> run();

 protected:
  // Appends the character's bytes, or returns false if it has none.
  virtual Result<bool> put(char32_t c) = 0;

 private:
  Status recover();
  // Does what a common handler would, without an exception. False if that is not possible.
  Result<bool> put_standard_replacement(int64_t start, int64_t end);

  Str& input_;
  Rules rules_;
};

// XML's "&#N;".
void append_character_reference(StrBuilder& output, char32_t c);

// Each is registered under its name, less any "_errors".
extern const Members standard_error_handlers;

}  // namespace pyassay::runtime
