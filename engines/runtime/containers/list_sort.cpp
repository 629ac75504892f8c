// list.sort(). Where the keys allow it, each gets a machine integer that orders as it does, so that
// most comparisons never touch an object.
#include "runtime/containers/items.hpp"
#include "runtime/containers/merge_sort.hpp"
#include "runtime/native.hpp"

namespace pyassay::runtime {
namespace {

struct Ranked {
  int64_t rank;
  // The position before sorting.
  int64_t origin;
};

// What all the keys, or the first items of all the tuple keys, are.
enum class Kind : uint8_t { Ints, Numbers, Strs, Other };

Kind kind_of(View key) {
  if (key.is_small_int()) return Kind::Ints;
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

bool try_rank(Kind kind, View key, int64_t& rank) {
  if (kind == Kind::Ints && key.is_small_int()) {
    rank = key.small_int();
  } else if (double number = 0; kind == Kind::Numbers && try_exact_double(key, number)) {
    rank = rank_of_number(number);
  } else if (kind == Kind::Strs && is_exactly<Str>(key)) {
    rank = rank_of_text(as<Str>(key));
  } else {
    return false;
  }
  return true;
}

View first_item_of(View key) {
  const Tuple* const tuple = try_as_exactly<Tuple>(key);
  return tuple != nullptr && tuple->size() > 0 ? static_cast<View>((*tuple)[0]) : None;
}

// A smaller rank always means a smaller key. Returns whether equal ranks also mean equal keys.
bool assign_ranks(Views keys, Ranked* ranked) {
  const bool by_first_item = is_exactly<Tuple>(keys[0]);
  const auto leader = [&](int64_t i) { return by_first_item ? first_item_of(keys[i]) : keys[i]; };
  for (Kind kind = kind_of(leader(0)); kind != Kind::Other;
       kind = kind == Kind::Ints ? Kind::Numbers : Kind::Other) {
    int64_t i = 0;
    for (; i < keys.size() && try_rank(kind, leader(i), ranked[i].rank); ++i) ranked[i].origin = i;
    if (i < keys.size()) continue;
    const auto is_whole = [](const Ranked& text) { return (text.rank & 0xff) < shortest_cut_text; };
    return !by_first_item && (kind != Kind::Strs || std::all_of(ranked, ranked + i, is_whole));
  }
  for (int64_t i = 0; i < keys.size(); ++i) ranked[i] = {0, i};
  return false;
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

  PYASSAY_INLINE bool operator()(const Ranked& left, const Ranked& right) {
    if (left.rank != right.rank) return left.rank < right.rank;
    return !has_failed && is_less(keys[left.origin], keys[right.origin]);
  }
  bool is_less(View left, View right) {
    Result<bool> less = compare_items(thread, Comparison::Less, left, right);
    has_failed = less.failed();
    return !has_failed && less.take();
  }
};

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
  ByNumber less;
  MergeSort(reinterpret_cast<int64_t*>(list.data()), TRY(workspace.as_array<int64_t>(thread)),
            list.size(), less)
      .run();
  return {};
}

// `keys` may be the list's own items.
Status sort_by(Thread& thread, List& list, Views keys, bool descending) {
  const int64_t size = list.size();
  const Workspace workspace(2 * size * sizeof(Ranked));
  Ranked* const ranked = TRY(workspace.as_array<Ranked>(thread));
  const bool ranks_decide = assign_ranks(keys, ranked);
  // Reversing before and after keeps equal items in their order.
  if (descending) std::reverse(ranked, ranked + size);
  ByKey by_key{thread, keys};
  if (ByNumber by_number; ranks_decide) {
    MergeSort(ranked, ranked + size, size, by_number).run();
  } else {
    MergeSort(ranked, ranked + size, size, by_key).run();
  }
  View* const items = list.data();
  View* const before = reinterpret_cast<View*>(ranked + size);
  std::copy_n(items, size, before);
  for (int64_t i = 0; i < size; ++i)
    items[descending ? size - 1 - i : i] = before[ranked[i].origin];
  return by_key.has_failed ? Status(Failure{}) : Status{};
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
