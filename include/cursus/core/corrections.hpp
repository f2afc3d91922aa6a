#pragma once

#include "cursus/core/game_page.hpp"

namespace cursus {

/// How a coordinator amends a game without writing JSON. The desk asks it of a game that holds no secret
/// (Game::as_known_to), and makes plain forms from the public view for a game that has none.
class Corrections {
 public:
  struct Form {
    std::string id;     ///< letters, digits and hyphens
    std::string title;  ///< "A force"
    std::string help;
    std::vector<Field> fields;
    bool mends = false;  ///< it changes the pack, and not the position
  };

  virtual ~Corrections() = default;

  [[nodiscard]] virtual std::vector<Form> forms() const = 0;
  /// The "position" for Game::amend, or the "mend". `entries` has every field of the form: a choice is one
  /// that was offered, and a number is whole or empty. Throws a Refusal for entries that do not fit together.
  [[nodiscard]] virtual Json position(std::string_view form, const Entries& entries) const = 0;
  /// Whether the players are round one table, where an undo mends a slip in entering and must roll nothing
  /// anew. `page` is the game's own page on which it is asked for, if any.
  [[nodiscard]] virtual bool is_at_convention(std::string_view /*game_page*/) const { return false; }
};

}  // namespace cursus
