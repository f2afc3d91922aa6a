#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

// What a player chooses for a unit or a general that has earned something.
namespace cursus::map_campaign::reader {
namespace {

const Record* record_of(const Scene& scene, const std::string& id) {
  for (const Force* force : scene.own_forces()) {
    if (force->general && force->general->id == id) return &force->general->record;
    const auto unit = std::ranges::find(force->units, id, &Unit::id);
    if (unit != force->units.end()) return &unit->record;
  }
  return nullptr;
}

/// "u3 keeps the new honour", "u3 keeps Steadfast"
std::optional<Choice> kept(const Gist& gist, const Scene& scene, const std::string& id) {
  if (gist.has(Cue::newer | Cue::older)) return gist.has(Cue::newer) ? Choice::keep_new : Choice::keep_old;
  const Record* record = record_of(scene, id);
  for (const Item& item : gist.items) {
    const auto upgrade = item.word().value(Term::upgrade);
    if (!upgrade || record == nullptr) continue;
    const std::string& name = scene.lexicon.upgrades[static_cast<std::size_t>(*upgrade)];
    if (name == record->offered) return Choice::keep_new;
    if (name == record->honour) return Choice::keep_old;
  }
  return std::nullopt;
}

}  // namespace

std::string take_unit_id(Candidate& candidate, const Gist& gist, const Scene& scene) {
  const Item* unit = gist.units.empty() || (gist.has(Cue::general) && !gist.own.empty())
                         ? nullptr
                         : candidate.use(gist.units.front());
  if (!gist.rivals.empty() || (unit != nullptr && unit->faction && unit->faction != scene.writer))
    candidate.problem = "You can name only your own units and generals here.";
  if (unit != nullptr && !unit->id.empty()) return unit->id;
  const Item* army = gist.own.empty() ? nullptr : candidate.use(gist.own.front());
  const std::string type =
      unit == nullptr ? "" : type_name(scene.pack, scene.writer.value_or(FactionId{}), unit->type);
  std::vector<std::string> ids;
  for (const Force* force : scene.own_forces()) {
    if (army != nullptr && !contains(army->forces, force->ref())) continue;
    if (unit == nullptr && force->general) ids.push_back(force->general->id);
    for (const Unit& one : force->units) {
      if (one.type == type) ids.push_back(one.id);
    }
  }
  if (ids.size() == 1) return ids.front();
  if (candidate.problem.empty())
    candidate.problem =
        "It is not clear which unit or general this is. Write the id from your roster, such as u3 or g1.";
  return "";
}

void propose_rewards(Proposals& proposals) {
  const Gist& gist = proposals.gist;
  const bool is_of_general =
      !gist.own.empty() && (gist.has(Cue::general) || gist.own.front()->word().is(Term::own_name));
  if (gist.units.empty() && !is_of_general) return;
  const bool names_upgrade =
      std::ranges::any_of(gist.items, [](const Item& item) { return item.word().is(Term::upgrade); });
  const bool keeps = gist.has(Cue::newer | Cue::older) ? !gist.has(Cue::roll)
                                                       : names_upgrade && gist.has(Cue::keep | Cue::take);
  const bool rolls =
      gist.has(Cue::honour) || (gist.has(Cue::roll) && gist.unknown == 0 && !gist.has(Cue::battle));
  if (!keeps && !rolls && !gist.has(Cue::unreliable)) return;
  Candidate& candidate = proposals.add(said + 2, Cue::roll | Cue::keep | Cue::take | Cue::give | Cue::shed |
                                                     Cue::renew | Cue::get | Cue::yield);
  Reward reward{take_unit_id(candidate, gist, proposals.scene)};
  if (gist.has(Cue::unreliable)) {
    reward.choice = Choice::steady;
  } else if (keeps) {
    const std::optional<Choice> choice = kept(gist, proposals.scene, reward.unit);
    if (!choice) candidate.lacks("which of its two honours it keeps", "u3 keeps the new honour");
    reward.choice = choice.value_or(Choice::keep_new);
  } else if (!gist.units.empty() && !contains(candidate.used, gist.units.back()) &&
             gist.units.back()->role.has(Cue::to | Cue::sake)) {
    reward.leader = candidate.use(gist.units.back())->id;
  }
  if (gist.has(Cue::give) && reward.leader.empty())
    candidate.lacks("which leader gets the roll", "g1 gives his roll to u7");
  candidate.give(std::move(reward));
}

}  // namespace cursus::map_campaign::reader
