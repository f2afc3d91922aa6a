#pragma once

#include "cursus/core/language.hpp"
#include "games/map_campaign/rules/turn.hpp"

// What each kind of order is. table.cpp has a row for each, and these read its columns.
namespace cursus::map_campaign {

/// Who gives an order, and in what position.
struct Author {
  const Pack& pack;
  const State& state;
  std::optional<FactionId> faction;  ///< none for the coordinator
};

/// What becomes of a second order on the same subject.
enum class Twice {
  contends,  ///< it replaces the first, and if they come in one text neither stands
  replaces,  ///< it replaces the first, and does no harm in the same text
  adds,      ///< both can stand, as two purchases can
};

/// What an order is about, other than its forces.
struct Subjects {
  std::vector<std::string> words;  ///< they fit "two orders for ..."
  Twice twice = Twice::contends;
};

/// In the order of Deed.
const std::vector<std::string_view>& verbs_of_deeds();
bool belongs_to_turn(const Deed& deed, Season season);
/// The forces whose one order of the season this is. An ally's may be among them.
std::vector<ForceRef> forces_ordered(const Deed& deed);
Subjects subjects_of(const Author& author, const Deed& deed);
Matter matter_of(const Author& author, const Order& order);
/// Of a checked order. Most are free.
Price price_of(const Turn& turn, const Entry& entry);
/// A few words that tell one order from another: "for Army-1 to attack Bruttium", "for a temple".
std::string gist(const Turn& turn, const Entry& entry);
/// The sentence that reads back as this order.
std::string sentence_for(const Author& author, const Order& order);

}  // namespace cursus::map_campaign
