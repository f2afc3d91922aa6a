// No order should be lost for being put in words that are not known.
#include "games/map_campaign/reader/sheet/desk.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// What the names would be named for, where no verb says.
Cues likely_verbs(const Gist& gist, const Scene& scene) {
  if (!gist.cards.empty()) return gist.has(Cue::discard | Cue::shed) ? Cues{} : Cue::play;
  if (gist.has(cues::goods) || (scene.at_council() && !gist.amounts.empty()))
    return gist.has(Cue::disband) ? Cues{} : Cue::build;
  if (gist.has(cues::weighty | Cue::ally)) return {};
  if (!scene.at_council()) return !gist.own.empty() && !gist.places.empty() ? Cue::move : Cues{};
  const auto is_ally = [&](const Item* item) {
    return contains(scene.state[scene.writer.value_or(FactionId{})].allies, item->faction);
  };
  return std::ranges::any_of(gist.factions, is_ally) &&
                 gist.has(Cue::likewise | Cue::go_on | Cue::keep | Cue::repeat | Cue::renew)
             ? Cue::ally
             : Cues{};
}

}  // namespace

bool looks_like_an_order(const Clause& clause, const Scene& scene) {
  const Gist& gist = clause.gist;
  if (!scene.writer || clause.is_aside || clause.is_condition || gist.is_talk() ||
      gist.has(Cue::keep | Cue::greeting | cues::second_thoughts) || !(clause.stops - Cue::hedge).empty())
    return false;
  const auto is_held = [&](const Item* card) {
    return contains(scene.state[*scene.writer].hand, card->card);
  };
  const auto is_vague = [](const Item& item) {
    return item.is(Item::Kind::word) && spelt_as(item.word(), {"cu", "cus", "rp", "rps"});
  };
  const bool has_sum = gist.amount({Measure::cu, Measure::ships, Measure::rp}) != nullptr ||
                       std::ranges::any_of(gist.items, is_vague);
  if (gist.has(cues::travel) && gist.has(Cue::soldiers) && !gist.has(Cue::he) && !scene.at_council())
    return true;
  const bool is_a_work = scene.at_council() && gist.has(Cue::stronghold | Cue::new_army | Cue::train);
  return is_a_work || std::ranges::any_of(gist.cards, is_held) ||
         (has_sum && gist.has(cues::verbs | Cue::sake | Cue::to) && !gist.has(Cue::hold)) ||
         (!gist.places.empty() && gist.has(cues::travel) &&
          gist.places.back()->role.has(Cue::to | Cue::attack));
}

std::vector<Order> orders_hinted_at(const Clause& clause, Desk& desk) {
  Gist gist = clause.gist;
  const Cues against = (cues::stops - Cue::hedge -
                        (clause.last().has(Cue::question) || gist.own.empty() ? Cues{} : Cue::asking)) |
                       Cue::keep | Cue::cancel | Cue::instead_of | Cue::greeting;
  // "It is time that Army-1 paid Gaul a visit"
  const auto is_dated = [](const Item& item) {
    return item.has(Cue::past) ? !item.has(cues::verbs) : spelt_as(item.word(), {"has", "have", "i've"});
  };
  const Cues tense = gist.own.empty() || gist.places.empty() ||
                             !gist.has(Cue::hedge | Cue::modal | Cue::wish) ||
                             std::ranges::any_of(gist.items, is_dated)
                         ? Cues{}
                         : Cue::past;
  const bool is_renewal = !gist.factions.empty() && gist.has(Cue::keep);
  const bool is_mere_aside =
      clause.is_aside && (gist.own.empty() || !gist.has(cues::travel) || gist.has(Cue::modal));
  if (!desk.scene.writer || is_mere_aside || clause.is_condition || (gist.is_foreign && gist.cards.empty()) ||
      ((gist.cues | clause.stops) - tense).has(is_renewal ? against - Cue::keep : against))
    return {};
  gist.unknown = 0;
  gist.is_statement = false;
  gist.cues -= Cue::past;
  gist.cues |= likely_verbs(gist, desk.scene);
  // "The one facing Thrace recruits" is for a force that has no order yet.
  const bool has_strange_subject = gist.own.empty() && gist.has(Cue::recruit | Cue::fortify) &&
                                   gist.verb != nullptr && gist.verb->word().text.ends_with('s') &&
                                   gist.has(Cue::the);
  std::vector<Order> orders;
  for (const Candidate& reading : rank_readings(gist, desk.scene)) {
    const bool is_thin = reading.used.empty() && !gist.has(Cue::temple) && !has_strange_subject;
    if ((reading.problem.empty() || !gist.cards.empty()) && !is_thin)
      std::ranges::copy(reading.orders, std::back_inserter(orders));
  }
  std::erase_if(orders, [](const Order& order) {
    return std::holds_alternative<Hold>(order.deed) || order.deed.index() >= place_in_deed<Quit>();
  });
  if (has_strange_subject)
    std::erase_if(orders, [&](const Order& order) {
      return !desk.ledger.matching({.forces = {forces_ordered(order.deed)}}).empty();
    });
  return desk.legal.first_of(orders);
}

}  // namespace cursus::map_campaign::reader
