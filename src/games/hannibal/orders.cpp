#include <algorithm>

#include <fmt/core.h>

#include "cursus/text/numbers.hpp"
#include "games/hannibal/files.hpp"
#include "games/hannibal/rules.hpp"

namespace cursus::hannibal {
namespace {

/// A turn with a higher number could not be read back from its snapshot.
void require_room(const State& state) {
  if (state.number == text::largest_number) throw Refusal(Cause::impossible, "The ledger is full.");
}

Event battle_event(const Pack& pack, const Battle& battle, const char* kind, std::string text,
                   const char* rule) {
  Event event{.phase = "battle", .kind = kind, .text = std::move(text), .rule = rule};
  for (const Army& army : battle.armies) {
    if (army.side != tribes) event.about.push_back(pack.id_of(army.side));
  }
  return event;
}

Event sheet_event(const Pack& pack, const State& state, const Battle& battle) {
  const auto& [attacker, defender] = battle.armies;
  std::string text = fmt::format("{}, with {} points against {}.", title_of(pack, battle),
                                 points_of(pack, battle, attacker), points_of(pack, battle, defender));
  const auto rows = army_rows(pack, battle);
  for (std::size_t place = 0; place < 2; ++place) {
    text += fmt::format("\n{}", pack.name_of(battle.armies.at(place).side));
    for (const auto& row : rows) text += fmt::format("\n  {}: {}.", row[0], row[place + 1]);
  }
  for (const std::string& line : set_up_steps(pack, battle)) text += '\n' + line;
  for (const std::string& line : state.optional_rules.in_words()) text += '\n' + line;
  return battle_event(pack, battle, "battle_sheet", text,
                      battle.kind == Kind::subjugation ? "subjugation"
                      : battle.against_tribes()        ? "hostile-tribes"
                                                       : "points");
}

Event choose_lists(const Pack& pack, Battle& battle, const std::string& side, const Input& input) {
  const std::size_t place = place_in(pack, battle, side);
  const Army& army = battle.armies.at(place);
  const Mix& mix = battle.mixes.at(place) = read_mix(pack, input);
  check_mix(pack, battle, army, mix);
  int spare = points_of(pack, battle, army);
  for (const auto& part : mix) spare -= part.second;
  return battle_event(
      pack, battle, "lists",
      fmt::format("{} takes {}{}. That is allowed.", pack.name_of(army.side), mix_words(pack, mix),
                  spare > 0 ? fmt::format(", with {} to spare", spare) : ""),
      "lists");
}

Event enter_result(const Pack& pack, State& state, const Input& order) {
  const Battle battle = state.battle.value();
  for (const auto& member : by_side(pack, order, "result")) place_in(pack, battle, member.first);
  std::array<Losses, 2> losses;
  for (std::size_t place = 0; place < 2; ++place) {
    const Side side = battle.armies.at(place).side;
    const auto given = order.at("result").find(pack.id_of(side));
    if (!given) {
      throw Refusal(
          Cause::impossible,
          fmt::format(
              "A result needs both sides' losses in one text. If {0} had none, add \"{0} lost nothing\".",
              pack.name_of(side)));
    }
    losses.at(place) = read_losses(*given);
  }
  Outcome outcome = outcome_of(pack, battle, losses);
  outcome.number = state.number++;
  state.outcomes.push_back(outcome);
  state.battle.reset();
  return battle_event(pack, battle, "battle_result", outcome_words(pack, outcome), "losses");
}

Events record_battle(const Pack& pack, State& state, const Input& order) {
  order.only({"verb", "set_up", "lists", "result"});
  require_room(state);
  Events events;
  if (const auto set_up = order.find("set_up")) {
    state.battle = read_set_up(pack, *set_up);
    check_set_up(pack, *state.battle);
    events.push_back(sheet_event(pack, state, *state.battle));
  }
  if (!state.battle) {
    throw Refusal(
        Cause::impossible,
        fmt::format(
            "No battle is open. Set one up first, as in \"{0} attacks {1}. {0} has 8 CU. {1} has 6 CU.\"",
            pack.name_of(1), pack.name_of(0)));
  }
  for (const auto& [side, mix] : by_side(pack, order, "lists"))
    events.push_back(choose_lists(pack, *state.battle, side, mix));
  if (order.find("result")) events.push_back(enter_result(pack, state, order));
  if (events.empty()) order.refuse(R"(give "set_up", "lists" or "result".)", Cause::malformed);
  return events;
}

}  // namespace

Events carry_out(const Pack& pack, State& state, const Input& order) {
  const bool ends = order.at("verb").one_of({"battle", "victory"}) == 1;
  if (state.over) throw Refusal(Cause::conflict, "The campaign is over.");
  if (ends) {
    order.only({"verb", "faction"});
    return {end_campaign(pack, state, faction_in(pack, order.at("faction")))};
  }
  State after = state;
  Events events = record_battle(pack, after, order);
  state = std::move(after);
  return events;
}

Event skip_battle(const Pack& pack, State& state) {
  require_room(state);
  const std::string text = state.battle
                               ? title_of(pack, *state.battle) + ": struck out, and left to the board game."
                               : "No battle was fought.";
  state.battle.reset();
  ++state.number;
  return {.phase = "battle", .kind = "not_fought", .text = text, .rule = "what-to-write"};
}

int battles_won(const State& state, Side side) {
  return static_cast<int>(std::ranges::count(state.outcomes, std::optional(side), &Outcome::winner));
}

Event end_campaign(const Pack& pack, State& state, std::optional<Side> victor) {
  state.over = true;
  state.victor = victor;
  state.battle.reset();
  return {.phase = "victory",
          .kind = "victory",
          .text = victor ? fmt::format("The war is over, and goes to {}.", pack.name_of(*victor))
                         : "The war ends in a draw."};
}

}  // namespace cursus::hannibal
