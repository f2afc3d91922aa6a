// The readers of English: orders, mail and schedules.

#include <filesystem>
#include <sstream>

#include "app/rule_sets.hpp"
#include "app/system.hpp"
#include "cursus/core/bots.hpp"
#include "cursus/host/receipt_json.hpp"
#include "cursus/text/tokens.hpp"
#include "fuzz/targets/targets.hpp"
#include "host/calendar/schedule.hpp"
#include "mail/in/message.hpp"
#include "mail/in/typed.hpp"

namespace cursus::fuzz {
namespace {

struct Desk {
  std::shared_ptr<const Rules> rules;
  std::unique_ptr<Game> game;
  Seat writer;
};

Desk desk_for(const std::string& rules, const std::string& position = "") {
  const app::ChosenRules chosen = app::choose_rules(rules);
  Desk desk{.rules = chosen.rule_set.read_pack(chosen.pack)};
  Setup setup;
  if (!position.empty())
    setup.position =
        Json::parse(app::read_file(CURSUS_SOURCE_DIR "/tests/games/map_campaign/reader/" + position));
  KeyedDice dice = seeded_dice(1, "");
  desk.game = desk.rules->start(setup, dice).game;
  const std::vector<Seat> prompted = prompted_seats(*desk.game);
  desk.writer = rules == "rome-expands" ? prompted.at(0) : "rome";
  return desk;
}

const std::vector<Desk>& desks() {
  static const std::vector<Desk> all = [] {
    std::vector<Desk> made;
    for (const char* position : {"samples/position.json", "positions/council.json", "positions/battle.json"})
      made.push_back(desk_for("250bc", position));
    for (const char* rules : {"rome-expands", "hannibal", "second-punic-war"})
      made.push_back(desk_for(rules));
    return made;
  }();
  return all;
}

/// The first byte chooses the game, from "0". Whatever the receipt accepts must then play.
void read_orders(std::string_view input) {
  if (input.empty()) return;
  const Desk& desk = desks()[static_cast<unsigned char>(input.front()) % desks().size()];
  const Receipt receipt = desk.game->read(desk.writer, text::valid_utf8(input.substr(1)));
  ensure(!host::receipt_json(receipt).dump().empty(), "a receipt is UTF-8");
  if (receipt.orders.empty()) return;

  const std::unique_ptr<Game> game = desk.game->clone();
  KeyedDice dice = seeded_dice(1, game->turn());
  Sheets sheets;
  for (const Reading& reading : receipt.orders) {
    if (!reading.at_once) {
      sheets[desk.writer].push_back(reading.order);
      continue;
    }
    try {
      if (!game->over()) game->act(desk.writer, reading.order, {.sheets = sheets, .dice = dice, .now = {}});
    } catch (const Refusal&) {
      // An earlier order of the text may have made it impossible.
    }
  }
  if (!sheets.empty() && !game->over()) game->resolve({.sheets = sheets, .dice = dice, .now = {}});
}

/// The sentences in a table of them.
void add_sentences(std::vector<std::string>& seeds, char game, const std::string& file) {
  std::istringstream cells(app::read_file(CURSUS_SOURCE_DIR "/" + file));
  for (std::string line; std::getline(cells, line);) {
    std::istringstream row(line);
    for (std::string cell; !line.starts_with('#') && std::getline(row, cell, '\t');) {
      if (cell.find(' ') != std::string::npos && cell.find_first_of("{=") == std::string::npos)
        seeds.push_back(game + cell);
    }
  }
}

/// Those in a folder of rule cases: "now rome: TEXT => ANSWER".
void add_cases(std::vector<std::string>& seeds, char game, const std::string& folder) {
  for (const auto& file : std::filesystem::directory_iterator(CURSUS_SOURCE_DIR "/" + folder)) {
    std::istringstream lines(app::read_file(file.path()));
    for (std::string line; std::getline(lines, line);) {
      line.resize(std::min(line.find(" =>"), line.size()));
      if (const std::size_t colon = line.find(": "); colon != std::string::npos)
        seeds.push_back(game + line.substr(colon + 2));
    }
  }
}

std::vector<std::string> order_seeds() {
  std::vector<std::string> seeds;
  add_sentences(seeds, '0', "tests/games/map_campaign/reader/corpus/season.tsv");
  add_sentences(seeds, '0', "tests/games/map_campaign/reader/corpus/club-1.tsv");
  add_sentences(seeds, '1', "tests/games/map_campaign/reader/corpus/council.tsv");
  add_sentences(seeds, '2', "tests/games/map_campaign/reader/corpus/battles.tsv");
  add_sentences(seeds, '3', "tools/demo/rome-expands.tsv");
  add_sentences(seeds, '4', "tools/demo/hannibal.tsv");
  add_sentences(seeds, '5', "tools/demo/second-punic-war.tsv");
  add_cases(seeds, '3', "tests/scenarios/rome-expands");
  add_cases(seeds, '4', "tests/games/hannibal");
  add_cases(seeds, '5', "tests/games/second_punic_war");
  return seeds;
}

/// As a whole message, and as the text that might have come out of one.
void read_mail(std::string_view input) {
  const mail::Headers headers = mail::read_headers(input);
  for (const std::string& text : {mail::read_body(std::string(input)).text, text::valid_utf8(input)}) {
    const mail::Typed typed = mail::typed_in(text, headers.from);
    ensure(text::valid_utf8(typed.text) == typed.text && text::valid_utf8(typed.aside) == typed.aside,
           "what was typed is UTF-8");
  }
}

std::vector<std::string> mail_seeds() {
  std::vector<std::string> seeds;
  for (const auto& file : std::filesystem::directory_iterator(CURSUS_SOURCE_DIR "/tests/mail/in/samples"))
    seeds.push_back(app::read_file(file.path()));
  const std::string replies = app::read_file(CURSUS_SOURCE_DIR "/tests/mail/in/replies.txt");
  for (std::size_t at = 0; at < replies.size(); at += 400) seeds.push_back(replies.substr(at, 600));
  return seeds;
}

void read_schedules(std::string_view input) {
  constexpr Day today{std::chrono::days(20'800)};
  const std::string words = text::valid_utf8(input);
  if (const auto span = host::span_in(words))
    ensure(host::span_in(host::span_words(*span)) == span, "a span's words read as it");
  host::Schedule schedule;
  try {
    schedule = host::read_schedule(words, today);
  } catch (const Refusal&) {
    return;
  }
  ensure(host::read_schedule(schedule.words(), today).words() == schedule.words(),
         "a schedule's words read as it");
  if (schedule.by_hand()) return;
  const Day next = schedule.first_from(today);
  ensure(next >= today && schedule.falls_on(next), "a schedule has a next day");
}

std::vector<std::string> schedule_seeds() {
  return {"2nd and 4th Thursday at 19:00",
          "every other Monday from 2027-03-01 at 7pm",
          "weekly",
          "none",
          "the last day of the month at noon",
          "the 1st and 15th at midnight",
          "every 10 days from 3 March 2027",
          "Tuesdays and Fridays at 20.30",
          "fortnightly on Sun",
          "last Friday of each month",
          "1 day 12 hours",
          "every three weeks starting 2027-01-07",
          "daily at 6 am",
          "90 minutes"};
}

}  // namespace

Target orders_target() { return {"orders", read_orders, order_seeds}; }
Target mail_target() { return {"mail", read_mail, mail_seeds}; }
Target schedules_target() { return {"schedules", read_schedules, schedule_seeds}; }

const std::vector<Target>& targets() {
  static const std::vector<Target> all{orders_target(),    mail_target(),  schedules_target(),
                                       positions_target(), packs_target(), exports_target()};
  return all;
}

}  // namespace cursus::fuzz
