#pragma once

#include "cursus/core/table_top.hpp"
#include "cursus/host/host.hpp"

namespace cursus::host {

/// A sealed order that stands, and what it is about.
struct Standing {
  Reading reading;
  Topic topic;
};

/// What one more sentence does to a sheet.
struct Amendment {
  Reading added;
  std::vector<Reading> replaced;
  std::vector<Problem> warnings;  ///< those that the sheet did not have before
};

struct Rulebook {
  std::string text;  ///< a Mustache template of Markdown
  Json values;
};

/// Rosters, cards and battles, and the changes of one order at a time that their pages make to a sheet.
class Quartermaster {
 public:
  explicit Quartermaster(Host& host) : host_(host) {}

  /// Null if the game has none.
  std::shared_ptr<const TableTop> table_top(const Caller& caller);
  /// Nothing if the campaign's pack has no rulebook.md.
  std::optional<Rulebook> rulebook(const Caller& caller);
  std::string turn_title(const Caller& caller, std::string_view turn);
  /// What the caller may know of a battle and its aftermath, once it has closed.
  Events story_of(const Caller& caller, std::string_view battle);

  std::vector<Standing> sheet(const Caller& caller);
  /// What add() would answer. Nothing is stored or done.
  Amendment preview(const Caller& caller, const std::string& turn, const std::string& sentence);
  /// Puts one order on the caller's sheet in place of any on the same topic, or carries it out if it acts at
  /// once. Throws a Refusal if it cannot stand, or if another order would fall because of it.
  Amendment add(const Caller& caller, const std::string& turn, const std::string& sentence);
  /// Takes the sentence that is a Reading's `source` off the sheet.
  void withdraw(const Caller& caller, const std::string& turn, const std::string& source);

 private:
  std::shared_ptr<const Game> game_of(const Caller& caller);

  Host& host_;
};

}  // namespace cursus::host
