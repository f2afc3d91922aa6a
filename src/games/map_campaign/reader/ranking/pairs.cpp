#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

// Orders for two forces: a transport and a merge. Either force may be an ally's.
namespace cursus::map_campaign::reader {
namespace {

constexpr Cues with_a_pair = Cue::go_on | Cue::keep | Cue::let | Cue::play | Cue::get | Cue::support;

struct Member {
  ForceRef ref;
  const Force* force = nullptr;
  const Item* item = nullptr;

  [[nodiscard]] bool is_at(std::optional<PlaceId> place) const {
    return force != nullptr && force->at == place;
  }
};

Candidate& add_pair(Proposals& proposals, const Member& one, const Member& other, int weight, Cues explains) {
  Candidate& candidate =
      proposals.add(weight + (proposals.scene.at_council() ? unlikely : 0), explains | with_a_pair);
  for (const Member* member : {&one, &other}) {
    candidate.use(member->item);
    candidate.is_guess = candidate.is_guess || member->item == nullptr || member->item->forces.size() > 1;
    // "The fleet carries Army-1, and the fleet lands it"
    for (const Item* again : proposals.gist.own) {
      if (again->forces == std::vector{member->ref}) candidate.use(again);
    }
  }
  return candidate;
}

void transport(Proposals& proposals, const Member& fleet, const Member& cargo) {
  const Gist& gist = proposals.gist;
  const Pack& pack = proposals.scene.pack;
  const bool is_carried = gist.has(Cue::carry | Cue::sail | Cue::absorb);
  const bool are_apart = fleet.item->is_listed || cargo.item->is_listed ||
                         gist.beside(*fleet.item, -1).has(Cue::comma) ||
                         gist.beside(*cargo.item, -1).has(Cue::comma);
  if (!is_carried && (are_apart || (fleet.item->role.empty() &&
                                    (!gist.has(cues::travel) || gist.beside(*fleet.item, 1).has(Cue::hold)))))
    return;
  Candidate& candidate = add_pair(proposals, fleet, cargo, is_carried ? said + 1 : implied,
                                  cues::travel | Cue::absorb | Cue::build | Cue::shed);
  const Item* goal = nullptr;
  std::optional<PlaceId> origin;
  for (const Item* item : gist.places) {
    const Place& place = pack[item->place.value_or(PlaceId{})];
    if (place.is_sea ? fleet.is_at(item->place) : cargo.is_at(item->place) || item->role.has(Cue::from)) {
      if (!place.is_sea) origin = item->place;
      candidate.use(item);
    } else if (!place.is_sea && goal == nullptr) {
      goal = candidate.use(item);
    }
  }
  const Share share = take_share(candidate, proposals, nullptr);
  if (goal != nullptr) {
    const bool takes = is_to_be_taken(gist, *goal);
    return candidate.orders.push_back(
        {.deed = Transport{fleet.ref, cargo.ref, goal->place.value_or(PlaceId{}), share,
                           goal->role.has(Cue::take) || gist.has(Cue::attack)},
         .from = origin,
         .lasting = {.until_taken = takes, .until_there = !takes && gist.has(Cue::lasting)}});
  }
  candidate.lacks("where to land", "Fleet-1 transports Army-1 to <territory>");
  if (fleet.force == nullptr) return;
  for (const PlaceId to : pack[fleet.force->at].land)
    candidate.give(Transport{fleet.ref, cargo.ref, to, share});
}

/// Whether the second that is named joins the first.
bool is_reversed(const Gist& gist, const Member& first, const Member& second) {
  if (second.item != nullptr && second.item->role.has(Cue::by)) return !gist.has(Cue::absorb);
  if (gist.has(Cue::absorb)) return second.item == nullptr || !second.item->role.has(Cue::to);
  const bool together = second.force != nullptr && first.is_at(second.force->at);
  const bool is_even = second.item != nullptr && second.item->is_listed;
  if (second.ref.kind == ForceKind::garrison) return together || is_even || gist.has(Cue::take);
  return is_even && first.ref.kind != ForceKind::garrison && first.ref.number < second.ref.number;
}

void merge(Proposals& proposals, const Member& first, const Member& second) {
  const Gist& gist = proposals.gist;
  const bool is_said = gist.has(Cue::merge | Cue::absorb);
  const bool reinforces =
      !proposals.scene.at_council() && second.item != nullptr &&
      (second.item->role.has(Cue::build) || (gist.has(Cue::build) && second.item->role.has(Cue::to)));
  if (!is_said && !reinforces) return;
  Candidate& candidate = add_pair(
      proposals, first, second, said + 1,
      Cue::merge | Cue::absorb | Cue::command | Cue::move | Cue::send | Cue::take | Cue::build | Cue::hold);
  const bool reversed = is_reversed(gist, first, second);
  const Member& guest = reversed ? second : first;
  const Member& host = reversed ? first : second;
  for (const Item* place : gist.places) {
    if (host.is_at(place->place) || (guest.is_at(place->place) && !place->role.has(Cue::to)))
      candidate.use(place);
  }
  Merge order{guest.ref, host.ref};
  if (guest.ref.kind == ForceKind::garrison || host.ref.kind == ForceKind::garrison)
    order.cu = take_cu(candidate, proposals);
  const auto leads = [&](const Item* force) {
    return force->role.has(Cue::under) && force->forces == std::vector{guest.ref};
  };
  order.takes_command = (gist.has(Cue::command) && !reversed) || std::ranges::any_of(gist.own, leads);
  order.as_leader = gist.has(Cue::leader);
  candidate.give(order);
}

std::vector<Member> members_of(const Item& item, const State& state) {
  std::vector<Member> members;
  for (const ForceRef& ref : item.forces) {
    if (ref.number != every_other) members.push_back({ref, find_force(state, ref), &item});
  }
  return members;
}

/// "Army-3 joins the troops in Athens", "the two armies merge"
void merge_with_whoever_is_there(Proposals& proposals, const Item& named) {
  const Gist& gist = proposals.gist;
  if (!gist.has(Cue::merge)) return;
  const std::vector<Member> members = members_of(named, proposals.scene.state);
  if (members.size() == 2 && named.means_all) return merge(proposals, members[1], members[0]);
  for (const Member& first : members) {
    for (const Force* other : proposals.scene.own_forces()) {
      const bool is_there =
          std::ranges::any_of(gist.places, [&](const Item* place) { return place->place == other->at; });
      if (other == first.force || (!gist.places.empty() && !is_there)) continue;
      merge(proposals, first, {other->ref(), other});
      if (!is_there) proposals.all.back().lacks("which force it joins", "Army-2 merges with Army-1");
    }
  }
}

}  // namespace

void propose_pairs(Proposals& proposals) {
  const Gist& gist = proposals.gist;
  Named forces = gist.own;
  const auto is_ally = [&](const Item* rival) {
    return rival->forces.size() == 1 &&
           (gist.has(Cue::carry | Cue::merge) ||
            friendly(proposals.scene.state, proposals.writer(), rival->forces.front().faction));
  };
  std::ranges::copy_if(gist.rivals, std::back_inserter(forces), is_ally);
  if (gist.own.empty()) return;
  std::ranges::sort(forces, {}, [](const Item* force) { return force->words.data(); });
  const auto other = std::ranges::find_if(
      forces, [&](const Item* force) { return force->forces != forces.front()->forces; });
  if (other == forces.end()) return merge_with_whoever_is_there(proposals, *forces.front());
  for (const Member& first : members_of(*forces.front(), proposals.scene.state)) {
    for (const Member& second : members_of(**other, proposals.scene.state)) {
      const bool is_afloat = first.ref.kind == ForceKind::fleet;
      if (is_afloat != (second.ref.kind == ForceKind::fleet)) {
        transport(proposals, is_afloat ? first : second, is_afloat ? second : first);
      } else if (first.ref != second.ref) {
        merge(proposals, first, second);
      }
    }
  }
}

}  // namespace cursus::map_campaign::reader
