#pragma once

#include "web/pages/visit.hpp"

// One visitor against the bots.
namespace cursus::web::bots {

net::Response choose_faction(const Visit& visit);
/// The map of such a game at its start, for the front page.
net::Response opening_map(const Visit& visit);
Json solo_card(const Visit& visit);
net::Response delete_game(const Visit& visit);
net::Response start_solo_game(const Visit& visit);
/// Saves the order page's text, and resolves the turn unless the text has a problem.
net::Response play_turn(const Visit& visit);

}  // namespace cursus::web::bots
