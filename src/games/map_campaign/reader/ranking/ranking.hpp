#pragma once

#include "games/map_campaign/orders/legal.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

namespace cursus::map_campaign::reader {

/// Every way to read a clause, the best first. A reading scores for each name, number and verb that it has a
/// place for, and loses for each that it has not. Nothing is checked against the rules.
std::vector<Candidate> rank_readings(const Gist& gist, const Scene& scene);

/// What a clause comes to.
struct Meaning {
  std::vector<Order> orders;  ///< if one reading is clearly best. They may not be legal
  std::string problem;        ///< otherwise why not, unless nothing was near
  std::vector<Order> near;    ///< to offer the legal ones from, the likeliest first
};

/// The rules choose between readings that fit the words equally well.
Meaning meaning_of(const std::vector<Candidate>& readings, const Gist& gist, const Scene& scene,
                   LegalOrders& legal);

}  // namespace cursus::map_campaign::reader
