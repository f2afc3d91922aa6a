#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/reader/reader.hpp"
#include "games/map_campaign/reader/weighing/gist.hpp"

namespace cursus::map_campaign::reader {

/// The orders that stand as a text is read: those of the sheet and its own, less what it takes back.
class Ledger {
 public:
  Ledger(Script& script, const Scene& scene) : script_(script), scene_(scene) {}

  /// After "actually" or "instead", an order replaces the text's earlier one on the same matter.
  void note(Cues cues);
  [[nodiscard]] bool is_changing() const { return changing_; }
  void add(Sentence sentence);

  /// "Scratch that", or less firmly "no". Which order is meant depends on what comes next.
  void retract(std::string source, bool is_firm);
  void cancel_all();
  /// Takes back the orders that are described. False if there are none.
  bool withdraw(const Gist& described, const std::string& source);
  /// Notes what is being spoken of, which a later "call it off" means.
  void mention(const Gist& described) { topic_ = described; }
  bool withdraw_topic(const std::string& source);
  /// "And 1 more", where there is just one build that it can be for.
  bool add_more(int cu, const std::string& source);
  /// Notes that the orders described may be unwanted, and says that they stand. False if there are none.
  bool doubt(const Gist& described, const std::string& source);
  /// Puts a new place, number, force or faction in an order. False if no order has room for it.
  bool correct(const Gist& wanted, const std::optional<Gist>& unwanted, const std::string& source);
  /// "Build a temple instead": what it replaces is on another matter.
  void make_room(const Order& order, const std::string& source);
  /// Carries out a retraction that nothing has explained.
  void settle();

  /// The text's own last. A force's order that a later one replaces is left out.
  [[nodiscard]] std::vector<Order> live() const;
  [[nodiscard]] std::vector<Order> matching(const Gist& described) const;

 private:
  [[nodiscard]] bool share_a_matter(const Order& one, const Order& other) const;
  [[nodiscard]] std::optional<Order> latest() const;
  void remove(const Order& order, const std::string& source);
  void doubt(const std::vector<Order>& orders, const std::string& source, std::vector<Order> offers = {});

  Script& script_;
  const Scene& scene_;
  std::optional<Gist> topic_;
  bool changing_ = false;
  std::optional<std::string> retraction_;
  bool retraction_is_firm_ = false;
  std::optional<Order> dropped_;  ///< the last taken back, which "make that Illyria" may yet revive
};

}  // namespace cursus::map_campaign::reader
