#include "games/map_campaign/bot/ventures.hpp"

#include <algorithm>
#include <utility>

namespace cursus::map_campaign::bot {
namespace {

constexpr double farthest_port = 2.5;
constexpr int longest_passage = 3;
/// Two armies share the worth of a battle, and one of them may fail its roll.
constexpr double joint_share = 0.65;

/// A fleet's way to a sea.
struct Passage {
  PlaceId sea;
  PlaceId first;
  int legs = 0;
};

class Scout {
 public:
  Scout(const Survey& survey, std::size_t index, const Column& column, std::vector<Venture>& found)
      : survey_(survey), index_(index), column_(column), ways_(survey.ways_from(column.at)), found_(found) {}

  void by_land() {
    for (const PlaceId goal : survey_.outlook.pack.places.ids()) {
      const Way& way = ways_[goal];
      if (way.seasons < Way{}.seasons)
        add(goal, way.first, survey_.rate(goal, column_.strength, way.seasons), std::nullopt);
    }
  }

  void by_sea(std::size_t number, const Ferry& ferry) {
    std::vector<Passage> passages{{.sea = ferry.at, .first = ferry.at}};
    for (std::size_t next = 0; next < passages.size(); ++next) {
      const Passage passage = passages[next];
      cross(number, ferry, passage);
      if (!ferry.may_sail || passage.legs == longest_passage) continue;
      for (const PlaceId sea : survey_.lore.next_to(passage.sea)) {
        if (std::ranges::count(passages, sea, &Passage::sea) == 0)
          passages.push_back(
              {.sea = sea, .first = next == 0 ? sea : passage.first, .legs = passage.legs + 1});
      }
    }
  }

 private:
  void add(PlaceId goal, PlaceId step, double rate, const std::optional<Crossing>& crossing) {
    if (rate <= 0) return;
    Venture& venture = found_.emplace_back();
    venture.column = index_;
    venture.goal = goal;
    venture.step = step;
    venture.rate = rate;
    if (crossing) venture.crossing = crossing;
  }

  [[nodiscard]] std::optional<PlaceId> nearest_port(PlaceId sea) const {
    std::optional<PlaceId> nearest;
    for (const PlaceId port : survey_.outlook.pack[sea].land) {
      const double limit = nearest ? ways_[*nearest].seasons : farthest_port;
      if (ways_[port].seasons < limit && survey_.outlook[port].foes == 0) nearest = port;
    }
    return nearest;
  }

  void cross(std::size_t number, const Ferry& ferry, const Passage& passage) {
    const PlaceId sea = passage.sea;
    const Temper& temper = survey_.temper;
    const Outlook& outlook = survey_.outlook;
    const auto port = nearest_port(sea);
    if (!port || outlook[sea].battle) return;
    const double voyage = 1 / survey_.sailing_chance();
    const double travel = std::max(ways_[*port].seasons, passage.legs * voyage) +
                          (outlook[sea].foes > 0 ? voyage * voyage : voyage);
    Strength aboard = column_.strength;
    aboard.cu = std::min(aboard.cu, ferry.cu);
    // Those who do not fit stay behind, and take nothing. A council can still disband them.
    const double left = outlook.season == Season::council ? 0 : 1 - 1.0 * aboard.cu / column_.strength.cu;
    const double share =
        std::max(0.0, 1 - temper.wreck * (voyage - 1)) * temper.sea_risk * (1 - temper.waste * left);
    const auto consider = [&](PlaceId landing, PlaceId goal) {
      const double seasons = travel + (goal == landing ? 0 : 1.2);
      if (seasons >= ways_[goal].seasons) return;
      aboard.lands = goal == landing;
      const double onward = survey_.lore.next_to(goal).empty() ? 1 - temper.stranding : 1;
      add(goal, ways_[*port].first, onward * share * survey_.rate(goal, aboard, seasons),
          Crossing{.ferry = number, .sea = sea, .course = passage.first, .port = *port, .landing = landing});
    };
    for (const PlaceId landing : outlook.pack[sea].land) {
      if (landing == *port || outlook.pack[landing].mountain || outlook[landing].battle) continue;
      consider(landing, landing);
      if (!outlook[landing].friendly || outlook[landing].foes > 0) continue;
      for (const PlaceId inland : survey_.lore.next_to(landing)) consider(landing, inland);
    }
  }

  const Survey& survey_;
  std::size_t index_;
  const Column& column_;
  ByPlace<Way> ways_;
  std::vector<Venture>& found_;
};

void add_joint_attacks(const Survey& survey, const std::vector<Column>& columns, std::size_t one,
                       std::size_t other, std::vector<Venture>& found) {
  const auto [lesser, greater] = std::minmax(columns[one].strength.cu, columns[other].strength.cu);
  const std::vector<PlaceId>& near_other = survey.lore.next_to(columns[other].at);
  for (const PlaceId goal : survey.lore.next_to(columns[one].at)) {
    if (survey.outlook[goal].foes == 0 || survey.outlook.pack[goal].mountain ||
        std::ranges::count(near_other, goal) == 0)
      continue;
    const double rate = joint_share * survey.rate(goal, {.cu = greater + lesser * 3 / 4}, 1.2);
    if (rate > 0)
      found.push_back({.column = one, .goal = goal, .step = goal, .rate = rate, .partner = other});
  }
}

}  // namespace

std::vector<Venture> ventures_of(const Survey& survey, const std::vector<Column>& columns,
                                 const std::vector<Ferry>& ferries) {
  std::vector<Venture> found;
  found.reserve(24 * (1 + ferries.size()) * columns.size());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    Scout scout(survey, column, columns[column], found);
    scout.by_land();
    for (std::size_t ferry = 0; ferry < ferries.size(); ++ferry) scout.by_sea(ferry, ferries[ferry]);
    if (survey.outlook.season == Season::council) continue;
    for (std::size_t other = 0; other < column; ++other)
      add_joint_attacks(survey, columns, column, other, found);
  }
  return found;
}

bool Staff::is_open(const Venture& venture) const {
  if (given_[venture.column] || (venture.partner && given_[*venture.partner])) return false;
  return !venture.crossing || std::ranges::none_of(given_, [&](const std::optional<Venture>& other) {
    return other && other->crossing && other->crossing->ferry == venture.crossing->ferry;
  });
}

void Staff::give(const Venture& venture) {
  given_[venture.column] = venture;
  if (venture.partner) given_[*venture.partner] = venture;
  ++claims_[venture.goal];
}

void Staff::take_back(std::size_t column) {
  if (const auto venture = std::exchange(given_[column], std::nullopt)) --claims_[venture->goal];
}

}  // namespace cursus::map_campaign::bot
