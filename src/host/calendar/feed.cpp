// A seat's deadlines and the dates of its battles as iCalendar (RFC 5545). A feed holds only what is public,
// and no link that signs in.

#include "host/calendar/feed.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/tabletop.hpp"
#include "host/access/addresses.hpp"
#include "host/calendar/diary.hpp"
#include "host/calendar/lodging.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {
namespace {

std::string ical_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '\\' || letter == ';' || letter == ',' || letter == '\n') escaped += '\\';
    escaped += letter == '\n' ? 'n' : letter;
  }
  return escaped;
}

std::string ical_time(Time time) {
  std::string text = iso_time(time);
  std::erase_if(text, [](char letter) { return letter == '-' || letter == ':'; });
  return text;
}

class Feed {
 public:
  /// Folded at 75 bytes, and never inside a character.
  void add(std::string_view name, std::string_view value) {
    const std::string whole = fmt::format("{}:{}", name, value);
    std::string_view line = whole;
    for (std::size_t room = 75; line.size() > room; room = 74) {
      const std::string_view start = first_bytes(line, room);
      text_.append(start).append("\r\n ");
      line.remove_prefix(start.size());
    }
    text_.append(line).append("\r\n");
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

void add_deadline(Feed& feed, const Campaign& campaign, const Diary& diary, const std::string& turn,
                  Time time) {
  const bool is_open = turn == campaign.head.turn.name;
  const std::string summary = ical_text(
      fmt::format("{}: orders due for {}", campaign.head.campaign.name, campaign.game->turn_title(turn)));
  feed.add("BEGIN", "VEVENT");
  feed.add("UID", ical_text(fmt::format("{}-{}@cursus", campaign.head.campaign.id, turn)));
  feed.add("SEQUENCE", std::to_string(diary.row.sequence));
  feed.add("DTSTAMP", ical_time(diary.row.changed_at));
  // It ends at the deadline, so that midnight shows on the day that it closes.
  feed.add("DTSTART", ical_time(time - std::chrono::minutes(30)));
  feed.add("DTEND", ical_time(time));
  feed.add("SUMMARY", summary);
  feed.add("DESCRIPTION", ical_text(fmt::format("The deadline is {}.{}", diary.terms.zone.full_words(time),
                                                is_open ? "" : "\nIt moves if an earlier turn does.")));
  feed.add("STATUS", is_open ? "CONFIRMED" : "TENTATIVE");
  feed.add("TRANSP", "TRANSPARENT");
  if (is_open && diary.terms.reminder) {
    feed.add("BEGIN", "VALARM");
    feed.add("ACTION", "DISPLAY");
    feed.add("DESCRIPTION", summary);
    feed.add("TRIGGER;RELATED=END", fmt::format("-PT{}M", diary.terms.reminder->count() / 60));
    feed.add("END", "VALARM");
  }
  feed.add("END", "VEVENT");
}

/// For the whole day. A new date is another event, so that no calendar keeps the old.
void add_fixture(Feed& feed, const Campaign& campaign, const Diary& diary, const Json& battle) {
  const Day day = day_in(battle.at("fixture").at("date").at("day")).value();
  const auto ical_day = [](Day one) { return ical_time(Time(one.time_since_epoch())).substr(0, 8); };
  const auto words = [](const Json& text) { return text.get<std::string>(); };
  feed.add("BEGIN", "VEVENT");
  feed.add("UID", ical_text(fmt::format("{}-{}-{}@cursus", campaign.head.campaign.id, words(battle.at("id")),
                                        ical_day(day))));
  feed.add("DTSTAMP", ical_time(diary.row.changed_at));
  feed.add("DTSTART;VALUE=DATE", ical_day(day));
  feed.add("DTEND;VALUE=DATE", ical_day(day + std::chrono::days(1)));
  feed.add("SUMMARY",
           ical_text(fmt::format("{}: {}", campaign.head.campaign.name, words(battle.at("title")))));
  feed.add("DESCRIPTION", ical_text(fmt::format("{} against {}.", words(battle.at("attacker").at("side")),
                                                words(battle.at("defender").at("side")))));
  feed.add("STATUS", "CONFIRMED");
  feed.add("TRANSP", "TRANSPARENT");
  feed.add("END", "VEVENT");
}

/// A player's own, and for anyone else all of them.
void add_fixtures(Feed& feed, const Campaign& campaign, const Diary& diary, const Seat& seat) {
  const auto tabletop = campaign.game->pages().tabletop();
  if (!tabletop || campaign.game->over()) return;
  const Json page = tabletop->battles(seat);
  for (const Json& battle : page.at("battles")) {
    const bool is_shown = seat == spectator_seat || seat == coordinator_seat || battle.at("yours") == true;
    if (is_shown && !battle.at("fixture").at("date").is_null()) add_fixture(feed, campaign, diary, battle);
  }
}

std::string feed_of(const Campaign& campaign, const Diary& diary, const Seat& seat) {
  Feed feed;
  feed.add("BEGIN", "VCALENDAR");
  feed.add("VERSION", "2.0");
  feed.add("PRODID", "-//Cursus//Deadlines//EN");
  feed.add("X-WR-CALNAME", ical_text(campaign.head.campaign.name));
  feed.add("REFRESH-INTERVAL;VALUE=DURATION", "PT6H");
  feed.add("X-PUBLISHED-TTL", "PT6H");
  // A calendar must have a component, even when nothing is due.
  feed.add("BEGIN", "VTIMEZONE");
  feed.add("TZID", "UTC");
  feed.add("BEGIN", "STANDARD");
  feed.add("DTSTART", "19700101T000000");
  feed.add("TZOFFSETFROM", "+0000");
  feed.add("TZOFFSETTO", "+0000");
  feed.add("END", "STANDARD");
  feed.add("END", "VTIMEZONE");

  std::vector<std::string> turns = turns_to_lodge_for(campaign);
  turns.insert(turns.begin(), campaign.head.turn.name);
  if (campaign.game->over()) turns.clear();
  std::optional<Time> time = diary.deadline;
  for (const std::string& turn : turns) {
    if (!time) break;
    add_deadline(feed, campaign, diary, turn, *time);
    time = diary.terms.fair_deadline(*time + diary.terms.grace);
  }
  add_fixtures(feed, campaign, diary, seat);
  feed.add("END", "VCALENDAR");
  return feed.text();
}

}  // namespace

std::optional<std::string> feed_file(const store::Reader& reader, const Caller& seat) {
  constexpr std::size_t feed_digits = 32;
  const std::vector<store::Player> players = reader.players(seat.campaign);
  const auto player = std::ranges::find(players, seat.seat, &store::Player::seat);
  if (players.empty() || (player == players.end() && seat.seat != spectator_seat)) return std::nullopt;
  const int generation = player == players.end() ? 0 : player->generation;
  const std::string purpose = fmt::format("calendar/{}/{}/{}", seat.campaign, seat.seat, generation);
  return derived_code(reader, purpose, feed_digits) + ".ics";
}

std::string Calendars::feed(const Caller& seat, std::string_view file) {
  return host_.store().read([&](const store::Reader& reader) {
    const auto right = feed_file(reader, seat);
    // By their hashes, so that the time it takes tells nothing.
    if (!right || hash_of(*right) != hash_of(file))
      throw Refusal(Cause::not_found, "There is no calendar at this address. Your seat's page has yours.");
    const Campaign campaign = open_campaign(reader, host_.cache(), seat.campaign);
    return feed_of(campaign, diary_of(reader, campaign), seat.seat);
  });
}

}  // namespace cursus::host
