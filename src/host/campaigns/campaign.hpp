#pragma once

#include <memory>
#include <string_view>

#include "cursus/core/game.hpp"
#include "cursus/core/keyed_dice.hpp"
#include "cursus/store/transaction.hpp"
#include "host/campaigns/cache.hpp"

namespace cursus::host {

class Host;

/// A campaign as one transaction sees it.
struct Campaign {
  store::Head head;
  std::shared_ptr<const Game> game;

  [[nodiscard]] KeyedDice dice() const { return {head.turn.secret, head.turn.hidden_secret}; }
  [[nodiscard]] bool is_due(Time now) const;
  /// Throws a Refusal unless this is the turn being played.
  void require_turn(std::string_view turn) const;
};

Refusal no_such_campaign();
store::Head head_of(const store::Reader& reader, std::string_view campaign);
Campaign open_campaign(const store::Reader& reader, GameCache& cache, std::string_view campaign);
/// The same in a transaction of its own.
Campaign open_campaign(Host& host, std::string_view campaign);

}  // namespace cursus::host
