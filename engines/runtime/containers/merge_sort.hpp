// A stable merge sort that takes advantage of runs that are in order already: Tim Peters's, with
// runs merged in the order of Munro and Wild's powersort.
//
// Unless comparisons are cheap, it makes the same ones as CPython 3.12 in the same order, because
// with inconsistent answers, as NaN and sets give, the result depends on them. Every loop is
// bounded by positions, so the result is a permutation of the elements whatever the answers.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>

namespace pyassay::runtime {

// `Less` is called on two elements. Its `is_cheap` says that moves cost as much as comparisons.
template <class Element, class Less>
class MergeSort {
 public:
  // `scratch` has room for `size` elements.
  MergeSort(Element* elements, Element* scratch, int64_t size, Less& less)
      : elements_(elements), scratch_(scratch), size_(size), less_(less) {}

  void run() {
    // The runs that wait to be merged, with the depth of the boundary after each.
    int64_t starts[66];
    int depths[66];
    int count = 0;
    const int64_t shortest = shortest_run();
    int64_t start = 0;
    int64_t end = take_run(0, shortest);
    while (end < size_) {
      const int64_t next_end = take_run(end, shortest);
      const int depth = depth_of_boundary(start, end, next_end);
      for (; count > 0 && depths[count - 1] > depth; start = starts[--count]) {
        merge(starts[count - 1], start, end);
      }
      starts[count] = start;
      depths[count++] = depth;
      start = end;
      end = next_end;
    }
    // The last but one joins the shorter of its neighbours.
    for (; count > 0; --count) {
      if (count > 1 && starts[count - 1] - starts[count - 2] < end - start) {
        merge(starts[count - 2], starts[count - 1], start);
      } else {
        merge(starts[count - 1], start, end);
        start = starts[count - 1];
      }
    }
  }

 private:
  // A search for a run's lead that finds at least this many was better than going step by step.
  static constexpr int64_t worthwhile_lead = 7;

  // A length that divides the whole into a power of two of runs, or slightly fewer.
  int64_t shortest_run() const {
    constexpr int bits = Less::is_cheap ? 4 : 6;
    const int shift = std::max(0, 64 - std::countl_zero(static_cast<uint64_t>(size_)) - bits);
    return ((size_ - 1) >> shift) + 1;
  }

  // The level at which halving the whole again and again separates the middles of two runs.
  int depth_of_boundary(int64_t start, int64_t boundary, int64_t end) const {
    const auto share = [this](int64_t twice_the_middle) {
      return static_cast<uint64_t>((static_cast<__int128>(twice_the_middle) << 62) / size_);
    };
    return std::countl_zero(share(start + boundary) ^ share(boundary + end));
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
      Element* const target = bisect(first, place, is_not_above(moving));
      std::copy_backward(target, place, place + 1);
      *target = moving;
    }
  }

  auto is_below(const Element& bound) {
    return [this, bound](const Element& other) { return less_(other, bound); };
  }
  auto is_not_above(const Element& bound) {
    return [this, bound](const Element& other) { return !less_(bound, other); };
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

  // The same, found quickly if it is near `first`: this tries the places 0, 1, 3, 7 and so on.
  template <class Leads>
  static Element* gallop_up(Element* first, Element* last, Leads leads) {
    int64_t known = 0;
    int64_t tried = 0;
    for (; tried < last - first && leads(first[tried]); tried = 2 * tried + 1) known = tried + 1;
    return bisect(first + known, first + std::min(tried, last - first), leads);
  }

  // The same from the other end.
  template <class Leads>
  static Element* gallop_down(Element* first, Element* last, Leads leads) {
    int64_t known = 0;
    int64_t tried = 0;
    for (; tried < last - first && !leads(last[-1 - tried]); tried = 2 * tried + 1)
      known = tried + 1;
    return bisect(last - std::min(tried, last - first), last - known, leads);
  }

  // What is left of a run, in the order in which a merge takes it.
  template <class Cursor>
  struct Rest {
    Cursor next;
    Cursor end;

    int64_t size() const { return end - next; }
    void move_to(Cursor& target, int64_t count) {
      target = std::copy(next, next + count, target);
      next += count;
    }
  };
  using Backward = std::reverse_iterator<Element*>;

  // The ends that are in place already stay. The shorter of the rests moves to the scratch memory,
  // and the merge starts from the gap that this leaves.
  void merge(int64_t start, int64_t boundary, int64_t end) {
    Element* const middle = elements_ + boundary;
    Element* const first = gallop_up(elements_ + start, middle, is_not_above(*middle));
    if (first == middle) return;
    Element* const last = gallop_down(middle, elements_ + end, is_below(middle[-1]));
    if (last == middle) return;
    if (middle - first <= last - middle) {
      interleave<Element*>({scratch_, std::copy(first, middle, scratch_)}, {middle, last}, first);
    } else {
      interleave<Backward>({Backward(std::copy(middle, last, scratch_)), Backward(scratch_)},
                           {Backward(middle), Backward(first)}, Backward(last));
    }
  }

  // How many of a run go before the other run's next element. Of equals, the left run's go first.
  int64_t lead_of(const Rest<Element*>& run, bool is_left, const Element& rival) {
    return (is_left ? gallop_up(run.next, run.end, is_not_above(rival))
                    : gallop_up(run.next, run.end, is_below(rival))) -
           run.next;
  }
  int64_t lead_of(const Rest<Backward>& run, bool is_left, const Element& rival) {
    Element* const last = run.next.base();
    return last - (is_left ? gallop_down(run.end.base(), last, is_not_above(rival))
                           : gallop_down(run.end.base(), last, is_below(rival)));
  }

  // The first of `stayed` is known to go first, and the last of `moved` last.
  template <class Cursor>
  void interleave(Rest<Cursor> moved, Rest<Cursor> stayed, Cursor target) {
    constexpr bool is_forward = std::is_pointer_v<Cursor>;
    Rest<Cursor>& left = is_forward ? moved : stayed;
    Rest<Cursor>& right = is_forward ? stayed : moved;
    const auto is_open = [&] { return moved.size() > 1 && stayed.size() > 0; };
    const auto leap = [&](Rest<Cursor>& run, Rest<Cursor>& other) {
      const int64_t lead = lead_of(run, &run == &left, *other.next);
      run.move_to(target, lead);
      if (is_open()) other.move_to(target, 1);
      return lead;
    };
    stayed.move_to(target, 1);
    while (is_open()) {
      int64_t streak = 0;
      for (bool last_winner = false; streak < galloping_streak_ && is_open();) {
        const bool takes_stayed = less_(*right.next, *left.next);
        *target++ = takes_stayed ? *stayed.next : *moved.next;
        stayed.next += takes_stayed;
        moved.next += !takes_stayed;
        streak = takes_stayed == last_winner ? streak + 1 : 1;
        last_winner = takes_stayed;
      }
      if (!is_open()) break;
      ++galloping_streak_;
      for (bool pays = true; pays && is_open();) {
        galloping_streak_ = std::max<int64_t>(galloping_streak_ - 1, 1);
        pays = leap(left, right) >= worthwhile_lead;
        if (is_open()) pays |= leap(right, left) >= worthwhile_lead;
      }
      if (is_open()) ++galloping_streak_;
    }
    if (moved.size() == 0) return;
    stayed.move_to(target, stayed.size());
    moved.move_to(target, moved.size());
  }

  Element* elements_;
  Element* scratch_;
  int64_t size_;
  Less& less_;
  // After so many wins in a row, a run's lead is measured by search. It adapts to the data.
  int64_t galloping_streak_ = worthwhile_lead;
};

}  // namespace pyassay::runtime
