#include "games/map_campaign/battle/points.hpp"

#include "games/map_campaign/rules/forces.hpp"

namespace cursus::map_campaign {
namespace {

const Side& side_with(const Battle& battle, FactionId faction) {
  return battle.side(contains(battle.attacker.factions, faction));
}

std::vector<Contingent> fielded_by(const Pack& pack, const State& state, const Battle& battle,
                                   FactionId faction) {
  std::vector<Contingent> contingents = fielded(pack, state, battle, side_with(battle, faction));
  std::erase_if(contingents, [&](const Contingent& any) { return any.force->faction != faction; });
  return contingents;
}

}  // namespace

Allowance allowance_of(const Pack& pack, const State& state, const Battle& battle, FactionId faction) {
  if (pack[battle.at].is_sea) return {};
  const Side& side = side_with(battle, faction);
  const int per_cu = pack.figures.points_per_cu;
  const bool is_senior = faction == side.factions.front();
  Allowance allowance{.support = is_senior ? side.support : 0};
  if (side.militia_of && !pack[*side.militia_of].has_roster() &&
      (contains(side.factions, *side.militia_of) ? faction == side.militia_of : is_senior))
    allowance.militia = militia_cu(pack, side) * per_cu;
  if (pack[faction].has_roster()) return allowance;
  for (const Contingent& contingent : fielded_by(pack, state, battle, faction))
    allowance.forces += contingent.cu * per_cu;
  return allowance;
}

std::string sources_of(const Allowance& allowance) {
  if (allowance.forces == allowance.total()) return "";
  std::vector<std::string> parts;
  if (allowance.forces > 0) parts.push_back(fmt::format("{} of its own", allowance.forces));
  if (allowance.militia > 0) parts.push_back(fmt::format("{} of militia", allowance.militia));
  if (allowance.support > 0) parts.push_back(fmt::format("{} of support from next door", allowance.support));
  return listed(parts);
}

bool is_fought_in_points(const Pack& pack, const Battle& battle) {
  return !pack[battle.at].is_sea &&
         std::ranges::none_of(factions_in(battle), [&](FactionId id) { return pack[id].has_roster(); });
}

std::string points_rule(const Pack& pack) {
  return fmt::format(
      "Militia and support bear a side's first losses. After that, each full {} lost costs 1 CU.",
      counted(pack.figures.points_per_cu, "point"));
}

int cu_for_points_lost(const Pack& pack, const Allowance& allowance, int points) {
  return std::clamp(points - allowance.militia - allowance.support, 0, allowance.forces) /
         pack.figures.points_per_cu;
}

std::map<const Force*, int> cu_lost_in_points(const Pack& pack, const State& state, const Battle& battle,
                                              const Result& result) {
  std::map<const Force*, int> lost;
  for (const Loss& loss : result.losses) {
    if (loss.points == 0) continue;
    const std::vector<Contingent> contingents = fielded_by(pack, state, battle, loss.faction);
    std::vector<int> strengths;
    std::ranges::transform(contingents, std::back_inserter(strengths), &Contingent::cu);
    const std::vector<int> shares = share_loss(
        strengths, cu_for_points_lost(pack, allowance_of(pack, state, battle, loss.faction), loss.points));
    for (std::size_t i = 0; i < shares.size(); ++i) lost[contingents[i].force] += shares[i];
  }
  return lost;
}

}  // namespace cursus::map_campaign
