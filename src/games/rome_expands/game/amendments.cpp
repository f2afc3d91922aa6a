// The coordinator's corrections. They play nothing, so they cannot end the turn or show a secret.

#include "cursus/core/labels.hpp"
#include "cursus/core/wording.hpp"
#include "games/rome_expands/game/game.hpp"

namespace cursus::rome_expands {
namespace {

/// The facts of a position in words, by subject, so that two can be compared.
std::map<std::string, std::string> facts_in(const State& state) {
  std::map<std::string, std::string> facts;
  const auto some = [&](const std::vector<NationId>& nations) {
    return nations.empty() ? "nobody" : names_of(state, nations);
  };
  for (const NationId nation : players(state)) {
    const Power& power = state[nation];
    const auto put = [&](std::string_view what, std::string value) {
      facts[fmt::format("{}'s {}", state.name(nation), what)] = std::move(value);
    };
    put("points", std::to_string(power.points));
    put("list", fmt::format("{} mounted, aggression {}", power.mounted, power.aggression));
    put("army",
        fmt::format("{} ({} mounted){} in {}", counted(power.army.elements, "element"), power.army.mounted,
                    power.army.horde ? " and a Horde" : "", state.name(power.army.at)));
    put("capital", "held by " + state.name(power.holders[0]));
    put("territory cards", "held by " + names_of(state, {power.holders[1], power.holders[2]}));
    put("wars", "with " + some(related(state, nation, Relation::war)));
    put("pacts", "with " + some(related(state, nation, Relation::pact)));
    put("alliances", "with " + some(related(state, nation, Relation::alliance)));
    put("passage", "given to " + some(guests_of(state, nation)));
    const Siege* siege = siege_by(state, nation);
    put("siege", siege == nullptr
                     ? "none"
                     : fmt::format("against {} for {}, which {}", state.name(siege->holder),
                                   siege->capital ? "the capital" : "a territory card",
                                   siege_words(state, nation, siege->seasons, is_supported(state, *siege))));
  }
  return facts;
}

void refuse_fixed_parts(const State& state, const Input& position) {
  const Json now = position_json(state, coordinator_seat);
  for (const char* key : {"turn", "neutral", "battles", "season"}) {
    if (position.has(key) && position.at(key).json() != now.at(key))
      position.at(key).refuse("this cannot be amended.");
  }
  for (const auto& [id, row] : position.members("factions")) {
    if (row.has("card") &&
        row.at("card").json() != now.at("factions").value(id, Json::object()).value("card", Json()))
      row.at("card").refuse("a card that has been drawn cannot be amended.");
  }
}

void amend_position(Play& play, const Input& position) {
  State& state = play.state;
  refuse_fixed_parts(state, position);
  const auto before = facts_in(state);
  read_position(position, state);
  check_position(position, state);
  for (const auto& [subject, now] : facts_in(state)) {
    if (before.at(subject) != now)
      play.announce({}, "amended", rule::decisions,
                    fmt::format("{}: was {}, and is now {}.", subject, before.at(subject), now));
  }
  lift_pointless_sieges(play);
  std::erase_if(state.decisions, [&](const Decision& decision) {
    const Siege* siege = decision.ask == Ask::reaction ? siege_by(state, *decision.other) : nullptr;
    return decision.ask == Ask::reaction && (siege == nullptr || siege->holder != decision.nation);
  });
}

void amend_option(Play& play, const std::string& key, const Input& value) {
  State& state = play.state;
  const Options before = state.options;
  set_option(state.options, key, setting_of(value));
  if (state.options.years < state.year) value.refuse(fmt::format("it is year {} already.", state.year));
  if (options_json(before) == options_json(state.options)) return;
  play.announce({}, "amended", rule::decisions,
                option_changed(questions_on_options(), key, setting_of(value), ""));
  if (state.season == Season::winter && before.years == state.year)
    seal_deck(play, state.year + 1, Season::spring);
  for (Decision& decision : state.decisions) {
    if (key == (decision.ask == Ask::battle ? "battle_hours" : "decision_hours")) decision.due.reset();
  }
}

}  // namespace

void amend_campaign(Play& play, const Input& correction) {
  State& state = play.state;
  correction.only({"position", "options", "join"});
  for (const Input& seat : correction.items("join")) join(play, read_nation(*state.pack, seat));
  for (const auto& [key, value] : correction.members("options")) amend_option(play, key, value);
  if (const auto position = correction.find("position")) amend_position(play, *position);
  if (state.decisions.empty()) state.wake = play.now + std::chrono::seconds(1);
  start_clocks(play);
}

}  // namespace cursus::rome_expands
