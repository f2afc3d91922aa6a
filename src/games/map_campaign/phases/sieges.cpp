#include "games/map_campaign/phases/sieges.hpp"

#include "cursus/tabletop/hits.hpp"
#include "games/map_campaign/phases/merges.hpp"
#include "games/map_campaign/phases/phases.hpp"
#include "games/map_campaign/rules/check.hpp"
#include "games/map_campaign/rules/forces.hpp"

// Sieges and subjugation. Every attempt on a territory is rolled from the state at the start.
namespace cursus::map_campaign {
namespace {

/// All of one faction's ordered forces in a territory, and those of the allies who support it.
struct Attempt {
  FactionId faction;
  std::vector<Force*> forces;
  std::vector<int> strengths;
  int hits = 0;
  int losses = 0;
};

std::string attempt_key(const Turn& turn, std::string_view what, PlaceId place, const Attempt& attempt) {
  return fmt::format("{}/{}/{}", what, turn.pack[place].id, turn.pack[attempt.faction].id);
}

/// How far the attempt has come, where hits add up over the seasons.
std::string progress_of(const Turn& turn, PlaceId place, const Attempt& attempt, int needed) {
  const Territory& territory = turn.state[place];
  const bool siege = territory.stronghold > 0;
  if (siege && !turn.state.options.siege_points)
    return attempt.hits < needed ? " The walls held, and hits do not carry over." : "";
  const int mark = siege ? territory.stronghold : territory.rp;
  const int left = std::max(needed - attempt.hits, 0);
  return fmt::format(" {} has {} of the {} needed {}{}.", turn.name(attempt.faction), mark - left,
                     counted(mark, "point"), siege ? "to bring it down" : "to take it",
                     left > 0 ? fmt::format(", with {} to go", left) : "");
}

/// Rolls both sides' dice, and announces them with what the attempt needed.
void roll_attempt(Turn& turn, PlaceId place, Attempt& attempt) {
  const Figures& figures = turn.pack.figures;
  const Territory& territory = turn.state[place];
  const bool siege = territory.stronghold > 0;
  const bool train = siege && std::ranges::any_of(attempt.forces, &Force::siege_train);
  const int siege_score = train ? figures.siege_train_hit_on : figures.siege_hit_on;
  const int score = siege ? siege_score : figures.subjugate_on;
  const int needed =
      (siege ? siege_hits_needed : subjugation_points_needed)(turn.state, place, attempt.faction);
  const std::string_view kind = siege ? "siege" : "subjugation";

  const std::vector<int> ours =
      turn.log.roll(attempt_key(turn, kind, place, attempt), sum_of(attempt.strengths));
  const std::vector<int> theirs =
      turn.log.roll(attempt_key(turn, "resistance", place, attempt), siege ? territory.stronghold : needed);
  attempt.hits = tabletop::hits_in(ours, score);
  attempt.losses = std::min(tabletop::hits_in(theirs, figures.resist_on), sum_of(attempt.strengths));
  if (train) (*std::ranges::find_if(attempt.forces, &Force::siege_train))->siege_train_at = place;
  if (turn.log.muted()) return;

  std::vector<FactionId> about{attempt.faction};
  std::vector<std::string> names;
  for (const Force* force : attempt.forces) {
    names.push_back(turn.name(*force));
    if (!contains(about, force->faction)) about.push_back(force->faction);
  }
  if (territory.owner) about.push_back(*territory.owner);
  const std::string aim =
      siege ? fmt::format("besieged the level {} stronghold of {}", territory.stronghold, turn.name(place))
            : fmt::format("set about subjugating {}", turn.name(place));
  turn.announce(place, about, kind, siege ? rule::sieges : rule::subjugation,
                fmt::format("{} {}{}, needing {} on {}+, and rolled {}: {}. The defenders, needing {}+, "
                            "rolled {}: {} CU lost.{}",
                            listed(names), aim, train ? " with a siege train" : "", counted(needed, "hit"),
                            score, faces(ours), counted(attempt.hits, "hit"), figures.resist_on,
                            faces(theirs), attempt.losses, progress_of(turn, place, attempt, needed)))
      .facts["lost"] = std::to_string(attempt.losses);
}

void batter(Turn& turn, PlaceId place, const std::vector<Attempt>& attempts) {
  Territory& territory = turn.state[place];
  int levels = 0;
  std::vector<FactionId> about;
  for (const Attempt& attempt : attempts) {
    about.push_back(attempt.faction);
    if (!turn.state.options.siege_points) {
      levels = std::min(levels + attempt.hits / territory.stronghold, turn.pack.figures.siege_most_levels);
    } else if (attempt.hits > 0 &&
               (territory.siege[attempt.faction] += attempt.hits) >= territory.stronghold) {
      levels = territory.stronghold;
    }
  }
  if (levels == 0) return;
  if (territory.owner) about.push_back(*territory.owner);
  turn.announce(place, about, "breach", rule::sieges, lower_stronghold(turn, place, levels));
}

/// Of those who reach the mark together, the largest force takes the territory.
const Attempt* conqueror_among(Turn& turn, PlaceId place, std::vector<const Attempt*> rivals) {
  int largest = 0;
  for (const Attempt* rival : rivals) largest = std::max(largest, sum_of(rival->strengths));
  std::erase_if(rivals, [&](const Attempt* rival) { return sum_of(rival->strengths) < largest; });
  while (rivals.size() > 1) {
    std::map<const Attempt*, int> dice;
    int highest = 0;
    for (const Attempt* rival : rivals) {
      dice[rival] = turn.log.roll_die(attempt_key(turn, "claim", place, *rival));
      highest = std::max(highest, dice[rival]);
    }
    std::erase_if(rivals, [&](const Attempt* rival) { return dice[rival] < highest; });
  }
  return rivals.empty() ? nullptr : rivals.front();
}

void subdue(Turn& turn, PlaceId place, const std::vector<Attempt>& attempts) {
  Territory& territory = turn.state[place];
  std::vector<const Attempt*> at_the_mark;
  for (const Attempt& attempt : attempts) {
    if (attempt.hits > 0) territory.subjugation[attempt.faction] += attempt.hits;
    if (subjugation_points_needed(turn.state, place, attempt.faction) == 0) at_the_mark.push_back(&attempt);
  }
  const Attempt* conqueror = conqueror_among(turn, place, at_the_mark);
  if (conqueror == nullptr) return;
  conquer(
      turn, place, conqueror->faction,
      at_the_mark.size() > 1 ? " Others reached the mark too; size, and then the highest die, decided." : "");
}

std::optional<std::string> why_no_attempt(const Turn& turn, const Bound& bound) {
  const Force& force = *bound.force;
  if (force.cu == 0) return "The force was gone.";
  if (arrived_this_turn(turn.state, force)) return "The force had been driven away.";
  if (battle_at(turn.state, force.at) != nullptr)
    return fmt::format("A battle is open in {}.", turn.name(force.at));
  return std::nullopt;
}

std::map<PlaceId, std::vector<Attempt>> gather_attempts(Turn& turn) {
  std::map<PlaceId, std::vector<Attempt>> attempts;
  std::map<const Force*, int> committed;
  const auto add = [&](FactionId leader, Force& force, int cu) {
    std::vector<Attempt>& here = attempts[force.at];
    auto attempt = std::ranges::find(here, leader, &Attempt::faction);
    if (attempt == here.end()) attempt = here.insert(here.end(), {.faction = leader});
    // Two orders can have come to rest on one garrison, and each CU still rolls once.
    cu = std::min(cu, force.cu - committed[&force]);
    committed[&force] += cu;
    if (const auto known = std::ranges::find(attempt->forces, &force); known != attempt->forces.end()) {
      attempt->strengths[static_cast<std::size_t>(known - attempt->forces.begin())] += cu;
      return;
    }
    attempt->forces.push_back(&force);
    attempt->strengths.push_back(cu);
  };
  for (const Bound& bound : turn.pending.sieges) {
    if (falls_on_entry(turn.state, bound.force->at)) continue;
    const FactionId leader = bound.entry->as<Besiege>().support.value_or(bound.entry->faction);
    const auto leads_here = [&](const Force* force) { return force->faction == leader; };
    if (const auto why = why_no_attempt(turn, bound)) {
      strike(turn, *bound.entry, *why);
    } else if (std::ranges::none_of(forces_at(turn.state, bound.force->at), leads_here)) {
      strike(turn, *bound.entry, fmt::format("{} had no force there to support.", turn.name(leader)));
    } else {
      add(leader, *bound.force, bound.cu);
      for (Force* junior : followers_of(turn, *bound.force)) {
        if (!friendly_land(turn.state, junior->faction, junior->at) && !why_held_back(turn, *junior))
          add(leader, *junior, junior->cu);
      }
    }
  }
  return attempts;
}

}  // namespace

void check(Check& c, Besiege& order) {
  const Force& force = c.ready(order.force);
  c.require_land(force, "besiege");
  const std::string here = c.name(force.at);
  if (order.place && order.place != force.at) {
    refuse(
        "{0} is in {1}, not {2}. It must get there first, as with \"{0} attacks {2}\", and can besiege the "
        "season after.",
        c.name(force), here, c.name(*order.place));
  }
  if (friendly_land(c.state, c.faction, force.at))
    refuse("{} stands in {}, which is friendly: there is nothing to besiege.", c.name(force), here);
  if (arrived_this_turn(c.state, force))
    refuse("{} has only just come to {}. It can besiege next season.", c.name(force), here);
  if (c.turn.pending.fallen_strongholds.contains(force.at) && !c.turn.rehearsal &&
      !c.state.options.capture_on_entry) {
    refuse("The stronghold of {} fell this season, and subjugation starts in the next.", here);
  }
  if (order.support) {
    c.require_rival(*order.support);
    if (!friendly(c.state, c.faction, *order.support))
      refuse("Only a formal ally can be supported, and {} is not yours.", c.name(*order.support));
    if (friendly_land(c.state, *order.support, force.at))
      refuse("{} is friendly to {}, who cannot take it.", here, c.name(*order.support));
  }
  order.place = force.at;
}

void bind_sieges(Turn& turn) {
  for (Entry* entry : turn.orders<Besiege>()) {
    if (!admit(turn, *entry)) continue;
    Force* force = find_force(turn.state, entry->as<Besiege>().force);
    turn.pending.sieges.push_back({.entry = entry, .force = force, .cu = force->cu});
  }
}

void besiege_and_subjugate(Turn& turn) {
  for (auto& [place, attempts] : gather_attempts(turn)) {
    for (Attempt& attempt : attempts) roll_attempt(turn, place, attempt);
    (turn.state[place].stronghold > 0 ? batter : subdue)(turn, place, attempts);
    for (const Attempt& attempt : attempts) {
      const std::vector<int> shares = share_loss(attempt.strengths, attempt.losses);
      for (std::size_t i = 0; i < shares.size(); ++i) {
        if (shares[i] > 0)
          lose_cu(turn, *attempt.forces[i], shares[i], turn.key("siege", *attempt.forces[i]));
      }
    }
  }
}

}  // namespace cursus::map_campaign
