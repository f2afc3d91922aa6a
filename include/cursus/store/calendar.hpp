#pragma once

#include <functional>

#include "cursus/store/transaction.hpp"

namespace cursus::store {

/// A row of the table `calendars`, which describes each field.
struct Calendar {
  std::string terms;
  int sequence = 0;
  Time changed_at;
  std::optional<Time> paused_at;
  std::optional<Time> paused_deadline;
  std::optional<Time> limits_from;
  std::optional<Time> remind_at;
  std::optional<Time> ready_at;
  bool passed = false;
  std::optional<Time> told_at;
  int reprieves = 0;
  std::optional<Time> wake_at;
  std::optional<Time> wake_for_mail;
  bool watching = false;
  std::optional<Time> reprieved_from;
  int silent_turns = 0;
};

std::optional<Calendar> calendar(const Reader& reader, std::string_view campaign);
void put_calendar(Writer& writer, std::string_view campaign, const Calendar& calendar);

/// The campaigns whose calendar or game has something to do, each once. Each of the two tests is put
/// to times in rising order, until it first fails.
std::vector<std::string> campaigns_to_tend(const Reader& reader, Time now,
                                           const std::function<bool(Time)>& mail_is_read,
                                           const std::function<bool(Time)>& limit_has_run);

/// The campaigns whose calendar a clock that ran ahead of `now` may have misled.
std::vector<std::string> calendars_ahead_of(const Reader& reader, Time now);
/// Mail that was posted later than `now`, or put off from then, counts as posted and due now.
void bring_back_mail(Writer& writer, Time now);

/// The seats that wrote a sheet before `before`, a letter or a mail that was taken, in any attempt at a turn.
std::vector<Seat> writers_in(const Reader& reader, std::string_view campaign, std::string_view turn,
                             Time before);

struct Lodged {
  Seat seat;
  std::string turn;
  std::string text;
  Time lodged_at;
  std::optional<Time> mailed_at;  ///< the date of the mail that they came by
  bool is_part = false;           ///< they are not meant as the whole of that turn's sheet
};

/// Those of the seats' present players, less any that the player went on to change or remove in their turn.
std::vector<Lodged> lodged_orders(const Reader& reader, std::string_view campaign);
/// Also if that mail withdrew them.
std::optional<Time> lodged_mail_date(const Reader& reader, const Holder& seat, std::string_view turn);
void put_lodged(Writer& writer, std::string_view campaign, const Lodged& lodged);
void mark_lodged_taken(Writer& writer, const Holder& seat, const Turn& turn);

}  // namespace cursus::store
