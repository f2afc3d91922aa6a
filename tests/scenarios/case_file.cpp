#include "scenarios/case_file.hpp"

#include <filesystem>
#include <fstream>
#include <set>

#include "cursus/core/strings.hpp"

namespace cursus::scenarios {

std::pair<std::string, std::string> cut(const std::string& text, const std::string& separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string::npos) return {std::string(trimmed(text)), ""};
  return {std::string(trimmed(text.substr(0, at))), std::string(trimmed(text.substr(at + separator.size())))};
}

std::vector<std::string> items_in(const std::string& text, const std::string& separator) {
  std::vector<std::string> parts;
  for (std::string rest = text; !rest.empty();) {
    auto [part, after] = cut(rest, separator);
    parts.push_back(std::move(part));
    rest = std::move(after);
  }
  return parts;
}

std::vector<std::string> lines_of(const std::string& path) {
  std::ifstream file(std::filesystem::path(CURSUS_SOURCE_DIR) / path);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

std::vector<Case> cases_in(const std::string& folder) {
  std::set<std::string> names;
  for (const auto& file :
       std::filesystem::directory_iterator(std::filesystem::path(CURSUS_SOURCE_DIR) / folder)) {
    if (file.path().extension() == ".case") names.insert(file.path().filename());
  }
  std::vector<Case> cases;
  for (const std::string& name : names) {
    int number = 0;
    for (const std::string& line : lines_of(std::filesystem::path(folder) / name)) {
      ++number;
      if (line.empty() || line.starts_with('#')) continue;
      auto [word, rest] = cut(line, " ");
      if (word == "case") {
        cases.push_back({.title = rest});
      } else {
        cases.at(cases.size() - 1).lines.push_back({name + ":" + std::to_string(number), word, rest});
      }
    }
  }
  return cases;
}

}  // namespace cursus::scenarios
