#pragma once

#include <algorithm>
#include <span>

#include "games/map_campaign/bot/survey.hpp"

// What each army could do, and the choice among those things. A council asks the same of armies and fleets
// that it has yet to build.
namespace cursus::map_campaign::bot {

struct Column {
  PlaceId at;
  Strength strength;
};

struct Ferry {
  PlaceId at;
  int cu = 0;
  bool may_sail = true;  ///< to another sea, to meet its cargo
};

struct Crossing {
  std::size_t ferry = 0;
  PlaceId sea;
  PlaceId course;  ///< where the fleet sails this season, or where it lies
  PlaceId port;
  PlaceId landing;
};

struct Venture {
  std::size_t column = 0;
  PlaceId goal;
  PlaceId step;  ///< where it marches this season, or where it stands
  double rate = 0;
  std::optional<Crossing> crossing;
  std::optional<std::size_t> partner;  ///< the column that attacks with it
};

/// Column by column.
std::vector<Venture> ventures_of(const Survey& survey, const std::vector<Column>& columns,
                                 const std::vector<Ferry>& ferries);

/// Gives out ventures, the best first, so that no column or ferry has two and few goals do.
class Staff {
 public:
  Staff(const Survey& survey, std::vector<Venture> ventures, std::size_t columns)
      : crowding_(survey.temper.crowding),
        ventures_(std::move(ventures)),
        claims_(survey.outlook.pack),
        given_(columns) {}

  /// The best of those that are still open and pass `test`, at its rate as things stand.
  template <class Test>
  [[nodiscard]] std::optional<Venture> best(Test test) const {
    return best_among(ventures_, test);
  }
  template <class Test>
  [[nodiscard]] std::optional<Venture> best_for(std::size_t column, Test test) const {
    const auto first_of = [&](std::size_t one) {
      return std::ranges::lower_bound(ventures_, one, {}, &Venture::column);
    };
    return best_among({first_of(column), first_of(column + 1)}, test);
  }

  template <class Test>
  void give_all(Test test) {
    while (const auto venture = best(test)) give(*venture);
  }
  void give(const Venture& venture);
  void take_back(std::size_t column);
  [[nodiscard]] const std::optional<Venture>& given(std::size_t column) const { return given_[column]; }
  [[nodiscard]] double rate_of(std::size_t column) const { return given_[column].value_or(Venture{}).rate; }

 private:
  template <class Test>
  [[nodiscard]] std::optional<Venture> best_among(std::span<const Venture> ventures, Test test) const {
    const Venture* found = nullptr;
    double highest = 0;
    for (const Venture& venture : ventures) {
      if (given_[venture.column] || !test(venture) || venture.rate <= highest || !is_open(venture)) continue;
      const int claims = claims_[venture.goal];
      const double rate = claims == 0 ? venture.rate : venture.rate * crowding_ / claims;
      if (rate <= highest) continue;
      highest = rate;
      found = &venture;
    }
    if (found == nullptr) return std::nullopt;
    Venture chosen = *found;
    chosen.rate = highest;
    return chosen;
  }

  [[nodiscard]] bool is_open(const Venture& venture) const;

  double crowding_;
  std::vector<Venture> ventures_;
  ByPlace<int> claims_;
  std::vector<std::optional<Venture>> given_;
};

}  // namespace cursus::map_campaign::bot
