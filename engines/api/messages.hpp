// The Engine's requests and results as fields of the worker protocol (see docs/engines.md).
#pragma once

#include "api/engine.hpp"
#include "api/frames.hpp"

namespace pyassay::api {

// The kind of frame that answers a request. Throws EngineError for an unknown one.
std::string_view reply_kind(std::string_view request_kind);

Fields to_fields(const Description& description);
Description description_from(const Fields& fields);

Fields to_fields(const RunRequest& request);
RunRequest run_request_from(const Fields& fields);

// What the engine itself reports of a run; its streams and its ending are seen from outside.
std::string encode_report(const RunResult& result);
// Absent when the report is missing or was cut short.
std::optional<RunResult> decode_report(std::string_view bytes);

Fields to_fields(const ListingRequest& request);
ListingRequest listing_request_from(const Fields& fields);

Fields to_fields(const Listing& listing);
Listing listing_from(const Fields& fields);

}  // namespace pyassay::api
