#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/sheet/desk.hpp"

// The two things that an order can wait on.
namespace cursus::map_campaign::reader {
namespace {

/// "If we win", "if Army-1 is beaten", "if he beats me"
std::optional<Outcome> outcome_in(const Gist& gist) {
  if (!gist.has(Cue::victory | Cue::defeat) || gist.unknown > 2) return std::nullopt;
  const bool is_theirs = gist.is_foreign || !gist.rivals.empty();
  const bool won = gist.has(Cue::victory) != (is_theirs != gist.has(Cue::negation));
  return won ? Outcome::victory : Outcome::defeat;
}

bool is_beside_the_point(const Order& order, const Gist& condition) {
  // A fleet evades only if it meets another, and a force retreats only if it must.
  if (std::holds_alternative<Evade>(order.deed)) return condition.own.empty() && condition.places.empty();
  return std::holds_alternative<Retreat>(order.deed) && condition.own.empty() && condition.places.empty() &&
         !condition.has(Cue::victory);
}

void note_mover(Condition& condition, const Gist& gist, const Play& play, const Scene& scene) {
  const auto is_mover = [&](const Item* item) {
    return gist.is_before_verb(*item) != gist.has(Cue::by) || item->role.has(Cue::by);
  };
  if (!gist.rivals.empty() && gist.rivals.front()->forces.size() == 1)
    condition.force = gist.rivals.front()->forces.front();
  for (const Item& name : gist.items) {
    if (name.is(Item::Kind::name) && !condition.faction && is_mover(&name) &&
        (!gist.has(Cue::by) || name.role.has(Cue::by)))
      condition.faction = name.faction;
  }
  const bool is_target =
      play.force && play.force->faction != scene.writer && !condition.faction && !condition.force;
  // In "on Gaul's Army-1 if Army-1 attacks", both are Gaul's.
  const bool is_numbered = !gist.own.empty() && gist.is_before_verb(*gist.own.front()) && !gist.has(Cue::be);
  const bool is_ours = is_numbered && gist.own.front()->faction && gist.own.front()->forces.size() == 1;
  if (is_ours) condition.force = gist.own.front()->forces.front();
  if (!is_ours && is_target && ((gist.has(Cue::it) && !gist.has(Cue::be)) || is_numbered))
    condition.force = play.force;
  if (condition.force) condition.faction = condition.force->faction;
}

std::optional<Condition> trigger_in(const Gist& gist, const Play& play, const Scene& scene) {
  if (!gist.has(cues::travel) || gist.has(Cue::negation | Cue::later | Cue::hedge) ||
      gist.items.front().word().text == "unless")
    return std::nullopt;
  Condition condition{.any_move = !gist.has(Cue::attack | Cue::take)};
  note_mover(condition, gist, play, scene);
  for (const Item& item : gist.items) {
    const bool is_object = gist.has(Cue::be) ? !item.role.has(Cue::by) : !gist.is_before_verb(item);
    if (!is_object) continue;
    const bool is_owner = item.faction && (!item.place || gist.beside(item, 1).has(Cue::possessive));
    if (item.is(Item::Kind::name) && is_owner) condition.against = item.faction;
    if (item.place && !is_owner) condition.place = item.place;
    if (item.has(Cue::us) || (item.has(Cue::my | Cue::we) && gist.places.empty()) || item.is(Item::Kind::own))
      condition.against = scene.writer;
  }
  const bool is_own_move =
      !gist.own.empty() && gist.is_before_verb(*gist.own.front()) && !condition.force && !gist.has(Cue::be);
  return is_own_move || gist.stranger != nullptr ? std::nullopt : std::optional(condition);
}

}  // namespace

std::optional<Item> fighter_in(const Clause& condition, const Scene& scene) {
  if (!outcome_in(condition.gist) || !condition.gist.own.empty()) return std::nullopt;
  Item fighter{.kind = Item::Kind::own, .words = condition.words()};
  for (const Force* force : scene.own_forces()) {
    const bool is_there = condition.gist.places.empty() || condition.gist.places.front()->place == force->at;
    if (is_there && battle_at(scene.state, force->at) != nullptr) fighter.forces.push_back(force->ref());
  }
  return fighter.forces.empty() ? std::nullopt : std::optional(fighter);
}

bool apply_condition(std::vector<Order>& orders, const Clause& clause, const Scene& scene) {
  const Gist& gist = clause.condition->gist;
  std::optional<Outcome> outcome = outcome_in(gist);
  if (outcome && clause.is_otherwise) outcome = opposite_of(*outcome);
  for (Order& order : orders) {
    if (auto* play = std::get_if<Play>(&order.deed)) {
      play->condition = outcome || clause.is_otherwise ? std::nullopt : trigger_in(gist, *play, scene);
      if (!play->condition) return false;
      continue;
    }
    if (is_beside_the_point(order, gist) ||
        (outcome == Outcome::defeat && std::holds_alternative<Retreat>(order.deed)))
      continue;
    const std::vector<ForceRef> forces = forces_ordered(order.deed);
    const auto is_ordered = [&](const Item* own) {
      return std::ranges::find_first_of(own->forces, forces) != own->forces.end();
    };
    if (!outcome || forces.empty() || !std::ranges::all_of(gist.own, is_ordered)) return false;
    const auto* march = std::get_if<March>(&order.deed);
    const bool falls_back = std::ranges::any_of(clause.gist.items, [](const Item& item) {
      return item.word().text.ends_with("back") || item.word().text.starts_with("withdraw") ||
             item.word().text.starts_with("retir");
    });
    if (march != nullptr && outcome == Outcome::defeat && falls_back) {
      order = {Retreat{march->force, march->to}};
    } else {
      order.when = outcome;
    }
  }
  return true;
}

}  // namespace cursus::map_campaign::reader
