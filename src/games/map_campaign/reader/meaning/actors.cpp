#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/meaning/frame.hpp"

// Which forces a clause is about.
namespace cursus::map_campaign::reader {
namespace {

std::vector<ForceRef> matching(const State& state, const Mention& mention, FactionId writer,
                               std::optional<PlaceId> at) {
  const auto fits = [&](const Force& force) {
    const bool owned = mention.hostile && !mention.owner ? !friendly(state, writer, force.faction)
                                                         : force.faction == mention.owner.value_or(writer);
    return owned && force.kind == mention.kind.value_or(force.kind) && force.at == at.value_or(force.at) &&
           force.number == mention.number.value_or(force.number) && !contains(mention.except, force.ref());
  };
  std::vector<ForceRef> refs;
  for (const Force* force : forces_where(state, fits)) refs.push_back(force->ref());
  return refs;
}

std::vector<ForceRef> stand_ins_for_others(const Mention& mention, FactionId owner) {
  std::vector<ForceRef> refs;
  for (const ForceKind kind : {ForceKind::army, ForceKind::garrison, ForceKind::fleet}) {
    if (kind == mention.kind.value_or(kind)) refs.push_back({owner, kind, every_other});
  }
  return refs;
}

std::string none_such(const Pack& pack, const Mention& mention, FactionId writer) {
  const std::string_view kind = mention.kind ? kind_name(*mention.kind) : "force";
  const FactionId owner = mention.owner.value_or(writer);
  const std::string has = owner == writer ? "You have no" : pack[owner].name + " has no";
  return fmt::format("{} {}{}. Name the force by its number, as in \"Army-1\".",
                     mention.hostile ? "There is no such enemy" : has, kind,
                     mention.at ? " in " + place_name(pack, *mention.at) : "");
}

std::string which_of(const Pack& pack, const std::vector<ForceRef>& choices, FactionId writer) {
  std::vector<std::string> names;
  names.reserve(choices.size());
  for (const ForceRef& choice : choices) names.push_back(name_for(pack, writer, choice));
  return fmt::format("That could be {}. Write which you mean.", listed(names, "or"));
}

}  // namespace

std::vector<ForceRef> Frame::resolve(const Mention& mention, std::optional<PlaceId> near) {
  const FactionId owner = mention.owner.value_or(writer());
  const bool owner_known = !mention.hostile || mention.owner;
  if (mention.number == 0) refuse("Forces are numbered from 1. Write the number as your report gives it.");
  if (mention.number && mention.kind && owner_known) return {{owner, *mention.kind, *mention.number}};
  const bool plain_order = !clause_.proviso && clause_.forces_named() == 1 &&
                           (verb() == Verb::hold || verb() == Verb::nothing || verb() == Verb::recruit ||
                            verb() == Verb::keep || verb() == Verb::evade);
  if (mention.extent == Extent::others && plain_order && !mention.at && mention.except.empty()) {
    return stand_ins_for_others(mention, owner);
  }
  if (mention.extent == Extent::others) refuse("It is not clear which the others are. Name each force.");
  if (mention.extent == Extent::one && mention.kind == ForceKind::garrison && mention.at && owner_known) {
    return {garrison_ref(owner, *mention.at)};
  }
  std::vector<ForceRef> found = matching(state(), mention, writer(), mention.at ? mention.at : near);
  if (found.empty() && !mention.at) found = matching(state(), mention, writer(), std::nullopt);
  if (found.empty()) refuse(none_such(pack(), mention, writer()));
  if (found.size() > 1 && mention.extent == Extent::one) refuse(which_of(pack(), found, writer()));
  return found;
}

std::vector<ForceRef> Frame::forces(Role roles, std::optional<PlaceId> near) {
  std::vector<ForceRef> refs;
  for (const Phrase& phrase : take(roles, [](const Thing& thing) { return thing.force.has_value(); })) {
    for (const ForceRef& ref : resolve(phrase.thing.force.value_or(Mention{}), near)) {
      if (!contains(refs, ref)) refs.push_back(ref);
    }
  }
  return refs;
}

std::vector<ForceRef> Frame::actors(Role roles) {
  std::vector<ForceRef> refs = forces(role::subject);
  bool pronoun = take(Noun::it, role::subject) && refs.empty();
  if (refs.empty() && !pronoun) refs = forces(roles);
  pronoun = pronoun || (refs.empty() && take(Noun::it, roles));
  if (refs.empty() && (pronoun || elliptical_ || memory_->headed)) refs = memory_->actors;
  if (refs.empty()) lacks("which force");
  for (const ForceRef& ref : refs) {
    if (ref.faction != writer()) {
      refuse(fmt::format("{} is not yours to order. Name a force of your own.", full_name(pack(), ref)));
    }
  }
  note_actors(refs);
  return refs;
}

void Frame::note_actors(std::vector<ForceRef> actors) {
  has_actors_ = true;
  if (actors != memory_->actors) memory_->headed = false;
  memory_->actors = std::move(actors);
}

std::optional<PlaceId> Frame::whereabouts(const ForceRef& force) const {
  const Force* found = find_force(state(), force);
  return found == nullptr ? std::nullopt : std::optional(found->at);
}

}  // namespace cursus::map_campaign::reader
