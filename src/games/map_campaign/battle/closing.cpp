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
  if (!turn.pack.has(Feature::experience)) return;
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
                   fmt::format("Your {}generals that came through gained {} experience each.{}",
                               turn.pack[faction].has_roster() ? "units and " : "",
                               won ? figures.xp_for_win : figures.xp_for_loss,
                               due.empty() ? "" : " A reward is due to " + listed(due) + "."));
}

/// Returns the side's forces.
std::vector<Force*> mark_outcome(Turn& turn, const Battle& battle, const Side& side, Outcome outcome,
                                 bool unbeaten = false) {
  const std::vector<const Force*> of_side = forces_of_side(turn.state, battle, side);
  std::vector<Force*> forces =
      forces_where(turn.state, [&](const Force& force) { return contains(of_side, &force); });
  for (Force* force : forces) {
    force->outcome = outcome;
    force->unbeaten = unbeaten;
  }
  return forces;
}

void clear_the_field(Turn& turn, const Battle& battle, const std::vector<FactionId>& victors,
                     const std::vector<FactionId>& waiting) {
  for (Force* force : forces_at(turn.state, battle.at)) force->engaged = false;
  std::erase_if(turn.state.battles, [&](const Battle& open) { return open.id == battle.id; });
  gather_garrisons(turn);
  std::optional<Battle> next = next_battle_in(turn, battle.at, victors);
  if (!next) {
    // Those who waited have been left the field, so their orders for a victory run.
    for (Force* force : forces_at(turn.state, battle.at)) {
      if (contains(waiting, force->faction) && !force->aloof) force->outcome = Outcome::victory;
    }
    return;
  }
  const std::optional<Settling>& settling = turn.pending.settling;
  const Further unless_settling = turn.between_deadlines ? Further::opened : Further::rolled;
  const Further how = settling ? settling->further : unless_settling;
  // After an overrun it is the first battle there to go to the table. Any other gets no deadline of its own.
  const bool first = settling && how != Further::rolled;
  next->opened = battle.opened;
  next->due = first ? battle.due : turn.state.turn;
  next->may_put_off = first;
  open_battle(turn, std::move(*next), how);
}

void retreat_and_learn(Turn& turn, std::vector<Decided> battles) {
  std::ranges::stable_sort(battles, {}, [](const Decided& decided) { return decided.battle.at; });
  std::vector<Departure> departures;
  for (const Decided& decided : battles) {
    for (Force* force : decided.leavers)
      departures.push_back({&decided.battle, force, decided.drawn ? Leaving::unbeaten : Leaving::beaten});
  }
  retreat_together(turn, departures, true);
  for (const Decided& decided : battles) {
    for (const FactionId faction : factions_in(decided.battle)) {
      const bool held = contains(decided.battle.attacker.factions, faction) == decided.attacker_won;
      award_experience(turn, faction, held && !decided.drawn, decided.veterans);
    }
  }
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
  const Side& holder = battle.side(ending == Ending::attacker_won);
  const Side& leaver = battle.side(ending != Ending::attacker_won);
  const bool drawn = ending == Ending::draw;
  const std::vector<FactionId> waiting = waiting_at(turn.pack, turn.state, battle);
  mark_outcome(turn, battle, holder, Outcome::victory);
  Decided decided{.battle = battle,
                  .attacker_won = ending == Ending::attacker_won,
                  .drawn = drawn,
                  .leavers = mark_outcome(turn, battle, leaver, Outcome::defeat, drawn),
                  .veterans = veterans};
  if (turn.pending.settling) {
    for (Force* force : decided.leavers) force->aloof = true;
    turn.pending.settling->decided.push_back(std::move(decided));
  } else {
    retreat_and_learn(turn, {std::move(decided)});
  }
  clear_the_field(turn, battle, holder.factions, waiting);
}

void settle_together(Turn& turn, Further further, const std::function<void()>& decide) {
  Settling& settling = turn.pending.settling.emplace(Settling{.further = further});
  decide();
  std::vector<Decided> decided = std::move(settling.decided);
  turn.pending.settling.reset();
  if (decided.empty()) return;
  retreat_and_learn(turn, std::move(decided));
  gather_garrisons(turn);
}

void send_attacker_back(Turn& turn, const Battle& battle) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): clearing the field erases the original
  const Battle called_off = battle;
  const std::vector<FactionId> waiting = waiting_at(turn.pack, turn.state, battle);
  mark_outcome(turn, called_off, called_off.defender, Outcome::victory);
  std::vector<Departure> departures;
  for (Force* force : mark_outcome(turn, called_off, called_off.attacker, Outcome::defeat, true)) {
    // Going back is no retreat: it is to where the attack came from, whatever the player named.
    force->retreat_to.reset();
    departures.push_back({&called_off, force, Leaving::unbeaten});
  }
  retreat_together(turn, departures, false);
  clear_the_field(turn, called_off, called_off.defender.factions, waiting);
}

}  // namespace cursus::map_campaign
