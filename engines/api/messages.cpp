// The Engine's requests and results as fields of the worker protocol.
#include "api/messages.hpp"

#include <algorithm>
#include <array>

namespace pyassay::api {
namespace {

constexpr std::array<const char*, 4> mode_names{"code", "script", "prompt", "compile"};
constexpr std::array<const char*, 4> view_names{"tokens", "ast", "dis", "registers"};

template <typename Enumeration, std::size_t count>
Enumeration named(const std::array<const char*, count>& names, const std::string& name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw EngineError("the protocol has no '" + name + "'");
  return static_cast<Enumeration>(found - names.begin());
}

void add_all(Fields& fields, const char* name, const std::vector<std::string>& values) {
  for (const std::string& value : values) fields.add(name, value);
}

// No exception is no bytes.
std::string encode_exception(const std::optional<Exception>& exception) {
  if (!exception) return {};
  return Fields()
      .add("type", exception->type)
      .add("module", exception->module)
      .add("message", exception->message)
      .add("traceback", exception->traceback)
      .encode();
}

std::optional<Exception> decode_exception(std::string_view bytes) {
  if (bytes.empty()) return std::nullopt;
  const Fields fields = Fields::decode(bytes).value_or(Fields());
  return Exception{fields.text("type"), fields.text("module"), fields.text("message"),
                   fields.text("traceback")};
}

}  // namespace

std::string_view reply_kind(std::string_view request_kind) {
  constexpr std::array<const char*, 5> requests{"hello", "describe", "run", "time", "list"};
  constexpr std::array<const char*, 5> replies{"ready", "description", "ended", "timed", "listing"};
  return replies.at(named<std::size_t>(requests, std::string(request_kind)));
}

Fields to_fields(const Description& description) {
  Fields fields;
  fields.add("implementation", description.implementation)
      .add("implementation_version", description.implementation_version)
      .add("version", description.version)
      .add("executable", description.executable);
  add_all(fields, "ability", description.abilities);
  add_all(fields, "build", description.build);
  add_all(fields, "switch", description.switches);
  add_all(fields, "offered_switch", description.offered_switches);
  return fields;
}

Description description_from(const Fields& fields) {
  return {fields.text("implementation"), fields.text("implementation_version"),
          fields.text("version"),        fields.all("ability"),
          fields.all("switch"),          fields.all("offered_switch"),
          fields.text("executable"),     fields.all("build")};
}

Fields to_fields(const RunRequest& request) {
  Fields fields;
  fields.add("mode", mode_names.at(static_cast<std::size_t>(request.mode)))
      .add("source", request.source)
      .add("filename", request.filename);
  if (!request.expression.empty()) {
    fields.add("preamble", request.preamble).add("expression", request.expression);
  }
  add_all(fields, "step", request.steps);
  if (!request.steps.empty()) fields.add("separator", request.step_separator);
  for (const File& file : request.files) fields.add("path", file.path).add("content", file.content);
  if (request.mode == RunMode::Script) {
    fields.add("path", request.filename).add("content", request.source);
  }
  if (!request.folder.empty()) fields.add("folder", request.folder);
  if (!request.input.empty()) fields.add("input", request.input);
  if (request.want_listing) fields.add("want_listing", "");
  if (request.want_folded) fields.add("want_folded", "");
  return fields;
}

RunRequest run_request_from(const Fields& fields) {
  RunRequest request;
  request.mode = named<RunMode>(mode_names, fields.text("mode"));
  request.source = fields.text("source");
  request.filename = fields.text("filename");
  request.preamble = fields.text("preamble");
  request.expression = fields.text("expression");
  request.steps = fields.all("step");
  request.step_separator = fields.text("separator");
  const std::vector<std::string> paths = fields.all("path");
  const std::vector<std::string> contents = fields.all("content");
  for (std::size_t i = 0; i < std::min(paths.size(), contents.size()); ++i) {
    request.files.push_back({paths[i], contents[i]});
  }
  request.folder = fields.text("folder");
  request.input = fields.text("input");
  request.want_listing = fields.has("want_listing");
  request.want_folded = fields.has("want_folded");
  return request;
}

std::string encode_report(const RunResult& result) {
  Fields fields;
  fields.add("exception", encode_exception(result.exception));
  for (const auto& exception : result.step_exceptions) {
    fields.add("step", encode_exception(exception));
  }
  if (result.value) fields.add("value", *result.value);
  if (result.listing) fields.add("listing", *result.listing);
  if (result.folded) fields.add("folded", *result.folded ? "1" : "0");
  // The status comes last, so a report that has one is whole.
  return fields.add("status", std::to_string(result.status)).encode();
}

std::optional<RunResult> decode_report(std::string_view bytes) {
  const std::optional<Fields> fields = Fields::decode(bytes);
  if (!fields || !fields->has("status")) return std::nullopt;
  RunResult result;
  result.exception = decode_exception(fields->text("exception"));
  for (const std::string& step : fields->all("step")) {
    result.step_exceptions.push_back(decode_exception(step));
  }
  result.value = fields->find("value");
  result.listing = fields->find("listing");
  if (fields->has("folded")) result.folded = fields->number("folded") != 0;
  result.status = fields->number("status");
  return result;
}

Fields to_fields(const ListingRequest& request) {
  Fields fields;
  fields.add("view", view_names.at(static_cast<std::size_t>(request.view)))
      .add("source", request.source)
      .add("filename", request.filename);
  return fields;
}

ListingRequest listing_request_from(const Fields& fields) {
  return {named<View>(view_names, fields.text("view")), fields.text("source"),
          fields.text("filename")};
}

Fields to_fields(const Listing& listing) {
  Fields fields;
  if (!listing.supported) fields.add("unsupported", "");
  fields.add("text", listing.text).add("exception", encode_exception(listing.error));
  return fields;
}

Listing listing_from(const Fields& fields) {
  return {!fields.has("unsupported"), fields.text("text"),
          decode_exception(fields.text("exception"))};
}

}  // namespace pyassay::api
