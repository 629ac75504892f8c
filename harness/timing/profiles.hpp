// `--explain`: where the time of each timing goes, sampled in processes that are not timed.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "api/timing.hpp"
#include "timing/question.hpp"
#include "timing/subject.hpp"

namespace pyassay::timing {

// Samples one code in one new process, which has this number, for about so many seconds. It may
// throw std::runtime_error.
using ProfileTaker = std::function<api::ProfileReadings(const results::Timing&, std::size_t process,
                                                        double seconds)>;

// For a variant's loop on a subject. Both must outlive the taker.
ProfileTaker loop_profiler(const Subject& subject, api::TimedCode code, const Settings& settings);

// Profiles the question's measured timings from `first` on, by turns, until their gaps are placed
// or the time is up. `taker_for` is given the indexes of a subject and a variant.
void add_profiles(const std::vector<Subject>& subjects, const Question& question,
                  const Settings& settings,
                  const std::function<ProfileTaker(std::size_t, std::size_t)>& taker_for,
                  results::Results& results, std::size_t first);

// The path of the library that CPython loads.
std::string sampler_library();

}  // namespace pyassay::timing
