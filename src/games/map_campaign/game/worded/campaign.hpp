#pragma once

#include <memory>

#include "games/map_campaign/game/campaign.hpp"

// The one place where the engine's text takes a pack's words. With 250 BC's pack each gives back what it got.
namespace cursus::map_campaign {

std::unique_ptr<Game> in_its_words(std::unique_ptr<MapCampaign> campaign);
/// With the events of its start.
Rules::Start in_its_words(std::unique_ptr<MapCampaign> campaign, Events events);
Prospectus in_its_words(const Pack& pack, Prospectus prospectus);

}  // namespace cursus::map_campaign
