#include <algorithm>
#include <iostream>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/flags.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/muster_roll.hpp"
#include "cursus/render/spreadsheets.hpp"

namespace cursus::app {
namespace {

struct CsvFlags {
  std::string what;
  std::string database = "cursus.db";
  std::string campaign;
  std::optional<std::string> seat;
  bool whole = false;
};

host::Caller reader_of_csv(host::Host& host, const CsvFlags& flags) {
  host::Caller spectator{flags.campaign, Seat(spectator_seat)};
  if (!flags.seat) return spectator;
  const std::vector<Banner> factions = host.situation(spectator).factions;
  std::vector<std::string_view> seats;
  std::ranges::transform(factions, std::back_inserter(seats), &Banner::seat);
  if (std::ranges::count(seats, *flags.seat) > 0) return {flags.campaign, *flags.seat};
  throw Refusal(Cause::impossible, fmt::format("--seat: there is no faction {}.{}",
                                               quoted_briefly(*flags.seat), hint(*flags.seat, seats)));
}

void print_csv(const CsvFlags& flags) {
  Database database(flags.database);
  host::Host& host = database.host;
  const host::Caller reader = reader_of_csv(host, flags);
  const host::Scene present = host::Archive(host).present(reader);
  if (flags.what == "standings") {
    std::cout << render::standings_csv(present);
  } else {
    std::cout << render::rosters_csv(present, flags.whole ? host::whole_muster_roll(host, flags.campaign)
                                                          : host::muster_roll(host, reader));
  }
  if (!std::cout.flush())
    throw std::runtime_error("The file could not be written in full. Is the disk full?");
}

}  // namespace

void add_csv(CLI::App& program) {
  const auto flags = std::make_shared<CsvFlags>();
  CLI::App& command = *program.add_subcommand("csv", "Write the standings or the rosters for a spreadsheet");
  command.add_option("what", flags->what, "Which of the two")
      ->required()
      ->check(CLI::IsMember({"standings", "rosters"}));
  add_database(command, flags->database);
  add_campaign(command, flags->campaign)->required();
  add_optional(command, "--seat", flags->seat, "SEAT", "With this faction's units, which are secret");
  command.add_flag("--whole", flags->whole, "With every faction's units");
  command.callback([flags] { print_csv(*flags); });
}

}  // namespace cursus::app
