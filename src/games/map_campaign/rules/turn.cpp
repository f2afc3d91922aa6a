#include "games/map_campaign/rules/turn.hpp"

#include <tuple>

#include "cursus/core/keyed_dice.hpp"

namespace cursus::map_campaign {

void Turn::take(std::vector<Entry> sheets) {
  // An entry is large, so each is moved only once.
  std::vector<Entry*> sorted;
  sorted.reserve(sheets.size());
  for (Entry& entry : sheets) sorted.push_back(&entry);
  std::ranges::sort(sorted, {}, [](const Entry* entry) {
    return std::tie(entry->faction, entry->order.deed, entry->order.when, entry->line);
  });
  entries.reserve(sheets.size());
  for (Entry* entry : sorted) entries.push_back(std::move(*entry));
}

std::string Turn::key(std::string_view what, const Force& force) const {
  return std::string(what) + "/" + force_key(pack, force.ref());
}

Event& Turn::announce(const Force& force, std::string_view kind, std::string_view rule, std::string text) {
  if (log.muted()) return log.announce({}, kind, rule, {});
  Event& event = announce(force.at, {force.faction}, kind, rule, std::move(text));
  event.facts["force"] = force_key(pack, force.ref());
  return event;
}

Event& Turn::announce(PlaceId place, const std::vector<FactionId>& about, std::string_view kind,
                      std::string_view rule, std::string text) {
  Event& event = log.announce(about, kind, rule, std::move(text));
  if (!log.muted()) event.facts["at"] = pack[place].id;
  return event;
}

Dice& throw_away_dice() {
  static KeyedDice dice(Secret{}, Secret{});
  return dice;
}

}  // namespace cursus::map_campaign
