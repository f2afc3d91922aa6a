#include "cursus/core/wording.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"

namespace cursus {

std::string listed(const std::vector<std::string>& items, std::string_view last_joint) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : fmt::format(" {} ", last_joint);
    text += items[i];
  }
  return text;
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string percent(double chance) {
  const long rounded = std::lround(chance * 100);
  if (rounded == 0 && chance > 0) return "under 1%";
  if (rounded == 100 && chance < 1) return "over 99%";
  return fmt::format("{}%", rounded);
}

std::string capitalised(std::string text) {
  if (!text.empty() && is_small(text[0])) text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string quoted_briefly(std::string_view text) {
  const std::string_view start = first_bytes(text, 60);
  std::string quoted = "\"";
  // A control character would cut the message short, or act on the terminal that shows it.
  for (const char letter : start) {
    const auto byte = static_cast<unsigned char>(letter);
    quoted += is_control(letter) ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
  }
  return quoted + (start.size() < text.size() ? "...\"" : "\"");
}

int slips_between(std::string_view one, std::string_view other) {
  std::vector<int> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<int> above(row.size());
  std::vector<int> two_above(row.size());
  for (std::size_t i = 1; i <= one.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= other.size(); ++j) {
      const int changed = lower_case(one[i - 1]) == lower_case(other[j - 1]) ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + changed});
      if (i > 1 && j > 1 && lower_case(one[i - 1]) == lower_case(other[j - 2]) &&
          lower_case(one[i - 2]) == lower_case(other[j - 1])) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::optional<std::string_view> nearest(std::string_view word, const std::vector<std::string_view>& names) {
  std::optional<std::string_view> best;
  int fewest = word.size() > 4 ? 3 : 2;
  for (const std::string_view name : names) {
    if (word.size() > name.size() + 2) continue;
    if (const int slips = slips_between(word, name); slips < fewest) {
      fewest = slips;
      best = name;
    }
  }
  return best;
}

std::string hint(std::string_view word, const std::vector<std::string_view>& names) {
  constexpr std::size_t most_to_list = 24;
  if (const auto near = nearest(word, names)) return fmt::format(" Did you mean \"{}\"?", *near);
  if (names.empty() || names.size() > most_to_list) return "";
  return fmt::format(" It can be {}.", listed({names.begin(), names.end()}, "or"));
}

}  // namespace cursus
