#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/language.hpp"
#include "games/map_campaign/model/orders.hpp"

namespace cursus::map_campaign {

/// One order as it was written, or one sentence that should have been an order.
struct Sentence {
  std::string source;
  std::optional<Order> order;
  std::string problem;             ///< if there is no order: why, and what to write instead
  std::optional<Order> withdrawn;  ///< the order of the sheet that it takes back
  bool in_addition = false;
  std::string id;             ///< on its sheet
  std::vector<Order> offers;  ///< with a problem: legal orders that may have been meant
};

/// "Same as last turn", which the host carries out.
struct RepeatedOrders {
  std::string source;
  std::vector<ForceRef> forces;  ///< only their orders; all orders if there are none
};

struct Script {
  std::vector<Sentence> sentences;  ///< in the order written; greetings and remarks are left out
  std::vector<Problem> warnings;
  bool no_orders = false;
  bool cancels_all = false;  ///< "Cancel all orders": a mail that says so keeps nothing of the earlier sheet
  bool retracts_last = false;  ///< "Ignore my last mail"
  std::vector<Order> doubted;  ///< standing orders that it may mean to take back, and that stay
  std::vector<std::string> remarks;
  std::vector<Answer> answers;
  std::vector<RepeatedOrders> repeats;
  std::vector<LaterPart> later;
};

/// Turns English into typed orders. It settles what the words mean, and checking settles what is legal.
/// `writer` is empty for the coordinator, and `standing` is the sheet that the text amends. It looks at
/// nothing that the writer may not see.
Script read_script(const Pack& pack, const State& state, std::optional<FactionId> writer,
                   std::string_view text, const std::vector<Order>& standing = {});

}  // namespace cursus::map_campaign
