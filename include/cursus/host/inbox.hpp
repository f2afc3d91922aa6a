#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/host.hpp"
#include "cursus/host/photograph.hpp"
#include "cursus/store/inbox.hpp"

namespace cursus::host {

/// A message, once its form has been dealt with. All of it is valid UTF-8, and addresses are in lower case.
struct Incoming {
  /// The mail of ours that it replies to.
  struct Answered {
    std::string campaign;
    store::TurnId turn{};
    std::int64_t notice = 0;
  };
  /// What a bounce tells of the mail that did not arrive.
  struct Failure {
    std::optional<std::int64_t> notice;
    std::string recipient;
    std::string reason;
  };

  std::string from;
  std::vector<std::string> recipients;  ///< the surest first
  std::string subject;
  std::string message_id;
  std::string automation;  ///< the sign that a program sent it, if there is one
  std::optional<Failure> failure;
  std::optional<Answered> answers;
  std::optional<Time> arrived;
  std::optional<Time> written;  ///< by its Date
  bool is_vouched_for = false;  ///< by a mail server that we trust

  std::string fingerprint;
  bool is_dated = true;  ///< if not, the same words in another turn are another message

  std::string text;        ///< what its sender typed
  std::string aside;       ///< a signature and the like, which gives no order
  std::string plain_text;  ///< what its text part has instead, if `text` is from HTML that may be a stub
  bool has_quote = false;
  std::vector<SentPhotograph> photographs;
  std::vector<std::string> remarks;  ///< on what was not read
  std::string fault;                 ///< why none of it could be
};

/// What became of a message. docs/host/mail-handling.md lists the fates.
struct MailFate {
  std::string fate;
  std::string why;    ///< a sentence that quotes nothing of it
  std::string cause;  ///< of a failure of our own, for the log alone
};

/// A mail that waits for its player's word.
struct HeldMail {
  Caller holder;
  std::string sender;
  Time arrived;
  std::string subject;
  std::string text;
};

/// Decides whose a mail is, does what it asks, and answers it.
class Inbox {
 public:
  explicit Inbox(Host& host) : host_(host) {}

  /// One transaction, in which `also` runs too. It throws only if that cannot be written.
  MailFate take(const Incoming& mail, const std::function<void(store::Writer&)>& also);

  /// These three throw a Refusal for a code that is unknown, used or ended. The first changes nothing.
  [[nodiscard]] HeldMail held(std::string_view code) const;
  MailFate confirm(std::string_view code);
  void disown(std::string_view code);

  /// For the admin: a page of every message, newest first, without what any seat's mail says.
  [[nodiscard]] std::vector<store::Arrival> log(std::optional<std::int64_t> before, int most) const;
  /// For the coordinator: the campaign's recent mail that was not taken, likewise.
  [[nodiscard]] std::vector<store::Arrival> troubles(const Caller& caller) const;
  /// A seat's own recent mail, with its text.
  [[nodiscard]] std::vector<store::Arrival> own_mail(const Caller& caller) const;
  /// Empty if the seat has no address of its own to write from.
  [[nodiscard]] std::string private_address(const Caller& caller) const;

 private:
  Host& host_;
};

}  // namespace cursus::host
