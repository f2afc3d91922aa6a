#pragma once

#include <deque>

#include "games/map_campaign/reader/clauses/clauses.hpp"
#include "games/map_campaign/reader/sheet/ledger.hpp"

namespace cursus::map_campaign::reader {

using Clauses = std::span<const Clause>;

inline Items items_in(Clauses clauses) { return {&clauses.front().first(), &clauses.back().last() + 1}; }

/// What earlier clauses have named, for one that says "it" or "there", or leaves something unsaid.
struct Context {
  std::optional<Item> actor;
  bool is_actor_fresh = false;  ///< it was named in this sentence, or has had no order since
  bool is_headed = false;       ///< it was named by itself, and heads what follows
  bool awaits_order = false;    ///< and nothing has come under it yet
  std::deque<Item> places;      ///< the last few
  bool is_place_fresh = false;  ///< one was named in this sentence
  std::optional<Item> faction;
  std::optional<Item> card;
  std::optional<Gist> last_order;  ///< of this paragraph
  Cues list_verb;                  ///< "Disband:", above a list
  std::deque<Item> borrowed;

  void remember(const Clause& clause);
  /// The clause's gist, with what it leaves unsaid. Nothing if it needs nothing.
  std::optional<Gist> filled_in(const Clause& clause, const Scene& scene, bool is_changing);

 private:
  void borrow(Named& slot, Item item, Cues role);
  void fill_in_verb(Gist& gist, const Clause& clause) const;
  void fill_in_force(Gist& gist, const Clause& clause, const Scene& scene, bool is_changing);
  void fill_in_place(Gist& gist, const Scene& scene);
};

/// Where the reading of a text has got to.
struct Desk {
  explicit Desk(const Scene& its_scene) : scene(its_scene) {}

  const Scene& scene;
  Script script;
  LegalOrders legal{{scene.pack, scene.state, scene.writer}};
  Ledger ledger{script, scene, legal};
  Context context;
};

/// One clause of a sentence, as it is weighed.
struct Focus {
  Clauses sentence;
  std::size_t at = 0;
  std::string source;         ///< what to show as its words
  std::vector<Order>& given;  ///< by this sentence so far

  [[nodiscard]] const Clause& clause() const { return sentence[at]; }
  [[nodiscard]] const Gist& gist() const { return clause().gist; }
  [[nodiscard]] const Clause* next() const { return at + 1 < sentence.size() ? &sentence[at + 1] : nullptr; }
};

/// "Scrap the temple", "make that 3", "no wait". True if the clause is one, and has been acted on.
bool change_of_mind(const Focus& focus, Desk& desk);

/// Ties orders to the outcome of a battle or to a rival's move. False if they cannot wait on the condition.
bool apply_condition(std::vector<Order>& orders, const Clause& clause, const Scene& scene);
/// The force whose battle a condition is about: "if we win".
std::optional<Item> fighter_in(const Clause& condition, const Scene& scene);

/// It has a card, a sum or a goal, and is not talk.
bool looks_like_an_order(const Clause& clause, const Scene& scene);
/// Legal orders that a clause which gave none would give, if its strange words and its "is" were passed over.
std::vector<Order> orders_hinted_at(const Clause& clause, Desk& desk);

/// Folds an order into the one that its force has just been given: "and besieges it", "then Athens". True if
/// that settles it.
bool fold_into_last(const Order& order, const Focus& focus, Desk& desk);

}  // namespace cursus::map_campaign::reader
