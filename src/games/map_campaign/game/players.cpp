#include "games/map_campaign/game/players.hpp"

#include <numeric>
#include <utility>

#include <nlohmann/json.hpp>

#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/rules/check.hpp"

namespace cursus::map_campaign {
namespace {

std::shared_ptr<const Pack> set_up_or_whole(std::shared_ptr<const Pack> whole, int players,
                                            const std::string& preset) {
  const auto found = whole->set_ups.find(players);
  if (found == whole->set_ups.end()) return whole;
  const SetUp& set_up = found->second;
  if (set_up.packs.empty()) throw Refusal(Cause::malformed, set_up.fault);
  return set_up.packs.at(set_up.packs.contains(preset) ? preset : "");
}

/// The moves from a faction's homes to each place. A crossing counts two: into the sea, and out of it.
std::vector<int> moves_from_homes(const Pack& pack, FactionId faction) {
  const int far = static_cast<int>(pack.places.size());
  std::vector<int> moves(pack.places.size(), far);
  std::vector<PlaceId> open = pack[faction].homes;
  for (const PlaceId home : open) moves[home.index] = 0;
  for (std::size_t next = 0; next < open.size(); ++next) {
    const PlaceId from = open[next];
    for (const auto* links : {&pack[from].land, &pack[from].bridges, &pack[from].seas}) {
      for (const PlaceId to : *links) {
        if (pack[to].deep || moves[to.index] != far) continue;
        moves[to.index] = moves[from.index] + 1;
        open.push_back(to);
      }
    }
  }
  return moves;
}

/// The last is the farthest from all the others, the one before it the farthest from the rest, and so on.
std::vector<FactionId> nearest_first(const Pack& pack, std::vector<FactionId> factions) {
  std::vector<std::vector<int>> moves(pack.factions.size());
  for (const FactionId faction : factions) moves[faction.index] = moves_from_homes(pack, faction);
  for (auto end = factions.end(); end != factions.begin(); --end) {
    const auto remoteness = [&](FactionId faction) {
      return std::accumulate(factions.begin(), end, 0, [&](int sum, FactionId other) {
        return sum + moves[faction.index][pack[other].homes.front().index];
      });
    };
    std::iter_swap(std::ranges::max_element(factions.begin(), end, {}, remoteness), end - 1);
  }
  return factions;
}

std::vector<FactionId> all_but(const Pack& pack, const std::vector<FactionId>& left_out) {
  std::vector<FactionId> factions = pack.factions.ids();
  std::erase_if(factions, [&](FactionId faction) { return contains(left_out, faction); });
  return factions;
}

std::vector<FactionId> factions_for(const Pack& pack, int players, const std::vector<FactionId>& unwanted) {
  if (!pack.players) {
    std::vector<FactionId> left = all_but(pack, unwanted);
    if (std::cmp_less(left.size(), players))
      refuse("{} players need {} factions, and only {} can play.", players, players, left.size());
    left = nearest_first(pack, std::move(left));
    return {left.begin(), left.begin() + players};
  }
  std::vector<FactionId> factions = all_but(pack, pack.left_out);
  for (const FactionId faction : unwanted) {
    if (!contains(factions, faction)) continue;
    refuse(
        "The set-up for {} players is for {}, so {} cannot be left out. To choose the factions yourself, "
        "give no number of players.",
        players, faction_names(pack, factions), pack[faction].name);
  }
  return factions;
}

}  // namespace

std::shared_ptr<const Pack> pack_for(std::shared_ptr<const Pack> whole, const Setup& setup) {
  const auto players = tabletop::players_asked(setup.options, whole->factions.size());
  return set_up_or_whole(std::move(whole), players.value_or(0), setup.preset);
}

std::shared_ptr<const Pack> stored_pack(std::shared_ptr<const Pack> whole, const Input& options) {
  return set_up_or_whole(std::move(whole), options.number_or("players", 0, 2, 9999),
                         options.text_or("start", ""));
}

Setup seat_players(const Pack& pack, Setup setup) {
  const auto players = tabletop::players_asked(setup.options, pack.factions.size());
  setup.options.erase("players");
  if (!players) return setup;
  std::vector<FactionId> unwanted;
  unwanted.reserve(setup.without.size());
  for (const Json name : setup.without)
    unwanted.push_back(read_faction(pack, Input(name, "Factions left out")));
  setup.without = seats_of(pack, all_but(pack, factions_for(pack, *players, unwanted)));
  if (pack.victory) setup.options.try_emplace("victory", std::to_string(*pack.victory));
  return setup;
}

std::vector<ClubSize> club_sizes(const Pack& whole) {
  std::vector<ClubSize> sizes;
  std::vector<FactionId> nearest;
  for (int players = 2; std::cmp_less_equal(players, whole.factions.size()); ++players) {
    const auto found = whole.set_ups.find(players);
    if (found == whole.set_ups.end()) {
      if (nearest.empty()) nearest = nearest_first(whole, whole.factions.ids());
      sizes.push_back({.players = players,
                       .factions = seats_of(whole, {nearest.begin(), nearest.begin() + players}),
                       .territories = territories_in_play(whole)});
    } else if (const SetUp& set_up = found->second; !set_up.packs.empty()) {
      const Pack& pack = *set_up.packs.at("");
      sizes.push_back({.players = players,
                       .name = set_up.name,
                       .factions = seats_of(pack, all_but(pack, pack.left_out)),
                       .territories = territories_in_play(pack),
                       .victory = pack.victory});
    }
  }
  return sizes;
}

}  // namespace cursus::map_campaign
