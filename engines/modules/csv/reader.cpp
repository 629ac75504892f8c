// Splitting lines into records and fields.
#include "modules/csv/dialect.hpp"
#include "runtime/text/str_builder.hpp"

namespace pyassay::modules::csv {
namespace {

struct Reader : Object {
  Value lines;
  Ref<Dialect> dialect;
  int64_t line_count = 0;
  void trace(Tracer& tracer) { tracer(lines); }
};

bool is_line_break(char32_t character) { return character == '\n' || character == '\r'; }

// Reads one record, which goes on over several lines when a line break is quoted or escaped.
class RecordParser {
 public:
  RecordParser(Thread& thread, const Dialect& dialect)
      : thread_(thread),
        dialect_(dialect),
        quote_(dialect.quoting == Quoting::Never ? Dialect::unset : dialect.quote) {}

  // Returns whether the record ends with this line.
  Result<bool> take_line(const Str& line) {
    for (int64_t i = 0; i < line.size(); ++i) {
      if (place_ == Place::Ended) {
        if (is_line_break(line[i])) continue;
        return fail(
            "new-line character seen in unquoted field - do you need to open the file with "
            "newline=''?");
      }
      TRY(take(line[i]));
    }
    if (is_escaping_) {
      TRY(take('\n'));
      is_continued_ = false;
      return false;
    }
    if (place_ == Place::Quoted || is_continued_) return false;
    if (place_ != Place::Ended) TRY(end_record());
    return true;
  }

  // The record so far when the input ends, or empty if none has begun.
  Result<Value> finish_early() {
    if (field_.size() == 0 && place_ != Place::Quoted) return Value();
    if (dialect_.is_strict) return fail("unexpected end of data");
    TRY(end_field());
    return fields_;
  }

  Ref<List> record() const { return fields_; }

 private:
  enum class Place : uint8_t { BeforeField, Plain, Quoted, AfterQuote, Ended };

  Status take(char32_t character) {
    if (is_escaping_) {
      is_escaping_ = false;
      is_continued_ = place_ == Place::Plain && is_line_break(character);
      return add(character);
    }
    if (place_ == Place::Quoted) return take_quoted(character);
    if (place_ == Place::AfterQuote && character == quote_) {
      place_ = Place::Quoted;
      return add(character);
    }
    if (is_line_break(character)) return end_record();
    if (place_ == Place::BeforeField) {
      has_begun_ = true;
      if (character == quote_) {
        place_ = Place::Quoted;
        return {};
      }
      if (character == ' ' && dialect_.skips_initial_space && character != dialect_.escape)
        return {};
      is_number_ = dialect_.quoting == Quoting::NonNumeric && character != dialect_.delimiter;
    }
    if (character == dialect_.escape && place_ != Place::AfterQuote) {
      is_escaping_ = true;
      place_ = Place::Plain;
      return {};
    }
    if (character == dialect_.delimiter) return end_field();
    if (place_ == Place::AfterQuote && dialect_.is_strict) {
      return thread_.raise(*state().error, "'{}' expected after '{}'",
                           make_character(dialect_.delimiter), make_character(quote_));
    }

    place_ = Place::Plain;
    return add(character);
  }

  Status take_quoted(char32_t character) {
    if (character == dialect_.escape) {
      is_escaping_ = true;
    } else if (character == quote_) {
      place_ = dialect_.doubles_quotes ? Place::AfterQuote : Place::Plain;
    } else {
      return add(character);
    }
    return {};
  }

  Status add(char32_t character) {
    if (field_.size() >= limit_) {
      return thread_.raise(*state().error, "field larger than field limit ({})", limit_);
    }
    field_.append(character);
    return {};
  }

  Status end_field() {
    Value field = TRY(field_.finish(thread_));
    if (is_number_) field = TRY(call(thread_, float_type, field));
    field_.truncate(0);
    is_number_ = is_continued_ = false;
    place_ = Place::BeforeField;
    return fields_->append(thread_, std::move(field));
  }

  // An empty line has no fields, rather than one empty field.
  Status end_record() {
    if (has_begun_) TRY(end_field());
    place_ = Place::Ended;
    return {};
  }

  Failure fail(const char* message) { return thread_.raise(*state().error, "{}", message); }

  Thread& thread_;
  const Dialect& dialect_;
  const char32_t quote_;
  const int64_t limit_ = state().field_limit;
  const Ref<List> fields_ = make_list();
  StrBuilder field_;
  Place place_ = Place::BeforeField;
  bool has_begun_ = false;
  bool is_escaping_ = false;
  // The field has an escaped line break, so the end of the line does not end it.
  bool is_continued_ = false;
  bool is_number_ = false;
};

Result<Value> next_record(Thread& thread, Reader& self) {
  RecordParser parser(thread, *self.dialect);
  while (const Value line = TRY(next(thread, self.lines))) {
    if (!is<Str>(line)) {
      return thread.raise(
          *state().error,
          "iterator should return strings, not {} (the file should be opened in text mode)",
          type_name(line));
    }
    ++self.line_count;
    if (TRY(parser.take_line(as<Str>(line)))) return parser.record();
    TRY(thread.poll());
  }
  return parser.finish_early();
}

const Member members[] = {
    slot<Slot::Iterate, &return_self>(),
    slot<Slot::Next, &next_record>(),
    field<&Reader::dialect>("dialect"),
    field<&Reader::line_count>("line_num"),
};

}  // namespace

Type reader_type{
    layout_of<Reader>, "_csv.reader", members, {.doc = "Iterates over the records of CSV text."}};

Result<Value> make_reader(Thread& thread, const Arguments& arguments) {
  Ref<Dialect> dialect = TRY(dialect_of_call(thread, "reader", arguments));
  return make_as<Reader>(reader_type, TRY(iterate(thread, arguments[0])), std::move(dialect));
}

}  // namespace pyassay::modules::csv
