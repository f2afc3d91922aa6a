#include "games/map_campaign/game/tabletop/tabletop.hpp"
#include "games/map_campaign/rules/honours.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

Json limits_of_force(const Pack& pack, const Force& force) {
  const tabletop::ArmyList& list = pack[force.faction].list;
  const tabletop::Limits limits(list, scale_of(pack, force.cu), force.units);
  Json rows = Json::array();
  for (const tabletop::UnitType& type : list.units) {
    if (limits.least(type) > 0 || (limits.count(type) > 0 && limits.most(type)))
      rows.push_back(limit_row(limits, type));
  }
  return rows;
}

Json force_card(const Pack& pack, const State& state, const Force& force, const Json& musters) {
  const Battle* battle = force.engaged ? battle_at(state, force.at) : nullptr;
  Json card{
      {"id", force_id(pack, force.ref())},
      {"title", capitalised(force_name(pack, force.ref()))},
      {"place", pack[force.at].name},
      {"strength", fmt::format("{} CU", force.cu)},
      {"total", pack[force.faction].has_roster() ? points_of(force) : force.cu * pack.figures.points_per_cu},
      {"battle", battle != nullptr ? battle->id : ""},
      {"notes", Json::array()},
      {"rows", Json::array()},
      {"musters", Json::array()},
      {"limits", limits_of_force(pack, force)}};
  if (force.siege_train) card["notes"].push_back("Siege train");
  if (force.senior) card["notes"].push_back("Follows " + full_name(pack, *force.senior));
  if (force.general) card["rows"].push_back(general_row(pack, *force.general));
  for (const Unit& unit : force.units) card["rows"].push_back(unit_row(pack, force.faction, unit));
  for (const Json& muster : musters) {
    if (muster["force"] == card["id"]) card["musters"].push_back(muster);
  }
  return card;
}

Json answer_with(const Author& author, const std::string& words, const Reward& order,
                 const std::string& effect = "") {
  return {{"words", words}, {"sentence", sentence_for(author, {order})}, {"effect", effect}};
}

Json choice_of_honour(const Author& author, const SeenMember& member, const std::vector<Upgrade>& table) {
  const Record& record = member.record();
  const auto keep = [&](const std::string& honour, Choice choice) {
    return answer_with(author, "Keep " + honour, {member.id(), choice}, upgrade_named(table, honour).text);
  };
  return {{"question",
           fmt::format("{} has {}, and has rolled {}.", member_name(member), record.honour, record.offered)},
          {"by_default", fmt::format("With no order, {} stays.", record.honour)},
          {"answers", {keep(record.honour, Choice::keep_old), keep(record.offered, Choice::keep_new)}}};
}

Json choice_of_reward(const Trial& trial, FactionId faction, const SeenMember& member, bool character) {
  const Author author{trial.turn().pack, trial.turn().state, faction};
  const std::string& id = member.id();
  const std::string prize = character ? "a Commander Ability" : "a Battle Honour";
  Json answers = Json::array({answer_with(author, "Roll for " + prize, {id})});
  if (!trial.objection(faction, Reward{.unit = id, .choice = Choice::steady}))
    answers.push_back(answer_with(author, "Stop being Unreliable", {id, Choice::steady}));
  for (const Unit& unit :
       member.general != nullptr && member.force != nullptr ? member.force->units : Roster{}) {
    if (trial.objection(faction, Reward{.unit = id, .leader = unit.id})) continue;
    answers.push_back(
        answer_with(author, "Pass the roll to " + unit_name(unit), {id, Choice::roll, unit.id}));
  }
  return {{"question", member_name(member) + " has earned a reward."},
          {"by_default", fmt::format("With no order, {} is rolled at the deadline.", prize)},
          {"answers", std::move(answers)}};
}

Json choices_due(const Pack& pack, const State& state, FactionId faction) {
  const Trial trial(pack, state);
  Json choices = Json::array();
  for (const SeenMember& member : members_of(state, faction)) {
    const bool character = member.unit == nullptr || pack[faction].list.at(member.unit->type).is_character();
    if (!member.record().offered.empty())
      choices.push_back(
          choice_of_honour({pack, state, faction}, member, character ? pack.abilities : pack.honours));
    if (member.record().rewards_due > 0)
      choices.push_back(choice_of_reward(trial, faction, member, character));
  }
  return choices;
}

}  // namespace

Json armies_page(const Pack& pack, const State& state, FactionId faction) {
  const bool active = gives_orders(state, faction);
  const Json musters = musters_of(pack, state, faction);
  Json page{{"list", pack[faction].list.name},
            {"has_roster", pack[faction].has_roster()},
            {"active", active},
            {"forces", Json::array()},
            {"fleets", Json::array()},
            {"spare_generals", Json::array()},
            {"new_forces", Json::array()},
            {"choices", active ? choices_due(pack, state, faction) : Json::array()}};
  for (const Force* force : forces_of(state, faction)) {
    if (force->kind != ForceKind::fleet) {
      page["forces"].push_back(force_card(pack, state, *force, musters));
      continue;
    }
    page["fleets"].push_back(fmt::format(
        "{}: {} CU in {}{}", force_name(pack, force->ref()), force->cu, place_name(pack, force->at),
        force->pirates > 0 ? fmt::format(", {} of them pirates", force->pirates) : ""));
  }
  for (const General& general : state[faction].spare_generals)
    page["spare_generals"].push_back(general_row(pack, general));
  for (const Json& muster : musters) {
    if (muster["force"].is_null()) page["new_forces"].push_back(muster);
  }
  return page;
}

}  // namespace cursus::map_campaign
