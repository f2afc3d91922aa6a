#pragma once

#include "cursus/core/reporter.hpp"
#include "games/map_campaign/model/pack.hpp"

// A turn's events as its report tells them. These read stored events, those of older versions included.
namespace cursus::map_campaign {

// lines.cpp
Event in_todays_words(const Pack& pack, Event event);
Events report_lines(const Pack& pack, Events events, const Board* after);
/// Whose land a move invades. Empty for any other event. `events` are those of its turn.
Seat invaded_by(const Event& move, const Events& events, const Board* after);

// headlines.cpp
std::vector<Headline> headlines_of(const Pack& pack, const Events& events, const Board* after);

}  // namespace cursus::map_campaign
