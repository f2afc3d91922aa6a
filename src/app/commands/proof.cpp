#include "cursus/host/proof.hpp"

#include <iostream>
#include <utility>

#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/database.hpp"
#include "app/founded.hpp"
#include "app/rule_sets.hpp"
#include "app/system.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/saved_blocks.hpp"

namespace cursus::app {
namespace {

struct ProofFlags {
  std::string database;
  std::string campaign;
  std::string file;
  std::optional<std::string> against;
  bool json = false;
  bool invite = false;
  bool strict = false;
};

/// An export has no largest size, so only what does not begin like one is cut short.
NextBlock read_export(const std::string& file) {
  return read_json_of_any_size(file == "-" ? "/dev/stdin" : file);
}

/// PowerShell's ">" writes UTF-16.
host::ExportFile parse_export(NextBlock bytes, const std::string& name) {
  std::string start = bytes();
  const bool as_written = start.starts_with("{\n");  // which needs no decoding
  NextBlock all = [first = std::move(start), rest = std::move(bytes)]() mutable {
    return first.empty() ? rest() : std::exchange(first, {});
  };
  return {as_written ? std::move(all) : text::decoded_blocks(std::move(all), name), name};
}

void export_command(const ProofFlags& flags) {
  Database database(flags.database);
  host::Host& host = database.host;
  host::export_whole(host, flags.campaign)
      .write(host::ExportFile::Layout::indented, [](std::string_view piece) { std::cout << piece; });
  if (!std::cout.flush())
    throw std::runtime_error("The export could not be written in full. Is the disk full?");
}

host::Arrival arrival_in(const std::string& name) {
  host::ExportFile file = parse_export(read_export(name), name);
  try {
    return host::read_arrival(std::move(file), rule_sets());
  } catch (const Refusal& refusal) {
    throw Refusal(refusal.cause(), fmt::format("{} was not imported. {}", name, refusal.what()));
  }
}

void import_command(const ProofFlags& flags) {
  const host::Arrival arrival = arrival_in(flags.file);
  Database database(flags.database, {.create = true});
  host::Host& host = database.host;
  print_founded(host::import_campaign(host, arrival, flags.invite),
                fmt::format("\"{}\" is imported, with new links and addresses.", arrival.name), flags.json);
}

/// A file that is there and is no JSON has been damaged, which is a verdict and not a wrong call.
host::Verdict verdict_on(const ProofFlags& flags) {
  NextBlock text = read_export(flags.file);
  NextBlock earlier = flags.against ? read_export(*flags.against) : nullptr;
  try {
    const host::ExportFile file = parse_export(std::move(text), flags.file);
    host::Verdict verdict = host::verify(file, rule_sets());
    if (verdict.flaw || !flags.against) return verdict;
    const host::ExportFile record = parse_export(std::move(earlier), *flags.against);
    const host::Verdict of_record = host::verify(record, rule_sets());
    if (of_record.flaw) return {.flaw = fmt::format("{}: {}", *flags.against, *of_record.flaw)};
    if (verdict.whole && !of_record.whole) {
      verdict.flaw = host::missing_from(file, record);
      return verdict;
    }
  } catch (const Refusal& refusal) {
    return {.flaw = refusal.what()};
  }
  throw Refusal(Cause::malformed, "--against compares a whole export with a player's record.");
}

std::string verdict_text(const host::Verdict& verdict) {
  if (verdict.flaw) return fmt::format("FAILED. {}\n", *verdict.flaw);
  std::string text =
      fmt::format("\"{}\": {}, {} and {} check.\n", verdict.name, counted(verdict.turns, "turn"),
                  counted(verdict.rolls, "roll"), counted(verdict.shuffles, "shuffle"));
  if (verdict.whole) {
    text += fmt::format(
        "Entries in the journal: {}. Replayed with the same outcome: {}. By the coordinator's powers: {}.\n"
        "Sheets that read as the orders played: {}.\nThe head is {}.\n",
        verdict.entries, verdict.replayed, verdict.powers, verdict.sheets, verdict.head);
  } else {
    text += "This is one player's record, so its dice were checked and its outcomes were not replayed.\n";
  }
  if (verdict.rolls_waiting > 0)
    text += fmt::format("Not checked, as their secrets are not public yet: {}.\n",
                        counted(verdict.rolls_waiting, "roll"));
  if (verdict.rolls_uncommitted > 0)
    text +=
        fmt::format("Made with one-off secrets that only the hidden secret vouches for, at the end: {}.\n",
                    counted(verdict.rolls_uncommitted, "roll"));
  if (verdict.seed)
    text += fmt::format("The seed {} was chosen, so whoever chose it knew the dice.\n", *verdict.seed);
  if (verdict.not_replayed.empty()) return text;
  text += fmt::format(
      "\nNOT REPLAYED: {}. An older Cursus is said to have written them, and this one ({}) decides "
      "otherwise.\nTheir dice and hashes check. To check their outcomes, use that version.\n",
      verdict.not_replayed.size(), host::engine_version());
  for (const std::string& line : verdict.not_replayed) text += fmt::format("  {}\n", line);
  return text;
}

std::string verdict_json(const host::Verdict& verdict, bool passes) {
  const Json json{{"ok", passes},
                  {"flaw", verdict.flaw ? Json(*verdict.flaw) : Json()},
                  {"whole", verdict.whole},
                  {"turns", verdict.turns},
                  {"entries", verdict.entries},
                  {"replayed", verdict.replayed},
                  {"rolls", verdict.rolls},
                  {"shuffles", verdict.shuffles},
                  {"sheets", verdict.sheets},
                  {"powers", verdict.powers},
                  {"rolls_waiting", verdict.rolls_waiting},
                  {"rolls_uncommitted", verdict.rolls_uncommitted},
                  {"not_replayed", verdict.not_replayed},
                  {"head", verdict.head}};
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void verify_command(const ProofFlags& flags) {
  const host::Verdict verdict = verdict_on(flags);
  const bool passes = !verdict.flaw && (!flags.strict || verdict.not_replayed.empty());
  std::cout << (flags.json ? verdict_json(verdict, passes) : verdict_text(verdict)) << std::flush;
  if (!passes) throw CLI::RuntimeError(1);
}

}  // namespace

void add_proof(CLI::App& program) {
  const auto flags = std::make_shared<ProofFlags>();
  CLI::App& exporting = *program.add_subcommand("export", "Write a whole campaign as JSON, secrets and all");
  exporting.add_option("--db", flags->database, "The database")->type_name("FILE")->required();
  exporting.add_option("--campaign", flags->campaign, "The campaign's id")->type_name("ID")->required();
  exporting.add_flag("--json", flags->json, "It is JSON anyway");
  exporting.callback([flags] { export_command(*flags); });

  CLI::App& importing =
      *program.add_subcommand("import", "Open an exported campaign, and print its new tokens");
  importing.add_option("--db", flags->database, "The database, which is made if need be")
      ->type_name("FILE")
      ->required();
  importing.add_option("file", flags->file, "The export, or - for standard input")
      ->type_name("FILE")
      ->required();
  importing.add_flag("--invite", flags->invite, "Mail each player their new link and address");
  importing.add_flag("--json", flags->json, "Answer in JSON");
  importing.callback([flags] { import_command(*flags); });

  CLI::App& verifying =
      *program.add_subcommand("verify", "Check every roll and outcome of an export, offline");
  verifying.add_option("file", flags->file, "An export or a player's record, or - for standard input")
      ->type_name("FILE")
      ->required();
  add_optional(verifying, "--against", flags->against, "FILE",
               "A record that you saved earlier, with which it must agree");
  verifying.add_flag("--strict", flags->strict, "Fail if anything could not be replayed");
  verifying.add_flag("--json", flags->json, "Answer in JSON");
  verifying.callback([flags] { verify_command(*flags); });
}

}  // namespace cursus::app
