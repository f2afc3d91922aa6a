#pragma once

#include "cursus/core/prospectus.hpp"
#include "games/map_campaign/model/pack.hpp"

namespace cursus::map_campaign {

Prospectus prospectus_of(const Pack& pack);

}  // namespace cursus::map_campaign
