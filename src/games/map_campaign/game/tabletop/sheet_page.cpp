#include "cursus/tabletop/score.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/battle/pieces.hpp"
#include "games/map_campaign/battle/points.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/game/tabletop/tabletop.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

/// One side of the sheet. A row's "key" names it in a result, and "lost" is what has been reported of it.
struct SheetSide {
  const Pack& pack;
  const Battle& battle;
  Json& honours;
  const General* commander = nullptr;
  bool is_allied = false;
  Json forces = Json::array();
  int total = 0;

  [[nodiscard]] int reported(FactionId faction, const std::string& unit) const {
    if (!battle.filing) return 0;
    for (const Loss& loss : battle.filing->result.losses) {
      if (loss.faction == faction && loss.unit == unit)
        return loss.points > 0 ? loss.points : loss.stands.value_or(loss.count);
    }
    return 0;
  }

  Json rows_of(FactionId faction, const General* general, const Roster& units) {
    Json rows = Json::array();
    if (general != nullptr) {
      rows.push_back(general_row(pack, *general));
      rows.back()["profile"] = tabletop::profile_of(pack[faction].list.general);
    }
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
    return rows;
  }

  void add(FactionId faction, const std::string& title, const std::string& note, const General* general,
           const Roster& units) {
    const Json rows = rows_of(faction, general, units);
    const int points = tabletop::points_of(units) + (general != nullptr ? general->points : 0);
    total += points;
    forces.push_back({{"title", title}, {"note", fmt::format("{}{} points", note, points)}, {"rows", rows}});
  }

  /// What a faction picks afresh is one row, after the generals of any forces that have no roster.
  void add_allowance(FactionId faction, const Allowance& allowance,
                     const std::vector<Contingent>& contingents) {
    if (allowance.total() == 0) return;
    total += allowance.total();
    const bool has_roster = pack[faction].has_roster();
    Json rows = Json::array();
    std::vector<std::string> names;
    for (const Contingent& contingent : contingents) {
      const Force& force = *contingent.force;
      if (force.faction != faction || has_roster) continue;
      names.push_back(force_name(pack, force.ref()));
      if (!force.general) continue;
      Json& row = rows.emplace_back(rows_of(faction, &*force.general, {}).front());
      row["points"] = nullptr;
      row["profile"] = names.back() + (is_allied && &*force.general == commander ? ", senior leader" : "");
    }
    const int per_cu = pack.figures.points_per_cu;
    rows.push_back({{"key", has_roster ? "" : pack[faction].id + "/points"},
                    {"id", ""},
                    {"type", has_roster ? "Troops from its list" : "Troops of its choice"},
                    {"name", ""},
                    {"profile", sources_of(allowance) + (has_roster ? ", whose losses do not count" : "")},
                    {"faction", pack[faction].name},
                    {"in_points", true},
                    {"scores_as", "none"},
                    {"points", allowance.total()},
                    {"stands", allowance.total()},
                    {"sample", std::min(2 * per_cu, allowance.total())},
                    {"lost", reported(faction, "")}});
    forces.push_back({{"title", fmt::format("{} picks {} {}points", pack[faction].name, allowance.total(),
                                            has_roster ? "more " : "")},
                      {"note", "for " + (names.empty() ? "this battle" : listed(names))},
                      {"rows", rows}});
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
                  .commander = sea ? nullptr : senior_general(contingents, side),
                  .is_allied = side.factions.size() > 1};
  for (const FactionId faction : sea ? side.factions : std::vector<FactionId>{})
    sheet.add_fleets(faction, contingents);
  for (const Contingent& contingent : sea ? std::vector<Contingent>{} : contingents) {
    const Force& force = *contingent.force;
    if (!pack[force.faction].has_roster()) continue;
    const General* general = force.general ? &*force.general : nullptr;
    const bool senior = sheet.is_allied && general != nullptr && general == sheet.commander;
    sheet.add(force.faction, full_name(pack, force.ref()),
              fmt::format("{}{} CU, ", senior ? "Senior leader, " : "", contingent.cu), general,
              units_fielded(pack, contingent));
  }
  if (side.militia_of && !side.militia.empty())
    sheet.add(*side.militia_of, "Militia", "", nullptr, side.militia);
  for (const FactionId faction : side.factions)
    sheet.add_allowance(faction, allowance_of(pack, state, battle, faction), contingents);
  const int cu = cu_fielded(pack, state, battle, side);
  return {{"role", &side == &battle.attacker ? "Attacks" : "Defends"},
          {"side", faction_names(pack, side.factions)},
          {"colour", pack[side.factions.front()].colour},
          {"strength",
           sea ? fmt::format("{} CU", cu)
               : fmt::format("{} CU{}{}, {} points", cu, militia_cu(pack, side) == 0 ? "" : " and militia",
                             side.support > 0 ? ", with support" : "", sheet.total)},
          {"forces", std::move(sheet.forces)}};
}

tabletop::Army army_as_reported(const Json& side) {
  tabletop::Army army{.name = side.at("side")};
  for (const Json& force : side.at("forces")) {
    for (const Json& row : force.at("rows")) {
      const std::string kind = row.at("scores_as");
      if (kind == "none") continue;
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

bool all_have_rosters(const Pack& pack, const Battle& battle) {
  return std::ranges::all_of(factions_in(battle), [&](FactionId id) { return pack[id].has_roster(); });
}

std::string land_loss_rule(const Pack& pack, const Battle& battle) {
  if (is_fought_in_points(pack, battle)) return points_rule(pack);
  return casualty_rule(pack) + (all_have_rosters(pack, battle) ? "" : " " + points_rule(pack));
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

Json side_of_raid(const Pack& pack, const Battle& raid, bool attacking) {
  const Faction& faction = pack[raid.side(attacking).factions.front()];
  const tabletop::Limits limits(faction.list, scale_of(pack, raid.raid_points / pack.figures.points_per_cu),
                                {});
  Json rows = Json::array();
  const auto add = [&](const tabletop::UnitType& type, const std::string& number) {
    rows.push_back({{"key", ""},
                    {"id", ""},
                    {"type", type.name + number},
                    {"name", ""},
                    {"lost", 0},
                    {"points", type.points},
                    {"stands", type.stands},
                    {"profile", tabletop::profile_of(type)},
                    {"command", type.command > 0 ? Json(type.command) : Json()}});
  };
  if (faction.has_roster()) add(faction.list.general, "");
  for (const tabletop::UnitType& type : faction.list.units) {
    std::vector<std::string> bounds;
    if (const int least = limits.least(type); least > 0) bounds.push_back(fmt::format("MIN {}", least));
    if (const auto most = limits.most(type)) bounds.push_back(fmt::format("MAX {}", *most));
    add(type, bounds.empty() ? "" : " (" + listed(bounds) + ")");
  }
  const Json list{{"title", "Its list"}, {"note", "to pick from"}, {"rows", rows}};
  return {{"role", attacking ? "Attacks" : "Defends"},
          {"side", faction.name},
          {"colour", faction.colour},
          {"strength", fmt::format("{} points", raid.raid_points)},
          {"forces", rows.empty() ? Json::array() : Json::array({list})}};
}

}  // namespace

Json raid_sheet_page(const Pack& pack, const Battle& raid) {
  return {{"at_stake", at_stake_in_raid(pack, raid)},
          {"as_points", false},
          {"lost_in", "stands"},
          {"loss_rule", "Report only who won."},
          {"outcomes", outcomes_of(pack, raid)},
          {"sides", Json::array({side_of_raid(pack, raid, true), side_of_raid(pack, raid, false)})},
          {"honours", Json::array()}};
}

Json sheet_page(const Pack& pack, const State& state, const Battle& battle) {
  const bool sea = pack[battle.at].is_sea;
  const bool as_points = is_fought_in_points(pack, battle);
  Json honours = Json::object();
  Json sheet{{"at_stake", at_stake(pack, state, battle)},
             {"as_points", as_points},
             {"lost_in", sea         ? "CU"
                         : as_points ? "points"
                                     : "stands"},
             {"loss_rule", sea ? "Count each side's losses in CU." : land_loss_rule(pack, battle)},
             {"outcomes", outcomes_of(pack, battle)},
             {"sides", Json::array()},
             {"honours", Json::array()}};
  for (const Side* side : {&battle.attacker, &battle.defender})
    sheet["sides"].push_back(side_of_sheet(pack, state, battle, *side, honours));
  for (const Json& honour : honours) sheet["honours"].push_back(honour);
  if (sea || !pack.warmaster || !all_have_rosters(pack, battle)) return sheet;
  add_score(sheet, battle.filing && !battle.filing->result.conceded);
  sheet["optional_rules"] = state.options.optional_rules.in_words();
  return sheet;
}

}  // namespace cursus::map_campaign
