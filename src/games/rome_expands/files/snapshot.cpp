// The season in progress, which a view shows and a position cannot set, and the stored whole.

#include "games/rome_expands/files/files.hpp"

namespace cursus::rome_expands {
namespace {

constexpr int snapshot_format = 1;
const std::vector<std::string_view> stage_ids{"swaps", "moves", "contingents", "battles", "winter"};
const std::vector<std::string_view> duty_ids{"none",       "defensive", "besieging",
                                             "supporting", "battle",    "contingent"};
constexpr std::array<std::pair<const char*, bool Round::*>, 4> round_flags{
    {{"moved", &Round::moved},
     {"attacked", &Round::attacked},
     {"joker_played", &Round::joker_played},
     {"had_prestige", &Round::had_prestige}}};

template <class Enum>
std::string_view id_in(const std::vector<std::string_view>& ids, Enum value) {
  return ids.at(static_cast<std::size_t>(value));
}

Json round_json(const Pack& pack, const Power& power, bool with_secrets) {
  const Round& round = power.round;
  Json json{{"duty", id_in(duty_ids, round.duty)}};
  for (const auto& [key, flag] : round_flags) json[key] = round.*flag;
  if (round.command) json["command"] = order_json(pack, *round.command);
  if (!with_secrets) return json;
  if (round.plan) json["plan"] = order_json(pack, *round.plan);
  json["standing"] = Json::array();
  for (const auto& answer : power.standing) json["standing"].push_back(facts_of(answer.second).id);
  return json;
}

std::optional<Order> order_at(const Pack& pack, const Input& row, std::string_view key) {
  const auto order = row.find(key);
  return order ? std::optional(read_order(pack, *order)) : std::nullopt;
}

void read_round(const Pack& pack, const Input& row, Power& power) {
  power.round.duty = static_cast<Duty>(row.at("duty").one_of(duty_ids));
  for (const auto& [key, flag] : round_flags) power.round.*flag = row.flag(key);
  power.round.command = order_at(pack, row, "command");
  power.round.plan = order_at(pack, row, "plan");
  for (const Input& answer : row.items("standing")) {
    const auto verb = static_cast<Verb>(answer.one_of(verb_ids()));
    power.standing[facts_of(verb).answers.value()] = verb;
  }
}

std::optional<Time> time_at(const Input& row, std::string_view key) {
  const auto seconds = row.find(key);
  if (!seconds) return std::nullopt;
  return Time(std::chrono::seconds(static_cast<std::int64_t>(seconds->real())));
}

void read_season(const Input& season, State& state) {
  const Pack& pack = *state.pack;
  const auto ask_at = [](const Input& row) { return static_cast<Ask>(row.at("ask").one_of(ask_ids())); };
  const auto nation_at = [&](const Input& row, std::string_view key) {
    return read_nation(pack, row.at(key));
  };
  state.stage = static_cast<Stage>(season.at("stage").one_of(stage_ids));
  for (const auto& [id, row] : season.members("factions"))
    read_round(pack, row, state[nation_of_seat(pack, id).value()]);
  for (const Input& row : season.items("decisions")) {
    state.decisions.push_back({ask_at(row), nation_at(row, "faction"), read_nation(pack, row, "other"),
                               order_at(pack, row, "order"), time_at(row, "due")});
  }
  for (const Input& row : season.items("offers"))
    state.offers.push_back(
        {static_cast<Verb>(row.at("verb").one_of(verb_ids())), nation_at(row, "from"), nation_at(row, "to")});
  for (const Input& row : season.items("matches"))
    state.matches.emplace_back(nation_at(row, "from"), nation_at(row, "to"));
  for (const Input& row : season.items("asked"))
    state.asked.push_back({ask_at(row), nation_at(row, "faction"), nation_at(row, "other")});
}

}  // namespace

Json season_json(const State& state, std::optional<std::string_view> reader) {
  const Pack& pack = *state.pack;
  const auto id = [&](std::optional<NationId> nation) { return nation_json(pack, nation); };
  Json json{{"stage", id_in(stage_ids, state.stage)}};
  for (const char* list : {"order", "decisions", "offers", "matches", "asked"}) json[list] = Json::array();
  if (state.stage != Stage::swaps && state.stage != Stage::quarters && !state.over)
    json["order"] = seats_of(pack, turn_order(state));
  for (const NationId nation : players(state)) {
    const std::string& seat = state.nation(nation).id;
    json["factions"][seat] = round_json(pack, state[nation], !reader || reader == seat);
  }
  for (const Decision& decision : state.decisions) {
    Json& row = json["decisions"].emplace_back(
        Json{{"ask", id_of(decision.ask)}, {"faction", id(decision.nation)}, {"other", id(decision.other)}});
    if (decision.order) row["order"] = order_json(pack, *decision.order);
    if (decision.due && !reader) row["due"] = decision.due->time_since_epoch().count();
  }
  for (const Offer& offer : state.offers)
    json["offers"].push_back(
        {{"verb", facts_of(offer.verb).id}, {"from", id(offer.from)}, {"to", id(offer.to)}});
  for (const auto& [from, to] : state.matches)
    json["matches"].push_back({{"from", id(from)}, {"to", id(to)}});
  for (const Asked& asked : state.asked)
    json["asked"].push_back(
        {{"ask", id_of(asked.ask)}, {"faction", id(asked.nation)}, {"other", id(asked.other)}});
  return json;
}

void check_season_keys(const Pack& pack, const Input& season) {
  season.only({"stage", "order", "factions", "decisions", "offers", "matches", "asked"});
  const std::vector<std::string> seats = seats_of(pack, pack.nations.ids());
  if (const auto rounds = season.find("factions")) rounds->only({seats.begin(), seats.end()});
  for (const auto& [id, row] : season.members("factions"))
    row.only({"duty", "moved", "attacked", "joker_played", "had_prestige", "command", "plan", "standing"});
  for (const Input& row : season.items("decisions")) row.only({"ask", "faction", "other", "order", "due"});
  for (const Input& row : season.items("offers")) row.only({"verb", "from", "to"});
  for (const Input& row : season.items("matches")) row.only({"from", "to"});
  for (const Input& row : season.items("asked")) row.only({"ask", "faction", "other"});
}

Json snapshot_of(const State& state) {
  Json snapshot{
      {"format", snapshot_format},
      {"options", options_json(state.options)},
      {"over", state.over},
      {"position", position_json(state, std::nullopt)},
      {"times_rolled", state.times_rolled},
      {"drawn_with", state.drawn_with},
  };
  if (state.wake) snapshot["wake"] = state.wake->time_since_epoch().count();
  return snapshot;
}

State read_snapshot(std::shared_ptr<const Pack> pack, const Json& snapshot) {
  const Input input(snapshot, "The stored campaign");
  if (input.at("format").number(1, 9999) > snapshot_format) input.refuse("it was written by a newer Cursus.");
  State state = empty_world(std::move(pack));
  for (const auto& [key, value] : input.members("options")) set_option(state.options, key, setting_of(value));
  const Input position = input.at("position");
  for (Power& power : state.powers) power.playing = true;
  for (const Input& id : position.items("neutral")) state[read_nation(*state.pack, id)].playing = false;
  read_position(position, state);
  read_beginning(position, state);
  read_season(position.at("season"), state);
  state.over = input.flag("over");
  for (const auto& [key, times] : input.members("times_rolled"))
    state.times_rolled[key] = times.number(1, 99999);
  state.drawn_with = input.text_or("drawn_with", "");
  state.wake = time_at(input, "wake");
  return state;
}

}  // namespace cursus::rome_expands
