#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/founded.hpp"
#include "app/rule_sets.hpp"
#include "app/saved_files.hpp"
#include "cursus/host/calendar.hpp"

namespace cursus::app {
namespace {

struct NewFlags {
  std::string database;
  std::string rules;
  std::string name;
  std::string preset;
  std::vector<std::string> options;
  std::vector<std::string> players;
  std::vector<std::string> bots;
  std::vector<std::string> without;
  std::optional<std::string> club_size;
  std::optional<std::string> position;
  std::optional<std::string> seed;
  bool json = false;
};

void new_campaign(const NewFlags& flags) {
  const ChosenRules rules = choose_rules(flags.rules);
  host::NewCampaign asked{.name = flags.name, .pack = rules.pack};
  asked.setup = {.preset = flags.preset,
                 .options = pairs_in(flags.options, "--option", "KEY=VALUE"),
                 .without = flags.without};
  if (flags.club_size) asked.setup.options["players"] = *flags.club_size;
  Files texts = rules.pack;
  if (flags.position) read_position(*flags.position, asked.setup, texts);
  for (const std::string& player : flags.players) {
    for (const auto& [seat, address] : pairs_in({player}, "--player", "FACTION=ADDRESS"))
      asked.add_person(seat, "", address);
  }
  asked.bots = flags.bots;
  asked.zone = host::machine_zone();
  if (flags.seed) asked.seed = seed_in(*flags.seed);
  const host::Draft draft =
      naming_lines(texts, [&] { return host::draft_campaign(rules.rule_set, std::move(asked)); });

  Database database(flags.database, {.create = true});
  host::Host& host = database.host;
  const host::Founded founded = host.found(draft);
  const std::string headline =
      fmt::format("\"{}\" is ready for its first turn, {}.\n{}", draft.asked.name, draft.start.game->turn(),
                  host::Calendars(host).view({founded.campaign, Seat(coordinator_seat)}).status);
  print_founded(founded, headline, flags.json);
}

}  // namespace

void add_new(CLI::App& program) {
  const auto flags = std::make_shared<NewFlags>();
  CLI::App& command = *program.add_subcommand("new", "Start a campaign, and print its tokens");
  command.add_option("--db", flags->database, "The database, which is made if need be")
      ->type_name("FILE")
      ->required();
  command.add_option("--rules", flags->rules, "A rule set, such as 250bc, or the folder of a rule pack")
      ->type_name("RULES")
      ->required();
  command.add_option("--name", flags->name, "What the campaign is called")->type_name("NAME")->required();
  command.add_option("--preset", flags->preset, "A set of options, such as club")->type_name("PRESET");
  add_optional(command, "--players", flags->club_size, "N",
               "The factions, map and victory count for a club of this size");
  add_repeated(command, "--option", flags->options, "KEY=VALUE",
               "An option of the rules or the calendar, such as battles=dice or deadline=weekly");
  add_repeated(command, "--player", flags->players, "FACTION=ADDRESS",
               "A player's mail address, or the coordinator's. Repeat a faction to share it");
  add_repeated(command, "--bot", flags->bots, "FACTION", "A faction for the bot to play");
  add_repeated(command, "--without", flags->without, "FACTION", "A faction to leave out");
  add_optional(command, "--position", flags->position, "FILE", "Start from this position, in JSON");
  add_optional(command, "--seed", flags->seed, "N", "Fix the dice. The players are told that you did");
  command.add_flag("--json", flags->json, "Answer in JSON");
  command.callback([flags] { new_campaign(*flags); });
}

}  // namespace cursus::app
