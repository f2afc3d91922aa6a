#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/store/transaction.hpp"

namespace cursus::store {

enum class NoticeId : std::int64_t {};

/// A mail that is owed to one seat. The migration explains the fields.
struct Notice {
  NoticeId id{};
  std::int64_t key = 0;
  std::string campaign;
  Seat seat;
  int generation = 0;
  std::string recipient;
  std::string kind;
  bool answer = false;
  TurnId turn{};
  EntryId entry{};
  std::string detail;
  Time posted_at;
  Time due_at;
  std::string state = "waiting";
  int attempts = 0;
  std::string reason;
};

void add_notice(Writer& writer, const Notice& notice);
/// Keeps its state, attempts, reason and time due.
void update_notice(Writer& writer, const Notice& notice);
/// Sends a seat's mail that has not arrived at `old` to a new recipient, but for invitations, which are
/// dropped.
void readdress_notices(Writer& writer, const Holder& seat, std::string_view old, std::string_view recipient,
                       Time now);
void drop_notices_to(Writer& writer, const Holder& seat, std::string_view recipient);
void drop_notice(Writer& writer, NoticeId id);
void forget_sent_notices(Writer& writer, Time before);
/// Makes every notice that waits to be tried again due.
void end_back_offs(Writer& writer, Time now);

std::optional<Notice> notice(const Reader& reader, NoticeId id);
std::optional<Notice> notice_with_key(const Reader& reader, std::int64_t key);
std::optional<Notice> last_notice_sent_to(const Reader& reader, std::string_view recipient);
std::optional<Notice> last_notice_of(const Reader& reader, const Holder& seat, std::string_view recipient);

// These lists are oldest first.
std::vector<Notice> notices_due(const Reader& reader, Time now, std::size_t most);
std::vector<Notice> unsent_notices(const Reader& reader);
/// Those that have failed at least once, or bounced.
std::vector<Notice> troubled_notices(const Reader& reader, std::string_view campaign);
std::vector<Notice> waiting_notices(const Reader& reader, const Holder& seat, std::string_view kind);
/// Those of them that have never been due, so that no sender has them in hand.
std::vector<Notice> held_notices(const Reader& reader, const Holder& seat, std::string_view kind, Time now);

/// Those with this "cause" in their detail, to the same reader as `like`, that wait or left after `since`.
std::vector<Notice> notices_caused_by(const Reader& reader, std::string_view cause, const Notice& like,
                                      Time since);
/// Whether the results of a turn of that name have been posted to that recipient in the seat.
bool has_had_results(const Reader& reader, const Holder& seat, std::string_view recipient,
                     std::string_view turn);

int answers_since(const Reader& reader, std::string_view recipient, std::string_view kind, Time since);

struct Told {
  EntryId entry{};
  std::string prompts;
};

std::optional<Told> told(const Reader& reader, const Holder& seat);
void set_told(Writer& writer, const Holder& seat, const Told& told);

/// Empty for none.
std::string digest_address(const Reader& reader, std::string_view campaign);
void set_digest_address(Writer& writer, std::string_view campaign, std::string_view address);

/// The campaign as it stood at a notice's entry.
Head head_at(const Reader& reader, const Head& present, const Notice& notice);
/// Whether `entry` is `last` or on the way to it.
bool leads_to(const Reader& reader, EntryId entry, EntryId last);
/// Whether the turn has been opened again since.
bool has_later_attempt(const Reader& reader, TurnId turn);

}  // namespace cursus::store
