// The JSON keys of each record, stated once for the reader and the writer.
//
// A `required` key is always written and must be there, `always` is written but may be missing, and
// `optional` is left out when empty.
#pragma once

#include <type_traits>

#include "results/memory.hpp"
#include "results/results.hpp"

namespace pyassay::results {

// The reader passes a record, the writer a constant one.
template <typename Given, typename Wanted>
concept Record = std::is_same_v<std::remove_const_t<Given>, Wanted>;

void fields(auto& archive, Record<Engine> auto& engine) {
  archive.required("name", engine.name);
  archive.always("implementation", engine.implementation);
  archive.always("version", engine.version);
  archive.optional("implementation_version", engine.implementation_version);
  archive.optional("command", engine.command);
  archive.optional("build", engine.build);
  archive.optional("dropped_variables", engine.dropped_variables);
  archive.optional("revision", engine.revision);
  archive.optional("commit", engine.commit);
  archive.optional("baseline", engine.baseline);
}

void fields(auto& archive, Record<NamedText> auto& named) {
  archive.required("name", named.name);
  archive.always("text", named.text);
}

void fields(auto& archive, Record<Source> auto& source) {
  archive.always("code", source.code);
  archive.optional("input", source.input);
  archive.optional("files", source.files);
  archive.optional("answer", source.answer);
}

void fields(auto& archive, Record<Case> auto& outcome) {
  archive.required("suite", outcome.suite);
  archive.required("name", outcome.name);
  archive.required("engine", outcome.engine);
  archive.required("status", outcome.status);
  archive.optional("section", outcome.section);
  archive.optional("file", outcome.file);
  archive.optional("line", outcome.line);
  archive.always("level", outcome.level);
  archive.optional("reference", outcome.reference);
  archive.optional("features", outcome.features);
  archive.optional("source", outcome.source);
  archive.optional("code", outcome.code);
  archive.optional("expected", outcome.expected);
  archive.optional("actual", outcome.actual);
  archive.optional("message", outcome.message);
  archive.optional("reason", outcome.reason);
  archive.optional("reproduce", outcome.reproduce);
  archive.optional("seconds", outcome.seconds);
  archive.optional("shared_process", outcome.shared_process);
}

void fields(auto& archive, Record<Warning> auto& warning) {
  archive.required("kind", warning.kind);
  archive.optional("message", warning.message);
  archive.optional("remedy", warning.remedy);
}

void fields(auto& archive, Record<Import> auto& imported) {
  archive.required("module", imported.module);
  archive.optional("file", imported.file);
  archive.optional("passed_over", imported.passed_over);
}

void fields(auto& archive, Record<Memory> auto& memory) {
  archive.optional("peak_bytes", memory.peak_bytes);
  archive.optional("allocated_bytes", memory.allocated_bytes);
  archive.optional("peak_samples", memory.peak_samples);
  archive.optional("allocated_samples", memory.allocated_samples);
  archive.optional("method", memory.method);
  archive.optional("resolution_bytes", memory.resolution_bytes);
  archive.optional("iterations", memory.iterations);
  archive.optional("uneven", memory.uneven);
}

void fields(auto& archive, Record<Instruction> auto& instruction) {
  archive.required("text", instruction.text);
  archive.optional("specialized", instruction.specialized);
  archive.optional("differs", instruction.differs);
  archive.optional("general", instruction.general);
  archive.optional("share", instruction.share);
}

void fields(auto& archive, Record<ProfileEntry> auto& entry) {
  archive.required("function", entry.function);
  archive.always("file", entry.file);
  archive.always("line", entry.line);
  archive.required("seconds", entry.seconds);
  archive.optional("margin", entry.margin);
  archive.optional("module", entry.module);
  archive.optional("native", entry.native);
  archive.optional("source", entry.source);
  archive.optional("samples", entry.samples);
  archive.optional("bytecode", entry.bytecode);
}

void fields(auto& archive, Record<Call> auto& call) {
  archive.required("caller", call.caller);
  archive.required("function", call.function);
  archive.optional("module", call.module);
  archive.optional("file", call.file);
  archive.optional("seconds", call.seconds);
  archive.optional("native", call.native);
}

void fields(auto& archive, Record<Profiling> auto& profiling) {
  archive.optional("method", profiling.method);
  archive.optional("lacks_lines", profiling.lacks_lines);
  archive.optional("samples", profiling.samples);
  archive.optional("notes", profiling.notes);
  archive.optional("calls", profiling.calls);
}

void fields(auto& archive, Record<Timing> auto& timing) {
  archive.required("benchmark", timing.benchmark);
  archive.required("variant", timing.variant);
  archive.required("engine", timing.engine);
  archive.optional("params", timing.params);
  archive.optional("error", timing.error);
  archive.optional("skipped", timing.skipped);
  archive.optional("failed_runs", timing.failed_runs);
  archive.optional("memory_only", timing.memory_only);
  if (is_measured(timing)) {
    archive.required("seconds", timing.seconds);
    archive.bounds(timing.seconds, timing.low, timing.high);
  }
  archive.optional("memory", timing.memory);
  archive.warnings(timing.warnings);
  archive.optional("statement", timing.statement);
  archive.optional("setup", timing.setup);
  archive.optional("prepare", timing.prepare);
  archive.optional("imports", timing.imports);
  archive.optional("method", timing.method);
  archive.optional("clock", timing.clock);
  archive.optional("wall_seconds", timing.wall_seconds);
  archive.optional("processor_seconds", timing.processor_seconds);
  archive.optional("collector", timing.collector);
  archive.optional("collector_share", timing.collector_share);
  archive.optional("burst_share", timing.burst_share);
  archive.optional("first_run", timing.first_run);
  archive.optional("depends_on_length", timing.depends_on_length);
  archive.optional("loops", timing.loops);
  archive.optional("repeats", timing.repeats);
  archive.optional("best", timing.best);
  archive.optional("empty_loop", timing.empty_loop);
  archive.optional("counts", timing.counts);
  archive.optional("notes", timing.notes);
  archive.optional("origin", timing.origin);
  archive.optional("samples", timing.samples);
  archive.optional("profile", timing.profile);
  archive.optional("profiling", timing.profiling);
}

void fields(auto& archive, Record<Side> auto& side) {
  archive.required("variant", side.variant);
  archive.required("engine", side.engine);
}

void fields(auto& archive, Record<Comparison> auto& comparison) {
  archive.required("benchmark", comparison.benchmark);
  archive.optional("params", comparison.params);
  archive.required("baseline", comparison.baseline);
  archive.required("candidate", comparison.candidate);
  archive.ratio(comparison.ratio);
  archive.required("verdict", comparison.verdict);
  archive.optional("note", comparison.note);
  archive.optional("p_value", comparison.p_value);
}

void fields(auto& archive, Record<MemoryComparison> auto& comparison) {
  archive.required("benchmark", comparison.benchmark);
  archive.optional("params", comparison.params);
  archive.required("baseline", comparison.baseline);
  archive.required("candidate", comparison.candidate);
  archive.required("unit", comparison.unit);
  archive.ratio(comparison.ratio);
  archive.required("verdict", comparison.verdict);
  archive.optional("note", comparison.note);
}

void fields(auto& archive, Record<Growth> auto& growth) {
  archive.required("variant", growth.variant);
  archive.required("order", growth.order);
}

void fields(auto& archive, Record<Crossover> auto& crossover) {
  archive.required("at", crossover.at);
  archive.optional("low", crossover.low);
  archive.optional("high", crossover.high);
  archive.required("faster_below", crossover.faster_below);
  archive.required("faster_above", crossover.faster_above);
}

void fields(auto& archive, Record<Sweep> auto& sweep) {
  archive.required("benchmark", sweep.benchmark);
  archive.required("engine", sweep.engine);
  archive.required("parameter", sweep.parameter);
  archive.optional("fixed", sweep.fixed);
  archive.optional("growth", sweep.growth);
  archive.optional("crossovers", sweep.crossovers);
  archive.optional("peak_growth", sweep.peak_growth);
  archive.optional("allocated_growth", sweep.allocated_growth);
}

void fields(auto& archive, Record<Listing> auto& listing) {
  archive.required("variant", listing.variant);
  archive.optional("instructions", listing.instructions);
  archive.optional("folding", listing.folding);
  archive.optional("counts", listing.counts);
}

void fields(auto& archive, Record<Attribution> auto& attribution) {
  archive.required("setting", attribution.setting);
  archive.optional("variant", attribution.variant);
  archive.ratio(attribution.ratio);
  archive.optional("note", attribution.note);
}

void fields(auto& archive, Record<Explanation> auto& explanation) {
  archive.required("benchmark", explanation.benchmark);
  archive.required("engine", explanation.engine);
  archive.optional("params", explanation.params);
  archive.optional("listings", explanation.listings);
  archive.optional("attributions", explanation.attributions);
  archive.optional("notes", explanation.notes);
}

void fields(auto& archive, Record<Change> auto& change) {
  archive.required("kind", change.kind);
  archive.required("subject", change.subject);
  archive.required("engine", change.engine);
  archive.always("regression", change.regression);
  archive.optional("undecided", change.undecided);
  archive.optional("old_status", change.old_status);
  archive.optional("new_status", change.new_status);
  archive.optional("unit", change.unit);
  if (!change.unit.empty()) {
    archive.required("old_value", change.old_value);
    archive.required("new_value", change.new_value);
    archive.ratio(change.ratio);
  }
  archive.optional("threshold", change.threshold);
  archive.optional("note", change.note);
  archive.optional("timings", change.timings);
}

void fields(auto& archive, Record<MeanChange> auto& mean) {
  archive.required("engine", mean.engine);
  archive.required("unit", mean.unit);
  archive.required("count", mean.count);
  archive.ratio(mean.ratio);
}

void fields(auto& archive, Record<Machine> auto& machine) {
  archive.optional("system", machine.system);
  archive.optional("architecture", machine.architecture);
  archive.optional("processor", machine.processor);
  archive.optional("cores", machine.cores);
  archive.optional("memory_bytes", machine.memory_bytes);
}

void fields(auto& archive, Record<RunFacts> auto& run) {
  archive.optional("engines", run.engines);
  archive.always("machine", run.machine);
  archive.optional("command", run.command);
  archive.optional("date", run.date);
  archive.optional("pyassay", run.tool_version);
}

void fields(auto& archive, Record<Difference> auto& difference) {
  archive.required("old", difference.old_run);
  archive.required("new", difference.new_run);
  archive.required("compared", difference.compared);
  archive.required("changes", difference.changes);
  archive.optional("geometric_means", difference.geometric_means);
  archive.optional("gaps", difference.gaps);
  archive.optional("old_facts", difference.old_facts);
  archive.optional("new_facts", difference.new_facts);
}

void fields(auto& archive, Record<Ratio> auto& ratio) {
  archive.required("ratio", ratio.value);
  archive.bounds(ratio.value, ratio.low, ratio.high);
}

void fields(auto& archive, Record<Commit> auto& commit) {
  archive.required("hash", commit.hash);
  archive.optional("subject", commit.subject);
  archive.optional("date", commit.date);
}

void fields(auto& archive, Record<Track> auto& track) {
  archive.always("benchmark", track.benchmark);
  archive.optional("params", track.params);
  archive.optional("variant", track.variant);
  archive.optional("engine", track.engine);
}

void fields(auto& archive, Record<Reading> auto& reading) {
  archive.required("before", reading.before);
  archive.required("after", reading.after);
  fields(archive, reading.track);
  archive.ratio(reading.ratio);
  archive.optional("is_score", reading.is_score);
  archive.optional("before_value", reading.before_value);
  archive.optional("after_value", reading.after_value);
  archive.optional("newly_failing", reading.newly_failing);
  archive.optional("newly_passing", reading.newly_passing);
  archive.optional("before_fault", reading.before_fault);
  archive.optional("after_fault", reading.after_fault);
}

void fields(auto& archive, Record<Step> auto& step) {
  archive.required("commit", step.commit);
  archive.optional("since", step.since);
  fields(archive, step.track);
  archive.ratio(step.ratio);
  archive.optional("newly_failing", step.newly_failing);
  archive.optional("newly_passing", step.newly_passing);
}

void fields(auto& archive, Record<History> auto& history) {
  archive.always("changes", history.changes);
  archive.optional("threshold", history.threshold);
  archive.optional("depth", history.depth);
  archive.optional("inputs", history.inputs);
  archive.optional("commits", history.commits);
  archive.always("readings", history.readings);
}

void fields(auto& archive, Record<Trial> auto& trial) {
  archive.required("commit", trial.commit);
  archive.required("against", trial.against);
  archive.required("outcome", trial.outcome);
  archive.ratio(trial.ratio);
  archive.optional("note", trial.note);
}

void fields(auto& archive, Record<Bisection> auto& bisection) {
  archive.optional("commit", bisection.commit);
  archive.ratio(bisection.ratio);
  archive.always("is_confirmed", bisection.is_confirmed);
  fields(archive, bisection.track);
  archive.required("good", bisection.good);
  archive.required("bad", bisection.bad);
  archive.always("commits", bisection.commits);
  archive.optional("total", bisection.total);
  archive.optional("failing", bisection.failing);
  archive.optional("others", bisection.others);
  archive.optional("suspects", bisection.suspects);
  archive.optional("merge", bisection.merge);
  archive.optional("trials", bisection.trials);
}

void fields(auto& archive, Record<Shard> auto& shard) {
  archive.required("index", shard.index);
  archive.required("count", shard.count);
}

void fields(auto& archive, Record<Results> auto& results) {
  archive.optional("pyassay", results.tool_version);
  archive.optional("command", results.command);
  archive.optional("date", results.date);
  archive.optional("seconds", results.seconds);
  archive.always("machine", results.machine);
  archive.optional("shard", results.shard);
  archive.optional("partial", results.partial);
  archive.optional("left_out", results.left_out);
  archive.optional("notes", results.notes);
  archive.required("engines", results.engines);
  archive.always("cases", results.cases);
  archive.always("timings", results.timings);
  archive.always("comparisons", results.comparisons);
  archive.optional("sweeps", results.sweeps);
  archive.optional("explanations", results.explanations);
  archive.optional("difference", results.difference);
  archive.optional("bisection", results.bisection);
  archive.optional("history", results.history);
}

}  // namespace pyassay::results
