#include "host/outbox/bundles.hpp"

#include <algorithm>

#include "host/outbox/posting.hpp"

namespace cursus::host {
namespace {

constexpr std::size_t mails_an_hour = 5;
constexpr std::chrono::seconds over_an_hour = std::chrono::hours(1) + std::chrono::seconds(1);

std::vector<store::Notice> caused_lately(const store::Reader& reader, const store::Notice& notice,
                                         std::string_view cause) {
  return store::notices_caused_by(reader, cause, notice, notice.posted_at - std::chrono::hours(1));
}

/// It has never been due, so no sender has it in hand.
bool is_open_bundle(const store::Notice& notice, Time now) {
  return notice.kind == notice_kind::bundle && notice.state == "waiting" && notice.attempts == 0 &&
         notice.due_at > now;
}

/// Whether a later part says all that an earlier one does, once it has been given what it lacked.
bool absorbs(Json& later, const Json& earlier) {
  const std::string kind = later.at("kind");
  if (earlier.at("kind") != later.at("kind")) return false;
  Json& detail = later.at("detail");
  const Json& before = earlier.at("detail");
  if (kind == notice_kind::invitation) return true;
  if (kind == notice_kind::battle) return before.at("battle") == detail.at("battle");
  if (kind == notice_kind::note) return before.at("paragraphs") == detail.at("paragraphs");
  if (kind == notice_kind::power) {
    Json events = before.at("events");
    events.insert(events.end(), detail.at("events").begin(), detail.at("events").end());
    detail["events"] = std::move(events);
    if (before.at("status") == true) detail["status"] = true;
    return true;
  }
  if (kind != notice_kind::news || earlier.at("turn") != later.at("turn")) return false;
  detail["since"] = std::min(detail.at("since"), before.at("since"));
  Json& asked = detail.at("asked");
  for (const Json& id : before.at("asked")) {
    if (std::find(asked.begin(), asked.end(), id) == asked.end()) asked.push_back(id);
  }
  return true;
}

}  // namespace

std::optional<Time> held_until(const store::Reader& reader, const store::Notice& notice,
                               std::string_view cause, bool with_link) {
  const Time now = notice.posted_at;
  std::vector<Time> leaving;
  for (const store::Notice& other : caused_lately(reader, notice, cause)) {
    if (!is_open_bundle(other, now)) {
      leaving.push_back(other.state == "waiting" ? std::max(other.due_at, now) : other.due_at);
    } else if (!with_link) {
      return other.due_at;
    }
  }
  // The coordinator's last is kept for a link, without which the player may be locked out.
  const std::size_t allowed = cause == coordinator_seat && !with_link ? mails_an_hour - 1 : mails_an_hour;
  if (leaving.size() < allowed) return std::nullopt;
  std::ranges::sort(leaving, std::greater{});
  return leaving[allowed - 1] + over_an_hour;
}

void add_to_bundle(store::Writer& writer, const store::Notice& notice, Json detail, Time due) {
  const std::string cause = detail.at("cause");
  store::Notice bundle = notice;
  bundle.kind = notice_kind::bundle;
  bundle.answer = false;
  bundle.due_at = due;
  Json part{{"kind", notice.kind}, {"key", notice.key}, {"turn", notice.turn}, {"entry", notice.entry}};
  part["detail"] = std::move(detail);
  Json parts = Json::array();
  for (const store::Notice& open : caused_lately(writer, notice, cause)) {
    if (!is_open_bundle(open, notice.posted_at)) continue;
    const Json held = Json::parse(open.detail);
    for (const Json& earlier : held.at("parts")) {
      if (!absorbs(part, earlier)) parts.push_back(earlier);
    }
    bundle.due_at = open.due_at;
    store::drop_notice(writer, open.id);
  }
  parts.push_back(std::move(part));
  bundle.detail = Json{{"cause", cause}, {"parts", std::move(parts)}}.dump(-1, ' ', false,
                                                                           Json::error_handler_t::replace);
  store::add_notice(writer, bundle);
}

std::vector<store::Notice> parts_of_bundle(const store::Notice& bundle) {
  const Json detail = Json::parse(bundle.detail);
  std::vector<store::Notice> parts;
  store::Notice notice = bundle;
  for (const Json& part : detail.at("parts")) {
    notice.kind = part.at("kind").get<std::string>();
    notice.key = part.at("key").get<std::int64_t>();
    notice.turn = part.at("turn").get<store::TurnId>();
    notice.entry = part.at("entry").get<store::EntryId>();
    notice.detail = part.at("detail").dump();
    parts.push_back(notice);
  }
  return parts;
}

}  // namespace cursus::host
