// Shrinking a derivation.
#include "generator/shrinking.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace pyassay::generator {
namespace {

bool can_replace(const Sort& part, const Sort& whole) {
  if (&part == &whole) return true;
  if (part.type.empty()) return false;
  return part.type == whole.type || (whole.type == "object" && part.type != "statement");
}

// Every step of shrinking lowers this, so it ends.
std::size_t complexity(const Derivation& derivation) {
  constexpr std::size_t unusual = 100;
  const std::vector<Choice>& choices = python_grammar().choices();
  const auto cost = [&](ChoiceId choice) { return choices[choice].is_plainest ? 1 : unusual; };
  std::size_t total = 0;
  for_each_part(derivation, [&](const Derivation& part) {
    total += cost(part.rule->choice) + (part.rule->condition.empty() ? 0 : 3 * unusual);
    for (const Option* option : part.options) total += cost(option->choice);
  });
  return total;
}

class Shrinker {
 public:
  Shrinker(Derivation root, const Generator& generator,
           const std::function<bool(const std::string&)>& is_interesting)
      : root_(std::move(root)),
        text_(text_of(root_)),
        generator_(generator),
        is_interesting_(is_interesting) {}

  Derivation run() {
    for (std::string before; before != text_;) {
      before = text_;
      simplify(root_);
    }
    return std::move(root_);
  }

 private:
  // The first rule of a sort with its first options, if that is right wherever it stands.
  [[nodiscard]] std::optional<Derivation> plainest(const Sort& sort,
                                                   const std::string& function) const {
    const Rule& rule = sort.rules.front();
    if (!rule.condition.empty() || rule.is_branch || generator_.avoids(rule.choice))
      return std::nullopt;
    Derivation derivation{&rule, {}, {}, function};
    for (const Piece& piece : rule.pieces) {
      if (!piece.options.empty()) {
        if (generator_.avoids(piece.options.front().choice)) return std::nullopt;
        derivation.options.push_back(piece.options.data());
      } else if (piece.hole) {
        if (piece.hole->sort.starts_with('$')) return std::nullopt;
        std::optional<Derivation> child =
            plainest(python_grammar().sort(piece.hole->sort), function);
        if (!child) return std::nullopt;
        derivation.children.push_back(std::move(*child));
      }
    }
    return derivation;
  }

  static void add_nearest(const Derivation& within, const Sort& sort,
                          std::vector<Derivation>& found) {
    for (const Derivation& child : within.children) {
      const bool fits = can_replace(*child.rule->sort, sort);
      if (fits) found.push_back(child);
      // A statement's parts get their turn once it has been put in place.
      if (!fits || sort.type != "statement") add_nearest(child, sort, found);
    }
  }

  [[nodiscard]] std::vector<Derivation> replacements(const Derivation& part) const {
    const Sort& sort = *part.rule->sort;
    std::vector<Derivation> found;
    if (std::optional<Derivation> plain = plainest(sort, part.function))
      found.push_back(std::move(*plain));
    add_nearest(part, sort, found);
    // A variable may give way to the literal that it got its value from.
    if (part.children.empty() && part.rule->condition.needed[python_grammar().flag("variables")]) {
      for_each_part(root_, [&](const Derivation& other) {
        if (other.children.empty() && can_replace(*other.rule->sort, sort)) found.push_back(other);
      });
    }
    return found;
  }

  bool try_replacing(Derivation& part, Derivation other) {
    if (complexity(other) >= complexity(part)) return false;
    std::swap(part, other);
    std::string text = text_of(root_);
    const std::size_t hash = std::hash<std::string>()(text);
    if (text == text_ || (!rejected_.contains(hash) && is_interesting_(text))) {
      text_ = std::move(text);
      return true;
    }
    rejected_.insert(hash);
    std::swap(part, other);
    return false;
  }

  void simplify(Derivation& part) {
    for (bool changed = true; changed;) {
      std::vector<Derivation> others = replacements(part);
      changed = std::any_of(others.begin(), others.end(), [&](Derivation& other) {
        return try_replacing(part, std::move(other));
      });
    }
    // From the end, since later code uses earlier code.
    for (std::size_t i = part.children.size(); i-- > 0;) simplify(part.children[i]);
    std::size_t index = 0;
    for (const Piece& piece : part.rule->pieces) {
      if (piece.options.empty()) continue;
      Derivation other = part;
      other.options[index++] = piece.options.data();
      if (!generator_.avoids(piece.options.front().choice)) try_replacing(part, std::move(other));
    }
  }

  Derivation root_;
  std::string text_;
  const Generator& generator_;
  const std::function<bool(const std::string&)>& is_interesting_;
  std::set<std::size_t> rejected_;
};

}  // namespace

Derivation shrink(Derivation derivation, const Generator& generator,
                  const std::function<bool(const std::string& text)>& is_interesting) {
  return Shrinker(std::move(derivation), generator, is_interesting).run();
}

}  // namespace pyassay::generator
