#include "cursus/core/strings.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/rules/honours.hpp"

// Names of the players' own, and the rewards for experience that fell due before this deadline.
namespace cursus::map_campaign {
namespace {

constexpr std::size_t longest_name = 60;

SeenMember own_member(const Check& c, const std::string& id) {
  const SeenMember member = find_member(c.state, c.faction, id);
  if (!member)
    refuse("You have no unit or general {}. Your rosters give each an id, such as u1 or g1.",
           quoted_briefly(id));
  return member;
}

/// A general's first reward is his own. Those after it can go to his leaders and subordinates.
bool can_share(const Figures& figures, const Record& record) {
  return record.xp / figures.xp_for_reward - record.rewards_due >= 1;
}

void check_leader(const Check& c, const SeenMember& general, const Reward& order) {
  const SeenMember leader = own_member(c, order.leader);
  if (general.general == nullptr) refuse("Only a general can pass his reward to a leader.");
  if (!can_share(c.pack.figures, general.record())) {
    refuse("A general's rewards can go to his leaders from {} experience on.",
           2 * c.pack.figures.xp_for_reward);
  }
  if (leader.force != general.force || leader.unit == nullptr ||
      !c.pack[c.faction].list.at(leader.unit->type).is_character()) {
    refuse("{} is not a leader or a subordinate in the army of {}.", member_name(leader),
           member_name(general));
  }
}

/// With no word from the player, a general who has an ability passes the roll to a leader who has none.
Member recipient_of(Turn& turn, FactionId faction, const Member& member, const std::string& leader) {
  if (!leader.empty()) return find_member(turn.state, faction, leader);
  if (member.general == nullptr || member.force == nullptr || member.record().honour.empty() ||
      !can_share(turn.pack.figures, member.record())) {
    return member;
  }
  for (Unit& unit : member.force->units) {
    if (turn.pack[faction].list.at(unit.type).is_character() && unit.record.honour.empty())
      return {.force = member.force, .unit = &unit};
  }
  return member;
}

void grant_reward(Turn& turn, FactionId faction, const Member& member, const Reward& order) {
  if (order.choice == Choice::steady) {
    member.unit->unreliable = false;
    turn.log.confide(faction, "steadied", rule::experience,
                     fmt::format("{} is no longer Unreliable.", unit_name(*member.unit)));
  } else {
    roll_for_honour(turn, holder_of(turn.pack, faction, recipient_of(turn, faction, member, order.leader)),
                    "as a reward for experience");
  }
  --member.record().rewards_due;
}

}  // namespace

void check(Check& c, Name& order) {
  static_cast<void>(own_member(c, order.unit));
  if (count_letters(order.name) > longest_name || std::ranges::any_of(order.name, is_control)) {
    refuse("A name is one line of {} letters at most.", longest_name);
  }
}

void check(Check& c, Reward& order) {
  const SeenMember member = own_member(c, order.unit);
  const Record& record = member.record();
  if (order.keeps()) {
    if (record.offered.empty()) refuse("{} has no second honour to choose between.", member_name(member));
    return;
  }
  if (record.rewards_due == 0) {
    refuse("{} is due no reward. One comes with every {} experience, and it has {}.", member_name(member),
           c.pack.figures.xp_for_reward, record.xp);
  }
  if (order.choice == Choice::steady && (member.unit == nullptr || !member.unit->unreliable)) {
    refuse("{} is not Unreliable. With no order, it rolls for an honour.", member_name(member));
  }
  if (!order.leader.empty()) check_leader(c, member, order);
}

void name_and_reward(Turn& turn) {
  std::map<std::pair<FactionId, std::string>, Reward> choices;
  std::set<std::pair<FactionId, std::string>> keep_new;
  for (Entry* entry : turn.orders<Name, Reward>()) {
    if (!admit(turn, *entry)) continue;
    if (const auto* order = std::get_if<Name>(&entry->order.deed)) {
      find_member(turn.state, entry->faction, order->unit).own_name() = order->name;
      continue;
    }
    const Reward& order = entry->as<Reward>();
    if (order.choice == Choice::keep_new) keep_new.emplace(entry->faction, order.unit);
    if (!order.keeps()) choices[{entry->faction, order.unit}] = order;
  }
  if (turn.rehearsal) return;
  for (const FactionId faction : factions_in_play(turn.state)) {
    const std::vector<Member> members = members_of(turn.state, faction);
    // Old offers are settled before any roll makes a new one.
    for (const Member& member : members) {
      if (member.record().offered.empty()) continue;
      keep_honour(turn, holder_of(turn.pack, faction, member), keep_new.contains({faction, member.id()}));
    }
    for (const Member& member : members) {
      while (member.record().rewards_due > 0)
        grant_reward(turn, faction, member, std::exchange(choices[{faction, member.id()}], {}));
    }
  }
}

}  // namespace cursus::map_campaign
