#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/desk.hpp"

// A force has one order, so a second verb in its sentence says more of that one, or what comes after it.
namespace cursus::map_campaign::reader {
namespace {

/// Where the order takes its force in the end.
std::optional<PlaceId> end_of(const Order& order) {
  if (!order.lasting.then.empty()) return order.lasting.then.back().to;
  if (const auto* march = std::get_if<March>(&order.deed)) return march->to;
  if (const auto* trip = std::get_if<Transport>(&order.deed)) return trip->to;
  return std::nullopt;
}

void take_the_last_place(Order& order) {
  order.lasting.until_there = false;
  (order.lasting.then.empty() ? order.lasting.until_taken : order.lasting.then.back().until_taken) = true;
}

/// False if the two can only contend.
bool add_march(Order& first, const Order& second, const March& march, const Gist& gist) {
  const std::optional<PlaceId> end = end_of(first);
  if (end == march.to) {
    if (auto* same = std::get_if<March>(&first.deed))
      same->attack = same->attack || (march.attack && !second.lasting.until_taken);
    if (second.lasting.until_taken) take_the_last_place(first);
    return true;
  }
  const bool is_next =
      gist.has(Cue::then) || (end && gist.verb != nullptr && gist.items.front().has(Cue::joint));
  if (!is_next || (!end && !std::holds_alternative<Besiege>(first.deed))) return false;
  if (!end) first.lasting.until_taken = true;
  first.lasting.then.push_back({march.to, second.lasting.until_taken});
  return true;
}

}  // namespace

bool fold_into_last(const Order& order, const Focus& focus, Desk& desk) {
  const Gist& gist = focus.gist();
  std::vector<Sentence>& sentences = desk.script.sentences;
  const bool is_sequel =
      (!focus.given.empty() && (gist.own.empty() || gist.has(Cue::merge))) || gist.has(Cue::then);
  if (!is_sequel || sentences.empty() || !sentences.back().order || desk.ledger.is_changing()) return false;
  Order& first = *sentences.back().order;
  const std::vector<ForceRef> forces = forces_ordered(order.deed);
  if (forces.empty() || !contains(forces_ordered(first.deed), forces.front()) || first.when != order.when)
    return false;
  const auto* merge = std::get_if<Merge>(&order.deed);
  if (merge != nullptr && merge->force.kind == ForceKind::garrison) return false;
  const Force* host = merge == nullptr ? nullptr : find_force(desk.scene.state, merge->into);
  const auto* march = std::get_if<March>(&order.deed);
  if ((std::holds_alternative<Hold>(first.deed) && !gist.has(Cue::then)) ||
      (host != nullptr && end_of(first) == host->at)) {
    first.deed = order.deed;
    first.lasting = order.lasting;
  } else if (std::holds_alternative<Besiege>(order.deed) && end_of(first)) {
    take_the_last_place(first);
  } else if (march != nullptr && add_march(first, order, *march, gist)) {
    // It is a leg of the route now.
  } else if (gist.has(Cue::then) ||
             (march == nullptr && end_of(first) && !std::holds_alternative<Hold>(order.deed))) {
    sentences.push_back(
        {.source = focus.source,
         .problem = "A force does one thing in a turn, so this part is not ordered. Order it in its turn."});
  } else if (!std::holds_alternative<Hold>(order.deed) && order.deed.index() != first.deed.index()) {
    return false;
  } else {
    if (order.deed.index() == first.deed.index() && march == nullptr && !gist.amounts.empty())
      first.deed = order.deed;
    return march == nullptr;
  }
  return true;
}

}  // namespace cursus::map_campaign::reader
