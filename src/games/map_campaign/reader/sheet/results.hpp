#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/reader/meaning/frame.hpp"

namespace cursus::map_campaign::reader {

/// What one sentence tells of a table-top battle.
struct Tidings {
  std::string battle;
  std::vector<std::optional<FactionId>> winners;  ///< one for each time it says; none for a draw
  std::vector<Loss> losses;
  std::string problem;
  bool no_losses = false;
  bool is_talk = false;  ///< "I lost at Syracuse", with no battle open there
  Words unread;
};

inline constexpr std::string_view result_example =
    "Battle of <place>: <faction> won. <faction> lost u3 and 2 stands of u4";

Tidings parse_tidings(Words words, const Scene& scene, Memory& memory);

/// Whether a sentence has a word for winning or losing in it.
bool tells_of_battle(Words words);

struct Party {
  std::optional<FactionId> faction;
  bool unclear = false;  ///< "they", when that could be either side
};
/// "Rome", "we", "they", "Army-1". `battle` may be null.
Party parse_party(Cursor& cursor, const Scene& scene, const Battle* battle, const Memory& memory);
std::vector<FactionId> foes_in(const Battle* battle, std::optional<FactionId> faction);

/// A list of one faction's losses: "u3, 2 stands of u4 and its general". It stops at what is not one.
std::vector<Loss> parse_losses(Cursor& cursor, const Scene& scene, FactionId loser, std::string& problem);

}  // namespace cursus::map_campaign::reader
