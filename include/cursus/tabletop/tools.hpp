#pragma once

#include "cursus/core/game_page.hpp"

// The pages for a game of Warmaster that need no campaign.
namespace cursus::tabletop {

const Tool& scorer();
/// The club's house rules.
const Tool& reference_sheet();

}  // namespace cursus::tabletop
