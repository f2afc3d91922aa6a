#include <fmt/core.h>

#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"

// What a player chooses for a unit or a general that has earned something.
namespace cursus::map_campaign::reader {
namespace {

std::vector<std::string> ids_in(const Force& force, const Thing& thing, const std::string& type) {
  std::vector<std::string> ids;
  if (thing.noun == Noun::general && force.general) ids.push_back(force.general->id);
  for (const Unit& unit : force.units) {
    if (unit.type == type) ids.push_back(unit.id);
  }
  return ids;
}

/// "Army-1's general", "the Legion of Army-2": there must be just one.
std::string id_of(Frame& frame, const Phrase& phrase) {
  const Thing& thing = phrase.thing;
  const std::vector<ForceRef> forces =
      thing.whose ? frame.resolve(*thing.whose) : frame.forces(role::of | role::in);
  const auto foreign = [&](const ForceRef& force) { return force.faction != frame.writer(); };
  if (thing.owner.value_or(frame.writer()) != frame.writer() || std::ranges::any_of(forces, foreign)) {
    frame.refuse("You can name only your own units and generals here.");
  }
  if (!thing.unit_id.empty()) return thing.unit_id;
  const std::string type = thing.is_unit() ? type_name(frame.pack(), frame.writer(), thing.unit_type) : "";
  std::vector<std::string> ids;
  for (const Force* force : forces_of(frame.state(), frame.writer())) {
    if (!forces.empty() && !contains(forces, force->ref())) continue;
    std::ranges::move(ids_in(*force, thing, type), std::back_inserter(ids));
  }
  if (ids.size() == 1) return ids.front();
  frame.refuse(fmt::format("{} fits {} of yours. Write the id from your roster, such as u3 or g1.",
                           frame.scene().quoted(phrase.words), ids.empty() ? "none" : "more than one"));
  return "";
}

const Record* record_of(const State& state, FactionId faction, const std::string& id) {
  for (const Force* force : forces_of(state, faction)) {
    if (force->general && force->general->id == id) return &force->general->record;
    const auto unit = std::ranges::find(force->units, id, &Unit::id);
    if (unit != force->units.end()) return &unit->record;
  }
  return nullptr;
}

/// "u3 keeps Steadfast"
Choice take_kept(Frame& frame, const std::string& id) {
  if (frame.take(Noun::newer)) return Choice::keep_new;
  if (frame.take(Noun::older)) return Choice::keep_old;
  const Record* record = record_of(frame.state(), frame.writer(), id);
  const auto named = [&](const std::string& honour) {
    return !frame
                .take(role::direct,
                      [&](const Thing& thing) { return !honour.empty() && thing.upgrade == honour; })
                .empty();
  };
  if (record != nullptr && named(record->offered)) return Choice::keep_new;
  if (record == nullptr || !named(record->honour)) frame.lacks("which of its two honours it keeps");
  return Choice::keep_old;
}

}  // namespace

std::optional<std::string> take_unit_id(Frame& frame, Role roles) {
  std::vector<std::string> ids;
  for (const Phrase& phrase :
       frame.take(roles, [](const Thing& thing) { return thing.is_unit() || thing.noun == Noun::general; })) {
    ids.push_back(id_of(frame, phrase));
  }
  return frame.single(ids, "unit");
}

void read_reward(Frame& frame) {
  frame.set_example("u3 rolls for a Battle Honour");
  auto id = take_unit_id(frame, role::subject | role::direct);
  const bool has_subject = id.has_value();
  if (!id) id = take_unit_id(frame, role::sake | role::from | role::on | role::of);
  Reward reward{frame.need(id, "which unit or general")};
  if (frame.verb() == Verb::drop) {
    frame.take(Noun::unreliable);
    reward.choice = Choice::steady;
  } else if (frame.verb() == Verb::roll || frame.verb() == Verb::give) {
    reward.leader = has_subject ? take_unit_id(frame, role::sake | role::to).value_or("") : "";
    if (frame.verb() == Verb::give && reward.leader.empty()) frame.lacks("which leader gets the roll");
  } else {
    reward.choice = take_kept(frame, reward.unit);
  }
  frame.take(Noun::honour);
  if (reward.choice == Choice::roll) frame.take(Noun::newer);
  frame.emit(std::move(reward));
}

}  // namespace cursus::map_campaign::reader
