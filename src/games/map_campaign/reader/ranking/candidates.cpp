#include "games/map_campaign/reader/ranking/candidates.hpp"

#include <fmt/core.h>

#include "games/map_campaign/model/queries.hpp"

namespace cursus::map_campaign::reader {
namespace {

/// "leaving 2 CU", "2 CU stay behind"
bool is_left(const Gist& gist, const Item& item) {
  int step = 1;
  while (step < 3 && gist.beside(item, step).has(Cue::modal | Cue::to | Cue::be)) ++step;
  const Item& next = gist.beside(item, step);
  if (next.has(Cue::hold | Cue::behind) || next.word().text == "left") return true;
  for (step = -1; step > -12; --step) {
    const Item& before = gist.beside(item, step);
    if (before.has(Cue::leaving) || (before.has(Cue::keep) && gist.has(cues::travel))) return true;
    if (before.has(cues::travel | cues::ends) ||
        (before.has(Cue::with) && gist.beside(item, step - 2).word().text != "garrisoning"))
      break;
  }
  return false;
}

Pick pick_of(Candidate& candidate, const Item& unit, const Proposals& proposals) {
  candidate.use(&unit);
  if (!unit.id.empty()) return {unit.id, 1};
  const std::string name = type_name(proposals.scene.pack, proposals.writer(), unit.type);
  const bool is_plural = unit.word().text.ends_with('s') && !name.ends_with('s');
  if (!unit.count && (is_plural || unit.role.has(Cue::of)) && candidate.problem.empty())
    candidate.problem = fmt::format("This does not say how many. Give a number, as in \"2 {}\".", name);
  return {name, unit.count.value_or(1)};
}

}  // namespace

const Item* Candidate::use(const Item* item) {
  if (item != nullptr && !contains(used, item)) used.push_back(item);
  return item;
}

std::optional<int> Candidate::count(const Item* amount) {
  return use(amount) == nullptr ? std::nullopt : amount->count;
}

void Candidate::lacks(std::string_view what, std::string_view example) {
  if (problem.empty()) problem = fmt::format("This does not say {}.{}", what, advice(example));
}

Candidate& Proposals::add(int weight, Cues explains) {
  return all.emplace_back(Candidate{.weight = weight, .explains = explains});
}

Candidate& add_for(Proposals& proposals, const Actor& actor, int weight, Cues explains) {
  Candidate& candidate = proposals.add(weight, explains);
  candidate.used = actor.named_by;
  candidate.is_guess = actor.is_guess;
  return candidate;
}

Share take_share(Candidate& candidate, const Proposals& proposals, const Force* force) {
  const Gist& gist = proposals.gist;
  Share share;
  for (const Item* amount : gist.amounts) {
    if (amount->measure > Measure::ships || amount->role.has(Cue::goal)) continue;
    std::optional<int>& slot = is_left(gist, *amount) ? share.leave : share.cu;
    // "Army-1 (9 CU) attacks" only says how large it is.
    const bool is_size = force != nullptr && amount->count == force->cu && &slot == &share.cu &&
                         gist.beside(*amount, -1).has(Cue::open | Cue::comma) && gist.places.size() <= 2 &&
                         (gist.verb == nullptr || gist.is_before_verb(*amount)) &&
                         !gist.beside(*amount, 1).has(cues::ends);
    if (!is_size && slot && slot != amount->count) continue;
    if (!is_size) slot = amount->count;
    candidate.use(amount);
  }
  for (const Item* unit : gist.units) {
    if (is_left(gist, *unit)) share.leave_units.push_back(pick_of(candidate, *unit, proposals));
  }
  return share;
}

std::vector<Pick> take_units(Candidate& candidate, const Proposals& proposals) {
  std::vector<Pick> picks;
  for (const Item* unit : proposals.gist.units) {
    // "4 CU of fresh warriors" picks nothing.
    const bool is_colour =
        !unit->count && unit->id.empty() && proposals.gist.amount({Measure::cu}) != nullptr;
    if (!is_colour) picks.push_back(pick_of(candidate, *unit, proposals));
  }
  return picks;
}

std::optional<int> take_cu(Candidate& candidate, const Proposals& proposals) {
  const Gist& gist = proposals.gist;
  if (const Item* amount = gist.amount({Measure::cu, Measure::ships})) return candidate.count(amount);
  const Item* points = gist.amount({Measure::points});
  const int each = proposals.scene.pack.figures.points_per_cu;
  if (points != nullptr && each > 0 && points->count.value_or(1) % each == 0)
    return candidate.count(points).value_or(0) / each;
  return candidate.count(gist.amount({Measure::bare}));
}

bool is_to_be_taken(const Gist& gist, const Item& place) {
  return place.role.has(Cue::take) || std::ranges::any_of(gist.items, [&](const Item& item) {
           return item.has(Cue::take) && item.words.data() > place.words.data() &&
                  gist.beside(item, 1).has(Cue::it);
         });
}

std::optional<PlaceId> take_station(Candidate& candidate, const Gist& gist, const Actor& actor) {
  for (const Item* place : gist.places) {
    if (place->place == actor.place()) return candidate.use(place)->place;
  }
  for (const Item* place : gist.places) {
    const bool is_sole_sense = gist.unknown == 0 || place->role.has(cues::verbs) || actor.named_by.empty();
    if (is_sole_sense && !place->role.has(Cue::to | Cue::on | cues::travel) &&
        !(place->faction && !place->role.has(Cue::in | Cue::siege | Cue::hold | Cue::fortify | Cue::of)))
      return candidate.use(place)->place;
  }
  return std::nullopt;
}

}  // namespace cursus::map_campaign::reader
