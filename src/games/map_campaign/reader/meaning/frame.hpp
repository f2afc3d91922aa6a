#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/reader/grammar/syntax.hpp"

namespace cursus::map_campaign::reader {

/// The number in a ForceRef that stands for every force of its kind that has no order of its own.
inline constexpr int every_other = -1;

/// What earlier words settle for later ones.
struct Memory {
  std::vector<ForceRef> actors;  ///< whom "it" means
  bool headed = false;           ///< a heading named them, so an order needs no subject
  std::optional<Outcome> when;   ///< what "otherwise" is the opposite of
  std::string battle;            ///< the id of the battle under discussion
  bool ruling = false;
  std::optional<FactionId> loser;  ///< whose losses are being listed
  bool listing = false;            ///< its losses have been announced, so a unit by itself is one more
  bool loser_named = false;        ///< by its name, and not as "we"
};

/// What a sentence comes to: orders, or else a problem.
struct Meant {
  std::vector<Order> orders;
  std::string problem;
  bool no_orders = false;
  bool cancels = false;
  std::vector<std::size_t> additions;  ///< which of the orders ask for "another", or for "more"
};

/// A clause being understood. Its verb asks for the phrases that it can use, and any that are left over
/// make a problem. Only the first refusal counts, so a verb can go on after one with a made-up value.
class Frame {
 public:
  Frame(Clause clause, const Scene& scene, Memory& memory, Meant& meant);

  [[nodiscard]] const Clause& clause() const { return clause_; }
  [[nodiscard]] Verb verb() const { return clause_.verb.value_or(Verb::move); }
  [[nodiscard]] const Scene& scene() const { return *scene_; }
  [[nodiscard]] const Pack& pack() const { return scene_->pack; }
  [[nodiscard]] const State& state() const { return scene_->state; }
  [[nodiscard]] Memory& memory() const { return *memory_; }
  [[nodiscard]] Meant& meant() const { return *meant_; }
  /// Refuses for the coordinator.
  FactionId writer();

  /// Uses up the phrases in these roles that pass the test.
  template <class Test>
  std::vector<Phrase> take(Role roles, Test test) {
    std::vector<Phrase> taken;
    std::vector<Phrase> left;
    for (Phrase& phrase : left_)
      ((phrase.role & roles) != 0 && test(phrase.thing) ? taken : left).push_back(phrase);
    left_ = std::move(left);
    return taken;
  }
  bool take(Noun noun, Role roles = role::any);
  /// The number on a noun, which must have one.
  std::optional<int> amount(Noun noun, Role roles);
  /// How many of a thing to buy.
  int repeats(Noun noun);
  std::vector<PlaceId> places(Role roles);
  std::optional<PlaceId> place(Role roles);
  std::vector<FactionId> factions(Role roles);
  std::optional<FactionId> faction(Role roles);
  std::vector<Pick> units(Role roles);

  /// `near` is where "the garrison" or "the army" would be.
  std::vector<ForceRef> forces(Role roles, std::optional<PlaceId> near = std::nullopt);
  std::vector<ForceRef> resolve(const Mention& mention, std::optional<PlaceId> near = std::nullopt);
  /// The writer's forces that are ordered: the subject, else those in `roles`, else those spoken of last.
  std::vector<ForceRef> actors(Role roles = role::direct);
  void note_actors(std::vector<ForceRef> actors);
  [[nodiscard]] bool has_actors() const { return has_actors_; }
  void allow_ellipsis() { elliptical_ = true; }
  [[nodiscard]] std::optional<PlaceId> whereabouts(const ForceRef& force) const;

  template <class Value>
  std::optional<Value> single(const std::vector<Value>& values, std::string_view what) {
    if (values.empty()) return std::nullopt;
    if (std::ranges::count(values, values.front()) != std::ssize(values)) {
      refuse_like("This gives more than one " + std::string(what) + ".");
    }
    return values.front();
  }
  template <class Value>
  Value need(const std::optional<Value>& value, std::string_view what) {
    if (!value) lacks(what);
    return value.value_or(Value{});
  }

  void refuse(std::string problem);
  /// Adds an example of the verb.
  void refuse_like(const std::string& problem);
  void lacks(std::string_view what);
  void set_example(std::string_view example) { example_ = example; }
  /// Checks a sum of RP, if one is written, against the cost.
  void check_price(int cost);

  void emit(Deed deed, std::optional<PlaceId> from = std::nullopt);
  /// Refuses if a phrase is left over.
  void finish();

 private:
  Clause clause_;
  std::vector<Phrase> left_;
  const Scene* scene_;
  Memory* memory_;
  Meant* meant_;
  std::string_view example_;
  bool elliptical_ = false;
  bool has_actors_ = false;
};

/// ` Write it like "...".`
std::string advice(std::string_view example);
/// The name in the faction's list that a `type_key` means, or the key if there is no one such.
std::string type_name(const Pack& pack, FactionId faction, const std::string& key);

}  // namespace cursus::map_campaign::reader
