#pragma once

#include "cursus/store/calendar.hpp"
#include "host/calendar/terms.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// One campaign's calendar, as a transaction sees it.
struct Diary {
  Terms terms;
  store::Calendar row;
  std::optional<Time> deadline;  ///< the open turn's; none during a pause

  /// The deadline, or during a pause the one that it took away.
  [[nodiscard]] std::optional<Time> standing() const {
    return row.paused_at ? row.paused_deadline : deadline;
  }
  /// When late orders stop counting.
  [[nodiscard]] std::optional<Time> closes_at() const;
  /// When there is next something to do, if nobody writes.
  [[nodiscard]] std::optional<Time> next_duty() const;
  /// With a new reminder. During a pause it is the deadline that resuming goes by.
  void move_deadline(std::optional<Time> time, Time now);
};

/// A campaign with no calendar yet is kept by hand.
Diary diary_of(const store::Reader& reader, std::string_view campaign,
               std::optional<store::TurnId> turn = {});
Diary diary_of(const store::Reader& reader, const Campaign& campaign);

/// Stores a change that players can see, and has the ticker take it from there.
void publish(store::Writer& writer, const Campaign& campaign, Diary& diary, Time now);

/// Says in the public log that the server has moved the deadline, and why.
void note_deadline_moved(store::Writer& writer, Campaign& campaign, const Diary& diary,
                         const std::string& reason, Time now);

/// The seats that the game waits for, and that have sent no sheet.
std::vector<Seat> yet_to_write(const store::Reader& reader, const Campaign& campaign);
/// Whether nobody has anything left to do in this turn, on paper or on the table-top.
bool all_are_ready(const store::Reader& reader, const Campaign& campaign);

/// "The deadline for Spring, 250 BC is midnight at the end of...".
std::string due_sentence(const Campaign& campaign, const Diary& diary);

}  // namespace cursus::host
