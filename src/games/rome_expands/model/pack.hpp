#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cursus/core/id.hpp"
#include "cursus/tabletop/options.hpp"

// What a rule pack holds. None of it changes during a campaign.
namespace cursus::rome_expands {

using NationId = Id<struct NationTag>;
using PlaceId = Id<struct PlaceTag>;

enum class Ground { land, steppe, sea };

struct Place {
  std::string id;
  std::string name;
  std::vector<std::string> aliases;
  Ground ground = Ground::land;
  bool greek = false;
  double longitude = 0;
  double latitude = 0;
  std::optional<NationId> home_of;  ///< only a nation's country has territory cards
  std::vector<PlaceId> land;        ///< for a sea, its coasts
  std::vector<PlaceId> bridges;
  std::vector<PlaceId> seas;
  std::vector<PlaceId> next;  ///< all three
};

struct Nation {
  std::string id;  ///< its country's too, as are its name and aliases
  std::string name;
  std::string list;  ///< where its army is in the DBA lists
  std::string colour;
  PlaceId home;
  std::string mark;      ///< two letters for its counter
  bool greek = false;    ///< Scattered Greeks
  bool nomad = false;    ///< Sea of Grass
  bool scouts = false;   ///< Out-scouted
  bool warband = false;  ///< Warband Rampage
};

using tabletop::Settings;

struct Pack {
  std::string name;
  Table<PlaceId, Place> places;
  Table<NationId, Nation> nations;
  std::vector<PlaceId> greek_zones;
  Settings options;
  std::map<std::string, Settings> presets;
};

}  // namespace cursus::rome_expands
