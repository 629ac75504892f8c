// list.sort(). Where the keys allow it, each gets a machine integer that orders as it does, so that
// most comparisons never touch an object.
#include "runtime/containers/items.hpp"
#include "runtime/containers/merge_sort.hpp"
#include "runtime/containers/radix_sort.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

struct Ranked {
  int64_t rank;
  // The position before sorting.
  int64_t origin;
};

// What all the keys, or the items at one position of all the tuple keys, are.
enum class Kind : uint8_t { Ints, Numbers, Strs, Other };

Kind kind_of(View key) {
  if (key.is_small_int() || key.is_bool()) return Kind::Ints;
  if (key.is_inline_float()) return Kind::Numbers;
  return is_exactly<Str>(key) ? Kind::Strs : Kind::Other;
}

int64_t rank_of_number(double number) {
  // Adding zero makes the two zeros alike.
  const auto bits = std::bit_cast<int64_t>(number + 0.0);
  return bits < 0 ? bits ^ INT64_MAX : bits;
}

// A rank whose last byte is below this holds a whole string, and that byte is its length.
constexpr int64_t shortest_cut_text = 8;

// The first eight characters, a byte each. One that does not fit ends the count.
int64_t rank_of_text(const Str& text) {
  uint64_t rank = 0;
  for (int i = 0; i < shortest_cut_text && i < text.size(); ++i) {
    const uint64_t character = text[i];
    if (character >= 0xff) return static_cast<int64_t>(rank | ~uint64_t{0} >> 8 * i) ^ INT64_MIN;
    rank |= character << (56 - 8 * i);
  }
  if (static_cast<uint8_t>(rank) < shortest_cut_text) {
    rank = rank >> 8 << 8 | std::min(text.size(), shortest_cut_text);
  }
  return static_cast<int64_t>(rank) ^ INT64_MIN;
}

PYASSAY_INLINE bool try_rank(Kind kind, View key, int64_t& rank) {
  if (kind == Kind::Ints && key.is_small_int()) {
    rank = key.small_int();
  } else if (kind == Kind::Ints && key.is_bool()) {
    rank = int64_t{key == True};
  } else if (double number = 0; kind == Kind::Numbers && try_exact_double(key, number)) {
    rank = rank_of_number(number);
  } else if (kind == Kind::Strs && is_exactly<Str>(key)) {
    rank = rank_of_text(as<Str>(key));
  } else {
    return false;
  }
  return true;
}

// Stands for the key itself, rather than a position in it.
constexpr int whole_key = -1;

PYASSAY_INLINE View part_of(View key, int position) {
  if (position == whole_key) return key;
  const Tuple* const tuple = try_as_exactly<Tuple>(key);
  return tuple != nullptr && position < tuple->size() ? static_cast<View>((*tuple)[position])
                                                      : None;
}

// A smaller rank always means a smaller part. Returns what kind the parts are.
Kind assign_ranks(Views keys, Ranked* ranked, int64_t size, int position) {
  const auto part = [&](int64_t i) { return part_of(keys[ranked[i].origin], position); };
  for (Kind kind = kind_of(part(0)); kind != Kind::Other;
       kind = kind == Kind::Ints ? Kind::Numbers : Kind::Other) {
    int64_t i = 0;
    while (i < size && try_rank(kind, part(i), ranked[i].rank)) ++i;
    if (i == size) return kind;
  }
  for (int64_t i = 0; i < size; ++i) ranked[i].rank = 0;
  return Kind::Other;
}

struct ByNumber {
  static constexpr bool is_cheap = true;
  bool operator()(int64_t left, int64_t right) const { return left < right; }
  bool operator()(const Ranked& left, const Ranked& right) const { return left.rank < right.rank; }
};

// After a failure it calls nothing more, and the sort runs out with whatever order it has.
struct ByKey {
  static constexpr bool is_cheap = false;
  Thread& thread;
  Views keys;
  bool has_failed = false;
  bool has_one_class = std::ranges::all_of(keys, [this](View key) {
    return &type_of(key) == &type_of(keys[0]) && type_of(key).has(type_flag::heap);
  });

  PYASSAY_INLINE bool operator()(const Ranked& left, const Ranked& right) {
    if (left.rank != right.rank) return left.rank < right.rank;
    return !has_failed && is_less(keys[left.origin], keys[right.origin]);
  }
  bool is_less(View left, View right) {
    Result<bool> less = has_one_class ? ask_left_first(left, right)
                                      : compare_items(thread, Comparison::Less, left, right);
    has_failed = less.failed();
    return !has_failed && less.take();
  }
  // As in CPython, a key that declines is then asked once more.
  Result<bool> ask_left_first(View left, View right) const {
    const Value answer =
        TRY(type_of(left).slot<Slot::Compare>()(thread, left, right, Comparison::Less));
    if (answer != NotImplemented) return is_true(thread, answer);
    return compare_items(thread, Comparison::Less, left, right);
  }
};

// Compares strs, and tuples as far as they hold plain numbers and strs. Among those, every stable
// sort gives the same result and no program can watch. Anything else makes it give up.
struct ByPlainKey {
  static constexpr bool is_cheap = false;
  Thread& thread;
  Views keys;
  bool has_given_up = false;

  bool operator()(const Ranked& left, const Ranked& right) {
    if (has_given_up) return false;
    const View first = keys[left.origin];
    const View second = keys[right.origin];
    if (!is_exactly<Tuple>(first)) return is_less(first, second);
    const Views firsts = as<Tuple>(first);
    const Views seconds = as<Tuple>(second);
    for (int64_t i = 0; i < std::min(firsts.size(), seconds.size()); ++i) {
      if (firsts[i] == seconds[i]) continue;
      const Kind kind = kind_of(firsts[i]);
      const Kind other = kind_of(seconds[i]);
      has_given_up = kind == Kind::Other || other == Kind::Other ||
                     (kind == Kind::Strs) != (other == Kind::Strs);
      if (has_given_up) return false;
      if (!items_equal(thread, firsts[i], seconds[i]).take()) return is_less(firsts[i], seconds[i]);
    }
    return firsts.size() < seconds.size();
  }
  bool is_less(View left, View right) const {
    return compare_items(thread, Comparison::Less, left, right).take();
  }
};

struct RankOf {
  int64_t operator()(int64_t word) const { return word; }
  int64_t operator()(const Ranked& element) const { return element.rank; }
};

// Merging is better for few elements, and for those that are mostly in long runs already.
template <class Element>
bool try_radix_sort(Thread& thread, Element* elements, Element* scratch, int64_t size) {
  if (size < 64 || size > UINT32_MAX || thread.native_stack_is_low()) return false;
  int64_t rises = 0;
  int64_t falls = 0;
  for (int64_t i = 1; i < size; ++i) {
    rises += int{RankOf()(elements[i]) > RankOf()(elements[i - 1])};
    falls += int{RankOf()(elements[i]) < RankOf()(elements[i - 1])};
  }
  if (std::min(rises, falls) < size / 64 + 2) return false;
  radix_sort(elements, scratch, size, RankOf());
  return true;
}

// Sorts keys whose items before `position` are all equal: by the ranks of their parts, and then
// each run of equal ranks in whatever way is left.
void sort_from(ByPlainKey& by_key, Ranked* ranked, Ranked* scratch, int64_t size, int position) {
  constexpr int64_t fewest_to_rank = 4;
  constexpr int last_ranked_position = 7;
  const Kind kind = assign_ranks(by_key.keys, ranked, size, position);
  if (kind == Kind::Other) {
    by_key.has_given_up = position <= 0;
    if (!by_key.has_given_up) MergeSort(ranked, scratch, size, by_key).run();
    return;
  }
  if (ByNumber by_number; !try_radix_sort(by_key.thread, ranked, scratch, size)) {
    MergeSort(ranked, scratch, size, by_number).run();
  }
  if (position == whole_key && kind != Kind::Strs) return;
  for (int64_t start = 0, end = 0; start < size && !by_key.has_given_up; start = end) {
    const int64_t rank = ranked[start].rank;
    while (end < size && ranked[end].rank == rank) ++end;
    const bool parts_are_equal = kind != Kind::Strs || (rank & 0xff) < shortest_cut_text;
    if (end - start == 1 || (parts_are_equal && position == whole_key)) continue;
    if (parts_are_equal && end - start >= fewest_to_rank && position < last_ranked_position) {
      sort_from(by_key, ranked + start, scratch, end - start, position + 1);
    } else {
      MergeSort(ranked + start, scratch, end - start, by_key).run();
    }
  }
}

// Scratch memory whose size the program chose.
class Workspace {
 public:
  explicit Workspace(size_t size)
      : size_(size), block_(size <= largest_recycled_block ? allocate(size) : try_allocate(size)) {}
  ~Workspace() {
    if (block_ != nullptr) deallocate(block_, size_);
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  template <class Element>
  Result<Element*> as_array(Thread& thread) const {
    if (block_ == nullptr) return thread.raise_no_memory();
    return static_cast<Element*>(block_);
  }

 private:
  size_t size_;
  void* block_;
};

// Tagged words order as the ints do.
Status sort_small_ints(Thread& thread, List& list) {
  const Workspace workspace(list.size() * sizeof(int64_t));
  auto* const words = reinterpret_cast<int64_t*>(list.data());
  int64_t* const scratch = TRY(workspace.as_array<int64_t>(thread));
  if (ByNumber less; !try_radix_sort(thread, words, scratch, list.size())) {
    MergeSort(words, scratch, list.size(), less).run();
  }
  return {};
}

// `keys` may be the list's own items.
Status sort_by(Thread& thread, List& list, Views keys, bool descending) {
  const int64_t size = list.size();
  const Workspace workspace(2 * size * sizeof(Ranked));
  Ranked* const ranked = TRY(workspace.as_array<Ranked>(thread));
  // Reversing before and after keeps equal items in their order.
  const auto line_up = [&] {
    for (int64_t i = 0; i < size; ++i) ranked[i].origin = descending ? size - 1 - i : i;
  };
  const int first_position = is_exactly<Tuple>(keys[0]) ? 0 : whole_key;
  ByPlainKey by_plain_key{thread, keys};
  bool has_failed = false;
  line_up();
  sort_from(by_plain_key, ranked, ranked + size, size, first_position);
  if (by_plain_key.has_given_up) {
    // The result may depend on which comparisons are made, so it takes one merge sort of the whole.
    line_up();
    assign_ranks(keys, ranked, size, first_position);
    ByKey by_key{thread, keys};
    MergeSort(ranked, ranked + size, size, by_key).run();
    has_failed = by_key.has_failed;
  }
  View* const items = list.data();
  View* const before = reinterpret_cast<View*>(ranked + size);
  std::copy_n(items, size, before);
  for (int64_t i = 0; i < size; ++i)
    items[descending ? size - 1 - i : i] = before[ranked[i].origin];
  return has_failed ? Status(Failure{}) : Status{};
}

// Nothing else can reach `list`.
Status sort_hidden(Thread& thread, List& list, View key, bool descending) {
  if (!key.is_empty_or_none()) {
    List keys;
    TRY(keys.reserve(thread, list.size()));
    for (const View item : list) {
      TRY(keys.append(thread, TRY(call(thread, key, item))));
      TRY(thread.poll());
    }
    return list.size() > 1 ? sort_by(thread, list, keys, descending) : Status{};
  }
  if (list.size() < 2) return {};
  if (!std::all_of(list.begin(), list.end(), [](View item) { return item.is_small_int(); })) {
    return sort_by(thread, list, list, descending);
  }
  const auto is_less = [](View left, View right) { return left.small_int() < right.small_int(); };
  if (!std::is_sorted(list.begin(), list.end(), is_less)) TRY(sort_small_ints(thread, list));
  if (descending) std::reverse<View*>(list.begin(), list.end());
  return {};
}

void swap_contents(List& first, List& second) {
  std::swap(first.items, second.items);
  std::swap(first.length, second.length);
  std::swap(first.capacity, second.capacity);
}

}  // namespace

Status List::sort(Thread& thread, View key, bool reverse) {
  if (length < 2 && key.is_empty_or_none()) return {};
  // The list looks empty meanwhile, so that keys and comparisons cannot disturb the sort.
  List hidden;
  swap_contents(*this, hidden);
  const Status outcome = sort_hidden(thread, hidden, key, reverse);
  swap_contents(*this, hidden);
  if (outcome.failed() || hidden.items == nullptr) return outcome;
  return thread.raise(ValueError, "list modified during sort");
}

}  // namespace pyassay::runtime
