#include "render/post/lines.hpp"

#include <algorithm>

#include "cursus/render/marks.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::render {
namespace {

constexpr std::size_t longest_run = 130;

void replace_each(std::string& text, std::string_view what, std::string_view with) {
  std::string result;
  std::size_t from = 0;
  for (std::size_t at = text.find(what); at != std::string::npos; at = text.find(what, from)) {
    result.append(text, from, at - from).append(with);
    from = at + what.size();
  }
  text = result + text.substr(from);
}

/// Where the sentence that starts at `from` ends, with the space after it.
std::size_t end_of_sentence(std::string_view line, std::size_t from) {
  for (std::size_t at = line.find(' ', from + 1); at != std::string_view::npos; at = line.find(' ', at + 1)) {
    if (std::string_view(".!?").find(line[at - 1]) != std::string_view::npos) return at + 1;
  }
  return line.size();
}

}  // namespace

std::string one_line(std::string_view text) {
  std::string line = text::valid_utf8(text);
  for (const std::string_view breaker : {"\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"})
    replace_each(line, breaker, " ");
  replace_each(line, opening_mark, "'");
  replace_each(line, closing_mark, "'");
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

std::vector<std::string> lines_in(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(one_line(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::vector<std::string> runs_in(std::string_view line) {
  std::vector<std::string> runs;
  for (std::size_t from = 0; from < line.size();) {
    const std::size_t end = end_of_sentence(line, from);
    if (runs.empty() || runs.back().size() + end - from > longest_run) runs.emplace_back();
    runs.back() += line.substr(from, end - from);
    from = end;
  }
  for (std::string& run : runs) run.erase(run.find_last_not_of(' ') + 1);
  return runs;
}

std::size_t width_of(std::string_view line) {
  return static_cast<std::size_t>(
      std::ranges::count_if(line, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; }));
}

std::string escaped_for_mail(std::string_view text) {
  std::string html(text);
  replace_each(html, "&", "&amp;");
  replace_each(html, "<", "&lt;");
  replace_each(html, ">", "&gt;");
  replace_each(html, "\"", "&quot;");
  return html;
}

}  // namespace cursus::render
