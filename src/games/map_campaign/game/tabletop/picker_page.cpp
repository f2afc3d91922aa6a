#include "games/map_campaign/game/tabletop/musters.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

Order order_of(const Levy& levy, int cu, const std::vector<Pick>& picks) {
  Order order{levy.order};
  std::visit(
      [&](auto& deed) {
        if constexpr (requires { deed.units; }) deed.units = picks;
        if constexpr (requires { deed.cu; }) deed.cu = cu;
      },
      order.deed);
  return order;
}

bool is_sold_to(const Pack& pack, const Force& force, const tabletop::UnitType& type) {
  const Place& place = pack[force.at];
  return contains(type.recruit, "anywhere") ||
         contains(type.recruit, place.home_of == force.faction ? "home" : place.region);
}

Json type_row(const tabletop::Limits& limits, const tabletop::UnitType& type, int chosen, int points_left) {
  Json row = limit_row(limits, type);
  row.update({{"kind", capitalised(type.kind_name)},
              {"points", type.points},
              {"chosen", chosen},
              {"counts_as", type.counts_as},
              {"unreliable", type.unreliable},
              {"one_only", type.one_in_faction},
              {"no_more", type.points > points_left || limits.max_broken_by(type) != nullptr}});
  return row;
}

}  // namespace

Json picker_page(const Pack& pack, const State& state, FactionId faction, const Selection& selection) {
  const std::vector<Levy> levies = levies_of(pack, state, faction);
  const auto levy = std::ranges::find(levies, selection.muster, &Levy::id);
  if (levy == levies.end())
    throw Refusal(Cause::not_found,
                  "Units cannot be had that way this turn. The Armies page shows how they can.");
  const tabletop::ArmyList& list = pack[faction].list;
  const int cu = std::clamp(selection.strength, levy->least, levy->most);
  const int bought = cu - levy->counted_in;
  const int budget = points_to_spend(pack, state, levy->force, bought, levy->general);

  tabletop::Limits limits(list, scale_of(pack, levy->force.cu + bought), levy->force.units);
  std::vector<Pick> picks;
  int spent = 0;
  for (const tabletop::UnitType& type : list.units) {
    const auto chosen = selection.units.find(type.name);
    if (chosen == selection.units.end() || chosen->second == 0) continue;
    picks.push_back({type.name, chosen->second});
    limits.add(type, chosen->second);
    spent += type.points * chosen->second;
  }

  Json page{
      {"muster", levy->id},
      {"title", levy->title},
      {"list", list.name},
      {"where", fmt::format("{}, {}", pack[levy->force.at].name,
                            pack[levy->force.at].home_of == faction ? "at home" : "abroad")},
      {"budget", budget},
      {"spent", spent},
      {"left", std::abs(budget - spent)},
      {"overspent", spent > budget},
      {"general", levy->general > 0 ? Json(levy->general) : Json()},
      {"fills", levy->fills},
      {"sentence",
       levy->fixed && picks.empty() ? "" : sentence_for({pack, state, faction}, order_of(*levy, cu, picks))},
      {"strengths", Json::array()},
      {"types", Json::array()}};
  for (int size = levy->least; size <= levy->most; ++size)
    page["strengths"].push_back({{"value", size}, {"words", fmt::format("{} CU", size)}, {"on", size == cu}});
  for (const tabletop::UnitType& type : list.units) {
    const auto pick = std::ranges::find(picks, type.name, &Pick::unit);
    if (pick != picks.end() || is_sold_to(pack, levy->force, type))
      page["types"].push_back(type_row(limits, type, pick == picks.end() ? 0 : pick->count, budget - spent));
  }
  return page;
}

}  // namespace cursus::map_campaign
