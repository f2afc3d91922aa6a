#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>
#include <thread>

#include <fmt/core.h>
#include <unistd.h>

#include "app/commands.hpp"
#include "app/flags.hpp"
#include "app/rule_sets.hpp"
#include "app/saved_files.hpp"
#include "app/simulate/findings.hpp"
#include "app/system.hpp"

namespace cursus::app {
namespace {

constexpr int most_games = 1000000;
constexpr int most_threads = 1024;
constexpr int longest_game = 100000;

struct VariantFlags {
  std::optional<std::string> rules;
  std::optional<std::string> preset;
  std::optional<std::string> position;
  std::optional<std::string> players;
  std::vector<std::string> options;
  std::vector<std::string> without;

  [[nodiscard]] bool any() const {
    return rules || preset || position || players || !options.empty() || !without.empty();
  }
};

struct SimulateFlags {
  VariantFlags first;
  VariantFlags against;
  std::string games = "100";
  std::string seed = "1";
  std::string most_turns = "500";
  std::optional<std::string> threads;
  std::optional<std::string> html;
  bool json = false;
};

/// `changes` are made to `base`.
Variant variant_of(const VariantFlags& base, const VariantFlags& changes) {
  const std::string rules = changes.rules.value_or(base.rules.value_or("250bc"));
  const ChosenRules chosen = choose_rules(rules);
  Setup setup{.preset = changes.preset.value_or(base.preset.value_or("")),
              .options = pairs_in(changes.options, "--against-option", "KEY=VALUE"),
              .without = base.without};
  if (setup.preset == "none") setup.preset.clear();
  if (changes.players) setup.options["players"] = *changes.players;
  if (base.players) setup.options.try_emplace("players", *base.players);
  setup.options.merge(pairs_in(base.options, "--option", "KEY=VALUE"));
  setup.without.insert(setup.without.end(), changes.without.begin(), changes.without.end());
  std::string label =
      fmt::format("{}, {}", rules, setup.preset.empty() ? "as written" : "preset " + setup.preset);
  for (const auto& [key, value] : setup.options) label += fmt::format(", {}={}", key, value);
  for (const Seat& seat : setup.without) label += ", without " + seat;
  Files texts = chosen.pack;
  if (const auto& position = changes.position ? changes.position : base.position) {
    read_position(*position, setup, texts);
    label += ", from " + *position;
  }
  return naming_lines(texts, [&] {
    Variant variant{std::move(label), chosen.rule_set.read_pack(chosen.pack), std::move(setup)};
    // So that a mistake in the second variant shows before the first is played.
    static_cast<void>(factions_of(variant));
    return variant;
  });
}

/// On standard error, and only if that is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(long total) : total_(total), shown_(isatty(STDERR_FILENO) == 1) {}
  ~ProgressBar() {
    if (shown_) std::cerr << "\r\033[K" << std::flush;
  }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void advance() {
    constexpr long width = 40;
    constexpr long steps = 200;
    ++done_;
    if (!shown_ || (done_ > 1 && done_ * steps / total_ == (done_ - 1) * steps / total_)) return;
    std::cerr << fmt::format("\r[{:.<{}}] {} of {} games",
                             std::string(static_cast<std::size_t>(done_ * width / total_), '#'), width, done_,
                             total_)
              << std::flush;
  }

 private:
  long total_;
  bool shown_;
  long done_ = 0;
};

void write_page(const std::string& path, const std::string& page, std::ios::openmode mode) {
  std::ofstream file(path, mode);
  if ((file << page).flush()) return;
  throw Refusal(Cause::impossible,
                fmt::format("Cannot write {}: {}.", path, std::generic_category().message(errno)));
}

void simulate(const SimulateFlags& flags) {
  const StudyPlan plan{.games = number_in(flags.games, "--games", 1, most_games),
                       .seed = seed_in(flags.seed),
                       .most_turns = number_in(flags.most_turns, "--most-turns", 1, longest_game),
                       .threads = flags.threads ? static_cast<unsigned>(
                                                      number_in(*flags.threads, "--threads", 1, most_threads))
                                                : std::max(std::thread::hardware_concurrency(), 1U)};
  std::vector<Variant> variants{variant_of(flags.first, {})};
  if (flags.against.any()) variants.push_back(variant_of(flags.first, flags.against));
  // A path that cannot be written is refused before the games are played, and not after.
  if (flags.html) write_page(*flags.html, "", std::ios::app);
  std::vector<Study> studies;
  {
    ProgressBar bar(plan.games * std::ssize(variants));
    for (const Variant& variant : variants)
      studies.push_back(run_study(variant, plan, [&](int /*played*/) {
        bar.advance();
        return true;
      }));
  }
  std::cout << (flags.json
                    ? findings_json(studies, plan).dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'
                    : findings_table(studies, plan))
            << std::flush;
  if (flags.html) write_page(*flags.html, findings_page(studies, plan), std::ios::trunc);
}

}  // namespace

void add_simulate(CLI::App& program) {
  const auto flags = std::make_shared<SimulateFlags>();
  CLI::App& command = *program.add_subcommand("simulate", "Have bots play many campaigns, to try out rules");
  add_optional(command, "--rules", flags->first.rules, "RULES",
               "A rule set (250bc), or the folder of a rule pack");
  add_optional(command, "--preset", flags->first.preset, "PRESET", "A set of options, such as club");
  add_optional(command, "--players", flags->first.players, "N", "The set-up for a club of this size");
  add_repeated(command, "--option", flags->first.options, "KEY=VALUE",
               "An option of the rules, such as victory=12");
  add_repeated(command, "--without", flags->first.without, "FACTION", "A faction to leave out");
  add_optional(command, "--position", flags->first.position, "FILE", "Start from this position, in JSON");
  add_optional(command, "--against-rules", flags->against.rules, "RULES", "Compare with this pack");
  add_optional(command, "--against-preset", flags->against.preset, "PRESET",
               "Compare with this preset, or none");
  add_optional(command, "--against-players", flags->against.players, "N", "Compare with this many players");
  add_repeated(command, "--against-option", flags->against.options, "KEY=VALUE",
               "Compare with this option changed");
  add_repeated(command, "--against-without", flags->against.without, "FACTION",
               "Compare with this faction left out");
  add_optional(command, "--against-position", flags->against.position, "FILE", "Compare with this position");
  command.add_option("--games", flags->games, "How many to play (100)")->type_name("N");
  command.add_option("--seed", flags->seed, "The same seed gives the same result (1)")->type_name("N");
  command.add_option("--most-turns", flags->most_turns, "A longer game is stopped, as not finished (500)")
      ->type_name("N");
  add_optional(command, "--threads", flags->threads, "N", "How many games at a time (one for each core)");
  add_optional(command, "--html", flags->html, "FILE", "Also write a page with charts");
  command.add_flag("--json", flags->json, "Answer in JSON");
  command.callback([flags] { simulate(*flags); });
}

}  // namespace cursus::app
