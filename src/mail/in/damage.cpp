#include "mail/in/damage.hpp"

#include <optional>
#include <vector>

#include "cursus/core/strings.hpp"
#include "cursus/render/marks.hpp"
#include "mail/in/plain.hpp"

namespace cursus::mail {
namespace {

constexpr std::size_t longest_stand_in = 3;  // one "?" for each byte of a mark

/// UTF-8 that was read as Windows-1252 or as Latin-1.
std::string without_misreadings(std::string_view text) {
  std::string mended = replace_all(text, "\u00C2\u00A0", " ");
  for (const std::string start : {"\u00E2\u20AC", "\u00E2\xC2\x80", "\u00E2"}) {
    const std::string opening = start + "\u00BA";
    const std::string closing = start + "\u00B9";
    mended = replace_all(replace_all(mended, opening, render::opening_mark), closing, render::closing_mark);
  }
  return mended;
}

/// A word of nothing but what is written for a character that a set lacks.
bool is_stand_in(std::string_view word) {
  const std::string marks = replace_all(word, "\uFFFD", "?");
  return !marks.empty() && marks.size() <= longest_stand_in &&
         marks.find_first_not_of('?') == std::string::npos;
}

}  // namespace

std::string with_marks_restored(std::string_view text) {
  const std::string mended = without_misreadings(text);
  const std::vector<std::string_view> sources = lines_in(mended);
  std::vector<std::string> lines(sources.begin(), sources.end());
  // A player may well write one "?". A pair of them around a passage is ours.
  std::optional<std::size_t> opened;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string& line = lines[i];
    const std::size_t start = line.find_first_not_of(" \t");
    if (start == std::string::npos || line[start] == '>') {
      opened.reset();
      continue;
    }
    const std::size_t end = line.find_last_not_of(" \t") + 1;
    const std::size_t last = line.rfind(' ', end - 1) + 1;
    if (last > start && is_stand_in(line.substr(start, line.find(' ', start) - start))) opened = i;
    if (!opened || !is_stand_in(line.substr(last, end - last))) continue;
    line.replace(last, end - last, render::closing_mark);
    std::string& first = lines[*opened];
    first.replace(0, first.find(' ', first.find_first_not_of(" \t")), render::opening_mark);
    opened.reset();
  }
  std::string restored;
  for (const std::string& line : lines) restored.append(line) += '\n';
  return restored;
}

}  // namespace cursus::mail
