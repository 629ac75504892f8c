// The report of an uncaught exception.
#include "runtime/errors/display.hpp"

#include <algorithm>
#include <unordered_set>

#include "runtime/errors/layouts.hpp"
#include "runtime/errors/source_excerpt.hpp"
#include "runtime/errors/suggestions.hpp"
#include "runtime/errors/traceback.hpp"
#include "runtime/native.hpp"
#include "runtime/objects/classes.hpp"
#include "runtime/system/interpreter.hpp"
#include "runtime/system/startup.hpp"
#include "runtime/system/streams.hpp"

namespace pyassay::runtime {
namespace {

constexpr int64_t widest_group = 15, deepest_group = 10;
constexpr int64_t repeats_shown = 3, default_traceback_limit = 1000;

Value attribute_or_empty(Thread& thread, View object, Str& name) {
  Result<Value> value = get_attribute(thread, object, name);
  if (!value.failed()) return value.take();
  thread.take_exception();
  return {};
}

int64_t traceback_limit() {
  const View limit = sys_dict().find("tracebacklimit"_name);
  if (!is_int(limit)) return default_traceback_limit;
  return int_as_int64(limit).value_or(sign_of_int(limit) > 0 ? INT64_MAX : 0);
}

const char* plural(int64_t count) { return count > 1 ? "s" : ""; }

class Report {
 public:
  explicit Report(Thread& thread) : thread_(thread) {}

  std::string take() { return std::move(text_); }
  void add_chain(View exception);
  void add_traceback(Traceback& first, std::string_view heading, char margin = '|');

 private:
  struct Link {
    Value exception;
    // Joins it to the later exception.
    const char* transition;
  };

  void add_line(std::string_view line, char margin = '|');
  void add_rule(std::string_view rule) { text_.append(2 * depth_, ' ').append(rule) += '\n'; }
  void add_entry(Code& code, int line, int offset);
  void add_exception(View exception);
  void add_group(GroupException& group);
  Value add_syntax_place(View exception);
  void add_syntax_text(std::string_view text, int64_t offset, int64_t end_offset);
  void add_notes(View exception);

  Thread& thread_;
  std::string text_;
  std::unordered_set<uint64_t> seen_;
  int64_t depth_ = 0;
  bool box_is_open_ = false;
};

void Report::add_line(std::string_view line, char margin) {
  if (depth_ > 0) (text_.append(2 * depth_, ' ') += margin) += ' ';
  text_.append(line) += '\n';
}

void Report::add_entry(Code& code, int line, int offset) {
  add_line(fmt::format("  File \"{}\", line {}, in {}", code.filename, line, code.name));
  std::optional<std::string> source = read_source_line(thread_, *code.filename, line);
  if (!source) return;
  if (source->ends_with('\n')) source->pop_back();
  add_line(fmt::format("    {}", without_indentation(*source)));
  if (offset < 0 || !configuration().show_columns) return;
  const std::string carets = carets_for(*source, code.location_at(offset));
  if (!carets.empty()) add_line("    " + carets);
}

void Report::add_traceback(Traceback& first, std::string_view heading, char margin) {
  const int64_t limit = traceback_limit();
  if (limit <= 0) return;
  add_line(heading, margin);
  std::vector<Ref<Traceback>> entries;
  for (Traceback* entry = &first; entry != nullptr; entry = entry->next.get()) {
    entries.emplace_back(entry);
  }
  if (std::ssize(entries) > limit) entries.erase(entries.begin(), entries.end() - limit);

  std::string previous;
  int64_t repeats = 0;
  const auto end_run = [&] {
    const int64_t hidden = std::exchange(repeats, 0) - repeats_shown;
    if (hidden > 0) {
      add_line(fmt::format("  [Previous line repeated {} more time{}]", hidden, plural(hidden)));
    }
  };
  for (const Ref<Traceback>& entry : entries) {
    const Ref<Code> code = entry->frame->code;
    const int line = line_of(*entry);
    const std::string place = fmt::format("{}:{}:{}", code->filename, line, code->name);
    if (place != std::exchange(previous, place)) end_run();
    if (++repeats <= repeats_shown) add_entry(*code, line, entry->offset);
  }
  end_run();
}

void Report::add_syntax_text(std::string_view text, int64_t offset, int64_t end_offset) {
  const int64_t width = std::max<int64_t>(1, end_offset > 0 ? end_offset - offset : 1);
  int64_t column = offset - 1 - std::ssize(text) + std::ssize(without_indentation(text));
  text = without_indentation(text);
  if (text.ends_with('\n')) text.remove_suffix(1);
  column = std::min(column, std::ssize(text));
  // Of several lines, those before the one at fault are left out.
  while (text.find('\n') < static_cast<size_t>(std::max<int64_t>(column, 0))) {
    const size_t length = text.find('\n') + 1;
    text.remove_prefix(length);
    column -= static_cast<int64_t>(length);
  }
  add_line(fmt::format("    {}", text));
  if (column >= 0) add_line(std::string(4 + column, ' ').append(width, '^'));
}

// Gives the message to show in the exception's stead.
Value Report::add_syntax_place(View exception) {
  const auto get = [&](Str& name) { return attribute_or_empty(thread_, exception, name); };
  const auto get_number = [&](Str& name) -> std::optional<int64_t> {
    const Value number = get(name);
    return is_int(number) ? int_as_int64(number) : std::nullopt;
  };
  if (!get("print_file_and_line"_name)) return exception;
  Value message = get("msg"_name);
  const Value filename = get("filename"_name);
  const std::optional<int64_t> line = get_number("lineno"_name);
  if (!message || !filename || !line) return exception;
  add_line(fmt::format(
      "  File \"{}\", line {}",
      filename.is_none() ? "<string>" : text_or(thread_, to_str(thread_, filename), "?"), *line));
  if (const Value text = get("text"_name); is<Str>(text)) {
    std::string source = as<Str>(text).utf8();
    source.resize(std::min(source.size(), source.find('\0')));
    int64_t end_offset = -1;
    if (&type_of(exception) == &SyntaxError) {
      end_offset =
          get_number("end_lineno"_name).value_or(*line) > *line
              ? std::ssize(source)
              : std::min(get_number("end_offset"_name).value_or(-1), std::ssize(source) + 1);
    }
    add_syntax_text(source, std::max<int64_t>(get_number("offset"_name).value_or(-1), -1),
                    end_offset);
  }
  return message;
}

void Report::add_notes(View exception) {
  const Value notes = attribute_or_empty(thread_, exception, "__notes__"_name);
  if (!notes) return;
  if (!is_sequence(notes) || is<Str>(notes) || is<Bytes>(notes)) {
    return add_line(text_or(thread_, repr(thread_, notes), "<__notes__ repr() failed>"));
  }
  Result<Ref<Tuple>> items = to_tuple(thread_, notes);
  if (items.failed()) {
    thread_.take_exception();
    return;
  }
  const Ref<Tuple> all = items.take();
  for (const View note : *all) {
    const std::string text = text_or(thread_, to_str(thread_, note), "<note str() failed>");
    for (size_t start = 0; start <= text.size();) {
      const size_t end = std::min(text.size(), text.find('\n', start));
      add_line(std::string_view(text).substr(start, end - start));
      start = end + 1;
    }
  }
}

void Report::add_exception(View exception) {
  if (!is<BaseException>(exception)) {
    return add_line(
        fmt::format("TypeError: print_exception(): Exception expected for value, {} found",
                    type_name(exception)));
  }
  if (const Ref<Traceback> traceback = as<BaseException>(exception).traceback) {
    if (is<GroupException>(exception)) {
      add_traceback(*traceback,
                    "Exception Group Traceback (most recent call last):", depth_ == 1 ? '+' : '|');
    } else {
      add_traceback(*traceback, "Traceback (most recent call last):");
    }
  }
  const Value subject = add_syntax_place(exception);
  std::string line = display_name_of(thread_, type_of(exception));
  if (!subject.is_none()) {
    const std::string message =
        text_or(thread_, to_str(thread_, subject), "<exception str() failed>");
    if (!message.empty()) line += ": " + message;
  }
  Result<std::string> suggestion = suggestion_for(thread_, as<BaseException>(exception));
  thread_.take_exception();
  add_line(line + suggestion.take());
  add_notes(exception);
}

void Report::add_group(GroupException& group) {
  if (depth_ > deepest_group) {
    return add_line(fmt::format("... (max_group_depth is {})", deepest_group));
  }
  const bool is_outermost = depth_ == 0;
  if (is_outermost) depth_ = 1;
  add_exception(group);
  const Ref<Tuple> members = group.exceptions;
  const int64_t shown = std::min(members->size(), widest_group + 1);
  box_is_open_ = false;
  for (int64_t i = 0; i < shown; ++i) {
    // The last member's box is closed by that member, if it is a group too.
    const bool is_last = i == shown - 1;
    if (is_last) box_is_open_ = true;
    add_rule(fmt::format("{}+---------------- {} ----------------", i == 0 ? "+-" : "  ",
                         i < widest_group ? std::to_string(i + 1) : "..."));
    ++depth_;
    if (i < widest_group) {
      add_chain((*members)[i]);
    } else {
      const int64_t hidden = members->size() - widest_group;
      add_line(fmt::format("and {} more exception{}", hidden, plural(hidden)));
    }
    if (is_last && std::exchange(box_is_open_, false)) {
      add_rule("+------------------------------------");
    }
    --depth_;
  }
  if (is_outermost) depth_ = 0;
}

void Report::add_chain(View exception) {
  std::vector<Link> chain{{exception, nullptr}};
  seen_.insert(exception.bits());
  while (const auto* later = try_as<BaseException>(chain.back().exception)) {
    Link link{later->cause, "The above exception was the direct cause of the following exception:"};
    if (!later->cause && !later->suppress_context) {
      link = {later->context,
              "During handling of the above exception, another exception occurred:"};
    }
    if (!link.exception || !seen_.insert(link.exception.bits()).second) break;
    chain.push_back(std::move(link));
  }
  std::reverse(chain.begin(), chain.end());
  for (const Link& link : chain) {
    const bool box_was_open = box_is_open_;
    if (auto* group = try_as<GroupException>(link.exception);
        group != nullptr && group->exceptions) {
      add_group(*group);
    } else {
      add_exception(link.exception);
    }
    if (link.transition == nullptr) break;
    box_is_open_ = box_was_open;
    for (const char* line : {"", link.transition, ""}) add_line(line);
  }
}

}  // namespace

std::string text_or(Thread& thread, Result<Ref<Str>> text, std::string_view fallback) {
  if (!text.failed()) return text.take()->utf8();
  thread.take_exception();
  return std::string(fallback);
}

std::string display_name_of(Thread& thread, Type& type) {
  const Value module = attribute_or_empty(thread, type, "__module__"_name);
  const std::string prefix = is<Str>(module) ? as<Str>(module).utf8() : "<unknown>";
  const std::string name = qualified_name_of(type)->utf8();
  return prefix == "builtins" || prefix == "__main__" ? name : prefix + "." + name;
}

std::string format_exception(Thread& thread, View exception) {
  Report report(thread);
  report.add_chain(exception);
  return report.take();
}

std::string format_traceback(Thread& thread, Traceback& traceback) {
  Report report(thread);
  report.add_traceback(traceback, "Traceback (most recent call last):");
  return report.take();
}

void display_exception(Thread& thread, View exception) {
  flush_quietly(thread, "stdout"_name);
  write_error(thread, format_exception(thread, exception));
}

}  // namespace pyassay::runtime
