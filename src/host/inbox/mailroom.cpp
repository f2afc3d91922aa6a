#include "cursus/host/mailroom.hpp"

#include <thread>

#include <fmt/chrono.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/wording.hpp"
#include "cursus/host/host.hpp"

namespace cursus::host {
namespace {

constexpr std::string_view fetched_key = "mail.in.fetched_at";
constexpr std::string_view asked_key = "mail.in.asked";
constexpr std::string_view answered_key = "mail.in.answered";
constexpr std::string_view set_aside_key = "mail.in.set_aside";

std::string way_key(Way way, std::string_view name) {
  return fmt::format("mail.{}.{}", way == Way::in ? "in" : "out", name);
}

/// Null if it was never set.
Json noted(const store::Reader& reader, std::string_view key) {
  return Json::parse(reader.setting(key).value_or("null"));
}

std::int64_t noted_number(const store::Reader& reader, std::string_view key) {
  const Json number = noted(reader, key);
  return number.is_null() ? 0 : number.get<std::int64_t>();
}

/// A server's own words are among what is noted, and they need not be UTF-8.
void jot(store::Writer& writer, std::string_view key, const Json& value) {
  writer.set(key, value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Time noted_time(const Json& seconds) { return Time(std::chrono::seconds(seconds.get<std::int64_t>())); }

std::optional<Time> last_fetch(const store::Reader& reader) {
  const Json seconds = noted(reader, fetched_key);
  return seconds.is_null() ? std::nullopt : std::optional(noted_time(seconds));
}

void end_trouble(store::Writer& writer, Way way) { jot(writer, way_key(way, "trouble"), nullptr); }

bool is_used(const store::Reader& reader, Way way) { return reader.setting(way_key(way, "used")) == "true"; }

std::string roughly(std::chrono::seconds span) {
  const int minutes = static_cast<int>(span.count() / 60);
  if (minutes < 1) return "less than a minute";
  if (minutes < 120) return counted(minutes, "minute");
  return minutes < 48 * 60 ? counted(minutes / 60, "hour") : counted(minutes / (24 * 60), "day");
}

std::optional<std::string> trouble_with(const store::Reader& reader, Way way, Time now) {
  const Json trouble = noted(reader, way_key(way, "trouble"));
  if (trouble.is_null()) return std::nullopt;
  return fmt::format("{} for {}. {}",
                     way == Way::in ? "The mailbox has been out of reach" : "No mail could be sent",
                     roughly(now - noted_time(trouble.at("since"))), trouble.at("why").get<std::string>());
}

Json recently_set_aside(const store::Reader& reader, Time now) {
  Json recent = Json::array();
  for (const Json& message : noted(reader, set_aside_key)) {
    if (now - noted_time(message.at("at")) < std::chrono::days(14)) recent.push_back(message);
  }
  return recent;
}

/// Waits for the poller, which may be in another process. Returns what went wrong.
std::optional<std::string> await_fetch(Host& host, std::int64_t ticket, std::chrono::seconds patience) {
  const auto limit = std::chrono::steady_clock::now() + patience;
  std::optional<std::string> trouble;
  for (bool answered = false; !answered;) {
    if (std::chrono::steady_clock::now() > limit) {
      return trouble.value_or(
          "The mailbox has not been read in time: it is slow, or cursus serve is not running.");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    host.store().read([&](const store::Reader& reader) {
      answered = noted_number(reader, answered_key) >= ticket;
      trouble = trouble_with(reader, Way::in, host.now());
    });
  }
  return trouble;
}

}  // namespace

std::optional<std::string> reason_to_wait_for_mail(const store::Reader& reader, Time by, Time now) {
  if (!is_used(reader, Way::in) || last_fetch(reader) > by) return std::nullopt;
  return trouble_with(reader, Way::in, now).value_or("The last of the mail is being fetched.");
}

void fetch_mail_first(Host& host, bool force) {
  bool polled = false;
  bool down = false;
  host.store().read([&](const store::Reader& reader) {
    polled = is_used(reader, Way::in);
    down = trouble_with(reader, Way::in, host.now()).has_value();
  });
  if (!polled) return;
  std::int64_t ticket = 0;
  host.store().write([&](store::Writer& writer) {
    ticket = noted_number(writer, asked_key) + 1;
    jot(writer, asked_key, ticket);
  });
  const auto trouble = await_fetch(host, ticket, std::chrono::seconds(force && down ? 3 : 15));
  if (!trouble || force) return;
  throw Refusal(
      Cause::conflict,
      fmt::format("{} Orders may be waiting there. To resolve the turn anyway, force it.", *trouble));
}

std::vector<std::string> mail_troubles(const store::Reader& reader, Time now) {
  std::vector<std::string> troubles;
  for (const Way way : {Way::in, Way::out}) {
    if (auto trouble = trouble_with(reader, way, now)) troubles.push_back(std::move(*trouble));
  }
  for (const Json& message : recently_set_aside(reader, now)) {
    troubles.push_back(fmt::format(
        "The message that reached the mailbox at {:%H:%M UTC on %d %B} could not be read, and is still "
        "there. {}",
        fmt::gmtime(message.at("arrived").get<std::time_t>()), message.at("why").get<std::string>()));
  }
  return troubles;
}

bool sends_mail(const store::Reader& reader) { return is_used(reader, Way::out); }

void use_way(store::Writer& writer, Way way, bool used) {
  if (is_used(writer, way) == used) return;
  jot(writer, way_key(way, "used"), used);
  end_trouble(writer, way);
}

void note_fetch(store::Writer& writer, Time began) {
  jot(writer, fetched_key, began.time_since_epoch().count());
  end_trouble(writer, Way::in);
}

bool Mailroom::sends() { return host_.store().read(&sends_mail); }

std::vector<std::string> Mailroom::troubles() {
  return host_.store().read([&](const store::Reader& reader) { return mail_troubles(reader, host_.now()); });
}

std::optional<std::string> Mailroom::kept(std::string_view key) {
  return host_.store().read([&](const store::Reader& reader) { return reader.setting(key); });
}

void Mailroom::keep(const Kept& bookmark) {
  host_.store().write([&](store::Writer& writer) { writer.set(bookmark.first, bookmark.second); });
}

void Mailroom::set_up(const std::vector<Kept>& settings, bool fetches, bool sends_too) {
  host_.store().write([&](store::Writer& writer) {
    for (const auto& [key, value] : settings) writer.set(key, value);
    use_way(writer, Way::in, fetches);
    use_way(writer, Way::out, sends_too);
  });
}

void Mailroom::note_trouble(Way way, const std::string& why, std::optional<std::int64_t> asked) {
  host_.store().write([&](store::Writer& writer) {
    Json trouble = noted(writer, way_key(way, "trouble"));
    if (trouble.is_null()) trouble["since"] = host_.now().time_since_epoch().count();
    trouble["why"] = why;
    jot(writer, way_key(way, "trouble"), trouble);
    if (asked) jot(writer, answered_key, *asked);
  });
}

void Mailroom::clear_trouble(Way way) {
  host_.store().write([&](store::Writer& writer) { end_trouble(writer, way); });
}

void Mailroom::set_aside(const Kept& bookmark, Time arrived, const std::string& why) {
  constexpr std::size_t most_shown = 20;
  host_.store().write([&](store::Writer& writer) {
    writer.set(bookmark.first, bookmark.second);
    const Time now = host_.now();
    Json messages = recently_set_aside(writer, now);
    if (messages.size() >= most_shown) messages.erase(messages.begin());
    messages.push_back({{"arrived", arrived.time_since_epoch().count()},
                        {"at", now.time_since_epoch().count()},
                        {"why", why}});
    jot(writer, set_aside_key, messages);
  });
}

std::int64_t Mailroom::fetches_asked() {
  return host_.store().read([](const store::Reader& reader) { return noted_number(reader, asked_key); });
}

std::optional<Time> Mailroom::fetched_at() { return host_.store().read(&last_fetch); }

void Mailroom::finish_fetch(const std::vector<Kept>& bookmarks, Time began, std::int64_t asked) {
  host_.store().write([&](store::Writer& writer) {
    for (const auto& [key, value] : bookmarks) writer.set(key, value);
    note_fetch(writer, began);
    jot(writer, answered_key, asked);
  });
}

}  // namespace cursus::host
