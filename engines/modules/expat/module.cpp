// The pyexpat module, with its submodules `errors` and `model`.
#include "modules/constants.hpp"
#include "modules/expat/parser.hpp"
#include "runtime/system/interpreter.hpp"

namespace pyassay::modules {
namespace expat {
namespace {

// By code, from 1.
constexpr const char* error_names[] = {"NO_MEMORY",
                                       "SYNTAX",
                                       "NO_ELEMENTS",
                                       "INVALID_TOKEN",
                                       "UNCLOSED_TOKEN",
                                       "PARTIAL_CHAR",
                                       "TAG_MISMATCH",
                                       "DUPLICATE_ATTRIBUTE",
                                       "JUNK_AFTER_DOC_ELEMENT",
                                       "PARAM_ENTITY_REF",
                                       "UNDEFINED_ENTITY",
                                       "RECURSIVE_ENTITY_REF",
                                       "ASYNC_ENTITY",
                                       "BAD_CHAR_REF",
                                       "BINARY_ENTITY_REF",
                                       "ATTRIBUTE_EXTERNAL_ENTITY_REF",
                                       "MISPLACED_XML_PI",
                                       "UNKNOWN_ENCODING",
                                       "INCORRECT_ENCODING",
                                       "UNCLOSED_CDATA_SECTION",
                                       "EXTERNAL_ENTITY_HANDLING",
                                       "NOT_STANDALONE",
                                       "UNEXPECTED_STATE",
                                       "ENTITY_DECLARED_IN_PE",
                                       "FEATURE_REQUIRES_XML_DTD",
                                       "CANT_CHANGE_FEATURE_ONCE_PARSING",
                                       "UNBOUND_PREFIX",
                                       "UNDECLARING_PREFIX",
                                       "INCOMPLETE_PE",
                                       "XML_DECL",
                                       "TEXT_DECL",
                                       "PUBLICID",
                                       "SUSPENDED",
                                       "NOT_SUSPENDED",
                                       "ABORTED",
                                       "FINISHED",
                                       "SUSPEND_PE",
                                       "RESERVED_PREFIX_XML",
                                       "RESERVED_PREFIX_XMLNS",
                                       "RESERVED_NAMESPACE_URI",
                                       "INVALID_ARGUMENT",
                                       "NO_BUFFER",
                                       "AMPLIFICATION_LIMIT_BREACH"};

constexpr NamedConstant model_constants[] = {
    C_CONSTANT(XML_CTYPE_EMPTY), C_CONSTANT(XML_CTYPE_ANY),    C_CONSTANT(XML_CTYPE_MIXED),
    C_CONSTANT(XML_CTYPE_NAME),  C_CONSTANT(XML_CTYPE_CHOICE), C_CONSTANT(XML_CTYPE_SEQ),
    C_CONSTANT(XML_CQUANT_NONE), C_CONSTANT(XML_CQUANT_OPT),   C_CONSTANT(XML_CQUANT_REP),
    C_CONSTANT(XML_CQUANT_PLUS)};
constexpr NamedConstant constants[] = {C_CONSTANT(XML_PARAM_ENTITY_PARSING_NEVER),
                                       C_CONSTANT(XML_PARAM_ENTITY_PARSING_UNLESS_STANDALONE),
                                       C_CONSTANT(XML_PARAM_ENTITY_PARSING_ALWAYS)};

Value error_string(Thread&, int64_t code) {
  // A later library may know more codes than these headers, but none beyond the range of the enum.
  constexpr int64_t largest_code = 63;
  const char* const text = code >= 0 && code <= largest_code
                               ? library().XML_ErrorString(static_cast<XML_Error>(code))
                               : nullptr;
  return text != nullptr ? make_str(text) : Value(None);
}

Ref<Module> add_submodule(Module& parent, std::string_view name) {
  Str& qualified = intern(fmt::format("pyexpat.{}", name));
  Ref<Module> module = make_module(qualified);
  loaded_modules().set(qualified, module);
  parent.add(name, module);
  return module;
}

Status add_errors(Thread& thread, Module& module) {
  const Ref<Dict> codes = make_dict();
  const Ref<Dict> messages = make_dict();
  for (int code = 1; code <= std::ssize(error_names); ++code) {
    const Value message = error_string(thread, code);
    if (message.is_none()) continue;
    module.add(fmt::format("XML_ERROR_{}", error_names[code - 1]), message);
    TRY(codes->set(thread, message, make_int(code)));
    TRY(messages->set(thread, make_int(code), message));
  }
  module.add("codes", codes);
  module.add("messages", messages);
  return {};
}

const Member functions[] = {
    function<&error_string>("ErrorString(code, /)", "The message for an error's code."),
};

Status populate(Thread& thread, Module& module) {
  TRY(library().require(thread, "pyexpat"));
  TRY(expat_error.add_to(thread, module, Exception));
  module.add("error", *expat_error);
  module.add("XMLParserType", Parser::type);
  module.add(parser_functions);
  add_constants(module, constants);
  add_constants(*add_submodule(module, "model"), model_constants);
  const XML_Expat_Version version = library().XML_ExpatVersionInfo();
  module.add("EXPAT_VERSION", make_str(library().XML_ExpatVersion()));
  module.add("version_info", make_tuple({make_int(version.major), make_int(version.minor),
                                         make_int(version.micro)}));
  module.add("native_encoding", make_str("UTF-8"));
  const Ref<List> features = make_list();
  for (const XML_Feature* each = library().XML_GetFeatureList(); each->name != nullptr; ++each)
    TRY(features->append(thread, make_tuple({make_str(each->name), make_int(each->value)})));
  module.add("features", features);
  return add_errors(thread, *add_submodule(module, "errors"));
}

}  // namespace
}  // namespace expat

extern const NativeModule pyexpat_module{"pyexpat", "An XML parser, on Expat.", expat::functions,
                                         &expat::populate};

}  // namespace pyassay::modules
