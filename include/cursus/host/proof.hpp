#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/export_file.hpp"
#include "cursus/host/host.hpp"
#include "cursus/store/tables.hpp"

// A campaign as a file, and the checking of one. docs/programmer/export.md has the formats.
namespace cursus::host {

/// The version that this program writes in journal entries.
std::string_view engine_version();

/// Everything, with every secret. It is for whoever holds the database.
ExportFile export_whole(Host& host, std::string_view campaign);
/// The same without people's names, addresses, letters and mail. Throws a Refusal until the campaign is over.
ExportFile export_ended(Host& host, const Caller& caller);
/// What the caller may see.
ExportFile export_record(Host& host, const Caller& caller);

/// An export that has been found sound, and is not stored yet.
struct Arrival {
  std::string name;
  Files pack;
  store::Tables tables;
};

/// Needs no database, so that a refusal leaves nothing behind. Throws a Refusal that names the damage.
Arrival read_arrival(ExportFile file, const std::vector<RuleSet>& rule_sets);
/// Stores it under a new id. Nobody is mailed, unless they are to be invited.
Founded import_campaign(Host& host, const Arrival& arrival, bool invite = false);

struct Verdict {
  std::optional<std::string> flaw;  ///< the first thing that differs
  std::string name;
  bool whole = true;  ///< false for a player's record
  int turns = 0;
  int entries = 0;
  int replayed = 0;
  int rolls = 0;
  int shuffles = 0;
  int sheets = 0;
  int powers = 0;
  int rolls_waiting = 0;      ///< their secrets are not public yet
  int rolls_uncommitted = 0;  ///< they follow from a one-off secret to which the record has no commitment
  std::optional<std::string> seed;
  std::string head;
  /// What another version of the engine wrote, and this one would have decided otherwise.
  std::vector<std::string> not_replayed;
};

/// Checks an export or a player's record. Whatever is wrong with it is a flaw. It throws only
/// store::Unavailable, if there is no room for a temporary file.
Verdict verify(const ExportFile& file, const std::vector<RuleSet>& rule_sets,
               std::string_view engine = engine_version());
/// The first commitment or event of an earlier `record` that a whole export, which has passed, does not have.
std::optional<std::string> missing_from(const ExportFile& file, const ExportFile& record);

/// A roll that the caller may see, with what it takes to check it.
struct SeenRoll {
  Roll roll;
  std::string event;       ///< the sentence that it belongs to
  std::string secret;      ///< empty until it is public
  std::string commitment;  ///< empty if none was published
};

/// The last roll of the turn with this key and these dice. Throws a Refusal if the caller can see none.
SeenRoll find_roll(Host& host, const Caller& caller, std::string_view turn, const Roll& wanted);

}  // namespace cursus::host
