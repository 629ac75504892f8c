// The grammar of fromisoformat().
#include "modules/datetime/parsing.hpp"

namespace pyassay::modules::datetime {
namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }

// Takes text from the front. A failure is remembered, so that a caller checks once, at the end.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  size_t left() const { return rest_.size(); }
  bool is_sound() const { return is_sound_; }
  bool is_finished() const { return is_sound_ && rest_.empty(); }

  bool accept(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }
  void require(bool condition) { is_sound_ &= condition; }
  PYASSAY_INLINE int number(size_t digits) {
    if (rest_.size() < digits) {
      is_sound_ = false;
      return 0;
    }
    int value = 0;
    for (size_t i = 0; i < digits; ++i) {
      require(is_digit(rest_[i]));
      value = value * 10 + (rest_[i] & 15);
    }
    rest_.remove_prefix(digits);
    return value;
  }
  // Digits beyond the sixth are dropped.
  int microseconds() {
    const size_t digits = std::min<size_t>(left(), 6);
    int value = number(digits);
    for (size_t i = digits; i < 6; ++i) value *= 10;
    while (!rest_.empty() && is_digit(rest_[0])) rest_.remove_prefix(1);
    return value;
  }

 private:
  std::string_view rest_;
  bool is_sound_ = true;
};

// HH[:MM[:SS]][.fraction], with both colons or neither. A last lone character is left unread.
PYASSAY_INLINE void scan_clock(Scanner& scanner, int (&parts)[4]) {
  bool has_colons = false;
  for (int i = 0; i < 3; ++i) {
    parts[i] = scanner.number(2);
    if (scanner.left() <= 1) return;
    if (scanner.accept('.') || scanner.accept(',')) break;
    const bool has_colon = scanner.accept(':');
    if (i == 0) has_colons = has_colon;
    scanner.require(has_colon == has_colons);
  }
  parts[3] = scanner.microseconds();
}

// Where the date of a datetime ends. Any character may follow it, even a digit or a hyphen, which
// makes a week date without a day look like one with a day.
size_t date_length(std::string_view text) {
  const auto at = [text](size_t index) { return index < text.size() ? text[index] : '\0'; };
  if (at(4) == '-') return at(5) != 'W' || (at(8) == '-' && !is_digit(at(10))) ? 10 : 8;
  if (at(4) != 'W') return 8;
  size_t end = 7;
  while (is_digit(at(end))) ++end;
  // The digits of the time come in pairs.
  return end < 9 ? end : 7 + end % 2;
}

class Parser {
 public:
  Parser(Thread& thread, View source, Parsed& parsed)
      : thread_(thread), source_(source), parsed_(parsed) {}

  // One byte for each character; only a separator can be beyond ASCII.
  PYASSAY_INLINE Result<std::string_view> text() {
    if (!is<Str>(source_)) return thread_.raise(TypeError, "fromisoformat: argument must be str");
    const Str& source = as<Str>(source_);
    if (source.width == 1) return source.latin1();
    for (int64_t i = 0; i < source.size(); ++i)
      narrowed_ += source[i] < 0x80 ? static_cast<char>(source[i]) : '?';
    return std::string_view(narrowed_);
  }

  Status day(std::string_view text) {
    Scanner scanner(text);
    int year = scanner.number(4);
    const bool has_hyphens = scanner.accept('-');
    const bool is_week = scanner.accept('W');
    int period = scanner.number(2);
    int day = 1;
    if (!is_week || scanner.left() > 0) {
      scanner.require(scanner.accept('-') == has_hyphens);
      day = scanner.number(is_week ? 1 : 2);
    }
    if (!scanner.is_finished()) return refuse();
    if (is_week) {
      const WeekDate week{year, period, day};
      if (year < first_year || !week.has_valid_week() || !week.has_valid_weekday()) return refuse();
      const Day found = Day::at(week.ordinal());
      year = found.year;
      period = found.month;
      day = found.day;
    }
    parsed_.year = year;
    parsed_.month = period;
    parsed_.day_of_month = day;
    return {};
  }

  Status clock(std::string_view text) {
    size_t end = 0;
    while (end < text.size() && text[end] != 'Z' && text[end] != '+' && text[end] != '-') ++end;
    Scanner scanner(text.substr(0, end));
    scan_clock(scanner, parsed_.time);
    // CPython lets something stand before a zone, and people write a space there.
    const bool has_zone = end < text.size();
    if (has_zone ? !scanner.is_sound() : !scanner.is_finished()) return refuse();
    if (has_zone) parsed_.zone = TRY(zone(text.substr(end)));
    return {};
  }

 private:
  Result<Value> zone(std::string_view text) {
    if (text == "Z") return utc();
    Scanner scanner(text.substr(1));
    int parts[4] = {};
    scan_clock(scanner, parts);
    if (text[0] == 'Z' || !scanner.is_finished()) return refuse();
    const Span span = Span::of(0, parts[0] * 3600 + parts[1] * 60 + parts[2], parts[3]);
    return make_fixed_zone(thread_, *make_delta(text[0] == '-' ? -span : span), nullptr);
  }

  [[gnu::cold]] Failure refuse() {
    return thread_.raise(ValueError, "Invalid isoformat string: {}", TRY(repr(thread_, source_)));
  }

  Thread& thread_;
  View source_;
  Parsed& parsed_;
  std::string narrowed_;
};

}  // namespace

Status parse_date(Thread& thread, View text, Parsed& parsed) {
  Parser parser(thread, text, parsed);
  return parser.day(TRY(parser.text()));
}

Status parse_time(Thread& thread, View text, Parsed& parsed) {
  Parser parser(thread, text, parsed);
  const std::string_view whole = TRY(parser.text());
  return parser.clock(whole.substr(whole.starts_with('T') ? 1 : 0));
}

Status parse_datetime(Thread& thread, View text, Parsed& parsed) {
  Parser parser(thread, text, parsed);
  const std::string_view whole = TRY(parser.text());
  const size_t length = date_length(whole);
  TRY(parser.day(whole.substr(0, length)));
  return whole.size() <= length ? Status{} : parser.clock(whole.substr(length + 1));
}

}  // namespace pyassay::modules::datetime
