#pragma once

#include <string>

#include "games/map_campaign/reader/reader.hpp"
#include "games/map_campaign/reader/sheet/results.hpp"

namespace cursus::map_campaign::reader {

/// The sentences about one battle's result, which stand or fall together.
class ReportDraft {
 public:
  /// `position` is where in the script it belongs.
  ReportDraft(Words opening, const Memory& memory, std::string problem, std::size_t position)
      : battle_(memory.battle),
        ruling_(memory.ruling),
        position_(position),
        words_(opening),
        told_{.problem = std::move(problem)} {}

  void add(Words words, const Tidings& tidings);

  [[nodiscard]] const std::string& battle() const { return battle_; }
  [[nodiscard]] std::size_t position() const { return position_; }
  /// Whether it is a problem already, whatever follows.
  [[nodiscard]] bool is_lost() const { return !told_.problem.empty(); }
  /// A heading alone is no report.
  [[nodiscard]] bool says_anything() const { return says_anything_; }
  [[nodiscard]] Sentence finish(const Scene& scene) const;

 private:
  [[nodiscard]] std::string fault(const Scene& scene) const;

  std::string battle_;
  bool ruling_;
  std::size_t position_;
  Words words_;
  Tidings told_;
  bool says_anything_ = false;
};

}  // namespace cursus::map_campaign::reader
