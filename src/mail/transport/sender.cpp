#include <set>

#include <spdlog/spdlog.h>

#include "cursus/host/pause.hpp"
#include "cursus/mail/post_office.hpp"
#include "cursus/mail/transport.hpp"
#include "mail/transport/retries.hpp"
#include "mail/transport/smtp.hpp"

namespace cursus::mail {
namespace {

/// Another process may have queued mail, so the outbox is looked at and not waited on.
constexpr std::chrono::milliseconds outbox_glance{250};
constexpr std::chrono::seconds longest_lull{20};

class Dispatcher {
 public:
  Dispatcher(host::Host& host, const Settings& settings, const std::stop_token& stop)
      : host_(host), stop_(stop), office_(host), smtp_(settings, stop), retries_(host, host::Way::out) {}

  void run() {
    while (!stop_.stop_requested()) {
      try {
        if (!step()) host::pause_for(outbox_glance, stop_);
      } catch (const std::exception& error) {
        in_doubt_ = true;
        if (!stop_.stop_requested()) host::pause_for(retries_.fail(error), stop_);
      }
    }
  }

 private:
  /// Returns false if nothing was due.
  bool step() {
    record();
    if (in_doubt_) {
      // Before any mail is written, so that the desk hears of a wrong password even with nothing to send.
      smtp_.try_signing_in();
      office_.retry_now();
    }
    const std::vector<Outgoing> due = office_.due(1);
    for (const Outgoing& mail : due) {
      unrecorded_ = {mail.id, send(mail)};
      last_used_ = Steady::now();
      record();
    }
    if (in_doubt_) {
      host::Mailroom(host_).clear_trouble(host::Way::out);
      retries_.succeed();
      in_doubt_ = false;
    }
    if (Steady::now() - last_used_ > longest_lull) smtp_.hang_up();
    return !due.empty();
  }

  /// A server that never answers the final dot may deliver each copy, so the second is the last.
  std::optional<Rejection> send(const Outgoing& mail) {
    std::optional<Rejection> rejection = smtp_.send(mail.to, mail.bytes);
    if (rejection && rejection->may_have_gone && !unanswered_.insert(mail.message_id).second) {
      rejection = {
          "The SMTP server twice had the whole mail and did not say that it had taken it. It may have "
          "arrived.",
          true};
    }
    if (!rejection || rejection->for_good) unanswered_.erase(mail.message_id);
    return rejection;
  }

  /// If the database cannot be written just now, the mail is remembered and not sent again.
  void record() {
    if (!unrecorded_) return;
    const auto& [id, rejection] = *unrecorded_;
    if (!rejection) {
      office_.sent(id);
    } else if (rejection->for_good) {
      office_.failed(id, rejection->why);
    } else {
      office_.deferred(id, rejection->why);
    }
    if (rejection) spdlog::warn("The SMTP server did not take a mail. The coordinator's desk says why");
    unrecorded_.reset();
  }

  host::Host& host_;
  const std::stop_token& stop_;
  PostOffice office_;
  Smtp smtp_;
  Retries retries_;
  bool in_doubt_ = true;  ///< whether the server can be reached
  Steady::time_point last_used_;
  std::set<std::string> unanswered_;  ///< by Message-ID
  std::optional<std::pair<store::NoticeId, std::optional<Rejection>>> unrecorded_;
};

}  // namespace

void keep_sending(host::Host& host, const Settings& settings, const std::stop_token& stop) {
  if (settings.smtp) Dispatcher(host, settings, stop).run();
}

}  // namespace cursus::mail
