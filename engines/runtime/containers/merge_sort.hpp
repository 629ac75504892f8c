// A stable merge sort that takes advantage of runs that are in order already. Runs merge in the
// order of Munro and Wild's powersort.
//
// Every loop is bounded by positions, never by what the comparison answers, so an inconsistent
// comparison still leaves a permutation of the elements.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace pyassay::runtime {

// `Less` is called on two elements. Its `is_cheap` says that moves cost as much as comparisons.
template <class Element, class Less>
class MergeSort {
 public:
  // `scratch` has room for `size` elements.
  MergeSort(Element* elements, Element* scratch, int64_t size, Less& less)
      : elements_(elements), scratch_(scratch), size_(size), less_(less) {}

  void run() {
    struct Waiting {
      int64_t start;
      int depth;
    } waiting[66];
    int count = 0;
    const int64_t shortest = shortest_run();
    int64_t start = 0;
    int64_t end = take_run(0, shortest);
    while (end < size_) {
      const int64_t next_end = take_run(end, shortest);
      const int depth = depth_of_boundary(start, end, next_end);
      for (; count > 0 && waiting[count - 1].depth > depth; start = waiting[--count].start) {
        merge(waiting[count - 1].start, start, end);
      }
      waiting[count++] = {start, depth};
      start = end;
      end = next_end;
    }
    for (; count > 0; start = waiting[--count].start) merge(waiting[count - 1].start, start, end);
  }

 private:
  // After so many wins in a row, a run's lead is measured by search rather than step by step.
  static constexpr int galloping_streak = 7;

  // A length that divides the whole into a power of two of runs, or slightly fewer.
  int64_t shortest_run() const {
    constexpr int bits = Less::is_cheap ? 4 : 6;
    const int shift = std::max(0, 64 - std::countl_zero(static_cast<uint64_t>(size_)) - bits);
    return ((size_ - 1) >> shift) + 1;
  }

  // The level at which halving the whole again and again separates the middles of two runs.
  int depth_of_boundary(int64_t start, int64_t boundary, int64_t end) const {
    const uint64_t scale = ((uint64_t{1} << 62) + size_ - 1) / size_;
    return std::countl_zero(((start + boundary) * scale) ^ ((boundary + end) * scale));
  }

  // Puts a run from `start` in order and returns its end.
  int64_t take_run(int64_t start, int64_t shortest) {
    if (start + 1 >= size_) return size_;
    const bool descends = less_(elements_[start + 1], elements_[start]);
    int64_t end = start + 2;
    while (end < size_ && less_(elements_[end], elements_[end - 1]) == descends) ++end;
    if (descends) std::reverse(elements_ + start, elements_ + end);
    for (const int64_t goal = std::min(size_, start + shortest); end < goal; ++end) {
      insert(elements_ + start, elements_ + end);
    }
    return end;
  }

  void insert(Element* first, Element* place) {
    const Element moving = *place;
    if constexpr (Less::is_cheap) {
      for (; place > first && less_(moving, place[-1]); --place) *place = place[-1];
      *place = moving;
    } else {
      Element* const target =
          bisect(first, place, [&](const Element& other) { return !less_(moving, other); });
      std::copy_backward(target, place, place + 1);
      *target = moving;
    }
  }

  // The end of the leading elements that `leads` accepts.
  template <class Leads>
  static Element* bisect(Element* first, Element* last, Leads leads) {
    while (first < last) {
      Element* const middle = first + (last - first) / 2;
      if (leads(*middle)) {
        first = middle + 1;
      } else {
        last = middle;
      }
    }
    return first;
  }

  // The same, in a time that depends on how many they are.
  template <class Leads>
  static Element* gallop(Element* first, Element* last, Leads leads) {
    int64_t stride = 1;
    for (; stride <= last - first && leads(first[stride - 1]); stride *= 2) first += stride;
    return bisect(first, first + std::min(stride - 1, last - first), leads);
  }

  Element* end_of_not_above(Element* first, Element* last, const Element& bound) {
    return gallop(first, last, [&](const Element& other) { return !less_(bound, other); });
  }

  void merge(int64_t start, int64_t boundary, int64_t end) {
    Element* right = elements_ + boundary;
    Element* const right_end = elements_ + end;
    Element* target = end_of_not_above(elements_ + start, right, *right);
    Element* left = scratch_;
    Element* const left_end = std::copy(target, right, scratch_);
    while (left < left_end && right < right_end) {
      // The latest decisions, a bit each, starting from a pattern that holds no streak.
      constexpr unsigned window = (1U << galloping_streak) - 1;
      unsigned history = 0b10;
      do {
        const bool takes_right = less_(*right, *left);
        *target++ = *(takes_right ? right : left);
        right += takes_right;
        left += !takes_right;
        history = history * 2 + takes_right;
      } while (left < left_end && right < right_end && ((history + 1) & window) > 1);
      if (left == left_end || right == right_end) break;
      if ((history & 1) != 0) {
        const Element bound = *left;
        Element* const lead_end =
            gallop(right, right_end, [&](const Element& other) { return less_(other, bound); });
        target = std::copy(right, lead_end, target);
        right = lead_end;
      } else {
        Element* const lead_end = end_of_not_above(left, left_end, *right);
        target = std::copy(left, lead_end, target);
        left = lead_end;
      }
    }
    std::copy(left, left_end, target);
  }

  Element* elements_;
  Element* scratch_;
  int64_t size_;
  Less& less_;
};

}  // namespace pyassay::runtime
