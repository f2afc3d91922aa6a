#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cursus/host/host.hpp"
#include "cursus/host/photograph.hpp"
#include "cursus/store/stories.hpp"

namespace cursus::host {

inline constexpr std::size_t max_story_bytes = 16384;

/// A battle as everyone knows it, with what its sides have told of it.
struct ToldBattle {
  std::string id;
  std::string key;    ///< what its stories are kept under
  std::string title;  ///< "The battle of Syracuse"
  std::string place;  ///< its name; empty if it has none
  std::string turn;   ///< in which it ended, or so far
  std::vector<Seat> sides;
  bool open = true;
  bool on_table = false;
  bool fought = false;  ///< it has a result
  std::string outcome;
  Seat winner;
  std::vector<store::Story> stories;

  [[nodiscard]] bool may_be_told_by(std::string_view seat) const;
  /// A blank one if the seat has told nothing.
  [[nodiscard]] store::Story story_by(std::string_view seat) const;
};

/// A story's paragraphs as others see them, with no mail address in them.
std::vector<std::string> paragraphs_of(std::string_view story);

/// Battles, written up. Every member sees the same.
class Stories {
 public:
  explicit Stories(Host& host) : host_(host) {}

  /// Oldest first.
  [[nodiscard]] std::vector<ToldBattle> battles(const Caller& caller) const;
  [[nodiscard]] std::optional<ToldBattle> battle(const Caller& caller, std::string_view id) const;

  /// In place of the seat's earlier text, which must have `revision` if that is given.
  void write(const Caller& caller, std::string_view battle, const std::string& text,
             std::optional<int> revision);
  /// The same one again changes nothing.
  void add(const Caller& caller, std::string_view battle, const SentPhotograph& photograph);
  /// For the seat that sent it, or the coordinator.
  void remove_photograph(const Caller& caller, std::string_view battle, std::string_view name);
  /// The coordinator deletes a seat's text and photographs, and its holder is told.
  void take_down(const Caller& caller, std::string_view battle, const Seat& seat);

  [[nodiscard]] std::string photograph(const Caller& caller, std::string_view name) const;
  /// Of the campaign's quota.
  [[nodiscard]] std::size_t bytes_used(const Caller& caller) const;

 private:
  Host& host_;
};

}  // namespace cursus::host
