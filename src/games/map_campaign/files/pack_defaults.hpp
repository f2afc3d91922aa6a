#pragma once

#include "cursus/core/fault.hpp"

namespace cursus::map_campaign {

/// The pack with all six JSON files. A club's tables take the place of map.json and factions.json, and what
/// it leaves out is as in 250 BC, without that period's names. `fill_gaps` does the same inside the files of
/// a pack that was written out in full. Throws a Refusal for JSON that cannot be read.
Files in_full(Files files, bool fill_gaps, Faults& faults);

}  // namespace cursus::map_campaign
