#include "games/map_campaign/reader/ranking/ranking.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/text/tokens.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::reader {
namespace {

using ItemKind = Item::Kind;

/// Whether an order that has no place for an item is in doubt. Otherwise the item is part of a remark.
bool is_binding(const Item& item, const Scene& scene) {
  switch (item.kind) {
    case ItemKind::own: return !item.role.has(Cue::sake | Cue::on | Cue::by | Cue::from | Cue::of);
    case ItemKind::card: return scene.writer && contains(scene.state[*scene.writer].hand, item.card);
    case ItemKind::amount:
      return item.measure <= Measure::ships || item.role.has(Cue::with | Cue::spend | Cue::give | Cue::send);
    case ItemKind::name:
      return item.place && !(item.faction && !item.is_listed) &&
             (item.role.has(Cue::to | cues::travel | Cue::siege) ||
              (item.role.has(Cue::by) && !scene.pack[*item.place].is_sea));
    case ItemKind::unit: return item.count.has_value() || !item.id.empty();
    default: return false;
  }
}

int worth_of(const Item& item) {
  if (item.is(ItemKind::amount)) return 2;
  return item.is(ItemKind::unit) ? 1 : 3;
}

void score(Candidate& candidate, const Gist& gist, const Scene& scene) {
  candidate.score = candidate.weight - (candidate.problem.empty() ? 0 : 4);
  for (const Item* item : candidate.used) candidate.score += worth_of(*item);
  for (const Item& item : gist.items) {
    const Cues deeds = item.cues & gist.cues & (cues::deeds | Cue::vague);
    if (item.names_something() ? contains(candidate.used, &item) : deeds.empty()) continue;
    if (!item.names_something() && candidate.explains.has(deeds)) {
      candidate.score += 2;
      continue;
    }
    const bool binds = item.names_something()
                           ? is_binding(item, scene)
                           : deeds.has(cues::weighty | Cue::vague) ||
                                 (deeds.has(Cue::ally) && gist.beside(item, 1).faction && scene.at_council());
    candidate.score -= binds ? 5 : 1;
    if (binds && candidate.stray == nullptr) candidate.stray = &item;
  }
}

void score_all(std::vector<Candidate>& candidates, const Gist& gist, const Scene& scene) {
  for (Candidate& candidate : candidates) score(candidate, gist, scene);
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);
}

void propose_for(Proposals& proposals, const Actor& actor) {
  propose_field_orders(proposals, actor);
  propose_upkeep(proposals, actor);
}

/// "Armies 1 and 3 attack Illyria" is an order for each.
void propose_for_each(Proposals& proposals, const Named& subjects) {
  Candidate whole;
  for (const Item* subject : subjects) {
    if (subject->forces.size() > 1 && !subject->means_all) whole.lacks("which force", "Army-1 holds");
    for (const ForceRef& ref : subject->forces) {
      // Only an order that is the same for any force can wait to learn which have none.
      if (ref.number == every_other && (proposals.scene.at_council() || proposals.gist.has(cues::goods)))
        return;
      Proposals alone{proposals.gist, proposals.scene};
      propose_for(alone, {ref, find_force(proposals.scene.state, ref), subjects});
      score_all(alone.all, proposals.gist, proposals.scene);
      if (alone.all.empty()) return;
      Candidate& best = alone.all.front();
      if (whole.problem.empty()) whole.problem = best.problem;
      for (const Item* item : best.used) whole.use(item);
      whole.weight = best.weight;
      whole.explains |= best.explains;
      std::ranges::move(best.orders, std::back_inserter(whole.orders));
    }
  }
  const auto is_amount = [](const Item* item) {
    return item->is(ItemKind::amount) && !item->role.has(Cue::goal) &&
           !(item->count == 1 && item->role.has(Cue::recruit));
  };
  if (whole.orders.size() > 1 && std::ranges::any_of(whole.used, is_amount) && !proposals.gist.has(Cue::each))
    whole.lacks("how the CU are shared", "2 CU each for Army-1 and Army-2");
  const auto is_unknown = [](const Item* subject) {
    return std::ranges::count(subject->forces, every_other, &ForceRef::number) > 0;
  };
  if (!whole.problem.empty() && std::ranges::any_of(subjects, is_unknown)) whole.orders.clear();
  proposals.all.push_back(std::move(whole));
}

/// "Epirus: recruit" and "Epirus - Thessaly" name a force by where it stands.
const Item* place_as_subject(const Gist& gist, const Scene& scene) {
  if (gist.places.empty() || scene.at_council()) return nullptr;
  const Item* place = gist.places.front();
  const Item& next = gist.beside(*place, 1);
  const bool leads = place->role.empty() && (gist.verb == nullptr || gist.is_before_verb(*place)) &&
                     (next.has(Cue::colon | Cue::dash | Cue::open | Cue::to | Cue::comma) ||
                      (!place->faction && (next.has(cues::verbs) || next.is(ItemKind::name))));
  return leads || place->role.has(Cue::from) ? place : nullptr;
}

void propose_for_forces(Proposals& proposals) {
  const Gist& gist = proposals.gist;
  const State& state = proposals.scene.state;
  if (gist.own.empty()) {
    const Item* place = place_as_subject(gist, proposals.scene);
    if (place == nullptr && !gist.has(cues::deeds) && gist.amounts.empty()) return;
    for (const Force* force : proposals.scene.own_forces()) {
      if (place == nullptr || place->place == force->at)
        propose_for(proposals, {force->ref(), force, place == nullptr ? Named{} : Named{place}, true});
    }
    return;
  }
  Named subjects{gist.own.front()};
  for (std::size_t at = 1; at < gist.own.size() && gist.own[at]->is_listed; ++at)
    subjects.push_back(gist.own[at]);
  if (subjects.size() > 1 || subjects.front()->means_all) return propose_for_each(proposals, subjects);
  for (const ForceRef& ref : subjects.front()->forces) {
    Named named_by;
    std::ranges::copy_if(gist.own, std::back_inserter(named_by), [&](const Item* item) {
      return item == subjects.front() || item->forces == std::vector{ref};
    });
    propose_for(proposals, {ref, find_force(state, ref), named_by, subjects.front()->forces.size() > 1});
  }
}

std::string about_stranger(const Item& stranger, const Gist& gist, const Scene& scene) {
  std::vector<std::string> near;
  const auto gather = [&](const auto& rows) {
    for (const auto& row : rows) {
      const std::string name = text::folded(row.name);
      const std::string& typed = stranger.word().text;
      if ((typed.size() > 3 && name.find(typed) != std::string::npos) ||
          (typed.size() < 30 && nearest(typed, {name})))
        near.push_back(row.name);
    }
  };
  const bool is_card = gist.beside(stranger, -1).has(Cue::play);
  const bool is_faction = gist.has(Cue::ally | Cue::give);
  if (is_card) gather(scene.pack.cards);
  if (!is_card && is_faction) gather(scene.pack.factions);
  if (!is_card && !is_faction) gather(scene.pack.places);
  return fmt::format(
      "There is no {} called {}.{}",
      is_card      ? "card"
      : is_faction ? "faction"
                   : "place",
      scene.quoted(stranger.words),
      near.empty() || near.size() > 4 ? "" : fmt::format(" Did you mean {}?", listed(near, "or")));
}

std::string problem_with(const Candidate& best, const Gist& gist, const Scene& scene) {
  const std::size_t example = best.problem.find(" Write it like");
  if (gist.stranger != nullptr && example != std::string::npos && gist.places.empty())
    return about_stranger(*gist.stranger, gist, scene) + best.problem.substr(example);
  if (!best.problem.empty() || best.stray == nullptr) return best.problem;
  return fmt::format("It is not clear what {} means in this order. Give each order a sentence of its own.",
                     scene.quoted(best.stray->words));
}

std::string about_tie(const std::vector<const Candidate*>& tied, const Scene& scene) {
  std::vector<std::string> names;
  for (const Candidate* candidate : tied) {
    for (const ForceRef& force : forces_ordered(candidate->orders.front().deed)) {
      if (!contains(names, force_name(scene.pack, force))) names.push_back(force_name(scene.pack, force));
    }
  }
  return names.size() < 2 ? "This does not say which force." + advice("Army-1 holds")
                          : fmt::format("That could be {}. Write which force you mean.", listed(names, "or"));
}

}  // namespace

std::vector<Candidate> rank_readings(const Gist& gist, const Scene& scene) {
  Proposals proposals{gist, scene};
  if (!gist.is_of_the_game()) return {};
  if (gist.has(cues::acts)) propose_acts(proposals);
  if (scene.writer) {
    if (!gist.cards.empty() || gist.has(Cue::card | Cue::play)) propose_cards(proposals);
    propose_rewards(proposals);
    propose_diplomacy(proposals);
    propose_works(proposals);
    propose_pairs(proposals);
    propose_for_forces(proposals);
  }
  score_all(proposals.all, gist, scene);
  return std::move(proposals.all);
}

Meaning meaning_of(const std::vector<Candidate>& readings, const Gist& gist, const Scene& scene,
                   LegalOrders& legal) {
  if (readings.empty()) return {};
  // A guess that borders its goal scores one more than another that may be as legal.
  const int least = readings.front().score - (readings.front().is_guess ? 1 : 0);
  std::vector<const Candidate*> tied;
  for (const Candidate& reading : readings) {
    if (reading.score >= least && reading.is_whole()) tied.push_back(&reading);
  }
  const std::vector<const Candidate*> whole = tied;
  if (tied.size() > 1 || (!tied.empty() && tied.front()->is_guess))
    std::erase_if(
        tied, [&](const Candidate* one) { return legal.is_spent() || !legal.checked(one->orders.front()); });
  if (tied.size() == 1) return {tied.front()->orders};
  // With nothing to choose by, the check says what is wrong with the best.
  if (tied.empty() && !whole.empty() && !whole.front()->is_guess) return {whole.front()->orders};
  Meaning meaning{.problem = whole.empty() ? problem_with(readings.front(), gist, scene)
                                           : about_tie(tied.empty() ? whole : tied, scene)};
  for (const Candidate& reading : readings)
    std::ranges::copy(reading.orders, std::back_inserter(meaning.near));
  return meaning;
}

}  // namespace cursus::map_campaign::reader
