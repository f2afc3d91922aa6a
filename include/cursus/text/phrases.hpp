#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cursus::text {

/// Words in one line, each with a space before and after it.
std::string spaced(std::span<const std::string> words);

/// A few phrases to look for in such a line, as whole words.
class Phrases {
 public:
  /// As phrases_of() takes them.
  explicit Phrases(std::string_view patterns);

  /// Where the first of them starts, or npos.
  [[nodiscard]] std::size_t find(std::string_view words) const;
  [[nodiscard]] bool in(std::string_view words) const { return find(words) != std::string_view::npos; }
  [[nodiscard]] bool starts(std::string_view words) const;
  [[nodiscard]] bool ends(std::string_view words) const;
  [[nodiscard]] bool is(std::string_view words) const;

 private:
  std::vector<std::string> phrases_;
};

}  // namespace cursus::text
