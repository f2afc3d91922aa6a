#include <algorithm>

#include "games/map_campaign/bot/plans.hpp"
#include "games/map_campaign/model/queries.hpp"

// An alliance needs each side to name the other, unseen. Bots go by the standings, which are public, so two
// that are losing name each other.
namespace cursus::map_campaign::bot {
namespace {

bool borders(const Survey& survey, FactionId rival) {
  const Outlook& outlook = survey.outlook;
  const auto is_theirs = [&](PlaceId place) { return outlook[place].owner == rival; };
  return std::ranges::any_of(outlook.pack.places.ids(), [&](PlaceId place) {
    return outlook[place].owner == outlook.self && std::ranges::any_of(survey.lore.next_to(place), is_theirs);
  });
}

}  // namespace

std::vector<FactionId> choose_allies(const Survey& survey) {
  const Outlook& outlook = survey.outlook;
  const auto held = [&](FactionId faction) { return outlook.holdings[faction.index]; };
  std::vector<FactionId> allies = outlook.allies;
  if (outlook.vassal || outlook.rivals.empty()) return allies;
  const int most = held(std::ranges::max(outlook.rivals, {}, held));
  const int ours = held(outlook.self);
  if (most - ours < survey.temper.lag || ours > survey.temper.losing * most) return allies;

  const auto leads = [&](FactionId faction) { return held(faction) == most; };
  std::erase_if(allies, leads);
  std::vector<FactionId> others = outlook.rivals;
  std::erase_if(others, leads);
  for (const FactionId other : others) {
    if (!contains(allies, other) && borders(survey, other)) allies.push_back(other);
  }
  if (allies.empty() && !others.empty()) allies.push_back(std::ranges::min(others, {}, held));
  return allies;
}

}  // namespace cursus::map_campaign::bot
