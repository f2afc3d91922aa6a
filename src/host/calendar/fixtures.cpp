#include "cursus/host/fixtures.hpp"

#include <algorithm>

#include "host/calendar/diary.hpp"
#include "host/turns/journal.hpp"

namespace cursus::host {
namespace {

Schedule likely_nights(const Schedule& deadlines) {
  Schedule nights{.period = 7};
  for (const Schedule::Pick& pick : deadlines.picks) {
    if (pick.weekday != Schedule::Pick::any_day) nights.picks.insert({.weekday = pick.weekday});
  }
  if (nights.picks.empty()) nights.period = 1;
  return nights;
}

bool closes_a_battle(const Event& event) {
  return event.facts.contains("battle") &&
         (event.kind == "battle_result" || event.kind == "battle_off" || event.kind == "raid_result");
}

}  // namespace

ClubNights club_nights(Host& host, const Caller& caller) {
  constexpr std::size_t most_nights = 6;
  const Terms terms =
      host.store().read([&](const store::Reader& reader) { return diary_of(reader, caller.campaign).terms; });
  ClubNights nights{.today = terms.zone.day_of(host.now()), .are_set = !terms.club_nights.by_hand()};
  const Schedule schedule = nights.are_set ? terms.club_nights : likely_nights(terms.schedule);
  for (Day day = nights.today; nights.next.size() < most_nights;
       day = nights.next.back() + std::chrono::days(1))
    nights.next.push_back(schedule.first_from(day));
  return nights;
}

std::vector<FinishedBattle> finished_battles(Host& host, const Caller& caller) {
  constexpr std::size_t most_turns = 100;
  std::vector<FinishedBattle> battles;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    const auto add = [&](store::TurnId turn, store::EntryId last, const std::string& name) {
      const Events events = recorded_events(reader, turn, last, caller.seat);
      std::for_each(events.rbegin(), events.rend(), [&](const Event& event) {
        if (closes_a_battle(event))
          battles.push_back({event.facts.at("battle"), campaign.game->turn_title(name), event});
      });
    };
    const store::Head& head = campaign.head;
    add(head.turn.id, head.entry.value(), head.turn.name);
    const std::vector<store::Milestone> past = reader.milestones(head.entry.value());
    for (std::size_t back = 1; back <= std::min(past.size(), most_turns); ++back) {
      const store::Milestone& turn = past[past.size() - back];
      if (!turn.ends.empty() && turn.turn != head.turn.id) add(turn.turn, turn.entry, turn.ends);
    }
  });
  return battles;
}

}  // namespace cursus::host
