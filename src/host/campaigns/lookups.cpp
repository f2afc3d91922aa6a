#include "cursus/host/lookups.hpp"

#include <algorithm>

#include "cursus/core/reporter.hpp"
#include "host/turns/journal.hpp"

namespace cursus::host {
namespace {

/// The events that name a battle, and those that follow in the same place and phase until another is named.
Events events_around(const Events& events, std::string_view battle) {
  Events story;
  std::string place;
  std::string phase;
  for (const Event& event : events) {
    const std::string named = fact_in(event, "battle");
    if (named == battle) {
      place = fact_in(event, "at");
      phase = event.phase;
    }
    const bool there = !place.empty() && (fact_in(event, "at") == place || fact_in(event, "from") == place);
    if (there && !named.empty() && named != battle) break;
    if (named == battle || (there && event.phase == phase)) story.push_back(event);
  }
  return story;
}

}  // namespace

std::shared_ptr<const Game> Lookups::game_of(const Caller& caller) {
  return open_campaign(host_, caller.campaign).game;
}

std::shared_ptr<const Tabletop> Lookups::tabletop(const Caller& caller) {
  return game_of(caller)->pages().tabletop();
}

std::string Lookups::turn_title(const Caller& caller, std::string_view turn) {
  return game_of(caller)->turn_title(turn);
}

std::optional<Rulebook> Lookups::rulebook(const Caller& caller) {
  const std::shared_ptr<const Game> game = game_of(caller);
  if (std::optional<std::string> made = game->pages().rulebook())
    return Rulebook{.text = std::move(*made), .is_filled = true};
  Files pack;
  host_.store().read([&](const store::Reader& reader) {
    pack = reader.pack(head_of(reader, caller.campaign).campaign.pack);
  });
  const auto text = pack.find("rulebook.md");
  if (text == pack.end()) return std::nullopt;
  return Rulebook{text->second, game->pages().rulebook_values()};
}

Events Lookups::story_of(const Caller& caller, std::string_view battle) {
  Events events;
  host_.store().read([&](const store::Reader& reader) {
    const store::Head head = head_of(reader, caller.campaign);
    const auto names_it = [&](const Event& event) {
      return event.seen_by(caller.seat) && fact_in(event, "battle") == battle;
    };
    events = recorded_events(reader, head.turn.id, head.entry.value(), caller.seat);
    if (std::ranges::any_of(events, names_it)) return;
    const std::vector<store::Milestone> past = reader.milestones(head.entry.value());
    // Back to the turn in which it closed. A write-up can follow in the next.
    const auto closed = std::find_if(past.rbegin(), past.rend(), [&](const store::Milestone& turn) {
      return std::ranges::any_of(*host_.cache().battle_events(reader, turn), names_it);
    });
    if (closed == past.rend()) return;
    const auto events_of = [&](const store::Milestone& turn) {
      return recorded_events(reader, turn.turn, turn.entry, caller.seat);
    };
    const Events later = closed == past.rbegin() ? events : events_of(*std::prev(closed));
    events = events_of(*closed);
    events.insert(events.end(), later.begin(), later.end());
  });
  return events_around(events, battle);
}

}  // namespace cursus::host
