#include "games/map_campaign/battle/dates.hpp"

#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/phases/phases.hpp"

namespace cursus::map_campaign {

bool names_offered_day(const Battle& battle, bool attacking, std::string_view written) {
  const std::optional<Day> offered = battle.fixture.offered_to(attacking);
  return offered && tabletop::could_mean(written, *offered);
}

Day day_named(const Turn& turn, const Actor& actor, const Battle& battle, std::string_view written) {
  const bool attacking = side_of(battle, actor) == &battle.attacker;
  const Day today = actor.clock.day_of(turn.now);
  const std::optional<Day> offered = battle.fixture.offered_to(attacking);
  if (offered && *offered >= today && tabletop::could_mean(written, *offered)) return *offered;
  return tabletop::day_meant(written, today);
}

void name_day(Turn& turn, const Actor& actor, Battle& battle, Day day) {
  const bool attacking = side_of(battle, actor) == &battle.attacker;
  const bool agreed =
      battle.fixture.propose(day, attacking, turn.state.options.date_weeks, turn.now, actor.clock);
  if (agreed) battle.attacker.wants_dice = battle.defender.wants_dice = false;
  const std::string if_late =
      why_time_is_up(turn) ? "The campaign ends with this turn, so a result must be in by its deadline."
                           : if_unreported(turn.pack, battle);
  announce_about(
      turn, battle, agreed ? "date_agreed" : "date_proposed",
      fmt::format("{} {} {} for {}.{}", seat_name(turn.pack, actor.seat), agreed ? "agreed to" : "proposed",
                  day_words(day), name_of(turn.pack, battle), agreed ? " " + if_late : ""))
      .facts["date"] = iso_day(day);
}

std::string if_unreported(const Pack& pack, const Battle& battle) {
  const std::string_view fate = battle.is_raid() ? "It lapses" : "Dice settle it";
  if (!battle.fixture.date)
    return fmt::format("{} at the deadline of {}.", fate, turn_name(pack, battle.due));
  return fmt::format("With no result, it stays open until the end of {}{}. {} at the deadline that follows.",
                     day_words(battle.fixture.date->day + tabletop::days_to_report),
                     battle.is_raid() ? "" : ", and its forces are pinned", fate);
}

void nudge_players(Turn& turn, Battle& battle) {
  const tabletop::Nudge nudge = battle.fixture.take_nudge(turn.now);
  if (nudge == tabletop::Nudge::none || !battle.fixture.date) return;
  const std::string name = name_of(turn.pack, battle);
  const std::string day = day_words(battle.fixture.date->day);
  if (nudge == tabletop::Nudge::reminder) {
    tell_the_table(
        turn, battle, "date_reminder",
        fmt::format("A reminder: {} is to be fought on {}. If you cannot make it, propose another date.",
                    name, day));
  } else {
    tell_the_table(
        turn, battle, "result_wanted",
        fmt::format("{} was to be fought on {}. Please report its result, or propose another date. {}", name,
                    day, if_unreported(turn.pack, battle)));
  }
}

void keep_dates(Turn& turn) {
  const bool is_last = why_time_is_up(turn).has_value();
  for (Battle& battle : turn.state.battles) {
    if (is_last) battle.due = turn.state.turn;
    if (is_last || battle.filing || battle.due > turn.state.turn || !battle.fixture.date ||
        !battle.fixture.holds(turn.now))
      continue;
    battle.due = turn.state.turn + 1;
    announce_about(turn, battle, "held_over",
                   fmt::format("{} has a date, {}, so it was not rolled. Its forces stay pinned.",
                               name_of(turn.pack, battle), day_words(battle.fixture.date->day)));
  }
}

}  // namespace cursus::map_campaign
