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
  constexpr int most_turns = 100;
  std::vector<FinishedBattle> battles;
  host.store().read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    const auto add = [&](const Events& events, const std::string& name) {
      std::for_each(events.rbegin(), events.rend(), [&](const Event& event) {
        if (closes_a_battle(event) && event.seen_by(caller.seat))
          battles.push_back({event.facts.at("battle"), campaign.game->turn_title(name), event});
      });
    };
    const store::Head& head = campaign.head;
    add(recorded_events(reader, head.turn.id, head.entry.value(), caller.seat), head.turn.name);
    const std::vector<store::Milestone> past = reader.milestones(head.entry.value(), most_turns);
    std::for_each(past.rbegin(), past.rend(), [&](const store::Milestone& turn) {
      if (!turn.ends.empty() && turn.turn != head.turn.id)
        add(*host.cache().battle_events(reader, turn), turn.ends);
    });
  });
  return battles;
}

}  // namespace cursus::host
