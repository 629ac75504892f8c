// A stable sort of elements by a machine integer, which deals them out by its leading bits instead
// of comparing them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace pyassay::runtime {

// `rank_of(element)` gives an int64_t. `scratch` has room for `size` elements, fewer than 2**32.
template <class Element, class RankOf>
void radix_sort(Element* elements, Element* scratch, int64_t size, RankOf rank_of) {
  constexpr int most_bits = 10;
  constexpr uint32_t largest_small_bucket = 24;
  int64_t least = INT64_MAX;
  int64_t greatest = INT64_MIN;
  for (int64_t i = 0; i < size; ++i) {
    least = std::min(least, rank_of(elements[i]));
    greatest = std::max(greatest, rank_of(elements[i]));
  }
  if (least == greatest) return;
  const auto width_of = [](uint64_t number) { return 64 - std::countl_zero(number); };
  const uint64_t span = static_cast<uint64_t>(greatest) - static_cast<uint64_t>(least);
  const int shift = std::max(0, width_of(span) - std::clamp(width_of(size), 7, most_bits));
  const auto bucket_of = [=](const Element& element) {
    return (static_cast<uint64_t>(rank_of(element)) - static_cast<uint64_t>(least)) >> shift;
  };

  // Each is in turn a bucket's size, its start, and its end.
  uint32_t marks[1 << most_bits];
  const uint64_t bucket_count = (span >> shift) + 1;
  std::fill_n(marks, bucket_count, 0);
  for (int64_t i = 0; i < size; ++i) ++marks[bucket_of(scratch[i] = elements[i])];
  uint32_t largest = 0;
  for (uint32_t bucket = 0, start = 0; bucket < bucket_count; ++bucket) {
    largest = std::max(largest, marks[bucket]);
    start += std::exchange(marks[bucket], start);
  }
  for (int64_t i = 0; i < size; ++i) elements[marks[bucket_of(scratch[i])]++] = scratch[i];
  if (shift == 0) return;

  for (uint32_t bucket = 0, start = 0; largest > largest_small_bucket && bucket < bucket_count;
       start = marks[bucket++]) {
    const uint32_t count = marks[bucket] - start;
    if (count > largest_small_bucket) radix_sort(elements + start, scratch, count, rank_of);
  }
  // Nothing has further to go now than across a small bucket.
  for (int64_t i = 1; i < size; ++i) {
    const Element moving = elements[i];
    int64_t place = i;
    for (; place > 0 && rank_of(moving) < rank_of(elements[place - 1]); --place) {
      elements[place] = elements[place - 1];
    }
    elements[place] = moving;
  }
}

}  // namespace pyassay::runtime
