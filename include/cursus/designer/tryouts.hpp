#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "cursus/core/study.hpp"

// "Try it": bots play a draft, and what came of that is put in plain words.
namespace cursus::designer {

struct Verdict {
  enum class Strength { weak, fair, strong };
  struct Faction {
    Banner banner;
    double share = 0;  ///< of the games
    std::optional<double> first_battle;
    Strength strength = Strength::fair;
  };

  std::vector<std::string> sentences;
  std::vector<Faction> factions;  ///< the strongest first
};

/// The study must have a game.
Verdict verdict_on(const Study& study);

struct Tryout {
  std::string draft;
  int revision = 0;
  int played = 0;
  int games = 0;
  double progress = 0;  ///< to 1, by the games or by the time, whichever is further on
  bool running = true;
  std::optional<Verdict> verdict;
  std::string failure;
};

struct TryoutLimits {
  int games = 200;
  int turns = 200;
  std::chrono::seconds time{60};
};

/// One at a time, on a thread of its own that gives way to all others. Safe between threads.
class Tryouts {
 public:
  explicit Tryouts(TryoutLimits limits = {}) : limits_(limits) {}

  /// Throws a Refusal while one is running, or if bots cannot play these rules.
  void start(const std::string& draft, int revision, const std::shared_ptr<const Rules>& rules);
  /// It ends with the game in hand, and has a verdict on those that were played.
  void stop(const std::string& draft);
  /// The last one, if it was of this draft.
  [[nodiscard]] std::optional<Tryout> of(const std::string& draft) const;

 private:
  void play(const Variant& variant, const std::stop_token& stop);

  TryoutLimits limits_;
  mutable std::mutex mutex_;
  std::optional<Tryout> last_;
  std::jthread player_;  ///< last, so that it ends before what it uses
};

}  // namespace cursus::designer
