#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cursus/host/answers.hpp"
#include "cursus/host/dispatch.hpp"
#include "host/turns/journal.hpp"

// Putting mail in the outbox, in the transaction of its cause. Everyone in the seat who has an address gets
// it. `cause` is as for post().
namespace cursus::host {

void post_note(store::Writer& writer, const Campaign& campaign, const Seat& seat, const Note& note, Time now,
               std::string_view cause = "");
/// The answer to a mail with orders: the whole sheet as it stands, and what was done at once.
void post_receipt(store::Writer& writer, const Campaign& campaign, const Seat& seat,
                  const Acknowledgement& answer, const std::optional<Thread>& thread, Time now,
                  std::string_view cause = "");
void post_invitation(store::Writer& writer, const Campaign& campaign, const Seat& seat, Time now);
/// To one person, whom the coordinator has given an address.
void post_own_invitation(store::Writer& writer, const Campaign& campaign, const store::Player& person,
                         Time now);
/// To someone who is now among the former players.
void post_farewell(store::Writer& writer, const Campaign& campaign, const store::Player& former, Note note,
                   Time now);
/// Tells of a change that has just been recorded in `turn`: results if that has ended, or else news.
void post_news(store::Writer& writer, const Campaign& campaign, const store::Turn& turn,
               const Change& change);

/// Where the public digest goes; empty for nowhere. Throws a Refusal if it is not an address.
void set_digest(store::Writer& writer, const std::string& campaign, const std::string& address);

/// A report that a mail of ours did not arrive.
struct Bounce {
  std::optional<std::int64_t> notice;  ///< the key in its Message-ID, if the report has that
  std::string recipient;
  std::string reason;
};

/// Shows it on the desk. False if it is about no mail that we know.
bool note_bounce(store::Writer& writer, const Bounce& bounce, Time now);

}  // namespace cursus::host
