#include "cursus/host/host.hpp"

#include "host/access/known_tokens.hpp"
#include "host/campaigns/cache.hpp"

namespace cursus::host {

Host::Host(store::Store& store, std::vector<RuleSet> rule_sets, Clock clock)
    : store_(store),
      cache_(std::make_unique<GameCache>(std::move(rule_sets))),
      tokens_(std::make_unique<KnownTokens>(store)),
      clock_(std::move(clock)) {}

Host::~Host() = default;

const std::vector<RuleSet>& Host::rule_sets() const { return cache_->rule_sets(); }

}  // namespace cursus::host
