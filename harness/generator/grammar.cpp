// Reading the grammar's files.
#include "generator/grammar.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "generator/words.hpp"
#include "strings/strings.hpp"

namespace pyassay::generator {

extern const std::string_view assumptions_source;
extern const std::string_view classes_source;
extern const std::string_view containers_source;
extern const std::string_view expressions_source;
extern const std::string_view hot_source;
extern const std::string_view numbers_source;
extern const std::string_view probes_source;
extern const std::string_view programs_source;
extern const std::string_view statements_source;
extern const std::string_view syntax_source;
extern const std::string_view text_source;

namespace {

// The columns before a template: its weight, its mark and a space.
constexpr std::size_t margin = 4;

std::string spelled_out(std::string_view spelled) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> spellings{
      {{"LT", "<"}, {"GT", ">"}, {"OR", "|"}}};
  std::string text(spelled);
  for (const auto& [spelling, character] : spellings) {
    for (std::size_t place = 0; (place = text.find(spelling, place)) != std::string::npos;)
      text.replace(place, spelling.size(), character);
  }
  return text;
}

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

}  // namespace

class Grammar::Reader {
 public:
  explicit Reader(Grammar& grammar) : grammar_(grammar) {}

  // Holes and conditions may name what a later file defines, so each step is over all the rules.
  void read(const std::vector<GrammarFile>& files) {
    try {
      for (const GrammarFile& file : files) split_into_rules(file);
      for (const auto step : {&Reader::read_template, &Reader::finish}) {
        for (const Draft& draft : drafts_) {
          place_ = draft.place;
          (this->*step)(draft, draft.sort->rules[draft.index]);
        }
      }
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(place_ + ": " + error.what());
    }
  }

 private:
  struct Draft {
    std::string place;
    Sort* sort;
    std::size_t index;
    std::string text;
    std::string_view condition;
  };

  void split_into_rules(const GrammarFile& file) {
    Sort* sort = nullptr;
    int number = 0;
    for (const std::string_view line : strings::split_lines(file.text)) {
      place_ = std::string(file.name) + ":" + std::to_string(++number);
      if (line.empty() || line[0] == '#') continue;
      const std::string_view start = line.substr(0, margin);
      const std::string_view rest = line.substr(start.size());
      if (line[0] >= 'a' && line[0] <= 'z') {
        sort = &add_sort(line);
      } else if (sort != nullptr && !sort->rules.empty() && strings::trim(start).empty()) {
        drafts_.back().text.append("\n").append(rest);
      } else if (sort != nullptr && start.size() > 2 && (start[2] == '-' || start[2] == '+')) {
        add_rule(*sort, start, rest);
      } else {
        throw std::invalid_argument("this line starts neither a sort nor a rule");
      }
    }
  }

  Sort& add_sort(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) throw std::invalid_argument("a sort needs a colon");
    const std::string name(line.substr(0, colon));
    const std::string type(strings::trim(line.substr(colon + 1)));
    const auto [entry, is_new] = grammar_.sorts_.emplace(name, Sort{name, type, {}});
    if (!is_new) throw std::invalid_argument("the sort '" + name + "' is defined twice");
    return entry->second;
  }

  void add_rule(Sort& sort, std::string_view start, std::string_view text) {
    Rule& rule = sort.rules.emplace_back();
    rule.sort = &sort;
    rule.is_branch = start[2] == '+';
    rule.weight =
        static_cast<unsigned>(strings::parse_number(strings::trim(start.substr(0, 2))).value_or(1));
    const std::size_t end = std::min(text.rfind("  ? "), text.size());
    drafts_.push_back(
        {place_, &sort, sort.rules.size() - 1, std::string(text.substr(0, end)), text.substr(end)});
  }

  std::size_t declare_flag(std::string_view name) {
    std::vector<std::string>& flags = grammar_.flags_;
    if (std::find(flags.begin(), flags.end(), name) == flags.end()) flags.emplace_back(name);
    return grammar_.flag(name);
  }

  Hole read_hole(std::string_view inside) {
    const std::vector<std::string_view> words = strings::split(inside, ' ');
    Hole hole;
    hole.sort = words.front();
    for (std::size_t i = 1; i < words.size(); ++i) {
      const std::string_view word = words[i];
      const std::string value(word.substr(word.find('=') + 1));
      if (word.starts_with('+') || word.starts_with('-')) {
        (word[0] == '+' ? hole.set : hole.cleared).set(declare_flag(word.substr(1)));
      } else if (word.starts_with("depth=")) {
        hole.depth = static_cast<unsigned>(std::stoul(value));
      } else if (word.starts_with("define=")) {
        hole.define = value;
      } else if (word.starts_with("offer=")) {
        hole.offer = value;
      } else if (word.starts_with("choose=")) {
        hole.choose = value;
      } else if (word == "scope") {
        hole.is_scope = true;
      } else {
        throw std::invalid_argument("a hole cannot say '" + std::string(word) + "'");
      }
    }
    return hole;
  }

  void read_template(const Draft& draft, Rule& rule) {
    if (draft.sort->name == "feature") {
      const std::string name = first_line(draft.text);
      declare_flag(name);
      grammar_.probes_.push_back({name, draft.text.substr(name.size() + 1) + "\n"});
      return;
    }
    std::string_view rest = draft.text;
    for (std::size_t open = 0; (open = rest.find('<')) != std::string_view::npos;) {
      const std::size_t close = rest.find_first_of("<>", open + 1);
      if (close == std::string_view::npos || rest[close] != '>')
        throw std::invalid_argument("'<' is not closed; the operator is spelled LT");
      Piece& piece = rule.pieces.emplace_back();
      piece.text = spelled_out(rest.substr(0, open));
      const std::string_view inside = rest.substr(open + 1, close - open - 1);
      if (inside.find('|') == std::string_view::npos) {
        piece.hole = read_hole(inside);
      } else {
        for (const std::string_view option : strings::split(inside, '|'))
          piece.options.push_back({spelled_out(option), 0});
      }
      rest.remove_prefix(close + 1);
    }
    rule.pieces.emplace_back().text = spelled_out(rest);
  }

  ChoiceId add_choice(Choice choice) {
    grammar_.choices_.push_back(std::move(choice));
    return grammar_.choices_.size() - 1;
  }

  // The first line of the template, with one option in place and the others cut short.
  static std::string construct_of(const Rule& rule, const Piece* chosen, const Option* option) {
    std::string text;
    for (const Piece& piece : rule.pieces) {
      text += piece.text;
      if (piece.hole) text += "<" + piece.hole->sort + ">";
      if (!piece.options.empty()) text += &piece == chosen ? option->text : "<...>";
    }
    return first_line(text);
  }

  void finish(const Draft& draft, Rule& rule) {
    std::string_view condition = draft.condition;
    rule.condition = grammar_.take_condition(condition);
    std::string key = draft.sort->name + ": " + draft.text;
    std::replace(key.begin(), key.end(), '\n', ';');

    // With the type in place of each hole, <str>.upper reads as the word "str.upper".
    std::string typed;
    for (Piece& piece : rule.pieces) {
      typed += piece.text;
      const std::string number = std::to_string(&piece - rule.pieces.data() + 1);
      for (Option& option : piece.options) {
        option.choice = add_choice(
            {key + " @" + number + " " + option.text, construct_of(rule, &piece, &option),
             words_in(typed + option.text, typed.size()), &option == piece.options.data()});
      }
      const bool is_typed = piece.hole && !piece.hole->sort.starts_with('$');
      typed += is_typed ? " " + grammar_.sort(piece.hole->sort).type : " ";
    }
    rule.choice =
        add_choice({key, construct_of(rule, nullptr, nullptr), words_in(typed), draft.index == 0});
  }

  Grammar& grammar_;
  std::vector<Draft> drafts_;
  std::string place_;
};

Grammar::Grammar(const std::vector<GrammarFile>& files) { Reader(*this).read(files); }

const Sort& Grammar::sort(const std::string& name) const {
  const auto found = sorts_.find(name);
  if (found == sorts_.end()) throw std::invalid_argument("there is no sort '" + name + "'");
  return found->second;
}

std::size_t Grammar::flag(std::string_view name) const {
  const auto found = std::find(flags_.begin(), flags_.end(), name);
  if (found == flags_.end())
    throw std::invalid_argument("there is no flag or feature '" + std::string(name) + "'");
  return static_cast<std::size_t>(found - flags_.begin());
}

Condition Grammar::take_condition(std::string_view& line) const {
  constexpr std::string_view opening = "  ? ";
  Condition condition;
  const std::size_t start = line.rfind(opening);
  if (start == std::string_view::npos) return condition;
  for (const std::string_view word : strings::split(line.substr(start + opening.size()), ' ')) {
    if (word.starts_with('-')) {
      condition.forbidden.set(flag(word.substr(1)));
    } else {
      condition.needed.set(flag(word));
    }
  }
  line = line.substr(0, start);
  return condition;
}

const Grammar& python_grammar() {
  static const Grammar grammar({{"probes.grammar", probes_source},
                                {"programs.grammar", programs_source},
                                {"statements.grammar", statements_source},
                                {"expressions.grammar", expressions_source},
                                {"numbers.grammar", numbers_source},
                                {"text.grammar", text_source},
                                {"containers.grammar", containers_source},
                                {"classes.grammar", classes_source},
                                {"syntax.grammar", syntax_source},
                                {"hot.grammar", hot_source},
                                {"assumptions.grammar", assumptions_source}});
  return grammar;
}

}  // namespace pyassay::generator
