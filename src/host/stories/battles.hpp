#pragma once

#include "cursus/host/stories.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// Oldest first, from public events alone.
std::vector<ToldBattle> told_battles(const store::Reader& reader, GameCache& cache, const Campaign& campaign);

// These two throw a Refusal before they write anything, and keep `battle` up to date.
void tell_battle(store::Writer& writer, GameCache& cache, const Campaign& campaign, const Caller& author,
                 ToldBattle& battle, const std::string& text, Time now);
void illustrate_battle(store::Writer& writer, const Caller& author, ToldBattle& battle,
                       const SentPhotograph& photograph);

}  // namespace cursus::host
