#include <iostream>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/flags.hpp"
#include "cursus/host/upkeep.hpp"

namespace cursus::app {

void add_metrics_token(CLI::App& program) {
  const auto file = std::make_shared<std::string>("cursus.db");
  CLI::App& command =
      *program.add_subcommand("metrics-token", "Print a token that opens /metrics, and end the last one");
  add_database(command, *file);
  command.callback([file] {
    Database database(*file);
    host::Host& host = database.host;
    std::cout << host::new_metrics_token(host) << std::endl;
  });
}

}  // namespace cursus::app
