#include "cursus/core/strings.hpp"

#include <algorithm>

namespace cursus {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lower_case(letter);
  return lower;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::size_t count_letters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
  while (most > 0 && most < text.size() && is_continuation(text[most])) --most;
  return text.substr(0, most);
}

std::vector<std::string_view> split(std::string_view text, std::string_view joint) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find(joint); at != std::string_view::npos; at = text.find(joint)) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + joint.size());
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines = split(text, "\n");
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::vector<std::string> between_commas(std::string_view text) {
  std::vector<std::string> items;
  for (const std::string_view part : split(text, ",")) items.emplace_back(trimmed(part));
  if (items.back().empty()) items.pop_back();
  return items;
}

std::string replace_all(std::string_view text, std::string_view old, std::string_view with) {
  std::string result;
  for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
    result.append(text.substr(0, at)).append(with);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

std::string controls_as_spaces(std::string text) {
  std::ranges::replace_if(text, is_control, ' ');
  return text;
}

}  // namespace cursus
