#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/host/pack_drafts.hpp"

// A draft's files as the browser edits them. Each is one of
//   {"headings": ["Place", "Worth"], "rows": [["York", "3"]]}     {"text": "..."}     {"picture": HASH}
namespace cursus::designer {

Json document_of(const Files& draft);

/// Gives the bytes of a picture by its hash.
using PictureFinder = std::function<std::string(const std::string&)>;
/// From some files of a document, in which null removes one.
host::FileChanges changes_in(const Input& files, const PictureFinder& find_picture);

/// A pasted or uploaded sheet as a file of a document. `table` is "places", "factions" or "lists".
Json read_sheet(std::string_view table, std::string_view bytes, const std::string& source);

/// For a list of packs, so it is neither blank nor long.
std::string name_in(const Files& pack);
/// So that a list of packs tells it from the original.
Files named_as_copy(Files pack);

/// Whether a pack is for the engine of map campaigns, which is the first.
bool is_map_campaign(const Files& pack, const std::vector<RuleSet>& rule_sets);

/// The same pack with its places, factions and lists as plain tables, so far as they can be read.
Files as_draft(Files pack, const std::vector<RuleSet>& rule_sets);

}  // namespace cursus::designer
