// The parser's methods and settings.
#include "modules/expat/parser.hpp"

#include <algorithm>

#include "runtime/numbers/big_int.hpp"
#include "runtime/protocols/buffer.hpp"
#include "runtime/text/bytearray.hpp"

namespace pyassay::modules::expat {
namespace {

using OptionalText = std::optional<CString>;
const char* text_or_null(const OptionalText& text) { return text ? text->c_str() : nullptr; }

Failure raise_error(Thread& thread, Parser& self, XML_Error code, const char* problem = nullptr) {
  const uint64_t line = library().XML_GetCurrentLineNumber(self.get());
  const uint64_t column = library().XML_GetCurrentColumnNumber(self.get());
  const std::string message =
      problem != nullptr
          ? problem
          : fmt::format("{}: line {}, column {}", library().XML_ErrorString(code), line, column);
  const Value error = TRY(call(thread, *expat_error, make_str(message)));
  TRY(set_attribute(thread, error, "code"_name, make_int(code)));
  TRY(set_attribute(thread, error, "offset"_name, make_unsigned_int(column)));
  TRY(set_attribute(thread, error, "lineno"_name, make_unsigned_int(line)));
  return thread.raise(Ref<BaseException>(as<BaseException>(error)));
}

Status feed(Thread& thread, Parser& self, std::string_view data, bool is_final) {
  constexpr size_t largest_piece = 1 << 20;
  if (self.is_in_handler)
    return thread.raise(RuntimeError, "cannot call Parse() from within a handler");
  do {
    const std::string_view piece = data.substr(0, largest_piece);
    data.remove_prefix(piece.size());
    const XML_Status status = library().XML_Parse(
        self.get(), piece.data(), static_cast<int>(piece.size()), is_final && data.empty() ? 1 : 0);
    if (thread.pending_exception) return Failure{};
    if (status == XML_STATUS_ERROR)
      return raise_error(thread, self, library().XML_GetErrorCode(self.get()));
  } while (!data.empty());
  return {};
}

Result<int> parse(Thread& thread, Parser& self, View data, bool is_final) {
  if (is<Str>(data)) {
    const std::string encoded = TRY(encode_utf8(thread, as<Str>(data)));
    library().XML_SetEncoding(self.get(), "utf-8");
    TRY(feed(thread, self, encoded, is_final));
  } else {
    Buffer bytes;
    TRY(bytes.acquire(thread, data));
    TRY(feed(thread, self, bytes.view(), is_final));
  }
  TRY(flush_text(thread, self));
  return XML_STATUS_OK;
}

Result<int> parse_file(Thread& thread, Parser& self, View file) {
  constexpr int64_t piece_size = 2048;
  const Value read = TRY(get_optional_attribute(thread, file, "read"_name));
  if (!read) return thread.raise(TypeError, "argument must have 'read' attribute");
  for (bool is_final = false; !is_final;) {
    const Value piece = TRY(call(thread, read, View::small(piece_size)));
    if (!is<Bytes>(piece) && !is<ByteArray>(piece)) {
      return thread.raise(TypeError, "read() did not return a bytes object (type={})",
                          type_name(piece));
    }
    Buffer bytes;
    TRY(bytes.acquire(thread, piece));
    if (bytes.size() > piece_size) {
      return thread.raise(ValueError,
                          "read() returned too much data: {} bytes requested, {} returned",
                          piece_size, bytes.size());
    }
    is_final = bytes.size() == 0;
    TRY(feed(thread, self, bytes.view(), is_final));
  }
  TRY(flush_text(thread, self));
  return XML_STATUS_OK;
}

Result<Ref<Parser>> adopt(Thread& thread, XML_Parser handle, Ref<Dict> names, Parser* parent) {
  if (handle == nullptr) return thread.raise_no_memory();
  Ref<Parser> self = make<Parser>();
  self->handle.reset(handle, [kept = parent != nullptr ? parent->handle : nullptr](
                                 XML_Parser dead) { library().XML_ParserFree(dead); });
  self->names = std::move(names);
  if (parent != nullptr) {
    static_cast<ParserOptions&>(*self) = static_cast<ParserOptions&>(*parent);
    std::ranges::copy(parent->handlers, self->handlers);
  }
  install_handlers(*self);
  return self;
}

Result<Ref<Parser>> make_parser(Thread& thread, OptionalText encoding, OptionalText separator,
                                View names) {
  if (separator && separator->size() > 1) {
    return thread.raise(ValueError,
                        "namespace_separator must be at most one character, omitted, or None");
  }
  if (!names.is_empty_or_none() && !is<Dict>(names))
    return thread.raise(TypeError, "intern must be a dictionary");
  return adopt(
      thread,
      library().XML_ParserCreate_MM(text_or_null(encoding), nullptr, text_or_null(separator)),
      names ? Ref<Dict>(try_as<Dict>(names)) : make_dict(), nullptr);
}

Result<Ref<Parser>> make_entity_parser(Thread& thread, Parser& self, OptionalText context,
                                       OptionalText encoding) {
  return adopt(thread,
               library().XML_ExternalEntityParserCreate(self.get(), text_or_null(context),
                                                        text_or_null(encoding)),
               self.names, &self);
}

Status set_base(Thread& thread, Parser& self, const CString& base) {
  if (library().XML_SetBase(self.get(), base.c_str()) == XML_STATUS_OK) return {};
  return thread.raise_no_memory();
}

Value get_base(Thread&, Parser& self) {
  const char* const base = library().XML_GetBase(self.get());
  return base != nullptr ? make_str(base) : Value(None);
}

Value input_context(Thread&, Parser& self) {
  int offset = 0;
  int size = 0;
  const char* const input =
      self.is_in_handler ? library().XML_GetInputContext(self.get(), &offset, &size) : nullptr;
  return input != nullptr ? make_bytes(std::string_view(input, size).substr(offset)) : Value(None);
}

int parse_parameter_entities(Thread&, Parser& self, int choice) {
  const int known = choice >= 0 && choice <= XML_PARAM_ENTITY_PARSING_ALWAYS
                        ? choice
                        : XML_PARAM_ENTITY_PARSING_ALWAYS;
  return library().XML_SetParamEntityParsing(self.get(),
                                             static_cast<XML_ParamEntityParsing>(known));
}

Status use_foreign_dtd(Thread& thread, Parser& self, bool uses) {
  const XML_Error code = library().XML_UseForeignDTD(self.get(), uses ? XML_TRUE : XML_FALSE);
  return code == XML_ERROR_NONE ? Status{} : raise_error(thread, self, code);
}

void defer_reparsing(Thread&, Parser& self, bool defers) {
  if (library().set_deferral == nullptr) return;
  library().set_deferral(self.get(), defers ? XML_TRUE : XML_FALSE);
  self.defers_reparsing = defers;
}

template <class T>
Status apply_limit(Thread& thread, Parser& self, Expat::Setting<T> setting, T limit) {
  if (setting == nullptr) {
    return thread.raise(NotImplementedError, "{} does not have this limit",
                        library().XML_ExpatVersion());
  }
  if (setting(self.get(), limit) == XML_TRUE) return {};
  return raise_error(thread, self, XML_ERROR_INVALID_ARGUMENT, "parser must be a root parser");
}

template <auto setting>
Status set_factor(Thread& thread, Parser& self, double factor) {
  if (factor >= 1) return apply_limit(thread, self, library().*setting, static_cast<float>(factor));
  return raise_error(thread, self, XML_ERROR_INVALID_ARGUMENT, "'max_factor' must be at least 1.0");
}

template <auto setting>
Status set_threshold(Thread& thread, Parser& self, View size) {
  if (!is_int(size)) return thread.raise(TypeError, "an integer is required");
  if (sign_of_int(size) < 0) return thread.raise(ValueError, "value must be positive");
  const std::optional<uint64_t> bytes = int_as_uint64(size);
  if (!bytes) return thread.raise(OverflowError, "int too big to convert");
  return apply_limit(thread, self, library().*setting, *bytes);
}

template <auto query>
int64_t report(Thread&, Parser& self) {
  return static_cast<int64_t>((library().*query)(self.get()));
}

template <auto option>
auto get_option(Thread&, Parser& self) {
  return self.*option;
}

template <bool ParserOptions::* option>
Status set_flag(Thread& thread, Parser& self, View value) {
  if (!value) return thread.raise(RuntimeError, "Cannot delete attribute");
  self.*option = TRY(is_true(thread, value));
  if (option == &Parser::reports_prefixes)
    library().XML_SetReturnNSTriplet(self.get(), self.reports_prefixes ? 1 : 0);
  return self.buffers_text ? Status{} : flush_text(thread, self);
}

template <bool ParserOptions::* option>
constexpr Member flag(const char* name) {
  return attribute<&get_option<option>, &set_flag<option>>(name);
}

Status set_buffer_size(Thread& thread, Parser& self, View value) {
  if (!value) return thread.raise(RuntimeError, "Cannot delete attribute");
  if (!is_int(value)) return thread.raise(TypeError, "buffer_size must be an integer");
  const int64_t size = TRY(to_int64(thread, value));
  if (size <= 0) return thread.raise(ValueError, "buffer_size must be greater than zero");
  if (size > INT32_MAX)
    return thread.raise(ValueError, "buffer_size must not be greater than {}", INT32_MAX);
  if (size == self.buffer_size) return {};
  TRY(flush_text(thread, self));
  self.buffer_size = static_cast<int>(size);
  self.buffers_text = true;
  return {};
}

int64_t buffer_used(Thread&, Parser& self) { return std::ssize(self.text); }

const Member members[] = {
    method<&parse>("Parse(data, isfinal=False, /)", "Parse the next piece of the document."),
    method<&parse_file>("ParseFile(file, /)", "Parse what a binary file holds."),
    method<&make_entity_parser>("ExternalEntityParserCreate(context, encoding=?, /)",
                                "A parser for an external entity of this document."),
    method<&set_base>("SetBase(base, /)", "Set the base for relative addresses."),
    method<&get_base>("GetBase()", "The base for relative addresses."),
    method<&input_context>("GetInputContext()", "The input from the present event on."),
    method<&parse_parameter_entities>("SetParamEntityParsing(flag, /)",
                                      "Say when parameter entities are parsed."),
    method<&use_foreign_dtd>("UseForeignDTD(flag=True, /)", "Ask for a DTD if none is named."),
    method<&defer_reparsing>("SetReparseDeferralEnabled(flag, /)",
                             "Say whether an unfinished token waits for much more input."),
    method<&get_option<&Parser::defers_reparsing>>("GetReparseDeferralEnabled()",
                                                   "Whether it waits."),
    method<&set_factor<&Expat::set_expansion_factor>>(
        "SetBillionLaughsAttackProtectionMaximumAmplification(max_factor, /)",
        "Limit how far entities may expand the input."),
    method<&set_threshold<&Expat::set_expansion_threshold>>(
        "SetBillionLaughsAttackProtectionActivationThreshold(threshold, /)",
        "Say from how many bytes on that limit holds."),
    method<&set_factor<&Expat::set_memory_factor>>(
        "SetAllocTrackerMaximumAmplification(max_factor, /)",
        "Limit the memory for each byte of input."),
    method<&set_threshold<&Expat::set_memory_threshold>>(
        "SetAllocTrackerActivationThreshold(threshold, /)",
        "Say from how many bytes on that limit holds."),
    attribute<&report<&Expat::XML_GetErrorCode>>("ErrorCode"),
    attribute<&report<&Expat::XML_GetCurrentLineNumber>>("ErrorLineNumber"),
    attribute<&report<&Expat::XML_GetCurrentColumnNumber>>("ErrorColumnNumber"),
    attribute<&report<&Expat::XML_GetCurrentByteIndex>>("ErrorByteIndex"),
    attribute<&report<&Expat::XML_GetCurrentLineNumber>>("CurrentLineNumber"),
    attribute<&report<&Expat::XML_GetCurrentColumnNumber>>("CurrentColumnNumber"),
    attribute<&report<&Expat::XML_GetCurrentByteIndex>>("CurrentByteIndex"),
    flag<&Parser::buffers_text>("buffer_text"),
    flag<&Parser::orders_attributes>("ordered_attributes"),
    flag<&Parser::omits_default_attributes>("specified_attributes"),
    flag<&Parser::reports_prefixes>("namespace_prefixes"),
    attribute<&get_option<&Parser::buffer_size>, &set_buffer_size>("buffer_size"),
    attribute<&buffer_used>("buffer_used"),
    field<&Parser::names>("intern"),
};

const Member functions[] = {
    function<&make_parser>("ParserCreate(encoding=None, namespace_separator=None, intern=?)",
                           "A new XML parser."),
};

}  // namespace

constinit const Members parser_functions = functions;

Type Parser::type{layout_of<Parser>,
                  "pyexpat.xmlparser",
                  members,
                  {.doc = "Parses XML and calls handlers.", .more_members = {&handler_members}}};

}  // namespace pyassay::modules::expat
