// Drawing derivations from the grammar.
#include "generator/generator.hpp"

#include <algorithm>
#include <random>
#include <utility>

namespace pyassay::generator {
namespace {

constexpr std::string_view program_suffix = "-program";

struct Function {
  std::string name;
  std::string signature;
};

struct Context {
  Flags flags;
  unsigned depth = 0;
  Function function{};
};

class Drawing {
 public:
  Drawing(const Generator& generator, std::uint64_t seed, std::uint64_t number)
      : generator_(generator) {
    std::seed_seq words{seed, seed >> 32, number, number >> 32};
    random_.seed(words);
  }

  // A rule that cannot be completed, since what it needs is avoided, gives way to another.
  std::optional<Derivation> expand(const Sort& sort, const Context& context) {
    std::vector<const Rule*> rules;
    rules.reserve(sort.rules.size());
    for (const Rule& rule : sort.rules) {
      if ((context.depth > 0 || !rule.is_branch) && !generator_.avoids(rule.choice) &&
          rule.condition.holds(context.flags))
        rules.push_back(&rule);
    }
    while (!rules.empty()) {
      const Rule* rule = by_weight(rules);
      const std::size_t known = offers_.size();
      if (std::optional<Derivation> derivation = apply(*rule, context)) return derivation;
      offers_.resize(known);
      std::erase(rules, rule);
    }
    return std::nullopt;
  }

 private:
  // The standard's distributions differ between libraries.
  std::size_t below(std::size_t limit) { return random_() % limit; }

  const Rule* by_weight(const std::vector<const Rule*>& rules) {
    std::size_t total = 0;
    for (const Rule* rule : rules) total += rule->weight;
    std::size_t left = below(std::max<std::size_t>(total, 1));
    for (const Rule* rule : rules) {
      if (left < rule->weight) return rule;
      left -= rule->weight;
    }
    return rules.front();
  }

  const Option* one_of(const std::vector<Option>& options) {
    std::vector<const Option*> open;
    for (const Option& option : options) {
      if (!generator_.avoids(option.choice)) open.push_back(&option);
    }
    return open.empty() ? nullptr : open[below(open.size())];
  }

  std::optional<Derivation> apply(const Rule& rule, Context context) {
    if (rule.is_branch) --context.depth;
    Derivation derivation{&rule, {}, {}, context.function.name};
    for (const Piece& piece : rule.pieces) {
      if (!piece.options.empty()) {
        derivation.options.push_back(one_of(piece.options));
        if (derivation.options.back() == nullptr) return std::nullopt;
      } else if (piece.hole) {
        std::optional<Derivation> child = fill(*piece.hole, context);
        if (!child) return std::nullopt;
        derivation.children.push_back(std::move(*child));
      }
    }
    return derivation;
  }

  std::optional<Derivation> fill(const Hole& hole, Context context) {
    context.flags = (context.flags | hole.set) & ~hole.cleared;
    if (hole.depth) {
      // The middle of the range is the likeliest.
      const std::size_t first = below(*hole.depth + 1);
      context.depth = static_cast<unsigned>((first + below(*hole.depth + 1) + 1) / 2);
    }
    if (!hole.define.empty()) context.function = {"f" + std::to_string(++functions_), hole.define};
    if (!hole.choose.empty()) {
      std::vector<const Function*> known;
      for (const auto& [kind, function] : offers_) {
        if (kind == hole.choose) known.push_back(&function);
      }
      if (known.empty()) return std::nullopt;
      context.function = *known[below(known.size())];
    }
    const std::size_t known = offers_.size();
    const std::string name = hole.sort.starts_with('$')
                                 ? context.function.signature + "-" + hole.sort.substr(1)
                                 : hole.sort;
    std::optional<Derivation> child = expand(python_grammar().sort(name), context);
    if (hole.is_scope) offers_.resize(known);
    if (!hole.offer.empty()) offers_.emplace_back(hole.offer, context.function);
    return child;
  }

  const Generator& generator_;
  std::mt19937_64 random_;
  unsigned functions_ = 0;
  // Each function with its kind.
  std::vector<std::pair<std::string, Function>> offers_;
};

const Sort& start_of(bool is_hot) {
  return python_grammar().sort(is_hot ? "hot-program" : "program");
}

Flags flags_of(const Dialect& dialect) {
  const Grammar& grammar = python_grammar();
  Flags flags;
  for (const std::string& feature : dialect.features) flags.set(grammar.flag(feature));
  flags.set(grammar.flag("cpython"), dialect.is_cpython);
  flags.set(grammar.flag("hot"), dialect.is_hot);
  return flags;
}

}  // namespace

std::vector<std::string> topics(bool is_hot) {
  std::vector<std::string> names;
  for (const Rule& rule : start_of(is_hot).rules) {
    const std::string& sort = rule.pieces.front().hole->sort;
    names.push_back(sort.substr(0, sort.size() - program_suffix.size()));
  }
  return names;
}

std::set<std::string> features_and_words() {
  std::set<std::string> names;
  for (const Probe& probe : python_grammar().probes()) names.insert(probe.feature);
  for (const Choice& choice : python_grammar().choices())
    names.insert(choice.words.begin(), choice.words.end());
  return names;
}

Generator::Generator(Dialect dialect)
    : dialect_(std::move(dialect)), flags_(flags_of(dialect_)), prelude_(flags_) {
  const auto is_missing = [&](const std::string& word) {
    return dialect_.missing_words.contains(word);
  };
  for (const Choice& choice : python_grammar().choices())
    avoided_.push_back(std::any_of(choice.words.begin(), choice.words.end(), is_missing));
  if (dialect_.topics.empty()) return;
  const std::vector<std::string> all = topics(dialect_.is_hot);
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (std::count(dialect_.topics.begin(), dialect_.topics.end(), all[i]) == 0)
      avoid(start_of(dialect_.is_hot).rules[i].choice);
  }
}

std::optional<Derivation> Generator::generate(std::uint64_t seed, std::uint64_t number) const {
  return Drawing(*this, seed, number).expand(start_of(dialect_.is_hot), {flags_});
}

}  // namespace pyassay::generator
