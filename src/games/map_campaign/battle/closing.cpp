#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/rules/forces.hpp"
#include "games/map_campaign/rules/honours.hpp"

// What follows any battle, on the table or by dice.
namespace cursus::map_campaign {
namespace {

std::string veteran_id(const Pack& pack, FactionId faction, const std::string& id) {
  return pack[faction].id + "/" + id;
}

void award_experience(Turn& turn, FactionId faction, bool won, const std::vector<std::string>& veterans) {
  int count = 0;
  std::vector<std::string> due;
  for (const Member& member : members_of(turn.state, faction)) {
    if (!contains(veterans, veteran_id(turn.pack, faction, member.id()))) continue;
    const int due_before = member.record().rewards_due;
    gain_experience(turn.pack.figures, member.record(), won);
    ++count;
    if (member.record().rewards_due > due_before)
      due.push_back(member_name({.unit = member.unit, .general = member.general}));
  }
  if (count == 0) return;
  const Figures& figures = turn.pack.figures;
  turn.log.confide(faction, "experience", rule::experience,
                   fmt::format("Your units and generals that came through gained {} experience each.{}",
                               won ? figures.xp_for_win : figures.xp_for_loss,
                               due.empty() ? "" : " A reward is due to " + listed(due) + "."));
}

void mark_outcome(Turn& turn, const Battle& battle, const Side& side, Outcome outcome) {
  for (Force* force : forces_at(turn.state, battle.at)) {
    if (contains(forces_of_side(turn.state, battle, side), force)) force->outcome = outcome;
  }
}

/// A further battle in one place gets no deadline of its own.
void clear_the_field(Turn& turn, const Battle& battle, const std::vector<FactionId>& victors) {
  for (Force* force : forces_at(turn.state, battle.at)) force->engaged = false;
  std::erase_if(turn.state.battles, [&](const Battle& open) { return open.id == battle.id; });
  gather_garrisons(turn);
  std::optional<Battle> next = next_battle_in(turn, battle.at, victors);
  if (!next) return;
  next->opened = battle.opened;
  next->due = turn.state.turn;
  next->may_put_off = false;
  open_battle(turn, std::move(*next), turn.between_deadlines);
  if (!turn.between_deadlines) roll_battle(turn, turn.state.battles.back().id);
}

}  // namespace

std::vector<std::string> veterans_of(const Pack& pack, const State& state, const Battle& battle) {
  std::vector<std::string> ids;
  for (const Side* side : {&battle.attacker, &battle.defender}) {
    for (const Contingent& contingent : fielded(pack, state, battle, *side)) {
      const Force& force = *contingent.force;
      if (force.general) ids.push_back(veteran_id(pack, force.faction, force.general->id));
      for (const Unit& unit : units_fielded(pack, contingent)) {
        if (!pack[force.faction].list.at(unit.type).is_character())
          ids.push_back(veteran_id(pack, force.faction, unit.id));
      }
    }
  }
  return ids;
}

void close_battle(Turn& turn, const std::string& id, Ending ending,
                  const std::vector<std::string>& veterans) {
  const Battle battle = *find_battle(turn.state, id);
  const Side& holder = ending == Ending::attacker_won ? battle.attacker : battle.defender;
  const Side& leaver = ending == Ending::attacker_won ? battle.defender : battle.attacker;
  mark_outcome(turn, battle, holder, Outcome::victory);
  mark_outcome(turn, battle, leaver, Outcome::defeat);
  retreat_side(turn, battle, leaver, ending == Ending::draw ? Leaving::unbeaten : Leaving::beaten, true);
  for (const FactionId faction : factions_in(battle)) {
    award_experience(turn, faction, ending != Ending::draw && contains(holder.factions, faction), veterans);
  }
  clear_the_field(turn, battle, holder.factions);
}

void send_attacker_back(Turn& turn, const Battle& battle) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): clearing the field erases the original
  const Battle called_off = battle;
  mark_outcome(turn, called_off, called_off.defender, Outcome::victory);
  mark_outcome(turn, called_off, called_off.attacker, Outcome::defeat);
  // Going back is no retreat: it is to where the attack came from, whatever the player named.
  for (Force* force : forces_at(turn.state, called_off.at)) {
    if (contains(called_off.attacker.factions, force->faction)) force->retreat_to.reset();
  }
  retreat_side(turn, called_off, called_off.attacker, Leaving::unbeaten, false);
  clear_the_field(turn, called_off, called_off.defender.factions);
}

}  // namespace cursus::map_campaign
