#include <limits>
#include <tuple>

#include "cursus/tabletop/losses.hpp"
#include "games/map_campaign/battle/battle.hpp"
#include "games/map_campaign/rules/rosters.hpp"

// Who fights whom, and with what.
namespace cursus::map_campaign {
namespace {

/// Factions in one place that can stand together.
struct Camp {
  std::vector<FactionId> factions;
  int cu = 0;
  int arrived = std::numeric_limits<int>::max();
  bool controls = false;
};

class Battlefield {
 public:
  Battlefield(Turn& turn, PlaceId place) : turn_(turn), place_(place) {
    for (const Force* force : forces_at(turn.state, place)) {
      if (force->aloof) continue;
      Camp& own = alone_[force->faction];
      own.cu += force->cu;
      own.arrived = std::min(own.arrived, force->arrived);
    }
  }

  std::optional<Battle> next_battle(const std::vector<FactionId>& victors) {
    std::vector<Camp> camps = pitch_camps();
    if (camps.size() < 2) return std::nullopt;
    // The defender fights last. Before it come the last winner, and then the largest invaders.
    const FactionId defender = std::ranges::min_element(camps, {}, claim_to_defend)->factions.front();
    std::ranges::stable_sort(camps, {}, [&](const Camp& camp) {
      return std::tuple(camp.factions.front() == defender, !contains(victors, camp.factions.front()),
                        -camp.cu);
    });
    for (std::size_t second = 1; second < camps.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (auto battle = battle_between(camps[first], camps[second])) return battle;
      }
    }
    return std::nullopt;
  }

  std::optional<Battle> battle_for(FactionId faction) {
    std::vector<Camp> camps = pitch_camps();
    std::ranges::stable_sort(
        camps, {}, [&](const Camp& camp) { return std::pair(!contains(camp.factions, faction), -camp.cu); });
    for (std::size_t other = 1; other < camps.size(); ++other) {
      std::optional<Battle> battle = battle_between(camps[other], camps.front());
      if (battle && contains(factions_in(*battle), faction)) return battle;
    }
    return std::nullopt;
  }

 private:
  static std::tuple<bool, int, int> claim_to_defend(const Camp& camp) {
    return {!camp.controls, camp.arrived, camp.cu};
  }

  [[nodiscard]] bool hostile(FactionId one, FactionId other) const {
    return hostile_in(turn_.pack, turn_.state, place_, one, other);
  }

  [[nodiscard]] Camp camp_of(std::vector<FactionId> factions) const {
    Camp camp;
    std::ranges::stable_sort(factions, {}, [&](FactionId faction) { return -alone_.at(faction).cu; });
    for (const FactionId faction : factions) {
      camp.cu += alone_.at(faction).cu;
      camp.arrived = std::min(camp.arrived, alone_.at(faction).arrived);
      camp.controls = camp.controls || turn_.state[place_].owner == faction;
    }
    camp.factions = std::move(factions);
    return camp;
  }

  /// At sea, those who only let each other pass are at peace but are no side.
  [[nodiscard]] std::vector<Camp> pitch_camps() const {
    std::vector<FactionId> factions;
    factions.reserve(alone_.size());
    for (const auto& entry : alone_) factions.push_back(entry.first);
    std::ranges::stable_sort(factions, {}, [&](FactionId faction) {
      return std::pair(!friendly_land(turn_.state, faction, place_), -alone_.at(faction).cu);
    });
    std::vector<Camp> camps;
    for (const FactionId faction : factions) {
      const auto stands_with = [&](FactionId other) {
        return turn_.pack[place_].is_sea ? friendly(turn_.state, faction, other) : !hostile(faction, other);
      };
      const auto camp = std::ranges::find_if(
          camps, [&](const Camp& any) { return std::ranges::all_of(any.factions, stands_with); });
      (camp == camps.end() ? camps.emplace_back() : *camp).factions.push_back(faction);
    }
    for (Camp& camp : camps) camp = camp_of(camp.factions);
    return camps;
  }

  [[nodiscard]] std::vector<FactionId> enemies_of_all(std::vector<FactionId> factions,
                                                      const std::vector<FactionId>& others) const {
    std::erase_if(factions, [&](FactionId one) {
      return !std::ranges::all_of(others, [&](FactionId other) { return hostile(one, other); });
    });
    return factions;
  }

  /// An ally's ally is no friend, but nobody fights an ally: whoever has one on the other side stands aside.
  std::optional<Battle> battle_between(const Camp& one, const Camp& other) {
    for (const FactionId principal : other.factions) {
      const std::vector<FactionId> first = enemies_of_all(one.factions, {principal});
      if (first.empty()) continue;
      return draw_up(camp_of(first), camp_of(enemies_of_all(other.factions, first)));
    }
    return std::nullopt;
  }

  Battle draw_up(Camp attacker, Camp defender) {
    const bool tied = claim_to_defend(attacker) == claim_to_defend(defender);
    if (tied ? turn_.log.roll_die("defender/" + turn_.pack[place_].id) <= 3
             : claim_to_defend(attacker) < claim_to_defend(defender)) {
      std::swap(attacker, defender);
    }
    Battle battle{.at = place_,
                  .attacker = {.factions = attacker.factions},
                  .defender = {.factions = defender.factions}};
    if (defender.controls) battle.defender.militia_of = turn_.state[place_].owner;
    for (Side* side : {&battle.attacker, &battle.defender})
      side->support = support_for(turn_.pack, turn_.state, battle, *side);
    return battle;
  }

  Turn& turn_;
  PlaceId place_;
  std::map<FactionId, Camp> alone_;
};

/// What a faction that is waiting would field with its friends who wait too.
int strength_waiting(const Pack& pack, const State& state, const Battle& battle, FactionId faction) {
  const std::vector<FactionId> waiting = waiting_at(pack, state, battle);
  const int cu = cu_of(forces_where(state, [&](const Force& force) {
    return force.at == battle.at && !force.aloof && contains(waiting, force.faction) &&
           friendly(state, faction, force.faction);
  }));
  if (pack[battle.at].is_sea) return cu;
  return std::min(cu, pack.figures.side_most_cu) +
         (state[battle.at].owner == faction ? pack.figures.militia_cu : 0);
}

}  // namespace

std::optional<Battle> battle_for(Turn& turn, PlaceId place, FactionId faction) {
  return Battlefield(turn, place).battle_for(faction);
}

std::vector<FactionId> waiting_at(const Pack& pack, const State& state, const Battle& battle) {
  const std::vector<FactionId> fighting = factions_in(battle);
  std::map<FactionId, int> cu;
  for (const Force* force : forces_at(state, battle.at)) {
    const auto is_enemy = [&](FactionId other) {
      return pack[battle.at].is_sea ? !friendly(state, force->faction, other)
                                    : hostile_in(pack, state, battle.at, force->faction, other);
    };
    if (!force->aloof && !contains(fighting, force->faction) && std::ranges::any_of(fighting, is_enemy))
      cu[force->faction] += force->cu;
  }
  std::vector<FactionId> waiting;
  waiting.reserve(cu.size());
  for (const auto& entry : cu) waiting.push_back(entry.first);
  std::ranges::stable_sort(waiting, {}, [&](FactionId faction) {
    return std::pair(friendly_land(state, faction, battle.at), -cu[faction]);
  });
  return waiting;
}

std::optional<Battle> next_battle_in(Turn& turn, PlaceId place, const std::vector<FactionId>& victors) {
  return Battlefield(turn, place).next_battle(victors);
}

std::vector<const Force*> forces_of_side(const State& state, const Battle& battle, const Side& side) {
  return forces_where(state, [&](const Force& force) {
    return force.at == battle.at && contains(side.factions, force.faction) &&
           (force.engaged || force.kind != ForceKind::fleet);
  });
}

std::vector<Contingent> fielded(const Pack& pack, const State& state, const Battle& battle,
                                const Side& side) {
  std::vector<const Force*> forces = forces_of_side(state, battle, side);
  std::ranges::sort(forces, {},
                    [](const Force* force) { return std::tuple(force->kind, -force->cu, force->ref()); });
  int room = pack[battle.at].is_sea ? cu_of(forces) : pack.figures.side_most_cu;
  std::vector<Contingent> contingents;
  for (const Force* force : forces) {
    if (!force->engaged || room == 0) continue;
    contingents.push_back({force, std::min(force->cu, room)});
    room -= contingents.back().cu;
  }
  return contingents;
}

int cu_fielded(const Pack& pack, const State& state, const Battle& battle, const Side& side) {
  int cu = 0;
  for (const Contingent& contingent : fielded(pack, state, battle, side)) cu += contingent.cu;
  return cu;
}

int militia_cu(const Pack& pack, const Side& side) { return side.militia_of ? pack.figures.militia_cu : 0; }

int support_for(const Pack& pack, const State& state, const Battle& battle, const Side& side) {
  if (state.options.support == 0 || pack[battle.at].is_sea) return 0;
  const std::vector<PlaceId> next_door = neighbours_of(pack, battle.at);
  const Side& enemy = battle.side(&side != &battle.attacker);
  const auto supporters = forces_where(state, [&](const Force& army) {
    if (!army.general || army.outcome || !contains(next_door, army.at)) return false;
    const auto is_friend = [&](FactionId faction) { return friendly(state, army.faction, faction); };
    return std::ranges::any_of(side.factions, is_friend) && std::ranges::none_of(enemy.factions, is_friend) &&
           hostile_force_in(state, army.at, army.faction) == nullptr;
  });
  // An army lends no more than it has, so splitting off token armies gains little.
  int points = 0;
  for (const Force* army : supporters)
    points += std::min(state.options.support, army->cu * pack.figures.points_per_cu);
  return std::min(points, pack.figures.side_most_cu * pack.figures.points_per_cu);
}

int extra_cu(const Pack& pack, const Side& side) {
  const int per_cu = pack.figures.points_per_cu;
  return militia_cu(pack, side) + (side.support + per_cu / 2) / per_cu;
}

int strength_of(const Pack& pack, const State& state, const Battle& battle, const Side& side) {
  return cu_fielded(pack, state, battle, side) + extra_cu(pack, side);
}

bool is_overrun(const Pack& pack, const State& state, const Battle& battle) {
  if (!state.options.overrun) return false;
  const int odds = *state.options.overrun;
  const int attackers = strength_of(pack, state, battle, battle.attacker);
  const int defenders = strength_of(pack, state, battle, battle.defender);
  const int larger = std::max(attackers, defenders);
  if (larger >= odds * std::min(attackers, defenders)) return true;
  // Else two token forces could hold up a large one by fighting each other first.
  return std::ranges::any_of(waiting_at(pack, state, battle), [&](FactionId faction) {
    const auto is_enemy = [&](FactionId other) { return hostile_in(pack, state, battle.at, faction, other); };
    return std::ranges::all_of(factions_in(battle), is_enemy) &&
           strength_waiting(pack, state, battle, faction) >= odds * larger;
  });
}

Roster units_fielded(const Pack& pack, const Contingent& contingent) {
  const Force& force = *contingent.force;
  Roster units = force.units;
  if (contingent.cu < force.cu) {
    const int over = points_of(force) - contingent.cu * pack.figures.points_per_cu;
    tabletop::take_spare_units(units, pack[force.faction].list, scale_of(pack, contingent.cu), over,
                               points_of(force));
  }
  return units;
}

const General* senior_general(const std::vector<Contingent>& contingents, const Side& side) {
  for (const FactionId faction : side.factions) {
    for (const Contingent& contingent : contingents) {
      const std::optional<General>& general = contingent.force->general;
      if (contingent.force->faction == faction && general) return &*general;
    }
  }
  return nullptr;
}

std::string battle_name(const Pack& pack, PlaceId place) {
  return "the battle of " + place_name(pack, place);
}

const Battle& open_battle_named(const Pack& pack, const State& state, std::string_view id) {
  if (const Battle* battle = find_battle(state, id)) return *battle;
  std::vector<std::string> open;
  open.reserve(state.battles.size());
  for (const Battle& battle : state.battles)
    open.push_back(fmt::format("{} ({})", place_name(pack, battle.at), battle.id));
  refuse("No battle {} is open. {}", quoted_briefly(id),
         open.empty() ? "There is none at present." : "There are battles in " + listed(open) + ".");
}

}  // namespace cursus::map_campaign
