#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>

#include <curl/curl.h>

#include "cursus/mail/settings.hpp"

namespace cursus::mail {

using Steady = std::chrono::steady_clock;

/// A server cannot be used. It says why and what to do, for the person who set mail up, and holds no secret.
class Trouble : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The password or the token was turned down.
class Denied : public Trouble {
 public:
  using Trouble::Trouble;
};

bool is_this_machine(std::string_view host);
/// Throws a Trouble if it is missing or empty.
std::string secret_in(const Hideout& hideout);
/// A server's words, made fit for one line of a log or a page.
std::string one_line(std::string_view words);

/// One libcurl handle, and so one connection, with its certificate checked. It gives up on a silent server,
/// and soon after it is asked to stop.
class Wire {
 public:
  /// `peer` names it in a Trouble: "the SMTP server mail.club.example:465".
  Wire(const std::string& url, std::string peer, const Settings& settings, std::stop_token stop);
  /// `protocol` is "smtp" or "imap". With no `secret`, it does not sign in.
  Wire(std::string_view protocol, const Account& account, const std::string& secret, const Settings& settings,
       std::stop_token stop);
  ~Wire();
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;

  template <class Value>
  void set(CURLoption option, Value value) {
    ensure(curl_easy_setopt(handle_.get(), option, value) == CURLE_OK, "libcurl takes its options");
  }
  [[nodiscard]] CURLcode perform();
  /// Throws the Trouble that a failed perform() stands for.
  [[noreturn]] void fail(CURLcode code) const;
  /// Connects and signs in, and goes no further.
  void open();

  /// After open(), these carry our own commands.
  void write(std::string_view bytes);
  /// Returns false if nothing came within `span`.
  bool read(std::string& onto, std::chrono::milliseconds span);
  void read(std::string& onto);

  /// An SMTP server may scan a mail for minutes after its final dot. It holds until the next perform().
  void await_verdict() { awaits_verdict_ = true; }
  [[nodiscard]] bool awaits_verdict() const { return awaits_verdict_; }

  [[nodiscard]] const std::string& peer() const { return peer_; }
  /// The last of SMTP's MAIL, RCPT and DATA that perform() sent, and the answer to it, on one line.
  [[nodiscard]] const std::string& step() const { return step_; }
  [[nodiscard]] const std::string& reply() const { return reply_; }

 private:
  void overhear(curl_infotype kind, std::string_view bytes);
  void add_to_reply(std::string_view line);
  [[nodiscard]] bool should_give_up();
  bool await_socket(short event, std::chrono::milliseconds span);
  [[nodiscard]] std::string explanation(CURLcode code) const;

  std::string peer_;
  std::chrono::seconds patience_;
  std::stop_token stop_;
  const Account* account_ = nullptr;
  std::string secret_;
  std::string detail_;  ///< libcurl's own words
  std::string step_;
  std::string reply_;
  bool reply_goes_on_ = false;
  bool awaits_verdict_ = false;
  bool parting_ = false;
  Steady::time_point last_sign_;
  std::optional<Steady::time_point> stopped_at_;
  std::unique_ptr<CURL, void (*)(CURL*)> handle_;  ///< last, because closing it calls back
};

}  // namespace cursus::mail
