// _tokenize: the tokenizer behind `tokenize`. https://docs.python.org/3.12/library/tokenize.html
#include "modules/module.hpp"
#include "runtime/system/compilation.hpp"
#include "runtime/text/codecs.hpp"
#include "syntax/token_stream.hpp"

namespace pyassay::modules {
namespace {

struct TokenIterator : Object {
  static Type type;

  TokenIterator(View line_source, bool extra_tokens, std::optional<std::string> line_encoding)
      : readline(line_source),
        encoding(std::move(line_encoding)),
        stream([this] { return next_line(); }, extra_tokens) {}

  void trace(Tracer& tracer) { tracer(readline, error); }

  // The stream knows nothing of exceptions: a failure ends its input, and is raised afterwards.
  std::string next_line() {
    auto line = read_line(current_thread());
    if (!line.failed()) return line.take();
    if (!current_thread().catch_exception(StopIteration)) error = current_thread().take_exception();
    return {};
  }

  Result<std::string> read_line(Thread& thread) const {
    Value line = TRY(call(thread, readline));
    if (encoding) {
      if (!is<Bytes>(line))
        return thread.raise(TypeError, "readline() returned a non-bytes object");
      line = TRY(decode(thread, as<Bytes>(line).view(), *encoding, "replace"));
    }
    if (!is<Str>(line)) return thread.raise(TypeError, "readline() returned a non-string object");
    return encode_utf8(thread, as<Str>(line));
  }

  Value readline;
  std::optional<std::string> encoding;  // of the lines, if they are bytes
  syntax::TokenStream stream;
  Ref<BaseException> error;
  bool is_reading = false;
  bool has_failed = false;
  // The tokens of one line share its text.
  std::string lines_text;
  Ref<Str> lines = empty_str();
};

Ref<TokenIterator> construct(Thread&, Type& type, View readline, bool extra_tokens,
                             std::optional<std::string> encoding) {
  return make_as<TokenIterator>(type, readline, extra_tokens, std::move(encoding));
}

Result<Value> next_token(Thread& thread, TokenIterator& self) {
  if (self.is_reading) return thread.raise(RuntimeError, "readline() re-entered the tokenizer");
  if (self.has_failed) return Value();
  self.is_reading = true;
  const std::optional<syntax::StreamToken> token = self.stream.next();
  self.is_reading = false;
  const syntax::Diagnostics diagnostics = std::exchange(self.stream.diagnostics, {});
  self.has_failed = self.error || diagnostics.error;
  if (self.error) return thread.restore(std::move(self.error));

  Value result;
  if (token) {
    if (token->lines != self.lines_text) self.lines = make_str(self.lines_text = token->lines);
    const auto [line, column, end_line, end_column] = token->span;
    result = make_tuple({View::small(static_cast<int>(token->kind)), make_str(token->text),
                         make_tuple({View::small(line), View::small(column)}),
                         make_tuple({View::small(end_line), View::small(end_column)}), self.lines});
  }
  TRY(report_diagnostics(thread, diagnostics, "<string>"_name));
  return result;
}

const Member iterator_members[] = {
    constructor<&construct, "TokenizerIter(readline, /, *, extra_tokens, encoding=?)">(),
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &next_token>(),
};

Type TokenIterator::type{layout_of<TokenIterator>, "_tokenize.TokenizerIter", iterator_members};

Status populate(Thread&, Module& module) {
  module.add(TokenIterator::type);
  return {};
}

}  // namespace

extern const NativeModule tokenize_module{
    "_tokenize", "The tokenizer of Python source.", {}, &populate};

}  // namespace pyassay::modules
