#include "host/campaigns/cache.hpp"

#include <algorithm>

namespace cursus::host {

std::shared_ptr<const Game> GameCache::game(const store::Reader& reader, const store::Head& head) {
  const std::string key = head.campaign.rules + head.campaign.pack + head.state_hash;
  if (auto known = games_.find(key)) return known;
  // A turn's results bring all of its players at once. One loads the game, and the others wait for it.
  const std::lock_guard guard(loading_.at(std::hash<std::string>{}(key) % loading_.size()));
  if (auto known = games_.find(key)) return known;
  std::shared_ptr<const Game> loaded = without_refusal(
      [&] { return rules(reader, head.campaign)->load(Json::parse(reader.snapshot(head.entry.value()))); });
  games_.keep(key, loaded);
  return loaded;
}

std::shared_ptr<const Rules> GameCache::rules(const store::Reader& reader,
                                              const store::CampaignFacts& campaign) {
  const std::lock_guard guard(packs_mutex_);
  auto& parsed = packs_[campaign.rules + campaign.pack];
  if (parsed) return parsed;
  const auto rule_set = std::ranges::find(rule_sets_, campaign.rules, &RuleSet::id);
  if (rule_set == rule_sets_.end())
    throw std::runtime_error("this program has no rule set " + campaign.rules);
  parsed = rule_set->read_pack(reader.pack(campaign.pack));
  return parsed;
}

std::shared_ptr<const Rules> GameCache::rules(const store::Reader& reader,
                                              const store::CampaignFacts& campaign, const Game& game) {
  const std::string mends = game.mends();
  if (mends.empty()) return rules(reader, campaign);
  const std::string key = campaign.rules + campaign.pack + mends;
  if (auto known = mended_.find(key)) return known;
  auto mended = without_refusal([&] { return rules(reader, campaign)->mended(mends); });
  mended_.keep(key, mended);
  return mended;
}

}  // namespace cursus::host
