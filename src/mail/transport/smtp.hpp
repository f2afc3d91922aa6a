#pragma once

#include <optional>
#include <string>

#include "mail/transport/wire.hpp"

namespace cursus::mail {

/// The server is there, and did not take this one mail.
struct Rejection {
  std::string why;
  bool for_good = false;
  bool may_have_gone = false;  ///< the server had all of it, and gave no answer
};

/// Hands mail to the SMTP server, over one connection for as long as that lasts. Whatever would stop any
/// mail alike is a Trouble.
class Smtp {
 public:
  Smtp(const Settings& settings, std::stop_token stop) : settings_(settings), stop_(std::move(stop)) {}

  /// Signs in, and sends nothing. Returns the server's name, for a sentence.
  std::string try_signing_in();
  /// The lines of `message` end in CRLF.
  std::optional<Rejection> send(const std::string& to, std::string_view message);
  void hang_up() { wire_.reset(); }

 private:
  std::optional<Rejection> transfer(const std::string& to, std::string_view message);

  const Settings& settings_;
  std::stop_token stop_;
  std::unique_ptr<Wire> wire_;
};

/// What an SMTP reply to `step` means for the mail. Nothing if it is about us and not about the mail.
std::optional<Rejection> rejection_in(std::string_view step, const std::string& reply);

}  // namespace cursus::mail
