#include "games/map_campaign/battle/dates.hpp"
#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/battle/raids.hpp"
#include "games/map_campaign/game/tabletop/tabletop.hpp"
#include "games/map_campaign/orders/table.hpp"
#include "games/map_campaign/phases/phases.hpp"

namespace cursus::map_campaign {
namespace {

bool is_allowed(const Trial& trial, const Actor& actor, Deed deed) {
  if (trial.turn().state.over || actor.seat == spectator_seat) return false;
  try {
    return !check_act(trial.turn(), actor, deed).empty();
  } catch (const Refusal&) {
    return false;
  }
}

/// One open battle or raid, as one reader has it.
struct BattleView {
  const Trial& trial;
  const Battle& battle;
  Actor actor;
  const Pack& pack = trial.turn().pack;
  const State& state = trial.turn().state;

  const Side* own = side_of(battle, actor);
  bool attacks = own == &battle.attacker;

  [[nodiscard]] bool may(Deed deed) const { return is_allowed(trial, actor, std::move(deed)); }
  [[nodiscard]] std::string names(bool attacking) const {
    return faction_names(pack, battle.side(attacking).factions);
  }
  [[nodiscard]] bool reads_sheet() const { return contains(sheet_readers(pack, state, battle), actor.seat); }

  [[nodiscard]] Json status() const {
    if (!battle.filing && battle.fixture.date) return {{"words", "Date agreed"}, {"tone", "good"}};
    if (!battle.filing)
      return {{"words", battle.due > state.turn ? "Put off" : "To be fought"}, {"tone", ""}};
    if (battle.filing->disputed) return {{"words", "Disputed"}, {"tone", "bad"}};
    return {{"words", battle.filing->result.conceded && reads_sheet() ? "Conceded" : "Reported"},
            {"tone", "warn"}};
  }

  [[nodiscard]] Json remarks() const {
    Json lines = Json::array();
    for (const Side* side : {&battle.attacker, &battle.defender}) {
      const std::string who = faction_names(pack, side->factions);
      if (side->stand_in)
        lines.push_back(capitalised(seat_name(pack, *side->stand_in)) + " stands in for " + who + ".");
      if (side->wants_dice && !battle.filing) lines.push_back(who + " asked to roll it now.");
      if (side->wants_delay && battle.may_put_off && !battle.filing)
        lines.push_back(who + " asked to put it off.");
    }
    if (battle.deputy) lines.push_back(pack[*battle.deputy].name + " rules on any dispute.");
    return lines;
  }

  /// Every key is there, so that a template never takes one from further out.
  [[nodiscard]] Json fixture() const {
    const tabletop::Fixture& fixed = battle.fixture;
    const auto day_json = [](Day day) { return Json{{"day", iso_day(day)}, {"words", day_words(day)}}; };
    Json json{{"date", fixed.date ? day_json(fixed.date->day) : Json()},
              {"outlasts_turn", fixed.date && !why_time_is_up(trial.turn())},
              {"proposal", nullptr},
              {"first_asked", fixed.first_asked ? iso_day(*fixed.first_asked) : ""},
              {"weeks", state.options.date_weeks}};
    if (!fixed.proposal || battle.filing) return json;
    json["proposal"] = day_json(fixed.proposal->day);
    json["proposal"]["by"] = names(fixed.proposal->by_attacker);
    return json;
  }

  [[nodiscard]] Json heading() const {
    const auto banner = [&](const Side& side) {
      return Json{{"side", faction_names(pack, side.factions)},
                  {"colour", pack[side.factions.front()].colour}};
    };
    return {
        {"id", battle.id},
        {"open", true},
        {"title", capitalised(name_of(pack, battle))},
        {"raid", battle.is_raid()},
        {"at", battle.is_raid() ? "" : pack[battle.at].id},
        {"seats", seats_of(pack, factions_in(battle))},
        {"attacker", banner(battle.attacker)},
        {"defender", banner(battle.defender)},
        {"status", status()},
        {"unreported", battle.filing ? "" : if_unreported(pack, battle)},
        {"fixture", fixture()},
        {"opponents", own == nullptr ? std::vector<Seat>{} : seats_of(pack, battle.side(!attacks).factions)},
        {"yours", reads_sheet()},
        {"deputy", battle.deputy ? pack[*battle.deputy].id : ""},
        {"remarks", remarks()}};
  }

  [[nodiscard]] Json filed(const Filing& filing) const {
    const std::string words = report_words(pack, state, battle, filing.result);
    const std::string counter = filing.counter ? report_words(pack, state, battle, *filing.counter) : "";
    const Result* ours = own == nullptr ? nullptr : filing.said_by(attacks);
    return {{"by", names(filing.by_attacker)},
            {"other", names(!filing.by_attacker)},
            {"words", words},
            {"counter", counter},
            {"all", words + counter},
            {"conceded", filing.result.conceded},
            {"what", what_is(filing.result)},
            {"answers", counter.empty() ? "the " + std::string(what_is(filing.result))
                                        : "the result as " + names(!attacks) + " has it"},
            {"own", ours == nullptr  ? ""
                    : ours->conceded ? "concession"
                                     : "report"},
            {"lacks_losses", ours != nullptr && ours->lacks_losses()},
            {"disputed", filing.disputed.has_value()},
            {"objection", filing.objection},
            {"failing", failing_a_ruling(battle)},
            {"limit", time_limit_of(pack.figures, battle, filing).time_since_epoch().count()}};
  }

  /// The sentences that arrange it, for a mail.
  [[nodiscard]] Json ways_to_arrange() const {
    Json ways = Json::array();
    const auto offer = [&](std::string_view lead, const Deed& deed) {
      if (may(deed))
        ways.push_back({{"lead", lead}, {"sentence", sentence_for({pack, state, actor.faction}, {deed})}});
    };
    offer("To accept the date that is proposed:", AcceptDate{battle.id});
    offer("To agree a date, name any day, and the other side accepts it or offers another:",
          ProposeDate{battle.id, "Thursday"});
    offer("To put it off by a turn, both sides write:", PutOff{battle.id});
    offer("To have it rolled now, both sides write:", RollNow{battle.id});
    offer("To give up the field without a game:", Concede{battle.id});
    if (battle.is_raid() && own != nullptr)
      offer("To call it off:", CallOffRaid{battle.side(!attacks).factions.front()});
    return ways;
  }

  [[nodiscard]] Json actions() const {
    const std::string& id = battle.id;
    const bool fights = own != nullptr;
    Json can{
        {"report", fights && !state.over},
        {"withdraw", may(Withdraw{id})},
        {"confirm", may(Confirm{id})},
        {"dispute", may(Dispute{id, "A reason"})},
        {"rule", may(Ruling{.battle = id})},
        {"roll", fights && !own->wants_dice && may(RollNow{id})},
        {"put_off", fights && !own->wants_delay && may(PutOff{id})},
        {"propose", may(ProposeDate{id, "tomorrow"})},
        {"accept", may(AcceptDate{id})},
        {"decline", may(DeclineDate{id})},
        {"call_off", fights && battle.is_raid() && may(CallOffRaid{battle.side(!attacks).factions.front()})},
        {"stand_ins", Json::array()},
        {"deputies", Json::array()}};
    if (may(Concede{id}))
      can["concession"] = describe_result(pack, state, battle, battle.conceded_by(attacks));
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

/// The offers that the reader has a part in, and whom it can challenge.
Json raids_on_offer(const Trial& trial, const Actor& actor) {
  const Pack& pack = trial.turn().pack;
  Json json{{"offers", Json::array()}, {"rivals", Json::array()}, {"points", usual_raid_points(pack)}};
  for (const Battle& offer : trial.turn().state.raids.offers) {
    const BattleView view{.trial = trial, .battle = offer, .actor = actor};
    if (view.own == nullptr || trial.turn().state.over) continue;
    const FactionId other = offer.side(!view.attacks).factions.front();
    json["offers"].push_back({{"value", pack[other].id},
                              {"words", pack[other].name},
                              {"theirs", !view.attacks},
                              {"can_accept", !view.attacks && is_allowed(trial, actor, Raid{other})},
                              {"points", offer.raid_points},
                              {"day", offer.fixture.proposal ? day_words(offer.fixture.proposal->day) : ""}});
  }
  for (const FactionId faction :
       trial.turn().state.options.raids ? pack.factions.ids() : std::vector<FactionId>{}) {
    if (is_allowed(trial, actor, Raid{faction}))
      json["rivals"].push_back({{"value", pack[faction].id}, {"words", pack[faction].name}});
  }
  return json;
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
  for (int number = 1; number <= state.raids.last; ++number) {
    if (id != fmt::format("r{}", number)) continue;
    page["title"] = fmt::format("Raid {}", id);
    return page;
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
  for (const Battle* battle : battles_and_raids(state)) {
    if (!battle->is_raid() || !state.over)
      page["battles"].push_back(BattleView{.trial = trial, .battle = *battle, .actor = actor}.heading());
  }
  page["raids"] = raids_on_offer(trial, actor);
  return page;
}

Json battle_page(const Pack& pack, const State& state, std::string_view reader, std::string_view id) {
  const Actor actor = reader_as_actor(pack, reader);
  const Battle* battle = battle_or_raid(state, id);
  if (battle == nullptr) return closed_battle(pack, state, actor, id);
  const Trial trial(pack, state);
  const BattleView view{.trial = trial, .battle = *battle, .actor = actor};
  Json page = view.heading();
  page["can"] = view.actions();
  if (!view.reads_sheet()) return page;
  // The sheet's marks, and so the form's, are the reader's own report if there is one.
  Battle marked = *battle;
  if (auto& filing = marked.filing;
      filing && filing->counter && view.own != nullptr && view.attacks != filing->by_attacker)
    filing->result = *filing->counter;
  page["sheet"] = battle->is_raid() ? raid_sheet_page(pack, marked) : sheet_page(pack, state, marked);
  page["ways"] = view.ways_to_arrange();
  if (battle->filing) page["filed"] = view.filed(*battle->filing);
  return page;
}

}  // namespace cursus::map_campaign
