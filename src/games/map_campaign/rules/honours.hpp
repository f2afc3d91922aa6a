#pragma once

#include "games/map_campaign/rules/turn.hpp"

// Battle Honours and Commander Abilities.
namespace cursus::map_campaign {

/// A unit, a leader or a general, as one that can hold an honour.
struct Holder {
  FactionId faction;
  std::string id;
  std::string name;
  const std::vector<Upgrade>& table;
  Record& record;
  int& points;
  int* command = nullptr;  ///< only a general's counts on the map
};

Holder holder_of(const Pack& pack, FactionId faction, Unit& unit);
Holder holder_of(const Pack& pack, FactionId faction, General& general);

/// One who has an honour already is offered the new one, and the player chooses. `why` reads like
/// "for its experience".
void roll_for_honour(Turn& turn, const Holder& holder, std::string_view why);
/// Settles an offer.
void keep_honour(Turn& turn, const Holder& holder, bool the_new_one);
void gain_experience(const Figures& figures, Record& record, bool won);

/// Where a faction's unit or general is. `force` is null for a general who waits at home.
template <class AnyForce, class AnyUnit, class AnyGeneral>
struct Found {
  AnyForce* force = nullptr;
  AnyUnit* unit = nullptr;
  AnyGeneral* general = nullptr;

  explicit operator bool() const { return unit != nullptr || general != nullptr; }
  [[nodiscard]] auto& record() const { return unit != nullptr ? unit->record : general->record; }
  [[nodiscard]] auto& own_name() const { return unit != nullptr ? unit->name : general->name; }
  [[nodiscard]] const std::string& id() const { return unit != nullptr ? unit->id : general->id; }
};
using Member = Found<Force, Unit, General>;
using SeenMember = Found<const Force, const Unit, const General>;

/// Every general and unit of a faction.
std::vector<Member> members_of(State& state, FactionId faction);
std::vector<SeenMember> members_of(const State& state, FactionId faction);
Holder holder_of(const Pack& pack, FactionId faction, const Member& member);
std::string member_name(const SeenMember& member);

template <class AnyState>
auto find_member(AnyState& state, FactionId faction, std::string_view id) {
  const auto members = members_of(state, faction);
  const auto found = std::ranges::find_if(members, [&](const auto& member) { return member.id() == id; });
  return found == members.end() ? typename decltype(members)::value_type{} : *found;
}

}  // namespace cursus::map_campaign
