// Builds `match`. A pattern captures into temporaries, and its names are bound once it has matched.
#include <algorithm>

#include "tree/builder/builder.hpp"

namespace pyassay::tree {

void Builder::match_statement(const ast::Match& node) {
  const Site site = at(node);
  match_cases(node.cases, save(site, expression(*node.subject)), site);
}

// The subject is the last temporary in use, and is dropped before any case's body runs.
void Builder::match_cases(Sequence<ast::MatchCase*> cases, int subject_slot, Site site) {
  if (cases.empty()) return emit(make_slot_clear(site, subject_slot));
  const ast::MatchCase& option = *cases.front();
  Condition* chosen = nullptr;
  Block body = nullptr;
  {
    const TemporaryScope case_temporaries(*this);
    std::vector<Identifier> captures;
    first_capture_slot_ = subject_slot + 1;
    Pattern* const wanted = pattern(*option.pattern, captures);
    const auto count = static_cast<int>(captures.size());
    temporaries(count);
    chosen = make_pattern_test(site, subject_slot, wanted, count);
    last_operand_ = nullptr;
    reach(*option.pattern);
    const auto bind = [&] {
      for (int i = 0; i < count; ++i)
        write(at(*option.pattern), captures[i], make_slot_take(site, subject_slot + 1 + i));
    };
    if (option.guard != nullptr) {
      const int passed = save(site, make_constant(site, False));
      emit(make_if(site, chosen, block_of([&] {
                     bind();
                     emit(make_slot_write(site, passed,
                                          make_boolean(site, condition(*option.guard))));
                   }),
                   nullptr));
      chosen = make_truth_test(site, make_slot_take(site, passed));
    }
    body = block_of([&] {
      if (option.guard == nullptr) bind();
      emit(make_slot_clear(site, subject_slot));
      statements(option.body);
    });
  }
  emit(make_if(site, chosen, body,
               block_of([&] { match_cases(cases.from(1), subject_slot, site); })));
}

Patterns Builder::patterns(Sequence<ast::PatternNode*> nodes, std::vector<Identifier>& captures) {
  Patterns result;
  for (const ast::PatternNode* node : nodes) result.push_back(pattern(*node, captures));
  return result;
}

// The alternatives of `a | b` capture the same name into the same slot.
Pattern* Builder::capture(Site site, Pattern* inner, Identifier name,
                          std::vector<Identifier>& captures) {
  if (name == nullptr) return inner;
  const auto index =
      static_cast<size_t>(std::find(captures.begin(), captures.end(), name) - captures.begin());
  if (index == captures.size()) captures.push_back(name);
  return make_capture_pattern(site, inner, first_capture_slot_ + static_cast<int>(index));
}

Pattern* Builder::pattern(const ast::PatternNode& node, std::vector<Identifier>& captures) {
  const Site site = at(node);
  switch (node.node_kind) {
    case Kind::MatchValue:
      return make_value_pattern(site, expression(*node.as<ast::MatchValue>().value));
    case Kind::MatchSingleton:
      return make_singleton_pattern(
          site, keep(literal_value(thread_, node.as<ast::MatchSingleton>().value)));
    case Kind::MatchStar: return capture(site, nullptr, node.as<ast::MatchStar>().name, captures);
    case Kind::MatchOr:
      return make_or_pattern(site, patterns(node.as<ast::MatchOr>().patterns, captures));
    case Kind::MatchSequence: {
      const auto items = node.as<ast::MatchSequence>().patterns;
      const auto* star = std::find_if(items.begin(), items.end(), [](const ast::PatternNode* item) {
        return item->is<ast::MatchStar>();
      });
      return make_sequence_pattern(
          site, patterns(items, captures),
          star != items.end() ? static_cast<int>(star - items.begin()) : -1);
    }
    case Kind::MatchMapping: {
      const auto& mapping = node.as<ast::MatchMapping>();
      const Patterns values = patterns(mapping.patterns, captures);
      return make_mapping_pattern(site, make_tuple_display(site, elements(mapping.keys)), values,
                                  capture(site, nullptr, mapping.rest, captures));
    }
    case Kind::MatchClass: {
      const auto& instance = node.as<ast::MatchClass>();
      Patterns attributes = patterns(instance.patterns, captures);
      for (Pattern* named : patterns(instance.kwd_patterns, captures)) attributes.push_back(named);
      return make_class_pattern(
          site, expression(*instance.cls), attributes,
          tuple_of_names({instance.kwd_attrs.begin(), instance.kwd_attrs.end()}));
    }
    default: {
      const auto& binding = node.as<ast::MatchAs>();
      return capture(site,
                     binding.pattern != nullptr ? pattern(*binding.pattern, captures) : nullptr,
                     binding.name, captures);
    }
  }
}

}  // namespace pyassay::tree
