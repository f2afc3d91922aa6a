#pragma once

#include <optional>
#include <string_view>

#include "cursus/core/days.hpp"
#include "cursus/core/json.hpp"

// A battle's date: one side proposes it, the other accepts it or offers another, and then no dice fall.
namespace cursus::tabletop {

inline constexpr std::chrono::days days_to_report{3};

/// What the players are sent about an agreed date, in order.
enum class Nudge { none, reminder, request };

struct Fixture {
  struct Proposal {
    Day day;
    bool by_attacker = false;
  };
  struct Date {
    Day day;
    Time begins;
    Time held_until;
    Nudge sent = Nudge::none;
  };

  std::optional<Day> first_asked;  ///< the limit counts from here, so that no run of new dates outlasts it
  std::optional<Proposal> proposal;
  std::optional<Date> date;  ///< it stands until both sides agree another

  [[nodiscard]] bool holds(Time now) const { return date && now < date->held_until; }
  [[nodiscard]] Day last_day(Day today, int weeks) const {
    return first_asked.value_or(today) + std::chrono::weeks(weeks);
  }
  /// What the other side has proposed, if it has.
  [[nodiscard]] std::optional<Day> offered_to(bool attacker) const {
    return proposal && proposal->by_attacker != attacker ? std::optional(proposal->day) : std::nullopt;
  }
  [[nodiscard]] std::optional<Time> next_nudge() const;

  /// Naming the day that the other side has proposed accepts it, and then this is true. Throws a Refusal for
  /// a day that is past, beyond the limit or proposed already.
  bool propose(Day day, bool attacker, int weeks, Time now, const LocalClock& clock);
  /// The latest that has fallen due and was not sent. It then counts as sent.
  Nudge take_nudge(Time now);
};

/// The one day that `words` can mean, as text::day_written reads it. Throws a Refusal that asks which is
/// meant.
Day day_meant(std::string_view words, Day today);
/// Whether `words` could be said of this day, whenever it was said.
bool could_mean(std::string_view words, Day day);

/// Adds "date" and "fixture" to a battle, if there is anything to say.
void put_fixture(Json& battle, const Fixture& fixture);
Fixture read_fixture(const Input& battle);

}  // namespace cursus::tabletop
