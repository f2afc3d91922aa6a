#pragma once

#include <map>
#include <string>
#include <string_view>

#include "cursus/core/json.hpp"

namespace cursus {

/// What stands in a roster picker.
struct Selection {
  std::string muster;                ///< the id of a way to get units, from Tabletop::armies
  int strength = 0;                  ///< 0 for the least
  std::map<std::string, int> units;  ///< how many of each type
};

/// A form about a battle, filled in.
struct BattleAnswer {
  std::string battle;
  /// report, concede, confirm, dispute, uphold, dice, correct, roll, put_off, stand_in, deputy, laurels,
  /// withdraw, propose_date, accept_date, decline_date, raid or call_off_raid
  std::string action;
  std::string choice;  ///< the winner, the stand-in, the deputy, a day or a rival; empty for none
  std::string text;
  std::map<std::string, int> losses;  ///< by the key of a row of the sheet
};

/// A game's rosters, cards and battles. Each answer holds only what `reader` may see, as values for the
/// template of that name. Whatever it offers to do is a sentence that the game reads, or a typed order.
class Tabletop {
 public:
  virtual ~Tabletop() = default;

  [[nodiscard]] virtual Json armies(std::string_view reader) const = 0;
  /// With the "sentence" that orders the selection. Throws a Refusal if there is no such muster.
  [[nodiscard]] virtual Json picker(std::string_view reader, const Selection& selection) const = 0;
  /// The sentence that gives a unit or a general a name.
  [[nodiscard]] virtual std::string naming(std::string_view id, std::string_view name) const = 0;
  [[nodiscard]] virtual Json cards(std::string_view reader) const = 0;
  /// "12 RP".
  [[nodiscard]] virtual std::string treasury(std::string_view reader) const = 0;

  /// The battle that a prompt is about, or empty.
  [[nodiscard]] virtual std::string battle_of(std::string_view prompt) const = 0;
  /// The open ones without their sheets, and the reader's claims to write one up.
  [[nodiscard]] virtual Json battles(std::string_view reader) const = 0;
  /// Throws a Refusal if there has never been such a battle.
  [[nodiscard]] virtual Json battle(std::string_view reader, std::string_view id) const = 0;
  /// The "generals" and "units" that have earned most, as far as that is no secret.
  [[nodiscard]] virtual Json roll_of_honour() const = 0;
  /// In small letters: the first word of an order that holds a battle's story.
  [[nodiscard]] virtual std::vector<std::string> petition_words() const = 0;
  /// The order that acts at once. Throws a Refusal for an action that the game does not have.
  [[nodiscard]] virtual Json order_for(const BattleAnswer& answer) const = 0;
};

}  // namespace cursus
