#pragma once

#include "cursus/core/files.hpp"
#include "cursus/core/json.hpp"
#include "games/map_campaign/model/pack.hpp"

namespace cursus::embedded {
const Files& pack_250bc();
}

namespace cursus::map_campaign {

/// Reads and checks a rule pack. A Refusal names the file, the key and the cause.
Pack read_pack(const Files& files);

// One for each file, in the order in which they depend on each other.
void read_tables(const Input& file, Pack& pack);
/// From pack.json. Without one, the years run down from the figure `first_year` BC.
void read_calendar(const Input& manifest, Pack& pack);
void read_map(const Input& file, Pack& pack);
/// From lists.json, lists.csv or both. A list of the spreadsheet takes the place of one with its id.
std::vector<tabletop::ArmyList> read_lists(const Files& files, const Pack& pack);
void read_factions(const Input& file, const Input& costs, const std::vector<tabletop::ArmyList>& lists,
                   Pack& pack);
/// Fills in `points_per_cu` if the pack gave none. With no rosters, an ability costs no points.
void fit_to_lists(Pack& pack);
void read_cards(const Input& file, const Input& costs, Pack& pack);
// From pack.json, once every name is known.
void read_without(const Input& manifest, Pack& pack);
void read_words(const Input& manifest, Pack& pack);
/// Each set-up copies the pack, so this comes last.
void read_set_ups(const Files& files, Pack& pack);

}  // namespace cursus::map_campaign
