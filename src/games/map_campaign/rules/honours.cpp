#include "games/map_campaign/rules/honours.hpp"

#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

void wear(const Holder& holder, const std::string& honour) {
  const Upgrade& old = upgrade_named(holder.table, holder.record.honour);
  const Upgrade& worn = upgrade_named(holder.table, honour);
  holder.points = std::max(holder.points + worn.points - old.points, 1);
  if (holder.command != nullptr)
    *holder.command = std::clamp(*holder.command + worn.command - old.command, 2, 12);
  holder.record.honour = worn.name;
}

template <class AnyMember, class AnyState>
std::vector<AnyMember> list_members(AnyState& state, FactionId faction) {
  std::vector<AnyMember> members;
  for (auto* force : forces_of(state, faction)) {
    if (force->general) members.push_back({.force = force, .general = &*force->general});
    for (auto& unit : force->units) members.push_back({.force = force, .unit = &unit});
  }
  for (auto& general : state[faction].spare_generals) members.push_back({.general = &general});
  return members;
}

}  // namespace

Holder holder_of(const Pack& pack, FactionId faction, Unit& unit) {
  const bool character = pack[faction].list.at(unit.type).is_character();
  return {faction,     unit.id,    unit_name(unit), character ? pack.abilities : pack.honours,
          unit.record, unit.points};
}

Holder holder_of(const Pack& pack, FactionId faction, General& general) {
  return {faction,        general.id,     general_name(general), pack.abilities,
          general.record, general.points, &general.command};
}

Holder holder_of(const Pack& pack, FactionId faction, const Member& member) {
  return member.unit != nullptr ? holder_of(pack, faction, *member.unit)
                                : holder_of(pack, faction, *member.general);
}

std::vector<Member> members_of(State& state, FactionId faction) {
  return list_members<Member>(state, faction);
}

std::vector<SeenMember> members_of(const State& state, FactionId faction) {
  return list_members<SeenMember>(state, faction);
}

std::string member_name(const SeenMember& member) {
  return member.unit != nullptr ? unit_name(*member.unit) : general_name(*member.general);
}

void roll_for_honour(Turn& turn, const Holder& holder, std::string_view why) {
  const int die =
      turn.log.roll_privately(fmt::format("honour/{}/{}", turn.pack[holder.faction].id, holder.id));
  const Upgrade& rolled = holder.table.at(static_cast<std::size_t>(die - 1));
  std::string text = fmt::format("{} rolled {} {}: {} ({} points). {}", holder.name, die, why, rolled.name,
                                 rolled.points, rolled.text);
  if (holder.record.honour.empty()) {
    wear(holder, rolled.name);
  } else if (holder.record.honour == rolled.name) {
    text += " That is the one already held.";
  } else {
    holder.record.offered = rolled.name;
    text +=
        fmt::format(" Only one can be kept: {} stays unless you choose the new one.", holder.record.honour);
  }
  turn.log.confide(holder.faction, "honour", rule::experience, std::move(text)).facts["unit"] = holder.id;
}

void keep_honour(Turn& turn, const Holder& holder, bool the_new_one) {
  const std::string offered = std::exchange(holder.record.offered, "");
  const std::string dropped = the_new_one ? holder.record.honour : offered;
  if (the_new_one) wear(holder, offered);
  turn.log.confide(holder.faction, "honour_kept", rule::experience,
                   fmt::format("{} keeps {}, and not {}.", holder.name, holder.record.honour, dropped));
}

void gain_experience(const Figures& figures, Record& record, bool won) {
  const int before = record.xp;
  ++(won ? record.wins : record.losses);
  record.xp += won ? figures.xp_for_win : figures.xp_for_loss;
  record.rewards_due += record.xp / figures.xp_for_reward - before / figures.xp_for_reward;
}

}  // namespace cursus::map_campaign
