#pragma once

#include <optional>
#include <vector>

#include "games/map_campaign/reader/ranking/gist.hpp"

namespace cursus::map_campaign::reader {

/// What a clause says of an order that stands: which it is, or what is to go in it.
struct Description {
  Cues cues;
  std::vector<std::vector<ForceRef>> forces;  ///< for each that is named, those that it may be
  std::optional<ForceRef> rival;
  std::vector<PlaceId> places;
  std::vector<FactionId> factions;
  std::vector<CardId> cards;
  std::optional<int> number;
  Measure measure = Measure::bare;
  bool is_left = false;    ///< the number is of those that stay behind
  bool is_plural = false;  ///< "the builds"

  [[nodiscard]] bool has(const Cues& wanted) const { return cues.has(wanted); }
  [[nodiscard]] bool has_names() const {
    return !forces.empty() || rival || !places.empty() || !factions.empty() || !cards.empty();
  }
  [[nodiscard]] bool says_anything() const {
    return has_names() || number || has(cues::deeds - Cue::shed - Cue::keep);
  }
};

Description description_in(const Gist& gist);

/// Whether the order has the forces, places, factions and cards that are named.
bool has_the_names(const Order& order, const Description& described, const Scene& scene);
/// Whether it is of the kind that the verbs and goods say.
bool is_of_the_kind(const Order& order, const Description& described);
std::optional<int> amount_of(const Order& order);
/// The order with the place, number, force or faction of `wanted` in it, if it has room for all of them.
std::optional<Order> with_changes(Order order, const Description& wanted, const Scene& scene);
/// Whether "instead" may mean one for the other, though they are on different matters.
bool are_alike(const Order& one, const Order& other, const Scene& scene);

}  // namespace cursus::map_campaign::reader
