#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/reader/battles/account.hpp"
#include "games/map_campaign/reader/sheet/desk.hpp"

namespace cursus::map_campaign::reader {

/// Gathers a battle's result from the sentences that tell it, and makes one report of them.
class Story {
 public:
  explicit Story(Desk& desk) : desk_(desk), scene_(desk.scene) {}

  /// Takes what a sentence tells of an open battle. Gives, for each clause, whether it was part of that.
  std::vector<bool> hear(Clauses sentence);
  /// The id of the battle that a heading has named, if one has.
  [[nodiscard]] const std::string& battle() const { return headed_; }
  [[nodiscard]] bool is_ruling() const { return is_ruling_; }
  /// At the end of the text.
  void finish();

 private:
  /// Puts the report in the script, where it began.
  void close();
  void note_possible_result(Clauses sentence);
  /// How many items name a battle above what is said of it: "Battle of Syracuse:".
  std::size_t take_heading(Items items);
  /// Null if the words are about no battle of the writer's.
  [[nodiscard]] const Battle* battle_in(Items items) const;
  void turn_to(const Battle& battle);
  bool takes_back(Clauses sentence);
  bool refuses_stranger(Items whole, Items items);
  bool hear_parts(Clauses sentence, Items items, std::vector<bool>& heard);
  bool hear_part(Items part);
  [[nodiscard]] Sentence report_of_losses(Sentence sentence, const Result& told) const;
  void note_words(Items items);
  void set_aside_unfit_losses();
  [[nodiscard]] Sentence report() const;

  Desk& desk_;
  const Scene& scene_;
  std::optional<Account> account_;
  std::string headed_;
  bool is_ruling_ = false;
  bool is_formal_ = false;  ///< it is written as the battle's sheet asks, so it is filed whole or not at all
  bool is_astray_ = false;  ///< the heading names no open battle, so nothing under it counts
  bool is_placed_ = false;  ///< the battle has been named
  bool was_last_ = false;   ///< the sentence before was part of it
  bool is_corrected_ = false;  ///< a later winner replaces an earlier
  bool keeps_losses_ = false;  ///< "same losses"
  Words words_;
  const Battle* possible_ = nullptr;
  Words possible_words_;
  std::size_t position_ = 0;
};

}  // namespace cursus::map_campaign::reader
