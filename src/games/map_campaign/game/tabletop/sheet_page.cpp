#include "cursus/tabletop/score.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/game/tabletop/tabletop.hpp"

namespace cursus::map_campaign {
namespace {

/// One side of the sheet. A row's "key" names it in a result, and "lost" is what has been reported of it.
struct SheetSide {
  const Pack& pack;
  const Battle& battle;
  Json& honours;
  const General* commander = nullptr;
  Json forces = Json::array();
  int total = 0;

  [[nodiscard]] int reported(FactionId faction, const std::string& unit) const {
    if (!battle.filing) return 0;
    for (const Loss& loss : battle.filing->result.losses) {
      if (loss.faction == faction && loss.unit == unit) return loss.stands.value_or(loss.count);
    }
    return 0;
  }

  void add(FactionId faction, const std::string& title, const std::string& note, const General* general,
           const Roster& units) {
    Json rows = Json::array();
    if (general != nullptr) rows.push_back(general_row(pack, *general));
    for (const Unit& unit : units) rows.push_back(unit_row(pack, faction, unit));
    for (Json& row : rows) {
      const std::string id = row["id"];
      const std::string honour = row["honour"];
      // With allies, the army has one general, and the others lead as any character does.
      const bool commands = general != nullptr && id == general->id && general == commander;
      row.update({{"key", pack[faction].id + "/" + id},
                  {"lost", reported(faction, id)},
                  {"scores_as", commands                   ? "general"
                                : row["command"].is_null() ? "unit"
                                                           : "character"}});
      if (!honour.empty()) honours[honour] = {{"honour", honour}, {"honour_text", row["honour_text"]}};
    }
    const int points = tabletop::points_of(units) + (general != nullptr ? general->points : 0);
    total += points;
    forces.push_back({{"title", title}, {"note", fmt::format("{}{} points", note, points)}, {"rows", rows}});
  }

  /// Losses at sea are a faction's, so its fleets share a row, and each CU is a stand.
  void add_fleets(FactionId faction, const std::vector<Contingent>& contingents) {
    std::vector<std::string> names;
    int cu = 0;
    for (const Contingent& contingent : contingents) {
      if (contingent.force->faction != faction) continue;
      names.push_back(force_name(pack, contingent.force->ref()));
      cu += contingent.cu;
    }
    const Json row{{"key", pack[faction].id}, {"id", ""},     {"type", listed(names)},        {"name", ""},
                   {"points", nullptr},       {"stands", cu}, {"lost", reported(faction, "")}};
    forces.push_back({{"title", possessive(pack, faction) + " ships"},
                      {"note", fmt::format("{} CU", cu)},
                      {"rows", Json::array({row})}});
  }
};

Json side_of_sheet(const Pack& pack, const State& state, const Battle& battle, const Side& side,
                   Json& honours) {
  const std::vector<Contingent> contingents = fielded(pack, state, battle, side);
  const bool sea = pack[battle.at].is_sea;
  SheetSide sheet{.pack = pack,
                  .battle = battle,
                  .honours = honours,
                  .commander = sea ? nullptr : senior_general(contingents, side)};
  for (const FactionId faction : sea ? side.factions : std::vector<FactionId>{})
    sheet.add_fleets(faction, contingents);
  for (const Contingent& contingent : sea ? std::vector<Contingent>{} : contingents) {
    const Force& force = *contingent.force;
    const General* general = force.general ? &*force.general : nullptr;
    const bool senior = side.factions.size() > 1 && general != nullptr && general == sheet.commander;
    sheet.add(force.faction, full_name(pack, force.ref()),
              fmt::format("{}{} CU, ", senior ? "Senior leader, " : "", contingent.cu), general,
              units_fielded(pack, contingent));
  }
  if (side.militia_of && !side.militia.empty())
    sheet.add(*side.militia_of, "Militia", "", nullptr, side.militia);
  const int cu = cu_fielded(pack, state, battle, side);
  return {{"role", &side == &battle.attacker ? "Attacks" : "Defends"},
          {"side", faction_names(pack, side.factions)},
          {"colour", pack[side.factions.front()].colour},
          {"strength", sea ? fmt::format("{} CU", cu)
                           : fmt::format("{} CU{}, {} points", cu, side.militia.empty() ? "" : " and militia",
                                         sheet.total)},
          {"forces", std::move(sheet.forces)}};
}

tabletop::Army army_as_reported(const Json& side) {
  tabletop::Army army{.name = side.at("side")};
  for (const Json& force : side.at("forces")) {
    for (const Json& row : force.at("rows")) {
      const std::string kind = row.at("scores_as");
      const int stands = row.at("stands");
      const int left = stands - row.at("lost").get<int>();
      army.units += kind == "unit" ? 1 : 0;
      if (left <= 0)
        (kind == "unit" ? army.lost.destroyed : army.lost.characters).push_back(row.at("points"));
      if (left == 1 && stands == 3) army.lost.one_stand.push_back(row.at("points"));
      army.lost.general_slain |= left <= 0 && kind == "general";
    }
  }
  return army;
}

/// Each side's break point, and the score of what has been reported.
void add_score(Json& sheet, bool reported) {
  const tabletop::Score score =
      tabletop::score_of({army_as_reported(sheet["sides"][0]), army_as_reported(sheet["sides"][1])});
  for (std::size_t side = 0; side < score.sides.size(); ++side)
    sheet["sides"][side]["break_point"] = score.sides.at(side).break_point;
  sheet["scored"] = true;
  sheet["score"] = reported ? score.words : "";
}

Json outcomes_of(const Pack& pack, const Battle& battle) {
  const auto winner = battle.filing ? battle.filing->result.winner : std::nullopt;
  Json outcomes = Json::array();
  for (const Side* side : {&battle.attacker, &battle.defender}) {
    outcomes.push_back({{"value", pack[side->factions.front()].id},
                        {"words", faction_names(pack, side->factions) + " won"},
                        {"on", winner && contains(side->factions, *winner)}});
  }
  outcomes.push_back({{"value", "draw"}, {"words", "A draw"}, {"on", battle.filing && !winner}});
  return outcomes;
}

}  // namespace

Json sheet_page(const Pack& pack, const State& state, const Battle& battle) {
  const bool sea = pack[battle.at].is_sea;
  Json honours = Json::object();
  Json sheet{
      {"at_stake", at_stake(pack, state, battle)},
      {"lost_in", sea ? "CU" : "stands"},
      {"loss_rule", sea ? "Count each side's losses in CU."
                        : "A unit that lost all its stands is gone, and so is a loser's unit that lost "
                          "two. The rest regroup."},
      {"outcomes", outcomes_of(pack, battle)},
      {"sides", Json::array()},
      {"honours", Json::array()}};
  for (const Side* side : {&battle.attacker, &battle.defender})
    sheet["sides"].push_back(side_of_sheet(pack, state, battle, *side, honours));
  for (const Json& honour : honours) sheet["honours"].push_back(honour);
  if (sea) return sheet;
  add_score(sheet, battle.filing && !battle.filing->result.conceded);
  sheet["optional_rules"] = state.options.optional_rules.in_words();
  return sheet;
}

}  // namespace cursus::map_campaign
