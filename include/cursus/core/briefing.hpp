#pragma once

#include <string>
#include <vector>

namespace cursus {

/// What one seat needs at hand to write this turn's orders, in the game's own words.
struct Briefing {
  /// A legal order, ready to copy.
  struct Example {
    std::string sentence;
    std::string remark;  ///< its chance or its price
  };
  struct Entry {
    std::string words;  ///< "Army-1, 9 CU, in Italia"
    std::string remark;
    std::vector<Example> examples;  ///< the best first
  };
  struct Part {
    std::string heading;
    std::string lead;
    std::vector<Entry> entries;
  };

  std::vector<Part> parts;
  std::vector<std::string> questions;  ///< a few that the seat could ask
  /// The kinds of event that only tell of dice. Those of other seats are left to the report.
  std::vector<std::string> mere_rolls;
};

}  // namespace cursus
