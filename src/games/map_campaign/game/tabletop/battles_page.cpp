#include "games/map_campaign/battle/acts.hpp"
#include "games/map_campaign/game/tabletop/tabletop.hpp"

namespace cursus::map_campaign {
namespace {

/// One open battle, as one reader has it.
struct BattleView {
  const Trial& trial;
  const Battle& battle;
  Actor actor;
  const Pack& pack = trial.turn().pack;
  const State& state = trial.turn().state;

  [[nodiscard]] bool may(Deed deed) const {
    if (state.over || actor.seat == spectator_seat) return false;
    try {
      return !check_act(trial.turn(), actor, deed).empty();
    } catch (const Refusal&) {
      return false;
    }
  }

  [[nodiscard]] bool reads_sheet() const { return contains(sheet_readers(pack, state, battle), actor.seat); }

  [[nodiscard]] Json status() const {
    if (!battle.filing)
      return {{"words", battle.due > state.turn ? "Put off" : "To be fought"}, {"tone", ""}};
    if (battle.filing->disputed) return {{"words", "Disputed"}, {"tone", "bad"}};
    return {{"words", battle.filing->result.conceded && reads_sheet() ? "Conceded" : "Reported"},
            {"tone", "warn"}};
  }

  [[nodiscard]] Json remarks() const {
    Json lines = Json::array();
    for (const Side* side : {&battle.attacker, &battle.defender}) {
      const std::string names = faction_names(pack, side->factions);
      if (side->stand_in)
        lines.push_back(capitalised(seat_name(pack, *side->stand_in)) + " stands in for " + names + ".");
      if (side->wants_dice && !battle.filing) lines.push_back(names + " asked to roll it now.");
      if (side->wants_delay && battle.may_put_off && !battle.filing)
        lines.push_back(names + " asked to put it off.");
    }
    if (battle.deputy) lines.push_back(pack[*battle.deputy].name + " rules on any dispute.");
    return lines;
  }

  [[nodiscard]] Json heading() const {
    const auto banner = [&](const Side& side) {
      return Json{{"side", faction_names(pack, side.factions)},
                  {"colour", pack[side.factions.front()].colour}};
    };
    return {{"id", battle.id},
            {"open", true},
            {"title", capitalised(battle_name(pack, battle.at))},
            {"attacker", banner(battle.attacker)},
            {"defender", banner(battle.defender)},
            {"status", status()},
            {"due", battle.filing ? "" : turn_id(pack, battle.due)},
            {"yours", reads_sheet()},
            {"deputy", battle.deputy ? pack[*battle.deputy].id : ""},
            {"remarks", remarks()}};
  }

  [[nodiscard]] Json filed(const Filing& filing) const {
    return {{"by", faction_names(pack, (filing.by_attacker ? battle.attacker : battle.defender).factions)},
            {"words", describe_result(pack, state, battle, filing.result)},
            {"conceded", filing.result.conceded},
            {"what", what_is(filing.result)},
            {"disputed", filing.disputed.has_value()},
            {"objection", filing.objection},
            {"limit", time_limit_of(pack.figures, filing).time_since_epoch().count()}};
  }

  [[nodiscard]] Json actions() const {
    const std::string& id = battle.id;
    const Side* own = side_of(battle, actor);
    const bool fights = own != nullptr;
    Json can{{"report", may(Report{id, {}})},
             {"confirm", may(Confirm{id})},
             {"dispute", may(Dispute{id, ""})},
             {"rule", may(Ruling{.battle = id})},
             {"roll", fights && !own->wants_dice && may(RollNow{id})},
             {"put_off", fights && !own->wants_delay && may(PutOff{id})},
             {"stand_ins", Json::array()},
             {"deputies", Json::array()}};
    if (may(Concede{id}))
      can["concession"] = describe_result(pack, state, battle, battle.conceded_by(own == &battle.attacker));
    std::vector<Seat> seats = seats_of(pack, pack.factions.ids());
    seats.emplace_back(coordinator_seat);
    for (const Seat& seat : seats) {
      const auto faction = find_id(pack.factions, seat);
      Json option{{"value", seat}, {"words", capitalised(seat_name(pack, seat))}};
      option["on"] = fights ? own->stand_in == seat : faction && battle.deputy == faction;
      if (may(StandIn{id, seat})) can["stand_ins"].push_back(option);
      if (faction && may(Deputy{id, *faction})) can["deputies"].push_back(option);
    }
    return can;
  }
};

Actor reader_as_actor(const Pack& pack, std::string_view reader) {
  return {Seat(reader), find_id(pack.factions, reader)};
}

Json claims_of(const Pack& pack, const State& state, const Actor& actor) {
  Json claims = Json::array();
  if (!actor.faction || state.over) return claims;
  const Court& court = state[*actor.faction];
  for (const LaurelsClaim& claim : court.laurels) {
    const int bonus = court.modifier_for(claim);
    claims.push_back({{"id", claim.battle},
                      {"title", capitalised(battle_name(pack, claim.at))},
                      {"due", turn_id(pack, claim.last_turn)},
                      {"bonus", bonus > 0 ? Json(bonus) : Json()}});
  }
  return claims;
}

Json closed_battle(const Pack& pack, const State& state, const Actor& actor, std::string_view id) {
  Json page{{"id", id}, {"open", false}, {"title", fmt::format("Battle {}", id)}, {"claim", nullptr}};
  for (const Json& claim : claims_of(pack, state, actor)) {
    if (claim["id"] != page["id"]) continue;
    page.update({{"title", claim["title"]}, {"claim", claim}});
    return page;
  }
  for (int number = 1; number <= state.last_battle; ++number) {
    if (id == fmt::format("b{}", number)) return page;
  }
  throw Refusal(Cause::not_found,
                "This campaign has no such battle. The Battles page lists those that are open.");
}

}  // namespace

Json battles_page(const Pack& pack, const State& state, std::string_view reader) {
  const Trial trial(pack, state);
  const Actor actor = reader_as_actor(pack, reader);
  Json page{{"battles", Json::array()},
            {"claims", claims_of(pack, state, actor)},
            {"always_rolled", state.options.dice_battles}};
  for (const Battle& battle : state.battles)
    page["battles"].push_back(BattleView{.trial = trial, .battle = battle, .actor = actor}.heading());
  return page;
}

Json battle_page(const Pack& pack, const State& state, std::string_view reader, std::string_view id) {
  const Actor actor = reader_as_actor(pack, reader);
  const Battle* battle = find_battle(state, id);
  if (battle == nullptr) return closed_battle(pack, state, actor, id);
  const Trial trial(pack, state);
  const BattleView view{.trial = trial, .battle = *battle, .actor = actor};
  Json page = view.heading();
  page["can"] = view.actions();
  if (!view.reads_sheet()) return page;
  page["sheet"] = sheet_page(pack, state, *battle);
  if (battle->filing) page["filed"] = view.filed(*battle->filing);
  return page;
}

}  // namespace cursus::map_campaign
