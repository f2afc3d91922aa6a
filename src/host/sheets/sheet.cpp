#include "host/sheets/sheet.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cursus/host/receipt_json.hpp"
#include "cursus/store/sheets.hpp"

namespace cursus::host {
namespace {

/// More than the longest text gives when every sentence of it is a problem.
constexpr std::size_t most_sheet_bytes = std::size_t{512} * 1024;

Json postmark_json(const Postmark& mail) {
  return {{"dated", mail.dated.time_since_epoch().count()}, {"revision", mail.revision}};
}

Postmark postmark_in(const Json& json) {
  return {.dated = Time(Time::duration(json.at("dated").get<Time::rep>())), .revision = json.at("revision")};
}

void read_held(const Json& held, Sheet& sheet) {
  if (held.is_array()) {
    for (const Json& one : held)
      sheet.held.push_back({.order = one.value("order", Json()), .sentence = one.value("words", "")});
    return;
  }
  // Schema 6 kept them as the sheet's warnings.
  for (const Problem& warning : std::exchange(sheet.receipt.warnings, {}))
    sheet.held.push_back({.sentence = warning.source});
}

}  // namespace

void Sheet::mark_carried() {
  for (Reading& order : receipt.orders) order.carried = carried.contains(order.id);
}

Sheet sheet_from(const store::Sheet& row) {
  const Json json = Json::parse(row.receipt);
  Sheet sheet{.revision = row.revision,
              .sent = row.sent,
              .ready = row.sent && json.value("ready", true),
              .silent = json.contains("silent"),
              .stood_in = json.contains("stood_in"),
              .received_at = row.received_at,
              .receipt = without_refusal([&] { return read_receipt(Input(json, "A stored receipt")); }),
              .ids_used = json.value("ids_used", 0),
              .is_unchanged_by_last_text = json.contains("unchanged")};
  sheet.receipt.no_orders = sheet.sent && sheet.receipt.orders.empty();
  if (row.form == "text") sheet.typed = row.text;
  // Schema 6 kept no ids.
  for (Reading& order : sheet.receipt.orders) {
    if (order.id.empty()) order.id = fmt::format("o{}", ++sheet.ids_used);
  }
  if (json.contains("undoes_to")) sheet.undoes_to = json.at("undoes_to").get<int>();
  const Json mailed = json.value("mailed", Json::object());
  for (const auto& mail : mailed.items()) sheet.mailed[mail.key()] = postmark_in(mail.value());
  for (const Json& mail : json.value("cancelled", Json::array()))
    sheet.cancelled.push_back({.order = mail.at("order"), .mail = postmark_in(mail)});
  if (json.contains("carried")) json.at("carried").get_to(sheet.carried);
  sheet.lasting = without_refusal([&] { return read_lasting(Input(json, "A stored receipt")); });
  if (json.contains("held")) read_held(json.at("held"), sheet);
  return sheet;
}

store::Sheet row_from(const Seat& seat, const Sheet& sheet) {
  Json json = receipt_json(sheet.receipt);
  for (Json& order : json.at("orders")) order.erase("sentence");
  json["ready"] = sheet.ready;
  json["ids_used"] = sheet.ids_used;
  if (sheet.is_unchanged_by_last_text) json["unchanged"] = true;
  if (sheet.stood_in) json["stood_in"] = true;
  if (sheet.silent) json["silent"] = true;
  if (!sheet.carried.empty()) json["carried"] = sheet.carried;
  if (!sheet.lasting.waiting.empty() || !sheet.lasting.ended.empty())
    json.update(lasting_json(sheet.lasting));
  for (const Reading& one : sheet.held)
    json["held"].push_back(one.order.is_null() ? Json{{"words", one.sentence}} : Json{{"order", one.order}});
  if (sheet.undoes_to) json["undoes_to"] = *sheet.undoes_to;
  for (const auto& [id, mail] : sheet.mailed) json["mailed"][id] = postmark_json(mail);
  for (const Cancellation& cancellation : sheet.cancelled) {
    json["cancelled"].push_back(postmark_json(cancellation.mail));
    json["cancelled"].back()["order"] = cancellation.order;
  }
  return {.seat = seat,
          .revision = sheet.revision,
          .sent = sheet.sent,
          .received_at = sheet.received_at,
          .form = sheet.typed ? "text" : "orders",
          .text = sheet.typed ? *sheet.typed : Json(orders_in(sheet.receipt.orders)).dump(),
          .receipt = json.dump()};
}

void require_room(const Sheet& sheet) {
  std::size_t bytes = 0;
  for (const Reading& order : sheet.receipt.orders) bytes += order.source.size() + order.reading.size();
  for (const auto* list : {&sheet.receipt.problems, &sheet.receipt.warnings}) {
    for (const Problem& problem : *list) bytes += problem.source.size() + problem.message.size();
  }
  for (const Answer& answer : sheet.receipt.answers) bytes += answer.text.size();
  if (bytes <= most_sheet_bytes) return;
  throw Refusal(
      Cause::too_large,
      "With their read-back these orders are over 512 KB, so nothing was changed. Write fewer, or in "
      "shorter sentences.");
}

Sheet sheet_of(const store::Reader& reader, const Campaign& campaign, const Seat& seat) {
  if (const auto row = reader.sheet(campaign.head.turn.id, seat)) {
    Sheet sheet = sheet_from(*row);
    add_sentences(*campaign.game, seat, sheet.receipt.orders);
    add_sentences(*campaign.game, seat, sheet.held);
    return sheet;
  }
  // Ids run on from turn to turn, so that one from an old page cannot name a new order.
  const auto last = store::last_sheet_of(reader, {campaign.head.campaign.id, seat});
  return {.ids_used = last ? sheet_from(*last).ids_used : 0};
}

void add_sentences(const Game& game, const Seat& seat, std::vector<Reading>& orders) {
  for (Reading& order : orders) {
    if (!order.order.is_null()) order.sentence = game.language().sentence_for(seat, order.order);
  }
}

std::vector<Json> orders_in(const std::vector<Reading>& readings) {
  std::vector<Json> orders;
  orders.reserve(readings.size());
  for (const Reading& reading : readings) orders.push_back(reading.order);
  return orders;
}

Instructions instructions_from(const std::vector<Reading>& readings) {
  Instructions instructions;
  for (const Reading& reading : readings)
    instructions.lines.push_back({.source = reading.source, .order = reading.order, .id = reading.id});
  return instructions;
}

Receipt receipt_of(const store::Sheet& row) { return sheet_from(row).receipt; }

SealedOrders sealed_orders(const store::Reader& reader, const Campaign& campaign) {
  SealedOrders sealed;
  for (const store::Sheet& row : reader.sent_sheets(campaign.head.turn.id))
    sealed[row.seat] = receipt_of(row).orders;
  return sealed;
}

Sheets sheets_of(const SealedOrders& sealed) {
  Sheets sheets;
  for (const auto& [seat, readings] : sealed) sheets[seat] = orders_in(readings);
  return sheets;
}

bool has_same_orders(const Receipt& one, const Receipt& other) {
  return one.no_orders == other.no_orders && one.cancels_all == other.cancels_all &&
         std::ranges::equal(one.orders, other.orders, {}, &Reading::order, &Reading::order);
}

}  // namespace cursus::host
