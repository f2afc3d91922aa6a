#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/fault.hpp"
#include "cursus/core/files.hpp"

namespace cursus {
struct RuleSet;
}

// From files as a club saves them to a pack as a campaign keeps it. docs/designer/own-campaign.md has the
// files.
namespace cursus::packs {

inline constexpr std::size_t most_zip_megabytes = 32;
inline constexpr std::size_t most_pack_megabytes = 48;
inline constexpr std::size_t most_pack_files = 500;

struct Opened {
  Files files;
  Faults faults;  ///< of the files that could not be read, or are not used
  /// What the club knows a file as, if not by its name: "places.csv" may be "places.xlsx".
  std::map<std::string, std::string> origins;
};

/// Whether a file or a folder is only what a Mac, Windows or an editor leaves about.
bool is_litter(std::string_view name);
/// Whether open_pack() has any use for the bytes of a file with this name.
bool is_worth_reading(std::string_view name);

/// `saved` has each file by its path. Names come out in small letters, text as UTF-8 with its JSON mended,
/// workbooks and wm-selector's lists as CSV, and the picture afresh. `name` serves a pack with no pack.json.
Opened open_pack(Files saved, std::string_view name);

/// Throws a Refusal for a zip that is damaged or past a limit.
Opened open_zip(std::string_view bytes, const std::string& source);

/// The same pack, with CSV that Excel opens rightly and in which no name can be taken for a formula.
Files to_hand_out(Files pack);
std::string zip_to_hand_out(const Files& pack);

/// Writes map.png or map.jpg afresh, and picture.json, in place of any earlier picture. Throws a Refusal with
/// `source` for one that cannot be read or is past a limit.
void put_picture(Files& pack, std::string_view bytes, const std::string& source);

/// The one that pack.json names, or else the first. Throws a Refusal if it names none of them.
const RuleSet& engine_of(const Files& pack, const std::vector<RuleSet>& rule_sets);

}  // namespace cursus::packs
