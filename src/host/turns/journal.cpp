#include "host/turns/journal.hpp"

#include <utility>

#include "cursus/core/event_json.hpp"
#include "cursus/store/lineage.hpp"
#include "host/calendar/turns.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/chat/posting.hpp"
#include "host/outbox/notices.hpp"
#include "host/powers/power_use.hpp"
#include "host/sheets/opening.hpp"

namespace cursus::host {
namespace {

Json commitments_of(const store::Turn& turn) {
  return {{"turn", commitment_to(turn.secret)}, {"hidden", commitment_to(turn.hidden_secret)}};
}

/// `turn` is the one in which the change happened, and `head` has the one that is open after it.
std::string entry_body(const store::Head& head, const store::Turn& turn, const Change& change,
                       const std::string& state_hash) {
  Json body{{"parent", head.entry ? Json(head.hash) : Json()},
            {"engine", CURSUS_VERSION},
            {"kind", change.kind},
            {"turn", turn.name},
            {"now", change.now.time_since_epoch().count()},
            {"input", change.input},
            {"events", Json::array()},
            {"state", state_hash},
            {"commitments", commitments_of(head.turn)}};
  for (const Event& event : change.events) body["events"].push_back(event_json(event));
  return body.dump();
}

}  // namespace

void open_turn(store::Writer& writer, store::Head& head, const std::string& name) {
  const auto earlier = store::latest_attempt(writer, head.campaign.id, name);
  // With the same hidden secret it was left by an undo, and waits with its sheets. Its secret is still
  // unseen, or a convention's.
  if (earlier && earlier->hidden_secret == head.turn.hidden_secret) {
    head.turn = *earlier;
    store::resume_turn(writer, head.campaign.id, head.turn.id);
    hold_orders(writer, head.turn.id, head.turn.id);
    return;
  }
  const int attempt = earlier ? earlier->attempt + 1 : 1;
  head.turn = {.name = name,
               .attempt = attempt,
               .secret = new_turn_secret(head.campaign.seed, name, attempt),
               .hidden_secret = head.turn.hidden_secret};
  head.turn.id = writer.open_turn(head.campaign.id, head.turn);
}

void record(store::Writer& writer, Campaign& campaign, const Change& change) {
  store::Head& head = campaign.head;
  const Game& game = *change.after;
  const store::Turn turn = head.turn;
  const bool turn_ends = game.turn() != turn.name;
  if (turn_ends) open_turn(writer, head, game.turn());

  store::Entry entry{.turn = turn.id, .state = game.save().dump()};
  entry.state_hash = hash_of(entry.state);
  entry.body = entry_body(head, turn, change, entry.state_hash);
  entry.hash = hash_of(entry.body);
  const store::EntryId id = writer.append(head, entry, game.over() ? std::nullopt : game.next_time_limit());
  if (turn_ends) writer.close_turn(turn.id, id, head.turn.name);
  writer.replace_ledger(head.campaign.id, game.ledger());

  head.entry = id;
  head.hash = entry.hash;
  head.state_hash = entry.state_hash;
  const std::shared_ptr<const Game> before = std::exchange(campaign.game, change.after);
  if (turn_ends) begin_turn(writer, campaign, change.now);
  // The results tell of the new turn's sheets.
  const LodgedReceipts receipts = turn_ends ? open_sheets(writer, campaign, change.now) : LodgedReceipts{};
  post_news(writer, campaign, turn, change);
  post_chat_news(writer, campaign, before.get(), turn, change);
  post_lodged_receipts(writer, campaign, receipts, change.now);
}

Json order_input(const Reading& reading) { return {{"source", reading.source}, {"order", reading.order}}; }

Events events_in(const Json& body, std::string_view reader) {
  Events events;
  for (const Json& json : body.at("events")) {
    Event event = without_refusal([&] { return read_event(Input(json, "A stored event")); });
    if (event.seen_by(reader)) events.push_back(std::move(event));
  }
  return events;
}

Events recorded_events(const store::Reader& reader, store::TurnId turn, store::EntryId last,
                       std::string_view seat) {
  Events events;
  for (const std::string& text : reader.entries(turn, last)) {
    for (Event& event : events_in(Json::parse(text), seat)) events.push_back(std::move(event));
  }
  return events;
}

}  // namespace cursus::host
