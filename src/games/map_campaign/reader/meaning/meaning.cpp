#include "games/map_campaign/reader/meaning/meaning.hpp"

#include <array>

#include <fmt/core.h>

#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr std::string_view only_two_conditions =
    "Only a card, or the order of a force that awaits a battle, can have a condition. Give the order "
    "outright, or write it like \"If Army-1 wins, it attacks <territory>\".";

/// The force whose battle a condition names, so that "it" can mean that force.
std::vector<ForceRef> combatants(Frame& frame, const Proviso& proviso) {
  if (!proviso.who) return {};
  const Thing& who = *proviso.who;
  if (who.force) {
    std::vector<ForceRef> named = frame.resolve(*who.force);
    if (proviso.leads && !frame.memory().headed) frame.memory().actors = named;
    return named;
  }
  const bool ourselves = who.noun == Noun::it || who.noun == Noun::us || who.faction == frame.writer();
  if (!ourselves) frame.refuse(std::string(only_two_conditions));
  return {};
}

void wait_for_outcome(Frame& frame, const Proviso& proviso, const std::vector<ForceRef>& named,
                      std::size_t first) {
  const bool same_force = named.empty() || named == frame.memory().actors;
  if (!proviso.outcome || !frame.has_actors() || !same_force)
    return frame.refuse(std::string(only_two_conditions));
  frame.memory().when = proviso.outcome;
  for (Order& order : std::span(frame.meant().orders).subspan(first)) {
    // A retreat is for defeat by its nature.
    if (!std::holds_alternative<Retreat>(order.deed)) order.when = proviso.outcome;
    if (!proviso.where || std::holds_alternative<Retreat>(order.deed)) continue;
    if (order.from && order.from != proviso.where->place)
      frame.refuse_like("This puts the force in two places.");
    order.from = proviso.where->place;
  }
}

/// "another temple", "a second army", "2 more CU"
bool asks_for_more(const Phrase& phrase) {
  const Words words = phrase.words;
  return (words.size() > 1 && words[0].is(Term::a) && words[1].is(Term::ordinal)) ||
         std::ranges::any_of(words, [](const Word& word) {
           return contains(std::array{"another", "more", "extra", "additional", "further"}, word.text);
         });
}

/// Says whether the clause ordered a force, which a later one may then leave unnamed.
bool interpret(Clause clause, bool follows, const Scene& scene, Memory& memory, Meant& meant) {
  if (clause.proviso && clause.proviso->otherwise)
    clause.proviso->outcome = memory.when ? std::optional(opposite_of(*memory.when)) : std::nullopt;
  const std::optional<Proviso> proviso = clause.proviso;
  const Interpreter interpreter = interpreter_for(clause);
  Frame frame(std::move(clause), scene, memory, meant);
  const bool rider = interpreter == read_evade || interpreter == read_retreat;
  if (frame.clause().dependent && follows && !rider && frame.clause().forces_named() == 0) {
    frame.refuse("A force takes one order a turn, and this has two verbs. Write only the one that you mean.");
  }
  if (interpreter == nullptr) {
    frame.refuse("This gives no order. Say what is to be done, as in \"Army-1 holds\".");
    return false;
  }
  const bool on_outcome = proviso && interpreter != read_play;
  if (follows || on_outcome) frame.allow_ellipsis();
  if (on_outcome && !proviso->outcome) frame.refuse(std::string(only_two_conditions));
  const std::vector<ForceRef> named = on_outcome ? combatants(frame, *proviso) : std::vector<ForceRef>{};
  const std::size_t first = meant.orders.size();
  memory.when.reset();
  interpreter(frame);
  if (on_outcome) wait_for_outcome(frame, *proviso, named, first);
  if (std::ranges::any_of(frame.clause().phrases, asks_for_more)) {
    for (std::size_t at = first; at < meant.orders.size(); ++at) meant.additions.push_back(at);
  }
  frame.finish();
  return frame.has_actors();
}

/// The engine would say only that these are two orders for one force.
void forbid_siege_on_arrival(Meant& meant) {
  for (std::size_t i = 1; i < meant.orders.size(); ++i) {
    const auto* march = std::get_if<March>(&meant.orders[i - 1].deed);
    const auto* siege = std::get_if<Besiege>(&meant.orders[i].deed);
    if (march != nullptr && siege != nullptr && march->force == siege->force &&
        meant.orders[i - 1].when == meant.orders[i].when) {
      meant.problem =
          "A force cannot besiege or subjugate in the season that it arrives. Order only the attack now, and "
          "the siege next turn.";
    }
  }
}

}  // namespace

Meant meaning_of(std::vector<Clause> clauses, const Scene& scene, Memory& memory) {
  Meant meant;
  bool follows = false;
  for (Clause& clause : fused(std::move(clauses))) {
    follows = interpret(std::move(clause), follows, scene, memory, meant) || follows;
    if (!meant.problem.empty()) break;
  }
  forbid_siege_on_arrival(meant);
  if (!meant.problem.empty()) meant.orders.clear();
  return meant;
}

}  // namespace cursus::map_campaign::reader
