#include <iostream>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/flags.hpp"
#include "cursus/host/powers.hpp"
#include "cursus/host/sessions.hpp"

namespace cursus::app {
namespace {

struct LinkFlags {
  std::string database = "cursus.db";
  std::string campaign;
  std::string seat;
};

void print_link(const LinkFlags& flags) {
  Database database(flags.database);
  host::Host& host = database.host;
  host::Sessions sessions(host);
  const std::string page = flags.campaign.empty() && flags.seat.empty()
                               ? "admin/" + sessions.new_admin_link()
                               : "join/" + host::admins_link(host, {flags.campaign, flags.seat});
  std::cout << sessions.site_url() << page << std::endl;
}

}  // namespace

void add_link(CLI::App& program) {
  const auto flags = std::make_shared<LinkFlags>();
  CLI::App& command =
      *program.add_subcommand("link", "Print a one-time link for the admin, or a new link to a seat");
  add_database(command, flags->database);
  CLI::Option* campaign = add_campaign(command, flags->campaign);
  CLI::Option* seat =
      command.add_option("--seat", flags->seat, "A faction, or coordinator")->type_name("SEAT");
  campaign->needs(seat);
  seat->needs(campaign);
  command.callback([flags] { print_link(*flags); });
}

}  // namespace cursus::app
