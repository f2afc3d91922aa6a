#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "host/campaigns/campaign.hpp"
#include "host/inbox/words.hpp"

namespace cursus::host {

/// A turn as some words name it.
struct NamedTurn {
  enum class When { present, past, later, unknown };

  When when = When::present;
  std::string name;
  std::string title;
  std::size_t at = 0;  ///< which words they are
  std::size_t size = 0;
};

/// Knows a campaign's turns by their titles, in any order of the words, and by their ids.
class TurnFinder {
 public:
  TurnFinder(const store::Reader& reader, const Campaign& campaign);

  /// The first that is named.
  [[nodiscard]] std::optional<NamedTurn> find(const Words& words) const;
  [[nodiscard]] std::optional<NamedTurn> of_row(store::TurnId turn) const;

 private:
  struct Known {
    NamedTurn turn;
    std::vector<Words> spellings;
  };

  void add(const Game& game, const std::string& name, NamedTurn::When when);
  [[nodiscard]] std::optional<NamedTurn> starting(std::span<const std::string> words) const;
  [[nodiscard]] std::optional<NamedTurn> by_season(const Words& words) const;

  std::vector<Known> known_;  ///< the present turn, the later ones, and then the past from the nearest
  std::vector<std::pair<store::TurnId, NamedTurn>> rows_;
};

}  // namespace cursus::host
