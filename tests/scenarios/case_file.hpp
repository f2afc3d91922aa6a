#pragma once

#include <string>
#include <utility>
#include <vector>

namespace cursus::scenarios {

struct Line {
  std::string place;  ///< file and line number
  std::string word;
  std::string rest;
};

struct Case {
  std::string title;
  std::vector<Line> lines;
};

/// Every case in the .case files of a folder of the checkout.
std::vector<Case> cases_in(const std::string& folder);
std::vector<std::string> lines_of(const std::string& path);

std::vector<std::string> items_in(const std::string& text, const std::string& separator);
/// What comes before the first separator and what comes after, both trimmed.
std::pair<std::string, std::string> cut(const std::string& text, const std::string& separator);

}  // namespace cursus::scenarios
