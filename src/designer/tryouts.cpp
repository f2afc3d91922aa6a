#include "cursus/designer/tryouts.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <unistd.h>

namespace cursus::designer {
namespace {

/// As the founding form offers it first.
Setup usual_setup(const Rules& rules) {
  const bool has_club = std::ranges::count(rules.prospectus().presets, "club", &Preset::id) > 0;
  return {.preset = has_club ? "club" : ""};
}

}  // namespace

void Tryouts::start(const std::string& draft, int revision, const std::shared_ptr<const Rules>& rules) {
  Variant variant{.label = draft, .rules = rules, .setup = usual_setup(*rules)};
  static_cast<void>(factions_of(variant));
  const std::lock_guard guard(mutex_);
  if (last_ && last_->running) {
    if (last_->draft == draft && last_->revision == revision) return;
    throw Refusal(Cause::conflict, "The bots are still playing another draft. Try again in a minute.");
  }
  last_ = Tryout{.draft = draft, .revision = revision, .games = limits_.games};
  player_ = std::jthread(
      [this, variant = std::move(variant)](const std::stop_token& stop) { play(variant, stop); });
}

void Tryouts::stop(const std::string& draft) {
  const std::lock_guard guard(mutex_);
  if (last_ && last_->draft == draft) player_.request_stop();
}

std::optional<Tryout> Tryouts::of(const std::string& draft) const {
  const std::lock_guard guard(mutex_);
  return last_ && last_->draft == draft ? last_ : std::nullopt;
}

void Tryouts::play(const Variant& variant, const std::stop_token& stop) {
  // On Linux this lowers one thread, and those that it starts.
  constexpr int nicest = 19;
  ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), nicest);
  const auto began = std::chrono::steady_clock::now();
  const auto goes_on = [&](int played) {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
    const std::lock_guard guard(mutex_);
    last_->played = played;
    last_->progress = std::min(1.0, std::max(1.0 * played / limits_.games, spent / limits_.time));
    return !stop.stop_requested() && spent < limits_.time;
  };
  std::optional<Verdict> verdict;
  std::string failure;
  try {
    verdict = verdict_on(
        run_study(variant, {.games = limits_.games, .seed = 1, .most_turns = limits_.turns}, goes_on));
  } catch (const Refusal& refusal) {
    failure = refusal.what();
  } catch (const std::exception& error) {
    spdlog::error("Bots could not play a draft: {}", error.what());
    failure = "The bots could not play this pack. The server's log has the cause.";
  }
  const std::lock_guard guard(mutex_);
  last_->running = false;
  last_->verdict = std::move(verdict);
  last_->failure = std::move(failure);
}

}  // namespace cursus::designer
