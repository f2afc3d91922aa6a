#pragma once

#include <limits>

#include "games/map_campaign/bot/outlook.hpp"
#include "games/map_campaign/bot/temper.hpp"

namespace cursus::map_campaign::bot {

/// The way into a neighbour.
struct Border {
  PlaceId to;
  bool mountain = false;
  bool by_land = false;
  bool by_bridge = false;
};

/// What the bot works out once from a pack.
class Lore {
 public:
  explicit Lore(const Pack& pack);

  [[nodiscard]] const std::vector<PlaceId>& next_to(PlaceId place) const { return neighbours_[place]; }
  [[nodiscard]] const std::vector<Border>& borders_of(PlaceId place) const { return borders_[place]; }
  /// That the attacker wins by dice. The defender's militia is in its number.
  [[nodiscard]] double odds(int attackers, int defenders) const;

 private:
  ByPlace<std::vector<PlaceId>> neighbours_;
  ByPlace<std::vector<Border>> borders_;
  int most_;
  std::vector<double> odds_;
};

struct Way {
  double seasons = std::numeric_limits<double>::infinity();
  PlaceId first;  ///< where this season's march ends
  int steps = 0;
  bool peaceful = true;  ///< it passes through friendly land only
};

/// An army's strength for a venture.
struct Strength {
  int cu = 0;
  bool siege_train = false;
  bool lands = false;  ///< from the sea, with no retreat
};

/// One turn's map as the bot judges it: what each place is worth, and who threatens it.
class Survey {
 public:
  Survey(const Lore& known, const Temper& weights, const Outlook& seen);

  const Lore& lore;
  const Temper& temper;
  const Outlook& outlook;

  /// Marches of a few seasons at most, which pass no enemy.
  [[nodiscard]] ByPlace<Way> ways_from(PlaceId start) const;
  /// The worth a season of taking, relieving or guarding `goal`, which is `travel` seasons away.
  [[nodiscard]] double rate(PlaceId goal, const Strength& strength, double travel) const;
  /// The CU of the hostile armies that could attack a territory this season.
  [[nodiscard]] int threat(PlaceId place) const { return stakes_[place].threat; }
  [[nodiscard]] int seasons_left() const { return seasons_left_; }
  /// That a fleet of ours passes its roll.
  [[nodiscard]] double sailing_chance() const { return sailing_chance_; }

 private:
  struct Stake {
    mutable std::optional<double> worth;  ///< worked out when a force can first get there
    int threat = 0;
    bool owner_near = false;
  };

  [[nodiscard]] double safety_of(PlaceId place) const;
  [[nodiscard]] double worth_of(PlaceId place) const;
  [[nodiscard]] bool can_march_on(const Way& way, PlaceId from) const;
  [[nodiscard]] bool extends_march(const Way& way, PlaceId from, const Border& border) const;
  [[nodiscard]] double prize_in(PlaceId place) const;
  [[nodiscard]] std::pair<int, int> support_at(PlaceId place) const;
  [[nodiscard]] double chance_in_battle(PlaceId place, int cu) const;
  [[nodiscard]] double peril(PlaceId place, int cu) const;
  [[nodiscard]] double seasons_to_take(const Ground& ground, double cu, bool siege_train) const;

  ByPlace<Stake> stakes_;
  int seasons_left_;
  double sailing_chance_;
};

}  // namespace cursus::map_campaign::bot
