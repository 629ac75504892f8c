// A document as HTML and SVG.
#include <fmt/format.h>

#include <array>
#include <cmath>

#include "reports/page/page.hpp"
#include "reports/text.hpp"
#include "strings/printable.hpp"

namespace pyassay::reports {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : strings::printable(text)) {
    switch (character) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += character;
    }
  }
  return safe;
}

namespace {

std::string class_of(Tone tone) {
  static constexpr std::array names{"", "muted", "good", "bad", "caution", "accent"};
  return names[static_cast<std::size_t>(tone)];
}

std::string class_of(Content content) {
  static constexpr std::array names{"", "code", "number", ""};
  return names[static_cast<std::size_t>(content)];
}

std::string element(const std::string& tag, const std::string& classes,
                    const std::string& content) {
  const bool plain = classes.find_first_not_of(' ') == std::string::npos;
  return fmt::format("<{0}{1}>{2}</{0}>", tag, plain ? "" : " class=\"" + classes + '"', content);
}

std::string linked(const std::string& text, const std::string& anchor) {
  if (anchor.empty()) return escaped(text);
  return fmt::format(R"(<a href="#{}">{}</a>)", escaped(anchor), escaped(text));
}

std::string picture(const std::string& attributes, const std::string& label,
                    const std::string& shapes) {
  return fmt::format(R"(<svg {} role="img"><title>{}</title>{}</svg>)", attributes, escaped(label),
                     shapes);
}

std::string rule(const char* kind, double x1, double y1, double x2, double y2) {
  return fmt::format(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", kind, x1, y1, x2,
                     y2);
}

std::string caption(double x, double y, const char* anchor, const std::string& text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                     escaped(text));
}

constexpr double ratio_width = 220;
constexpr double ratio_margin = 5;

std::string ratio_axis(const RatioPlot& plot) {
  const auto& [ratio, scale, directions] = plot;
  return picture(fmt::format(R"(width="{}" height="14")", ratio_width), "Log scale of the ratio",
                 caption(0, 11, "start", format_ratio(scale.low(), directions)) +
                     caption(ratio_width / 2, 11, "middle", "1x") +
                     caption(ratio_width, 11, "end", format_ratio(scale.high(), directions)));
}

std::string markup(std::monostate /*no plot*/) { return {}; }

std::string markup(const RatioPlot& plot) {
  const auto x = [&](double ratio) {
    return ratio_margin + (ratio_width - 2 * ratio_margin) * plot.scale.position(ratio);
  };
  const auto& [value, low, high] = plot.ratio;
  return picture(
      fmt::format(R"(width="{}" height="20")", ratio_width),
      format_ratio(value, plot.directions) + ", interval " +
          format_interval(plot.ratio, plot.directions),
      rule("grid", 0, 10, ratio_width, 10) + rule("parity", x(1), 0, x(1), 20) +
          fmt::format(
              R"(<path d="M{:.1f} 6H{:.1f}v8H{:.1f}z" fill="currentColor" opacity=".18"/>)"
              R"(<path d="M{:.1f} 4v12m0-6H{:.1f}m0-6v12" stroke="currentColor" fill="none"/>)"
              R"(<circle cx="{:.1f}" cy="10" r="3.5" fill="currentColor"/>)",
              x(1), x(value), x(1), x(low), x(high), x(value)));
}

std::string markup(const Histogram& histogram) {
  constexpr double left = 56;
  constexpr double step = 5;
  const double right = left + step * static_cast<double>(histogram.bins.size());
  std::string bars;
  double x = left;
  for (const double bin : histogram.bins) {
    if (bin > 0) bars += fmt::format("M{} 20v-{:.1f}h4V20z", x, 1 + 19 * bin);
    x += step;
  }
  const auto low = format_time(histogram.low);
  const auto high = format_time(histogram.high);
  return picture(fmt::format(R"(width="{}" height="21")", right + left),
                 "Samples from " + low + " to " + high + "; outliers are in the end bars",
                 rule("grid", left, 20.5, right, 20.5) + caption(left - 4, 19, "end", low) +
                     caption(right + 4, 19, "start", high) +
                     fmt::format(R"(<path d="{}" fill="currentColor"/>)", bars));
}

std::string markup(const Meter& meter) {
  return picture(R"(class="meter" viewBox="0 0 1 1" preserveAspectRatio="none")", "Share passed",
                 fmt::format(R"(<rect width="{:.3f}" height="1"/>)", meter.share));
}

// Round values: 1, 2 and 5 times the powers of ten, thinned out on a long scale.
std::vector<double> ticks_of(const LogScale& scale) {
  const int first = static_cast<int>(std::floor(std::log10(scale.low())));
  const int last = static_cast<int>(std::ceil(std::log10(scale.high())));
  std::vector<double> ticks;
  for (int power = first; power <= last; power += 1 + (last - first) / 8) {
    for (const int digit : {1, 2, 5}) {
      const double tick = digit * std::pow(10.0, power);
      const bool inside = tick >= scale.low() && tick <= scale.high();
      if (inside && (digit == 1 || last - first < 3)) ticks.push_back(tick);
    }
  }
  return ticks.size() >= 2 ? ticks : std::vector{scale.low(), scale.high()};
}

std::string markup(const Curves& curves) {
  static constexpr std::array marks{"●", "▲", "■", "◆", "▼", "★"};
  static constexpr std::array tones{Tone::Accent, Tone::Caution, Tone::Good, Tone::Bad,
                                    Tone::Muted};
  constexpr double left = 64;
  constexpr double right = 570;
  constexpr double top = 12;
  constexpr double bottom = 230;
  const auto x = [&](double value) { return left + (right - left) * curves.x.position(value); };
  const auto y = [&](double value) { return bottom - (bottom - top) * curves.y.position(value); };

  auto shapes =
      caption((left + right) / 2, bottom + 36, "middle", curves.parameter + " (log scales)");
  for (const double tick : ticks_of(curves.x)) {
    shapes += rule("grid", x(tick), top, x(tick), bottom) +
              caption(x(tick), bottom + 20, "middle", format_number(tick));
  }
  for (const double tick : ticks_of(curves.y)) {
    shapes += rule("grid", left, y(tick), right, y(tick)) +
              caption(left - 10, y(tick) + 4, "end", format_figure(tick, curves.unit));
  }
  for (const auto& [at, low, high] : curves.crossings) {
    shapes +=
        fmt::format(R"(<path d="M{:.1f} {}H{:.1f}V{}H{:.1f}z" fill="currentColor" opacity=".08"/>)",
                    x(low), top, x(high), bottom, x(low)) +
        rule("parity", x(at), top, x(at), bottom) + caption(x(at), top - 2, "middle", "crossover");
  }
  std::string legend;
  for (std::size_t i = 0; i < curves.series.size(); ++i) {
    const auto& [name, points] = curves.series[i];
    const std::string mark = marks[i % marks.size()];
    std::string line;
    std::string dots;
    for (const auto& point : points) {
      line += fmt::format("{:.1f},{:.1f} ", x(point.x), y(point.y));
      dots += fmt::format(
          R"(<text class="mark" x="{:.1f}" y="{:.1f}" text-anchor="middle">{}<title>{}: {}</title></text>)",
          x(point.x), y(point.y) + 4, mark, format_number(point.x),
          format_figure(point.y, curves.unit));
    }
    const auto tone = class_of(tones[i % tones.size()]);
    shapes += element(
        "g", tone,
        fmt::format(R"(<polyline points="{}" fill="none" stroke="currentColor"/>{})", line, dots));
    legend += element("li", tone, mark + " " + escaped(name));
  }
  return picture(R"(class="curves" viewBox="0 0 600 272")", "Time against " + curves.parameter,
                 shapes) +
         element("ul", "legend", legend);
}

std::string markup(const Timeline& timeline) {
  constexpr double left = 96;
  constexpr double right = 584;
  constexpr double top = 24;
  constexpr double bottom = 150;
  const auto x = [&](double share) { return left + (right - left) * share; };
  const auto y = [&](double share) { return bottom - (bottom - top) * share; };
  std::string shapes = rule("grid", left, top, right, top) +
                       rule("grid", left, bottom, right, bottom) +
                       caption(left - 8, top + 4, "end", timeline.top) +
                       caption(left - 8, bottom + 4, "end", timeline.bottom) +
                       caption(left, bottom + 22, "start", timeline.first) +
                       caption(right, bottom + 22, "end", timeline.last);
  std::string line;
  std::string bands;
  std::string dots;
  for (const auto& level : timeline.levels) {
    const auto& [value, low, high] = level.height;
    const double end = x(&level == &timeline.levels.back() ? level.x : (&level)[1].x);
    line +=
        fmt::format("{}{:.1f} {:.1f}H{:.1f}", line.empty() ? 'M' : 'L', x(level.x), y(value), end);
    bands +=
        fmt::format("M{0:.1f} {1:.1f}H{2:.1f}V{3:.1f}H{0:.1f}z", x(level.x), y(low), end, y(high));
    dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.5"><title>{}</title></circle>)",
                        x(level.x), y(value), escaped(level.label));
  }
  shapes += fmt::format(R"(<g class="accent" fill="currentColor"><path d="{}" opacity=".12"/>)"
                        R"(<path d="{}" fill="none" stroke="currentColor"/>{}</g>)",
                        bands, line, dots);
  std::string legend;
  for (const auto& mark : timeline.marks) {
    shapes += element(
        "g", class_of(mark.tone),
        fmt::format(R"(<path d="M{0:.1f} {1}V{2}" stroke="currentColor" stroke-dasharray="2 3"/>)"
                    R"(<text class="mark" x="{0:.1f}" y="{3}" text-anchor="middle">{4}</text>)",
                    x(mark.x), top - 6, bottom, top - 10, escaped(mark.number)));
    legend += element("li", class_of(mark.tone), escaped(mark.number + ". " + mark.label));
  }
  return picture(R"(class="curves" viewBox="0 0 600 180")",
                 "From commit " + timeline.first + " to " + timeline.last, shapes) +
         element("ul", "legend", legend);
}

std::string markup(const Heading& heading) {
  const auto target =
      heading.anchor.empty() ? "" : R"(<div id=")" + escaped(heading.anchor) + R"("></div>)";
  return target + element(fmt::format("h{}", heading.level + 1), class_of(heading.tone),
                          escaped(heading.text));
}

std::string markup(const Paragraph& paragraph) {
  return element("p", class_of(paragraph.tone), linked(paragraph.text, paragraph.link));
}

std::string markup(const Verbatim& verbatim) { return element("pre", "", escaped(verbatim.text)); }

std::string markup(const Bullets& bullets) {
  std::string items;
  for (const auto& item : bullets.items)
    items += element("li", class_of(item.tone), linked(item.text, item.link));
  return element("ul", "", items);
}

std::string markup(const Diff& diff) {
  std::string lines;
  for (const auto& line : diff.lines)
    lines += element("span", class_of(tone_of_diff(line)), escaped(line));
  return element("pre", "", lines);
}

std::string markup(const Table& table) {
  std::vector<std::string> titles;
  for (const auto& column : table.columns) titles.push_back(escaped(column.title));
  std::string body;
  for (const auto& row : table.rows) {
    std::string cells;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto plot = std::visit([](const auto& each) { return markup(each); }, row[i].plot);
      cells += element("td", class_of(table.columns[i].content) + " " + class_of(row[i].tone),
                       linked(row[i].text, row[i].link) + plot);
      if (const auto* ratio = std::get_if<RatioPlot>(&row[i].plot)) titles[i] = ratio_axis(*ratio);
    }
    body += element("tr", "", cells) + '\n';
  }
  std::string head;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    head += element("th", class_of(table.columns[i].content), titles[i]);
  }
  return element(
      "div", "scroll",
      element("table", "",
              element("thead", "", element("tr", "", head)) + element("tbody", "", body)));
}

std::string block_markup(const Block& block) {
  return std::visit([](const auto& content) { return markup(content); }, block) + '\n';
}

}  // namespace

std::string to_markup(const Document& document) {
  std::string text;
  for (const auto& block : document) text += block_markup(block);
  return text;
}

std::string to_markup_with_contents(const Document& document, std::string_view id) {
  constexpr int fewest_listed = 4;
  std::string links;
  std::string text;
  int parts = 0;
  for (const auto& block : document) {
    if (const auto* heading = std::get_if<Heading>(&block);
        heading != nullptr && heading->level == 2) {
      const auto anchor = fmt::format("{}-{}", id, ++parts);
      links += fmt::format(R"(<li><a href="#{}">{}</a></li>)", anchor, escaped(heading->text));
      text += fmt::format(R"(<div id="{}"></div>)", anchor);
    }
    text += block_markup(block);
  }
  return parts < fewest_listed ? text : element("ul", "contents", links) + text;
}

}  // namespace pyassay::reports
