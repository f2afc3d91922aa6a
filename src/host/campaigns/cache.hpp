#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

#include "cursus/core/game.hpp"
#include "cursus/core/recent.hpp"
#include "cursus/core/reporter.hpp"
#include "cursus/store/transaction.hpp"

namespace cursus::host {

/// Runs a part of a game that has nobody to refuse. A Refusal from it is our fault, not the caller's.
template <class Work>
auto without_refusal(const Work& work) {
  try {
    return work();
  } catch (const Refusal& refusal) {
    throw std::logic_error(refusal.what());
  }
}

/// Rule packs and games, parsed once and shared. Both are found by the hash of what they were parsed from.
class GameCache {
 public:
  explicit GameCache(std::vector<RuleSet> rule_sets) : rule_sets_(std::move(rule_sets)) {}

  /// The game at a campaign's head.
  std::shared_ptr<const Game> game(const store::Reader& reader, const store::Head& head);
  /// Kept apart from the games, so that reading one campaign's past pushes no other's present out.
  std::shared_ptr<const Board> board(const store::Reader& reader, const store::CampaignFacts& campaign,
                                     const store::Milestone& milestone);
  /// What a turn tells of battles, with no dice. The private events are among them.
  std::shared_ptr<const Events> battle_events(const store::Reader& reader, const store::Milestone& milestone);
  /// A turn's public news, in the words of `game`, which is the campaign's present.
  std::shared_ptr<const std::vector<Headline>> headlines(const store::Reader& reader,
                                                         const store::CampaignFacts& campaign,
                                                         const Game& game, const store::Milestone& milestone);
  std::shared_ptr<const Rules> rules(const store::Reader& reader, const store::CampaignFacts& campaign);
  /// With the names and the map that a game's mends have given them. They load no game.
  std::shared_ptr<const Rules> rules(const store::Reader& reader, const store::CampaignFacts& campaign,
                                     const Game& game);
  [[nodiscard]] const std::vector<RuleSet>& rule_sets() const { return rule_sets_; }

 private:
  std::vector<RuleSet> rule_sets_;
  std::mutex packs_mutex_;
  /// Never dropped, since a game may point into its rules.
  std::map<std::string, std::shared_ptr<const Rules>> packs_;
  std::array<std::mutex, 64> loading_;
  Recent<Game> games_{256};
  Recent<Rules> mended_{32};
  Recent<Board> boards_{1024};
  Recent<Events> battle_events_{4096};             ///< weighed by their number
  Recent<std::vector<Headline>> headlines_{8192};  ///< and so are these
};

}  // namespace cursus::host
