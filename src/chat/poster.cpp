#include "cursus/chat/poster.hpp"

#include <future>
#include <map>

#include <spdlog/spdlog.h>

#include "chat/messages.hpp"
#include "chat/replies.hpp"
#include "cursus/host/pause.hpp"

namespace cursus::chat {
namespace {

/// Another process may have queued a notice, so the outbox is looked at and not waited on.
constexpr std::chrono::milliseconds between_glances{250};
constexpr std::chrono::seconds after_an_error{5};
/// Each on a thread of its own, so that a slow service holds up no other.
constexpr std::size_t most_at_once = 16;

/// Nothing if the notice has gone stale.
std::optional<host::Delivery> deliver(host::ChatOutbox outbox, store::HookNotice due,
                                      const std::stop_token& stop) {
  try {
    const auto bulletin = outbox.open(due);
    if (!bulletin) return std::nullopt;
    return delivery_of(bulletin->service, send(post_of(*bulletin), stop));
  } catch (const Refusal& refusal) {
    return host::Delivery{host::HookState::dead, refusal.what()};
  } catch (const store::Unavailable& error) {
    return host::Delivery{host::HookState::delayed, error.what()};
  } catch (const std::exception& error) {
    spdlog::error("A chat notice cannot be written: {}", error.what());
    return host::Delivery{host::HookState::refused,
                          "The notice could not be written. The server's log says why."};
  }
}

class Poster {
 public:
  Poster(host::Host& host, const std::stop_token& stop) : outbox_(host), stop_(stop) {}

  void start_due() {
    for (const store::HookNotice& due : outbox_.due()) {
      if (sendings_.size() == most_at_once) return;
      if (sendings_.contains(due.hook)) continue;
      sendings_.emplace(due.hook, Sending{due, std::async(std::launch::async, deliver, outbox_, due, stop_)});
    }
  }

  /// If the database cannot be written just now, the outcome is kept, and its notice is not sent again.
  void record_finished() {
    for (auto next = sendings_.begin(); next != sendings_.end();) {
      const auto& [due, outcome] = next->second;
      if (!stop_.stop_requested() && outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        ++next;
        continue;
      }
      if (const std::optional<host::Delivery>& delivery = outcome.get()) {
        outbox_.record(due, *delivery);
        if (!delivery->reason.empty()) spdlog::warn("A chat notice did not arrive. {}", delivery->reason);
      }
      next = sendings_.erase(next);
    }
  }

 private:
  struct Sending {
    store::HookNotice due;
    std::shared_future<std::optional<host::Delivery>> outcome;
  };

  host::ChatOutbox outbox_;
  const std::stop_token& stop_;
  std::map<store::HookId, Sending> sendings_;
};

}  // namespace

void keep_posting(host::Host& host, const std::stop_token& stop) {
  Poster poster(host, stop);
  for (bool is_last = false; !is_last;) {
    is_last = stop.stop_requested();
    try {
      poster.record_finished();
      if (!is_last) poster.start_due();
      host::pause_for(between_glances, stop);
    } catch (const std::exception& error) {
      spdlog::error("Cannot post to chat: {}", error.what());
      host::pause_for(after_an_error, stop);
    }
  }
}

}  // namespace cursus::chat
