#pragma once

#include "cursus/core/fault.hpp"
#include "games/map_campaign/model/pack.hpp"

namespace cursus::map_campaign {

/// Has `read` read the pack in full. After a fault it leaves out what was wrong and reads again, and so
/// throws all that it can find.
Pack read_finding_faults(const Files& given, Pack (*read)(const Files& in_full));

/// The files that the rules are read from: not the picture, nor the shapes.
Files without_artwork(const Files& files);

/// For a pack that can be read: the warnings on its tables, and each name that an order would be misread for.
Faults faults_in_play(const Files& given, const Pack& pack);

/// Those names alone, with no file.
Faults faults_of_names(const Pack& pack);

}  // namespace cursus::map_campaign
