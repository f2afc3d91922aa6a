#pragma once

#include "cursus/core/tabletop.hpp"
#include "cursus/host/host.hpp"

namespace cursus::host {

struct Rulebook {
  std::string text;  ///< a Mustache template of Markdown
  Json values;
  bool is_filled = false;  ///< by the game, so that `text` is plain Markdown
};

/// What pages ask of a campaign's game and pack.
class Lookups {
 public:
  explicit Lookups(Host& host) : host_(host) {}

  /// As it stands, secrets and all: ask it only what it tells the caller's seat.
  std::shared_ptr<const Game> game_of(const Caller& caller);
  /// Null if the game has none.
  std::shared_ptr<const Tabletop> tabletop(const Caller& caller);
  /// Nothing if the game makes none, and the campaign's pack has no rulebook.md.
  std::optional<Rulebook> rulebook(const Caller& caller);
  std::string turn_title(const Caller& caller, std::string_view turn);
  /// What the caller may know of a battle and its aftermath, once it has closed.
  Events story_of(const Caller& caller, std::string_view battle);

 private:
  Host& host_;
};

}  // namespace cursus::host
