#pragma once

#include <string>
#include <vector>

#include "cursus/store/chat.hpp"
#include "host/turns/journal.hpp"

// Putting chat notices in the outbox, in the transaction of their cause. Without a hook they do nothing.
namespace cursus::host {

/// One sentence of public news, with a link to a spectator's page such as "battles/b1".
void post_to_channel(store::Writer& writer, const Campaign& campaign, const std::string& news,
                     const std::string& page, Time now);
/// Tells of a change that has just been recorded in `turn`. `before` is null at the start.
void post_chat_news(store::Writer& writer, const Campaign& campaign, const Game* before,
                    const store::Turn& turn, const Change& change);
/// Tells the channel who is still to write, and tells each of those.
void post_chat_reminders(store::Writer& writer, const Campaign& campaign, Time now);

/// What a chat notice keeps as its detail.
struct ChatNote {
  std::string subject;
  std::vector<std::string> lines;
  std::string page;
  std::string resolved;            ///< the turn whose headlines and map it has
  std::vector<std::string> asked;  ///< dropped if the seat has answered all these before it is sent
  bool is_reminder = false;        ///< its lines are written when it is sent
  bool with_deadline = false;
  bool is_test = false;  ///< it still holds after a rewind
};

void post_to_hook(store::Writer& writer, const Campaign& campaign, const store::Hook& hook,
                  const ChatNote& note, Time now);
ChatNote chat_note_in(const store::Notice& notice);

std::vector<std::string> listed_chat_hosts(const store::Reader& reader);

/// The part of a map's address that cannot be guessed. It ends when the channel is changed.
std::string map_code(const store::Reader& reader, const store::Hook& hook, std::string_view turn);

}  // namespace cursus::host
