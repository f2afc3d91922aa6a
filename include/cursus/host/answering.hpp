#pragma once

#include "cursus/core/tabletop.hpp"
#include "cursus/host/host.hpp"

// An answer names what it answers. A button or form carries an id made from what its reader was shown, so the
// id tells no secret, and nothing else that happens can make it stale.
namespace cursus::host {

std::string id_of_shown(std::string_view words);
/// For an answer whose id is no longer on its page.
Refusal stale_answer();

/// The id of what an action of BattleAnswer answers, on a page from Tabletop::battle.
std::string id_of_battle_shown(const Json& battle, std::string_view action);
/// Throws a Refusal with the cause if the order is not carried out. An empty `shown` names nothing.
Reading answer_battle(Host& host, const Caller& caller, const std::string& turn, const std::string& shown,
                      const BattleAnswer& answer);

struct ReadBack {
  Receipt receipt;
  std::string
      repeats;  ///< the title of the last turn, if someone else has just ended it with the same result
};

/// How a text that acts at once would be read. Nothing is stored or done.
ReadBack read_back(Host& host, const Caller& caller, const std::string& text);

}  // namespace cursus::host
