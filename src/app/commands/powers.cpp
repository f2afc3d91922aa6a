#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/flags.hpp"
#include "app/saved_files.hpp"
#include "cursus/host/power_table.hpp"

namespace cursus::app {
namespace {

struct DeskFlags {
  std::string database = "cursus.db";
  std::string campaign;
  bool json = false;
  Json request = Json::object();
};

using DeskWork = std::function<Json(host::Host&, const host::Caller&, const Json& request)>;

void print_remarks(const Json& receipt) {
  for (const Json& order : receipt.at("orders")) fmt::print("  {}\n", order.at("reading").get<std::string>());
  for (const Json& problem : receipt.at("problems"))
    fmt::print("  Perhaps a problem: {} {}\n", problem.at("source").get<std::string>(),
               problem.at("message").get<std::string>());
}

void print_in_words(const Json& answer) {
  const Input input(answer, "The answer");
  if (const auto logged = input.find("logged")) fmt::print("{}\n", logged->text());
  if (const auto link = input.find("link"))
    fmt::print("The invitation, which works once: {}\n", link->text());
  if (const auto read = input.find("read_in_public")) print_remarks(read->json());
  for (const Input& event : input.items("events")) fmt::print("{}\n", event.at("text").text());
  for (const Input& entry : input.items("entries")) {
    fmt::print("{}  {}\n", entry.at("entry").text(), entry.at("text").text());
    if (const auto warning = entry.find("warning")) fmt::print("  {}\n", warning->text());
  }
  for (const Input& entry : input.items("log")) {
    fmt::print("{}  {}  {} Reason: {}{}\n", entry.at("time").text(), entry.at("turn").text(),
               entry.at("text").text(), entry.at("reason").text(),
               entry.flag("taken_back") ? " (taken back)" : "");
  }
}

CLI::App& add_desk_command(CLI::App& desk, std::string_view name, std::string_view summary,
                           const std::shared_ptr<DeskFlags>& flags, const DeskWork& work) {
  CLI::App& command = *desk.add_subcommand(std::string(name), std::string(summary));
  add_database(command, flags->database);
  add_campaign(command, flags->campaign)->required();
  command.add_flag("--json", flags->json, "Answer as the API does");
  command.callback([flags, work] {
    // These two differ only for what is not UTF-8.
    if (flags->request.dump(-1, ' ', false, Json::error_handler_t::ignore) !=
        flags->request.dump(-1, ' ', false, Json::error_handler_t::replace))
      throw Refusal(Cause::malformed, "A flag's value is not UTF-8 text.");
    Database database(flags->database);
    host::Host& host = database.host;
    const Json answer = work(host, {flags->campaign, Seat(coordinator_seat)}, flags->request);
    flags->json ? fmt::print("{}\n", answer.dump()) : print_in_words(answer);
  });
  return command;
}

void add_parameter(CLI::App& command, const host::Power::Parameter& parameter, Json& request) {
  using enum host::Power::Parameter::Kind;
  const std::string key(parameter.key);
  const std::string help(parameter.help);
  std::string name = parameter.kind == pairs ? "--option" : "--" + key;
  std::ranges::replace(name, '_', '-');
  const auto keep = [&request, key](const auto& value) { request[key] = value; };
  switch (parameter.kind) {
    case text: command.add_option_function<std::string>(name, keep, help)->type_name("TEXT"); break;
    case number: command.add_option_function<int>(name, keep, help)->type_name("N"); break;
    case flag: command.add_flag_callback(name, [keep] { keep(true); }, help); break;
    case object:
      command
          .add_option_function<std::string>(
              name, [keep](const std::string& file) { keep(parse_json(read_json_text(file), file)); }, help)
          ->type_name("FILE");
      break;
    case pairs:
      command
          .add_option_function<std::vector<std::string>>(
              name,
              [keep, name](const std::vector<std::string>& values) {
                keep(pairs_in(values, name, "KEY=VALUE"));
              },
              help)
          ->type_name("KEY=VALUE")
          ->allow_extra_args(false);
      break;
  }
}

}  // namespace

void add_powers(CLI::App& program) {
  CLI::App& desk =
      *program.add_subcommand("desk", "Use one of the coordinator's powers, or read the public log");
  desk.require_subcommand(1);
  const auto flags = std::make_shared<DeskFlags>();
  add_desk_command(
      desk, "log", "List every use of a power", flags,
      [](host::Host& host, const host::Caller& caller, const Json&) { return host::log_json(host, caller); });
  add_desk_command(desk, "entries", "List the entries that can be taken back, newest first", flags,
                   [](host::Host& host, const host::Caller& caller, const Json&) {
                     return host::entries_json(host, caller);
                   });
  for (const host::Power& power : host::powers()) {
    CLI::App& command =
        add_desk_command(desk, power.name, power.summary, flags, std::bind_front(&host::Power::use, &power));
    add_parameter(command, {.key = "reason", .help = "Why; every player can read it"}, flags->request);
    for (const host::Power::Parameter& parameter : power.parameters)
      add_parameter(command, parameter, flags->request);
  }
}

}  // namespace cursus::app
