#include "render/post/lines.hpp"

#include <algorithm>

#include "cursus/core/strings.hpp"
#include "cursus/render/marks.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::render {
namespace {

constexpr std::size_t longest_run = 130;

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
    line = replace_all(line, breaker, " ");
  line = replace_all(line, opening_mark, "'");
  line = replace_all(line, closing_mark, "'");
  line = controls_as_spaces(std::move(line));
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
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
      std::ranges::count_if(line, [](char byte) { return !is_continuation(byte); }));
}

std::string escaped_for_mail(std::string_view text) {
  std::string html(text);
  html = replace_all(html, "&", "&amp;");
  html = replace_all(html, "<", "&lt;");
  html = replace_all(html, ">", "&gt;");
  html = replace_all(html, "\"", "&quot;");
  return html;
}

}  // namespace cursus::render
