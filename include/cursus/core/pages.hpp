#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "cursus/core/json.hpp"

namespace cursus {

// These are in board.hpp.
struct Board;
struct Choices;
// Each of these has a header of its own.
struct Briefing;
class Corrections;
class GamePages;
class Reporter;
class Rewording;
class Tabletop;

/// What pages and mail show of a game. Each member is optional, and null if the game has no such thing.
class Pages {
 public:
  virtual ~Pages() = default;

  /// For the map and the standings.
  [[nodiscard]] virtual std::shared_ptr<const Board> board() const { return nullptr; }
  /// What `seat` can order by pointing at the map.
  [[nodiscard]] virtual std::shared_ptr<const Choices> choices(std::string_view /*seat*/) const {
    return nullptr;
  }
  /// What a turn's mail tells `seat` of its own position.
  [[nodiscard]] virtual std::shared_ptr<const Briefing> briefing(std::string_view /*seat*/) const {
    return nullptr;
  }
  /// How reports tell its events. It serves for any turn of the campaign.
  [[nodiscard]] virtual std::shared_ptr<const Reporter> reporter() const { return nullptr; }
  /// For the pages of armies, cards and battles.
  [[nodiscard]] virtual std::shared_ptr<const Tabletop> tabletop() const { return nullptr; }
  /// The reported result that a prompt asks about, the same whoever is asked. Empty for any other prompt.
  [[nodiscard]] virtual std::string report_in(std::string_view /*reader*/,
                                              std::string_view /*prompt*/) const {
    return "";
  }
  /// The pages that are this game's own.
  [[nodiscard]] virtual std::shared_ptr<const GamePages> game_pages() const { return nullptr; }
  /// The desk's forms for Game::amend. Without them it has plain ones, made from the public view.
  [[nodiscard]] virtual std::shared_ptr<const Corrections> corrections() const { return nullptr; }
  /// What fills the template rulebook.md of the game's pack.
  [[nodiscard]] virtual Json rulebook_values() const { return Json::object(); }
  /// The whole rulebook as Markdown, from a game that fills the template itself.
  [[nodiscard]] virtual std::optional<std::string> rulebook() const { return std::nullopt; }
  /// The pack's own words, for the pages' own text. What the game gives is in those words already.
  [[nodiscard]] virtual std::shared_ptr<const Rewording> words() const { return nullptr; }
  /// What the pages would speak of, and this campaign is played without: "cards", "experience".
  [[nodiscard]] virtual std::vector<std::string> without() const { return {}; }
};

}  // namespace cursus
