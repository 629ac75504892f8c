// --record: deciding which of an oracle's answers can be kept, and saving those.
#include "conformance/recorder.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "conformance/folder_lock.hpp"
#include "conformance/recording.hpp"
#include "results/files.hpp"
#include "suite/files.hpp"
#include "suite/python_files.hpp"
#include "workers/interruption.hpp"

namespace pyassay::conformance {
namespace {

// Whether an answer that the case gave when it was loaded still belongs to it.
bool is_unchanged(const suite::Case& before, const suite::Case& now) {
  const auto is_still_there = [&](const api::File& old) {
    return std::any_of(now.files.begin(), now.files.end(), [&](const api::File& file) {
      return file.path == old.path && file.content == old.content;
    });
  };
  // A script's neighbours include the .exp files that this run writes.
  return now.expected.empty() && now.kind == before.kind && now.code == before.code &&
         now.input == before.input && now.scope->level == before.scope->level &&
         (now.kind == suite::CaseKind::Script || now.files.size() == before.files.size()) &&
         std::all_of(before.files.begin(), before.files.end(), is_still_there);
}

class Recorder {
 public:
  Recorder(const CheckPlan& plan, std::vector<std::string>& notes) : plan_(plan), notes_(notes) {}

  void gather(const Checker& checker) {
    const suite::Suite* last = nullptr;
    for (std::size_t i = 0; i < plan_.cases.size(); ++i) {
      const auto [suite, test] = plan_.cases[i];
      const Consultation* said = checker.consultation(i);
      if (said == nullptr || said->verdict) continue;
      if (const std::string obstacle = reason_not_to_record(*test, said->answer);
          !obstacle.empty()) {
        refuse(*suite, *test, obstacle);
        continue;
      }
      if (std::exchange(last, suite) != suite)
        drafts_.push_back({suite->name, suite->file, suite->section, {}, {}});
      suite::Case& draft = drafts_.back().cases.emplace_back(*test);
      draft.expected = as_recorded(*test, said->answer);
      draft.clues = nullptr;
    }
  }

  // New workers share neither the addresses nor the random state of those that gave the answers.
  void keep_repeated(const workers::EngineSource& oracle) {
    CheckPlan again = plan_;
    again.selection = Selection();
    again.cases = again.selection.cases_of(drafts_);
    const Expectations none({}, drafts_, false);
    std::vector<results::Case> found;
    Checker(again, none).check(oracle, [](const auto& /*results*/) {}, found);
    std::set<std::pair<std::string, std::string>> passed;
    for (const results::Case& result : found) {
      if (result.status == results::Status::Pass) passed.emplace(result.suite, result.name);
    }
    for (suite::Suite& draft : drafts_) {
      std::erase_if(draft.cases, [&](const suite::Case& test) {
        if (passed.contains({draft.name, test.name})) return false;
        if (!workers::interrupted()) refuse(draft, test, "the oracle does not repeat its answer");
        return true;
      });
    }
  }

  // Returns whether no answer was refused.
  bool save() {
    for (const suite::Suite& draft : drafts_) {
      if (draft.cases.empty()) continue;
      const std::size_t count = draft.cases.front().kind == suite::CaseKind::Script
                                    ? save_beside_scripts(draft)
                                    : save_in_yaml(draft);
      if (count == 0) continue;
      notes_.push_back("Recorded " + std::to_string(count) +
                       (count == 1 ? " answer in " : " answers in ") + draft.file + ".");
    }
    return complete_;
  }

 private:
  static constexpr const char* was_edited = "it was edited during the run";

  void refuse(const suite::Suite& suite, const suite::Case& test, const std::string& obstacle) {
    notes_.push_back("Did not record " + suite.location_of(test).text() + ": " + obstacle + ".");
    complete_ = false;
  }

  std::size_t save_beside_scripts(const suite::Suite& draft) {
    const suite::PythonFolder folder(draft.file);
    std::size_t count = 0;
    for (const suite::Case& test : draft.cases) {
      const std::string path = draft.location_of(test).file;
      const std::optional<suite::Case> now =
          suite::is_file(path) ? folder.load_case(test.name, false) : std::nullopt;
      if (!now || !is_unchanged(test, *now)) {
        refuse(draft, test, was_edited);
        continue;
      }
      results::replace_file(path + ".exp",
                            test.expected.saved_output.value_or(test.expected.output.value_or("")));
      ++count;
    }
    return count;
  }

  std::size_t save_in_yaml(const suite::Suite& draft) {
    const FolderLock lock({draft.file});
    const std::string text = suite::read_input(draft.file);
    const suite::Suite now = suite::parse_suite(text, draft.file);
    std::map<std::string_view, const suite::Case*> by_name;
    for (const suite::Case& test : now.cases) by_name[test.name] = &test;
    Answers answers;
    for (const suite::Case& test : draft.cases) {
      if (const auto found = by_name.find(test.name);
          found != by_name.end() && is_unchanged(test, *found->second)) {
        answers.emplace(test.name, test.expected);
      } else {
        refuse(draft, test, was_edited);
      }
    }
    if (!answers.empty())
      results::replace_file(draft.file, with_answers(text, draft.file, answers));
    return answers.size();
  }

  const CheckPlan& plan_;
  std::vector<std::string>& notes_;
  // The cases to record, with their answers as a later run would load them.
  std::vector<suite::Suite> drafts_;
  bool complete_ = true;
};

}  // namespace

bool record_answers(const CheckPlan& plan, const Checker& checker,
                    const workers::EngineSource& oracle, std::vector<std::string>& notes) {
  Recorder recorder(plan, notes);
  recorder.gather(checker);
  recorder.keep_repeated(oracle);
  return recorder.save();
}

}  // namespace pyassay::conformance
