#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/orders/legal.hpp"
#include "games/map_campaign/reader/reader.hpp"
#include "games/map_campaign/reader/sheet/description.hpp"

namespace cursus::map_campaign::reader {

/// The orders that stand as a text is read: those of the sheet and its own, less what it takes back.
class Ledger {
 public:
  Ledger(Script& script, const Scene& scene, LegalOrders& legal)
      : script_(script), scene_(scene), legal_(legal) {}

  /// After "actually" or "instead", an order replaces the text's earlier one on the same matter.
  void note(Cues cues);
  [[nodiscard]] bool is_changing() const { return changing_; }
  [[nodiscard]] bool has_just_dropped() const { return dropped_.has_value(); }
  void add(Sentence sentence);

  /// "Scratch that", or less firmly "no". Which order is meant depends on what comes next.
  void retract(std::string source, bool is_firm);
  void cancel_all();
  /// Takes back the orders that are described. False if there are none.
  bool withdraw(const Description& described, const std::string& source);
  void remove(const Order& order, const std::string& source);
  /// Notes what is being spoken of, which a later "call it off" means.
  void mention(const Description& described) { topic_ = described; }
  [[nodiscard]] const std::optional<Description>& topic() const { return topic_; }
  /// Notes that the orders named may be unwanted, and says that they stand. False if there are none.
  bool doubt(const Description& described, const std::string& source);
  /// Puts a new place, number, force or faction in an order. False if no order has room for it, or if the
  /// words are not `firm` and the new order would not be legal.
  bool correct(const Description& wanted, const std::optional<Description>& unwanted,
               const std::string& source, bool firm);
  /// "Build a temple instead": what it replaces is on another matter.
  void make_room(const Order& order, const std::string& source, bool same_kind);
  /// Carries out a retraction that nothing has explained.
  void settle();
  /// Notes orders that a remark may have meant. They are offered in the end, unless the text has settled
  /// their matter.
  void suspect(std::string source, std::vector<Order> orders);
  void offer_what_was_hinted();
  /// Drops each doubt about an order that the text went on to change.
  void clear_doubts();
  /// Gives "all other forces hold" to those that have no order.
  void order_the_others();

  /// The text's own last.
  [[nodiscard]] std::vector<Order> live() const;
  [[nodiscard]] std::vector<Order> matching(const Description& described) const;
  [[nodiscard]] std::optional<Order> latest() const;

 private:
  struct Doubt {
    std::string source;
    std::vector<Order> orders;
    std::vector<Order> live;  ///< when it arose
  };

  [[nodiscard]] bool share_a_matter(const Order& one, const Order& other) const;
  void doubt(const std::vector<Order>& orders, const std::string& source, std::vector<Order> offers = {});

  Script& script_;
  const Scene& scene_;
  LegalOrders& legal_;
  std::optional<Description> topic_;
  std::vector<Doubt> doubts_;
  std::vector<Sentence> hints_;
  std::vector<Order> taken_back_;
  bool changing_ = false;
  std::optional<std::string> retraction_;
  bool retraction_is_firm_ = false;
  std::optional<Order> dropped_;  ///< the last taken back, which "make that Illyria" may yet revive
};

}  // namespace cursus::map_campaign::reader
