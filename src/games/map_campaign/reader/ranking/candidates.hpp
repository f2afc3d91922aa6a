#pragma once

#include <string>
#include <vector>

#include "games/map_campaign/reader/ranking/gist.hpp"

// The orders that a clause may give. Each kind of order proposes itself, and says what it has used.
namespace cursus::map_campaign::reader {

/// One way to read a clause.
struct Candidate {
  int weight = 0;  ///< how strongly the words speak for its kind
  Cues explains;   ///< the verbs and goods that go with it
  Named used;
  std::vector<Order> orders;  ///< with a problem, those to offer
  std::string problem;
  bool is_guess = false;  ///< the position chose its force, so it counts only if it is legal

  // Set by ranking.
  int score = 0;
  const Item* stray = nullptr;  ///< something named that it has no place for

  /// Notes an item as used, if there is one, and gives it back.
  const Item* use(const Item* item);
  /// The number of an amount, if there is one.
  std::optional<int> count(const Item* amount);
  void give(Deed deed) { orders.push_back({std::move(deed)}); }
  /// `what` fits "This does not say ...".
  void lacks(std::string_view what, std::string_view example);
  [[nodiscard]] bool is_whole() const { return problem.empty() && stray == nullptr && !orders.empty(); }
};

// Weights.
inline constexpr int unlikely = -3;
inline constexpr int implied = 0;
inline constexpr int said = 2;

struct Proposals {
  const Gist& gist;
  const Scene& scene;
  std::vector<Candidate> all = {};

  /// Valid until the next is added.
  Candidate& add(int weight, Cues explains);
  [[nodiscard]] FactionId writer() const { return scene.writer.value_or(FactionId{}); }
};

/// The force that an order would be for.
struct Actor {
  ForceRef ref;
  const Force* force = nullptr;  ///< null if there is no such force
  Named named_by;
  bool is_guess = false;

  [[nodiscard]] std::optional<PlaceId> place() const {
    return force == nullptr ? std::nullopt : std::optional(force->at);
  }
};

Candidate& add_for(Proposals& proposals, const Actor& actor, int weight, Cues explains);
/// How much of a force goes, and how much stays.
Share take_share(Candidate& candidate, const Proposals& proposals, const Force* force);
/// The units that are listed, each with its number.
std::vector<Pick> take_units(Candidate& candidate, const Proposals& proposals);
/// CU, whether written as such, as ships, as points or as a bare number.
std::optional<int> take_cu(Candidate& candidate, const Proposals& proposals);
/// Where a force that stays is said to be. A place that it is not in counts only if it can mean nothing else.
std::optional<PlaceId> take_station(Candidate& candidate, const Gist& gist, const Actor& actor);
/// "takes Thrace", "attacks Thrace and takes it"
bool is_to_be_taken(const Gist& gist, const Item& place);
/// Its id, from its place, its heading, or its being the writer's only one.
std::string take_battle(Candidate& candidate, const Gist& gist, const Scene& scene);
/// The id of one of the writer's units or generals: "u3", "Army-1's general".
std::string take_unit_id(Candidate& candidate, const Gist& gist, const Scene& scene);

/// Whether the writer would rule on a battle, and not play it.
bool judges(const Scene& scene, const std::string& battle);

void propose_field_orders(Proposals& proposals, const Actor& actor);
void propose_upkeep(Proposals& proposals, const Actor& actor);
void propose_pairs(Proposals& proposals);
void propose_works(Proposals& proposals);
void propose_diplomacy(Proposals& proposals);
void propose_cards(Proposals& proposals);
void propose_rewards(Proposals& proposals);
void propose_acts(Proposals& proposals);

}  // namespace cursus::map_campaign::reader
