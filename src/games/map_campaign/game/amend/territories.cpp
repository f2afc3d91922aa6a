#include <nlohmann/json.hpp>

#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/game/amend/amend.hpp"
#include "games/map_campaign/phases/sieges.hpp"

namespace cursus::map_campaign {
namespace {

void amend_points(const Turn& turn, const Input& input, std::string_view key,
                  std::map<FactionId, int>& points, std::vector<std::string>& changes) {
  for (const auto& [id, value] : input.members(key)) {
    const Json name = id;
    const FactionId faction = read_playing(turn, Input(name, "The amendment"));
    const int earned = value.number(0, most_amended);
    if (earned == (points.contains(faction) ? points.at(faction) : 0)) continue;
    changes.push_back(fmt::format("has {} against it from {}", counted(earned, fmt::format("{} point", key)),
                                  turn.name(faction)));
    points[faction] = earned;
    if (earned == 0) points.erase(faction);
  }
}

}  // namespace

void amend_territory(Amending& amending, PlaceId place, const Input& input) {
  Turn& turn = amending.turn;
  require_in_play(turn.pack, place, input);
  if (turn.pack[place].is_sea) input.refuse("this is a sea, not a territory.");
  input.only({"owner", "rp", "stronghold", "famine", "subjugation", "siege"});
  Territory& territory = turn.state[place];
  std::vector<std::string> changes;
  std::vector<FactionId> about;
  if (territory.owner) about.push_back(*territory.owner);
  const auto owner =
      input.find("owner") ? std::optional(read_playing(turn, input.at("owner"))) : std::nullopt;
  if (input.has("owner") && owner != territory.owner) {
    changes.push_back(fmt::format("{} (it was {})", owner ? "belongs to " + turn.name(*owner) : "is neutral",
                                  territory.owner ? possessive(turn.pack, *territory.owner) : "neutral"));
    hand_over(turn.state, place, owner);
    if (owner) about.push_back(*owner);
    amending.disturbed.insert(place);
  }
  if (const int rp = input.number_or("rp", territory.rp, 0, most_amended); rp != territory.rp) {
    changes.push_back(fmt::format("is worth {} RP (it was {})", rp, territory.rp));
    territory.rp = rp;
    territory.games = std::min(territory.games, rp);
  }
  if (const int level =
          input.number_or("stronghold", territory.stronghold, 0, turn.pack.figures.stronghold_most);
      level != territory.stronghold) {
    changes.push_back(fmt::format("has a stronghold of level {} (it was {})", level, territory.stronghold));
    territory.stronghold = level;
    territory.siege.clear();
  }
  if (input.has("famine") && input.flag("famine") != territory.famine) {
    territory.famine = !territory.famine;
    changes.emplace_back(territory.famine ? "has a famine" : "has no famine");
  }
  if (input.find("siege") && !turn.state.options.siege_points)
    input.at("siege").refuse("there are siege points only with the option sieges=points.");
  amend_points(turn, input, "subjugation", territory.subjugation, changes);
  amend_points(turn, input, "siege", territory.siege, changes);
  if (changes.empty()) return;
  turn.announce(place, about, "amended", rule::subjugation,
                fmt::format("{} now {}.", turn.name(place), listed(changes)));
}

}  // namespace cursus::map_campaign
