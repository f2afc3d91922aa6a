#include "games/map_campaign/phases/merges.hpp"
#include "games/map_campaign/phases/phases.hpp"

// Allied armies that have merged keep their own generals and rosters, and move as the senior one is ordered.
namespace cursus::map_campaign {
namespace {

bool is_joined(const State& state, const Force& army) {
  return army.senior ||
         !forces_where(state, [&](const Force& other) { return other.senior == army.ref(); }).empty();
}

std::optional<std::string> why_apart(const Turn& turn, const Force& junior, const Force* senior) {
  if (senior == nullptr || !senior->general) return "the senior general is gone";
  if (senior->at != junior.at) return "they are no longer together";
  if (!friendly(turn.state, senior->faction, junior.faction)) return "the alliance has ended";
  if (senior->cu + junior.cu > turn.pack.figures.army_most_cu)
    return "they have grown too large for one command";
  return std::nullopt;
}

}  // namespace

void check_allied_merge(const Check& c, const Force& force, const Force& ally) {
  if (!friendly(c.state, c.faction, ally.faction)) {
    refuse("Only formal allies merge their armies, and {} is not yours.", c.name(ally.faction));
  }
  if (!force.general || !ally.general) refuse("Only armies, each with its general, merge with an ally's.");
  if (force.at != ally.at)
    refuse("{} must first move to {}, where {} stands.", c.name(force), c.name(ally.at), c.name(ally));
  if (const int most = c.pack.figures.army_most_cu; force.cu + ally.cu > most) {
    refuse("{} and {} would make {} CU, and an army holds {}.", c.name(force), c.name(ally),
           force.cu + ally.cu, most);
  }
  for (const Force* army : {&force, &ally}) {
    if (is_joined(c.state, *army)) refuse("{} has merged with an ally's army already.", c.name(*army));
  }
}

void join_allies(Turn& turn, const Bound& merge) {
  const auto answer = std::ranges::find_if(turn.pending.merges, [&](const Bound& other) {
    return other.force == merge.other && other.other == merge.force;
  });
  if (answer == turn.pending.merges.end()) {
    strike(turn, *merge.entry,
           fmt::format("It needed the same order from {}.", turn.name(merge.other->faction)));
    return;
  }
  if (is_joined(turn.state, *merge.force)) return;
  Force* senior = merge.force;
  Force* junior = merge.other;
  std::string why = "the larger";
  if (senior->cu == junior->cu) {
    const int die = turn.log.roll_die(turn.key("seniority", *senior));
    why = fmt::format("by a roll of {} (1 to 3 for {})", die, turn.name(senior->faction));
    if (die > 3) std::swap(senior, junior);
  } else if (senior->cu < junior->cu) {
    std::swap(senior, junior);
  }
  junior->senior = senior->ref();
  turn.announce(
      junior->at, {senior->faction, junior->faction}, "joined", rule::merging,
      fmt::format("{} merged with {}, which leads them, {}.", turn.name(*junior), turn.name(*senior), why));
}

std::vector<Force*> followers_of(const Turn& turn, const Force& senior) {
  return forces_where(turn.state, [&](const Force& army) {
    return army.senior == senior.ref() && !contains(turn.pending.ordered, &army) &&
           !pinned(turn.state, army) && !why_apart(turn, army, &senior);
  });
}

std::optional<std::string_view> why_held_back(const Turn& turn, const Force& junior) {
  if (beaten(junior)) return "it has just been beaten";
  if (!turn.rehearsal && !turn.sent_orders.contains(junior.faction)) return "its faction is in Turmoil";
  return std::nullopt;
}

void review_joined_armies(Turn& turn) {
  for (Force* junior : forces_where(turn.state, [](const Force& army) { return army.senior.has_value(); })) {
    const ForceRef leader = junior->senior.value_or(ForceRef{});
    Force* senior = find_force(turn.state, leader);
    if (const auto why = why_apart(turn, *junior, senior)) {
      junior->senior.reset();
      turn.announce(
          junior->at, {junior->faction, leader.faction}, "parted", rule::merging,
          fmt::format("{} parted from {}: {}.", turn.name(*junior), full_name(turn.pack, leader), *why));
    } else if (junior->cu > senior->cu) {
      junior->senior.reset();
      senior->senior = junior->ref();
      turn.announce(
          junior->at, {junior->faction, leader.faction}, "joined", rule::merging,
          fmt::format("{} is now the larger, and leads {}.", turn.name(*junior), turn.name(*senior)));
    }
  }
}

}  // namespace cursus::map_campaign
