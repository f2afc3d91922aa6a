#include "cursus/mail/check.hpp"

#include <algorithm>
#include <limits>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/pause.hpp"
#include "cursus/mail/inbox.hpp"
#include "cursus/store/inbox.hpp"
#include "cursus/text/addresses.hpp"
#include "mail/in/parts.hpp"
#include "mail/in/provenance.hpp"
#include "mail/in/typed.hpp"
#include "mail/in/vouching.hpp"
#include "mail/transport/imap.hpp"
#include "mail/transport/smtp.hpp"
#include "mail/transport/tokens.hpp"

namespace cursus::mail {
namespace {

constexpr std::string_view probe_text = "This mail tests the settings of a Cursus server.";

/// A test mail, and what became of it.
struct Probe {
  std::string to;
  std::string mark = nonce(16);
  std::optional<Listing> found;
  std::string bytes;  ///< as it came back
  bool is_junk = false;
};

/// A folder in which a test mail may turn up.
struct Lookout {
  std::string folder;
  Uid last = 0;
  bool is_junk = false;
};

std::optional<store::Arrival> piped(store::Store& store, const Probe& probe) {
  std::optional<store::Arrival> found;
  store.read([&](const store::Reader& reader) {
    for (const auto& mail : store::arrivals_before(reader, std::numeric_limits<std::int64_t>::max(), 200)) {
      if (mail.message_id.find(probe.mark) != std::string::npos) found = mail;
    }
  });
  return found;
}

class Checker {
 public:
  Checker(const Settings& settings, const Tell& tell, const std::stop_token& stop)
      : settings_(settings), tell_(tell), stop_(stop), smtp_(settings, stop) {}

  /// Returns whether a mail can be tried.
  bool connect() {
    bool sends = false;
    if (settings_.smtp) {
      sends = attempt([&] { tell_({true, greeting(smtp_.try_signing_in(), *settings_.smtp)}); });
    }
    return (!settings_.imap || attempt([&] { open_mailbox(); })) && sends;
  }

  void round_trip(store::Store* store, std::chrono::seconds wait) {
    const std::string& address = *settings_.address;
    const std::string tag = '+' + nonce(24);
    private_.to = std::string(address).insert(address.rfind('@'), tag);
    plain_.to = address;
    attempt([&] {
      const auto refused = send(private_);
      const auto plain_refused = send(plain_);
      if (plain_refused)
        throw Trouble(fmt::format("No mail can be sent to {}. {}", address, plain_refused->why));
      if (refused) throw Trouble(fmt::format("{} {}", no_plus_addressing(), refused->why));
      tell_({true, fmt::format("Sent a test mail to {}, which is made like a seat's private address.",
                               private_.to)});
      if (!imap_) return await_pipe(store, wait);
      await_probes(wait);
      private_.found ? examine(tag) : explain_absence(wait);
    });
  }

 private:
  bool attempt(const std::function<void()>& step) {
    try {
      step();
      return true;
    } catch (const Trouble& trouble) {
      tell_({false, trouble.what()});
      return false;
    }
  }

  static std::string greeting(const std::string& peer, const Account& account) {
    const std::string_view how = account.security == Security::none ? "without TLS" : "over TLS";
    if (!account.by_token && !account.password.is_set())
      return fmt::format("Reached {} {}, with no password.", peer, how);
    return fmt::format("Signed in to {} {}, as {}.", peer, how, account.user);
  }

  void open_mailbox() {
    imap_.emplace(settings_, stop_);
    tell_({true, greeting(imap_->peer(), *settings_.imap)});
    const OpenFolder folder = imap_->open(folder_spelling(settings_.folder));
    lookouts_ = {{folder_spelling(settings_.folder), folder.next - 1}};
    tell_({true, fmt::format("The folder {} has {}.", settings_.folder,
                             counted(static_cast<int>(folder.messages), "message"))});
    const auto junk = imap_->junk_folder();
    if (junk && *junk != lookouts_.front().folder)
      lookouts_.push_back({*junk, imap_->open(*junk).next - 1, true});
  }

  std::optional<Rejection> send(const Probe& probe) {
    const std::string from = text::with_ascii_domain(*settings_.address);
    return smtp_.send(
        probe.to,
        fmt::format("From: Cursus <{}>\r\nTo: {}\r\nReply-To: {}\r\nSubject: Cursus mail check {}\r\n"
                    "Date: {:%a, %d %b %Y %H:%M:%S} +0000\r\nMessage-ID: <check.{}{}>\r\n"
                    "X-Cursus-Check: {}\r\n\r\n{} You may delete it.\r\n",
                    from, text::with_ascii_domain(probe.to), text::with_ascii_domain(private_.to), probe.mark,
                    fmt::gmtime(std::time(nullptr)), probe.mark, from.substr(from.rfind('@')), probe.mark,
                    probe_text));
  }

  void await_probes(std::chrono::seconds wait) {
    for (const auto limit = Steady::now() + wait;; host::pause_for(std::chrono::milliseconds(500), stop_)) {
      for (Lookout& lookout : lookouts_) look_for_probes(lookout);
      if (private_.found || stop_.stop_requested() || Steady::now() >= limit) return;
    }
  }

  void look_for_probes(Lookout& lookout) {
    for (const Listing& message : imap_->list_after(lookout.last, imap_->open(lookout.folder))) {
      lookout.last = message.uid;
      const std::string bytes = imap_->fetch(message.uid, "", max_header_bytes).value_or("");
      const std::string mark = read_headers(bytes).value("x-cursus-check");
      for (Probe* probe : {&private_, &plain_}) {
        if (mark == probe->mark) *probe = {probe->to, mark, message, bytes, lookout.is_junk};
      }
    }
  }

  void await_pipe(store::Store* store, std::chrono::seconds wait) {
    if (store == nullptr) {
      throw Trouble(
          "No mailbox is set, so mail must come by cursus mail receive, and there is no database for it. Run "
          "cursus serve first, or name the database with --db.");
    }
    for (const auto limit = Steady::now() + wait; !piped(*store, private_);
         host::pause_for(std::chrono::milliseconds(200), stop_)) {
      if (Steady::now() < limit && !stop_.stop_requested()) continue;
      if (piped(*store, plain_)) throw Trouble(no_plus_addressing());
      throw Trouble(
          fmt::format("No mailbox is set, and no test mail came by cursus mail receive within {}. Set "
                      "[mail.imap], or look for the reason in the mail server's log.",
                      counted(static_cast<int>(wait.count()), "second")));
    }
    tell_({true, "It came back by cursus mail receive."});
    const std::string why = piped(*store, private_).value().why;
    if (why.find(sign_of_a_probe) == std::string::npos)
      throw Trouble("A player's mail that came the same way would be ignored. " + why);
  }

  [[nodiscard]] std::string no_plus_addressing() const {
    return fmt::format(
        "Mail reaches {}, but not {}. Turn on plus-addressing, which Postfix calls recipient_delimiter.",
        plain_.to, private_.to);
  }

  void explain_absence(std::chrono::seconds wait) {
    for (const std::string& folder : imap_->folders()) {
      if (folder == folder_spelling(settings_.folder)) continue;
      try {
        imap_->open(folder);
        if (!imap_->has_subject(private_.mark)) continue;
      } catch (const Declined&) {
        continue;
      }
      throw Trouble(
          fmt::format("The test mail went to the folder {}, and Cursus reads only {} and junk. Change the "
                      "mailbox's filters, or set mail.imap.folder.",
                      quoted_briefly(folder), settings_.folder));
    }
    if (plain_.found) throw Trouble(no_plus_addressing());
    throw Trouble(
        fmt::format("No test mail came within {}. Is the mailbox of {} where mail for {} goes? If mail "
                    "is only slow, give --wait more seconds.",
                    counted(static_cast<int>(wait.count()), "second"), settings_.imap->user, plain_.to));
  }

  void examine(const std::string& tag) {
    tell_({true, private_.is_junk
                     ? "It was filed as junk, and was fetched. Only mail to a private address is read there."
                     : "It reached the mailbox, and was fetched."});
    const Listing& message = private_.found.value();
    const Headers headers = read_headers(private_.bytes);
    const auto has_tag = [&](const std::string& text) {
      return lower_case(text).find(tag) != std::string::npos;
    };
    judge_as_a_players(headers);
    if (!has_tag(headers.value("reply-to"))) {
      tell_({false,
             "Its Reply-To was lost or changed on the way, so players' replies would miss their private "
             "addresses. Use an SMTP server that leaves it alone."});
    }
    if (std::ranges::none_of(headers.recipients, has_tag)) {
      tell_({false,
             "Its headers no longer show the private address, so Cursus could not tell whose it is. Stop "
             "the mail server from rewriting recipients."});
    }
    const auto now = std::chrono::system_clock::now();
    if (message.arrived && std::chrono::abs(*message.arrived - now) > std::chrono::minutes(5)) {
      tell_({false,
             "The mailbox's clock and this machine's are over five minutes apart, so mail near a deadline "
             "would be misjudged. Set the one that is wrong."});
    }
    advise_on_trust(headers);
  }

  void judge_as_a_players(const Headers& headers) {
    if (const std::string sign = sign_of_automation(headers); sign != sign_of_a_probe) {
      tell_({false,
             fmt::format("It came with {}, so a player's mail would be taken for a program's, and ignored. "
                         "Stop the mail server from adding that.",
                         one_line(sign))});
    }
    // Some providers put the account's own address in From, which a player's mail does not pass through.
    if (!sign_of_list(headers).empty() &&
        text::folded_address(headers.from) != text::folded_address(plain_.to)) {
      tell_({false,
             "A group put its own address in From, so each player's mail would be held until they confirmed "
             "it. "
             "Let the group keep the sender's address."});
    }
    const Body body = read_body(private_.bytes);
    if (typed_in(body.text, headers.from).text.find(probe_text) == std::string::npos) {
      tell_({false,
             fmt::format("Its text came back as a quotation, an attachment or not at all, so no order would "
                         "be read. Have mail redirected as it is.{}{}",
                         body.fault.empty() ? "" : " ", body.fault)});
    }
  }

  /// Advice only: a provider may not vouch for mail that never left it.
  void advise_on_trust(const Headers& headers) {
    const std::string server = one_line(vouching_server(headers));
    if (server.empty() || has_results_of(headers, settings_.trusted_server)) return;
    tell_({true,
           fmt::format("Its Authentication-Results would be believed with trusted_server = \"{}\". Set that "
                       "only if this server checks all mail from outside.",
                       server)});
  }

  const Settings& settings_;
  const Tell& tell_;
  const std::stop_token& stop_;
  Smtp smtp_;
  std::optional<Imap> imap_;
  std::vector<Lookout> lookouts_;
  Probe private_;
  Probe plain_;  ///< to the bare address, to tell a fault of plus-addressing from any other
};

}  // namespace

std::vector<Finding> check_connections(store::Store& store) {
  return check_connections(kept_settings(store), {});
}

std::vector<Finding> check_connections(const Settings& settings, const std::stop_token& stop) {
  std::vector<Finding> findings;
  const Tell tell = [&](const Finding& finding) { findings.push_back(finding); };
  if (!settings.smtp) tell({true, "No SMTP server is set, so mail waits in the outbox."});
  Checker(settings, tell, stop).connect();
  return findings;
}

void check_round_trip(const Settings& settings, store::Store* store, std::chrono::seconds wait,
                      const Tell& tell, const std::stop_token& stop) {
  if (!settings.smtp) {
    tell({false,
          "No SMTP server is set, so mail waits in the outbox. Set mail.provider, or a [mail.smtp] table."});
  }
  Checker checker(settings, tell, stop);
  if (checker.connect()) checker.round_trip(store, wait);
}

}  // namespace cursus::mail
