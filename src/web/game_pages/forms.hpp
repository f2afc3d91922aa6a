#pragma once

#include <nlohmann/json.hpp>

#include "cursus/core/game_page.hpp"

// A page's buttons and forms: the ids of what they answer, and the entries that come back in them.
namespace cursus::web::game_pages {

/// A form that was posted and has not acted.
struct Posted {
  std::string form;
  std::string turn;
  Entries entries;
  Json read_back;  ///< null if it was refused
};

/// For the template. Each form and each section's buttons have the id of what they answer as "shown", and
/// each section has a "mark" that changes when anything in it does.
Json marked_json(const GamePage& game_page, std::string_view turn);
/// Whether a button or form of the page `id` still has that id. An empty one names nothing, and passes.
bool still_asks(const GamePages& all, std::string_view reader, std::string_view id, std::string_view turn,
                std::string_view shown);

bool is_half_filled(const GamePage& game_page, const Posted& posted);
/// Puts the entries into their form in `values`. If that is gone, or is now for another turn's battle, it
/// lists them as "entered".
void give_back(const Posted& posted, const GamePage& game_page, std::string_view turn, Json& values);

}  // namespace cursus::web::game_pages
