#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/event.hpp"
#include "cursus/core/receipt.hpp"

namespace cursus {

/// One order as it was written, or one sentence that should have been an order.
struct Instruction {
  std::string source;
  Json order;                ///< null if none could be read
  std::string problem;       ///< why not, and what to write instead
  std::string id;            ///< its Reading will have the same
  bool in_addition = false;  ///< "another", "also": it replaces no order that it can stand beside
  bool withdraws = false;    ///< it takes back that order, and any on the same matter, and is not checked
  std::vector<Suggestion> suggestions;  ///< with a problem

  [[nodiscard]] bool is_to_be_checked() const { return !withdraws && problem.empty(); }
};

/// "Same as last turn".
struct Repeat {
  std::string source;
  std::vector<std::string> keys;  ///< only the orders on these matters; all of them if there are none
};

/// "For autumn: ...": the part of a text that is for a later turn, and is not read until then.
struct LaterPart {
  std::string source;  ///< with the words that name the turn
  std::string turn;
  std::string text;  ///< without them
};

/// What a text asks for. The words are settled, and what is legal is not.
struct Instructions {
  std::vector<Instruction> lines;
  std::vector<Problem> warnings;
  bool no_orders = false;      ///< it says "No orders" or the like, which is an answer
  bool cancels_all = false;    ///< it says "Cancel all orders"
  bool retracts_last = false;  ///< it says "Ignore my last mail", which the host carries out
  std::vector<Json> doubted;   ///< standing orders that it may mean to withdraw, and that stay
  std::vector<std::string> remarks;
  std::vector<Answer> answers;
  // The host takes these two out, and carries them out. A review makes a problem of any that is left.
  std::vector<Repeat> repeats;
  std::vector<LaterPart> later;
};

/// Orders that a program sent. Each one's JSON is its source, and an empty list says "No orders".
inline Instructions instructions_of(const std::vector<Json>& orders) {
  Instructions instructions{.no_orders = orders.empty()};
  for (const Json& order : orders) instructions.lines.push_back({.source = order.dump(), .order = order});
  return instructions;
}

/// What a sealed order is about.
struct Matter {
  /// A later order replaces an earlier one that shares any of these. With none, only the same order does.
  std::vector<std::string> keys;
  bool is_exclusive = true;  ///< two such orders can never both stand, as two purchases can
  bool is_secret = false;    ///< whether it can stand hangs on what only its writer knows
  std::string page;          ///< the game's own page that lists it, if any does

  [[nodiscard]] bool is_shared_with(const Matter& other) const {
    return std::ranges::find_first_of(keys, other.keys) != keys.end();
  }
  /// Whether "another" or "also" puts a second such order beside the first.
  [[nodiscard]] bool can_be_added_to() const { return keys.empty() || !is_exclusive; }
};

/// What an order that lasts comes to when the next turn opens.
struct Sequel {
  Json order;          ///< that turn's part, with what still lasts; null if it has ended
  bool waits = false;  ///< it has no part in that turn, and goes on in a later one
  std::string why;     ///< it has ended, or waits
};

/// What mail needs to know of a game's words. Those in lists are in small letters.
struct OrderWords {
  // A sentence that cannot be read, and has one of these, is a faulty order and no part of a signature.
  std::vector<std::string_view> forces;  ///< beside a number, or after "my"
  std::vector<std::string_view> anywhere;
  std::vector<std::string_view> at_start;
  /// For the help mail.
  std::string_view how_to_amend =
      R"(An order replaces an earlier one on the same matter, and any other is added. "Cancel all orders" clears the sheet.)";
};

/// A game's orders in English. It looks at nothing that the writer may not see.
class Language {
 public:
  virtual ~Language() = default;

  /// The text must be valid UTF-8. Mistakes are problems; it does not throw. `standing` is the sheet that the
  /// text amends, which settles what "the rest" and "cancel" mean.
  [[nodiscard]] virtual Instructions read(std::string_view writer, std::string_view text,
                                          const std::vector<Json>& standing) const = 0;
  /// For any order that a receipt has given. Read and checked alone, the sentence gives the same order.
  [[nodiscard]] virtual std::string sentence_for(std::string_view writer, const Json& order) const = 0;
  [[nodiscard]] virtual Matter matter_of(std::string_view /*writer*/, const Json& /*order*/) const {
    return {};
  }
  [[nodiscard]] virtual OrderWords order_words() const { return {}; }

  /// Whether an order goes on after its turn.
  [[nodiscard]] virtual bool lasts(std::string_view /*writer*/, const Json& /*order*/) const { return false; }
  /// For one that does, and stood or waited in the last turn. `seen` is what its writer saw of that turn.
  [[nodiscard]] virtual Sequel sequel_of(std::string_view /*writer*/, const Json& /*order*/,
                                         const Events& /*seen*/) const {
    return {};
  }
  /// What a seat that sends nothing is taken to order.
  [[nodiscard]] virtual std::vector<Json> orders_of_silence(std::string_view /*seat*/) const { return {}; }
  /// Whether that turn took the kinds of order that this one does, so that "same as last turn" may mean it.
  [[nodiscard]] virtual bool is_like_turn(std::string_view /*name*/) const { return true; }
};

}  // namespace cursus
