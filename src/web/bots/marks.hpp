#pragma once

#include "web/pages/visit.hpp"

// Telling the bot's seats from people's, in a list of choices that each have a "value" and "words".
namespace cursus::web::bots {

void mark_among(const Visit& visit, Json& choices);
void drop_from(const Visit& visit, Json& choices);

}  // namespace cursus::web::bots
