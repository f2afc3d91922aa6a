#pragma once

#include "games/map_campaign/orders/legal.hpp"
#include "games/map_campaign/reader/meaning/frame.hpp"
#include "games/map_campaign/reader/weighing/ledger.hpp"

namespace cursus::map_campaign::reader {

/// Where the reading of a text has got to.
struct Desk {
  const Scene& scene;
  Script& script;
  Ledger& ledger;
  LegalOrders& legal;
  Memory& memory;
};

/// Reads a sentence as people write them, with reasons, asides and second thoughts. Each of its clauses
/// becomes an order, a change to one, a problem with offers, or a remark. `problem` is what is wrong with its
/// wording, if that is known.
void weigh_sentence(Words words, const std::string& problem, const Desk& desk);

/// Whether a line opens with a general or a place that stands for a force: "Theron: attack".
bool opens_with_force(Words words, const Scene& scene);

}  // namespace cursus::map_campaign::reader
