// The JSON text of timing requests and replies. Records are arrays, which a driver reads quickly.
#include "api/timing.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "api/engine.hpp"

namespace pyassay::api {

using Json = nlohmann::json;

namespace {

template <typename... Fields>
void unpack(const Json& record, Fields&... fields) {
  std::size_t index = 0;
  (record.at(index++).get_to(fields), ...);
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
#define PYASSAY_RECORD(Type, ...)                                                          \
  static void to_json(Json& json, const Type& self) { json = Json::array({__VA_ARGS__}); } \
  static void from_json(const Json& json, Type& self) { unpack(json, __VA_ARGS__); }

PYASSAY_RECORD(TimedCode, self.setup, self.statement, self.prepare)
PYASSAY_RECORD(TimingBatch, self.copy, self.loops, self.fresh_setup)
PYASSAY_RECORD(TimingRequest, self.codes, self.copies, self.process_time, self.batches,
               self.explain, self.probe)
PYASSAY_RECORD(BatchTime, self.seconds, self.span)
PYASSAY_RECORD(TimedInstruction, self.name, self.argument, self.specialized)
PYASSAY_RECORD(IterationCount, self.name, self.per_iteration)
PYASSAY_RECORD(CodeExplanation, self.instructions, self.folding_notes, self.counts)
PYASSAY_RECORD(TimingFailure, self.code, self.traceback)

static void to_json(Json& json, const ProbedValue& self) {
  json = Json::array({self.sole_expression, self.preview});
  if (self.differs_from) json.push_back(*self.differs_from);
}

static void from_json(const Json& json, ProbedValue& self) {
  unpack(json, self.sole_expression, self.preview);
  if (json.size() > 2) self.differs_from = json[2].get<std::size_t>();
}

static void to_json(Json& json, const TimingReply& self) {
  json = Json::array({self.batches, self.explanations, self.values, self.clock_step});
  if (self.failure) json.push_back(*self.failure);
}

static void from_json(const Json& json, TimingReply& self) {
  unpack(json, self.batches, self.explanations, self.values, self.clock_step);
  if (json.size() > 4) self.failure = json[4].get<TimingFailure>();
}

std::string encode(const TimingRequest& request) { return text_of(request); }
std::string encode(const TimingReply& reply) { return text_of(reply); }
TimingRequest decode_timing_request(std::string_view text) { return decode<TimingRequest>(text); }
TimingReply decode_timing_reply(std::string_view text) { return decode<TimingReply>(text); }

}  // namespace pyassay::api
