// The JSON text of timing requests and replies. Records are arrays, which a driver reads quickly.
#include "api/timing.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "api/engine.hpp"

namespace pyassay::api {

using Json = nlohmann::json;

namespace {

template <typename Field>
Json packed(const Field& field) {
  return field;
}

template <typename Field>
Json packed(const std::optional<Field>& field) {
  return field ? Json(*field) : Json();
}

template <typename Field>
void unpack_field(const Json& json, Field& field) {
  json.get_to(field);
}

template <typename Field>
void unpack_field(const Json& json, std::optional<Field>& field) {
  if (!json.is_null()) field = json.get<Field>();
}

template <typename... Fields>
Json pack(const Fields&... fields) {
  return Json::array({packed(fields)...});
}

// Fields that a record leaves off its end keep their defaults.
template <typename... Fields>
void unpack(const Json& record, Fields&... fields) {
  const auto& items = record.get_ref<const Json::array_t&>();
  std::size_t index = 0;
  ((index < items.size() ? unpack_field(items[index++], fields) : void()), ...);
}

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename Message>
Message decode(std::string_view text) {
  try {
    return Json::parse(text).get<Message>();
  } catch (const Json::exception& error) {
    throw EngineError(std::string("damaged timing message: ") + error.what());
  }
}

}  // namespace

// Defines both conversions of a record from the list of its fields, written as `self.field`.
#define PYASSAY_RECORD(Type, ...)                                                 \
  static void to_json(Json& json, const Type& self) { json = pack(__VA_ARGS__); } \
  static void from_json(const Json& json, Type& self) { unpack(json, __VA_ARGS__); }

PYASSAY_RECORD(TimedCode, self.setup, self.statement, self.prepare, self.cleanup, self.adapter,
               self.arguments)
PYASSAY_RECORD(TimingBatch, self.copy, self.loops, self.inspect, self.watch)
PYASSAY_RECORD(MemoryOrder, self.code, self.iterations, self.counter)
PYASSAY_RECORD(ProfileOrder, self.code, self.loops, self.further_loops, self.running_only,
               self.library)
PYASSAY_RECORD(TimingRequest, self.codes, self.copies, self.process_time, self.batches,
               self.explain, self.probe, self.collector, self.seed, self.rivals, self.finish,
               self.weigh, self.profile)
PYASSAY_RECORD(BatchTime, self.seconds, self.span, self.processor, self.waits, self.page_faults,
               self.peak_bytes, self.collecting, self.compiling, self.timer_span)
PYASSAY_RECORD(ValueDigest, self.classes, self.shape, self.integers, self.sums, self.magnitude,
               self.tolerance)
PYASSAY_RECORD(ImportedModule, self.name, self.file, self.passed_over)
PYASSAY_RECORD(UsedUp, self.kind, self.name)
PYASSAY_RECORD(ProbedValue, self.sole_expression, self.preview, self.digest, self.lazy_kind,
               self.used_up, self.readied_library, self.uses_chance, self.imports, self.collector)
PYASSAY_RECORD(TimedInstruction, self.name, self.argument, self.specialized, self.is_general,
               self.offset, self.samples)
PYASSAY_RECORD(IterationCount, self.name, self.per_iteration)
PYASSAY_RECORD(CodeExplanation, self.instructions, self.folding_notes, self.counts)
PYASSAY_RECORD(MemoryReadings, self.method, self.peaks, self.allocated, self.remark,
               self.resolution_bytes, self.first_resident_bytes)
PYASSAY_RECORD(SampledFunction, self.name, self.module, self.file, self.is_native)
PYASSAY_RECORD(SampledCall, self.caller, self.function, self.samples)
PYASSAY_RECORD(SampledLine, self.function, self.line, self.source, self.native, self.samples,
               self.instructions)
PYASSAY_RECORD(ProfileReadings, self.method, self.notes, self.lacks_lines, self.functions,
               self.calls, self.lines)
PYASSAY_RECORD(TimingFailure, self.code, self.traceback, self.is_skip)
PYASSAY_RECORD(TimingReply, self.batches, self.explanations, self.values, self.clock_step,
               self.failure, self.isolates_codes, self.memory, self.profiles)

std::string encode(const TimingRequest& request) { return text_of(request); }
std::string encode(const TimingReply& reply) { return text_of(reply); }
TimingRequest decode_timing_request(std::string_view text) { return decode<TimingRequest>(text); }
TimingReply decode_timing_reply(std::string_view text) { return decode<TimingReply>(text); }
ProfileReadings decode_profile_readings(std::string_view text) {
  return decode<ProfileReadings>(text);
}

}  // namespace pyassay::api
