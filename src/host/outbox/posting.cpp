#include "host/outbox/posting.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "cursus/host/receipt_json.hpp"
#include "cursus/store/people.hpp"
#include "cursus/text/addresses.hpp"
#include "host/access/addresses.hpp"
#include "host/access/players.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/outbox/bundles.hpp"
#include "host/sheets/sheet.hpp"

namespace cursus::host {
namespace {

void note_sheet(const store::Notice& notice, Sheet sheet, Json& detail) {
  const bool has_lasting = !sheet.carried.empty() || !sheet.lasting.ended.empty();
  const bool shows_it = has_lasting || (sheet.sent && (sheet.silent || notice.kind != notice_kind::results));
  if (!shows_it) return;
  sheet.mark_carried();
  detail["sheet"] = answer_json({.revision = sheet.revision,
                                 .receipt = std::move(sheet.receipt),
                                 .sent = sheet.sent,
                                 .silent = sheet.silent,
                                 .lasting = std::move(sheet.lasting)});
}

}  // namespace

std::vector<store::Player> addressees(const store::Reader& reader, const std::string& campaign,
                                      const Seat& seat) {
  std::vector<store::Player> people = people_at(reader, {campaign, seat});
  if (seat == spectator_seat)
    people.push_back({.seat = seat, .address = store::digest_address(reader, campaign)});
  std::erase_if(people, [](const store::Player& person) { return person.address.empty(); });
  return people;
}

std::optional<store::Player> addressee(const store::Reader& reader, const store::Notice& notice) {
  const bool to_former = notice.kind == notice_kind::farewell;
  for (store::Player& person : to_former ? store::former_players(reader, notice.campaign)
                                         : addressees(reader, notice.campaign, notice.seat)) {
    if (to_former && (person.seat != notice.seat || person.generation != notice.generation)) continue;
    // A digest that waits goes to whichever list the club has by then.
    if (notice.seat == spectator_seat || recipient_hash(person.address) == notice.recipient)
      return std::move(person);
  }
  return std::nullopt;
}

std::string recipient_hash(std::string_view address) {
  return hash_of(text::folded_address(address)).substr(0, 16);
}

store::Notice new_notice(const Campaign& campaign, const store::Player& player, std::string_view kind,
                         Time now) {
  return {.key = std::stoll(random_hex(15), nullptr, 16) + 1,
          .campaign = campaign.head.campaign.id,
          .seat = player.seat,
          .generation = player.generation,
          .recipient = recipient_hash(player.address),
          .kind = std::string(kind),
          .turn = campaign.head.turn.id,
          .entry = campaign.head.entry.value(),
          .posted_at = now,
          .due_at = now};
}

void post(store::Writer& writer, store::Notice notice, Json detail, std::string_view cause) {
  // A sheet is in no journal entry, so the notice keeps what its mail says of it.
  if (std::ranges::count(writer.senders(notice.turn), notice.seat) > 0) detail["written"] = true;
  if (notice.kind == notice_kind::results || detail.value("status", false)) {
    if (const auto row = writer.sheet(notice.turn, notice.seat)) note_sheet(notice, sheet_from(*row), detail);
  }
  if (detail.value("link", false)) {
    const std::string hash = hash_of(link_token(writer, notice));
    writer.add_token(hash, {notice.campaign, notice.seat, addressee(writer, notice).value().partner},
                     notice.posted_at);
    store::note_link_mailed(writer, hash);
  }
  if (!cause.empty()) {
    detail["cause"] = cause;
    if (const auto later = held_until(writer, notice, cause, detail.value("link", false)))
      return add_to_bundle(writer, notice, std::move(detail), *later);
  }
  notice.detail = detail.dump(-1, ' ', false, Json::error_handler_t::replace);
  store::add_notice(writer, notice);
}

std::string link_token(const store::Reader& reader, const store::Notice& notice) {
  return derived_code(reader, fmt::format("link/{}/{}", notice.campaign, notice.key), 48);
}

Json note_json(const Note& note) {
  return {{"subject", note.subject},
          {"paragraphs", note.paragraphs},
          {"quoted", note.quoted},
          {"page", note.page},
          {"page_words", note.page_words},
          {"link", note.with_link},
          {"status", note.with_status},
          {"story", note.with_story},
          {"examples", note.with_examples},
          {"this_turn_only", note.this_turn_only},
          {"reminder", note.is_reminder},
          {"parties", note.parties},
          {"public", note.is_public && !note.with_link && !note.with_status && !note.with_examples}};
}

Note note_in(const Json& detail) {
  return {.subject = detail.at("subject"),
          .paragraphs = detail.at("paragraphs").get<std::vector<std::string>>(),
          .quoted = detail.at("quoted"),
          .page = detail.at("page"),
          .page_words = detail.at("page_words"),
          .with_link = detail.at("link"),
          .with_status = detail.at("status"),
          .with_story = detail.at("story"),
          .with_examples = detail.value("examples", false),
          .this_turn_only = detail.at("this_turn_only"),
          .is_reminder = detail.at("reminder"),
          .is_public = detail.at("public")};
}

Json answer_json(const Acknowledgement& answer) {
  Json detail{{"turn", answer.turn},
              {"revision", answer.revision},
              {"receipt", receipt_json(answer.receipt)},
              {"changes", changes_json(answer.changes)},
              {"events", Json::array()}};
  detail.update(lasting_json(answer.lasting));
  if (answer.sent) detail["sent"] = true;
  if (answer.silent) detail["silent"] = true;
  for (const Lodging& lodging : answer.lodged) detail["lodged"].push_back(lodging_json(lodging));
  for (const Event& event : answer.events) detail["events"].push_back(event_json(event));
  return detail;
}

Acknowledgement answer_in(const Json& detail) {
  return without_refusal([&] {
    const Input input(detail, "A notice");
    Acknowledgement answer{.turn = detail.at("turn"),
                           .revision = detail.at("revision"),
                           .receipt = read_receipt(input.at("receipt")),
                           .changes = read_changes(input.items("changes")),
                           .sent = input.flag("sent"),
                           .silent = input.flag("silent"),
                           .lasting = read_lasting(input)};
    for (const Input& lodging : input.items("lodged")) answer.lodged.push_back(read_lodging(lodging));
    for (const Input& event : input.items("events")) answer.events.push_back(read_event(event));
    return answer;
  });
}

}  // namespace cursus::host
