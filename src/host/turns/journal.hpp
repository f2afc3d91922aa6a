#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "host/sheets/sheet.hpp"
#include "host/turns/entry_kind.hpp"

namespace cursus::host {

/// Something that happened to a game, and all that a replay needs to make it happen again.
struct Change {
  std::string_view kind;
  Json input = Json::object();
  Time now;
  Events events;
  std::shared_ptr<const Game> after;
};

/// Writes a change's journal entry, snapshot and ledger, and moves `campaign` on to it. If the game has
/// reached another turn, this closes the old one and opens that.
void record(store::Writer& writer, Campaign& campaign, const Change& change);

/// Gives the campaign a new turn with a new secret.
void open_turn(store::Writer& writer, store::Head& head, const std::string& name);

/// An order as typed and as read. The rest of its text stays out of the journal, as it may hold a name.
Json order_input(const Reading& reading);

/// The events in an entry's body that one reader may see.
Events events_in(const Json& body, std::string_view reader);

/// The events of a turn's entries up to `last`, for one reader.
Events recorded_events(const store::Reader& reader, store::TurnId turn, store::EntryId last,
                       std::string_view seat);

}  // namespace cursus::host
