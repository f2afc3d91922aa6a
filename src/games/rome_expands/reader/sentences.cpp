// Each order as a sentence that reads back as that order.

#include <fmt/format.h>

#include "cursus/core/wording.hpp"
#include "games/rome_expands/reader/reader.hpp"

namespace cursus::rome_expands {
namespace {

std::string target_words(const State& state, const Order& order) {
  if (!order.to) return state.name(order.other.value()) + "'s army";
  const std::string& place = state.name(*order.to);
  if (order.verb == Verb::attack_army)
    return fmt::format("{}'s army in {}", state.name(order.other.value()), place);
  if (!order.other && order.prize == Prize::capital) return "the capital of " + place;
  return fmt::format("{}{}{}", order.other ? state.name(*order.other) + " in " : "", place,
                     order.prize == Prize::unsaid    ? ""
                     : order.prize == Prize::capital ? " for the capital"
                                                     : " for a territory card");
}

std::string result_sentence(const State& state, const Order& order, bool whole = false) {
  const Result& result = order.result;
  std::vector<std::string> facts{result.winner ? state.name(*result.winner) + " won" : "It was a draw"};
  for (const Tally& tally : result.tallies) {
    const auto say = [&](std::string_view what) {
      facts.push_back(fmt::format("{} {}", state.name(tally.nation), what));
    };
    if (tally.lost)
      say(fmt::format("lost {}{}", *tally.lost,
                      tally.mounted ? fmt::format(" ({} mounted)", *tally.mounted) : ""));
    if (whole && tally.mounted && !tally.lost)
      say(fmt::format("sent {} mounted to the reserve", *tally.mounted));
    if (tally.killed) say(fmt::format("killed {}", *tally.killed));
    if (tally.lost_general) say("lost its general");
    if (tally.lost_camp) say("lost its camp");
    if (tally.slew_general) say("killed the general");
    if (tally.took_camp) say("took the camp");
  }
  return fmt::format("{}", fmt::join(facts, ", "));
}

std::string muster_sentence(const Order& order) {
  std::vector<std::string> facts;
  if (order.mounted) facts.push_back(fmt::format("{} mounted", *order.mounted));
  if (order.aggression) facts.push_back(fmt::format("aggression {}", *order.aggression));
  return "My army has " + listed(facts);
}

std::string bare_sentence(const State& state, const Order& order) {
  const auto with = [&](std::string_view start, std::string_view joint) {
    return order.other ? fmt::format("{}{}{}", start, joint, state.name(*order.other)) : std::string(start);
  };
  switch (order.verb) {
    using enum Verb;
    case swap: return with("Swap cards", " with ");
    case keep_card: return "Keep my card";
    case move: return "Move to " + state.name(order.to.value());
    case attack:
    case attack_army: return "Attack " + target_words(state, order);
    case relieve:
      if (order.other) return with("Attack", " ") + "'s army";
      return "Relieve " + (order.to ? state.name(*order.to) : "the siege");
    case hold: return "Hold";
    case lift_siege: return "Lift the siege";
    case go_defensive: return "Go defensive";
    case give_battle: return "Give battle";
    case support_siege: return "Support the siege";
    case take_siege: return "Take the siege unsupported";
    case grant_leave: return with("Grant leave", " to ");
    case refuse_leave: return with("Refuse leave", " to ");
    case grant_passage: return with("Grant passage", " to ");
    case refuse_passage: return with("Refuse passage", " to ");
    case levy: return with("Call for a contingent", " from ");
    case spare: return order.other ? with("Spare", " ") : "Spare my vassal";
    case send_contingent: return with("Send a contingent", " to ");
    case withhold: return with("Withhold my contingent", " from ");
    case report: return result_sentence(state, order);
    case roll: return "Roll the battle";
    case confirm: return "Confirm the result";
    case dispute: return "Dispute the result";
    case withdraw: return "Withdraw my report";
    case resupply: return "Resupply";
    case keep_siege: return "Keep up the siege";
    case go_without: return "Go without supplies";
    case ally: return with("Ally", " with ");
    case pact: return with("Make a non-aggression pact", " with ");
    case challenge: return with("Challenge", " ") + " to a prestige battle";
    case decline: return with("Decline the offer", " from ");
    case ask_passage: return with("Ask", " ") + " for passage";
    case command:
      return fmt::format("Order {} to attack {}", state.name(order.third.value()),
                         target_words(state, order));
    case betray:
      return order.third
                 ? fmt::format("{} and {}", with("Void the treaty", " between "), state.name(*order.third))
                 : with("Void my treaty", " with ");
    case open_gates: return "Open the gates";
    case arrival: return "Roll for my contingent";
    case muster: return muster_sentence(order);
    case cancel: return "Cancel my move";
    case forget: return "Forget my standing answers";
    case take_default: return "Take the default";
    case take_defaults: break;
  }
  return "Take every default";
}

/// With the names that bare_sentence() takes for granted.
std::string exact_sentence(const State& state, const Order& order) {
  if (order.verb == Verb::report) return result_sentence(state, order, true);
  if (!order.other) return bare_sentence(state, order);
  const std::string& other = state.name(*order.other);
  switch (order.verb) {
    using enum Verb;
    case relieve:
      return fmt::format("Relieve {} against {}", order.to ? state.name(*order.to) : "the siege", other);
    case give_battle: return "Give battle to " + other;
    case confirm: return fmt::format("Confirm {}'s result", other);
    case dispute: return fmt::format("Dispute {}'s result", other);
    default: return bare_sentence(state, order);
  }
}

std::string route_words(const State& state, const Order& order) {
  const std::string way = order.way == Way::any ? "" : order.way == Way::sea ? " by sea" : " by land";
  return order.via ? way + " via " + state.name(*order.via) : way;
}

}  // namespace

std::string sentence_of(const State& state, const Order& order) {
  if (order.always) return std::string(facts_of(order.verb).always);
  return bare_sentence(state, order) + route_words(state, order);
}

std::string whole_sentence_of(const State& state, const Order& order) {
  return fmt::format("{}{}{}.", order.nation ? state.name(*order.nation) + ": " : "",
                     order.always ? sentence_of(state, order) : exact_sentence(state, order),
                     route_words(state, order));
}

}  // namespace cursus::rome_expands
