#pragma once

#include <map>
#include <set>

#include "cursus/store/people.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// Takes some people out of a campaign's texts, and leaves every order and every other word as it was.
class Eraser {
 public:
  /// `petitions` are the words of theirs, which go wherever they are quoted.
  Eraser(const store::Reader& reader, const Campaign& campaign, std::vector<store::Player> people,
         std::vector<std::string> petitions);

  void erase_in(store::Sheet& sheet) const;
  /// A text with an author must come before its copies in the outbox.
  std::string erased(const store::Writing& writing);

 private:
  [[nodiscard]] std::string without_petitions(std::string text) const;
  [[nodiscard]] std::string from_words(const std::string& text, const Seat& author) const;
  [[nodiscard]] std::string from_orders(const std::string& text, const Seat& author) const;
  /// It may be JSON.
  [[nodiscard]] std::string from_stored(const std::string& text, const Seat& author) const;
  void erase_in(Json& json, const Seat& author) const;

  std::shared_ptr<const Game> game_;
  std::vector<store::Player> people_;
  std::vector<std::string> petitions_;
  std::set<std::string> game_words_;             ///< folded
  std::map<std::string, std::string> authored_;  ///< each text that has an author, and what became of it
};

}  // namespace cursus::host
