#include "games/map_campaign/rules/marching.hpp"

#include "cursus/tabletop/losses.hpp"
#include "games/map_campaign/model/words.hpp"
#include "games/map_campaign/rules/rosters.hpp"

namespace cursus::map_campaign {
namespace {

/// The least CU that the named units need to stay behind with.
int check_units_left(Check& c, const Force& force, Share& share) {
  if (share.leave_units.empty()) return 0;
  if (force.faction != c.faction)
    refuse("Only {} can say which of its units stay behind.", c.name(force.faction));
  if (!c.pack[force.faction].has_roster()) refuse("{}", no_units_to_name);
  Roster roster = force.units;
  if (const auto named = tabletop::take_named_units(roster, share.leave_units)) {
    const int per_cu = c.pack.figures.points_per_cu;
    return (tabletop::points_of(*named) + per_cu - 1) / per_cu;
  }
  if (c.turn.rehearsal) {
    refuse("{} does not have those units to leave. It has {}.", c.name(force),
           tabletop::summary_of(tabletop::types_of(force.units)));
  }
  c.changes.push_back(
      fmt::format("{} no longer had the units that you named to stay behind.", c.name(force)));
  share.leave_units.clear();
  return 0;
}

int cu_that_go(Check& c, const Force& force, Share& share) {
  const auto strength = [&] { return fmt::format("{} has {} CU", c.name(force), force.cu); };
  if (share.cu && !share.implied) {
    const int cu = c.fit(*share.cu, force.cu, strength());
    if (share.leave && cu + *share.leave != force.cu && c.turn.rehearsal) {
      refuse("{}, but {} going and {} staying make {}. Give one number, or two that add up.", strength(), cu,
             *share.leave, cu + *share.leave);
    }
    share.leave.reset();
    return cu;
  }
  share.implied = true;
  const int leave = share.leave.value_or(0);
  if (leave >= force.cu) refuse("{}, so leaving {} would leave none to go.", strength(), leave);
  return force.cu - leave;
}

void note_arrival(const Turn& turn, const Force& force, PlaceId to, Event& event) {
  event.facts["from"] = turn.pack[force.at].id;
  event.facts["at"] = turn.pack[to].id;
  if (turn.pack[to].is_sea || !is_attack(turn.state, force.faction, to)) return;
  const auto owner = turn.state[to].owner;
  const bool invades = owner && !friendly_land(turn.state, force.faction, to);
  if (invades) event.about.push_back(turn.pack[*owner].id);
  event.facts["invaded"] = invades ? turn.pack[*owner].id : "";
}

}  // namespace

bool is_attack(const State& state, FactionId faction, PlaceId to) {
  return !friendly_land(state, faction, to) || hostile_force_in(state, to, faction) != nullptr;
}

bool crosses_bridge(const Pack& pack, PlaceId from, PlaceId to) { return contains(pack[from].bridges, to); }

Going going_between(const Pack& pack, PlaceId from, PlaceId to) {
  if (pack[to].mountain) return Going::mountains;
  if (crosses_bridge(pack, from, to)) return Going::bridge;
  return pack[from].mountain ? Going::from_mountains : Going::open;
}

Test activation_test(const Figures& figures, std::optional<int> command, Going going) {
  const bool hazard = going == Going::mountains || going == Going::bridge;
  const int blunder = hazard ? figures.hazard_blunder : figures.blunder;
  if (!command) return {.need = blunder - 1, .blunder = blunder};
  return {.need = std::min(*command - (hazard ? figures.hazard_command_penalty : 0), blunder - 1),
          .blunder = blunder};
}

Test activation_test(const Pack& pack, const Force& force, PlaceId to, bool attack) {
  const auto command = attack && force.general ? std::optional(force.general->command) : std::nullopt;
  return activation_test(pack.figures, command, going_between(pack, force.at, to));
}

std::optional<int> attrition_owed(const Figures& figures, Going going, bool attack, bool blunder) {
  if (going == Going::mountains) return blunder ? figures.hazard_attrition_bonus : 0;
  if (!blunder) return std::nullopt;
  if (going != Going::open) return figures.hazard_attrition_bonus;
  return attack ? std::optional(0) : std::nullopt;
}

int command_value(const Turn& turn, const Force& fleet) {
  const int calm =
      fleet.pirates * 2 > fleet.cu ? turn.pack.figures.pirate_cv : turn.pack[fleet.faction].traits.fleet_cv;
  const auto storm = turn.pending.storms.find(fleet.at);
  return storm == turn.pending.storms.end() ? calm : calm - storm->second;
}

Test sailing_test(const Figures& figures, const Options& options, int cv) {
  const int need = cv - (options.fleet_roll_at_or_under ? 0 : 1);
  return {.need = std::min(need, figures.blunder - 1), .blunder = figures.blunder};
}

Test sailing_test(const Turn& turn, const Force& fleet) {
  return sailing_test(turn.pack.figures, turn.state.options, command_value(turn, fleet));
}

bool check_entry(const Check& c, const Force& force, PlaceId to, bool written_as_attack) {
  if (c.pack[to].mountain && c.state.season() == Season::winter) {
    refuse("Nobody enters the mountains of {} in {}.{}", c.name(to), winter_name(c.pack),
           c.pack.own_period ? "" : " Wait for spring.");
  }
  const bool attack = is_attack(c.state, force.faction, to);
  const auto owner = c.state[to].owner;
  if (written_as_attack && !attack && owner && owner != force.faction && c.turn.rehearsal) {
    refuse("{} belongs to {}, and you cannot attack {}. To enter it in peace, write \"{} moves to {}\".",
           c.name(to), c.name(*owner),
           c.state[force.faction].allies.contains(*owner) ? "a formal ally" : "an overlord or a vassal",
           c.name(force), c.name(to));
  }
  if (attack && beaten(force)) {
    refuse(
        "Entering {} is an attack, and {} cannot attack in the turn of its retreat. It can move to friendly "
        "land, recruit or hold.",
        c.name(to), c.name(force));
  }
  if (attack && !force.general) {
    refuse(
        "Entering {} is an attack, and {} has no general to lead one. Have an army pick it up, or raise one "
        "from it at a council.",
        c.name(to), c.name(force));
  }
  return attack;
}

void check_share(Check& c, const Force& force, Share& share, const Force* fleet) {
  const int needed_to_stay = check_units_left(c, force, share);
  if (!share.cu && !share.leave && needed_to_stay > 0) share.leave = needed_to_stay;
  int cu = cu_that_go(c, force, share);
  if (fleet != nullptr) {
    const bool as_much_as_fits = share.implied && !share.leave;
    cu = as_much_as_fits ? std::min(cu, fleet->cu)
                         : c.fit(cu, fleet->cu, fmt::format("{} carries {} CU", c.name(*fleet), fleet->cu));
  }
  if (needed_to_stay > force.cu - cu) {
    if (c.turn.rehearsal) refuse("The units that stay behind need {} CU to stay with them.", needed_to_stay);
    share.leave_units.clear();
  }
  share.cu = cu;
}

Event& arrive(Turn& turn, Force& force, PlaceId to, std::string_view rule, std::string text) {
  Event& event = turn.announce(force, "moved", rule, std::move(text));
  if (!turn.log.muted()) note_arrival(turn, force, to, event);
  force.came_from = force.at;
  force.at = to;
  force.arrived = turn.state.moment(true);
  return event;
}

}  // namespace cursus::map_campaign
