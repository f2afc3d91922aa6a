#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign::questions {

/// A question's words, and the things of the game that they name.
struct Query {
  const Pack& pack;
  const State& state;
  std::optional<FactionId> writer;
  std::vector<std::string> words;  ///< folded, from the first that asks

  std::vector<const Force*> forces;
  std::vector<PlaceId> places;  ///< but for those that only say which force is meant
  std::vector<FactionId> factions;
  std::vector<CardId> cards;
  std::string missing;  ///< why a force that it names is not among `forces`

  /// Whether it has any of these phrases, written as for text::phrases_of.
  [[nodiscard]] bool says(std::string_view patterns) const;
  [[nodiscard]] bool opens_with(std::string_view patterns) const;
  [[nodiscard]] bool names_nothing() const {
    return forces.empty() && places.empty() && factions.empty() && cards.empty() && missing.empty();
  }
  /// A faction that it names and the writer does not play.
  [[nodiscard]] std::optional<FactionId> rival() const;
};

/// The words from where the asking starts. None if the sentence does not ask.
std::vector<std::string> asking_words(std::string_view sentence);
/// Fills in what the words name. A rival's general is never found, as his name is secret.
void find_names(Query& query);

// Each is empty if it has no answer.
using Reply = std::optional<std::string>;

// field.cpp
Reply tell_odds(const Query& query);
Reply tell_ways(const Query& query);
Reply tell_forces(const Query& query);
Reply tell_place(const Query& query);
// court.cpp
Reply tell_money(const Query& query);
Reply tell_prices(const Query& query);
Reply tell_cards(const Query& query);
Reply tell_leaders(const Query& query);
Reply tell_allies(const Query& query);
// rulebook.cpp
Reply tell_rule(const Query& query);

}  // namespace cursus::map_campaign::questions
