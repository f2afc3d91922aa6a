#pragma once

#include <cstdlib>

#include "cursus/core/event_json.hpp"
#include "support/random_play/random_game.hpp"

namespace cursus::map_campaign {

/// How many seeds a property is tried on. CURSUS_SEEDS multiplies it, for a longer search.
inline unsigned seeds(unsigned usual) {
  const char* times = std::getenv("CURSUS_SEEDS");
  return times == nullptr ? usual : usual * static_cast<unsigned>(std::stoul(times));
}

/// Each seed has its own mix of options. Every third starts with neighbours about to fall, so that there are
/// vassals in its games.
inline Setup setup_for(unsigned seed) {
  Setup setup{.preset = "club"};
  if (seed % 2 == 1) setup.options = {{"sieges", "table"}, {"fleet_roll", "under"}, {"games_cap", "none"}};
  if (seed % 5 == 4) setup.options["battles"] = "dice";
  if (seed % 7 == 6) setup.without = {"seleucus"};
  if (seed % 3 == 2) {
    for (const char* home : {"italia", "etruria", "umbria"})
      setup.position["territories"][home]["owner"] = "gaul";
    for (const char* home : {"thebais", "nubia"}) setup.position["territories"][home]["owner"] = "ptolemy";
    setup.position["factions"]["rome"]["hand"] = Json::array({"throwing-off-the-yoke"});
  }
  return setup;
}

/// The events as one reader gets them, or with no reader all of them.
inline std::string events_for(const Events& events, std::optional<std::string_view> reader = std::nullopt) {
  std::string text;
  for (const Event& event : events)
    text += !reader || event.seen_by(*reader) ? event_json(event).dump() + "\n" : "";
  return text;
}

}  // namespace cursus::map_campaign
