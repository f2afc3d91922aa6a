#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/reader/battles/fates.hpp"

namespace cursus::map_campaign::reader {

/// What has been said so far of one battle.
struct Account {
  const Scene& scene;
  const Battle& battle;
  /// One for each time that it is said, and none for a draw.
  std::vector<std::optional<FactionId>> winners = {};
  std::optional<FactionId> likely_winner = std::nullopt;
  std::vector<Loss> losses = {};
  bool no_losses = false;
  std::string problem = {};
  bool is_vague = false;                            ///< the problem is only that a loss has no number
  std::optional<FactionId> subject = std::nullopt;  ///< who is being spoken of
  std::optional<FactionId> giver = std::nullopt;    ///< the first who is named in this part of the sentence
  bool is_of_a_stranger = false;  ///< the likely winner is one who is not named as the game names sides
  bool is_listing = false;        ///< the subject heads this line
  bool is_counting = false;       ///< troops that are named now were lost

  /// The side that the writer plays. None for the coordinator or a deputy.
  [[nodiscard]] std::optional<FactionId> us() const;
  [[nodiscard]] std::optional<FactionId> foe_of(std::optional<FactionId> faction) const;
  /// The side that a name, a force or a pronoun stands for.
  [[nodiscard]] std::optional<FactionId> party_in(const Item& item) const;
  [[nodiscard]] bool says_anything() const {
    return !winners.empty() || likely_winner || !losses.empty() || no_losses || !problem.empty();
  }
};

/// Notes who won, if the phrase at `at` says. `has_subject` is whether the part has named its own.
void note_outcome(Account& account, Items part, std::size_t at, Phrase phrase, bool has_subject);
/// Notes the loss that starts at `at`, and gives how many items it takes, or 0.
std::size_t note_loss(Account& account, Items part, std::size_t at);

}  // namespace cursus::map_campaign::reader
