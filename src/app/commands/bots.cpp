#include "cursus/host/bots.hpp"

#include <iostream>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/flags.hpp"
#include "cursus/core/wording.hpp"

namespace cursus::app {
namespace {

constexpr int most_solo_games = 10000;

struct BotFlags {
  std::string database = "cursus.db";
  std::optional<std::string> campaign;
  host::BotChange change;
  std::optional<std::string> stand_in;
  std::optional<std::string> solo_games;
  bool json = false;
};

std::string roster_text(const host::BotRoster& roster) {
  if (!roster.available) return "This rule set has no bot.\n";
  std::string text =
      fmt::format("The bot plays {}.\n", roster.seats.empty() ? "no seat" : listed(roster.seats));
  text += roster.stand_in_after
              ? fmt::format("It stands in after {}.\n", counted(*roster.stand_in_after, "missed turn"))
              : "It stands in for nobody.\n";
  for (const auto& [seat, missed] : roster.missed)
    text += fmt::format("{} has missed {}.\n", seat, counted(missed, "turn"));
  return text;
}

void manage_bots(BotFlags flags) {
  flags.change.sets_stand_in = flags.stand_in.has_value();
  if (flags.stand_in) flags.change.stand_in_after = host::missed_turns_in(*flags.stand_in);
  Database database(flags.database);
  host::Host& host = database.host;
  if (flags.solo_games)
    host::set_solo_limit(host, number_in(*flags.solo_games, "--solo-games", 0, most_solo_games));
  if (!flags.campaign) {
    const int limit = host::solo_limit(host);
    std::cout << (flags.json
                      ? Json{{"solo_games", limit}}.dump()
                      : fmt::format("Visitors can keep {} against the bot here.", counted(limit, "game")))
              << std::endl;
    return;
  }
  const host::Caller coordinator{*flags.campaign, Seat(coordinator_seat)};
  if (flags.stand_in || !flags.change.give.empty() || !flags.change.take_back.empty())
    host::change_bots(host, coordinator, flags.change);
  const host::BotRoster roster = host::bot_roster(host, coordinator);
  std::cout << (flags.json ? host::roster_json(roster).dump() + '\n' : roster_text(roster)) << std::flush;
}

}  // namespace

void add_bots(CLI::App& program) {
  const auto flags = std::make_shared<BotFlags>();
  CLI::App& command =
      *program.add_subcommand("bots", "Give the bot a seat, take one back, or let it stand in");
  add_database(command, flags->database);
  add_optional(command, "--campaign", flags->campaign, "ID", "Its id, as in its pages' addresses");
  add_repeated(command, "--give", flags->change.give, "FACTION", "A faction for the bot to play");
  add_repeated(command, "--take-back", flags->change.take_back, "FACTION", "One for it to stop playing");
  add_optional(command, "--stand-in-after", flags->stand_in, "N",
               "The turns that a player may miss in a row, or never");
  command.add_option("--reason", flags->change.reason, "For the public log")->type_name("TEXT");
  for (const char* flag : {"--give", "--take-back", "--stand-in-after", "--reason"})
    command.get_option(flag)->needs("--campaign");
  add_optional(command, "--solo-games", flags->solo_games, "N",
               "How many games against the bot this server keeps for visitors");
  command.add_flag("--json", flags->json, "Answer in JSON");
  command.callback([flags] { manage_bots(*flags); });
}

}  // namespace cursus::app
