#include <spdlog/spdlog.h>

#include "cursus/host/pause.hpp"
#include "cursus/mail/transport.hpp"
#include "mail/transport/folder_reader.hpp"
#include "mail/transport/retries.hpp"

namespace cursus::mail {
namespace {

class Fetcher {
 public:
  Fetcher(host::Host& host, const Settings& settings, const std::stop_token& stop)
      : host_(host), settings_(settings), stop_(stop), retries_(host, host::Way::in) {}

  void run() {
    while (!stop_.stop_requested()) {
      const bool was_connected = imap_.has_value();
      try {
        fetch_all();
        retries_.succeed();
        await_mail();
      } catch (const std::exception& error) {
        imap_.reset();
        // Servers end long sessions, and that is no trouble unless a new one fails too.
        if (!was_connected && !stop_.stop_requested()) back_off(error);
      }
    }
  }

 private:
  void fetch_all() {
    const Time began = host_.now();
    load();
    if (!imap_) imap_.emplace(settings_, stop_);
    const bool has_junk = begin_junk();
    inbox_.begin(*imap_, folder_spelling(settings_.folder), fetched_at_);
    // In the order of arrival, as a later mail amends an earlier one.
    for (;;) {
      const auto in_junk = has_junk ? junk_.next_arrival(*imap_) : std::nullopt;
      const auto in_inbox = inbox_.next_arrival(*imap_);
      if (!in_junk && !in_inbox) break;
      (in_junk && (!in_inbox || *in_junk < *in_inbox) ? junk_ : inbox_).take_next(*imap_);
    }
    host::Mailroom(host_).finish_fetch({inbox_.bookmark(), junk_.bookmark()}, began, asked_);
    answered_ = true;
  }

  void load() {
    answered_ = false;
    asked_ = host::Mailroom(host_).fetches_asked();
    fetched_at_ = host::Mailroom(host_).fetched_at();
    inbox_.load();
    junk_.load();
  }

  /// A junk folder that cannot be opened must not keep the other from being read.
  bool begin_junk() {
    try {
      const auto name = imap_->junk_folder();
      if (!name || *name == folder_spelling(settings_.folder)) return false;
      junk_.begin(*imap_, *name, fetched_at_);
      junk_is_shut_ = false;
    } catch (const Declined& declined) {
      if (!std::exchange(junk_is_shut_, true))
        spdlog::warn("Cannot read the junk folder. {}", declined.what());
    }
    return !junk_is_shut_;
  }

  bool is_asked() { return host::Mailroom(host_).fetches_asked() > asked_; }

  void await_mail() {
    if (inbox_.has_more(*imap_)) return;
    const auto limit = Steady::now() + settings_.poll;
    imap_->await_mail([&] { return stop_.stop_requested() || Steady::now() >= limit || is_asked(); });
  }

  void back_off(const std::exception& error) {
    std::chrono::seconds pause = settings_.poll;
    if (!answered_) pause = retries_.fail(error, asked_);
    if (inbox_.is_in_a_hurry() || junk_.is_in_a_hurry()) pause = std::chrono::seconds(1);
    try {
      for (const auto limit = Steady::now() + pause; Steady::now() < limit;) {
        if (!host::pause_for(std::chrono::milliseconds(250), stop_) || is_asked()) return;
      }
    } catch (const std::exception&) {
      host::pause_for(pause, stop_);
    }
  }

  host::Host& host_;
  const Settings& settings_;
  const std::stop_token& stop_;
  Retries retries_;
  std::optional<Imap> imap_;
  FolderReader inbox_{host_, settings_, FolderReader::Kind::inbox};
  FolderReader junk_{host_, settings_, FolderReader::Kind::junk};
  bool junk_is_shut_ = false;
  std::optional<Time> fetched_at_;
  std::int64_t asked_ = 0;
  bool answered_ = false;  ///< the last fetch was complete, so only the wait after it can have failed
};

}  // namespace

void keep_fetching(host::Host& host, const Settings& settings, const std::stop_token& stop) {
  if (settings.imap) Fetcher(host, settings, stop).run();
}

}  // namespace cursus::mail
