#include "render/post/paper.hpp"

#include <fmt/format.h>

#include "cursus/core/strings.hpp"
#include "cursus/render/marks.hpp"
#include "render/post/columns.hpp"
#include "render/post/lines.hpp"

// Mail programs drop style sheets, so each style is inline. An element has the faint colour of the marks, and
// its words have their own.
namespace cursus::render {
namespace {

constexpr std::string_view mail_ink = "#2a231c";
constexpr std::string_view mail_muted = "#675b4c";
constexpr std::string_view mail_accent = "#9c2f23";

std::string marked(std::string_view words) {
  return fmt::format("{} {} {}", opening_mark, words, closing_mark);
}

/// In HTML the marks do not part from their words at the end of a line.
std::string marked_html(std::string_view html) {
  return fmt::format("{}&nbsp;{}&nbsp;{}", opening_mark, html, closing_mark);
}

std::string inked(std::string_view words, std::string_view colour) {
  return marked_html(fmt::format(R"(<span style="color:{}">{}</span>)", colour, escaped_for_mail(words)));
}

std::string inked_lines(std::string_view words, std::string_view colour = mail_ink) {
  std::vector<std::string> lines;
  for (const std::string_view typed : lines_in(words)) {
    const std::string line = one_line(typed);
    std::vector<std::string> runs = runs_in(line);
    for (std::string& run : runs) run = inked(run, colour);
    lines.push_back(fmt::format("{}", fmt::join(runs, " ")));
  }
  return fmt::format("{}", fmt::join(lines, "<br>\n"));
}

/// A paragraph whose opening mark stands in the margin.
std::string hanging(std::string_view margin, std::string_view html) {
  return fmt::format("<p style=\"margin:{};padding-left:.6em;text-indent:-.6em\">{}</p>\n", margin, html);
}

std::string boxed(std::string_view html, std::string_view wash, std::string_view edge) {
  return fmt::format(
      R"(<p style="margin:10px 0;padding:8px 10px 8px 18px;text-indent:-.6em;background:{};border-left:4px solid {}">{}</p>)"
      "\n",
      wash, edge, html);
}

std::string throws_html(const Paper::Item& item) {
  std::string html;
  for (const Paper::Throw& roll : item.throws) {
    html += roll.name.empty() ? "" : escaped_for_mail(one_line(roll.name)) + " ";
    for (const int die : roll.dice)
      html += fmt::format(R"(<b style="border:1px solid;border-radius:3px;padding:0 4px">{}</b> )", die);
    html += "&nbsp;";
  }
  const std::string rule = escaped_for_mail(one_line(item.rule));
  if (item.rule_url.empty()) return html + rule;
  return html +
         fmt::format(R"(<a style="color:inherit" href="{}">{}</a>)", escaped_for_mail(item.rule_url), rule);
}

std::string throws_text(const Paper::Item& item) {
  std::vector<std::string> parts;
  parts.reserve(item.throws.size());
  for (const Paper::Throw& roll : item.throws)
    parts.push_back(
        fmt::format("{}{}[{}]", roll.name, roll.name.empty() ? "" : " ", fmt::join(roll.dice, "][")));
  return fmt::format("{}{}{}", fmt::join(parts, ", "), item.rule.empty() ? "" : "; ", item.rule);
}

std::string row_html(const Columns& columns, const Paper::Row& row, bool heads) {
  std::string cells;
  for (std::size_t i = 0; i < row.size(); ++i) {
    cells += fmt::format(R"(<{0} align="{1}" style="border-bottom:1px solid #e8dec8">{2}</{0}>)",
                         heads ? "th" : "td", columns.has_figures(i) ? "right" : "left",
                         inked_lines(row[i], heads ? mail_muted : mail_ink));
  }
  return "<tr>" + cells + "</tr>\n";
}

}  // namespace

Paper::Paper(std::string_view eyebrow, std::string_view title, std::string_view colour) {
  banner_ = fmt::format(
      R"(<div style="background:#2b2119;color:#43362b;padding:16px 14px;border-bottom:5px solid {}">)"
      R"(<p style="margin:0;font-size:13px;letter-spacing:1px">{}</p>)"
      R"(<h1 style="margin:2px 0 0;font:normal 25px Georgia,serif">{}</h1></div>)",
      escaped_for_mail(colour.empty() ? mail_accent : colour), inked(one_line(eyebrow), "#e9c987"),
      inked(one_line(title), "#f5ecd8"));
  write(first_line);
  leave_gap();
  write(one_line(eyebrow));
  write(one_line(title));
}

void Paper::write(std::string_view words, std::string_view indent) {
  for (const std::string_view typed : lines_in(words)) {
    const std::string line = one_line(typed);
    if (line.empty()) text_ += '\n';
    for (const std::string& run : runs_in(line)) text_.append(marked(std::string(indent) + run)).append("\n");
  }
}

void Paper::leave_gap() {
  if (!text_.ends_with("\n\n")) text_ += '\n';
  in_list_ = false;
}

void Paper::heading(std::string_view words) {
  leave_gap();
  write(fmt::format("=== {} ===", one_line(words)));
  html_ += fmt::format(
      R"(<h2 style="margin:26px 0 8px;font:normal 21px Georgia,serif;border-bottom:1px solid #dcd0b8">{}</h2>)"
      "\n",
      inked(one_line(words), mail_accent));
}

void Paper::subheading(std::string_view words) {
  leave_gap();
  write(fmt::format("--- {} ---", one_line(words)));
  in_list_ = true;
  html_ += fmt::format(R"(<h3 style="margin:16px 0 4px;font-size:14px">{}</h3>)"
                       "\n",
                       inked(one_line(words), mail_muted));
}

void Paper::say(std::string_view words, Tone tone) {
  if (words.empty()) return;
  leave_gap();
  write(words);
  const std::string html = inked_lines(words, tone == Tone::quiet ? mail_muted : mail_ink);
  switch (tone) {
    case Tone::plain: html_ += hanging("10px 0", html); break;
    case Tone::quiet: html_ += hanging("8px 0;font-size:12px", html); break;
    case Tone::good: html_ += boxed(html, "#e9f1e0", "#23603a"); break;
    case Tone::warn: html_ += boxed(html, "#faf0d0", "#b98516"); break;
    case Tone::bad: html_ += boxed(html, "#fae6dc", "#9c2318"); break;
  }
}

void Paper::item(const Item& item) {
  if (!in_list_) leave_gap();
  in_list_ = true;
  write(item.throws.empty() ? item.words : fmt::format("{} ({})", item.words, throws_text(item)));
  write(item.small_print, "    ");
  std::string html = inked_lines(item.words);
  if (item.bold) html = fmt::format("<b>{}</b>", html);
  if (!item.throws.empty()) {
    html += fmt::format(" <small>{}</small>", marked_html(fmt::format(R"(<span style="color:{}">{}</span>)",
                                                                      mail_muted, throws_html(item))));
  }
  html_ += hanging(item.bold ? "10px 0 2px" : "5px 0", html);
  if (!item.small_print.empty())
    html_ += hanging("0 0 5px;font-size:13px", inked_lines(item.small_print, mail_muted));
}

void Paper::example(std::string_view lead, std::string_view sentence, std::string_view remark) {
  if (sentence.empty()) return;
  const std::string words = one_line(sentence);
  const std::string after = remark.empty() ? "" : fmt::format(" ({})", one_line(remark));
  text_.append(marked(fmt::format("    {} \"{}\"{}", lead, words, after))).append("\n");
  html_ += hanging(
      "2px 0 6px;font-size:13px",
      marked_html(fmt::format(
          R"(<span style="color:{}">{} “<span style="color:{};background:#f1e8d2">{}</span>”{}</span>)",
          mail_muted, escaped_for_mail(lead), mail_ink, escaped_for_mail(words), escaped_for_mail(after))));
}

void Paper::quote(std::string_view words) {
  if (words.empty()) return;
  leave_gap();
  write(words, "| ");
  html_ += boxed(fmt::format(R"(<span style="font:16px/1.5 Georgia,serif">{}</span>)", inked_lines(words)),
                 "#f8f2e2", "#8f8069");
}

void Paper::table(const Row& head, const std::vector<Row>& rows) {
  if (rows.empty()) return;
  if (!in_list_) leave_gap();
  in_list_ = false;
  const Columns columns(head, rows);
  html_ +=
      R"(<table cellpadding="3" style="width:100%;border-collapse:collapse;font-size:14px;color:#e6dcc6">)";
  if (!head.empty()) html_ += row_html(columns, head, true);
  if (!head.empty() && columns.fit()) text_.append(marked(columns.aligned(head))).append("\n");
  for (const Row& row : rows) {
    html_ += row_html(columns, row, false);
    if (columns.fit()) {
      text_.append(marked(columns.aligned(row))).append("\n");
    } else {
      write(spelled_out(head, row));
    }
  }
  html_ += "</table>\n";
}

void Paper::link(std::string_view words, std::string_view url, bool button) {
  leave_gap();
  write(fmt::format("{}:\n{}", one_line(words), one_line(url)));
  const std::string style =
      button
          ? fmt::format("color:#fff;background:{};padding:10px 16px;border-radius:5px;text-decoration:none",
                        mail_accent)
          : fmt::format("color:{}", mail_accent);
  html_ += fmt::format(
      "<p style=\"margin:{}px 0\">{}</p>\n", button ? 20 : 10,
      marked_html(fmt::format(R"(<a href="{}" style="{}">{}</a>)", escaped_for_mail(one_line(url)), style,
                              escaped_for_mail(one_line(words)))));
}

void Paper::picture(std::string_view content_id, std::string_view description) {
  html_ += fmt::format(
      R"(<p style="margin:16px 0"><img src="cid:{}" alt="{}" width="652" style="width:100%;height:auto"></p>)"
      "\n",
      content_id, escaped_for_mail(marked(one_line(description))));
}

std::string Paper::text() const { return fmt::format("{}\n{}\n", text_, marked(last_line)); }

std::string Paper::html() const {
  const auto edge = [](std::string_view words) {
    return fmt::format(R"(<p style="margin:8px 0;font-size:12px;text-align:center">{}</p>)",
                       inked(words, mail_muted));
  };
  return fmt::format(
      "<!DOCTYPE html>\n"
      R"(<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">)"
      R"(<meta name="color-scheme" content="light only"></head>)"
      "\n"
      R"(<body style="margin:0;background:#f5efe1">)"
      R"(<div style="max-width:680px;margin:0 auto;color:#e6dcc6;font:15px/1.45 Helvetica,Arial,sans-serif;overflow-wrap:break-word">)"
      "\n{}\n{}\n"
      R"(<div style="background:#fffcf4;padding:8px 14px 16px">)"
      "\n{}</div>\n{}\n</div></body></html>\n",
      edge(first_line), banner_, html_, edge(last_line));
}

}  // namespace cursus::render
